#include <sstream>

// Returns the numbers on the next line that is not blank, or none at the end of the input. Other
// text becomes -1, which no valid input has.
static Row readNumbers() {
    const string byteOrderMark = "\xEF\xBB\xBF";
    Row numbers;
    string line;
    while (numbers.empty() && getline(cin, line)) {
        while (line.compare(0, 3, byteOrderMark) == 0) line.erase(0, 3);
        istringstream tokens(line);
        string token;
        while (tokens >> token) {
            bool isDigits = token.find_first_not_of("0123456789") == string::npos;
            bool fitsInInt = token.size() < 10;
            numbers.push_back(isDigits && fitsInInt ? atoi(token.c_str()) : -1);
        }
    }
    return numbers;
}

static bool isPermutation(Row row, int n) {
    if (n < 1 || (int)row.size() != n) return false;
    sort(row.begin(), row.end());
    for (int i = 0; i < n; i++) {
        if (row[i] != i + 1) return false;
    }
    return true;
}

// Plays HackerRank's Permutation game, in which Alice moves first. The input is the number of
// cases, and then for each case n and a permutation of 1..n.
int main() {
    ios::sync_with_stdio(false);
    FILE* out = stdout;
    const char* path = getenv("OUTPUT_PATH");
    if (path != NULL && path[0] != '\0') out = fopen(path, "w");
    if (out == NULL) stop("cannot write the answers");
    Row firstLine = readNumbers();
    if (firstLine.size() != 1) stop("the first line is not the number of cases");
    int cases = 0;
    for (Row line = readNumbers(); !line.empty(); line = readNumbers()) {
        int n = line[0];
        // The permutation may follow n on the same line or on the next.
        Row row(line.begin() + 1, line.end());
        if (row.empty()) row = readNumbers();
        if (!isPermutation(row, n)) stop("a case is not n and a permutation of 1..n");
        for (int i = 0; i < n; i++) row[i]--;  // The items of a row start at 0.
        fputs(firstWins(row) ? "Alice\n" : "Bob\n", out);
        cases++;
    }
    if (cases != firstLine[0]) stop("the number of cases is not the one announced");
    if (fflush(out) != 0 || ferror(out)) stop("cannot write the answers");
    return 0;
}
