"""The format's keys as the page shows them. Each one's control follows from its form."""

import re
from collections.abc import Iterator, Mapping

from pnpgen.app import answers, queries
from pnpgen.app.requests import Request
from pnpgen.format.basics import COLOR, NAMES, TEXT, TRUTH
from pnpgen.format.elements import KINDS, LAYOUT, STYLE_KEYS, Keys
from pnpgen.format.forms import Choice, Form
from pnpgen.format.paints import PAINT, SHADOW
from pnpgen.format.schema import CHECK, COMPONENT, GAME, RULEBOOK, SHAPES, SIZES, VARIANT

_SORTS: dict[Form, answers.Sort] = {
    TEXT: "text",
    TRUTH: "tick",
    COLOR: "colour",
    PAINT: "paint",
    SHADOW: "shadow",
    NAMES: "names",
    COMPONENT.keys["size"][0]: "size",
}
_OPTIONS = {COMPONENT.keys["shape"][0]: SHAPES, COMPONENT.keys["size"][0]: tuple(SIZES)}
# The others are rare, and folded away.
_USUAL = """
    box font size min_size bold italic color align valign fit fill stroke stroke_width radius
    arrange gap style title version language kind shape front back name of count where
    title_font tint
"""


def schema(request: Request[queries.Query]) -> answers.Schema:
    of_any_kind: Keys = {}
    for keys in KINDS.values():
        of_any_kind |= {key: keys[key] for key in keys if key not in of_any_kind}
    forms: dict[str, Mapping[str, tuple[Form, str]]] = {
        "game": GAME.keys,
        "component": COMPONENT.keys,
        "style": {key: entry for key, entry in of_any_kind.items() if key in STYLE_KEYS},
        "variant": VARIANT.keys,
        "rulebook": RULEBOOK.keys,
        "check": CHECK.keys,
    }
    for kind, keys in KINDS.items():
        forms[kind] = {key: keys[key] for key in (kind, "box", *keys)}
    return {"forms": {name: list(_keys(name, keys)) for name, keys in forms.items()}}


def _keys(owner: str, keys: Mapping[str, tuple[Form, str]]) -> Iterator[answers.Key]:
    for name, (form, meaning) in keys.items():
        if form is LAYOUT:
            continue
        options = form.options if isinstance(form, Choice) else _OPTIONS.get(form, ())
        row = re.fullmatch(r"\[([\w, ]+)\]", form.expected)
        is_length = "length" in form.expected or name == "box"
        yield {
            "of": owner,
            "name": name,
            "about": meaning,
            "sort": "box" if row else _sort(name, form, bool(options)),
            "options": row[1].split(", ") if row else list(options),
            "unit": "pt" if form.expected.endswith(" pt") else "mm" if is_length else "",
            "isRare": name != owner and name not in _USUAL.split(),
        }


def _sort(name: str, form: Form, has_options: bool) -> answers.Sort:
    if form is TEXT and name.endswith("font"):
        return "font"
    if form in _SORTS:
        return _SORTS[form]
    if has_options:
        return "choice"
    is_number = re.match(r"an? (whole number|number|length|type size)", form.expected)
    return "number" if is_number and "type" in form.schema() else "other"
