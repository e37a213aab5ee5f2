"""`judge` needs no option to run a file from `bundle`.

The tests of each language's bundles build the mains and check their answers. So only the files for
stones are built here, because LeetCode builds them in its own way.
"""

from itertools import product

from support import TESTDATA, ScriptTest

from kit.source import languages
from kit.source.options import Options
from kit.source.plan import make_plan

SUFFIXES = {"cpp": "cpp", "rust": "rs", "py": "py", "java": "java"}


class Submissions(ScriptTest):
    def bundle(self, game, lang):
        text = self.script("bundle", game, "--lang", lang).stdout
        return self.write(f"{game}.{SUFFIXES[lang]}", text)

    def test_each_file_with_a_main_is_judged_by_it(self):
        for game, lang in product(("words", "permutation"), SUFFIXES):
            source = languages.load(self.bundle(game, lang), self.folder)
            plan = make_plan(Options(), source.outline)
            self.assertTrue(plan.runs_main, lang)
            self.assertIn(plan.game, ["words"] if game == "words" else [game, None], lang)

    def test_a_main_with_no_entry_point_shows_its_game_by_its_answers(self):
        report = self.script("judge", "--source", self.bundle("permutation", "cpp")).stdout
        self.assertRegex(report, "^judging main in .* on permutation,")

    def test_the_files_for_stones_pass_as_on_leetcode(self):
        for lang in SUFFIXES:
            with self.subTest(lang):
                source = self.bundle("stones", lang)
                before = set(self.folder.rglob("*"))
                done = self.script("judge", TESTDATA / "stones/large-m.in", "--source", source)
                self.assertRegex(done.stdout, r"^judging Solution\S+ in .* on stones")
                self.assertRegex(done.stdout, r"\ncompiler: .*\d\.\d")
                self.assertEqual(set(self.folder.rglob("*")), before)
