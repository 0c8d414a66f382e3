"""How a new value is written in YAML, so that it reads back as that very text."""

import re
from typing import NamedTuple

import yaml

from pnpgen.files.values import Plain

_NOT_PLAIN = re.compile(r"""^[\s?:,\[\]{}#&*!|>'"%@`]|^-(\s|$)|^(---|\.\.\.|<<$)|:\s|\s#|[\s:]$""")
_NOT_PLAIN_IN_FLOW = re.compile(r"[,\[\]{}?:]")
_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?")
_ESCAPES = {"\n": "\\n", "\t": "\\t", '"': '\\"', "\\": "\\\\"}
_LONGEST_FLOW = 100  # letters
_RESOLVER = yaml.resolver.Resolver()


class Spelling(NamedTuple):
    encoding: str = "utf-8"
    is_json: bool = False

    def scalar(self, text: str, style: str = "", in_flow: bool = False) -> str:
        """On one line, and in that style if it can hold the text."""
        if self._holds(text):
            if style == "'":
                return "'" + text.replace("'", "''") + "'"
            if style != '"' and self._needs_no_quotes(text, in_flow):
                return text
        return '"' + "".join(map(self._escaped, text)) + '"'

    def key(self, name: str, in_flow: bool = False) -> str:
        return self.scalar(name, '"' if self.is_json else "", in_flow)

    def flow(self, value: Plain) -> str:
        if isinstance(value, str):
            return self.scalar(value, in_flow=True)
        if isinstance(value, list):
            return f"[{', '.join(map(self.flow, value))}]"
        pairs = (f"{self.key(key, in_flow=True)}: {self.flow(v)}" for key, v in value.items())
        return f"{{{', '.join(pairs)}}}"

    def inline(self, value: Plain) -> str | None:
        """For a block's entry. None if it reads better on several lines."""
        if isinstance(value, str):
            return self.scalar(value)
        nests = isinstance(value, list) and not all(isinstance(entry, str) for entry in value)
        nests = nests or (isinstance(value, dict) and any(map(_lists_mappings, value.values())))
        return None if nests or len(line := self.flow(value)) > _LONGEST_FLOW else line

    def block(self, value: Plain, column: int) -> str:
        """The entries of a list or a mapping. The first is not indented."""
        pairs = value.items() if isinstance(value, dict) else [(None, entry) for entry in value]
        return f"\n{' ' * column}".join(self.entry(key, entry, column) for key, entry in pairs)

    def entry(self, key: str | None, value: Plain, column: int, as_block: bool = False) -> str:
        """Of a block that stands in that column. A list's has no key."""
        inline = None if as_block and value and isinstance(value, dict) else self.inline(value)
        if key is None:
            return f"- {inline or self.block(value, column + 2)}"
        if inline:
            return f"{self.key(key)}: {inline}"
        return f"{self.key(key)}:\n{' ' * (column + 2)}{self.block(value, column + 2)}"

    def block_lines(self, text: str, style: str, width: int) -> list[str] | None:
        """The lines of a `|` or `>` text, or None if that style cannot hold it."""
        lines = text.split("\n")
        if not text or text != text.strip() or not self._holds("".join(lines).replace("\t", "")):
            return None
        if style == "|":
            return lines
        if any(line != line.strip() for line in lines):
            return None
        # One line break reads as a space, and only those after it as breaks.
        full = re.compile(rf"(?![^\n]{{0,{width}}}$)(.{{0,{width - 1}}}\S|\S+) (?=\S)|(.+)")
        folded = (full.sub(lambda m: m[2] or f"{m[1]}\n", line) for line in lines)
        return "\n".join(line and f"{line}\n" for line in folded)[:-1].split("\n")

    def _needs_no_quotes(self, text: str, in_flow: bool) -> bool:
        if self.is_json:
            return bool(_NUMBER.fullmatch(text)) or text in ("true", "false")
        is_cut = in_flow and _NOT_PLAIN_IN_FLOW.search(text)
        return bool(text) and not is_cut and not _NOT_PLAIN.search(text)

    def _holds(self, text: str) -> bool:
        if _UNWRITABLE.search(text):
            return False
        return text.encode(self.encoding, "replace").decode(self.encoding) == text

    def _escaped(self, letter: str) -> str:
        if letter in _ESCAPES or self._holds(letter):
            return _ESCAPES.get(letter, letter)
        return f"\\u{ord(letter):04X}" if ord(letter) < 0x10000 else f"\\U{ord(letter):08X}"


def _lists_mappings(value: Plain) -> bool:
    return isinstance(value, list) and any(isinstance(entry, dict) for entry in value)


def quoted(text: str) -> str:
    """For any spot in a new file. `no` and `007` get quotes too, for other programs' sake."""
    tag = _RESOLVER.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return Spelling().scalar(text, "" if tag == _RESOLVER.DEFAULT_SCALAR_TAG else '"', in_flow=True)
