"""The date and time parts of Excel's number formats."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from decimal import Decimal

from pnpgen.tables.calendars import ENGLISH, Calendar, calendar_of
from pnpgen.tables.worksheet import EnglishDate

_PART = re.compile(r"y+|m+|d+|h+|s+|\[(h+|m+|s+)\]|am/pm|a/p", re.IGNORECASE)
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_DAY = 86_400
_MOST_DAYS = 2_950_000  # a `datetime` ends with the year 9999
_EPOCH, _MAC_EPOCH = datetime(1899, 12, 30), datetime(1904, 1, 1)
_LEAP_DAY_1900 = 60  # which Excel counts, though there was none


def is_part(token: str) -> bool:
    return bool(_PART.fullmatch(token))


def serial(iso: str) -> str:
    """A date that is stored as text, as the number of days that Excel usually stores."""
    moment = datetime.fromisoformat(iso if "-" in iso else f"1899-12-30T{iso.lstrip('T')}")
    return str((moment.replace(tzinfo=None) - _EPOCH) / timedelta(days=1))


def show(days: Decimal, tokens: Sequence[str], from_1904: bool, locale: str) -> str | None:
    """None if there is no such date."""
    places = min(tokens.count("0"), 3)
    if not 0 <= days < _MOST_DAYS:
        return None
    seconds = round(days * _DAY, places)
    epoch = _MAC_EPOCH if from_1904 else _EPOCH
    if not from_1904 and days < _LEAP_DAY_1900:
        epoch += timedelta(days=1)
    moment = epoch + timedelta(seconds=int(seconds))
    parts = [token.lower() for token in tokens if is_part(token)]
    decimals = iter(f"{seconds % 1:.3f}"[2:])
    calendar = calendar_of(locale)
    shown, index = [], 0
    for token in tokens:
        if is_part(token):
            shown.append(_part(parts, index, moment, int(seconds), calendar or ENGLISH))
            index += 1
        else:
            shown.append(next(decimals, "0") if token == "0" else token.removeprefix('"'))
    has_names = any(part.startswith(("mmm", "ddd")) for part in parts)
    return EnglishDate("".join(shown)) if has_names and not calendar else "".join(shown)


def _part(parts: list[str], index: int, moment: datetime, seconds: int, calendar: Calendar) -> str:
    part = parts[index]
    kind, size = part[0], len(part)
    if kind == "[":
        return str(seconds // _SECONDS[part[1]]).zfill(size - 2)
    if kind == "a":
        half = "PM" if moment.hour >= 12 else "AM"
        return half if part == "am/pm" else half[0]
    if kind == "y":
        return str(moment.year) if size > 2 else str(moment.year)[-2:]
    if size > 2 and kind in "md":
        if kind == "d":
            return calendar.day(moment.weekday(), short=size == 3)
        of_a_day = "d" in parts or "dd" in parts
        name = calendar.month(moment.month, short=size == 3, of_a_day=of_a_day)
        return name[0].upper() if size == 5 else name
    # An m means minutes after hours or before seconds, and else the month.
    after_hours = index > 0 and "h" in parts[index - 1]
    minutes = after_hours or "s" in "".join(parts[index + 1 : index + 2])
    twelve_hours = any(other[0] == "a" for other in parts)
    number = {
        "m": moment.minute if minutes else moment.month,
        "d": moment.day,
        "h": (moment.hour - 1) % 12 + 1 if twelve_hours else moment.hour,
        "s": moment.second,
    }[kind]
    return str(number).zfill(min(size, 2))
