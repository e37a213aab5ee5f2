import sys

from word_game import first_wins


def who(word: str) -> int:
    if not (word.isascii() and word.isalpha()):
        sys.exit("a word may have only a-z")
    return int(first_wins(list(word.lower().encode())))


def main() -> None:
    """Answers each word of the input. The number of words may come first."""
    due = None
    text = sys.stdin.buffer.read().decode(errors="replace").replace("\ufeff", " ")
    with open(1, "w") as out:  # always buffered
        for index, word in enumerate(text.split()):
            if word.isdecimal() and (index == 0 or due == 0):
                due = int(word)
                continue
            if due == 0:
                sys.exit("more words came than were announced")
            if due:
                due -= 1
            print(who(word), file=out)
    if due:
        sys.exit("fewer words came than were announced")


if __name__ == "__main__":
    try:
        main()
    except BrokenPipeError:
        pass
    except OSError as error:
        sys.exit(f"cannot write the answers: {error}")
