// A solution for words whose memo is too small for 15 letters.
#include <algorithm>
#include <string>

char memo[1 << 14];  // 0 for unknown, 1 for lost, 2 for won

bool increasing(const std::string& word, int mask) {
    char last = 0;
    for (size_t i = 0; i < word.size(); i++) {
        if (!(mask >> i & 1)) continue;
        if (last >= word[i]) return false;
        last = word[i];
    }
    return true;
}

bool wins(const std::string& word, int mask) {
    if (memo[mask]) return memo[mask] == 2;
    bool won = false;
    if (!increasing(word, mask)) {
        for (int bit = 1; bit <= mask && !won; bit *= 2) {
            if (mask & bit) won = !wins(word, mask - bit);
        }
    }
    memo[mask] = won ? 2 : 1;
    return won;
}

int who(std::string word) {
    std::fill(std::begin(memo), std::end(memo), 0);
    return wins(word, (1 << word.size()) - 1);
}
