"""From what the user names to a program that can be run. Start at judges.py, then ways.py."""
