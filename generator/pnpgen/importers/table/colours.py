"""A colour for each category: dark enough for letters, with a pale tint to go behind them."""

import colorsys
import re
import zlib
from collections.abc import Iterable, Mapping

from pnpgen.graphics.colors import BLACK, Color, parse_color

_NAMED = {
    "#1f5fa8": "blue blau bleu azul blu blauw kék niebieski modrá water wasser eau agua víz ice",
    "#b3261e": "red rot rouge rojo rosso rood piros czerwony červená fire feuer feu fuego tűz",
    "#2e7d32": "green grün vert verde groen zöld zielony zelená nature forest grass wald",
    "#6f42a1": "purple violet lila violett morado viola paars fioletowy fialová",
    "#a87400": "yellow gelb jaune amarillo giallo geel sárga żółty žlutá gold light",
    "#00797d": "teal cyan türkis turquoise air luft wind",
    "#b52f78": "pink rosa rose magenta rózsaszín",
    "#7a5233": "brown braun brun marrón marrone barna earth erde terre tierra föld",
    "#c8570a": "orange naranja arancione oranje narancs",
    "#66741a": "olive",
    "#3f3d9e": "indigo",
    "#2b2f36": "black schwarz noir negro nero zwart fekete czarny černá dark",
}
_FREE = list(_NAMED)[:9]  # the rest are too like one of these
PLAIN = "#4a5a6a"
_GREYS = "white weiß blanc blanco bianco fehér grey gray grau gris neutral"
_SUITS = {"#b3261e": "hearts diamonds ♥ ♦", "#2b2f36": "spades clubs ♠ ♣"}
_BY_WORD = {
    name: color
    for color, names in (*_NAMED.items(), *_SUITS.items(), (PLAIN, _GREYS))
    for name in names.casefold().split()
}
_WRITTEN = re.compile(r"#[0-9a-f]{3}|#?[0-9a-f]{6}|#[0-9a-f]{8}|(rgb|hsl)a?\(.*\)", re.IGNORECASE)
_LIGHTEST = 0.47


def is_written_color(text: str) -> bool:
    return bool(_WRITTEN.fullmatch(text)) and not text.isdigit() and _parsed(text) is not None


def with_colours(names: Iterable[str], known: Mapping[str, str]) -> dict[str, str]:
    """By case-folded name. One that names or suggests a colour gets it.

    Any other starts from a colour that its letters give, so that new rows seldom change the rest.
    """
    wanted = list(dict.fromkeys(name.casefold() for name in names if name))
    found = {name: own for name in wanted if (own := known.get(name) or _own_colour(name))}
    taken = set(found.values())
    for name in (name for name in wanted if name not in found):
        start = zlib.crc32(name.encode(errors="replace"))
        usual = (_FREE[(start + step) % len(_FREE)] for step in range(len(_FREE)))
        other = _hex(colorsys.hls_to_rgb(start % 360 / 360, 0.3 + start % 7 / 60, 0.55))
        found[name] = next((colour for colour in usual if colour not in taken), other)
        taken.add(found[name])
    return {name: found[name] for name in wanted}


def _own_colour(name: str) -> str | None:
    colour = _parsed(name) if not name.isdigit() and len(name) < 40 else None
    return _BY_WORD.get(name) or (_hex(colour[:3]) if colour and colour[3] else None)


def _parsed(text: str) -> Color | None:
    try:
        return parse_color(f"#{text}" if re.fullmatch("[0-9a-fA-F]{6}", text) else text)
    except ValueError:
        return None


def dark_and_pale(written: str) -> dict[str, str]:
    color = _parsed(written) or BLACK
    darker = min(1, _LIGHTEST / (color.lightness or 1))
    hue, _, saturation = colorsys.rgb_to_hls(*color[:3])
    tint = colorsys.hls_to_rgb(hue, 0.935, min(saturation, 0.7))
    return {"dark": _hex(channel * darker for channel in color[:3]), "pale": _hex(tint)}


def _hex(channels: Iterable[float]) -> str:
    return "#" + bytes(round(255 * channel) for channel in channels).hex()
