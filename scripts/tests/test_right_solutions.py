"""Every file in solutions/right passes `stress` on short cases, under a long time limit.

No option tells the scripts how to run a file.
"""

from support import SolutionsTest, needs


class Right(SolutionsTest):
    def test_the_right_ones_pass(self):
        def check(path):
            if path.stem == "clang-only":
                needs("clang++")
            self.script("stress", "--source", path, "--size=2-9", "--seconds=0.1")

        self.each("right", check)
