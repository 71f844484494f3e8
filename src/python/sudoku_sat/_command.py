"""The `sudoku-sat` command, as pip installs it."""

import os
import signal
import sys

from . import _native


def main() -> int:
    # Python's own handler would only note Ctrl-C, and the tool would never hear of it.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.command(os.path.abspath(sys.argv[0]), sys.argv)
