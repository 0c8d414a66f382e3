"""Finds fonts: in the catalogue, in the game's folder, and in the drop-in folders."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import yaml

from pnpgen.content.files import Folder, parent_of
from pnpgen.content.scalars import base_language
from pnpgen.content.values import Text, place_of
from pnpgen.diagnostics import Problem, unknown
from pnpgen.locations import BUNDLED_FONTS, settings_folder
from pnpgen.text.typeface import FontFile, Typeface

_SUFFIXES = (".ttf", ".otf", ".ttc")


class Fonts:
    def __init__(self, folder: Folder, language: str) -> None:
        self._folder, self._language = folder, base_language(language)
        self._catalogue = _read_catalogue()
        self._files: dict[Path, FontFile] = {}
        self._chosen: dict[tuple[str, float, bool], Typeface] = {}
        self._instances: dict[str, Typeface] = {}

    def typeface(self, font: str, weight: float, italic: bool) -> Typeface:
        """`font` is a family or a path; blank for the default."""
        key = font, weight, italic
        if key not in self._chosen:
            self._chosen[key] = self._choose(font or next(iter(self._catalogue)), weight, italic)
        return self._chosen[key]

    def fallbacks(self, weight: float, italic: bool) -> Iterator[Typeface]:
        """Each is loaded only when those before it lack a letter."""
        for name in self._fallback_families:
            yield self.typeface(name, weight, italic)
        for name in self._loose_families:
            yield self.typeface(name, weight, italic)

    def advice(self, letter: str) -> str:
        """How to get a font for a letter that none has."""
        extras = [
            family["extra"]
            for name, family in self._by_language
            if name not in self._fallback_families and _covers(family, letter)
        ]
        own = "put a TTF or OTF file that has it in the game's fonts/ folder"
        return f"install {' or '.join(f'pnpgen[{e}]' for e in extras)}, or {own}" if extras else own

    @cached_property
    def _by_language(self) -> list[tuple[str, dict[str, Any]]]:
        """Han letters are drawn differently in each country, so the language's font comes first."""
        default, *rest = self._catalogue.items()
        return [
            default,
            *sorted(rest, key=lambda f: self._language not in f[1].get("languages", ())),
        ]

    @cached_property
    def _fallback_families(self) -> list[str]:
        return [name for name, f in self._by_language if "fallback" in f and _package(f)]

    @cached_property
    def _loose_families(self) -> dict[str, list[FontFile]]:
        families: dict[str, list[FontFile]] = {}
        places = (
            (self._folder, "fonts"),
            (Folder(BUNDLED_FONTS), "."),
            (Folder(settings_folder()), "fonts"),
        )
        for folder, subfolder in places:
            for file in self._files_in(folder, subfolder):
                families.setdefault(file.family, []).append(file)
        return families

    def _choose(self, font: str, weight: float, italic: bool) -> Typeface:
        if font.lower().endswith(_SUFFIXES):
            return self._from_path(font, weight, italic)
        for name, family in self._catalogue.items():
            if name.casefold() == font.casefold():
                return self._from_catalogue(Text(name, place_of(font)), family, weight, italic)
        for name, files in self._loose_families.items():
            if name.casefold() == font.casefold():
                return self._best(files, weight, italic)
        raise unknown("font", font, place_of(font), (*self._catalogue, *self._loose_families))

    def _from_catalogue(
        self, name: Text, family: dict[str, Any], weight: float, italic: bool
    ) -> Typeface:
        if not (package := _package(family)):
            extra = family.get("extra")
            hint = f"install pnpgen[{extra}]" if extra else "install pnpgen again"
            raise Problem("missing-font", f"the font '{name}' is not installed", name.place, hint)
        files = family.get("italic" if italic else "upright", family["upright"])
        nearest = min(files, key=lambda listed: (abs(int(listed) - weight), -int(listed)))
        file = self._file(Folder(package), files[nearest])
        return self._shared(Typeface(file, weight, family.get("features", ())))

    def _from_path(self, path: str, weight: float, italic: bool) -> Typeface:
        """Bold and italic come from files of the same family beside it."""
        file = self._file(self._folder, path)
        if weight == 400 and not italic:
            return self._shared(Typeface(file, file.weight))
        neighbours = self._files_in(self._folder, parent_of(path))
        family = [other for other in neighbours if other.family == file.family]
        weight = max(weight, file.weight) if weight >= 400 else weight
        return self._best([file, *family], weight, italic or file.italic)

    def _best(self, files: list[FontFile], weight: float, italic: bool) -> Typeface:
        file = min(
            files, key=lambda f: (f.italic != italic, abs(f.nearest_weight(weight) - weight))
        )
        return self._shared(Typeface(file, weight))

    def _shared(self, typeface: Typeface) -> Typeface:
        return self._instances.setdefault(typeface.signature, typeface)

    def _file(self, folder: Folder, name: str) -> FontFile:
        path = folder.path / name
        if path not in self._files:
            self._files[path] = FontFile(folder.read(name), name, place_of(name))
        return self._files[path]

    def _files_in(self, folder: Folder, subfolder: str) -> list[FontFile]:
        files = []
        for name in folder.names(subfolder, *_SUFFIXES):
            with suppress(Problem):  # a broken font is an error only where it is named
                files.append(self._file(folder, name))
        return files


def default_font_files() -> list[Path]:
    family = next(iter(_read_catalogue().values()))
    package = _package(family) or Path()
    return [
        package / family[slant][weight]
        for slant in ("upright", "italic")
        for weight in ("400", "700")
    ]


def _read_catalogue() -> dict[str, dict[str, Any]]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return dict(yaml.load((BUNDLED_FONTS / "catalogue.yaml").read_bytes(), loader))


def _package(family: dict[str, Any]) -> Path | None:
    spec = find_spec(family["package"])
    return Path(spec.origin).parent if spec and spec.origin else None


def _covers(family: dict[str, Any], letter: str) -> bool:
    ranges = (span.split("-") for span in family.get("scripts", ()))
    return any(int(first, 16) <= ord(letter) <= int(last, 16) for first, last in ranges)
