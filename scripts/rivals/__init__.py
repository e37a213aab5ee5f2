"""The programs that scripts/bench compares with whowins, and the code that times them."""
