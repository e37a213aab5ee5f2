"""Which files `judge` takes for tests, and how it reads them."""

from support import ONE_WORD, TESTDATA, ScriptTest, whowins, wrong


class Files(ScriptTest):
    def test_no_arguments_judges_all_of_testdata(self):
        count = len(list(TESTDATA.rglob("*.in")))
        self.assertIn(f"{count} of {count} AC", self.script("judge").stdout)

    def test_folders_name_games_and_answer_files_are_forgiven(self):
        self.write("set/stones/deep/a.in", "1 2\n")
        self.write("set/stones/deep/a.ans", "\ufeff3 \r\n\r\n")
        self.write("set/permutation/b.1.in", "1\n2\n2 1")
        self.write("set/permutation/b.1.out", "Alice\r\n".encode("utf-16"))
        self.write("set/other/c.in", "aa")
        self.write("set/other/c.out", "1")
        self.assertIn("3 of 3 AC", self.script("judge", "set").stdout)
        self.assertIn("2 of 2 AC", self.script("judge", "set/stones/", "set/other").stdout)

    def test_what_cannot_be_judged_fails(self):
        self.assertIn("no test", self.script("judge", ".", status=2).stderr)
        self.assertIn("not a folder", self.script("judge", "absent", status=2).stderr)
        self.write("a.in", "aa")
        self.assertIn("no a.out or a.ans", self.script("judge", ".", status=1).stdout)
        self.assertIn("cannot run", self.script("judge", ".", "--", "./absent", status=2).stderr)
        self.assertIn("--time-limit", self.script("judge", "--time-limit=0", status=2).stderr)

    def pair(self, given, answer):
        self.write(given, "bad\naaa\n")
        self.write(answer, "1\n0\n")

    def test_every_layout_as_a_folder_and_as_a_file(self):
        layouts = [
            ("a.IN", "a.Out"),
            ("B.inp", "b.ANS"),
            ("input/input00.txt", "output/output00.txt"),
            ("Input/INPUT1.txt", "Output/output1.TXT"),
            ("input01.txt", "output01.txt"),
            ("in/sample_01.txt", "out/sample_01.txt"),
            ("in1.txt", "ans1.txt"),
            ("in.txt", "out.txt"),
            ("in/01", "out/01"),
            ("in/a.in", "out/a.out"),
            ("in/a.in", "in/a.out"),
            ("tests/01", "tests/01.a"),
        ]
        for index, (given, answer) in enumerate(layouts):
            given = f"set/{index}/{given}"
            self.pair(given, f"set/{index}/{answer}")
            for path in f"set/{index}", given, given.rpartition("/")[0]:
                self.assertIn("1 of 1 AC", self.script("judge", path).stdout, given)
        report = self.script("judge", "set", "--", "echo", "0", status=1).stdout
        self.assertIn(f"0 of {len(layouts)} AC, {len(layouts)} WA", report)

    def test_strays_are_no_tests_but_a_lost_answer_is_missed(self):
        self.pair("set/a.in", "set/a.out")
        self.write("set/A.in", "aa")
        self.write("set/A.out", "1")
        for stray in "__MACOSX/._a.in", "__MACOSX/b.in", "._a.in", "2024", "in/notes.txt":
            self.write(f"set/{stray}", b"\0\5")
        self.assertIn("2 of 2 AC", self.script("judge", "set").stdout)
        self.pair("set/01", "set/01.a")
        self.assertIn("2024: no 2024.a", self.script("judge", "set", status=1).stdout)

    def test_what_looks_like_a_test_and_is_not_run_gets_a_note(self):
        self.pair("set/a.in", "set/a.out")
        for name in "README.md", "main.cpp", "winner.txt", "bin/a.out":
            self.write(f"set/{name}", "").chmod(0o755)
        self.assertNotIn("note", self.script("judge", "set").stdout)
        for name in "in1.txt", "b.input", "c.out", "case_answer.txt", "inputs/1.txt":
            path = self.write(f"set/{name}", "bad")
            self.assertRegex(self.script("judge", "set").stdout, f"note: not run.*{path.name}")
            path.unlink()
        self.write("set/more tests.ZIP", "")
        self.assertIn("tests.ZIP is an archive", self.script("judge", "set").stdout)
        self.pair("odd/1_in.txt", "odd/1_out.txt")
        self.assertIn("1_in.txt, 1_out.txt", self.script("judge", "odd", status=2).stderr)

    def test_a_package_is_judged_on_the_tests_for_solutions(self):
        self.pair("polygon/tests/01", "polygon/tests/01.a")
        self.write("polygon/files/tests/checker-tests/01", "bad")
        self.write("polygon/files/tests/checker-tests/01.a", "0")
        self.pair("kattis/data/secret/1.in", "kattis/data/secret/1.ans")
        self.write("kattis/data/invalid_input/1.in", "b4d")
        for package, folder in ("polygon", "checker-tests"), ("kattis", "invalid_input"):
            report = self.script("judge", package).stdout
            self.assertRegex(report, rf"\nnote: .*{folder} was not run.*\n1 of 1 AC")
        self.script("judge", "polygon/files/tests/checker-tests", status=1)

    def test_an_answer_file_with_too_few_or_too_many_answers_gives_no_verdict(self):
        for given, stored in [
            ("bad\naaa", ""),
            ("bad\naaa", "\n\n"),
            ("title:\nbad", ""),
            ("bad\naaa", "1\n"),
            ("2\nbad\naaa", "1\n0\n1\n"),
        ]:
            self.write("a.in", given)
            self.write("a.out", stored)
            words = "a.in", "--game=words", "--", "cat", "a.out"
            report = self.script("judge", *words, status=1).stdout
            self.assertRegex(report, r"\n-- .*2 cases but \d answer")
        # These lines are counts or sizes, or may be, as the program takes them.
        for given in "2\n1 2\n3 4 0\n", "2\n1 2\n3\n3 4 0\n", "2\n2\n1 2\n3\n3 4 0\n":
            self.write("a.in", given)
            self.write("a.out", "3\n7\n")
            self.script("judge", "a.in", "--game=stones", "--", "cat", "a.out")

    def test_a_malformed_input_has_no_case_quoted(self):
        for game, given in ("permutation", "2\n1 3 3\n2\n2 1\n"), ("words", "bad aaa\naa\n"):
            self.write("a.in", given)
            self.write("a.out", "1\n1\n" if game == "words" else "Bob\nAlice\n")
            printed = r"1\n0\n" if game == "words" else r"Bob\nBob\n"
            words = "a.in", "--game", game, "--", "printf", printed
            self.assertIn(
                "\n    line 2 of the answers\n", self.script("judge", *words, status=1).stdout
            )

    def test_links_are_followed_but_not_in_circles(self):
        self.pair("ok/a.in", "ok/a.out")
        self.write("bad/b.in", "aaa")
        self.write("bad/b.out", "1")
        (self.folder / "ok/more").symlink_to("../bad")
        (self.folder / "bad/back").symlink_to("../ok")
        self.assertIn("1 of 2 AC, 1 WA", self.script("judge", "ok", status=1).stdout)
        (self.folder / "bad").rename(self.folder / "moved")
        self.assertIn("more: a broken link", self.script("judge", "ok", status=1).stdout)

    def test_answer_files_that_differ_give_no_verdict(self):
        self.pair("ok/a.in", "ok/a.ans")
        self.write("ok/a.out", "0\n0\n")
        words = "ok", "--game=words", "--", "printf", r"0\n0\n"
        report = self.script("judge", *words, status=1).stdout
        self.assertRegex(report, r"\n-- .*ok/a.out and ok/a.ans differ\n0 of 1 AC")
        self.write("ok/a.out", "1\r\n0")
        self.script("judge", "ok")

    def test_the_game_comes_from_the_option_or_any_folder_above(self):
        self.write("k/stones/data/secret/a.in", "1 2\n")
        self.write("k/stones/data/secret/a.ans", "3\n")
        self.script("judge", "k/stones/data/secret")
        self.script("judge", "k/stones/data/secret", "--game=words", status=1)
        (self.folder / "k/stones").rename(self.folder / "k/other")
        self.script("judge", "k", "--game=stones")

    def test_control_characters_in_names_are_escaped(self):
        self.pair("set/a\x1b[2J\n\udcff.in", "set/a\x1b[2J\n\udcff.out")
        self.write("set/b\x1b.in", "aa")
        report = self.script("judge", "set", status=1).stdout
        self.assertEqual(report.count(r"set/a\x1b[2J\n\udcff.in"), 2)
        self.assertNotIn("\x1b", report)

    def test_an_answer_file_is_no_input_whatever_its_name(self):
        self.pair("other/input1.txt", "other/output1.txt")
        self.pair("other/input.in", "other/input.out")
        self.assertIn("2 of 2 AC", self.script("judge", "other").stdout)

    def test_the_cases_are_those_that_whowins_reads(self):
        for game, given, stored in [
            ("words", "\ufeff1\r\nbad\r\n\r\n2,,\r\n,,\r\naa,\r\naaa\r\n", "1 1 0"),
            ("permutation", "3 1 3 2\n2 2 1\n", "Alice Alice"),
            ("permutation", "2\n1\n1\n2\n2 1\n1\n2\n1 2\n", "Bob Alice Bob"),
            ("stones", "2\n2\n1 2\n1\n5\n", "3 5"),
            ("stones", "2,1,\n,,\n5\n[]", "3 5 0"),
        ]:
            self.write("a.in", given)
            self.write("a.out", stored.replace(" ", "\n"))
            self.script("judge", "a.in", "--each", "--game", game)

    def test_each_case_can_have_a_process_of_its_own(self):
        self.write("ok/a.in", "3\nbad\n\naaa\naa\n")
        self.write("ok/a.out", "1\n0\n1\n")
        self.script("judge", "ok", "--", *ONE_WORD, whowins(), status=1)
        self.script("judge", "ok", "--each", "--", *ONE_WORD, whowins())
        report = self.script("judge", "ok", "--each", "--", "echo", "1", status=1).stdout
        self.assertIn("case 2: aaa\n    expected: 0\n    got:      1\n", report)
        slow = "--time-limit=2", "--", "sh", "-c", 'sleep 0.7; "$0"', whowins()
        self.script("judge", "ok", "--each", *slow)
        for game in "permutation", "stones":
            sample = TESTDATA / game / "sample.in"
            self.script("judge", sample, "--each", "--", wrong(), game, "stale-memo")
        self.write("ok/a.out", "1\n0\n")
        self.assertIn(
            "3 cases but 2 answers", self.script("judge", "ok", "--each", status=1).stdout
        )
