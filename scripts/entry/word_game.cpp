// Two players take turns deleting an item, and whoever leaves a strictly increasing row wins.
//
// Two items clash if the left one is not the lesser. Let n items have a longest rise (no clash) of
// R and a longest fall (every pair clashes) of F. It is a theorem that, unless R >= n - 1,
//     margin = 2F + R - (n rounded up to even) - 2
// gives the game to whoever moves at odd lengths if it is 0 or less, and to the other if it is 3
// or more. That takes O(n log n). Margins 1 and 2 take a table: O(n 2^n / 64).
//
// This is the step after scripts/steps/3-table.cpp in whowins' source. The proof is there too, at
// the head of margin.rs and plan.rs in src/words/single.
#include <stdint.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

const int MOST_IN_TABLE = 26;  // 16 MiB

static void stop(const char* cause) {
    fprintf(stderr, "%s\n", cause);
    exit(1);
}

// The longest subsequence in which each item is at least `step` more than the one before.
static int longest(const vector<int>& row, int step) {
    vector<int> tails;  // for each length, the least item that ends such a subsequence
    tails.reserve(row.size());
    for (size_t i = 0; i < row.size(); i++) {
        size_t at = upper_bound(tails.begin(), tails.end(), row[i] - step) - tails.begin();
        if (at == tails.size()) tails.push_back(0);
        tails[at] = row[i];
    }
    return (int)tails.size();
}

// A mask is the set of items left. It is lost for the player to move if it is increasing, or if no
// child (the mask less one item) is lost. Items 0 to 5 pick one of 64 bits, and the rest an index.
static bool winsByTable(const vector<int>& row) {
    int n = (int)row.size();
    int low = min(n, 6);
    int size = 1 << (n - low);
    static vector<uint64_t> increasing, lost;
    increasing.resize(size);
    lost.resize(size);
    uint64_t holds[6];  // the bits whose masks hold item i: ...1010, ...1100, and so on
    for (int i = 0; i < 6; i++) holds[i] = ~(~uint64_t(0) / ((uint64_t(1) << (1 << i)) + 1));

    // A mask whose last item is j is increasing if the rest is, and none of it clashes with j.
    increasing[0] = ~uint64_t(0);
    for (int j = 0; j < n; j++) {
        uint64_t badBits = 0;
        int badIndex = 0;
        for (int i = 0; i < j; i++) {
            if (row[i] >= row[j] && i < low) badBits |= holds[i];
            if (row[i] >= row[j] && i >= low) badIndex |= 1 << (i - low);
        }
        if (j < low) {
            increasing[0] &= ~(holds[j] & badBits);
            continue;
        }
        int top = 1 << (j - low);
        for (int rest = 0; rest < top; rest++)
            increasing[top + rest] = rest & badIndex ? 0 : increasing[rest] & ~badBits;
    }

    for (int index = 0; index < size; index++) {
        uint64_t won = 0;
        for (int left = index; left; left &= left - 1) won |= lost[index ^ (left & -left)];
        // The other children are in this very number. Each round makes one more size of mask right.
        uint64_t now = increasing[index] | ~won;
        uint64_t before;
        do {
            before = now;
            uint64_t wonHere = won;
            for (int i = 0; i < 6; i++) wonHere |= (before << (1 << i)) & holds[i];
            now = increasing[index] | ~wonHere;
        } while (now != before);
        lost[index] = now;
    }
    return !(lost[size - 1] >> ((1 << low) - 1) & 1);
}

static bool firstWins(const vector<int>& row) {
    int n = (int)row.size();
    int rise = longest(row, 1);
    if (rise >= n - 1) return rise < n;
    int fall = longest(vector<int>(row.rbegin(), row.rend()), 0);
    int margin = 2 * fall + rise - (n + n % 2) - 2;
    if (margin <= 0) return n % 2 == 1;
    if (margin >= 3) return n % 2 == 0;
    if (n > MOST_IN_TABLE) stop("too close to call without the table, which stops at 26");
    return winsByTable(row);
}
