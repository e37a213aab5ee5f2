"""What each language's judge gives a solution. Most of these know the samples' answers by heart."""

import sys

from support import SCRIPTS, TESTDATA, ScriptTest

WORDS = TESTDATA / "words/sample.in"


class Language(ScriptTest):
    def judge(self, game, text, *env, name=None, status=0):
        source = self.write(name or self.name, text)
        words = SCRIPTS / "judge", TESTDATA / game / "sample.in", "--source", source
        return self.command("env", *env, *words, status=status)


def stones_cpp(first=""):
    body = f"{first}; return piles.size() == 5 ? 10 : 104;"
    return f"class Solution {{ public: int stoneGameII(vector<int>& piles) {{ {body} }} }};\n"


VECTOR = "#include <vector>\nusing std::vector;\n"
STRING = "#include <string>\n"
WHO_CPP = 'int who(std::string word) { return word == "bad"; }\n'


class Cpp(Language):
    name = "mine.cpp"

    def test_an_entry_point_in_any_place_and_shape(self):
        for text, called in [
            ("bool who(const char* word, int depth = 0) { return *word == 'b'; }", "who"),
            (f"{STRING}namespace mine {{ {WHO_CPP} }}", "mine::who"),
            (f"{STRING}class Game {{ Game(); public: static {WHO_CPP} }};", "Game::who"),
            (
                f"{STRING}struct Slow {{ int who(std::string) {{ return 7; }} }};\n"
                'struct Test { int who(const std::string&); int who(int); }; // who("}")\n'
                'int Test::who(const std::string& word) { return word == "bad"; }',
                "Test::who",
            ),
        ]:
            said = self.judge("words", text).stdout
            self.assertIn(f"by {called},", said)
            self.assertNotIn("headers", said)
        alice = 'std::string permutationGame(vector<int> row) { return "Alice"; }'
        self.assertIn(
            "got:      Alice", self.judge("permutation", STRING + VECTOR + alice, status=1).stdout
        )

    def test_no_macro_or_global_reaches_the_driver(self):
        names = "#define endl 1\n#define word 2\n#define answer 3\n#define first 4\n#define std 5\n"
        self.judge("words", f"{STRING}int count, cin;\n{WHO_CPP}{names}signed main() {{}}")
        self.judge("words", "int remove, stdin_, string;\nint who(char* w) { return *w == 'b'; }")
        self.judge(
            "stones", f"#define _GLIBCXX_DEBUG\n{VECTOR}#define int long long\n{stones_cpp()}"
        )

    def test_leetcode_gives_its_headers_its_standard_and_its_macro(self):
        local = '#ifndef ONLINE_JUDGE\n#include "absent.h"\n#endif\n'
        text = local + stones_cpp(
            'mt19937 dice; string("a").contains("b"); int* volatile lost = new int; lost = 0'
        )
        self.assertIn(
            "added to your file: the usual headers",
            self.judge("stones", text + "int main() {}").stdout,
        )

    def test_a_main_that_does_not_build_is_a_build_error(self):
        said = self.judge("words", STRING + WHO_CPP + "void main() {}", status=2).stderr
        self.assertIn("must return", said)

    def test_a_program_alone_is_given_no_headers(self):
        said = self.judge("words", 'int main() { cout << "1\\n0"; }', status=2).stderr
        self.assertIn("cout", said)

    def test_the_sanitizer_is_for_leetcode_and_keeps_its_error_line(self):
        text = VECTOR + stones_cpp("volatile int past = piles[piles.size()]")
        report = self.judge("stones", text, status=1).stdout
        self.assertRegex(
            report, r"(?s)^RE.*ERROR: AddressSanitizer: heap-buffer-overflow.*mine.cpp:3"
        )
        report = self.judge("stones", text, "CXX=g++ -fno-sanitize=all").stdout
        self.assertIn("without AddressSanitizer, without Undefined", report)
        self.assertNotIn("Sanitizer", self.judge("words", STRING + WHO_CPP).stdout)

    def test_a_sanitizer_that_cannot_run_is_left_out(self):
        source = self.write(self.name, VECTOR + stones_cpp())
        limited = "sh", "-c", 'ulimit -v 4000000; exec "$@"', "sh", SCRIPTS / "judge"
        report = self.command(*limited, "--source", source, TESTDATA / "stones/sample.in").stdout
        self.assertIn("without AddressSanitizer, with Undefined", report)

    def test_clang_is_tried_unless_cxx_is_set(self):
        text = f"{VECTOR}#ifndef __clang__\n#error\n#endif\n{stones_cpp()}"
        self.assertIn("clang version", self.judge("stones", text).stderr)
        self.assertIn(
            "does not build with g++", self.judge("stones", text, "CXX=g++", status=2).stderr
        )

    def test_the_users_flags_win(self):
        text = f"{STRING}#if __cplusplus > 201103 || defined __OPTIMIZE__ || defined ONLINE_JUDGE\n"
        text += f"#error\n#endif\n{WHO_CPP}"
        self.judge("words", text, "CXX=env g++ -std=c++98 -O0 -UONLINE_JUDGE")

    def test_a_compiler_like_apples(self):
        # C++98 unless it is told otherwise, and a library with no bits/stdc++.h.
        self.write("cxx", '#!/bin/sh\nexec clang++ -std=c++98 -stdlib=libc++ "$@"').chmod(0o755)
        text = '#include <bits/stdc++.h>\nint who(std::string_view word) { return word == "bad"; }'
        self.assertIn("-std=gnu++17", self.judge("words", text, "CXX=./cxx").stderr)

    def test_the_tools_speak_english(self):
        # A linker that translates its messages, as GNU's does.
        translated = "[ $LANGUAGE = es ] && sed 's/undefined reference/referencia/' err || cat err"
        script = f'#!/bin/sh\ng++ "$@" 2>err; status=$?; {translated}; exit $status'
        self.write("cxx", script).chmod(0o755)
        text = f"{STRING}{WHO_CPP}#ifdef LOCAL\nint main() {{}}\n#endif"
        for compiler in "./cxx", "g++":
            self.judge("words", text, f"CXX={compiler}", "LANGUAGE=es", "LC_ALL=C.UTF-8")

    def test_a_compiler_older_than_leetcodes_is_named_as_a_possible_cause(self):
        for version, is_older in (13, True), (14, False):
            compiler = f"CXX=g++ -w -U__GNUC__ -D__GNUC__={version}"
            said = self.judge("stones", stones_cpp("oops"), compiler, status=2).stderr
            self.assertEqual("older than LeetCode's clang 19" in said, is_older)
        self.assertNotIn("older", self.judge("words", "int who(char*) { oops }", status=2).stderr)


