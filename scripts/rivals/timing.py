"""Times programs in turn on one core, checks that they agree, and prints the figures."""

from __future__ import annotations

import functools
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from kit.project import fail
from kit.running import process


@functools.cache
def core() -> int | None:
    """Returns the core to which the programs are pinned, or None if the system cannot pin them.

    The script itself is not pinned. It reads the program's output while the program runs, and on
    the same core that work would count as the program's time.
    """
    try:
        cores = os.sched_getaffinity(0)
        os.sched_setaffinity(0, cores)
    except (AttributeError, OSError):
        return None
    return max(cores)


@dataclass
class Measurement:
    """A program, its input, and the figures of its runs so far."""

    command: Sequence[str]
    stdin: Path
    cut_off: float | None = None  # the seconds after which it is stopped, with no fault
    solves: bool = True  # false for a program that only reads the input
    has_driver: bool = False
    lines_per_case: int = 1
    times: list[float] = field(default_factory=list)
    rates: list[float] = field(default_factory=list)
    mib: float = 0

    @property
    def seconds(self) -> float:
        return median(self.times)

    @property
    def rate(self) -> float:
        """Returns the median number of cases per second."""
        return median(self.rates)

    def speedup(self, other: Measurement) -> float:
        """Returns how many times as fast as `other` this program is.

        The rates are compared round by round, because a shared machine's speed drifts.
        """
        return median(ours / theirs for ours, theirs in zip(self.rates, other.rates))

    def run(self) -> list[bytes]:
        """Runs the program once, and returns its answers without their explanations."""
        setting = process.Setting(has_driver=self.has_driver, core=core())
        result = process.run(self.command, self.stdin, self.cut_off or 600, setting=setting)
        cases = self.count_cases()
        answers = _answers(result.stdout) if self.solves else []
        was_cut_off = self.cut_off is not None and result.seconds > self.cut_off
        if self.solves and not was_cut_off and (result.status != 0 or len(answers) != cases):
            outcome = f"gave {len(answers)} of {cases} answers and exited with {result.status}"
            fail(f"{' '.join(self.command)} {outcome}")
        self.times.append(result.seconds)
        self.rates.append((len(answers) if self.solves else cases) / result.seconds)
        self.mib = max(self.mib, result.mib)
        return answers

    def count_cases(self) -> int:
        return self.stdin.read_bytes().count(b"\n") // self.lines_per_case


def _answers(output: bytes) -> list[bytes]:
    spelled = output.replace(b"Alice", b"1").replace(b"Bob", b"0")
    return [line.partition(b"\t")[0] for line in spelled.splitlines()]


def run_in_turn(rounds: int, *programs: Measurement) -> None:
    """Runs each program once a round, and ends the script if their answers differ.

    A slow program may get only the first of the cases, so the common prefix is compared.
    """
    longest: list[bytes] = []
    for _ in range(rounds):
        for program in programs:
            answers = program.run()
            shorter, longest = sorted((answers, longest), key=len)
            if longest[: len(shorter)] != shorter:
                name = " ".join(program.command)
                fail(f"{name} disagrees with another program on {program.stdin.name}")


def row(work: str, measured: str, remark: str = "") -> None:
    print(f"{work:50}{measured:>10}  {remark}".rstrip(), flush=True)


def ratio_row(work: str, program: Measurement, baseline: Measurement) -> None:
    ratio = program.speedup(baseline)
    measured = f"{ratio:,.0f}x" if ratio >= 20 else f"{ratio:.1f}x"
    row(work, measured, f"{duration(1 / program.rate)} a case")


def time_row(work: str, program: Measurement) -> None:
    row(work, duration(1 / program.rate), f"a case, in {program.mib:.1f} MiB")


def duration(seconds: float) -> str:
    units = ("ns", 1e-9), ("us", 1e-6), ("ms", 1e-3), ("s", 1.0)
    name, unit = next((unit for unit in units if seconds < 999.5 * unit[1]), units[-1])
    return f"{seconds / unit:.3g} {name}"
