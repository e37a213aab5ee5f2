// Asks a new Solution about each line. The answers go to OUTPUT_PATH, so it may print at will.
#undef main
#undef int

int main() {
    std::ofstream answers(std::getenv("OUTPUT_PATH"));
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream numbers(line);
        std::vector<int> piles{std::istream_iterator<int>(numbers), std::istream_iterator<int>()};
        answers << Solution().stoneGameII(piles) << std::endl;
    }
}
