// Returns the numbers on the next line that is not blank. Text becomes -1.
static Items nextLine() {
    Items numbers;
    for (string line; numbers.empty() && getline(cin, line);) {
        while (line.compare(0, 3, "\xEF\xBB\xBF") == 0) line.erase(0, 3);  // a byte order mark
        istringstream pieces(line);
        for (string piece; pieces >> piece;) {
            bool plain = piece.size() < 10 && piece.find_first_not_of("0123456789") == string::npos;
            numbers.push_back(plain ? atoi(piece.c_str()) : -1);
        }
    }
    return numbers;
}

// HackerRank's Permutation game: the number of cases, then for each n and a permutation of 1..n.
// Reading by lines keeps a malformed case from taking numbers of the next.
int main() {
    ios::sync_with_stdio(false);
    const char* path = getenv("OUTPUT_PATH");
    FILE* out = path && *path ? fopen(path, "w") : stdout;
    if (!out) stop("cannot write the answers");
    Items count = nextLine();
    if (count.size() != 1) stop("the first line is not the number of cases");
    int cases = 0;
    for (Items row = nextLine(); !row.empty(); row = nextLine()) {
        cases++;
        int n = row[0];
        row.erase(row.begin());
        if (row.empty()) row = nextLine();
        Items sorted = row;
        sort(sorted.begin(), sorted.end());
        bool valid = n > 0 && n == (int)row.size();
        for (int i = 0; valid && i < n; i++) valid = sorted[i] == i + 1;
        if (!valid) stop("a case is not n and a permutation of 1..n");
        fputs(firstWins(row) ? "Alice\n" : "Bob\n", out);
    }
    if (cases != count[0]) stop("the number of cases is not the one announced");
    if (fflush(out) != 0 || ferror(out)) stop("cannot write the answers");
    return 0;
}
