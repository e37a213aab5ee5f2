// Reads the cases, one a line, and writes each answer at once to the file that DRIVER_ANSWERS names.
// It is compiled apart from the solution, and call.cpp joins the two. Both are C++98. It uses only
// C's headers, because <vector> alone would take longer to compile than all the rest.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

namespace whowins_driver {

// The current case, as a word and as a row of numbers.
char* word;
const long long* first;
const long long* last;

bool next_case() {
    static size_t capacity;
    static long long* row;
    // The first call shows that the solution's global variables have all been constructed.
    if (!word) fclose(fopen(getenv("DRIVER_LOADED"), "w"));
    if (getline(&word, &capacity, stdin) < 0) return false;
    word[strcspn(word, "\n")] = '\0';

    row = static_cast<long long*>(realloc(row, capacity * sizeof *row));
    long long* end = row;
    for (char* rest = word; *rest == ' ' || (*rest >= '0' && *rest <= '9'); ++end)
        *end = strtoll(rest, &rest, 10);
    first = row;
    last = end;
    return true;
}

static void send(const char* quote, const char* text) {
    static FILE* answers = fopen(getenv("DRIVER_ANSWERS"), "w");
    fprintf(answers, "%s%s%s\n", quote, text, quote);
    fflush(answers);
}

// Any text but a player's name gets quotes, so that "10" cannot pass for the number.
void answer(const char* text) {
    bool is_name = strcmp(text, "Alice") == 0 || strcmp(text, "Bob") == 0;
    send(is_name ? "" : "\"", text);
}

// A bool and every kind of integer convert to a long double. A fraction is printed as a fraction.
void answer(long double number) {
    char text[40];
    snprintf(text, sizeof text, "%.20Lg", number);
    send("", text);
}

}  // namespace whowins_driver
