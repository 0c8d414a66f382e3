"""pnpgen's own words on sheets and generated pages. `locales/` here holds their translations."""

from enum import StrEnum

CONTEXT = "pnpgen"  # their msgctxt in a game's catalogue


class Phrase(StrEnum):
    SHEET = "sheet $number of $total"
    DRAFT = "DRAFT"
    GLUE = "glue"
    BOARD_PART = "row $row, column $column"
    CUT_OFF = "cut off this strip"
    GLUE_HERE = "glue the next part here"

    MAKING = "Making the game"
    MAKING_POINTER = "Nothing cut out yet? Start on page $page."
    TESTING = "Start with a test sheet"
    TEST_SHEET = "Use sheet $number for this. $flag gives it a file of its own."
    BACKS_MISS = "If the backs are off, run $command before you print the rest."
    PARTS = "What is in the box"
    PARTS_INTRO = "Tick off each set once you have cut it out."
    CARD = "Cards"
    TOKEN = "Tokens"
    TILE = "Tiles"
    STANDEE = "Figures"
    BOARD = "Board"
    DIE = "Die"
    BOX = "Box"
    SUPPLIES = "What you need"
    PAPER = "<b>$sheets sheets of $paper card.</b> White card of 200 to 250 g/m² works best."
    ONE_SHEET = "<b>One sheet of $paper card.</b> White card of 200 to 250 g/m² works best."
    THIN_PAPER = "For the sheets that are folded double, 120 to 160 g/m² is enough."
    PLAIN_PAPER = "<b>Only plain paper?</b>"
    PLAIN_CARDS = "Slip each card into a sleeve, with an old playing card to stiffen it."
    PLAIN_FLAT = (
        "Glue one-sided pieces to a cereal box before you cut them out, "
        "and cover two-sided ones with clear tape."
    )
    PLAIN_FOLDED = "Back the pieces that fold with a second sheet."
    SCISSORS = "Scissors, or a craft knife, a steel ruler and a mat."
    GLUE_STICK = "A glue stick."
    MACHINE = "A cutting machine and its mat."
    THIN_FOR_BOX = "Thicker cards would not fit in the box."
    SLEEVES_NEED_ROOM = "Cards in sleeves need the larger box that $flag makes."
    SLEEVES = "A sleeve for each card. The box has room for them."
    PRINTING = "How to print"
    ACTUAL_SIZE = "Print at <b>actual size (100%)</b>, never at “fit to page”."
    TRY_FIRST = "Print one sheet first. The ruler at its edge must measure exactly 50 mm."
    TRY_BACKS = "Hold that sheet up to the light. Each back must lie right behind its front."
    DUPLEX_LONG = "Print on <b>both sides</b>, and choose <b>flip on long edge</b>."
    DUPLEX_SHORT = "Print on <b>both sides</b>, and choose <b>flip on short edge</b>."
    MANUAL_LONG = (
        "Print the file of fronts. Put the sheets back so that each is turned over its "
        "<b>long edge</b>, and print the file of backs."
    )
    MANUAL_SHORT = (
        "Print the file of fronts. Put the sheets back so that each is turned over its "
        "<b>short edge</b>, and print the file of backs."
    )
    BACKS_REVERSED = "The backs come last sheet first, so feed the last sheet first."
    BACKS_IN_ORDER = "The backs come in the order of the fronts, so feed sheet 1 first."
    ONE_SIDE = "Print on <b>one side</b> only."
    DIALOG = "In the print dialog:"
    CHOOSE_PAPER = "Choose $paper paper."
    ASSEMBLY = "How to cut and assemble"
    CUT_LINE = "cut"
    FOLD_LINE = "fold"

    # The steps of assembly, in the order that they are printed.
    FOLD_SHEETS = (
        "<b>First,</b> fold each sheet that has a dashed line right across it, with the print "
        "outside. Glue the halves together and let them dry flat under a book. Then cut."
    )
    CUT_LINES = "<b>Cards:</b> cut from the front, along the thin lines."
    CUT_BY_MACHINE = (
        "<b>Cutting machine:</b> lay each sheet on the mat, front up, and open its cut file at "
        "its own size and place. The machine goes by the three black marks."
    )
    CUT_TOUCHING = (
        "<b>Pieces that touch:</b> cut from the front, along the thin lines. One cut serves both "
        "neighbours."
    )
    CUT_SHARED = (
        "<b>Cards:</b> cut from the front. Cut the cards into strips from mark to mark, "
        "sparing any other pieces. Then cut between the little crosses at their corners."
    )
    CUT_BLEED = (
        "<b>Cards:</b> cut from the front with a knife and a ruler, from mark to mark. "
        "Start and stop each cut just inside the marks, so that they all stay to the end."
    )
    CUT_TOKENS = "<b>Tokens:</b> cut along the thin line. The colour outside it is spare."
    CUT_TILES = "<b>Tiles:</b> cut along the thin line. The colour outside it is spare."
    CUT_MARKS = "<b>Pieces with no line around them:</b> cut straight from mark to mark."
    CUT_BOARD = "<b>Board:</b> cut along the thin line."
    MAKE_BOARD = (
        "<b>Board:</b> cut off the marked strip, lay that part over its neighbour so that the "
        "picture lines up, and glue it. Then trim the outer edge."
    )
    MAKE_STANDEE = (
        "<b>Figures:</b> cut each out in one piece, and fold it on the dashed lines, pictures "
        "outside. Glue one flap over the other as a base."
    )
    MAKE_DIE = (
        "<b>Die:</b> crease every dashed line with the pictures outside. "
        "Glue the tabs inside one by one, and close the last face like a lid."
    )
    MAKE_BOX = (
        "<b>Box:</b> cut the solid lines, the slits too, and crease the dashed ones. Glue the long "
        "tab inside the far side. At each end, fold in the small flaps and tuck in the lid."
    )
    JOIN_BOX = (
        "This box comes in two parts. Glue the tabs of one behind the free edges of the other."
    )
    LOOSE_BACKS = (
        "<b>Backs that matter to the game</b> are printed as pieces of their own ($parts). "
        "Cut them out, and glue each one behind its front."
    )
    NO_BACKS = (
        "<b>Blank backs:</b> if the front of a secret piece shows through, use sleeves with a "
        "solid back, or glue it to coloured paper. Give each kind of pile its own colour."
    )

    STORING = "How to store it"
    STORE_IN_BOX = "The cards go in the box."
    STORE_CARDS = "Keep each deck together with a paper band or a soft hair tie."
    STORE_REST = "Keep small pieces in an envelope or a jar, and flat ones in a folder."

    CHANGES = "What has changed"
    TAKE_OUT = "Take out: $count"
    PUT_IN = "Put in: $count"
    COPIES = "copies"
    ADDED = "New in the game"
    REMOVED = "No longer in the game"
    NEW_LOOK = "These look different"
    ALL_NEW_LOOK = "All of them look different"
    REST_NEW_LOOK = "All the others look different too"
    NEW_RULES = "The rulebook has changed too."


# No catalogue is asked for these, so a language that pnpgen lacks has them in English.
OF_CHANGES = (
    *(Phrase.CHANGES, Phrase.TAKE_OUT, Phrase.PUT_IN, Phrase.COPIES, Phrase.ADDED, Phrase.REMOVED),
    *(Phrase.NEW_LOOK, Phrase.ALL_NEW_LOOK, Phrase.REST_NEW_LOOK, Phrase.NEW_RULES),
)


# The pairs that are one plural entry in a catalogue, with the number that picks the form.
PLURALS = ((Phrase.ONE_SHEET, Phrase.PAPER, "sheets"),)
