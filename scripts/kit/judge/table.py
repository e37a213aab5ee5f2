"""The report on several solutions: a row for each, which stops at its first failure."""

from __future__ import annotations

import os
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from kit.judge.expected import CANNOT_PASS
from kit.judge.session import Judged, NotJudged, Session, Tests
from kit.project import a_few_of, counted, escape, fail, show_progress
from kit.reporting import times
from kit.source import caveats, prepare
from kit.source.built import REJECTED, CannotJudge
from kit.source.options import Options

# A game of stones or the message of a crash may be far too long for a row, so both are cut.
WIDEST_CASE = 60
WIDEST_CAUSE = 200
NOT_JUDGED = "--"
SOURCE_FILE = ".cpp, .java, .py or .rs file"


class Row(NamedTuple):
    verdict: str
    judged: str = ""  # such as `who()` or `main`
    slowest: str = ""
    limit: str = ""
    failure: str = ""  # where it failed
    cause: str = ""
    hints: Sequence[str] = ()
    tests: Sequence[Judged] = ()
    builds: bool = True  # as it was saved
    caveats: Sequence[str] = ()


def is_source(path: Path) -> bool:
    # This import takes as long as judging a small test, and a COMMAND does not need it.
    from kit.source.languages import BY_SUFFIX

    return path.suffix.lower() in BY_SUFFIX and not path.is_dir()


def judge(options: Options, paths: list[Path], named: Tests) -> bool:
    """Prints the table, and returns true if every solution passes."""
    sources, others = _find(paths)
    common = os.path.commonpath([os.path.abspath(path.parent) for path in sources])
    names = [escape(os.path.relpath(path, common)) for path in sources]
    width = max(map(len, ["file", *names]))
    print(f"judging {counted(len(sources), 'solution')}, each with the limit in its row")
    _print("file", width, Row("verdict", "judged", "slowest", "limit", "first failure"))
    rows = []
    for source, name in zip(sources, names):
        rows.append(_row(options, source, named, name))
        _print(name, width, rows[-1])

    tests = [test for row in rows for test in row.tests]
    notes = [*_notes_on_answers(tests), *named.notes]
    if others:
        notes.append(f"only a {SOURCE_FILE} can be judged, so not {a_few_of(others)}")
    for note in notes:
        print(f"note: {escape(note)}")
    passed = sum(row.verdict == "AC" for row in rows)
    not_judged = len(others) + sum(row.verdict == NOT_JUDGED for row in rows)
    has_a_wrong_file = any(test.expected.wrong_file for test in tests)
    summary = [f"{passed} of {len(rows)} solutions pass"]
    if not_judged:
        summary.append(f"{counted(not_judged, 'file')} could not be judged")
    unbuilt = sum(not row.builds for row in rows)
    if unbuilt:
        summary.append(f"{counted(unbuilt, 'file')} did not build as saved")
    if has_a_wrong_file:
        summary.append(CANNOT_PASS)
    print("; ".join(summary))
    return passed == len(rows) and not has_a_wrong_file


def _find(paths: list[Path]) -> tuple[list[Path], list[str]]:
    """Returns the solutions that the paths name, and the names of the folders' other files."""
    sources = []
    others: list[str] = []
    for path in paths:
        if not path.is_dir():
            sources.append(path)
            continue
        below = (it.relative_to(path) for it in sorted(path.rglob("*")) if not it.is_dir())
        files = [path / it for it in below if not any(part.startswith(".") for part in it.parts)]
        if not any(map(is_source, files)):
            fail(f"no {SOURCE_FILE} in {path}")
        sources += filter(is_source, files)
        others += (str(file) for file in files if not is_source(file))
    return list(dict.fromkeys(sources)), list(dict.fromkeys(others))


