// Two players take turns deleting an item, and whoever leaves a strictly increasing row wins.
//
// Two items clash if the left one is not the lesser. With n items, a longest rise (no clash) of
// R < n - 1 and a longest fall (every pair clashes) of F, the margin is 2F + R - (n rounded up to
// even) - 2. Odd, who moves at odd lengths, wins if it is 0 or less, and Even if it is 3 or more.
// The proofs are in whowins' src/words/single.
#include <stdint.h>

#include <algorithm>
#include <bitset>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

typedef vector<int> Items;
typedef uint64_t Set;

static void stop(const char* cause) {
    fprintf(stderr, "%s\n", cause);
    exit(1);
}

// Returns the length of a longest rise or fall. If n <= 64, `chain` gets its positions.
static int longest(const Items& row, bool isFall, bool fromLeft, Set& chain) {
    int n = (int)row.size();
    static Items tails;  // for each length, the least key that ends a chain
    tails.resize(n);
    Set chains[65];
    chains[0] = 0;
    int length = 0;
    for (int k = 0; k < n; k++) {
        int i = fromLeft ? k : n - 1 - k;
        int key = isFall == fromLeft ? -row[i] : row[i];
        int bound = isFall ? key + 1 : key;
        int at = 0;
        if (length > 16) at = lower_bound(&tails[0], &tails[length], bound) - &tails[0];
        else while (at < length && tails[at] < bound) at++;
        tails[at] = key;
        if (at == length) length++;
        if (n <= 64) chains[at + 1] = chains[at] | Set(1) << i;
    }
    chain = n <= 64 ? chains[length] : 0;
    return length;
}

static int ones(Set set) { return (int)bitset<64>(set).count(); }

// Returns true if Even wins by "A short test for a plan" in plan.rs. Each item of the fall has a
// set: the items of the rise that it clashes with. An item counts as clashing with itself.
static bool isPlan(const Items& row, Set rise, Set fall, int margin) {
    Set sets[64];
    int size = 0;
    for (size_t j = 0; j < row.size(); j++) {
        if (!(fall >> j & 1)) continue;
        Set a = 0;
        for (size_t i = 0; i < row.size(); i++) a |= Set(row[min(i, j)] >= row[max(i, j)]) << i;
        a &= rise;
        for (int k = 0; k < size; k++)
            if (min(ones(a), ones(sets[k])) - 2 * ones(a & sets[k]) > margin - 2) return false;
        sets[size++] = a;
    }
    return true;
}

// A mask is the set of items left. It is lost for the player to move if it is increasing, or if no
// child (the mask less one item) is lost. Items 0 to 5 pick one of 64 bits, and the rest an index.
static bool winsByTable(const Items& row) {
    int n = (int)row.size();
    int all = (1 << n) - 1;
    vector<Set> lost(all / 64 + 1);
    Set holds[6];  // the bits whose masks hold item i: ...1010, ...1100, and so on
    for (int i = 0; i < 6; i++) holds[i] = ~(~Set(0) / ((Set(1) << (1 << i)) + 1));

    // A mask whose last item is j is increasing if the rest is, and none of it clashes with j.
    lost[0] = ~Set(0);
    for (int j = 0; j < n; j++) {
        Set badBits = 0;
        int badIndex = 0;
        for (int i = 0; i < j; i++) {
            if (row[i] >= row[j] && i < 6) badBits |= holds[i];
            if (row[i] >= row[j] && i >= 6) badIndex |= 1 << (i - 6);
        }
        if (j < 6) lost[0] &= ~(holds[j] & badBits);
        int top = (1 << j) / 64;
        for (int rest = 0; rest < top; rest++)
            if (!(rest & badIndex)) lost[top + rest] = lost[rest] & ~badBits;
    }

    for (int index = 0; index <= all / 64; index++) {
        Set won = 0;
        for (int left = index; left; left &= left - 1) won |= lost[index ^ (left & -left)];
        // The other children share this index. Each round settles one more size of mask.
        Set now = lost[index] | ~won;
        Set before;
        do {
            before = now;
            Set wonHere = won | (now << 1 & holds[0]) | (now << 2 & holds[1]);
            wonHere |= (now << 4 & holds[2]) | (now << 8 & holds[3]);
            wonHere |= (now << 16 & holds[4]) | now << 32;
            now = lost[index] | ~wonHere;
        } while (now != before);
        lost[index] = now;
    }
    return !(lost[all / 64] >> all % 64 & 1);
}

static bool firstWins(const Items& row) {
    int n = (int)row.size();
    bool isOdd = n % 2 == 1;
    Set rises[2], falls[2];
    int rise = longest(row, false, true, rises[0]);
    if (rise >= n - 1) return rise < n;
    int fall = longest(row, true, false, falls[0]);
    int margin = 2 * fall + rise - (n + n % 2) - 2;
    if (margin <= 0) return isOdd;
    if (margin >= 3) return !isOdd;
    if (n <= 64) {
        if (isPlan(row, rises[0], falls[0], margin)) return !isOdd;
        longest(row, false, false, rises[1]);
        longest(row, true, true, falls[1]);
        if (isPlan(row, rises[1], falls[1], margin)) return !isOdd;
        // At margin 1, an item on all four chains wins for Odd: see close.rs.
        if (margin == 1 && (rises[0] & rises[1] & falls[0] & falls[1])) return isOdd;
    }
    if (n > 26) stop("a case needs the table, which stops at 26 items");
    return winsByTable(row);
}
