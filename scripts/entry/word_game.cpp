// Two players take turns deleting an item from a row. Whoever leaves a strictly increasing row
// wins. The player who moves when the length is odd is called Odd, and the other is called Even.
//
// Two items clash if the left one is greater than or equal to the right one. A rise is a
// subsequence in which no two items clash, and a fall is one in which every two items clash.
// The theorems are proved in src/words/single of the project whowins.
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

typedef vector<int> Row;
typedef uint64_t Bits;

static void stop(const char* message) {
    fprintf(stderr, "%s\n", message);
    exit(1);
}

static bool hasBit(Bits bits, int i) { return (bits >> i) & 1; }
static int countBits(Bits bits) { return (int)bitset<64>(bits).count(); }

// A chain is a rise or a fall.
struct Chain {
    int length;
    Bits positions;  // Bit i is set if item i is on the chain. A row of over 64 items gives 0.
};

// Finds a longest chain by patience sorting. A fall is read from the right, which makes it a rise
// in which equal items may follow each other.
static Chain longestChain(const Row& row, bool isFall) {
    int n = (int)row.size();
    // tails[k] is the least item that ends a chain of k + 1 items; chains[k + 1] is that chain.
    static Row tails;  // All calls share this memory.
    tails.resize(n);
    Bits chains[65];
    chains[0] = 0;
    int length = 0;
    for (int step = 0; step < n; step++) {
        int i = isFall ? n - 1 - step : step;
        int bound = isFall ? row[i] + 1 : row[i];
        int k = 0;  // k counts the tails below the bound. For a few tails, a scan is faster.
        if (length > 16) {
            k = lower_bound(&tails[0], &tails[length], bound) - &tails[0];
        } else {
            for (int j = 0; j < length; j++) k += tails[j] < bound;
        }
        tails[k] = row[i];
        if (k == length) length++;
        if (n <= 64) chains[k + 1] = chains[k] | (Bits(1) << i);
    }
    Chain chain = {length, n <= 64 ? chains[length] : 0};
    return chain;
}

// Returns a bit for each item that clashes with item i, and for item i itself.
static Bits clashing(const Row& row, int i) {
    Bits found = 0;
    for (int j = 0; j < i; j++) found |= Bits(row[j] >= row[i]) << j;
    for (int j = i; j < (int)row.size(); j++) found |= Bits(row[i] >= row[j]) << j;
    return found;
}

// Returns true if these chains prove that Even wins. Each item of the fall gets the set of the
// rise's items that clash with it. By a theorem, Even wins if the sets A and B of any two fall
// items have min(|A|, |B|) - 2 |A & B| <= margin - 2.
static bool hasPlan(const Row& row, Chain rise, Chain fall, int margin) {
    Bits sets[64];
    int count = 0;
    for (int i = 0; i < (int)row.size(); i++) {
        if (!hasBit(fall.positions, i)) continue;
        Bits set = clashing(row, i) & rise.positions;
        for (int k = 0; k < count; k++) {
            int smaller = min(countBits(set), countBits(sets[k]));
            if (smaller - 2 * countBits(set & sets[k]) > margin - 2) return false;
        }
        sets[count] = set;
        count++;
    }
    return true;
}

// A mask has a bit for each item that is left. It is lost for the player to move if its items are
// increasing, or if no deletion leaves a lost mask. The table keeps mask m in bit m % 64 of the
// block m / 64. So items 0 to 5 choose the bit, and later items choose the block.
// Bit b of HOLDS[i] is set if mask b has item i.
static const Bits HOLDS[6] = {0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC, 0xF0F0F0F0F0F0F0F0,
                              0xFF00FF00FF00FF00, 0xFFFF0000FFFF0000, 0xFFFFFFFF00000000};

