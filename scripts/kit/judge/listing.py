"""The report on one solution: a line for each test, and a summary."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from kit.judge.expected import CANNOT_PASS
from kit.judge.session import Judged, NotJudged, Session
from kit.project import escape
from kit.reporting import notes, times
from kit.running.verdict import MEANINGS


def judge(session: Session) -> bool:
    """Prints the report, and returns true if the solution passes."""
    judged = []
    not_judged = []
    for test in session.each_test():
        if isinstance(test, NotJudged):
            not_judged.append(test)
            print(f"{'--':29}{test.name}: {test.cause}", flush=True)
        else:
            judged.append(test)
            print(*_lines(test), sep="\n    ", flush=True)
    print(_counts(judged, not_judged))
    for line in _summary(session, judged):
        print(escape(line))
    has_failed = any(test.verdict != "AC" or test.expected.wrong_file for test in judged)
    return not (has_failed or not_judged)


def _lines(test: Judged) -> Iterator[str]:
    result = test.outcome.result
    took = f"{result.seconds:.3f} s" if result.stopped_at is None else "stopped"
    yield f"{test.verdict:3} {took:>10} {result.mib:7.1f} MiB  {test.name}"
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


def _counts(judged: list[Judged], not_judged: list[NotJudged]) -> str:
    verdicts = Counter(test.verdict for test in judged)
    parts = [f"{verdicts.pop('AC', 0)} of {len(judged) + len(not_judged)} AC"]
    parts += (f"{count} {verdict} ({MEANINGS[verdict]})" for verdict, count in verdicts.items())
    parts += (f"{count} {kind}" for kind, count in Counter(it.kind for it in not_judged).items())
    counts = ", ".join(parts)
    if any(test.expected.wrong_file for test in judged):
        return f"{counts}; {CANNOT_PASS}"
    return counts


def _summary(session: Session, judged: list[Judged]) -> Iterator[str]:
    game = session.games[0]
    yield from times.summary(game, session.program(game).setting, [it.timing for it in judged])
    if session.solution:
        for game in session.games:
            yield from notes.how_it_ran(session.solution, game)
    yield from (f"note: {note.text}" for note in session.notes(judged))
    yield from (f"note: {note}" for note in session.tests.notes)
