// The first solution that people write: minimax with cut-offs, and no memo.
#include <string>
using namespace std;

class Test {
public:
    static int who(string word) {
        size_t rise = 1;
        while (rise < word.size() && word[rise - 1] < word[rise]) rise++;
        for (size_t i = 0; rise < word.size() && i < word.size(); i++)
            if (!who(word.substr(0, i) + word.substr(i + 1))) return 1;
        return 0;
    }
};