// An increasing mask stays so if we append an item that clashes with none of its items.
static vector<Bits> increasingMasks(const Row& row) {
    int n = (int)row.size();
    vector<Bits> increasing(max(1, (1 << n) / 64));
    increasing[0] = ~Bits(0);
    for (int last = 0; last < n; last++) {
        Bits clashes = clashing(row, last);
        Bits clashingMasks = 0;
        for (int i = 0; i < min(last, 6); i++) {
            if (hasBit(clashes, i)) clashingMasks |= HOLDS[i];
        }
        if (last < 6) {
            increasing[0] &= ~(HOLDS[last] & clashingMasks);
            continue;
        }
        int offset = 1 << (last - 6);  // Adding the last item moves a mask this many blocks on.
        for (int block = 0; block < offset; block++) {
            bool blockClashes = block & (clashes >> 6);
            if (!blockClashes) increasing[block + offset] = increasing[block] & ~clashingMasks;
        }
    }
    return increasing;
}

// Returns the lost masks of a block. Deleting item i < 6 leads 2^i bits down in the same block, so
// the rule is repeated until nothing changes. Round r settles masks with r of items 0-5.
static Bits settle(Bits increasing, Bits wonByLaterItem) {
    Bits lost = increasing | ~wonByLaterItem;
    while (true) {
        Bits won = wonByLaterItem;
        // A loop over the six items would be slower.
        won |= (lost << 1) & HOLDS[0];
        won |= (lost << 2) & HOLDS[1];
        won |= (lost << 4) & HOLDS[2];
        won |= (lost << 8) & HOLDS[3];
        won |= (lost << 16) & HOLDS[4];
        won |= (lost << 32) & HOLDS[5];
        Bits next = increasing | ~won;
        if (next == lost) return lost;
        lost = next;
    }
}

static bool winsByTable(const Row& row) {
    vector<Bits> lost = increasingMasks(row);  // The loop adds the other lost masks.
    for (size_t block = 0; block < lost.size(); block++) {
        // Deleting an item i >= 6 leads to the same bit of an earlier block.
        Bits won = 0;
        for (size_t items = block; items != 0; items &= items - 1) {
            size_t lowestItem = items & -items;
            won |= lost[block - lowestItem];
        }
        lost[block] = settle(lost[block], won);
    }
    int wholeRow = (1 << row.size()) - 1;
    return !hasBit(lost[wholeRow / 64], wholeRow % 64);
}

static bool firstWins(const Row& row) {
    int n = (int)row.size();
    Chain rise = longestChain(row, false);
    if (rise.length == n) return false;  // A row that starts out increasing counts as a loss.
    if (rise.length == n - 1) return true;

    // By two theorems, Odd wins if this margin is 0 or less, and Even wins if it is 3 or more.
    Chain fall = longestChain(row, true);
    int evenLength = n + n % 2;
    int margin = 2 * fall.length + rise.length - evenLength - 2;
    bool oddIsFirst = n % 2 == 1;
    if (margin <= 0) return oddIsFirst;
    if (margin >= 3) return !oddIsFirst;

    if (n <= 64) {
        if (hasPlan(row, rise, fall, margin)) return !oddIsFirst;
        // Reversing and negating the row gives the same game, but maybe other longest chains.
        Row mirror(n);
        for (int i = 0; i < n; i++) mirror[i] = -row[n - 1 - i];
        Chain mirrorRise = longestChain(mirror, false);
        Chain mirrorFall = longestChain(mirror, true);
        if (hasPlan(mirror, mirrorRise, mirrorFall, margin)) return !oddIsFirst;
        // By a theorem, Odd wins at a margin of 1 if one item is on all four chains.
        Bits onBoth = rise.positions & fall.positions;
        Bits onBothInMirror = mirrorRise.positions & mirrorFall.positions;
        for (int i = 0; i < n; i++) {
            bool onAllFour = hasBit(onBoth, i) && hasBit(onBothInMirror, n - 1 - i);
            if (margin == 1 && onAllFour) return oddIsFirst;
        }
    }
    if (n > 26) stop("a case needs the table, which stops at 26 items");
    return winsByTable(row);
}
