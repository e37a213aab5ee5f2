"""What the scripts share."""

import sys

if sys.version_info < (3, 9):  # noqa: UP036 - this is for the versions that are not supported
    sys.stderr.write("these scripts need Python 3.9 or later\n")
    sys.exit(2)