class Everywhere(Language):
    def test_text_is_no_number(self):
        for name, game, text in [
            ("a.py", "words", "def who(word): return '1'"),
            ("a.py", "stones", "def stoneGameII(piles): return '10'"),
            ("a.cpp", "words", STRING + 'std::string who(std::string) { return "1"; }'),
            ("a.rs", "words", "fn who(_: &str) -> char { '1' }"),
            ("a.rs", "words", 'fn who(_: &str) -> String { "true".into() }'),
            ("a.java", "stones", 'class Solution { String stoneGameII(int[] p) { return "10"; } }'),
        ]:
            report = self.judge(game, text, name=name, status=1).stdout
            self.assertRegex(report, r"""^WA.*\n    case 1: .*\n.*\n    got: +["']""", text)

    def test_of_several_entry_points_none_is_chosen_in_silence(self):
        for name, pattern in [
            ("a.py", "class {}:\n    def who(self, word): return word == '{}'\n"),
            ("a.cpp", 'struct {} {{ bool who(std::string w) {{ return w == "{}"; }} }};\n'),
            ("a.rs", 'struct {0}; impl {0} {{ fn who(w: &str) -> bool {{ w == "{1}" }} }}\n'),
            ("a.java", 'class {} {{ boolean who(String w) {{ return w.equals("{}"); }} }}\n'),
        ]:
            two = pattern.format("Right", "bad") + pattern.format("Wrong", "aaa")
            two = STRING + two if name == "a.cpp" else two
            said = self.judge("words", two, name=name, status=2).stderr
            self.assertIn("several entry points; choose with --entry Right or --entry Wrong", said)
            self.script("judge", WORDS, "--source", name, "--entry=Wrong", status=1)
            self.judge("words", two + pattern.format("Test", "bad"), name=name)
        said = self.script("judge", "--source=a.py", "--entry=Absent", status=2).stderr
        self.assertIn("no entry point in Absent; choose with --entry Right or", said)

    def test_what_leetcode_has_of_its_own_is_to_be_left_out(self):
        rust = "impl Solution { fn stone_game_ii(p: Vec<i32>) -> i32 { [104, 10][p.len() % 2] } }"
        python = "def stoneGameII(piles): return [104, 10][len(piles) % 2]\n"
        for name, text, extra, own in [
            ("a.cpp", stones_cpp(), "int main() {}", "main"),
            ("a.rs", rust, "struct Solution; fn main() {}", "main and struct Solution"),
            ("a.py", python, "print(stoneGameII(input()))", "code that reads the input"),
        ]:
            report = self.judge("stones", text + extra, name=name).stdout
            self.assertIn(f"note: LeetCode has its own {own}, so leave yours out", report)
            self.assertNotIn("note", self.judge("stones", text, name=name).stdout)


