import pytest

from reading import bare, listed
from support import only

EPEE = "name,count\nÉpée d’or,2\n"


@pytest.mark.parametrize("read", [bare, listed])
def test_a_byte_order_mark_and_crlf_are_no_part_of_any_value(read):
    found = read(b"\xef\xbb\xbfcount,name\r\n3,Imp\r\n")
    assert (found.copies, found.items[0].fields, found.codes) == ([3], {"name": "Imp"}, [])


@pytest.mark.parametrize(
    "codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_unicode_needs_no_guess(codec):
    found = bare(EPEE.encode(codec))
    assert (found.column("name"), found.copies, found.codes) == (["Épée d’or"], [2], [])


def test_a_guess_is_reported_with_a_sample():
    found = bare(EPEE.encode("cp1252"))
    assert (found.column("name"), found.copies) == (["Épée d’or"], [2])
    guess = only(found, "guessed-encoding")
    assert "cp1252" in guess.message and "Épée" in guess.message and guess.place.line == 2


@pytest.mark.parametrize(
    ("codec", "text"),
    [
        ("cp1250", "Tűz és erő: húzz egy lapot"),
        ("cp1250", "Őrült"),
        ("cp1250", "Bűvös gyűrű"),
        ("cp1250", "Hős"),
        ("cp1250", "Árvíztűrő tükörfúrógép"),
        ("cp1250", "Łódź"),
        ("cp1250", "Miecz światła i żółta księga"),
        ("cp1250", "Příliš žluťoučký kůň"),
        ("cp1250", "Meč"),
        ("cp1250", "Őrült žluť Łódź"),
        ("cp1250", "Vrăjitoare şi ţap"),
        ("cp1252", "Größe für Bären"),
        ("cp1252", "Brûlure"),
        ("cp1252", "Coût"),
        ("cp1252", "Sorcière"),
        ("cp1252", "Bien sûr, à côté"),
        ("cp1252", "Cœur « brisé »"),
        ("cp1252", "Poções e dragão"),
        ("cp1252", "¡Año del dragón! Roba una carta más."),
        ("cp1252", "La città più ricca pesca una carta"),
        ("cp1252", "Blåbær og smør"),
        ("cp1252", "Pay 5 € – it’s ½ off…"),
        ("cp1251", "Огненный шар"),
        ("cp1253", "Σπαθί της φωτιάς"),
        ("cp1254", "Ateş kılıcı ve dağ"),
        ("cp1255", "חרב של אור"),
        ("cp1256", "سيف النار"),
        ("cp1257", "Ugnies kardas ir žalčių karalienė"),
        ("cp932", "カードを二枚引く"),
        ("gbk", "抽两张牌，然后弃一张"),
        ("cp949", "카드를 두 장 뽑는다"),
        ("mac-roman", "Größe für Bären"),
    ],
)
def test_code_pages_are_told_apart(codec, text):
    found = bare(f'name,count\n"{text}",2\n'.encode(codec))
    assert (found.column("name"), found.codes) == ([text], ["guessed-encoding"])


def test_a_letter_far_into_a_file_counts():
    rows = "Imp,Draw a card and then discard one\n" * 6000
    assert bare(f"name,text\n{rows}Tűz,Őr\n").column("name")[-1] == "Tűz"


def test_a_last_letter_is_whole_though_its_byte_once_ended_files():
    data = "\ufeffcount,name\n2,效果：".encode("utf-16-be")
    assert bare(data).column("name") == ["效果："]


def test_tables_that_windows_has_joined_end_in_a_mark_that_is_no_card():
    found = bare(b"name,count\r\n" + b"".join(b"Imp %d,2\r\n" % n for n in range(12)) + b"\x1a")
    assert (found.copies, found.codes) == ([2] * 12, [])


def test_yaml_from_notepad_is_guessed_too():
    found = bare("- name: A tűz őre\n".encode("cp1250"), "deck.yaml")
    assert (found.column("name"), found.codes) == (["A tűz őre"], ["guessed-encoding"])


@pytest.mark.parametrize("data", [bytes(range(256)) * 4, EPEE.encode("utf-16")[:-1]])
def test_what_is_not_text_is_an_error(data):
    assert bare(data).codes == ["encoding"]


@pytest.mark.parametrize(
    ("name", "text"), [("a.csv", "name,count\nImp,2"), ("a.yaml", "- {name: Imp, count: 2}")]
)
def test_a_code_fence_is_left_out(name, text):
    found = bare(f"```{name[2:]}\n{text}\n```\n", name)
    assert (found.copies, found.codes) == ([2], [])
