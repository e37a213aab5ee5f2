"""The C++ submissions, built as C++98 under the sanitizers."""

from bundle_checks import DISJOINT_CHAINS, Checks
from bundle_support import BundleTest
from support import needs

STONES_MAIN = """
#include <iostream>
#include <sstream>

int main() {
    for (string line; getline(cin, line);) {
        istringstream numbers(line);
        vector<int> piles;
        for (int pile; numbers >> pile;) piles.push_back(pile);
        cout << Solution().stoneGameII(piles) << endl;
    }
}
"""
WARNINGS = "-Wall", "-Wextra", "-Wshadow", "-pedantic", "-Werror"
SANITIZERS = "-fsanitize=address,undefined", "-fno-sanitize-recover=all"


class Cpp(Checks, BundleTest):
    status_of_a_throw = -6
    more_plans = [DISJOINT_CHAINS]

    def compile(self, game):
        needs("g++")
        source = self.source(game, "cpp")
        self.assertNotIn("__", source)
        self.assertEqual("int main" in source, game != "stones")
        self.write("main.cpp", source + (STONES_MAIN if game == "stones" else ""))
        self.command("g++", "-std=c++20", *WARNINGS, "-fsyntax-only", "main.cpp")
        self.command("g++", "-std=c++98", *WARNINGS, *SANITIZERS, "-O1", "main.cpp", "-o", "main")

    def test_stones_stop_on_a_sum_that_overflows(self):
        self.build("stones")
        self.refuses("2000000000 2000000000", "", "does not fit in an int", status=-6)
