"""Time programs in turn, check that they agree, and print the figures."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from kit.project import fail
from kit.running import process


@dataclass
class Side:
    """A program on an input, and what its runs measured."""

    command: Sequence[str]
    stdin: Path
    cut_off: float | None = None
    solves: bool = True  # or only reads
    has_driver: bool = False
    lines_a_case: int = 1
    times: list[float] = field(default_factory=list)
    rates: list[float] = field(default_factory=list)
    mib: float = 0

    @property
    def seconds(self) -> float:
        return median(self.times)

    @property
    def rate(self) -> float:
        """Cases a second."""
        return median(self.rates)

    def speedup(self, other: Side) -> float:
        """Compared round by round, since a shared machine's speed drifts between rounds."""
        return median(ours / theirs for ours, theirs in zip(self.rates, other.rates))

    def run(self) -> list[bytes]:
        """Run once, and return the answers without their explanations."""
        setting = process.Setting(has_driver=self.has_driver)
        result = process.run(self.command, self.stdin, self.cut_off or 600, setting=setting)
        cases = self.count_cases()
        answers = _answers(result.stdout) if self.solves else []
        was_cut_off = self.cut_off is not None and result.seconds > self.cut_off
        if self.solves and not was_cut_off and (result.status != 0 or len(answers) != cases):
            how = f"exit status {result.status}, {len(answers)} of {cases} answers"
            fail(f"{' '.join(self.command)}: {how}")
        self.times.append(result.seconds)
        self.rates.append((len(answers) if self.solves else cases) / result.seconds)
        self.mib = max(self.mib, result.mib)
        return answers

    def count_cases(self) -> int:
        return self.stdin.read_bytes().count(b"\n") // self.lines_a_case


def _answers(output: bytes) -> list[bytes]:
    spelled = output.replace(b"Alice", b"1").replace(b"Bob", b"0")
    return [line.partition(b"\t")[0] for line in spelled.splitlines()]


def race(rounds: int, *sides: Side) -> None:
    """Run the sides in turn. Each must give the same answers, or a start of them on less input."""
    longest: list[bytes] = []
    for _ in range(rounds):
        for side in sides:
            answers = side.run()
            shorter, longest = sorted((answers, longest), key=len)
            if longest[: len(shorter)] != shorter:
                fail(f"{' '.join(side.command)} disagrees with another side on {side.stdin.name}")


def row(work: str, measured: str, remark: str = "") -> None:
    print(f"{work:50}{measured:>10}  {remark}".rstrip(), flush=True)


def ratio_row(work: str, side: Side, baseline: Side) -> None:
    ratio = side.speedup(baseline)
    measured = f"{ratio:,.0f}x" if ratio >= 20 else f"{ratio:.1f}x"
    row(work, measured, f"{duration(1 / side.rate)} a case")


def time_row(work: str, side: Side) -> None:
    row(work, duration(1 / side.rate), f"a case, in {side.mib:.1f} MiB")


def duration(seconds: float) -> str:
    units = ("ns", 1e-9), ("us", 1e-6), ("ms", 1e-3), ("s", 1.0)
    name, unit = next((unit for unit in units if seconds < 999.5 * unit[1]), units[-1])
    return f"{seconds / unit:.3g} {name}"
