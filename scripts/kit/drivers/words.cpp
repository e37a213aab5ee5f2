// Asks Test::who about each word. The answers go to OUTPUT_PATH, so the solution may print at will.
#undef main
#undef int

int main() {
    std::ofstream answers(std::getenv("OUTPUT_PATH"));
    for (std::string word; std::cin >> word;) answers << Test().who(word) << std::endl;
}
