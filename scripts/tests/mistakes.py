"""Runs the mistakes of wrong.rs on tests, to show that the tests catch them."""

import subprocess

from support import wrong

CAPS = [f"m-capped-at-{cap}" for cap in range(1, 24)]


def names(game):
    return subprocess.check_output([wrong(), game], text=True).split()


def passes(game, mistake, tests):
    for test in tests:
        done = subprocess.run(
            [wrong(), game, mistake], input=test.read_bytes(), capture_output=True, check=True
        )
        if done.stdout != test.with_suffix(".out").read_bytes():
            return False
    return True


def survivors(game, tests):
    """Names the solutions that pass all these tests. The right solution is called `none`."""
    found = [mistake for mistake in ["none", *names(game)] if passes(game, mistake, tests)]
    if game == "stones":
        large_m = [test for test in tests if test.name.startswith("large-m")]
        found += [cap for cap in CAPS if passes(game, cap, large_m)]
    return found
