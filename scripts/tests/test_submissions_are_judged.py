"""Each file from `bundle` passes `judge` with no option."""

from itertools import product

from support import ScriptTest


class Submissions(ScriptTest):
    def test_each_bundle_is_judged_and_stressed_with_no_option(self):
        languages = ("cpp", "mine.cpp"), ("rust", "mine.rs"), ("py", "mine.py"), ("java", "a.java")
        for game, (lang, name) in product(("words", "permutation", "stones"), languages):
            with self.subTest(game=game, lang=lang):
                self.check(game, lang, name)

    def check(self, game, lang, name):
        source = self.write(
            f"{game}-{lang}/{name}", self.script("bundle", game, "--lang", lang).stdout
        )
        before = set(self.folder.rglob("*"))
        done = self.script("judge", "--source", source)
        self.assertIn(f"{game}/largest.in", done.stdout)
        way = "calling Solution" if game == "stones" else "running main"
        self.assertIn(f"\njudged: {game}, by {way}", done.stdout)
        self.assertRegex(done.stderr, r"(?m)^judge: using .*\d\.\d")
        if lang == "rust":
            self.script("stress", "--seconds=0.2", "--source", source)
        self.assertEqual(set(self.folder.rglob("*")), before)
