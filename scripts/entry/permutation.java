import java.io.*;
import java.util.*;

// The input is the number of cases, and then for each case n and a permutation of 1..n.
public class Solution {
  public static void main(String[] args) {
    try (PrintWriter out = openOutput()) {
      BufferedReader in = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
      List<Integer> firstLine = readNumbers(in);
      RowGame.check(firstLine.size() == 1, "the first line is not the number of cases");
      int cases = 0;
      for (List<Integer> line = readNumbers(in); !line.isEmpty(); line = readNumbers(in)) {
        int n = line.get(0);
        // The permutation may follow n on the same line or on the next.
        List<Integer> row = line.size() > 1 ? line.subList(1, line.size()) : readNumbers(in);
        RowGame.check(isPermutation(row, n), "a case is not n and a permutation of 1..n");
        out.write(Result.permutationGame(row) + "\n");
        cases++;
      }
      RowGame.check(cases == firstLine.get(0), "the number of cases is not the one announced");
      RowGame.check(!out.checkError(), "cannot write the answers");
    } catch (IllegalArgumentException | IOException fault) {
      System.err.println(fault.getMessage());
      System.exit(1);
    }
  }

  static PrintWriter openOutput() throws IOException {
    try {
      String path = System.getenv("OUTPUT_PATH");
      if (path != null && !path.isEmpty()) return new PrintWriter(path);
    } catch (SecurityException forbidden) {
      // A sandboxed judge reads System.out.
    }
    return new PrintWriter(System.out);
  }

  // Returns the numbers on the next line that is not blank, or none at the end of the input.
  static List<Integer> readNumbers(BufferedReader in) throws IOException {
    List<Integer> numbers = new ArrayList<>();
    while (numbers.isEmpty()) {
      String line = in.readLine();
      if (line == null) break;
      // A byte order mark counts as a space.
      StringTokenizer tokens = new StringTokenizer(line, " \t\f\13\uFEFF");
      try {
        while (tokens.hasMoreTokens()) numbers.add(Integer.valueOf(tokens.nextToken()));
      } catch (NumberFormatException fault) {
        numbers.add(-1); // No valid input has -1.
      }
    }
    return numbers;
  }

  static boolean isPermutation(List<Integer> row, int n) {
    if (n < 1 || row.size() != n) return false;
    boolean[] seen = new boolean[n + 1];
    for (int item : row) {
      if (item < 1 || item > n || seen[item]) return false;
      seen[item] = true;
    }
    return true;
  }
}

class Result {
  public static String permutationGame(List<Integer> arr) {
    int[] row = new int[arr.size()];
    for (int i = 0; i < row.length; i++) row[i] = arr.get(i);
    return RowGame.firstWins(row) ? "Alice" : "Bob";
  }
}
