"""Builds games again whenever their files change."""

import gc
import math
import os
import time
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from pnpgen import exiting
from pnpgen.commands import api
from pnpgen.commands.following import FollowedGame, diagnosed
from pnpgen.commands.results import BuildResult
from pnpgen.importers.load import locate
from pnpgen.options import OptionError

_PAUSE = 0.02  # seconds between looks at the files
_IDLING = 10  # times as long as a look or a failed try has taken
_PASSING = ("cannot-write", "unreadable-file")  # as while another program has the file open


class Watch:
    """Gives the result of each build, and never ends. `flags` are those of `api.build`."""

    def __init__(self, games: Sequence[str | Path], **flags: Any) -> None:
        if flags.get("changed_since"):
            raise OptionError("--changed-since is for one reprint, so it cannot go with --watch")
        if flags.get("ask"):
            flags["ask"] = cache(flags["ask"])  # each doubt is settled once
        self._games, self._flags = [FollowedGame(locate(game)) for game in games], flags
        self._is_first = True

    def __iter__(self) -> Iterator[BuildResult]:
        told = None
        while True:
            start, result = time.monotonic(), self.build()
            patience = max(1, _IDLING * (time.monotonic() - start))
            if result != told:
                yield result
            exiting.unfreed.clear()
            gc.collect()  # while nobody waits
            is_passing = any(found.code in _PASSING for found in result.diagnostics)
            told = None if self._edited_within(patience if is_passing else math.inf) else result

    def build(self) -> BuildResult:
        is_first, self._is_first = self._is_first, False
        try:
            result = api.build(self._games, **self._flags)
        except Exception as error:
            if isinstance(error, OptionError):
                # A flag may name what is only lost to an error, and comes back when that is mended.
                if is_first and not any(game.has_errors for game in self._games):
                    raise
            elif os.environ.get("PNPGEN_DEBUG"):
                raise
            return BuildResult(diagnostics=tuple(diagnosed(error)))
        paths = (Path(os.path.realpath(file.path)) for file in result.files)
        written = {each for path in paths for each in (path, *path.parents)}
        for game in self._games:
            game.folder.written |= written
        return result

    def take_changes(self) -> bool:
        changes = {game: changed for game in self._games if (changed := game.take_changes())}
        for game, changed in changes.items():
            game.folder.await_saves(changed)
        return bool(changes)

    def _edited_within(self, seconds: float) -> bool:
        end = time.monotonic() + seconds
        while (start := time.monotonic()) < end:
            if self.take_changes():
                return True
            time.sleep(max(_PAUSE, _IDLING * (time.monotonic() - start)))
        for game in self._games:
            game.take_changes([""])  # no file, but the pictures that failed are forgotten
        return False
