"""Comparing the output of a program with an answer file."""

import unittest
from itertools import product

from kit.running import answers, text


class Comparing(unittest.TestCase):
    def test_the_wrong_line_is_found_on_either_side_of_a_block(self):
        right = [b"10"] * 50_000
        for end in b"\n", b"\r\n", b" \n", b"\t \r\n":
            self.assertIsNone(answers.wrong_line(b"\n".join(right), end.join(right) + 2 * end))
            self.assertEqual(answers.wrong_line(end.join(right), b"10\n" * 50_001), 50_000)
            for at, line in product((0, 21_844, 21_845, 21_846, 49_999), (b"1", b"100", b"")):
                came = end.join([*right[:at], line, *right[at + 1 :]])
                self.assertEqual(answers.wrong_line(b"\n".join(right), came), at)

    def test_only_the_answer_file_may_have_other_line_ends(self):
        for end in b"\r", "\u00a0\n".encode():
            self.assertIsNone(answers.wrong_line(b"1" + end + b"0", b"1\n0\n"))
            self.assertEqual(answers.wrong_line(b"1\n0\n", b"1" + end + b"0"), 0)
            self.assertEqual(answers.wrong_line(b"1" + end + b"0", b"1" + end + b"0"), 0)

    def test_lines_are_counted_without_the_blank_ones(self):
        for data, count in (
            (b"", 0),
            (b"\n", 0),
            (b"1", 1),
            (b"1\r\n0\r\n\r\n", 2),
            (b"\n1\n \n0", 2),
        ):
            self.assertEqual(text.count_lines(data), count, data)
        self.assertEqual(text.count_lines(b"1\n\n0\n"), 2)
