"""The command line: parse, call the library, print.

Nothing slow is imported before `main` runs, so that an early Ctrl-C is caught too.
"""

import sys

from pnpgen.cli.interruptions import INTERRUPTED, interrupt_again, is_interruption


def main() -> None:
    try:
        sys.unraisablehook = interrupt_again
        from pnpgen.cli.process import run

        status = run()
    except BaseException as error:
        if not is_interruption(error):
            raise
        status = INTERRUPTED
    sys.exit(status)
