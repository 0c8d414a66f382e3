"""Finds lines of text in pixels, and spells them, with the two models that rapidocr ships.

rapidocr itself is never imported: it may download, and it hides where each letter lies.
"""

import math
import os
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

from pnpgen.graphics.geometry import Box, Matrix
from pnpgen.locations import package_folder

Pixels: TypeAlias = NDArray[Any]
_FINDER, _SPELLER = "PP-OCRv6_det_small.onnx", "PP-OCRv6_rec_small.onnx"
_PER_MM, _MOST_PIXELS = 8, 3_000_000  # that lines are looked for in
_HEIGHT, _STEP = 48, 8  # pixels: what the speller takes, and how far apart its guesses are
_SMALL = 15  # pixels: the height of a line that wants a closer look
_SURE = 0.97
_SKEW = 4  # degrees: up to this, the whole card is taken to be askew, and its short lines too
_FIRST_SYMBOL = 0x2300
_HAN = ("CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "HALFWIDTH", "IDEOGRAPHIC")


class Letter(NamedTuple):
    text: str
    x: float
    sureness: float


class Line(NamedTuple):
    box: Box  # in pixels that are turned back, about their top left, until it is level
    turn: float
    letters: tuple[Letter, ...] = ()

    @property
    def text(self) -> str:
        return "".join(letter.text for letter in self.letters)

    @property
    def sureness(self) -> float:
        return sum(letter.sureness for letter in self.letters) / max(1, len(self.letters))

    @property
    def is_foreign(self) -> bool:
        """Of a script that it lacks, the speller reads little but the spaces."""
        inked = len(self.text.replace(" ", ""))
        is_sparse = self.box.width / self.box.height > 2 * max(2, inked)
        return is_sparse and " " in self.text and self.sureness > 0.8

    @property
    def onto_pixels(self) -> Matrix:
        return Matrix.turn(self.turn, (0, 0))

    @property
    def around(self) -> Box:
        return self.onto_pixels.box(self.box)

    def is_in(self, box: Box) -> bool:
        """Its middle is."""
        return box.holds(self.around.center)

    def turned(self, by: int) -> "Line":
        return Line(Matrix.turn(-by, (0, 0)).box(self.box), (self.turn + by) % 360)


class Script(NamedTuple):
    """What a deck is written in."""

    name: str
    letters: frozenset[str]  # that were read, in lower case

    @classmethod
    def of(cls, lines: Iterable[Line]) -> "Script":
        letters = [one.text for line in lines for one in line.letters if one.sureness > 0.6]
        names = Counter(script_of(letter) for letter in letters if letter.isalpha())
        name = max(names, key=names.__getitem__, default="LATIN")
        return cls(name, frozenset(map(str.lower, letters)))

    def has(self, letter: str) -> bool:
        """Anything else that the speller offers is a picture."""
        if letter.isalpha():
            return script_of(letter) in (self.name, "LATIN")
        return self.name == "CJK" or ord(letter[0]) < _FIRST_SYMBOL


def lines_in(pixels: Pixels, per_mm: float, upright: int) -> list[Line]:
    """`upright` is the likeliest turn."""
    scale = _PER_MM / per_mm
    found = _found(pixels, scale)
    # The finder does best with level lines of a fair size.
    if any(min(box.size) * scale < min(_SMALL, max(box.size) * scale / 3) for box, _, _ in found):
        found = _found(pixels, scale := 2 * scale)
    if any(map(_is_sideways, found)):
        sideways = [line for line in _found(pixels, scale, True) if _is_sideways(line)]
        boxes = [line.around for line in sideways]
        found = sideways + [one for one in found if not any(one.is_in(box) for box in boxes)]
    return [_likeliest(pixels, line, upright) for line in _joined(found)]


def script_of(letter: str) -> str:
    name = unicodedata.name(letter[0], "?").split()[0]
    return "CJK" if name in _HAN else name


def warped(pixels: Pixels, onto: Matrix, size: tuple[int, int], border: int) -> Pixels:
    a, b, c, d, e, f = Matrix.move(0.5, 0.5).then(onto).then(Matrix.move(-0.5, -0.5))
    matrix = np.array([[a, c, e], [b, d, f]])
    return cv2.warpAffine(pixels, matrix, size, flags=cv2.INTER_CUBIC, borderMode=border)


def cut_out(pixels: Pixels, line: Line, box: Box, scale: float) -> Pixels:
    onto = line.onto_pixels.inverse.then(Matrix(scale, 0, 0, scale, -box.x * scale, -box.y * scale))
    size = max(1, round(box.width * scale)), max(1, round(box.height * scale))
    return warped(pixels, onto, size, cv2.BORDER_REPLICATE)


def _found(pixels: Pixels, scale: float, is_sideways: bool = False) -> list[Line]:
    height, width = pixels.shape[:2]
    scale = min(scale, math.sqrt(_MOST_PIXELS / (width * height)))
    size = [max(1, round(length * scale / 32)) * 32 for length in (width, height)]
    small = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)
    chances = np.rot90(_run(_FINDER, np.rot90(small, is_sideways))[0], -is_sideways)
    cores = cv2.dilate((chances > 0.3).astype(np.uint8), np.ones((2, 2), np.uint8))
    outlines = cv2.findContours(cores, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    turns, found = [0.0], []
    for outline in sorted(outlines, key=lambda one: -cv2.arcLength(one, True)):
        points = (outline[:, 0] * (width / size[0], height / size[1])).astype(np.float32)
        _, sides, angle = cv2.minAreaRect(points)
        if min(sides) * scale < 3:
            continue
        # Lines share a turn unless their ends would stray.
        slack = math.degrees(math.atan(0.6 * min(sides) / max(sides)))
        turn = next((t for t in turns if abs((angle - t + 45) % 90 - 45) < slack), None)
        if turn is None:
            turn = round((angle + 45) % 90 - 45, 1)
            turns.insert(0 if abs(turn) < _SKEW else len(turns), turn)
        core = Box.around(map(Matrix.turn(-turn, (0, 0)).point, points.tolist()))
        found.append(Line(core.grown(0.8 * core.width * core.height / sum(core.size)), turn))
    return found


def _is_sideways(line: Line) -> bool:
    return line.box.height > 2 * line.box.width


def _joined(found: list[Line]) -> Iterator[Line]:
    """A line may be found in pieces that overlap."""
    while found:
        line = found.pop(0)
        box, turn, _ = line
        across = int(box.width > box.height)
        for other in found:
            both, most = box.overlap(other.box), max(box.size[across], other.box.size[across])
            if other.turn == turn and box.meets(other.box) and both.size[across] > 0.7 * most:
                found.remove(other)
                found.insert(0, Line(Box.union((box, other.box)), turn))
                break
        else:
            yield line


def _likeliest(pixels: Pixels, found: Line, upright: int) -> Line:
    """The speller half reads what is upside down, so only a sure reading ends the search."""
    best, score = found, 0.0
    for index, by in enumerate((upright, upright + 90, upright + 270, upright + 180)):
        line = found.turned(by)
        if score < _SURE and line.box.width > 0.7 * line.box.height:
            line = line._replace(letters=tuple(_spelt(pixels, line)))
            if (
                own := line.sureness * (0.97 if index else 1) - 0.1 / (1 + len(line.text)) ** 2
            ) > score:
                best, score = line, own
    return best


def _spelt(pixels: Pixels, line: Line) -> Iterator[Letter]:
    box = line.box
    width = max(2, round(box.width / box.height * _HEIGHT / _STEP)) * _STEP
    strip = cut_out(pixels, line, box, max(1, _HEIGHT / box.height))
    chances = _run(_SPELLER, cv2.resize(strip, (width, _HEIGHT), interpolation=cv2.INTER_AREA))
    # The first choice is no letter, and the last a space. Like letters, such as Ő and ő, share
    # the odds, and so each may lose to no letter at all.
    some = np.pad(1 - chances[:, 0] - chances[:, -1], 1)
    is_peak = some[1:-1] > np.maximum(0.2, np.maximum(some[:-2], some[2:]))
    chances[is_peak, 0] = 0
    best, alphabet = chances.argmax(1), _alphabet()
    for run in np.split(np.arange(len(best)), np.flatnonzero(np.diff(best)) + 1):
        if index := best[run[0]]:
            x = box.x + (run.mean() + 0.5) / len(best) * box.width
            yield Letter(alphabet[index], float(x), float(chances[run, index].max()))


def _run(model: str, pixels: Pixels) -> Pixels:
    given = pixels[..., ::-1].transpose(2, 0, 1)[None].astype(np.float32) / 127.5 - 1
    return np.asarray(_session(model).run(None, {"x": given})[0][0])


@cache
def _alphabet() -> list[str]:
    known = _session(_SPELLER).get_modelmeta().custom_metadata_map["character"]
    return ["", *known.splitlines(), " "]


@cache
def _session(model: str) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # or it reports to its makers, once it is imported
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    folder = package_folder("rapidocr")
    assert folder
    return onnxruntime.InferenceSession(
        folder / "models" / model, options, ["CPUExecutionProvider"]
    )
