"""Cases of each game, their kinds, and whole test sets."""
