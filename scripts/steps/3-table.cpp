// Step 3: a table in place of the memo. What changed: a position is a mask, whose bit i says that
// letter i is left. A deletion makes the mask smaller, so counting upwards needs no recursion.
//
// Cost: at most n steps for each of the 2^n masks, in one array that every word reuses. Step 4,
// from `scripts/bundle words --lang cpp`, fills 64 masks at once and mostly needs no table at all.
#include <string>
#include <vector>
using namespace std;

class Test {
    static bool increasing(const string& word, size_t mask) {
        char last = 0;
        for (size_t i = 0; i < word.size(); i++) {
            if (!(mask >> i & 1)) continue;
            if (last >= word[i]) return false;
            last = word[i];
        }
        return true;
    }

public:
    static int who(string word) {
        static vector<char> wins;  // for each mask: does the player to move win?
        wins.assign(size_t(1) << word.size(), false);
        for (size_t mask = 0; mask < wins.size(); mask++) {
            if (increasing(word, mask)) continue;
            for (size_t bit = 1; bit <= mask && !wins[mask]; bit *= 2)
                if (mask & bit) wins[mask] = !wins[mask - bit];
        }
        return wins.back();
    }
};
