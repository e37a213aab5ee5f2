// Step 1: the solution that people write first. It tries each deletion, and stops at one that wins.
//
// Cost: up to n! positions, since the same letters are reached again in every order of deleting the
// others. A slow word of 15 letters takes over 10^10, which is minutes.
#include <string>
using namespace std;

class Test {
    static bool increasing(const string& word) {
        for (size_t i = 1; i < word.size(); i++)
            if (word[i - 1] >= word[i]) return false;
        return true;
    }

    // Does the player to move win?
    static bool wins(const string& word) {
        if (increasing(word)) return false;
        for (size_t i = 0; i < word.size(); i++)
            if (!wins(word.substr(0, i) + word.substr(i + 1))) return true;
        return false;
    }

public:
    static int who(string word) {
        return wins(word);
    }
};
