"""One run of a program under limits, and its verdict."""