class Python(Language):
    name = "mine.py"

    def test_leetcodes_imports(self):
        uses = (
            "maxsize, randint, mean, timedelta, StringIO, loads, inf, bisect.bisect, pow(2, 3, 5)"
        )
        uses += (
            ", array('i'), array.array('i'), random.random, datetime.date, json.dumps, sys.stdin"
        )
        answer = "return 10 if piles[0] == 2 else 104"
        self.judge("stones", f"def stoneGameII(piles: List[int]):\n    {uses}\n    {answer}")

    def test_an_entry_point_in_any_place_and_shape(self):
        for text in [
            "class Game:\n    def who(self, word, depth=0):\n        return word == 'bad'",
            "class Test:\n    def who(word):\n        return word == 'bad'",
            "from functools import cache\n"
            "class Test:\n    @staticmethod\n    @cache\n    def who(w): return w == 'bad'",
            "class Test:\n    @classmethod\n    def who(cls, word):\n        return word == 'bad'",
            "who = lambda word: word == 'bad'",
            "# indented\n  def who(word):\n      return word == 'bad'",
        ]:
            self.judge("words", text)
        self.judge("stones", "def stone_game_ii(piles):\n    return 10 if piles[0] == 2 else 104")

    def test_it_is_a_real_module(self):
        text = "from __future__ import annotations\nfrom dataclasses import dataclass\n"
        text += "@dataclass\nclass Spot:\n    at: Later\n"
        self.judge("words", text + "def who(word: Unknown):\n    return Spot(word).at == 'bad'")

    def test_it_may_read_the_input_while_it_loads(self):
        who = "def who(word):\n    return word == 'bad'\n"
        for reading in "input()", "sys.stdin.readline()", "open(0).read()":
            text = f"import sys\nn = int({reading})\n{who}for _ in range(n):\n    pass"
            self.script("judge", "--as=function", WORDS, "--source", self.write(self.name, text))

    def test_what_fails_otherwise_shows_its_cause(self):
        who = "def who(word):\n    return word == 'bad'\n"
        for text, cause in [
            ("from utils.helpers import *\n", "No module named 'utils'"),
            ("input()\nimport utils\n", "No module named 'utils'"),
            ("limit = xrange(3)\n", "xrange"),
        ]:
            self.assertIn(cause, self.judge("words", text + who, status=1).stdout)

    def test_an_error_in_loading_is_re_through_a_driver_too(self):
        who = "def who(word):\n    return word == 'bad'\n"
        for fault in "limit = xrange(3)", "1 / 0", "open('absent')", "exit(3)", "import absent":
            for main in "", "print(who('bad'))\n", "word = input()\nprint(who(word))\n":
                source = self.write(self.name, f"{who}{main}{fault}")
                done = self.script("judge", "--as=function", WORDS, "--source", source, status=1)
                self.assertRegex(done.stdout, "^RE", (main, fault))

    def test_neighbours_hide_none_of_pythons_modules(self):
        for name in "string", "array", "random":
            self.write(f"{name}.py", "raise SystemExit(9)")
        self.write("solution.py", "WON = 'bad'")
        imports = "import string\nfrom solution import WON\n"
        self.judge("words", imports + "def who(word):\n    return word == WON", name="json.py")
        self.judge("words", imports + "for word in open(0):\n    print(int(word.strip() == WON))")


