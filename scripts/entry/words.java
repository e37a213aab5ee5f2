import java.io.*;
import java.util.StringTokenizer;

// Answers each word of the input. The number of words may come first.
public class Main {
  public static void main(String[] args) {
    try (PrintWriter out = new PrintWriter(System.out)) {
      answer(new BufferedReader(new InputStreamReader(System.in, "UTF-8")), out);
      RowGame.check(!out.checkError(), "cannot write the answers");
    } catch (IllegalArgumentException | IOException fault) {
      System.err.println(fault.getMessage());
      System.exit(1);
    }
  }

  static void answer(BufferedReader in, Writer out) throws IOException {
    long due = -1; // the number of announced words still to come, or -1 if there is no count
    boolean mayCount = true;
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      if (System.out.checkError()) return;
      StringTokenizer words = new StringTokenizer(line.replace('\uFEFF', ' '));
      while (words.hasMoreTokens()) {
        String word = words.nextToken();
        if (mayCount && word.matches("[0-9]{1,18}")) {
          due = Long.parseLong(word);
        } else {
          RowGame.check(due != 0, "more words came than were announced");
          if (due > 0) due--;
          out.write(Test.who(word) == 1 ? "1\n" : "0\n");
        }
        mayCount = due == 0;
      }
    }
    RowGame.check(due <= 0, "fewer words came than were announced");
  }
}

class Test {
  // Returns 1 if the first player wins with best play, and 0 if not.
  public static int who(String word) {
    int[] row = new int[word.length()];
    for (int i = 0; i < row.length; i++) {
      row[i] = word.charAt(i) | 32; // lower case
      RowGame.check(row[i] >= 'a' && row[i] <= 'z', "a word may have only the letters a-z");
    }
    return RowGame.firstWins(row) ? 1 : 0;
  }
}
