import os
import sys

from word_game import first_wins

STANDARD_OUTPUT = 1


def permutationGame(arr: "list[int]") -> str:
    """Returns the winner of HackerRank's Permutation game, in which Alice moves first."""
    return "Alice" if first_wins(arr) else "Bob"


def numbers_in(line: str) -> "list[int]":
    """Returns the numbers on a line. Other text becomes -1, which no valid input has."""
    return [int(token) if token.isdecimal() else -1 for token in line.split()]


def main() -> None:
    """Reads the number of cases, and then for each case n and a permutation of 1..n."""
    text = sys.stdin.buffer.read().decode(errors="replace")
    text = text.replace("\ufeff", " ")  # A byte order mark counts as a space.
    lines = (numbers_in(line) for line in text.splitlines() if line.strip())
    first_line = next(lines, [])
    cases = 0
    with open(os.environ.get("OUTPUT_PATH") or STANDARD_OUTPUT, "w") as out:
        for n, *row in lines:
            if not row:  # The permutation may follow n on the same line or on the next.
                row = next(lines, [])
            has_n_items = n > 0 and len(row) == n
            if not has_n_items or sorted(row) != list(range(1, n + 1)):
                sys.exit("a case is not n and a permutation of 1..n")
            out.write(permutationGame(row) + "\n")
            cases += 1
    if first_line != [cases]:
        sys.exit("the number of cases is not the one announced")


if __name__ == "__main__":
    try:
        main()
    except BrokenPipeError:
        pass  # The program that read the answers wants no more of them.
    except OSError as error:
        sys.exit(f"cannot write the answers: {error}")
