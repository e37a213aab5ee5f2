import sys

from word_game import first_wins

STANDARD_OUTPUT = 1
BYTE_ORDER_MARK = "\ufeff"


def who(word: str) -> int:
    """Returns 1 if the first player wins with best play, and 0 if not."""
    if not (word.isascii() and word.isalpha()):
        sys.exit("a word may have only a-z")
    row = list(word.lower().encode())
    return 1 if first_wins(row) else 0


def main() -> None:
    """Answers each word of the input.

    A count of the words may come first. After that many words, another count may follow.
    """
    text = sys.stdin.buffer.read().decode(errors="replace")
    tokens = text.replace(BYTE_ORDER_MARK, " ").split()
    words_left = None  # This stays None if the input has no count.
    count_may_come = True
    # The output is opened anew, because a judge may have turned off the buffer of sys.stdout.
    with open(STANDARD_OUTPUT, "w") as out:
        for token in tokens:
            if count_may_come and token.isdecimal():
                words_left = int(token)
            else:
                if words_left == 0:
                    sys.exit("more words came than were announced")
                if words_left is not None:
                    words_left -= 1
                out.write(f"{who(token)}\n")
            count_may_come = words_left == 0
    if words_left is not None and words_left > 0:
        sys.exit("fewer words came than were announced")


if __name__ == "__main__":
    try:
        main()
    except BrokenPipeError:
        pass  # The program that read the answers wants no more of them.
    except OSError as error:
        sys.exit(f"cannot write the answers: {error}")
