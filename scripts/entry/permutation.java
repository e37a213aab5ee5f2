import java.io.*;
import java.util.*;

// HackerRank's Permutation game: the number of cases, then for each n and a permutation of 1..n.
public class Solution {
  public static void main(String[] args) {
    String path = System.getenv().getOrDefault("OUTPUT_PATH", "");
    try (Writer out =
        new BufferedWriter(
            path.isEmpty() ? new FileWriter(FileDescriptor.out) : new FileWriter(path))) {
      answer(new BufferedReader(new InputStreamReader(System.in, "UTF-8")), out);
    } catch (IllegalArgumentException | IOException fault) {
      if (fault instanceof IOException) System.err.print("cannot write the answers: ");
      System.err.println(fault.getMessage());
      System.exit(1);
    }
  }

  static void answer(BufferedReader in, Writer out) throws IOException {
    List<Integer> count = nextLine(in);
    Game.check(count.size() == 1, "the first line is not the number of cases");
    int cases = 0;
    for (List<Integer> row = nextLine(in); !row.isEmpty(); row = nextLine(in)) {
      int n = row.remove(0);
      if (row.isEmpty()) row = nextLine(in);
      TreeSet<Integer> set = new TreeSet<>(row);
      boolean sound = n > 0 && row.size() == n && set.subSet(1, n + 1).size() == n;
      Game.check(sound, "a case is not n and a permutation of 1..n");
      out.write(Result.permutationGame(row) + "\n");
      cases++;
    }
    Game.check(cases == count.get(0), "the number of cases is not the one announced");
  }

  // The numbers on the next line that has any. What is no number becomes -1.
  static List<Integer> nextLine(BufferedReader in) throws IOException {
    List<Integer> numbers = new ArrayList<>();
    while (numbers.isEmpty()) {
      String line = in.readLine();
      if (line == null) break;
      for (String piece : line.split("[\\s\uFEFF]+"))
        if (!piece.isEmpty()) numbers.add(piece.matches("\\d{1,9}") ? Integer.parseInt(piece) : -1);
    }
    return numbers;
  }
}

class Result {
  public static String permutationGame(List<Integer> arr) {
    return Game.firstWins(arr.stream().mapToInt(item -> item).toArray()) ? "Alice" : "Bob";
  }
}
