class Test {
public:
    // 1 if the first player wins with best play, else 0.
    static int who(string word) {
        vector<int> row;
        for (size_t i = 0; i < word.size(); i++) {
            row.push_back(word[i] | 32);  // lower case
            if (row[i] < 'a' || row[i] > 'z') stop("not a word of letters a-z");
        }
        return firstWins(row);
    }
};

// Answers each word of the input. The number of words may come first.
int main() {
    ios::sync_with_stdio(false);
    long due = -1;  // the words that a count has announced and that have not come; -1 if none has
    bool first = true;
    for (string word; cin >> word;) {
        while (word.compare(0, 3, "\xEF\xBB\xBF") == 0) word.erase(0, 3);  // a byte order mark
        if (word.empty()) continue;
        bool mayCount = first || due == 0;
        first = false;
        if (mayCount && word.find_first_not_of("0123456789") == string::npos) {
            due = strtol(word.c_str(), 0, 10);
            continue;
        }
        if (due == 0) stop("more words came than were announced");
        if (due > 0) due--;
        puts(Test::who(word) ? "1" : "0");
    }
    if (due > 0) stop("fewer words came than were announced");
    if (fflush(stdout) != 0 || ferror(stdout)) stop("cannot write the answers");
    return 0;
}
