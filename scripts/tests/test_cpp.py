"""How a file in C++ is built and run. Most of these solutions know only the samples."""

from samples import STRING, VECTOR, WHO_CPP, stones_cpp
from support import LONG_LIMIT, SCRIPTS, TESTDATA, SampleTest, needs


class Cpp(SampleTest):
    name = "mine.cpp"

    def setUp(self):
        needs("g++")
        super().setUp()

    def test_an_entry_point_in_any_place_and_shape(self):
        for text, called in [
            ("bool who(const char* string) { return *string == 'b'; }", "who"),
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
            self.assertIn(f"judging {called}() in ", said)
            self.assertNotIn("added to your file", said)
        alice = 'std::string permutationGame(vector<int> row) { return "Alice"; }'
        self.assertIn(
            "got:      Alice", self.judge("permutation", STRING + VECTOR + alice, status=1).stdout
        )

    def test_no_macro_or_global_reaches_the_driver(self):
        names = "#define endl 1\n#define word 2\n#define answer 3\n#define first 4\n#define std 5\n"
        self.judge("words", f"{STRING}int count, cout;\n{WHO_CPP}{names}signed main() {{}}")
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

    def test_a_demos_main_may_lack_its_return_type_or_be_a_try_block(self):
        for main in "main() {}", "int main() try { throw 1; } catch (...) {}":
            self.judge("stones", stones_cpp() + main, "CXX=g++")

    def test_a_program_alone_is_given_no_headers(self):
        said = self.judge("words", 'int main() { cin.ignore(); cout << "1\\n0"; }', status=2).stderr
        self.assertIn("cout", said)

    def test_the_sanitizer_is_for_leetcode_and_keeps_its_error_line(self):
        text = VECTOR + stones_cpp("volatile int past = piles[piles.size()]")
        report = self.judge("stones", text, status=1).stdout
        self.assertRegex(
            report, r"(?s)\nRE.*ERROR: AddressSanitizer: heap-buffer-overflow.*mine.cpp:3"
        )
        report = self.judge("stones", text, "CXX=g++ -fno-sanitize=all").stdout
        self.assertIn("without AddressSanitizer and without Undefined", report)
        self.assertNotIn("Sanitizer", self.judge("words", STRING + WHO_CPP).stdout)

    def test_undefined_behaviour_in_the_library_shows_the_line_of_the_solution(self):
        text = VECTOR + stones_cpp("vector<int> none; volatile int first = none[0]")
        report = self.judge("stones", text, status=1).stdout
        self.assertRegex(report, r"(?s)stl_vector.h.*runtime error.*\n    [^\n]*mine.cpp:3\n")

    def test_a_sanitizer_that_cannot_run_is_left_out(self):
        source = self.write(self.name, VECTOR + stones_cpp())
        limited = "sh", "-c", 'ulimit -v 4000000; exec "$@"', "sh", SCRIPTS / "judge", LONG_LIMIT
        report = self.command(*limited, "--source", source, TESTDATA / "stones/sample.in").stdout
        self.assertIn("without AddressSanitizer and with Undefined", report)

    def test_clang_is_tried_unless_cxx_is_set(self):
        needs("clang++")
        text = f"{VECTOR}#ifndef __clang__\n#error\n#endif\n{stones_cpp()}"
        self.assertIn("clang version", self.judge("stones", text).stdout)
        self.assertIn(
            "does not build with g++", self.judge("stones", text, "CXX=g++", status=2).stderr
        )

    def test_the_users_flags_win(self):
        text = f"{STRING}#if __cplusplus > 201103 || defined __OPTIMIZE__ || defined ONLINE_JUDGE\n"
        text += f"#error\n#endif\n{WHO_CPP}"
        self.judge("words", text, "CXX=env g++ -std=c++98 -O0 -UONLINE_JUDGE")

    def test_a_compiler_like_apples(self):
        needs("libc++")
        # C++98 unless it is told otherwise, and a library with no bits/stdc++.h.
        self.write("cxx", '#!/bin/sh\nexec clang++ -std=c++98 -stdlib=libc++ "$@"').chmod(0o755)
        text = '#include <bits/stdc++.h>\nint who(std::string_view word) { return word == "bad"; }'
        self.assertIn("-std=gnu++17", self.judge("words", text, "CXX=./cxx").stdout)

    def test_the_tools_speak_english(self):
        # A compiler that translates its messages, as g++ does.
        translated = "[ $LANGUAGE = es ] && sed 's/not declared/no se declara/' err || cat err"
        script = f'#!/bin/sh\ng++ "$@" 2>err; status=$?; {translated}; exit $status'
        self.write("cxx", script).chmod(0o755)
        text = 'int who(const char* word) { return !strcmp(word, "bad"); }'
        self.judge("words", text, "CXX=./cxx", "LANGUAGE=es", "LC_ALL=C.UTF-8")
