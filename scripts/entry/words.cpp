class Test {
public:
    // Returns 1 if the first player wins with best play, and 0 if not.
    static int who(const string& word) {
        // A counting sort numbers the letters in order. Of two equal letters, the later gets
        // the lesser number, so that they clash.
        static Row row;  // All calls share this memory.
        row.resize(word.size());
        int counts[26] = {0};
        for (size_t i = 0; i < row.size(); i++) {
            row[i] = (word[i] | 32) - 'a';  // Setting this bit turns A-Z into a-z.
            if (row[i] < 0 || row[i] >= 26) stop("a word may have only the letters a-z");
            counts[row[i]]++;
        }
        partial_sum(counts, counts + 26, counts);
        for (size_t i = 0; i < row.size(); i++) {
            counts[row[i]]--;
            row[i] = counts[row[i]];
        }
        return firstWins(row);
    }
};

// Answers each word of the input. A count of the words may come first. After that many words,
// another count may follow.
int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    const string byteOrderMark = "\xEF\xBB\xBF";
    long wordsLeft = -1;  // This is negative if there is no count.
    bool countMayCome = true;
    string token;
    while (cin >> token) {
        while (token.compare(0, 3, byteOrderMark) == 0) token.erase(0, 3);
        if (token.empty()) continue;
        if (countMayCome && token.find_first_not_of("0123456789") == string::npos) {
            wordsLeft = strtol(token.c_str(), NULL, 10);
        } else {
            if (wordsLeft == 0) stop("more words came than were announced");
            wordsLeft--;
            puts(Test::who(token) ? "1" : "0");
        }
        countMayCome = wordsLeft == 0;
    }
    if (wordsLeft > 0) stop("fewer words came than were announced");
    if (fflush(stdout) != 0 || ferror(stdout)) stop("cannot write the answers");
}
