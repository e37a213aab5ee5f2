// Reads the cases, one a line, and sends each answer at once to the file that DRIVER_ANSWERS names.
// It is compiled apart from the solution, and call.cpp joins the two. Both are C++98.
#include <cstdio>
#include <cstdlib>
#include <cstring>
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

static void send(const char* quote, const char* text) {
    static std::FILE* answers = std::fopen(std::getenv("DRIVER_ANSWERS"), "w");
    std::fprintf(answers, "%s%s%s\n", quote, text, quote);
    std::fflush(answers);
}

// No text can be right but a player's name. Any other goes in quotes, so that it is no number.
void answer(const char* text) {
    bool is_name = std::strcmp(text, "Alice") == 0 || std::strcmp(text, "Bob") == 0;
    send(is_name ? "" : "\"", text);
}

// This takes a bool or any kind of integer, and shows a fraction as one.
void answer(long double number) {
    char text[40];
    std::snprintf(text, sizeof text, "%.20Lg", number);
    send("", text);
}

}  // namespace whowins_driver
