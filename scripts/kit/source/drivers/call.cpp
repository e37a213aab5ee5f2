// Follows the solution, and asks its entry point about each case. It includes nothing, and every
// name in it is first freed of macros, so nothing that the solution defines can reach it.
namespace whowins_driver {
extern char* word;
extern const long long* first;
extern const long long* last;
bool next_case();
void answer(const char*);
void answer(long double);

template <template <class, class, class> class Text, class Traits, class Allocator>
void answer(const Text<char, Traits, Allocator>& text) {
    answer(text.c_str());
}
}  // namespace whowins_driver

int main() {
    while (::whowins_driver::next_case()) {
        DECLARE_CASE;
        ::whowins_driver::answer(ENTRY_POINT(whowins_case));
    }
}
