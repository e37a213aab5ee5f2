"""The report on several solutions: a row for each, which stops at its first failure."""

from __future__ import annotations

import argparse
import os
import textwrap
from pathlib import Path
from typing import NamedTuple

from kit.judge.listing import timings
from kit.judge.session import Judged, Session, Tests
from kit.project import a_few_of, escape, fail, show_progress
from kit.running import causes
from kit.running.verdict import CASE_NAMES
from kit.source import prepare
from kit.source.solution import Unfit

# A game of stones may be far too long for a row.
WIDEST_CASE = 60


class Row(NamedTuple):
    verdict: str
    slowest: str = ""
    failure: str = ""


def judge(args: argparse.Namespace, named: Tests) -> bool:
    """Says whether all of them pass."""
    sources, notes = _find(args.sources)
    common = os.path.commonpath([os.path.abspath(path.parent) for path in sources])
    names = [escape(os.path.relpath(path, common)) for path in sources]
    width = max(map(len, ["file", *names]))
    _print("file", width, Row("verdict", "slowest", "first failure"))
    passed = 0
    for source, name in zip(sources, names):
        said: list[str] = []
        row = _row(argparse.Namespace(**{**vars(args), "source": source}), named, name, said)
        _print(name, width, row)
        passed += row.verdict == "AC"
        notes += [f"{name}: {note}" for note in said]
    print(f"{passed} of {len(sources)} solutions pass")
    for note in [*notes, *named.notes]:
        print(f"note: {escape(note)}")
    return passed == len(sources)


def _find(paths: list[Path]) -> tuple[list[Path], list[str]]:
    """The files, with those in the folders and below them, and a note on each that is left out."""
    # Loading this takes as long as judging a small test, which a COMMAND is spared.
    from kit.source.languages import BY_SUFFIX

    sources = []
    notes = []
    for path in paths:
        if not path.is_dir():
            sources.append(path)
            continue
        below = (it.relative_to(path) for it in sorted(path.rglob("*")) if not it.is_dir())
        files = [it for it in below if not any(part.startswith(".") for part in it.parts)]
        found = [path / it for it in files if it.suffix.lower() in BY_SUFFIX]
        if not found:
            fail(f"no .cpp, .java, .py or .rs file in {path}")
        sources += found
        others = [str(it) for it in files if path / it not in found]
        if others:
            kinds = "no .cpp, .java, .py or .rs file"
            notes.append(f"not judged, being {kinds}: {a_few_of(others)}, in {path}")
    return list(dict.fromkeys(sources)), notes


def _row(args: argparse.Namespace, named: Tests, name: str, notes: list[str]) -> Row:
    show_progress(f"{name}: building")
    try:
        with prepare.prepared(args, named.folders, notes.append) as solution:
            session = Session(args, solution, named)
            tests = []
            for test in session.each_test():
                tests.append(test)
                show_progress(f"{name}: {len(tests)} of {len(session.tests.all)} tests")
                if test.result and test.verdict != "AC":
                    break
    except Unfit as unfit:
        return Row("CE" if unfit.error else "--", "", _cause(unfit))
    notes += session.notes
    slowest = _slowest(session, tests)
    last = tests[-1]
    if last.result and last.verdict != "AC":
        cases = [line for line in last.details if line.startswith("case")]
        cases = [textwrap.shorten(case, WIDEST_CASE, placeholder=" ...") for case in cases[:1]]
        return Row(last.verdict, slowest, ", ".join([last.name, *cases]))
    refusal = solution.refusal()
    if refusal:
        return Row("CE", slowest, _cause(refusal))
    for test in tests:
        if test.result is None:
            return Row("--", slowest, f"{test.name}: {test.details[0]}")
    return Row("AC", slowest)


def _slowest(session: Session, tests: list[Judged]) -> str:
    slowest_first = timings(tests)
    if not slowest_first:
        return ""
    result = slowest_first[0].result
    if result.stopped_at is not None:
        return causes.stopped(result)
    game = min(session.games)
    timed = CASE_NAMES[game] if session.program(game).setting.times_each_case else "run"
    return f"{result.seconds:.3f} s a {timed}"


def _cause(unfit: Unfit) -> str:
    """The compiler's first error, if there is one."""
    lines = unfit.error.output.splitlines() if unfit.error else []
    errors = [line.strip() for line in lines if "error" in line.lower() or "undefined" in line]
    return escape(errors[0] if errors else unfit.cause)


def _print(name: str, width: int, row: Row) -> None:
    show_progress("")
    print(f"{name:{width}}  {row.verdict:7}  {row.slowest:26}  {row.failure}".rstrip(), flush=True)
