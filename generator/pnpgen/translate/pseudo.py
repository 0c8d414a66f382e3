"""A made-up language, accented and 40% longer, that shows tight boxes before anyone translates."""

import re

from pnpgen.format.keywords import Keywords
from pnpgen.format.markup import TAG

PSEUDO = "pseudo"
_GROWTH = 0.4
_ACCENTS = str.maketrans("aeiouycnszAEIOUCNSZ", "áéíőűýçñšžÁÉÍŐŰÇÑŠŽ")
_PLACEHOLDER = re.compile(r"\$\w+|\$\{[^{}]+\}")
_KEPT = re.compile(rf"{TAG.pattern}|{_PLACEHOLDER.pattern}|&(?:nbsp|lt|gt);")


def pseudo_translation(text: str, keywords: Keywords) -> str:
    filled = _PLACEHOLDER.sub(lambda found: "0" * len(found[0]), text)  # as in `Plunder $gold`
    mentions = (found for one in (text, filled) for found in keywords.pattern.finditer(one))
    matches = (*_KEPT.finditer(text), *mentions)
    kept = {index for match in matches for index in range(*match.span())}
    letters = [index for index, char in enumerate(text) if char.isalpha() and index not in kept]
    stretchy = [index for index in letters if text[index].lower() in "aeiouy"] or letters
    extra = round(_GROWTH * (len(text) - len(kept)))
    chars = [char if index in kept else char.translate(_ACCENTS) for index, char in enumerate(text)]
    for step in range(extra if stretchy else 0):
        index = stretchy[step * len(stretchy) // extra]
        chars[index] += chars[index][0]
    return "".join(chars)
