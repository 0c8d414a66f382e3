"""All that can be wrong with a placed text."""

import math
from collections.abc import Iterator

from pnpgen.content.model import Game
from pnpgen.diagnostics import Diagnostic, excerpt, suggestion
from pnpgen.files.values import Text
from pnpgen.format.markup import TAG_NAMES
from pnpgen.graphics.geometry import EPSILON, IDENTITY, Box
from pnpgen.layout.image import inspect_image
from pnpgen.layout.placed import Finding, Placed, Subject
from pnpgen.layout.text import icons_in
from pnpgen.layout.text_edges import at_the_edge
from pnpgen.resolve.elements import TextElement
from pnpgen.text.letters import letter_name
from pnpgen.text.setting import Setting

_LEAST_SIZE = 4  # pt


def inspect_text(element: TextElement, placed: Placed, subject: Subject) -> Iterator[Finding]:
    if not (setting := placed.painted.setting):
        return
    edition = subject.transcript.edition
    if setting.icons:
        icons = icons_in(setting, element.style, edition.icons, element.text.place)
        for icon, painted in zip(icons, placed.painted.children, strict=True):
            if painted.problem:
                yield Finding(painted.problem)
            yield from inspect_image(icon, placed._replace(painted=painted), subject)
    for tag in setting.doubts:
        yield Finding(_doubt(tag, element.text, edition.game))
    for letter in dict.fromkeys(setting.missing):
        yield Finding(_missing(letter, element, subject))
    place, box = element.origin.place, placed.painted.box
    if not setting.fits:
        if place.file and not element.style.arc and setting.extent.height > box.height + EPSILON:
            yield Finding(_too_low(element, box, setting), once_for=place)
        else:
            yield Finding(_overflow(element, box, setting, subject))
    if subject.is_piece and place.file and setting.lines:
        near_edge = at_the_edge(setting, placed, subject, bool(element.style.arc))
        for found in filter(None, (_too_small(setting, placed, subject), near_edge)):
            yield Finding(found._replace(place=place), once_for=place)


def _doubt(tag: str, text: Text, game: Game) -> Diagnostic:
    known = [f"<{name}>" for name in (*TAG_NAMES, *game.icons, *game.styles)]
    if tag in known:
        return Diagnostic(
            "warning", "markup", f"{tag} is never closed", text.place, f"add </{tag[1:]}"
        )
    if tag.startswith("</") and tag.replace("/", "") in known:
        message, hint = f"{tag} closes nothing, and prints as typed", "remove it, or open it"
        return Diagnostic("warning", "markup", message, text.place, hint)
    message = f"{tag} is not a tag or an icon here, and prints as typed"
    return Diagnostic("warning", "markup", message, text.place, suggestion(tag, known))


def _missing(letter: str, element: TextElement, subject: Subject) -> Diagnostic:
    message = f"no font has {letter_name(letter)}, in {element.origin.label} of {subject.owner}"
    place = subject.transcript.place_of(letter, element.text)
    return Diagnostic("error", "missing-glyph", message, place, subject.fonts.advice(letter))


def _overflow(element: TextElement, box: Box, setting: Setting, subject: Subject) -> Diagnostic:
    text, origin = element.text, element.origin
    message = (
        f"{origin.label} of {subject.owner} does not fit {box.width:.4g} × {box.height:.4g} mm "
        f"at {setting.size:g} pt: {excerpt(text)}"
    )
    hint = "shorten it"
    if origin.place.file:  # as it is not on the automatic card
        hint += f", or give it a larger box or a smaller min_size at {origin.place}"
    return Diagnostic("error", "text-overflow", message, text.place, hint)


def _too_low(element: TextElement, box: Box, setting: Setting) -> Diagnostic:
    """No words would fit, so the fault is the layout's."""
    origin, needed = element.origin, math.ceil(round(setting.extent.height * 10, 6)) / 10
    message = (
        f"{origin.label} has a box {box.height:.4g} mm high, "
        f"which is too low for even one line at {setting.size:g} pt"
    )
    hint = f"make the box at least {needed:g} mm high, or give it a smaller size or min_size"
    return Diagnostic("error", "text-overflow", message, origin.place, hint)


def _too_small(setting: Setting, placed: Placed, subject: Subject) -> Diagnostic | None:
    scale = 1 if placed.matrix is IDENTITY else placed.matrix.scale
    if (size := setting.size * scale) >= _LEAST_SIZE - EPSILON:
        return None
    message = f"this text prints at {size:.2g} pt on {subject.owner}, which is too small to read"
    hint = f"make it {_LEAST_SIZE} pt or more"
    if scale < 1:
        hint += f"; `view` scales type too, here to {scale:.0%}"
    return Diagnostic("warning", "tiny-text", message, hint=hint)
