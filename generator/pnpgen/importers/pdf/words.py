"""The questions about a PDF, and their answers."""

from enum import StrEnum


class Words(StrEnum):
    WHICH_BACKS = "Are some of these the backs of the others?"
    OTHER_FILE = "Are the backs of these cards in $file?"
    NO_CARDS = "Nothing shows where the cards are. How should the pages be cut?"
    UNSURE_CUTS = (
        "It is not clear where the cards on ${plural count: page; pages} $pages end. How should "
        "they be cut?"
    )
    CUTS_THROUGH = (
        "This grid may cut through the cards on ${plural count: page; pages} $pages. How should "
        "they be cut?"
    )
    NO_CARDS_ON = (
        "No cards were found on ${plural count: page; pages} $pages. What should be printed?"
    )
    MORE_ON = (
        "There is more than cards on ${plural count: page; pages} $pages. What should be printed?"
    )

    NO_BACKS = "$cards ${plural cards: card; cards}, with no backs"
    BACKS_ON = (
        "$cards ${plural cards: card; cards} and $backed ${plural backed: back; backs}, from "
        "${plural count: page; pages} $pages"
    )
    BACKS_AFTER = "$cards ${plural cards: card; cards}, each with its back from the next page"
    BACKS_TUMBLED = (
        "$cards ${plural cards: card; cards} and $backed ${plural backed: back; backs}, from "
        "${plural count: page; pages} $pages, turned over the top edge"
    )
    BACKS_FOLDED = (
        "$cards ${plural cards: card; cards} and $backed ${plural backed: back; backs}, from the "
        "other half of the page"
    )
    BACKS_BESIDE = (
        "$cards ${plural cards: card; cards} and $backed ${plural backed: back; backs}, each from"
        " beside its front"
    )
    BACKS_AMONG = (
        "$cards ${plural cards: card; cards} and $backed ${plural backed: back; backs}, from among"
        " the fronts on ${plural count: page; pages} $pages"
    )
    BACKS_IN = (
        "$cards ${plural cards: card; cards} and $backed ${plural backed: back; backs}, from $file"
    )

    CARDS = "$cards ${plural cards: card; cards} of $size"
    CARDS_ONLY = "$cards ${plural cards: card; cards} of $size, and nothing else"
    CARDS_AND_PAGES = (
        "$cards ${plural cards: piece; pieces}: the cards, and ${plural count: page; pages} "
        "$pages uncut"
    )
    WHOLE_PAGES = "$cards ${plural cards: piece; pieces} of $size, each a whole page"
    IN_THE_GRID = "$cards ${plural cards: card; cards} of $size, in $columns columns and $rows rows"
