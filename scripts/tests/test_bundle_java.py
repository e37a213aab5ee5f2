"""The Java submissions, built for Java 8."""

import re

from bundle_checks import Checks
from bundle_support import BundleTest
from support import needs

STONES_MAIN = """
class Main {
    public static void main(String[] args) {
        for (java.util.Scanner in = new java.util.Scanner(System.in); in.hasNextLine();) {
            String[] piles = in.nextLine().trim().split(" ");
            int[] row = java.util.Arrays.stream(piles).mapToInt(Integer::parseInt).toArray();
            System.out.println(new Solution().stoneGameII(row));
        }
    }
}
"""


def main_class(game):
    return "Solution" if game == "permutation" else "Main"


class Java(Checks, BundleTest):
    def compile(self, game):
        needs("javac")
        source = self.source(game, "java")
        name = main_class(game)
        self.write(f"{name}.java", source + (STONES_MAIN if game == "stones" else ""))
        self.command("javac", "--release", "8", "-Xlint:all,-options", "-Werror", f"{name}.java")
        self.write("main", f"#!/bin/sh\nexec java -cp . {name}").chmod(0o755)

    def test_under_a_security_manager(self):
        needs("javac")
        version = re.search(r"javac (\d+)", self.command("javac", "-version").stdout)
        if int(version[1]) >= 24:
            self.skipTest("no Java with a security manager (23 or earlier)")
        for game, text, answers in [
            ("words", "bad aaa", "1\n0\n"),
            ("permutation", "1\n3\n1 3 2", "Alice\n"),
            ("stones", "2 7 9 4 4", "10\n"),
        ]:
            self.build(game)
            java = "java", "-Djava.security.manager", "-cp", ".", main_class(game)
            # The program may not read this variable, so its answers go to standard output.
            done = self.command("env", "OUTPUT_PATH=to", *java, stdin=text)
            self.assertEqual(done.stdout, answers)
            if game != "stones":
                full = self.command(
                    "sh", "-c", '"$@" >/dev/full', "sh", *java, stdin=text, status=1
                )
                self.assertIn("cannot write the answers", full.stderr)

    def test_words_stop_reading_once_a_write_has_failed(self):
        self.build("words")
        # The program would complain of the last word if it read that far.
        text = "bad\n" * 100_000 + "?"
        done = self.command("sh", "-c", "./main >/dev/full", stdin=text, status=1)
        self.assertEqual(done.stderr, "cannot write the answers\n")

    def test_stones_stop_on_a_sum_that_overflows(self):
        self.build("stones")
        self.refuses("2000000000 2000000000", "", "does not fit in an int")
