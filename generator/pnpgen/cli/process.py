"""Runs a command as a whole process: its standard streams, its memory and its exit status."""

import errno
import gc
import io
import os
import signal
import sys
from typing import TYPE_CHECKING, TextIO

import click

from pnpgen.cli.commands import pnpgen
from pnpgen.cli.interruptions import INTERRUPTED
from pnpgen.exiting import spare_the_last_job

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

# As `head` does once it has read enough, which is no fault.
_READER_LEFT = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)


def run() -> int:
    out, err = _Outlet(sys.stdout, "standard output"), _Outlet(sys.stderr, "standard error")
    sys.stdout, sys.stderr = out.text, err.text
    # A command makes millions of small values and drops few cycles, so collecting them only costs
    # time. The app is the one that runs for long.
    if sys.argv[1:2] in (["open"], ["app"], ["preview"]):
        gc.set_threshold(200_000, 20, 100)
    else:
        gc.disable()
        spare_the_last_job()
    try:
        status = pnpgen(prog_name="pnpgen", standalone_mode=False)
    except click.ClickException as error:
        error.show()
        status = error.exit_code
    except click.Abort:
        status = INTERRUPTED
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # there is nothing left to stop
    sys.stdout.flush()
    sys.stderr.flush()
    return status or int(out.has_failed or err.has_failed)


class _Outlet(io.RawIOBase):
    """A standard stream that may be full or closed. It says so once, and never raises."""

    def __init__(self, stream: TextIO | None, title: str) -> None:
        self._stream, self._title = stream, title
        self._is_over = self.has_failed = False
        self.text = io.TextIOWrapper(
            io.BufferedWriter(self),
            stream.encoding if stream else "utf-8",
            errors="backslashreplace",  # a console may lack some of a game's letters
            line_buffering=True,
        )

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return bool(self._stream and self._stream.isatty())

    def fileno(self) -> int:
        return self._stream.fileno() if self._stream else super().fileno()

    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            if not self._is_over:
                return self._pass_on(data)
        except OSError as error:
            self._is_over, self.has_failed = True, error.errno not in _READER_LEFT
            if self.has_failed and self.text is not sys.stderr:
                message = f"cannot write to {self._title}: {error.strerror}"
                click.echo(f"error[system]: {message}", err=True)
        return memoryview(data).nbytes

    def _pass_on(self, data: "ReadableBuffer") -> int:
        if self._stream is None:
            raise OSError(errno.EBADF, "it is closed")
        # Past the stream's own buffer, which Python would try to flush again as it exits.
        written = getattr(self._stream.buffer, "raw", self._stream.buffer).write(data)
        if written is None:
            raise OSError(errno.EAGAIN, os.strerror(errno.EAGAIN))
        return written
