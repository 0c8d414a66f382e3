"""Where a line may be broken."""

import itertools
import re
from bisect import bisect_right
from collections.abc import Iterator

from pnpgen.format.markup import Span
from pnpgen.text.shaping import SOFT_HYPHEN, Shaper, Word

# After spaces, and after a hyphen, dash or slash between words. French sets a space before ; : ! ?
# It is quicker to look behind only once a sign has been found.
_SPACES_BEFORE_A_WORD = " *(?![ ;:!?»])"
_AFTER_SPACE_OR_DASH = re.compile(
    rf" (?<=[^\s«] ){_SPACES_BEFORE_A_WORD}|\u200b|[-‐–/](?<=\w.)(?=[^\W\d]{{2}})"
    rf"|—(?<=\w—)(?! {_SPACES_BEFORE_A_WORD}|\u200b)"
)
_PAST_INDIC = re.compile("[^\0-\u0dff]")
_PLAIN = Span("")
# These take long to compile, so that waits until they are needed.
_WITHOUT_SPACES = "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\u9fff\uff00-\uffef]"
_CLOSING = "、。，．・：；？！ー）」』】〕〉》ぁぃぅぇぉっゃゅょァィゥェォッャュョ々,.!?:;)"
_HAN = "\u2e80-\u9fff\uff00-\uffef"
_BETWEEN_HAN = f"(?<![（「『【〔〈《(])(?:(?<=[{_HAN}])|(?<=\\S)(?=[{_HAN}]))(?![ {_CLOSING}])"


def paragraphs(spans: list[Span]) -> list[tuple[str, list[Span]]]:
    """The spans between forced breaks, each lot with its kind: "", hr, li, or more of an li."""
    found: list[tuple[str, list[Span]]] = [("", [])]
    has_broken = False  # a tag has just ended the line, so a line break adds nothing
    opened = 0  # where the lots after an <li> start, until the next such tag
    for span in spans:
        if span.block:
            if not found[-1][0] and not any(old.text.strip() for old in found[-1][1]):
                found.pop()
            if opened and span.block == "/li":
                found[opened:] = [("more", lot) for _, lot in found[opened:]]
            has_broken = span.block != "li"
            found += [(span.block, [span] if has_broken else [])] if span.block != "/li" else []
            found += [("", [])] if has_broken else []
            opened = 0 if has_broken else len(found)
            continue
        for index, text in enumerate(span.text.split("\n")):
            if index and not has_broken:
                found.append(("", []))
            has_broken = has_broken and not index and not text.strip()
            if text and not has_broken:
                found[-1][1].append(span if text == span.text else span._replace(text=text))
    return found[:-1] if has_broken and len(found) > 1 else found


def words(spans: list[Span], shaper: Shaper, language: str) -> list[Word]:
    """One paragraph's spans, cut at every place where a line may break, and shaped."""
    text = "".join(span.text for span in spans)
    ends = list(itertools.accumulate(len(span.text) for span in spans))
    found: list[Word] = []
    limit = 0  # the end of the span that the word starts in
    for start, end in itertools.pairwise(sorted({0, *_opportunities(text, language), len(text)})):
        if start >= limit:
            index = bisect_right(ends, start)
            limit, known = ends[index], shaper.words_like(spans[index])
            is_plain = spans[index][1:] == _PLAIN[1:]
        piece = text[start:end]
        if is_plain and end <= limit and piece[-1] == " " and (letters := piece[:-1]).isalpha():
            found.append(shaper[letters])  # which is quicker
            continue
        word = known.get(piece) if end <= limit else None
        if word := word or _word(piece, start, spans, ends, shaper):
            found.append(word)
            if end <= limit:
                known[piece] = word
    return found


def _word(
    piece: str, start: int, spans: list[Span], ends: list[int], shaper: Shaper
) -> Word | None:
    """`piece` has its spaces, and stands at `start` among spans that end at `ends`."""
    end = start + len(piece)
    at, last = end - len(piece.lstrip(" ")), start + len(piece.rstrip(" "))
    cut = []
    while at < last:
        index = bisect_right(ends, at)
        stop = min(ends[index], last)
        cut.append(spans[index]._replace(text=piece[at - start : stop - start]))
        at = stop
    if not cut:
        return None
    owner = spans[bisect_right(ends, last)] if last < end else None
    return shaper.word(tuple(cut), owner and Span(" ", level=owner.level, look=owner.look))


def _opportunities(text: str, language: str) -> Iterator[int]:
    if _PAST_INDIC.search(text) and re.search(_WITHOUT_SPACES, text):
        try:
            from icu4py.breakers import LineBreaker
        except ImportError:  # it comes with the fonts' extras; a game's own font does without
            yield from (match.end() for match in re.finditer(_BETWEEN_HAN, text))
        else:
            ends = itertools.accumulate(map(len, LineBreaker(text, language)))
            # A break at a soft hyphen must show one, and that is hyphenation's work.
            yield from (end for end in ends if text[end - 1] != SOFT_HYPHEN)
            return
    yield from (match.end() for match in _AFTER_SPACE_OR_DASH.finditer(text))
