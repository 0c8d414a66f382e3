"""Keeps what is worked out from an immutable value on that value, so that both are freed as one."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

_Function = TypeVar("_Function", bound=Callable[..., Any])


def derived(function: _Function) -> _Function:
    """A `cached_property` of the function's first argument, for each set of its others.

    The result must never change. Nor should it hold that argument, or both wait for the collector.
    """
    name = f"{function.__module__}.{function.__qualname__}"

    @wraps(function)
    def kept(value: object, *others: object) -> object:
        known = vars(value).setdefault(name, {})
        if others not in known:
            known[others] = function(value, *others)
        return known[others]

    return cast(_Function, kept)
