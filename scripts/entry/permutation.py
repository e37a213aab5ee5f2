import os
import sys

from word_game import first_wins


def permutationGame(arr: "list[int]") -> str:
    return "Alice" if first_wins(arr) else "Bob"


def main() -> None:
    text = sys.stdin.buffer.read().decode(errors="replace").replace("\ufeff", " ")
    lines = filter(None, map(str.split, text.splitlines()))
    rows = ([int(it) if it.isdecimal() else -1 for it in line] for line in lines)
    count = next(rows, [])
    cases = 0
    with open(os.environ.get("OUTPUT_PATH") or 1, "w") as out:
        for n, *row in rows:
            row = row or next(rows, [])
            if not row or len(row) != n or sorted(row) != list(range(1, n + 1)):
                sys.exit("a case is not n and a permutation of 1..n")
            print(permutationGame(row), file=out)
            cases += 1
    if count != [cases]:
        sys.exit("the number of cases is not the one announced")


if __name__ == "__main__":
    try:
        main()
    except BrokenPipeError:
        pass
    except OSError as error:
        sys.exit(f"cannot write the answers: {error}")
