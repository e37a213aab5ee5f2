"""The report on one solution: an opening line, a line for each test, notes, and the verdict."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from kit.judge.expected import CANNOT_PASS
from kit.judge.session import Judged, NotJudged, Session
from kit.project import escape
from kit.reporting import notes, times
from kit.running.verdict import MEANINGS
from kit.source import caveats

# One mistake often fails every test, and a page of long cases would hide the first, short one.
MOST_FAILURES_SHOWN = 3


def judge(session: Session) -> bool:
    """Prints the report, and returns true if the solution passes."""
    print(escape(notes.opening(session.solution, session.programs)), flush=True)
    judged = []
    not_judged = []
    failures = 0
    for test in session.each_test():
        if isinstance(test, NotJudged):
            not_judged.append(test)
            print(f"{'--':29}{test.name}: {test.cause}", flush=True)
        else:
            judged.append(test)
            failures += test.verdict != "AC"
            print(*_lines(test, failures <= MOST_FAILURES_SHOWN), sep="\n    ", flush=True)
    for line in _summary(session, judged):
        print(escape(line))
    if failures > MOST_FAILURES_SHOWN:
        shown = f"only the first {MOST_FAILURES_SHOWN} failures are shown in full"
        print(f"note: {shown}; to see another, name that test's input file")
    counts = _counts(judged, not_judged, len(session.tests.all))
    print(counts, *caveats.of(session.solution), sep="; ")
    return not (failures or not_judged or any(test.expected.wrong_file for test in judged))


def _lines(test: Judged, in_full: bool) -> Iterator[str]:
    result = test.outcome.result
    yield f"{test.verdict:3} {times.took(result):>10} {result.mib:7.1f} MiB  {test.name}"
    if in_full:
        if test.where:
            yield test.where
        yield from test.outcome.lines()
    expected = test.expected
    if expected.wrong_file:
        yield f"{escape(expected.wrong_file)}; the solution was judged by whowins' answers"
    if expected.is_from_whowins:
        yield "note: this test has no answer file, so it was judged by whowins' answers"
    elif expected.unchecked and test.verdict == "AC":
        yield f"note: the answer file was not checked, because {escape(expected.unchecked)}"


def _counts(judged: list[Judged], not_judged: list[NotJudged], tests: int) -> str:
    verdicts = Counter(test.verdict for test in judged)
    reported = len(judged) + len(not_judged)
    parts = [f"{verdicts.pop('AC', 0)} of {max(reported, tests)} AC"]
    parts += (f"{count} {verdict} ({MEANINGS[verdict]})" for verdict, count in verdicts.items())
    parts += (f"{count} {kind}" for kind, count in Counter(it.kind for it in not_judged).items())
    if reported < tests:
        parts.append(f"{tests - reported} not run because the file did not load")
    counts = ", ".join(parts)
    if any(test.expected.wrong_file for test in judged):
        return f"{counts}; {CANNOT_PASS}"
    return counts


def _summary(session: Session, judged: list[Judged]) -> Iterator[str]:
    game, program = next(iter(session.programs.items()))
    timings = [test.timing for test in judged if test.outcome.result.has_loaded]
    yield from times.summary(game, program.setting, timings)
    if session.solution:
        yield from notes.how_it_was_built(session.solution)
    yield from (f"note: {note.text}" for note in session.notes(judged))
    yield from (f"note: {note}" for note in session.tests.notes)
