"""Whether main or the entry point is judged, and what is said about that."""

from itertools import product

from samples import EACH_WORD, STONES, WHO, WORDS
from support import TESTDATA, SourceTest


class MainOrEntryPoint(SourceTest):
    def test_a_pasted_leetcode_answer(self):
        self.write("mine.py", STONES.replace("\n", "\r\n").encode("utf-8-sig"))
        self.script("stress", "--seconds=0.2", "--size=1-30", "--source=mine.py")
        self.write("mine.py", STONES.replace("max(m, x)", "x"))
        report = self.script("stress", "--size=1-30", "--source=mine.py", status=1).stdout
        self.assertRegex(report, "^WA")

    def test_a_demo_gives_way_to_the_entry_point(self):
        slow = "def slow():\n    print(who('sacdeghmopqruvi'))\nslow()"
        for main in "print(1)\nprint(0)\nprint(1)", "print(who('bad'))\nexit()", slow:
            limit = ["--time-limit=3"] if main == slow else []
            report = self.judge(WHO + main, WORDS, *limit).stdout
            why = "main timed out before it read" if main == slow else "main is a demo"
            self.assertRegex(report, f"(?s)by calling who\n.*\nnote: {why}")

    def test_any_other_main_is_judged_as_written(self):
        right = EACH_WORD.format("int(who(word))")
        for main, verdict in [
            (EACH_WORD.format("int(not who(word))"), "WA"),
            (EACH_WORD.format("who(word)"), "WA"),
            (EACH_WORD.format("1"), "WA"),
            ("print('Ready')\n" + right, "WA"),
            (right + "print(int(who(word)))", "WA"),
            (right.replace("split()", "split()[1:]"), "WA"),
            ("input()", "WA"),
            ("word = input()", "WA"),
            ("import sys\nwords = list(sys.stdin)", "WA"),
            ("import os\nos.read(0, os.fstat(0).st_size)", "WA"),
            ("open('/dev/stdin').read()", "WA"),
            ("class App:\n    def __init__(self): input()\napp = App()", "WA"),
            ("if __name__ == '__main__':\n    exit(3)", "RE"),
            ("if __name__ == '__main__':\n    open('input.txt')", "RE"),
            ("if __name__ == '__main__':\n    input()\n    while True: pass", "TLE"),
        ]:
            limit = ["--time-limit=2"] if verdict == "TLE" else []
            report = self.judge(WHO + main, WORDS, *limit, status=1).stdout
            self.assertRegex(report, f"(?s)^{verdict}.*by running main\n", main)
            # A file that crashes before it reads does not load, and a timeout is not retried.
            self.assertEqual("note: who() itself passes" in report, verdict == "WA", main)
        self.write("mine.py", WHO + EACH_WORD.format("int(not who(word))"))
        report = self.script("stress", "--source=mine.py", "--size=2-5", status=1).stdout
        self.assertIn("note: who() itself passes this input", report)

    def test_only_in_words_may_a_demo_be_slow(self):
        text = "def permutationGame(row): pass\nif __name__ == '__main__':\n    while True: pass"
        sample = TESTDATA / "permutation/sample.in"
        report = self.judge(text, sample, "--time-limit=0.5", status=1).stdout
        self.assertRegex(report, "(?s)^TLE.*by running main")

    def test_leetcode_runs_only_the_entry_point(self):
        text = STONES + "if __name__ == '__main__':\n    print(input())"
        sample = TESTDATA / "stones/sample.in"
        self.assertIn("by calling Solution.stoneGameII", self.judge(text, sample).stdout)
        self.assertIn("by running main", self.judge(text, sample, "--as=program", status=1).stdout)

    def test_the_option_overrides_the_choice(self):
        self.judge(WHO + EACH_WORD.format("7"), WORDS, "--as=function")
        self.judge(WHO + "print(7)", WORDS, "--as=program", status=1)
        self.assertIn("no main", self.judge(WHO, "--as=program", status=2).stderr)
        self.assertIn("no function", self.judge("input()", "--as=function", status=2).stderr)
        self.assertIn("--source", self.script("judge", "--as=program", status=2).stderr)

    def test_a_file_with_a_main_is_supplied_nothing(self):
        text = "def permutationGame(row):\n    return math and 'Alice'\n"
        sample = TESTDATA / "permutation/sample.in"
        set_up = "'Notes.'\nsys.setrecursionlimit(999)\nmemo = dict()\ninput = sys.stdin.readline\n"
        self.assertRegex(self.judge(set_up + text, sample, status=1).stdout, "^WA")
        self.assertRegex(self.judge(text + "print(1)", sample, status=1).stdout, "^RE")
        self.assertIn("NameError", self.judge("@cache" + WHO, WORDS, status=1).stdout)

    def test_main_is_not_blamed_for_its_entry_point(self):
        text = "def who(word):\n    return 1\n" + EACH_WORD.format("who(word)")
        self.assertNotIn("itself", self.judge(text, WORDS, status=1).stdout)
        self.assertNotIn("itself", self.script("stress", "--source=mine.py", status=1).stdout)

    def test_a_main_may_set_up_what_its_entry_point_needs(self):
        main = "def main():\n    global one\n    one = 1\n    for word in open(0):\n"
        main += "        print(who(word.strip()) * one)\nif __name__ == '__main__':\n    main()"
        self.judge(WHO + main, WORDS)

    def test_without_an_entry_point_it_is_a_program(self):
        for name, text in [
            ("mine.cpp", '// class Test { who()\n#include <cstdio>\nint main() { puts("1\\n0"); }'),
            ("mine.py", "def who(word, memo): pass\nprint(1)\nprint(0)"),
            ("mine.rs", 'fn main() { println!("1\\n0") }'),
        ]:
            done = self.script("judge", WORDS, "--source", self.write(name, text))
            self.assertIn("words, by running main", done.stdout)

    def test_a_main_that_maps_its_input_is_no_demo_in_any_layout(self):
        mapping = "import mmap\nwords = mmap.mmap(0, 0, prot=mmap.PROT_READ)[:].decode().split()\n"
        guarded = "import os\nif not os.fstat(0).st_size: exit()\n" + mapping
        for start, words in product((mapping, guarded), ("words", "words[1:]", "words[:1]")):
            main = f"{start}for word in {words}: print(int(not who(word)))"
            report = self.judge(WHO + main, WORDS, status=1).stdout
            self.assertRegex(report, "(?s)^WA.*by running main", main)
