"""What is asked about a folder of pictures, and what each answer will print."""

from enum import StrEnum

_CARDS = "$cards ${plural cards: card; cards}"


class Words(StrEnum):
    TABLE = "The table $names lies among the pictures. Does it list the cards?"
    NOT_THE_TABLE = f"{_CARDS}, from the pictures alone"
    THE_TABLE = "The cards that $name lists"

    UNREAD = "These cannot be read as cards: $names. Save them here as PNG, or do without them?"
    TWINS = "Some pictures have the same name, such as $names. Are they the same card?"
    ONLY = f"{_CARDS}: where there are two, just the one like $name"

    OWN_BACKS = "Are these cards, or the backs of the cards that they are named like: $names?"
    PAIRS = "The pictures come in pairs: $names. Is the second of each the back of the first?"
    WITH_OWN_BACKS = f"{_CARDS}, of which $backs with a back"
    WHICH_BACK = "Which of these is the back of the cards: $names?"
    IS_IT_THE_BACK = "Is this the back of the cards: $names?"
    WITH_BACK = f"{_CARDS}, with $name as the back"
    IN_ORDER = f"{_CARDS}, each with one of these as its back, in order"
    WITH_BACK_AND_CARDS = f"{_CARDS}, with $name as the back, and the others among the cards"

    COUNTS = "Do the numbers in names such as $names say how many copies to print?"
    COUNTED = f"{_CARDS}, by those numbers"
    ONE_EACH = f"{_CARDS}, one of each"

    STRAYS = "These are unlike the other cards: $names. Are they to be printed?"
    APART = f"{_CARDS}, with these at a size of their own, such as $size"
    SIZE = "How large are the cards? Pictures such as $names do not say."
    OF_SIZE = "$these ${plural these: card; cards} of $size"
    WITH_BLEED = "$these ${plural these: card; cards} of $size, with the margin around each cut off"
    WITH_WHITE = "$these ${plural these: card; cards} of $size, with white beside each picture"

    TWO_QUESTIONS = "$first $second"
    TWO_OUTCOMES = "$first; $second"
    AS_CARDS = f"{_CARDS}, with these among them"
    WITHOUT = f"{_CARDS}, without these"
