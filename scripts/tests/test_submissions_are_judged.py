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

    def test_the_text_of_each_main_shows_its_game(self):
        for game, lang in product(("words", "permutation"), SUFFIXES):
            source = languages.load(self.bundle(game, lang), self.folder)
            plan = make_plan(Options(), source.outline)
            self.assertEqual((plan.game, plan.runs_main), (game, True), lang)

    def test_the_files_for_stones_pass_as_on_leetcode(self):
        for lang in SUFFIXES:
            with self.subTest(lang):
                source = self.bundle("stones", lang)
                before = set(self.folder.rglob("*"))
                done = self.script("judge", TESTDATA / "stones/large-m.in", "--source", source)
                self.assertRegex(done.stdout, r"^judging Solution\S+ in .* on stones")
                self.assertRegex(done.stdout, r"\ncompiler: .*\d\.\d")
                self.assertEqual(set(self.folder.rglob("*")), before)
