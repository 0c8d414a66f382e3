import random

import pytest

from pnpgen.tables.calendars import _CALENDARS
from pnpgen.tables.number_formats import show_number, show_text

NINTH_OF_MARCH = "47916.5625"  # 2031, at half past one


@pytest.mark.parametrize(
    ("stored", "code", "shown"),
    [
        ("2.0", "General", "2"),
        ("0.30000000000000004", "", "0.3"),
        ("0.333333333333333", "", "0.3333333333"),
        ("-1.5E-3", "", "-0.0015"),
        ("1200", "General", "1200"),
        ("1E+20", "", "1E+20"),
        ("2", "0.0", "2.0"),
        ("2.5", "0", "3"),
        ("1.005", "0.00", "1.01"),
        ("-0.01", "0.0", "0.0"),
        ("0.25", "0%", "25%"),
        ("7", "000", "007"),
        ("0.5", "#.##", ".5"),
        ("0", "#", ""),
        ("1234567.891", "#,##0.00", "1,234,567.89"),
        ("12500", '0.0,"k"', "12.5k"),
        ("3", "+0;-0;0", "+3"),
        ("-3", "+0;-0;0", "-3"),
        ("0", '0;-0;"–"', "–"),
        ("0", "0;-0;;@", ""),
        ("-3", "#,##0_);[Red](#,##0)", "(3)"),
        ("-3", '"$"0', "-$3"),
        ("3", "0\\ [$€-407]", "3 €"),
        ("3", '_-* #,##0\\ "Ft"_-;\\-* #,##0\\ "Ft"_-;_-* "-"\\ "Ft"_-;_-@_-', "3 Ft"),
        ("3", '0" days"', "3 days"),
        ("3", 'General" gold"', "3 gold"),
        ("1", '[=1]0" card";0" cards"', "1 card"),
        ("2", '[=1]0" card";0" cards"', "2 cards"),
        ("1234", "00-00", "12-34"),
        ("12345", "0.00E+00", "1.23E+04"),
        ("0.00999", "0.0E+00", "1.0E-02"),
        ("1.5", "# ?/?", "1 1/2"),
        ("1.3", "# ?/?", "1 1/3"),
        ("1.3", "# ??/??", "1 3/10"),
        ("-1.3", "?/?", "-4/3"),
        ("3.14159265", "# ??/??", "3 1/7"),
        ("1.97", "# ?/?", "2"),
        ("7", ";;;", ""),
        (NINTH_OF_MARCH, "[$-407]dddd, d. mmmm yyyy;@", "Sonntag, 9. März 2031"),
        (NINTH_OF_MARCH, "[$-de-CH]ddd d. mmmm", "So 9. März"),
        (NINTH_OF_MARCH, "[$-1040C]d mmm", "9 mars"),
        (NINTH_OF_MARCH, "[$-40E]yyyy. mmmm d.", "2031. március 9."),
        (NINTH_OF_MARCH, "[$-415]d mmmm", "9 marca"),
        (NINTH_OF_MARCH, "[$-415]mmmm yy", "marzec 31"),
        (NINTH_OF_MARCH, "[$-F800]mmmm d", "March 9"),
        ("0.75", "?/8", "6/8"),
        ("7", "@", "7"),
        (NINTH_OF_MARCH, "yyyy-mm-dd", "2031-03-09"),
        (NINTH_OF_MARCH, "d/m/yy hh:mm", "9/3/31 13:30"),
        (NINTH_OF_MARCH, "[$-409]dddd, mmmm d", "Sunday, March 9"),
        (NINTH_OF_MARCH, "d\\-mmm h:mm AM/PM", "9-Mar 1:30 PM"),
        ("0.001", "mm:ss.0", "01:26.4"),
        ("1.5", "[h]:mm", "36:00"),
        ("1", "yyyy-mm-dd", "1900-01-01"),
        ("-1", "yyyy-mm-dd", "-1"),
    ],
)
def test_numbers_show_as_in_excel(stored, code, shown):
    assert show_number(stored, code) == shown


def test_text_has_a_section_of_its_own():
    assert (show_text("Imp", '0;0;0;"«"@"»"'), show_text("007", "0.0")) == ("«Imp»", "007")


def test_any_format_gives_text():
    chance, tokens = random.Random(1), [*'0#?.,%/;"\\@ yMdhs8_*[]', "E+", "[<1]", "[h]", "A/P"]
    edges = ["0", "-0.0", "nan", "inf", "-inf", "5e-324", "1.7e308", "2949999.99999"]
    for _ in range(2000):
        code = "".join(chance.choices(tokens, k=chance.randrange(12)))
        number = repr(chance.uniform(-1, 1) * 10 ** chance.randint(-20, 20))
        for stored in (number, chance.choice(edges)):
            assert isinstance(show_number(stored, code), str)
        assert "x" in show_text("x", code) or code.count(";") >= 3


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        (";;;", ""),
        ("0;0;0;", ""),
        (';;;"?"', "?"),
        (";;", "Imp"),
        (";;;@", "Imp"),
        ("0;0;0;General", "Imp"),
        ('0";;;"', "Imp"),
    ],
)
def test_a_format_may_hide_text(code, shown):
    assert show_text("Imp", code) == shown


@pytest.mark.parametrize("language", _CALENDARS)
def test_every_calendar_is_whole(language):
    _, months, days, of_days = _CALENDARS[language]
    assert (len(months.split()), len(days.split()), len((of_days or months).split())) == (12, 7, 12)
