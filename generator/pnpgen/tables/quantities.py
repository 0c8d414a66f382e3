"""Numbers as people type them into cells."""

import re
import unicodedata

from pnpgen.tables import words

DASHES = ("-", "–", "—")  # as the accounting formats show 0
_NUMERIC = re.compile(r"[-+−(]?[$€£]? ?[-+−]?(\d[\d.,\s']*|[.,]\d+)([eE][-+]?\d+)? ?[%$€£)]?")
_QUANTITY = re.compile(r"[x×*]? ?(\d{1,15}(?:[.,]\d{1,2}|\.\d+(?=e))?(?:e\+?\d\d?)?) ?(\D*)")


def is_numeric(text: str) -> bool:
    return bool(_NUMERIC.fullmatch(text))


def quantity(text: str) -> int | None:
    """`2`, `2.0`, `2,0`, `2x` and `2 copies` are 2. `1,000` could be two things, so it is None."""
    if text.isdecimal() and len(text) <= 15:
        return int(text)
    if text in DASHES:
        return 0
    if any(letter.isdigit() and not letter.isdecimal() for letter in text[:40]):  # as in 10²
        return None
    if not (match := _QUANTITY.fullmatch(unicodedata.normalize("NFKC", text[:40]).lower())):
        return None
    number, unit = float(match[1].replace(",", ".")), match[2]
    units = set(words.words_of(unit))
    known = units <= words.QUANTITY | words.FILLER | {"copy"} if units else unit in ("", "×")
    return int(number) if known and number.is_integer() else None
