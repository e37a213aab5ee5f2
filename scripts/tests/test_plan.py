"""The choice between main and the entry point, which is made from a file's text alone."""

from unittest import mock

from support import ScriptTest

from kit.source import languages
from kit.source.built import CannotJudge
from kit.source.judges import NOTHING
from kit.source.options import Options
from kit.source.plan import make_plan

# For each language: `who`, and a main whose statements go in place of the %s.
WHO_AND_MAIN = {
    "a.cpp": "int who(string w) { return 1; }\nint main() { %s }",
    "a.java": "class T { int who(String w) { return 1; } static void main(String[] a) { %s } }",
    "a.py": "def who(w): return 1\n%s",
    "a.rs": "fn who(w: &str) -> i32 { 1 }\nfn main() { %s }",
}
READS = {
    "a.cpp": [
        "cin >> w;",
        "getline(std::cin, w);",
        'scanf("%s", w);',
        'scanf_s("%s", w, 9);',
        "gets(w);",
        "c = getchar();",
        "while (getchar_unlocked() > 0) {}",
        "while (n--) getchar();",
        "c = cin.get();",
        "fread(w, 1, 9, stdin);",
        "read(0, w, 9);",
        "mmap(0, 9, 1, 1, 0, 0);",
        'freopen("input.txt", "r", file);',
        'fopen("input.txt", "r");',
        'ifstream in("input.txt");',
        'fstream in("input.txt");',
        "\n#define NEXT(w) cin >> w\nNEXT(w);",
        "\n#define IN cin\n#define NEXT(w) \\\n IN >> w\nNEXT(w);",
        "using std::cin; cin >> w;",
    ],
    "a.java": [
        "new Scanner(System.in);",
        "System.console();",
        "IO.readln();",
        "use(FileDescriptor.in);",
        'new File("input.txt");',
        "Files.lines(path);",
        'new FileReader("input.txt");',
        'new FileInputStream("input.txt");',
    ],
    "a.py": [
        "input()",
        "for w in sys.stdin: pass",
        "open(0)",
        "fileinput.input()",
        "os.read(0, 9)",
        "mmap.mmap(0, 0)",
        "def never_called(): input()",
    ],
    "a.rs": [
        "io::stdin();",
        'File::open("input.txt");',
        'fs::read_to_string("input.txt");',
        "use std::io::{self, stdin as input}; input();",
        "use std::fs::read as bytes; bytes(path);",
    ],
}
READS_NOTHING = {
    "a.cpp": [
        "",
        '// cin >> w;\n/* scanf */ puts("cin");',
        "cin.tie(nullptr); cin.sync_with_stdio(false);",
        "using std::cin;",
        "\n#define NEXT(w) cin >> w\n",
        'who("bad"); getchar();',
        "std::cin.get();",
        "int cinema, read;",
        "\n#include <fstream>\n",
    ],
    "a.java": ['System.out.println("System.in"); // File\n'],
    "a.py": ["print(who('input'))  # stdin", "def helper(input): return input", "exit(3)"],
    "a.rs": ['println!("stdin"); // File\n', "use std::{fs::File, io::stdin as input};"],
}
STONES = "class Solution:\n    def stoneGameII(self, piles): pass\n"


def in_classes(*names):
    return "".join(f"class {name}:\n    def who(self, w): pass\n" for name in names)


