"""What a translator must know of each of pnpgen's own phrases, and which games can print it."""

from collections.abc import Callable, Iterator

from pnpgen.content.model import Game
from pnpgen.translate.phrases import Phrase

Test = Callable[[Game], bool]
_THICK, _FOLDED = ("token", "tile", "board"), ("standee", "die", "box")
_FLAT = ("card", *_THICK)
_OTHER_MODES = "Only other ways of printing need it; a build without options does not"


def _always(_: Game) -> bool:
    return True


def _has(*kinds: str) -> Test:
    return lambda game: any(c.kind in kinds for c in game.components.values())


def _untitled(kind: str) -> Test:
    return lambda game: any(c.kind == kind and not c.title for c in game.components.values())


def _has_backs(game: Game) -> bool:
    flat = (component for component in game.components.values() if component.kind in _FLAT)
    return any(item.back for component in flat for item in component.items)


def _folds(game: Game) -> bool:
    return _has(*_FOLDED)(game) or _has_backs(game)


def _glues(game: Game) -> bool:
    return _folds(game) or _has("board")(game)


def _has_glue_areas(game: Game) -> bool:
    return _has(*_FOLDED, "board")(game) or (_has_backs(game) and not game.bare)


_SET = "A noun: the name of these pieces in the list of parts"
_NEED = "A point in the list 'What you need'"
_PLAIN = "Advice that follows 'Only plain paper?'"
_PRINT = "A point in the list 'How to print'"
_TEST = "A point under 'Start with a test sheet'"
_DRIVER = f"{_PRINT}. Use the words of your language's print dialogs"
_STEP = "A step under 'How to cut and assemble', beside a sketch"
_STORE = "A point in the list 'How to store it'"
_HEADING = "A heading on the pages about making the game"

