class Test {
public:
    // Returns 1 if the first player wins with best play, and 0 if not.
    static int who(string word) {
        Items row(word.size());
        for (size_t i = 0; i < word.size(); i++) {
            row[i] = word[i] | 32;  // lower case
            if (row[i] < 'a' || row[i] > 'z') stop("a word may have only the letters a-z");
        }
        return firstWins(row);
    }
};

// Answers each word of the input. The number of words may come first.
int main() {
    ios::sync_with_stdio(false);
    long due = -1;  // the number of announced words still to come, or -1 if there is no count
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
