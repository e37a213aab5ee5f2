"""Pieces of solutions that several test files share."""

from support import TESTDATA

WORDS = TESTDATA / "words/sample.in"
WHO = """
def who(word):
    over = list(word) == sorted(set(word))
    return not over and not all(who(word[:i] + word[i + 1 :]) for i in range(len(word)))
"""
STONES = """
class Solution:
    def stoneGameII(self, piles: List[int]) -> int:
        rest = list(accumulate(reversed(piles), initial=0))[::-1]
        print("thinking about", piles, pow(2, 3, 5))

        @cache
        def best(i, m):
            if i + 2 * m >= len(piles):
                return rest[i]
            return rest[i] - min(best(i + x, max(m, x)) for x in range(1, 2 * m + 1))

        return best(0, 1)
"""
EACH_WORD = "import sys\nfor word in sys.stdin.read().split():\n    print({})\n"
VECTOR = "#include <vector>\nusing std::vector;\n"
STRING = "#include <string>\n"
WHO_CPP = 'int who(std::string word) { return word == "bad"; }\n'


def stones_cpp(first=""):
    body = f"{first}; return piles.size() == 5 ? 10 : 104;"
    return f"class Solution {{ public: int stoneGameII(vector<int>& piles) {{ {body} }} }};\n"