def _notes_on_answers(tests: list[Judged]) -> list[str]:
    """Returns the notes on the answer files. Each comes once, however often its test ran."""
    faults = (test.expected.wrong_file for test in tests if test.expected.wrong_file)
    notes = [f"{fault}; whowins' answers were used instead" for fault in faults]
    unanswered = list(dict.fromkeys(test.name for test in tests if test.expected.is_from_whowins))
    if unanswered:
        notes.append(f"whowins' answers were used for {a_few_of(unanswered)} (no answer file)")
    for test in tests:
        reason = test.expected.unchecked
        if reason and test.verdict == "AC":
            notes.append(f"an answer file was not checked, because {reason}")
    return list(dict.fromkeys(notes))


def _row(options: Options, source: Path, named: Tests, name: str) -> Row:
    show_progress(f"{name}: building")
    try:
        with prepare.prepared(options, source, named.folders) as solution:
            session = Session(options, solution, named)
            judged, not_judged = _up_to_a_failure(session, name)
    except CannotJudge as fault:
        return _without_a_run(fault)
    advice = [escape(note.text) for note in session.notes(judged) if note.is_advice]
    game, program = next(iter(session.programs.items()))
    error = solution.error_as_saved()
    what = ", ".join([solution.judged, *solution.describe_input(game)])
    row = Row("AC", escape(what), _slowest(judged), program.limits(game))
    row = row._replace(
        hints=advice, tests=judged, builds=error is None, caveats=caveats.of(solution)
    )
    if judged and judged[-1].verdict != "AC":
        last = judged[-1]
        case = textwrap.shorten(last.where, WIDEST_CASE, placeholder=" ...")
        failure = f"{last.name}, {case}" if case else last.name
        if not last.outcome.result.has_loaded:
            failure = last.where
        if error:
            advice.append(f"the file also does not build as saved: {_first_error(error)}")
        row = row._replace(verdict=last.verdict, failure=failure, cause=last.outcome.cause)
        return row._replace(hints=last.outcome.hints + advice)
    if error:
        failure = f"does not build as saved; it ran with {solution.built.supply.said} added"
        return row._replace(verdict="CE", failure=failure, cause=_first_error(error))
    if not_judged:
        first = not_judged[0]
        return row._replace(verdict=NOT_JUDGED, failure=first.name, cause=first.cause)
    return row


def _without_a_run(fault: CannotJudge) -> Row:
    if not fault.error:
        row = Row(NOT_JUDGED, failure="not judged", cause=escape(fault.cause))
    else:
        row = Row("CE", failure="does not build", cause=_first_error(fault), builds=False)
        if fault.error.verdict != REJECTED:
            row = row._replace(hints=[fault.error.verdict, escape(fault.cause)])
    return row._replace(caveats=fault.caveats)


def _up_to_a_failure(session: Session, name: str) -> tuple[list[Judged], list[NotJudged]]:
    judged = []
    not_judged = []
    for done, test in enumerate(session.each_test(), start=1):
        show_progress(f"{name}: {done} of {len(session.tests.all)} tests")
        if isinstance(test, NotJudged):
            not_judged.append(test)
            continue
        judged.append(test)
        if test.verdict != "AC":
            break
    return judged, not_judged


def _slowest(tests: list[Judged]) -> str:
    if not tests:
        return ""
    slowest = max((test.timing for test in tests), key=lambda it: it.share)
    return times.took(slowest.result)


def _first_error(fault: CannotJudge) -> str:
    errors = fault.error.errors() if fault.error else []
    return escape(errors[0] if errors else fault.cause)


def _print(name: str, width: int, row: Row) -> None:
    show_progress("")
    ending = row.failure
    if row.caveats:
        said = f"({'; '.join(row.caveats)})"
        ending = f"{ending} {said}" if ending else said
    columns = f"{row.verdict:7}  {row.judged:23}  {row.slowest:7}  {row.limit:10}  {ending}"
    lines = [f"{name:{width}}  {columns}".rstrip()]
    if row.cause:
        is_long = len(row.cause) > WIDEST_CAUSE and row.verdict in ("WA", "RE")
        lines.append(f"{row.cause[:WIDEST_CAUSE]} ..." if is_long else row.cause)
    lines += (f"note: {hint}" for hint in row.hints)
    print(*lines, sep="\n    ", flush=True)
