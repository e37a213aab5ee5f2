// Reads the cases, one a line, and sends each answer at once to the file that DRIVER_ANSWERS names.
// It is compiled apart from the solution, and call.cpp joins the two. Both are C++98.
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace whowins_driver {

// The case, as a word and as a row of numbers.
char* word;
const long long* first;
const long long* last;

bool next_case() {
    static std::vector<char> line;
    static std::vector<long long> row;
    line.clear();
    for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
        if (byte == EOF) return false;
        line.push_back(static_cast<char>(byte));
    }
    line.push_back('\0');
    word = &line[0];

    row.clear();
    for (char* rest = word; *rest == ' ' || (*rest >= '0' && *rest <= '9');)
        row.push_back(std::strtoll(rest, &rest, 10));
    first = row.empty() ? 0 : &row[0];
    last = first + row.size();
    return true;
}

void answer(const char* text) {
    static std::FILE* answers = std::fopen(std::getenv("DRIVER_ANSWERS"), "w");
    std::fprintf(answers, "%s\n", text);
    std::fflush(answers);
}

// This takes a bool or any kind of integer, and shows a fraction as one.
void answer(long double number) {
    char text[40];
    std::snprintf(text, sizeof text, "%.20Lg", number);
    answer(text);
}

}  // namespace whowins_driver
