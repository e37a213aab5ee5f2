"""Turns what the user names into a Solution. The flow runs one way, and prepare.py drives it:
options.py, then languages/ (which builds), trials.py, choose.py and solution.py."""
