"""The rules that decide how a solution is run. Each function returns its decision as a value, with
the trials that it ran, so that no failure is lost. way.py chooses between main and the entry point,
and reading.py finds the game, the layout and the first failure of a main."""