class Rust(Language):
    name = "mine.rs"

    def test_both_editions(self):
        only_2021 = 'fn who(gen: &str) -> bool { gen == "bad" }'
        self.assertIn("edition 2021", self.judge("words", only_2021).stderr)
        only_2024 = "if let Some(&first) = piles.first() && first == 2 { 10 } else { 104 }"
        text = f"impl Solution {{ pub fn stone_game_ii(piles: Vec<i32>) -> i32 {{ {only_2024} }} }}"
        self.assertIn("edition 2024", self.judge("stones", text).stderr)

    def test_an_entry_point_in_any_place_and_shape(self):
        for text in [
            'fn who(word: String) -> i32 { (word == "bad") as i32 }\nfn main() {}',
            "struct T;\nimpl T { fn who<'a>(&self, w: &'a String) -> bool { w == \"bad\" } }",
            'mod mine { pub fn who(word: &str) -> u8 { (word == "bad").into() } }\nstruct String;',
        ]:
            self.judge("words", text)
        text = 'fn permutationGame(arr: &[i32]) -> String { "Alice".into() }'
        self.assertIn("got:      Alice", self.judge("permutation", text, status=1).stdout)

    def test_no_imports_are_supplied(self):
        text = "fn who(_: &str) -> i32 { HashMap::<u8, u8>::new().len() as i32 }"
        self.assertIn("HashMap", self.judge("words", text, status=2).stderr)


class Java(Language):
    name = "1140. any name.java"

    def test_each_entry_point(self):
        self.judge(
            "words", 'class Test { static boolean who(String w) { return w.equals("bad"); } }'
        )
        stones = "public int stoneGameII(int[] piles) { return piles[0] == 2 ? 10 : 104; }"
        helper = "int stoneGameII(int[] piles, HashMap<Integer, Integer> memo) { return 0; }"
        self.judge("stones", f"package a.b;\npublic class Solution {{ {helper} {stones} }}")
        nested = f"public class Lc {{ class Solution {{ {stones} }}\n"
        nested += "public static void main(String[] args) { System.out.println(10); } }"
        self.assertIn("by Lc.Solution.stoneGameII", self.judge("stones", nested).stdout)
        for row in "List<Integer>", "int[]":
            text = (
                f'class Result {{ static String permutationGame({row} a) {{ return "Alice"; }} }}'
            )
            self.assertIn("got:      Alice", self.judge("permutation", text, status=1).stdout)

    def test_a_whole_program_with_a_deep_stack(self):
        text = """// package none; public class Decoy
            package contest;
            import java.util.*;
            class Depth { static int of(int n) { return n == 0 ? 0 : 1 + of(n - 1); } }
            public final class Entry { public static void main(String[] args) {
                for (Scanner in = new Scanner(System.in); in.hasNext();)
                    System.out.println(in.next().equals("bad") ? Depth.of(500000) / 500000 : 0);
            } }"""
        self.assertIn("by main", self.judge("words", text).stdout)

    def test_the_main_is_that_of_the_class_which_a_judge_starts(self):
        main = 'public static void main(String[] args) {{ System.out.println("{}"); }}'
        decoy = f"class Decoy {{ {main.format(7)} }}"
        right = main.format("1\\n0")
        for heading in "public class Entry", "class Main", "class Solution":
            self.judge("words", f"{decoy} {heading} {{ {right} }} {decoy.replace('Dec', 'T')}")

    def test_only_leetcode_gives_more_than_java_util(self):
        body = 'return w.equals("bad") && new ArrayList<{}>().isEmpty();'
        text = f"class T {{{{ boolean who(String w) {{{{ {body} }}}} }}}}"
        self.judge("words", text.format("Integer"))
        self.assertIn("IntStream", self.judge("words", text.format("IntStream"), status=2).stderr)

    def test_an_exception_is_the_solutions_own(self):
        text = "class Test { int who(String word) { return word.charAt(99); } }"
        report = self.judge("words", text, status=1).stdout
        self.assertRegex(report, r"exit status 1\n    Exception .*StringIndexOutOfBounds")

    def test_a_missing_compiler_is_named(self):
        (self.folder / "bin").mkdir()
        (self.folder / "bin/python3").symlink_to(sys.executable)
        said = self.judge("words", "class T { int who(String w) {} }", "PATH=bin", status=2).stderr
        self.assertIn("cannot run javac", said)
