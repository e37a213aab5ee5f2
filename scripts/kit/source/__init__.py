"""Turns the file or the command that the user names into a Solution, which is ready to be judged.

prepare.py runs three steps in order. Each step returns a value, and none goes back to an earlier
one.

    plan.py      chooses main or the entry point, from the options and the file's outline
    languages/   builds what the plan names
    small.py     runs the small cases, if the game or the layout of words is still unknown

The *entry point* is the function that a contest asks for, such as `who`. A *driver* is a small
program in drivers/ that calls the entry point once for each case.
"""
