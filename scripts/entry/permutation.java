import java.io.*;
import java.util.*;

// HackerRank's Permutation game: the number of cases, then for each n and a permutation of 1..n.
public class Solution {
  public static void main(String[] args) {
    try (PrintWriter out = output()) {
      BufferedReader in = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
      List<Integer> count = nextLine(in);
      RowGame.check(count.size() == 1, "the first line is not the number of cases");
      int due = count.get(0);
      for (List<Integer> row = nextLine(in); !row.isEmpty(); row = nextLine(in), due--) {
        int n = row.remove(0);
        if (row.isEmpty()) row = nextLine(in);
        boolean valid = n > 0 && row.size() == n && new TreeSet<>(row).subSet(1, n + 1).size() == n;
        RowGame.check(valid, "a case is not n and a permutation of 1..n");
        out.write(Result.permutationGame(row) + "\n");
      }
      RowGame.check(due == 0, "the number of cases is not the one announced");
      RowGame.check(!out.checkError(), "cannot write the answers");
    } catch (IllegalArgumentException | IOException e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }

  static PrintWriter output() throws IOException {
    try {
      String path = System.getenv("OUTPUT_PATH");
      if (path != null && !path.isEmpty()) return new PrintWriter(path);
    } catch (SecurityException e) {
      // This judge reads System.out.
    }
    return new PrintWriter(System.out);
  }

  // Returns the numbers on the next line that is not blank. Text becomes -1.
  static List<Integer> nextLine(BufferedReader in) throws IOException {
    List<Integer> row = new ArrayList<>();
    while (row.isEmpty()) {
      String line = in.readLine();
      if (line == null) break;
      StringTokenizer cells = new StringTokenizer(line, " \t\f\13\uFEFF");
      try {
        while (cells.hasMoreTokens()) row.add(Integer.valueOf(cells.nextToken()));
      } catch (NumberFormatException e) {
        row.add(-1);
      }
    }
    return row;
  }
}

class Result {
  public static String permutationGame(List<Integer> arr) {
    return RowGame.firstWins(arr.stream().mapToInt(item -> item).toArray()) ? "Alice" : "Bob";
  }
}
