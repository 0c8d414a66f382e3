"""What any element may ask for: a turn, an opacity, a shadow, its fate in low ink and reprints."""

from typing import Any

from pnpgen.resolve.elements import EffectElement, Element, Origin
from pnpgen.resolve.styles import KeyValues


def with_effects(
    found: list[Element], keys: KeyValues, origin: Origin, left_out: str
) -> list[Element]:
    """`left_out` is the `low_ink` value of what this ink does not show."""
    if keys.keys().isdisjoint(("low_ink", "rotate", "opacity", "shadow", "stamp")):
        return found

    def wrapped(**effect: Any) -> list[Element]:
        return [EffectElement(tuple(found), keys.get("box"), **effect, origin=origin)]

    keep_ink = keys.get("low_ink", "hide") != "hide"
    if "low_ink" in keys:
        is_hidden = keys["low_ink"] == left_out
        found = wrapped(keep_ink=keep_ink, is_hidden=is_hidden)
        if is_hidden:
            return found
    if found and ("rotate" in keys or "opacity" in keys):
        found = wrapped(rotate=keys.get("rotate", 0), opacity=keys.get("opacity", 1))
    if found and "shadow" in keys:  # last, so that it falls the same way whatever is turned
        found = wrapped(shadow=keys["shadow"], keep_ink=keep_ink)
    return wrapped(is_stamp=True) if found and keys.get("stamp") else found


def allowing(elements: list[Element], codes: tuple[str, ...]) -> list[Element]:
    """For the contents of what leaves no element of its own to hold its `allow`."""
    if not codes:
        return elements
    return [
        one._replace(origin=Origin(one.origin.place, one.origin.label, one.origin.allow + codes))
        for one in elements
    ]
