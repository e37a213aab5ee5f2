// Two players take turns deleting an item from a row. Whoever leaves a strictly increasing row
// wins. The player who moves when the length is odd is called Odd, and the other is called Even.
//
// Two items clash if the left one is greater than or equal to the right one. A rise is a
// subsequence in which no two items clash, and a fall is one in which every two items clash.
// The theorems are proved in src/words/single of the project whowins.
class RowGame {
  static void check(boolean condition, String message) {
    if (!condition) throw new IllegalArgumentException(message);
  }

  static boolean firstWins(int[] row) {
    int n = row.length;
    Chain rise = new Chain(row, false);
    if (rise.length == n) return false; // A row that starts out increasing counts as a loss.
    if (rise.length == n - 1) return true;

    // By two theorems, Odd wins if this margin is 0 or less, and Even wins if it is 3 or more.
    Chain fall = new Chain(row, true);
    int margin = 2 * fall.length + rise.length - (n + n % 2) - 2;
    boolean oddIsFirst = n % 2 == 1;
    if (margin <= 0) return oddIsFirst;
    if (margin >= 3) return !oddIsFirst;

    if (n <= 64) {
      if (hasPlan(row, rise, fall, margin)) return !oddIsFirst;
      // Reversing and negating the row gives the same game, but maybe other longest chains.
      int[] mirror = new int[n];
      for (int i = 0; i < n; i++) mirror[i] = -row[n - 1 - i];
      Chain mirrorRise = new Chain(mirror, false);
      Chain mirrorFall = new Chain(mirror, true);
      if (hasPlan(mirror, mirrorRise, mirrorFall, margin)) return !oddIsFirst;
      // By a theorem, Odd wins at a margin of 1 if one item is on all four chains.
      long onBoth = rise.positions & fall.positions;
      long onBothInMirror = mirrorRise.positions & mirrorFall.positions;
      long onAll = onBoth & (Long.reverse(onBothInMirror) >>> (64 - n));
      if (margin == 1 && onAll != 0) return oddIsFirst;
    }
    check(n <= 26, "a case needs the table, which stops at 26 items");
    return Table.firstWins(row);
  }

  // Returns true if these chains prove that Even wins. Each item of the fall gets the set of the
  // rise's items that clash with it. By a theorem, Even wins if the sets A and B of any two fall
  // items have min(|A|, |B|) - 2 |A & B| <= margin - 2.
  static boolean hasPlan(int[] row, Chain rise, Chain fall, int margin) {
    long[] sets = new long[fall.length];
    int count = 0;
    for (long rest = fall.positions; rest != 0; rest &= rest - 1) {
      long set = clashing(row, Long.numberOfTrailingZeros(rest), rise.positions);
      for (int k = 0; k < count; k++) {
        int smaller = Math.min(Long.bitCount(set), Long.bitCount(sets[k]));
        if (smaller - 2 * Long.bitCount(set & sets[k]) > margin - 2) return false;
      }
      sets[count] = set;
      count++;
    }
    return true;
  }

  // Returns the bits of `items` that clash with item i. An item clashes with itself.
  static long clashing(int[] row, int i, long items) {
    long found = 0;
    for (long rest = items; rest != 0; rest &= rest - 1) {
      int j = Long.numberOfTrailingZeros(rest);
      boolean clash = row[Math.min(i, j)] >= row[Math.max(i, j)];
      found |= (clash ? 1L : 0L) << j;
    }
    return found;
  }
}

// A chain is a rise or a fall. This class finds a longest one by patience sorting. A fall is read
// from the right, which makes it a rise in which equal items may follow each other.
class Chain {
  int length;
  long positions; // Bit i is set if item i is on the chain. This needs n <= 64.

  Chain(int[] row, boolean isFall) {
    int n = row.length;
    // tails[k] is the least item that ends a chain of k + 1 items; chains[k + 1] is that chain.
    int[] tails = new int[n];
    long[] chains = new long[n + 1];
    for (int step = 0; step < n; step++) {
      int i = isFall ? n - 1 - step : step;
      int bound = isFall ? row[i] + 1 : row[i];
      int k = countBelow(tails, length, bound);
      tails[k] = row[i];
      if (k == length) length++;
      chains[k + 1] = chains[k] | (1L << i);
    }
    positions = chains[length];
  }

  // Returns how many of the first `size` values are less than the bound.
  static int countBelow(int[] sorted, int size, int bound) {
    int low = 0;
    int high = size;
    while (low < high) {
      int probe = size <= 16 ? low : (low + high) / 2; // For a few values, a scan is faster.
      if (sorted[probe] < bound) low = probe + 1;
      else high = probe;
    }
    return low;
  }
}

// A mask has a bit for each item that is left. It is lost for the player to move if its items are
// increasing, or if no deletion leaves a lost mask. The table keeps mask m in bit m % 64 of the
// long m / 64, called its block. So items 0 to 5 choose the bit, and later items choose the block.
class Table {
  // Bit b of HOLDS[i] is set if mask b has item i.
  static final long[] HOLDS = {
    0xAAAAAAAAAAAAAAAAL, 0xCCCCCCCCCCCCCCCCL, 0xF0F0F0F0F0F0F0F0L,
    0xFF00FF00FF00FF00L, 0xFFFF0000FFFF0000L, 0xFFFFFFFF00000000L,
  };

  static boolean firstWins(int[] row) {
    long[] lost = increasingMasks(row);
    for (int block = 0; block < lost.length; block++) {
      // Deleting an item i >= 6 leads to the same bit of an earlier block.
      long won = 0;
      for (int items = block; items != 0; items &= items - 1) {
        won |= lost[block - Integer.lowestOneBit(items)];
      }
      lost[block] = settle(lost[block], won);
    }
    int wholeRow = (1 << row.length) - 1;
    return (lost[wholeRow / 64] & (1L << (wholeRow % 64))) == 0;
  }

  // Returns the lost masks of a block. Deleting item i < 6 leads 2^i bits down in the same block,
  // so the rule is repeated until nothing changes. Round r settles masks with r of items 0-5.
  static long settle(long increasing, long wonByLaterItem) {
    long mayBeLost = increasing | ~wonByLaterItem;
    long lost = mayBeLost;
    while (true) {
      long won = 0;
      for (int i = 0; i < 6; i++) won |= (lost << (1 << i)) & HOLDS[i];
      long next = increasing | (mayBeLost & ~won);
      if (next == lost) return lost;
      lost = next;
    }
  }

  // An increasing mask stays so if we append an item that clashes with none of its items.
  static long[] increasingMasks(int[] row) {
    long[] increasing = new long[Math.max(1, (1 << row.length) / 64)];
    increasing[0] = ~0L;
    for (int last = 0; last < row.length; last++) {
      long clashes = RowGame.clashing(row, last, (1L << last) - 1);
      long clashingMasks = 0;
      for (int i = 0; i < 6; i++) {
        if ((clashes & (1L << i)) != 0) clashingMasks |= HOLDS[i];
      }
      if (last < 6) {
        increasing[0] &= ~(HOLDS[last] & clashingMasks);
        continue;
      }
      int offset = 1 << (last - 6); // Adding the last item moves a mask this many blocks on.
      int allowed = (offset - 1) & ~(int) (clashes >> 6); // Items >= 6 that may precede last.
      increasing[offset] = increasing[0] & ~clashingMasks;
      for (int block = allowed; block != 0; block = (block - 1) & allowed) {
        increasing[block + offset] = increasing[block] & ~clashingMasks;
      }
    }
    return increasing;
  }
}
