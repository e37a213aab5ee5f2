"""How a file in Rust is built and run. Most of these solutions know only the samples."""

import os
import shutil

from support import SampleTest, needs


class Rust(SampleTest):
    name = "mine.rs"

    def test_both_editions(self):
        only_2021 = 'fn who(gen: &str) -> bool { gen == "bad" }'
        self.assertIn("edition 2021", self.judge("words", only_2021).stdout)
        only_2024 = "if let Some(&first) = piles.first() && first == 2 { 10 } else { 104 }"
        text = f"impl Solution {{ pub fn stone_game_ii(piles: Vec<i32>) -> i32 {{ {only_2024} }} }}"
        self.assertIn("edition 2024", self.judge("stones", text).stdout)

    def test_an_old_compilers_complaint_about_the_edition_hides_no_type_error(self):
        needs("rustc")
        refusal = 'echo "error: argument for --edition must be one of: 2015|2018|2021"; exit 1'
        script = f'#!/bin/sh\n[ "$1" = --edition=2024 ] && {{ {refusal}; }}\nexec "$REAL" "$@"'
        self.write("old/rustc", script).chmod(0o755)
        old = f"PATH={self.folder}/old:{os.environ['PATH']}", f"REAL={shutil.which('rustc')}"
        said = self.judge("words", 'fn who(_: &str) -> i32 { "1" }', *old, status=2).stderr
        self.assertIn("mismatched types", said)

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
