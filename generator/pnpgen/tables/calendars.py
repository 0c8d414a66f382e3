"""The names of months and days, for the dates of a workbook."""

import re
from typing import NamedTuple


class Calendar(NamedTuple):
    """A name's short form follows a slash, unless it is the first three letters."""

    number: int  # Windows' for the language: the low ten bits of a locale's number
    months: str
    days: str  # from Monday
    months_of_days: str = ""  # where a month takes another form beside its day

    def month(self, number: int, *, short: bool, of_a_day: bool) -> str:
        names = self.months_of_days if of_a_day and not short else ""
        return _name(names or self.months, number - 1, short)

    def day(self, weekday: int, *, short: bool) -> str:
        return _name(self.days, weekday, short)


def _name(names: str, index: int, short: bool) -> str:
    full, _, abbreviation = names.split()[index].partition("/")
    return (abbreviation or full[:3]) if short else full


ENGLISH = Calendar(
    0x09,
    "January February March April May June July August September October November December",
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
)
_NORWEGIAN = Calendar(
    0x14,
    "januar februar mars april mai juni juli august september oktober november desember",
    "mandag tirsdag onsdag torsdag fredag lørdag søndag",
)
_CALENDARS = {
    "en": ENGLISH,
    "cs": Calendar(
        0x05,
        "leden únor březen duben květen červen/čvn červenec/čvc srpen září říjen listopad prosinec",
        "pondělí/po úterý/út středa/st čtvrtek/čt pátek/pá sobota/so neděle/ne",
        "ledna února března dubna května června července srpna září října listopadu prosince",
    ),
    "da": Calendar(
        0x06,
        "januar februar marts april maj juni juli august september oktober november december",
        _NORWEGIAN.days,
    ),
    "de": Calendar(
        0x07,
        "Januar Februar März/Mrz April Mai Juni Juli August September Oktober November Dezember",
        "Montag/Mo Dienstag/Di Mittwoch/Mi Donnerstag/Do Freitag/Fr Samstag/Sa Sonntag/So",
    ),
    "es": Calendar(
        0x0A,
        "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
        "lunes martes miércoles jueves viernes sábado domingo",
    ),
    "fi": Calendar(
        0x0B,
        "tammikuu/tammi helmikuu/helmi maaliskuu/maalis huhtikuu/huhti toukokuu/touko kesäkuu/kesä "
        "heinäkuu/heinä elokuu syyskuu/syys lokakuu/loka marraskuu/marras joulukuu/joulu",
        "maanantai/ma tiistai/ti keskiviikko/ke torstai/to perjantai/pe lauantai/la sunnuntai/su",
    ),
    "fr": Calendar(
        0x0C,
        "janvier/janv février/févr mars/mars avril mai juin/juin juillet/juil août/août "
        "septembre/sept octobre novembre décembre",
        "lundi mardi mercredi jeudi vendredi samedi dimanche",
    ),
    "hu": Calendar(
        0x0E,
        "január február/febr március/márc április május június július augusztus "
        "szeptember/szept október november december",
        "hétfő/H kedd/K szerda/Sze csütörtök/Cs péntek/P szombat/Szo vasárnap/V",
    ),
    "it": Calendar(
        0x10,
        "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre "
        "dicembre",
        "lunedì martedì mercoledì giovedì venerdì sabato domenica",
    ),
    "nl": Calendar(
        0x13,
        "januari februari maart/mrt april mei juni juli augustus september oktober november "
        "december",
        "maandag/ma dinsdag/di woensdag/wo donderdag/do vrijdag/vr zaterdag/za zondag/zo",
    ),
    "nb": _NORWEGIAN,
    "no": _NORWEGIAN,
    "pl": Calendar(
        0x15,
        "styczeń luty marzec kwiecień maj czerwiec lipiec sierpień wrzesień październik listopad "
        "grudzień",
        "poniedziałek wtorek/wt środa/śr czwartek piątek/pt sobota niedziela/niedz",
        "stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października "
        "listopada grudnia",
    ),
    "pt": Calendar(
        0x16,
        "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
        "segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado domingo",
    ),
    "ru": Calendar(
        0x19,
        "январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь",
        "понедельник/Пн вторник/Вт среда/Ср четверг/Чт пятница/Пт суббота/Сб воскресенье/Вс",
        "января февраля марта апреля мая июня июля августа сентября октября ноября декабря",
    ),
    "sv": Calendar(
        0x1D,
        "januari februari mars april maj juni juli augusti september oktober november december",
        "måndag tisdag onsdag torsdag fredag lördag söndag",
    ),
}
_BY_NUMBER = {calendar.number: calendar for calendar in _CALENDARS.values()}


def calendar_of(locale: str) -> Calendar | None:
    """By a tag such as `407` or `de-DE`. The computer's own language is unknown, so is English."""
    if re.fullmatch(r"[0-9A-Fa-f]{3,8}|[0-9][0-9A-Fa-f]?", locale):
        number = int(locale, 16) & 0x3FF
        return _BY_NUMBER.get(number) if number else ENGLISH
    language = locale.lower().partition("-")[0]
    return ENGLISH if language in ("", "x") else _CALENDARS.get(language)
