"""How long work tells its caller how far it has come."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

Step = TypeVar("Step")


class Progress(Protocol):
    """Yields the steps back one by one, and may show that it does."""

    def __call__(self, steps: Sequence[Step], description: str, /) -> Iterable[Step]: ...


def silently(steps: Sequence[Step], description: str, /) -> Iterable[Step]:
    return steps
