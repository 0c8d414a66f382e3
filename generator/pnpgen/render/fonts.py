"""Embeds the glyphs that a document uses, with the text that each one copies as."""

import re
import zlib
from collections.abc import Callable, Hashable, Sequence

from pnpgen.render.document import Document, utf16
from pnpgen.text.shaping import Glyph, Run, Word
from pnpgen.text.typeface import Typeface

_ESCAPES = str.maketrans({"\\": "\\\\", "(": "\\(", ")": "\\)", "\r": "\\r"})
_NO_TEXT = "\N{ZERO WIDTH SPACE}"  # for a glyph that adds to another; readers need something


# What was written for each text of a document, with the state of its `Codes` after that.
Written = dict[Hashable, tuple[int, str]]


class Codes(set[int]):
    """Fonts and glyphs get their codes as they come. These are the hashes of each state so far."""

    latest = 0

    def note(self, *given: Hashable) -> None:
        self.latest = hash((self.latest, *given))
        self.add(self.latest)


class EmbeddedFont:
    def __init__(self, typeface: Typeface, name: str, history: Codes) -> None:
        self.typeface, self.name, self._history = typeface, name, history
        history.note(typeface)
        # A CFF font's codes must be its glyph ids. Others can give a glyph a code for each text.
        self._is_cff = typeface.is_cff
        self._glyphs: dict[tuple[int, str], tuple[str, int]] = {}
        self._codes: dict[int, tuple[int, str, int]] = {}
        self._shown: dict[Glyph, str] = {}

    def show(self, glyphs: Sequence[Glyph]) -> str:
        """As they stand inside a string of a TJ array."""
        try:
            return "".join(map(self._shown.__getitem__, glyphs))
        except KeyError:
            self._shown |= {glyph: self._placed(glyph) for glyph in glyphs}
            return self.show(glyphs)

    def _placed(self, glyph: Glyph) -> str:
        code, width = self._encode(glyph)
        if glyph.up:
            code = _between(f"{glyph.up:.3f} Ts", code, "0 Ts")
        right = 1000 * glyph.right
        return f"{_move(right)}{code}{_move(1000 * glyph.advance - width - right)}"

    def _encode(self, glyph: Glyph) -> tuple[str, int]:
        """Its code, as it stands in a string, and the width that a reader will give it."""
        key = glyph.id, glyph.text
        if key not in self._glyphs:
            self._history.note(self.name, key)
            code = glyph.id if self._is_cff else len(self._codes) + 1
            advance = self.typeface.font.get_glyph_h_advance(glyph.id)
            width = round(1000 * advance / self.typeface.em)
            self._codes.setdefault(code, (glyph.id, glyph.text or _NO_TEXT, width))
            self._glyphs[key] = (chr(code >> 8) + chr(code & 255)).translate(_ESCAPES), width
        return self._glyphs[key]

    def write(self, document: Document) -> str:
        codes = dict(sorted(self._codes.items()))
        used = [glyph for glyph, _, _ in codes.values()]
        program, new_ids = self.typeface.subset(used)
        name = self._subset_name(program)
        if self._is_cff:
            kind = "CIDFontType0"
            file = f"FontFile3 {document.add_stream('/Subtype/CIDFontType0C', program)}"
        else:
            table = b"".join(new_ids[glyph].to_bytes(2) for glyph in (0, *used))
            kind = f"CIDFontType2/CIDToGIDMap {document.add_stream('', table)}"
            file = f"FontFile2 {document.add_stream(f'/Length1 {len(program)}', program)}"
        descriptor = document.add(
            f"<</Type/FontDescriptor/FontName/{name}/Flags 4/FontBBox[-500 -400 1500 1200]"
            f"/ItalicAngle 0/Ascent 800/Descent -200/CapHeight 700/StemV 80/{file}>>"
        )
        widths = "".join(f"{code}[{width}]" for code, (_, _, width) in codes.items())
        glyphs = document.add(
            f"<</Type/Font/Subtype/{kind}/BaseFont/{name}/FontDescriptor {descriptor}/W[{widths}]"
            "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>"
        )
        copied = [(code, text) for code, (_, text, _) in codes.items()]
        texts = document.add_stream("", _to_unicode(copied))
        return document.add(
            f"<</Type/Font/Subtype/Type0/BaseFont/{name}/Encoding/Identity-H"
            f"/DescendantFonts[{glyphs}]/ToUnicode {texts}>>"
        )

    def _subset_name(self, program: bytes) -> str:
        file, checksum = self.typeface.file, zlib.crc32(program)
        tag = "".join(chr(ord("A") + checksum // 26**place % 26) for place in range(6))
        name = file.named(6) or file.family
        if file.face.has_var_data:
            name = f"{file.family}-{self.typeface.weight:.0f}{'Italic' if file.italic else ''}"
        return f"{tag}+{re.sub('[^A-Za-z0-9-]', '', name) or 'Font'}"


class Glyphs:
    """Writes lines of words as TJ arrays, for fonts of size 1 in a scaled text matrix."""

    def __init__(self, kept: Written | None = None) -> None:
        """`kept` has the texts of this document's last build, and gets those of this one."""
        self.fonts: dict[Typeface, EmbeddedFont] = {}
        self.has_slanted = False  # among those fonts
        self._codes, self._kept, self._earlier = Codes(), kept, dict(kept or {})
        if kept:
            kept.clear()
        self._spaced = _Encoded(self, with_space=True)
        self._last = _Encoded(self, with_space=False)

    def font(self, typeface: Typeface) -> EmbeddedFont:
        if typeface not in self.fonts:
            self.fonts[typeface] = EmbeddedFont(typeface, f"F{len(self.fonts)}", self._codes)
            self.has_slanted |= typeface.slanted
        return self.fonts[typeface]

    def written(self, text: Hashable, write: Callable[[], str]) -> str:
        """As in the last build, if all the codes that had been given by then are the same now."""
        if self._kept is None:
            return write()
        found = self._earlier.get(text)
        if not found or found[0] not in self._codes:
            operators = write()
            found = self._codes.latest, operators
        self._kept[text] = found
        return found[1]

    def line(self, words: Sequence[Word]) -> str:
        return f"[({''.join(map(self._spaced.__getitem__, words[:-1]))}{self._last[words[-1]]})]TJ"

    def runs(self, runs: Sequence[Run], home: Typeface) -> str:
        return f"[({''.join(self.run(run, home) for run in runs)})]TJ"

    def run(self, run: Run, home: Typeface) -> str:
        """It starts and ends inside a string, in the `home` font, so that runs can be joined."""
        if not run.glyphs and run.width:  # an icon, or the room that justifies a line
            return f"){-1000 * run.width:.0f}("
        font = self.font(run.typeface)
        text = font.show(run.glyphs)
        if run.typeface.thickened:
            text = _between("2 Tr", text, "0 Tr")
        if run.typeface is home:
            return text
        return _between(f"/{font.name} 1 Tf", text, f"/{self.font(home).name} 1 Tf")


class _Encoded(dict[Word, str]):
    def __init__(self, glyphs: Glyphs, with_space: bool) -> None:
        self._glyphs, self._with_space = glyphs, with_space

    def __missing__(self, word: Word) -> str:
        text = ""
        for run in word.runs:
            text += self._glyphs.run(run, word.home)
        if word.space and self._with_space:
            text += self._glyphs.run(word.space, word.home)
        self[word] = text
        return text


def _move(thousandths: float) -> str:
    """To the nearest thousandth of the type size, which is far finer than print."""
    return f"){-step}(" if (step := round(thousandths)) else ""


def _between(before: str, text: str, after: str) -> str:
    return f")]TJ {before}[({text})]TJ {after}[("


def _to_unicode(texts: list[tuple[int, str]]) -> bytes:
    blocks = (texts[start : start + 100] for start in range(0, len(texts), 100))
    body = "".join(
        f"{len(block)} beginbfchar\n"
        + "".join(f"<{code:04x}> <{utf16(text)}>\n" for code, text in block)
        + "endbfchar\n"
        for block in blocks
    )
    return (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
        "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n"
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
        f"1 begincodespacerange <0000> <ffff> endcodespacerange\n{body}"
        "endcmap CMapName currentdict /CMap defineresource pop end end"
    ).encode()
