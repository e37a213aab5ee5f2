"""The *caveats* of a verdict: what was left out of the judging, and whether the site would take the
file as it is saved. People read only the last line of a report, so that line carries them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kit.source.judges import JUDGES
from kit.source.outline import Outline

if TYPE_CHECKING:
    from kit.source.solution import Solution

MARKERS = "only the code between the editor's markers was judged"
# How to write the entry point for LeetCode, by language.
USUAL_FORM = "put stoneGameII in a class Solution"
FORMS = {
    "Java": "write `public int stoneGameII(int[] piles)` in a top-level class Solution",
    "Rust": "write `pub fn stone_game_ii(piles: Vec<i32>) -> i32` inside `impl Solution`",
}


def of(solution: Solution | None) -> list[str]:
    """Returns each caveat in a few words. The solution is None for whowins itself."""
    if solution is None or solution.source is None:
        return []
    said = []
    if solution.plan.leaves_out_main:
        outline = solution.source.outline
        is_a_demo = outline.language == "Python" and not outline.reads_input
        said.append("the demo was not run" if is_a_demo else "main was not run")
    if solution.source.has_markers:
        said.append(MARKERS)
    if changes(solution):
        site = JUDGES[solution.own_game].site if solution.own_game else "a judge"
        said.append(f"the file needs a change for {site}")
    return said


def changes(solution: Solution) -> list[str]:
    """Names each change that the file needs before its site would take it."""
    if solution.source is None:
        return []
    said = list(solution.source.mended)
    if solution.own_game != "stones":
        return said
    outline = solution.source.outline
    if solution.built.has_wrong_signature or not _has_leetcodes_entry_point(outline):
        said.append(f"to submit to LeetCode, {FORMS.get(outline.language, USUAL_FORM)}")
    if outline.duplicates:
        duplicates = " and ".join(outline.duplicates)
        said.append(f"LeetCode has its own {duplicates}, so submit without yours")
    return said


def _has_leetcodes_entry_point(outline: Outline) -> bool:
    judge = JUDGES["stones"]
    name = judge.spelling(outline.language)
    usable = (function for function in outline.functions if not function.obstacle)
    return any(function.name == name and function.is_in(judge.owner) for function in usable)