_ON_SHEETS: dict[Phrase, tuple[str, Test]] = {
    Phrase.SHEET: ("The label at the edge of each sheet of paper: sheet 2 of 12", _always),
    Phrase.DRAFT: ("A noun before each sheet's label: this print is unfinished", _always),
    Phrase.GLUE: ("A verb, on a narrow tab: put glue here. Keep it short", _has_glue_areas),
    Phrase.BOARD_PART: ("Where a part lies in a board of several sheets", _has("board")),
    Phrase.CUT_OFF: ("An order, on the spare edge of a board's part", _has("board")),
    Phrase.GLUE_HERE: ("An order, where the parts of a board overlap", _has("board")),
}
_IN_RULEBOOK: dict[Phrase, tuple[str, Test]] = {
    Phrase.MAKING: ("The title of the pages on printing and cutting", lambda g: bool(g.rules)),
    Phrase.MAKING_POINTER: ("At the foot of the rulebook's first page", lambda g: bool(g.rules)),
    Phrase.TESTING: (f"{_HEADING}. One sheet is printed first, to try the printer", _always),
    Phrase.TEST_SHEET: (f"{_TEST}. $flag is a button's name, in quotes", _always),
    Phrase.BACKS_MISS: (f"{_TEST}. 'Off' is shifted, and $command is a button's name", _has_backs),
    Phrase.PARTS: ("The heading of the list of parts; there may be no real box", _always),
    Phrase.PARTS_INTRO: ("Above the list of parts, which has boxes to tick", _always),
    Phrase.CARD: (f"{_SET}: playing cards", _untitled("card")),
    Phrase.TOKEN: (f"{_SET}: small counters", _untitled("token")),
    Phrase.TILE: (f"{_SET}: flat ones that are laid side by side", _untitled("tile")),
    Phrase.STANDEE: (f"{_SET}: pawns of folded paper", _untitled("standee")),
    Phrase.BOARD: (f"{_SET}: the game board", _untitled("board")),
    Phrase.DIE: (f"{_SET}: the singular of dice", _untitled("die")),
    Phrase.BOX: (f"{_SET}: a box for the cards", _untitled("box")),
    Phrase.SUPPLIES: (f"{_HEADING}, above the paper and tools", _always),
    Phrase.ONE_SHEET: (f"{_NEED}. 'Card' is stiff paper, and $paper is A4 or Letter", _always),
    Phrase.THIN_PAPER: (f"{_NEED}. The figures are paper weights", _has_backs),
    Phrase.PLAIN_PAPER: (f"{_NEED}, for those who have only thin office paper", _always),
    Phrase.PLAIN_CARDS: (f"{_PLAIN} A sleeve is a clear cover for a card", _has("card")),
    Phrase.PLAIN_FLAT: (f"{_PLAIN} A cereal box is thin cardboard", _has(*_THICK)),
    Phrase.PLAIN_FOLDED: (f"{_PLAIN} 'Back' is a verb: strengthen", _has(*_FOLDED)),
    Phrase.SCISSORS: (f"{_NEED}. The mat is a cutting mat", _always),
    Phrase.GLUE_STICK: (_NEED, _glues),
    Phrase.MACHINE: (f"{_NEED}: a plotter with a blade, such as a Silhouette", _always),
    Phrase.THIN_FOR_BOX: (f"{_NEED}, after the weight of paper for folded sheets", _has("box")),
    Phrase.SLEEVES_NEED_ROOM: (f"{_PLAIN} $flag is an option's name, in quotes", _has("box")),
    Phrase.SLEEVES: (f"{_NEED}. A sleeve is a clear cover for a card", _has("box")),
    Phrase.PRINTING: (_HEADING, _always),
    Phrase.ACTUAL_SIZE: (_DRIVER, _always),
    Phrase.TRY_FIRST: (f"{_TEST}. The ruler is a scale that is printed on the sheet", _always),
    Phrase.TRY_BACKS: (f"{_TEST}. Backs and fronts are the two sides of pieces", _has_backs),
    Phrase.DUPLEX_LONG: (_DRIVER, _has_backs),
    Phrase.DUPLEX_SHORT: (_DRIVER, _has_backs),
    Phrase.MANUAL_LONG: (f"{_PRINT}, for turning the paper by hand", _has_backs),
    Phrase.MANUAL_SHORT: (f"{_PRINT}, for turning the paper by hand", _has_backs),
    Phrase.BACKS_REVERSED: (f"{_PRINT}. To feed is to put paper in the printer", _has_backs),
    Phrase.BACKS_IN_ORDER: (f"{_PRINT}. To feed is to put paper in the printer", _has_backs),
    Phrase.ONE_SIDE: (_DRIVER, _always),
    Phrase.ASSEMBLY: (_HEADING, _always),
    Phrase.CUT_LINE: ("A verb, in a legend, under a solid line: cut here", _folds),
    Phrase.FOLD_LINE: ("A verb, in a legend, under a dashed line: fold here", _folds),
    Phrase.FOLD_SHEETS: (f"{_STEP}. Fronts and backs are on one side of the paper", _has_backs),
    Phrase.CUT_LINES: (f"{_STEP}. 'From the front' is with the front side up", _has("card")),
    Phrase.CUT_BY_MACHINE: (
        f"{_STEP}. The cut file holds the lines to cut",
        _has(*_FLAT, *_FOLDED),
    ),
    Phrase.CUT_TOUCHING: (f"{_STEP}, for tiles that lie edge to edge", _has("token", "tile")),
    Phrase.CUT_SHARED: (f"{_STEP}. Marks are short lines that show where to cut", _has("card")),
    Phrase.CUT_BLEED: (f"{_STEP}. Marks are short lines that show where to cut", _has("card")),
    Phrase.CUT_TOKENS: (f"{_STEP}. 'Spare' colour is cut away", _has("token")),
    Phrase.CUT_TILES: (f"{_STEP}. 'Spare' colour is cut away", _has("tile")),
    Phrase.CUT_MARKS: (f"{_STEP}. Marks are short lines that show where to cut", _has(*_THICK)),
    Phrase.CUT_BOARD: (f"{_STEP}, for a board on one sheet", _has("board")),
    Phrase.MAKE_BOARD: (f"{_STEP}, for a board of several sheets", _has("board")),
    Phrase.MAKE_STANDEE: (f"{_STEP}. Figures are pawns of folded paper", _has("standee")),
    Phrase.MAKE_DIE: (f"{_STEP}. A die is a paper cube, and a face one side of it", _has("die")),
    Phrase.MAKE_BOX: (f"{_STEP}. The box is like that of playing cards", _has("box")),
    Phrase.JOIN_BOX: (f"{_STEP}. The box is too large for one sheet", _has("box")),
    Phrase.LOOSE_BACKS: (f"{_STEP}. $parts is a list of the pieces' names", _has_backs),
    Phrase.NO_BACKS: (f"{_STEP}, for when the backs are not printed", _has_backs),
    Phrase.STORING: (f"{_HEADING}. 'It' is the game", _always),
    Phrase.STORE_IN_BOX: (_STORE, _has("box")),
    Phrase.STORE_CARDS: (f"{_STORE}. A deck is a set of cards", _has("card")),
    Phrase.STORE_REST: (f"{_STORE}. The folder is for papers", _has(*_THICK, "standee", "die")),
}
_IN_RULEBOOK[Phrase.PAPER] = _IN_RULEBOOK[Phrase.ONE_SHEET]


def can_print(game: Game, phrase: Phrase) -> bool:
    """With some options or other. A bare table has no rulebook; some are only for a screen."""
    if phrase in _ON_SHEETS:
        return _ON_SHEETS[phrase][1](game)
    return not game.bare and phrase in _IN_RULEBOOK and _IN_RULEBOOK[phrase][1](game)


def notes_on(phrase: Phrase, *, is_printed: bool) -> Iterator[str]:
    if found := _ON_SHEETS.get(phrase) or _IN_RULEBOOK.get(phrase):
        yield found[0]
    if not is_printed:
        yield _OTHER_MODES
