"""Keeps what was made from a game's files, so that an edit redoes only what it has changed."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from pnpgen.diagnostics import Failure, Report

Made = TypeVar("Made")


class Memo:
    """A workspace owns one. What it hands out is shared, so nothing may alter that."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[tuple[Any, ...], Any]] = {}

    def made(self, topic: Hashable, make: Callable[..., Made], *source: Any) -> Made:
        """`make(*source)`. Each topic keeps its latest, for as long as the source is equal."""
        kept = self._kept.get(topic)
        if kept is None or kept[0] != source:
            kept = self._kept[topic] = source, make(*source)
        made: Made = kept[1]
        return made

    def reported(
        self, topic: Hashable, make: Callable[[Report], Made], source: object, report: Report
    ) -> Made:
        """Likewise, for work that reports as it goes. Its findings are told each time."""

        def with_findings(_: object) -> tuple[Made, Report]:
            try:
                return make(said := Report()), said
            except Failure:
                report.extend(said)
                raise

        made, said = self.made(topic, with_findings, source)
        report.extend(said)
        return made


class _NoMemo(Memo):
    def made(self, topic: Hashable, make: Callable[..., Made], *source: Any) -> Made:
        return make(*source)


NO_MEMO = _NoMemo()  # for what is read once
