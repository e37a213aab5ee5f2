import java.io.*;
import java.util.StringTokenizer;

// Answers each word of the input. The number of words may come first.
public class Main {
  public static void main(String[] args) {
    try (Writer out = new BufferedWriter(new FileWriter(FileDescriptor.out))) {
      answer(new BufferedReader(new InputStreamReader(System.in, "UTF-8")), out);
    } catch (IllegalArgumentException | IOException fault) {
      if (fault instanceof IOException) System.err.print("cannot write the answers: ");
      System.err.println(fault.getMessage());
      System.exit(1);
    }
  }

  static void answer(BufferedReader in, Writer out) throws IOException {
    long due = -1; // the words that a count has announced and that have not come
    boolean mayCount = true;
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      StringTokenizer words = new StringTokenizer(line.replace('\uFEFF', ' '));
      while (words.hasMoreTokens()) {
        String word = words.nextToken();
        if (mayCount && word.matches("[0-9]{1,18}")) {
          due = Long.parseLong(word);
        } else {
          Game.check(due != 0, "more words came than were announced");
          if (due > 0) due--;
          out.write(Test.who(word) + "\n");
        }
        mayCount = due == 0;
      }
    }
    Game.check(due <= 0, "fewer words came than were announced");
  }
}

class Test {
  // 1 if the first player wins with best play, else 0.
  public static int who(String word) {
    int[] row = new int[word.length()];
    for (int i = 0; i < row.length; i++) {
      row[i] = word.charAt(i) | 32; // lower case
      Game.check(row[i] >= 'a' && row[i] <= 'z', "not a word of letters a-z");
    }
    return Game.firstWins(row) ? 1 : 0;
  }
}
