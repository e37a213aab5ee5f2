"""The report on one solution: a line for each test, and a summary."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from kit.judge.session import Judged, Session
from kit.project import escape
from kit.running import causes
from kit.running.process import Result
from kit.running.verdict import CASE_NAMES


class Timing(NamedTuple):
    name: str
    result: Result
    limit: float

    def against_the_limit(self) -> str:
        if self.result.stopped_at is not None:
            return f"{causes.stopped(self.result)} ({self.name})"
        share = f"{self.result.seconds / self.limit:.1%} of the {self.limit:g} s limit"
        return f"{self.result.seconds:.3f} s, {share} ({self.name})"


def timings(tests: list[Judged]) -> list[Timing]:
    """The slowest first."""
    found = [Timing(it.name, it.result, it.limit) for it in tests if it.result]
    return sorted(found, key=lambda it: -it.result.seconds / it.limit)


def judge(session: Session) -> bool:
    """Says whether every test is AC."""
    tests = []
    for test in session.each_test():
        tests.append(test)
        print(*_lines(test), sep="\n    ", flush=True)
    print(*_summary(session, tests), sep="\n")
    return all(test.verdict == "AC" for test in tests)


def _lines(test: Judged) -> list[str]:
    result = test.result
    if result is None:
        return [f"{'--':29}{test.name}: {test.details[0]}"]
    took = f"{result.seconds:.3f} s" if result.stopped_at is None else "stopped"
    return [f"{test.verdict:3} {took:>10} {result.mib:7.1f} MiB  {test.name}", *test.details]


def _summary(session: Session, tests: list[Judged]) -> Iterator[str]:
    verdicts = Counter(test.verdict for test in tests)
    others = [f", {count} {kind}" for kind, count in verdicts.items() if kind != "AC"]
    yield f"{verdicts['AC']} of {len(tests)} AC{''.join(others)}"
    timed = timings(tests)
    if timed:
        yield from _times(session, timed)
    if session.solution:
        yield from map(session.solution.described, sorted(session.games))
    for note in [*session.notes, *session.tests.notes]:
        yield f"note: {escape(note)}"


def _times(session: Session, timed: list[Timing]) -> Iterator[str]:
    """Through a driver there are two. The other is left out if a run never got to its end."""
    game = min(session.games)
    setting = session.program(game).setting
    limited = timed[0].against_the_limit()
    are_whole = all(it.result.stopped_at is None for it in timed)
    if not setting.has_driver:
        yield f"slowest: {limited}"
    elif setting.times_each_case:
        yield f"slowest {CASE_NAMES[game]}: {limited}"
        name, result, _ = max(timed, key=lambda it: it.result.run_seconds)
        if are_whole:
            yield f"greatest total: {result.run_seconds:.3f} s ({name})"
    else:
        name, result, _ = max(timed, key=lambda it: it.result.case_seconds)
        if are_whole:
            yield f"slowest {CASE_NAMES[game]}: {result.case_seconds:.3f} s ({name})"
        yield f"greatest total: {limited}"
