// Two players take turns deleting an item, and whoever leaves a strictly increasing row wins.
//
// Two items clash if the left one is not the lesser. With n items, a longest rise (no clash) of
// R < n - 1 and a longest fall (every pair clashes) of F, the margin is 2F + R - (n rounded up to
// even) - 2. Odd, who moves at odd lengths, wins if it is 0 or less, and Even if it is 3 or more.
// The proofs are in whowins' src/words/single.
class RowGame {
  static void check(boolean holds, String cause) {
    if (!holds) throw new IllegalArgumentException(cause);
  }

  static boolean firstWins(int[] row) {
    int n = row.length;
    boolean isOdd = n % 2 == 1;
    Chain rise = new Chain(row, false, true);
    if (rise.size >= n - 1) return rise.size < n;
    Chain fall = new Chain(row, true, false);
    int margin = 2 * fall.size + rise.size - (n + n % 2) - 2;
    if (margin <= 0) return isOdd;
    if (margin >= 3) return !isOdd;
    if (n <= 64) {
      if (isPlan(row, rise.set, fall.set, margin)) return !isOdd;
      long rise2 = new Chain(row, false, false).set;
      long fall2 = new Chain(row, true, true).set;
      if (isPlan(row, rise2, fall2, margin)) return !isOdd;
      // At margin 1, an item on all four chains wins for Odd: see close.rs.
      if (margin == 1 && (rise.set & fall.set & rise2 & fall2) != 0) return isOdd;
    }
    check(n <= 26, "a case needs the table, which stops at 26 items");
    return winsByTable(row);
  }

  // Returns true if Even wins by "A short test for a plan" in plan.rs. Each item of the fall has a
  // set: the items of the rise that it clashes with. An item counts as clashing with itself.
  static boolean isPlan(int[] row, long rise, long fall, int margin) {
    long[] sets = new long[Long.bitCount(fall)];
    for (int k = 0; fall != 0; k++, fall &= fall - 1) {
      int j = Long.numberOfTrailingZeros(fall);
      for (int i = 0; i < row.length; i++)
        sets[k] |= rise & (row[Math.min(i, j)] >= row[Math.max(i, j)] ? 1L : 0) << i;
    }
    for (long a : sets)
      for (long b : sets)
        if (Math.min(Long.bitCount(a), Long.bitCount(b)) - 2 * Long.bitCount(a & b) > margin - 2)
          return false;
    return true;
  }

  // A mask is the set of items left. It is lost for the player to move if it is increasing, or if
  // no child (the mask less one item) is lost. Items 0 to 5 pick a bit, and the rest an index.
  static boolean winsByTable(int[] row) {
    int all = (1 << row.length) - 1;
    long[] lost = new long[all / 64 + 1];
    long[] holds = new long[6]; // the bits whose masks hold item i
    for (int i = 0; i < 6; i++) holds[i] = ~Long.divideUnsigned(-1, (1L << (1 << i)) + 1);

    // A mask that ends with item j is increasing if the rest is and has no clash with j.
    lost[0] = -1;
    for (int j = 0; j < row.length; j++) {
      long badBits = 0;
      int badIndex = 0;
      for (int i = 0; i < j; i++) {
        if (row[i] >= row[j] && i < 6) badBits |= holds[i];
        if (row[i] >= row[j] && i >= 6) badIndex |= 1 << (i - 6);
      }
      if (j < 6) lost[0] &= ~(holds[j] & badBits);
      int top = (1 << j) / 64;
      for (int rest = 0; rest < top; rest = ((rest | badIndex) + 1) & ~badIndex)
        lost[top + rest] = lost[rest] & ~badBits;
    }

    for (int index = 0; index <= all / 64; index++) {
      long won = 0;
      for (int left = index; left != 0; left &= left - 1) won |= lost[index ^ (left & -left)];
      // The other children share this index. Each round settles one more size of mask.
      long now = lost[index] | ~won;
      for (long before = ~now; now != before; ) {
        before = now;
        long wonHere = won | (now << 1 & holds[0]) | (now << 2 & holds[1]) | now << 32;
        wonHere |= (now << 4 & holds[2]) | (now << 8 & holds[3]) | (now << 16 & holds[4]);
        now = lost[index] | ~wonHere;
      }
      lost[index] = now;
    }
    return (lost[all / 64] >> all % 64 & 1) == 0;
  }
}

// A longest rise or fall. If n <= 64, `set` has its positions.
class Chain {
  int size;
  long set;

  Chain(int[] row, boolean isFall, boolean fromLeft) {
    int n = row.length;
    int[] tails = new int[n]; // the least key that ends a chain of each size
    long[] sets = new long[Math.min(n, 64) + 1];
    for (int k = 0; k < n; k++) {
      int i = fromLeft ? k : n - 1 - k;
      int key = isFall == fromLeft ? -row[i] : row[i];
      int bound = isFall ? key + 1 : key;
      int at = 0;
      for (int end = size; at < end; ) {
        int next = n <= 64 ? at : (at + end) >> 1;
        if (tails[next] < bound) at = next + 1;
        else end = next;
      }
      tails[at] = key;
      if (at == size) size++;
      if (n <= 64) sets[at + 1] = sets[at] | 1L << i;
    }
    if (n <= 64) set = sets[size];
  }
}
