"""The warnings and notes that `allow` can keep quiet."""

from pnpgen.diagnostics import Problem, suggestion
from pnpgen.files.values import Text
from pnpgen.format.forms import ListOf, Scalar, Schema

_CODES = """
    back-in-margin backs-touch blank-count box-in-parts cell-error count-column
    date-language doubtful-row duplicate-column empty-file extra-cells fallback font-licence
    front-matter guessed-encoding hidden-rows hidden-text icon-name less-bleed
    low-resolution markdown markup near-cut no-back not-a-number nothing-picked off-face
    pictures-elsewhere placed-picture row-left-out rules-name sheet-guessed side-table stale-row
    stray-quote svg-feature text-cut-by-comment tiny-text translation-keyword translation-number
    translation-sign unnamed-column unsure unused-field yaml-anchor
"""
ALLOWABLE = _CODES.split()

# Games may still name these, which are errors now, or gone. They keep nothing quiet.
_RETIRED = """
    box-left-out lost-brackets outline-holes picture-cut-off picture-online plural-forms
    repeat-overflow count-column-guessed header-guessed
"""


def _code(text: Text) -> str:
    if text not in ALLOWABLE and text not in _RETIRED.split():
        hint = f"an error cannot be allowed; {suggestion(text, ALLOWABLE)}"
        raise Problem("bad-value", f"'{text}' is not a warning's code", text.place, hint)
    return str(text)


class _Code(Scalar):
    def schema(self) -> Schema:
        return {"enum": ALLOWABLE}


ALLOW = ListOf(_Code("a warning's code, such as near-cut", _code), or_one=True)
