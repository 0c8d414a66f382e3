"""The stock icon that a word in a table stands for."""

from functools import cache, lru_cache

from pnpgen.files import stock

# What games call a thing, where the icon of that name is missing or shows something else.
_ALSO_CALLED = {
    "anchor": "harbour harbor",
    "archery-target": "target range",
    "boot-stomp": "speed move movement",
    "bow-and-arrow": "bow",
    "broadsword": "sword weapon",
    "coin": "gold money",
    "crossed-swords": "attack atk angriff attaque ataque támadás",
    "explosion": "damage dmg",
    "fire": "flame",
    "game-die": "die dice",
    "hearts": "life hp leben lebenspunkte vie vida élet",
    "hourglass": "time",
    "lightning-bolt": "energy bolt",
    "magic-wand": "magic wand",
    "monster-skull": "monster",
    "muscle-up": "power strength might str stärke erő",
    "poison-cloud": "poison",
    "rock": "stone",
    "shield": "armor armour defence defense def toughness verteidigung défense defensa",
    "snowflake": "ice frost",
    "trophy": "vp points victory score punkte siegpunkte pont",
    "water-drop": "water",
    "wind-face": "wind",
    "wood": "log lumber",
}
_BY_WORD = {word: icon for icon, names in _ALSO_CALLED.items() for word in names.split()}
# Keys and signs, which show a word such as END or FREE, or stand for a digit.
_LETTERED = (range(0x1F170, 0x1F252), range(0x1F519, 0x1F525), range(0x3297, 0x329A))
_LONGEST = 80
_SHORTEST = 3  # `{X}` is a letter, and not a cross


@lru_cache(maxsize=4096)
def icon_called(word: str) -> str | None:
    """In any letter case, and in the plural too."""
    name = stock.plain_name(word)
    singulars = (name.removesuffix(end) for end in ("", "s", "es"))
    for form in (*singulars, name.removesuffix("ies") + "y" * name.endswith("ies")):
        if form in _BY_WORD:
            return _BY_WORD[form]
        icon = _guessable().get(form) if len(form) >= _SHORTEST and form[0].isalpha() else None
        if icon and not any(ord(icon.letters) in block for block in _LETTERED):
            return form
    return None


@lru_cache(maxsize=4096)
def icon_like(words: str) -> str:
    """The path of an icon, or a blank. `lorc/stone-axe` will do as an axe."""
    name = stock.plain_name(words.rpartition("/")[2][:_LONGEST])
    icon = next(filter(None, map(icon_called, (name, *reversed(name.split("-"))))), None)
    return stock.PREFIX + icon if icon else ""


@lru_cache(maxsize=4096)
def icon_named(cell: str) -> str:
    """Likewise for a cell of an icon column: an emoji will do too, or a word of an icon's name."""
    name = cell.removeprefix(stock.PREFIX).strip(":{}[]")[:_LONGEST]
    if not name.isascii() and stock.find(name):
        return stock.PREFIX + name
    own = stock.find(name)
    ours = stock.PREFIX + stock.plain_name(name) if own and own.set is stock.GAME else ""
    if ours and cell.startswith((stock.PREFIX, stock.FAMILY)):
        return ours
    word = f"-{stock.plain_name(name)}-"
    longer = (stock.PREFIX + icon for icon in _guessable() if word in f"-{icon}-")
    holder = min(longer, key=len, default="") if len(name) > _SHORTEST else ""
    return icon_like(name) or holder or ours


@cache
def _guessable() -> dict[str, stock.Icon]:
    """Not pnpgen's own: tables hold `[Action]` and `[Draw]`, and expect those words printed."""
    return {name: icon for name, icon in stock.icons().items() if icon.set is not stock.GAME}
