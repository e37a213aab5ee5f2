import java.io.*;
import java.util.StringTokenizer;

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

  // Answers each word of the input. A count of the words may come first. After that many words,
  // another count may follow.
  static void answer(BufferedReader in, Writer out) throws IOException {
    long wordsLeft = -1; // This stays -1 if the input has no count.
    boolean countMayCome = true;
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      if (System.out.checkError()) return; // A write has failed, and main reports that.
      line = line.replace('\uFEFF', ' '); // A byte order mark counts as a space.
      StringTokenizer tokens = new StringTokenizer(line);
      while (tokens.hasMoreTokens()) {
        String token = tokens.nextToken();
        if (countMayCome && token.matches("[0-9]{1,18}")) {
          wordsLeft = Long.parseLong(token);
        } else {
          RowGame.check(wordsLeft != 0, "more words came than were announced");
          if (wordsLeft > 0) wordsLeft--;
          out.write(Test.who(token) == 1 ? "1\n" : "0\n");
        }
        countMayCome = wordsLeft == 0;
      }
    }
    RowGame.check(wordsLeft <= 0, "fewer words came than were announced");
  }
}

class Test {
  // Returns 1 if the first player wins with best play, and 0 if not.
  public static int who(String word) {
    return RowGame.firstWins(letters(word)) ? 1 : 0;
  }

  // With this loop inside who(), the JVM would compile the whole solver several times.
  static int[] letters(String word) {
    int[] row = new int[word.length()];
    for (int i = 0; i < row.length; i++) {
      row[i] = word.charAt(i) | 32; // Setting this bit turns A-Z into a-z.
      RowGame.check(row[i] >= 'a' && row[i] <= 'z', "a word may have only the letters a-z");
    }
    return row;
  }
}