class Plan(ScriptTest):
    def plan(self, name, text, folders=(), **options):
        source = languages.load(self.write(name, text), self.folder)
        with mock.patch("subprocess.Popen", side_effect=AssertionError("a process was started")):
            return make_plan(Options(**options), source.outline, folders)

    def judged(self, *args, **options):
        plan = self.plan(*args, **options)
        return "main" if plan.runs_main else plan.call.entry.spelled(".")

    def refusal(self, *args, **options):
        with self.assertRaises(CannotJudge) as caught:
            self.plan(*args, **options)
        return caught.exception.cause

    def test_a_main_that_names_a_way_to_read_input_is_judged(self):
        for name, mains in READS.items():
            for main in mains:
                self.assertEqual(self.judged(name, WHO_AND_MAIN[name] % main), "main", main)

    def test_a_java_import_counts_only_where_its_name_is_used(self):
        for imported, use in [
            ("static java.lang.System.*", "in.readAllBytes();"),
            ("static java.lang.System.in", "new Scanner(in);"),
            ("static java.lang.System.console", "console();"),
            ("static java.nio.file.Files.lines", "lines(path);"),
            ("java.io.FileReader", "new FileReader(path);"),
        ]:
            text = f"import {imported}; {WHO_AND_MAIN['a.java']}"
            self.assertEqual(self.judged("a.java", text % use), "main", use)
            self.assertEqual(self.judged("a.java", text % "out.println();"), "T.who", imported)

    def test_an_entry_point_needs_a_body(self):
        for text in [
            "vector<int> who(MASKS);",
            "vector<int> who(9), other{1};",
            "struct Turn { int who; Turn() : who(0) {} };",
        ]:
            self.assertIsNone(self.plan("a.cpp", text + "int main() { cin >> n; }").game, text)
        text = "struct T { int who(string w, int d = 0); }; int T::who(string w, int d) {}"
        self.assertEqual(self.judged("a.cpp", text), "T.who")
        text = "interface Game { int who(String w); } class Mine { int who(String w) {} }"
        self.assertEqual(self.judged("a.java", text), "Mine.who")

    def test_the_name_of_a_parameter_is_not_taken_for_its_type(self):
        for name, text in [
            ("a.cpp", "string permutationGame(vector<int>& str) {}"),
            ("a.cpp", "string permutationGame(Row string = {}) {}"),
            ("a.java", "class T { String permutationGame(int str[]) {} }"),
            ("a.java", "class T { String permutationGame(int... row) {} }"),
            ("a.rs", "fn permutationGame(str: Vec<i32>) {}"),
        ]:
            self.assertEqual(self.plan(name, text).game, "permutation", text)

    def test_a_file_that_is_opened_by_name_is_told_from_the_standard_streams(self):
        for name, main, opens in [
            ("a.cpp", 'freopen("in.txt", "r", stdin);', True),
            ("a.cpp", 'ifstream in("/dev/stdin");', False),
            ("a.cpp", 'ofstream out(getenv("OUTPUT_PATH")); cin >> w;', False),
            ("a.java", 'new FileReader("in.txt");', True),
            ("a.java", "new FileInputStream(FileDescriptor.in);", False),
            ("a.py", "sys.stdin = open(NAME)", True),
            ("a.py", "open(0); open(os.environ['OUTPUT_PATH'], 'w')", False),
            ("a.rs", 'read_to_string("in.txt");', True),
            ("a.rs", "io::read_to_string(stdin()); stdin().read_to_string(&mut w);", False),
        ]:
            source = languages.load(self.write(name, WHO_AND_MAIN[name] % main), self.folder)
            self.assertEqual(source.outline.opens_a_file, opens, main)

    def test_any_other_file_is_judged_by_its_entry_point(self):
        for name, mains in READS_NOTHING.items():
            for main in mains:
                self.assertFalse(self.plan(name, WHO_AND_MAIN[name] % main).runs_main, main)
        self.assertEqual(self.judged("a.cpp", "int who(string w) { cin >> w; }"), "who")

    def test_leetcode_runs_main_only_if_there_is_no_entry_point(self):
        self.assertEqual(self.judged("a.py", STONES + "input()"), "Solution.stoneGameII")
        self.assertEqual(self.judged("a.py", "input()", game="stones"), "main")

    def test_an_option_overrides_the_rules(self):
        self.assertEqual(self.judged("a.py", STONES, way="program"), "main")
        self.assertEqual(self.judged("a.py", "print(1)", way="program"), "main")
        self.assertEqual(self.judged("a.py", "def who(w): input()", way="function"), "who")
        self.assertIn("has no main", self.refusal("a.cpp", "int who(char*) {}", way="program"))
        self.assertIn("has no function", self.refusal("a.py", "input()", way="function"))

    def test_a_file_with_no_entry_point_that_reads_nothing_is_not_judged(self):
        named = "who for words; permutationGame .* stoneGameII or stone_game_ii.* --as program$"
        for name, text in [
            ("a.py", "def solve(word): return 1\nprint(solve('bad'))"),
            ("a.cpp", '// class Test { who()\nint main() { puts("1"); }'),
            ("a.rs", "fn main() {}"),
            ("a.java", "class T { static void main(String[] a) {} }"),
        ]:
            self.assertRegex(self.refusal(name, text), named)
        self.assertIn("(who for words)", self.refusal("a.py", STONES, game="words"))

    def test_running_a_file_is_advised_only_if_there_is_something_to_run(self):
        for name, text in [
            ("a.py", ""),
            ("a.py", "import sys\nsys.setrecursionlimit(9999)\ndef solve(w): print(w)"),
            ("a.cpp", "void solve() { cin >> w; }"),
            ("a.cpp", "class Solution { int stoneGame2(vector<int>& piles) {} };"),
            ("a.java", "class T { int solve(String w) {} }"),
            ("a.rs", "fn solve() {}"),
        ]:
            self.assertRegex(self.refusal(name, text), "The file has no main either$")

    def test_an_entry_point_that_cannot_be_called_is_named_with_the_reason(self):
        for name, text, why in [
            ("a.py", "def who(word, memo): pass", "it needs 2 arguments"),
            ("a.py", "class T:\n def who(self): pass", "it takes no argument"),
            ("a.py", "async def who(word): pass", "it is async"),
            ("a.cpp", "int who(string w, map<int, int> memo) {}", "it needs 2 arguments"),
            ("a.cpp", "int who(vector<int> w) {}", "it takes a row of numbers"),
            ("a.rs", "fn who(_: u8, _: u8) {}", "it needs 2 arguments"),
            ("a.java", "class T { int who(int mask) {} }", "it takes a single number"),
        ]:
            said = self.refusal(name, text)
            self.assertIn(f"who(), but the scripts cannot call it: {why}", said)

    def test_a_helper_with_the_name_of_an_entry_point_names_no_game(self):
        helper = "int who(int mask, int turn) {}\nint main() { cin >> n; }"
        self.assertIsNone(self.plan("a.cpp", helper).game)
        entry = "string permutationGame(vector<int> row) {}\n"
        self.assertEqual(self.plan("a.cpp", entry + helper).game, "permutation")

    def test_of_two_games_the_option_or_the_folder_picks_one(self):
        both = in_classes("Test") + STONES
        self.assertEqual(self.judged("a.py", both, ["words"]), "Test.who")
        self.assertEqual(self.judged("a.py", both, ["stones"]), "Solution.stoneGameII")
        self.assertEqual(self.judged("a.py", both, ["stones"], game="words"), "Test.who")
        self.assertIn("--game stones or --game words", self.refusal("a.py", both))
        self.assertEqual(self.plan("a.py", STONES, ["words"]).game, "stones")

    def test_of_several_classes_the_sites_own_or_the_chosen_one_is_judged(self):
        text = in_classes("Slow", "Test") + "class Helper:\n    def who(self, a, b): pass"
        plan = self.plan("a.py", text)
        self.assertEqual((plan.call.entry.owner, plan.not_judged), ("Test", ["Slow"]))
        self.assertEqual(self.judged("a.py", text, entry="Slow"), "Slow.who")
        said = self.refusal("a.py", text, entry="Absent")
        self.assertIn("no entry point in Absent; choose with --entry Slow or --entry Test", said)

    def test_of_several_other_classes_none_is_chosen_in_silence(self):
        for name, pattern in [
            ("a.py", in_classes("%s")),
            ("a.cpp", "struct %s { bool who(std::string w) { return 1; } };\n"),
            ("a.rs", "impl %s { fn who(w: &str) -> bool { true } }\n"),
            ("a.java", "class %s { boolean who(String w) { return true; } }\n"),
        ]:
            said = self.refusal(name, pattern % "A" + pattern % "B")
            self.assertIn("several entry points; choose with --entry A or --entry B", said)

    def test_of_both_spellings_the_one_for_the_language_is_judged(self):
        python = STONES + "    def stone_game_ii(self, piles): pass"
        self.assertEqual(self.judged("a.py", python), "Solution.stoneGameII")
        rust = "impl Solution { fn stoneGameII(p: Vec<i32>) {} fn stone_game_ii(p: Vec<i32>) {} }"
        self.assertEqual(self.judged("a.rs", rust), "Solution.stone_game_ii")

    def test_a_file_with_a_main_is_supplied_nothing_except_on_leetcode(self):
        function = "string permutationGame(vector<int> row) {}\n"
        self.assertIn("stdc++", self.plan("a.cpp", function).call.supply.code)
        self.assertEqual(self.plan("a.cpp", function + "int main() {}").call.supply, NOTHING)
        stones = "int stoneGameII(vector<int> piles) {}\nint main() {}"
        self.assertIn("stdc++", self.plan("a.cpp", stones).call.supply.code)

    def test_a_python_file_that_a_driver_loads_always_gets_the_sites_imports(self):
        plan = self.plan("a.py", "def permutationGame(row): pass\ninput()")
        self.assertEqual(plan.supply, NOTHING)
        self.assertIn("import math", plan.call.supply.code)
