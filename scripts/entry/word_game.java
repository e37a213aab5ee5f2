// Two players take turns deleting an item, and whoever leaves a strictly increasing row wins.
//
// Two items clash if the left one is not the lesser. Let n items have a longest rise (no clash) of
// R and a longest fall (every pair clashes) of F. It is a theorem that, unless R >= n - 1,
//     margin = 2F + R - (n rounded up to even) - 2
// gives the game to whoever moves at odd lengths if it is 0 or less, and to the other if it is 3
// or more. The proof is in whowins' source, in src/words/single. Margins 1 and 2 take a table.
class Game {
  // For item i, the bits whose masks hold it.
  static final long[] HOLDS = {
    0xAAAAAAAAAAAAAAAAL, 0xCCCCCCCCCCCCCCCCL, 0xF0F0F0F0F0F0F0F0L,
    0xFF00FF00FF00FF00L, 0xFFFF0000FFFF0000L, 0xFFFFFFFF00000000L
  };

  static void check(boolean holds, String cause) {
    if (!holds) throw new IllegalArgumentException(cause);
  }

  static boolean firstWins(int[] row) {
    int n = row.length;
    int rise = longest(row, false);
    if (rise >= n - 1) return rise < n;
    int margin = 2 * longest(row, true) + rise - (n + n % 2) - 2;
    if (margin <= 0) return n % 2 == 1;
    if (margin >= 3) return n % 2 == 0;
    check(n <= 26, "too close to call without the table, which stops at 26");
    return winsByTable(row);
  }

  static int longest(int[] row, boolean isFall) {
    int[] tails = new int[row.length]; // for each length, the end that is easiest to extend
    int length = 0;
    for (int item : row) {
      int low = 0;
      for (int high = length; low < high; ) {
        int middle = (low + high) / 2;
        if ((tails[middle] >= item) == isFall) low = middle + 1;
        else high = middle;
      }
      tails[low] = item;
      length = Math.max(length, low + 1);
    }
    return length;
  }

  // A mask is the set of items left. It is lost for the player to move if it is increasing, or if
  // no child (the mask less one item) is lost. Items 0 to 5 pick a bit, and the rest an index.
  static boolean winsByTable(int[] row) {
    int low = Math.min(row.length, 6);
    long[] lost = increasing(row, low);
    for (int index = 0; index < lost.length; index++) {
      long won = 0;
      for (int left = index; left != 0; left &= left - 1) won |= lost[index ^ (left & -left)];
      // The other children are in this very number. Each round gets one more size of mask right.
      long now = lost[index] | ~won;
      long before;
      do {
        before = now;
        long wonHere = won;
        for (int i = 0; i < 6; i++) wonHere |= (before << (1 << i)) & HOLDS[i];
        now = lost[index] | ~wonHere;
      } while (now != before);
      lost[index] = now;
    }
    return (lost[lost.length - 1] >>> ((1 << low) - 1) & 1) == 0;
  }

  // A mask whose last item is j is increasing if the rest is, and none of it clashes with j.
  static long[] increasing(int[] row, int low) {
    long[] masks = new long[1 << (row.length - low)];
    masks[0] = -1;
    for (int j = 0; j < row.length; j++) {
      long badBits = 0;
      int badIndex = 0;
      for (int i = 0; i < j; i++) {
        if (row[i] >= row[j] && i < low) badBits |= HOLDS[i];
        if (row[i] >= row[j] && i >= low) badIndex |= 1 << (i - low);
      }
      if (j < low) {
        masks[0] &= ~(HOLDS[j] & badBits);
        continue;
      }
      int top = 1 << (j - low);
      for (int rest = 0; rest < top; rest++)
        if ((rest & badIndex) == 0) masks[top + rest] = masks[rest] & ~badBits;
    }
    return masks;
  }
}
