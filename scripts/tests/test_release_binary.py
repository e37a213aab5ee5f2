"""Promises of the release binary that Rust's tests cannot check."""

import platform
import re
import unittest
from pathlib import Path

from support import ScriptTest, needs, whowins


class ReleaseBinary(ScriptTest):
    @unittest.skipUnless(platform.machine() == "x86_64", "only x86-64 has levels")
    def test_the_kernels_are_compiled_with_their_levels_instructions(self):
        needs("objdump")
        listing = self.command("objdump", "--disassemble", "--demangle", whowins()).stdout
        functions = re.findall(r"(?m)^[0-9a-f]+ <(.*)>:\n((?:.+\n)+)", listing)
        for level, register, fewest in ("avx512", "%zmm", 300), ("avx2", "%ymm", 20):
            bodies = [
                body for name, body in functions if name.startswith(f"whowins::simd::{level}")
            ]
            self.assertGreaterEqual(min(body.count(register) for body in bodies), fewest)
            self.assertGreaterEqual(max(body.count(register) for body in bodies), 1000)
            self.assertNotRegex("".join(bodies), "gather|scatter")
        # Any of these that is left out of line runs without those instructions.
        inlined = r"arch::x86::avx|sliced::(?!Sliced::pass)|stones::table|single::table::fill"
        inlined += r"|lines::Scan|input::plain|join_four|lane_by_lane"
        self.assertEqual([name for name, _ in functions if re.search(inlined, name)], [])

    def test_debians_word_list_gives_a_line_for_each_line(self):
        path = Path("/usr/share/dict/american-english")
        if not path.exists():
            self.skipTest("no word list (Debian's wamerican)")
        words = path.read_text(encoding="utf-8").splitlines()
        answers = self.command(whowins(), path, status=1).stdout.splitlines()
        self.assertEqual(len(answers), len(words))
        for word, answer in zip(words, answers):
            self.assertIn(answer, ("0", "1") if re.fullmatch("[A-Za-z]+", word) else ("?",), word)
