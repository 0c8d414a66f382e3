"""What is asked about a table."""

from enum import StrEnum


class Words(StrEnum):
    WHICH_SHEETS = "Which sheets of this workbook hold cards?"
    FROM_SHEETS = "from $sheets"
    IS_HEADER = "Does the row $row name the columns?"
    HEADER = "the row $row names the columns"
    NO_HEADER = "every row is a card"
    IS_LIST = "In a line such as $row, is the number how many copies to print?"
    LIST = "as many as each line says"
    ARE_CARDS = "${plural rows: Is the row; Are the rows} $names ${plural rows: a card; cards}?"
    WITHOUT_ROWS = "without $names"
    WITH_ROWS = "with $names"
    WHICH_COUNT = "Which column says how many copies to print?"
    COUNT = "as many as $column says"
    IN_NAMES = (
        "Do names such as $name say how many copies to print? "
        "If so, first move those numbers to a column called Qty."
    )
    ONE_EACH = "one of each"
    IS_BACK = "Does the column $column go on the backs of the cards?"
    BACKS = "with $column on their backs"
    NO_BACKS = "without backs"
    WHICH_SIZE = "How large are the cards?"
    OF_SIZE = "each of $size"
    PICTURES_OUTSIDE = "The pictures seem to lie outside the table's folder. May they be read?"
    PICTURES = "with the pictures in $folder"
    NO_PICTURES = "without those pictures"
    OUTCOME = "$cards ${plural cards: card; cards}: $how"
    TWO_QUESTIONS = "$first $second"
    TWO_ANSWERS = "$first; $second"
