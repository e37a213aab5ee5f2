// Two players take turns deleting an item from a row. Whoever leaves an increasing row wins. The
// player who moves when the length is odd is called Odd, and the other is called Even.
//
// A row holds each of the numbers 0 to n - 1 once. Two items clash if the left one is greater. A
// rise is a subsequence in which no two items clash, and a fall is one in which every two clash.
// The theorems are proved in src/words/single of the project whowins.
#include <stdint.h>

#include <algorithm>
#include <bitset>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <numeric>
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
static int countBits(Bits bits) { return bitset<64>(bits).count(); }

// Patience sorting keeps a tail for each length: the least item that ends a rise of that length.
// Here each tail is a bit. A new item replaces the least tail above it, if there is one. The
// subtraction clears that tail, because it borrows from it.
static Bits withTail(Bits tails, int item) {
    Bits bit = Bits(1) << item;
    return (tails & (tails - bit)) | bit;
}

template <class Iterator>
static int longestRise(Iterator item, Iterator end) {
    if (end - item <= 64) {
        Bits tails = 0;
        for (; item != end; ++item) tails = withTail(tails, *item);
        return countBits(tails);
    }
    Row tails(end - item);
    int length = 0;
    for (; item != end; ++item) {
        int below = 0;
        if (length > 16) {
            below = lower_bound(&tails[0], &tails[length], *item) - &tails[0];
        } else {  // For a few tails, a scan is faster.
            for (int k = 0; k < length; k++) below += tails[k] < *item;
        }
        tails[below] = *item;
        if (below == length) length++;
    }
    return length;
}

// Returns a bit for each position on a longest rise or fall. Reading the row from the right may
// give another such chain. An XOR with 63 makes large items small.
static Bits longestChain(const Row& row, bool isFall, bool fromRight) {
    int n = row.size();
    int flip = isFall == fromRight ? 0 : 63;
    Bits chains[65];  // chains[k] is the newest chain of k items.
    chains[0] = 0;
    Bits tails = 0;
    for (int step = 0; step < n; step++) {
        int i = fromRight ? n - 1 - step : step;
        int item = row[i] ^ flip;
        int below = countBits(tails & ((Bits(1) << item) - 1));
        chains[below + 1] = chains[below] | (Bits(1) << i);
        tails = withTail(tails, item);
    }
    return chains[countBits(tails)];
}

// Returns a bit for position i, and for each position whose item clashes with row[i]. Such an item
// is smaller or earlier, but not both.
static Bits clashing(const Row& row, int i) {
    Bits smaller = 0;
    for (int j = row.size() - 1; j >= 0; j--) smaller = 2 * smaller + (row[j] <= row[i]);
    Bits earlier = (Bits(1) << i) - 1;
    return smaller ^ earlier;
}

// Returns true if these longest chains prove that Even wins, as they do if they share no item.
// Otherwise each item of the fall gets the set of the rise's items that clash with it. By a
// theorem, Even wins if every two such sets, A and B, have min(|A|, |B|) - 2 |A & B| <= margin - 2.
static bool hasPlan(const Row& row, Bits rise, Bits fall, int margin) {
    if ((rise & fall) == 0) return true;
    Bits sets[64];
    int count = 0;
    for (size_t i = 0; i < row.size(); i++) {
        if (!hasBit(fall, i)) continue;
        Bits set = clashing(row, i) & rise;
        for (int k = 0; k < count; k++) {
            Bits both = set & sets[k];
            if (both == set || both == sets[k]) continue;  // Nested sets always pass.
            int smaller = min(countBits(set), countBits(sets[k]));
            if (smaller - 2 * countBits(both) > margin - 2) return false;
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
    int n = row.size();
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
// the rule is repeated until nothing changes.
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
    int n = row.size();
    int rise = longestRise(row.begin(), row.end());
    if (rise >= n - 1) return rise < n;  // A row that starts out increasing counts as a loss.

    // By two theorems, Odd wins if this margin is 0 or less, and Even wins if it is 3 or more.
    int fall = longestRise(row.rbegin(), row.rend());
    int evenLength = n + n % 2;
    int margin = 2 * fall + rise - evenLength - 2;
    bool oddIsFirst = n % 2 == 1;
    if (margin <= 0) return oddIsFirst;
    if (margin >= 3) return !oddIsFirst;

    if (n <= 64) {
        Bits onAllChains = ~Bits(0);
        for (int fromRight = 0; fromRight <= 1; fromRight++) {
            Bits onRise = longestChain(row, false, fromRight);
            Bits onFall = longestChain(row, true, !fromRight);
            if (hasPlan(row, onRise, onFall, margin)) return !oddIsFirst;
            onAllChains &= onRise & onFall;
        }
        // By a theorem, Odd wins at a margin of 1 if one item is on all four chains.
        if (margin == 1 && onAllChains != 0) return oddIsFirst;
    }
    if (n > 26) stop("a case needs the table, which stops at 26 items");
    return winsByTable(row);
}
