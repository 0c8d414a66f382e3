"""How a verdict says what was expected, and what was found."""

import math
from enum import StrEnum

from pnpgen.format.conditions import Range
from pnpgen.translate.sentences import Sentence


class Words(StrEnum):
    AT_LEAST = "at least $least"
    AT_MOST = "at most $most"
    BETWEEN = "$least to $most"
    COPIES = "$wanted ${plural last: copy; copies}"
    SUM = "$field adds up to $wanted"
    MEAN = "a mean $field of $wanted"
    NO_NUMBER = "no number"
    DISTINCT = "$wanted values of $field"
    UNIQUE = "unique $fields"
    TWINS = "$count items that share theirs"
    NO_TWINS = "all differ"
    SHARE = "a share of $wanted"
    PART = "$share ($part of $whole)"
    ODDS = "odds of $wanted for $hits or more in $draw drawn"
    TOO_FEW = "only $count to draw from"
    REFERS = "every $field in $target"
    STRAYS = "$values, not there"
    NO_STRAYS = "all there"
    ONE_FRONT = "one front"
    ONE_BACK = "one back"
    PER = "$expected per $fields"
    FOR = "$found for $group"
    BOTH = "$first and $second"
    ALSO = "$first; $second"
    AND_MORE = "$first and $count more"
    NOT_CHECKED = "not checked"

    def of(self, **values: object) -> Sentence:
        """A range among the values is put into words too."""
        return Sentence(self, {name: _worded(value) for name, value in values.items()})


def _worded(value: object) -> object:
    if not isinstance(value, Range):
        return value
    least, most = (f"{limit:.10g}" for limit in value)
    if least == most:
        return least
    if math.isinf(value.most):
        return Words.AT_LEAST.of(least=least)
    if math.isinf(value.least):
        return Words.AT_MOST.of(most=most)
    return Words.BETWEEN.of(least=least, most=most)
