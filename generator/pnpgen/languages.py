"""Language codes as gettext and people write them, and as BCP 47 tags."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pnpgen.diagnostics import nearest

_SCRIPTS = {"arabic": "Arab", "cyrillic": "Cyrl", "hebrew": "Hebr", "latin": "Latn"}
_SCRIPTS |= {script.lower(): script for script in (*_SCRIPTS.values(), "Hans", "Hant", "Shaw")}
_VARIANTS = ("tarask", "valencia")  # the modifiers that BCP 47 knows by the same name
# A code, its English name, and what else people call it. `id` and `no` nearly always mean a number.
_NAMES = """
    ar arabic | bg bulgarian | ca catalan | cs czech cz česky čeština | da danish dk dansk
    | de german ger deu deutsch | el greek gr | en english eng englisch anglais angol
    | es spanish spa español | et estonian | fa persian | fi finnish suomi | fr french fra français
    | he hebrew | hi hindi | hr croatian | hu hungarian hun magyar | it italian ita italiano
    | ja japanese jp jpn | ko korean kr kor | lt lithuanian | lv latvian | nb norwegian norsk
    | nl dutch nederlands | pl polish pol polski | pt portuguese por português | ro romanian
    | ru russian rus русский | sk slovak | sl slovenian | sr serbian | sv swedish svenska | th thai
    | tr turkish | uk ukrainian ua ukr | vi vietnamese | zh chinese cn
"""
NAMES = dict(names.strip().split(" ", 1) for names in _NAMES.split("|"))
_OLDER_CODES = {"in": "id", "iw": "he", "ji": "yi", "mo": "ro", "no": "nb", "tl": "fil"}


class Language(NamedTuple):
    code: str
    english: str
    own: str = ""  # its name for itself, if that is known and another
    other_codes: str = ""  # such as a library's `fre`


@cache
def known_languages() -> dict[str, Language]:
    """By code, with a few regional forms."""
    _, *lines = Path(__file__).with_suffix(".tsv").read_text("utf-8").splitlines()
    return {one.code: one for one in (Language(*line.split("\t")) for line in lines)}


def is_known(code: str) -> bool:
    """`qaa` to `qtz` are set aside for languages that have no code, such as a game's own."""
    base = base_language(code)
    return is_language(code) and bool(base in known_languages() or re.match("q[a-t][a-z]", base))


def code_named(name: str) -> str | None:
    """`fr` for "French" or "francais", and `pt_BR` for "Portuguese (Brazil)"."""
    return _codes_by_name().get(_plain(name))


def nearest_code(typed: str) -> str | None:
    """`ja` for `jp`, `fr_CA` for `fre_CA`, and `cy` for "Welsch"."""
    base = base_language(typed)
    others = {code: one.other_codes for code, one in known_languages().items()}
    for code, words in (*NAMES.items(), *others.items()):
        if base in words.split() and is_language(typed):
            return code + typed[len(base) :]
    return _codes_by_name().get(nearest(_plain(typed), _codes_by_name()) or "")


@cache
def _codes_by_name() -> dict[str, str]:
    names = {
        name: one.code for one in known_languages().values() for name in (one.own, one.english)
    }
    names |= {"Portuguese Brazil": "pt_BR", "Brazilian": "pt_BR", "Farsi": "fa", "Mandarin": "zh"}
    return {_plain(name): code for name, code in names.items() if name}


def _plain(name: str) -> str:
    """Whatever its case, its accents and the order of its words."""
    letters = unicodedata.normalize("NFD", name.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(sorted(re.findall(r"\w+", bare)))


def language_tag(code: str) -> str:
    """`sr_RS@latin` is `sr-Latn-RS`. What BCP 47 has no place for is private: `de-x-euro`."""
    language, *parts = re.split("(?=[-_@])", code)
    script = region = ""
    variants, private = [], []
    for part in parts:
        is_modifier, name = part[0] == "@", part[1:].lower()
        if name in _SCRIPTS:
            script = _SCRIPTS[name]
        elif re.fullmatch("[-_][A-Za-z]{4}|@[A-Z][a-z]{3}", part):
            script = name.title()
        elif re.fullmatch(r"[a-z]{2}|\d{3}", name) and not region:
            region = name.upper()
        elif name in _VARIANTS or (re.fullmatch(r".{5,}|\d...", name) and not is_modifier):
            variants.append(name)
        elif re.fullmatch("[-_][A-Za-z]{3}", part) and part == parts[0]:
            language += f"-{name}"  # such as zh-yue
        else:
            private.append(name)
    subtags = [language.lower(), script, region, *variants, *(["x", *private] if private else ())]
    return "-".join(filter(None, subtags))


def is_language(text: str) -> bool:
    """A code such as `hu`, `pt_BR` or `zh-Hant`. It goes into file names, so it is strict."""
    return bool(re.fullmatch(r"[A-Za-z]{2,3}([-_@][A-Za-z0-9]{2,8}){0,3}", text))


def folded_language(code: str) -> str:
    """Equal for `pt-br` and `pt_BR`."""
    return code.lower().replace("-", "_")


def base_language(code: str) -> str:
    return re.split("[-_@]", code)[0].lower()


def is_same_language(one: str, other: str) -> bool:
    """Regions may differ, and so may `sr` from `sr@latin`; two scripts may not."""
    tags = [language_tag(code).split("-") for code in (one, other)]
    scripts = {part for tag in tags for part in tag if len(part) == 4 and part.istitle()}
    return len({_OLDER_CODES.get(tag[0], tag[0]) for tag in tags}) == 1 and len(scripts) < 2


def in_words(code: str) -> str:
    """Such as `Portuguese (pt_BR)`."""
    known = known_languages().get(base_language(code))
    return f"{known.english} ({code})" if known else code
