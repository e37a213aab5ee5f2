"""An editor's plugin for LeetCode submits only the code that lies between its marker comments."""

from __future__ import annotations

import re

MARKER = re.compile(r"\W*(?:@lc code=|leetcode submit region |@leet )(start|begin|end)\b.*")


def between_markers(text: str) -> str | None:
    """Returns the code between the markers, or None if the file has no pair of them. The other
    lines become empty, so that errors keep their line numbers."""
    lines = text.split("\n")
    markers = [MARKER.fullmatch(line) for line in lines]
    kinds = {marker[1] for marker in markers if marker}
    if "end" not in kinds or len(kinds) == 1:
        return None
    kept = []
    is_inside = False
    for line, marker in zip(lines, markers):
        if marker:
            is_inside = marker[1] != "end"
        kept.append(line if is_inside and not marker else "")
    return "\n".join(kept)
