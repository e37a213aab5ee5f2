// Step 2: remember each answer. What changed: `memo`, which `wins` looks in first and then fills.
//
// Cost: only the set of letters left matters, so there are at most 2^n positions, 32,768 for 15
// letters. Each builds up to n strings and looks them up. That already passes.
#include <string>
#include <unordered_map>
using namespace std;

class Test {
    static bool increasing(const string& word) {
        for (size_t i = 1; i < word.size(); i++)
            if (word[i - 1] >= word[i]) return false;
        return true;
    }

    // Does the player to move win?
    static bool wins(const string& word, unordered_map<string, bool>& memo) {
        if (increasing(word)) return false;
        if (memo.count(word)) return memo[word];
        bool won = false;
        for (size_t i = 0; i < word.size() && !won; i++)
            won = !wins(word.substr(0, i) + word.substr(i + 1), memo);
        memo[word] = won;
        return won;
    }

public:
    static int who(string word) {
        unordered_map<string, bool> memo;
        return wins(word, memo);
    }
};
