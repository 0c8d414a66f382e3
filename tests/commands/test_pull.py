"""Google Sheets, against a stand-in on loopback. The real service has never been asked."""

import http.client
import io
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import openpyxl
import pytest

import pnpgen
from pnpgen import limits
from pnpgen.importers import google_sheets
from support import build, run, run_json

ADDRESS = "https://docs.google.com/spreadsheets/d/1aB-c_D/edit?usp=sharing#gid=0"
EXPORT = "docs.google.com/spreadsheets/d/1aB-c_D/export?format=xlsx&gid=0"
FILE = "doc-0s-sheets.googleusercontent.com/export/1"
ROWS = [["Name", "Count", "Text"], ["Imp", 2, "Draw a card."], ["Elf", 3, "Heal a friend."]]


def workbook(rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return 200, {}, file.getvalue()


def redirect(address):
    return 307, {"Location": address}, b""


@pytest.fixture
def google(monkeypatch):
    """Answers by host and path. Every HTTPS connection goes to it, so none leaves the machine."""
    answers = {EXPORT: redirect(f"https://{FILE}"), FILE: workbook(ROWS), "asked": []}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            answers["asked"].append(asked := self.headers["Host"] + self.path)
            status, headers, body = answers[asked]
            self.send_response(status)
            for header in ({"Content-Length": len(body)} | headers).items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    def to_stand_in(handler, request):
        address = server.server_address
        return handler.do_open(lambda _, timeout: http.client.HTTPConnection(*address), request)

    monkeypatch.setattr(urllib.request, "getproxies", dict)
    monkeypatch.setattr(urllib.request.HTTPSHandler, "https_open", to_stand_in)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield answers
        server.shutdown()


def test_a_game_is_started_from_a_sheet_and_follows_it(google):
    run_json("new", "mine", "--from", ADDRESS)
    assert ADDRESS in Path("mine/game.yaml").read_text("utf-8")
    assert (pnpgen.count("mine").total, google["asked"]) == (5, [EXPORT, FILE])
    assert pnpgen.build("mine").ok
    assert run("pull", "mine").stdout == "Nothing has changed.\n"

    google[FILE] = workbook([ROWS[0], ["Imp", 4, "Draw two cards."], ["Orc", 3, "Roar."]])
    (change,) = run_json("pull", "mine")["changes"]
    assert (change["added"], change["removed"]) == (["orc"], ["elf"])
    assert change["changed"] == {"imp": ["count", "Text"]}
    assert (change["before"], change["after"], pnpgen.count("mine").total) == (5, 7, 7)
    assert len(google["asked"]) == 6  # and none for a build or a count


@pytest.mark.parametrize(
    "path",
    [
        "spreadsheets/d/1aB-c_D/edit#gid=77",
        "spreadsheets/d/1aB-c_D/edit?gid=0#gid=77",
        "spreadsheets/u/1/d/1aB-c_D/htmlview?usp=sharing&gid=77",
        "u/2/spreadsheets/d/1aB-c_D/edit#gid=77&range=A1",
        "a/school.example.org/spreadsheets/d/1aB-c_D/edit#gid=77",
    ],
)
def test_the_tab_in_the_address_is_the_one_that_is_read(google, path):
    tab = EXPORT.replace("gid=0", "gid=77")
    google[tab] = workbook([ROWS[0], ["Orc", 9, "Roar."]])
    run_json("new", "mine", "--from", f"https://docs.google.com/{path}")
    assert run("pull", "mine").stdout == "Nothing has changed.\n"
    assert (pnpgen.count("mine").total, google["asked"]) == (9, [tab, tab])


def test_a_sheet_that_is_named_wins_over_the_tab_in_the_address(google):
    whole = EXPORT.removesuffix("&gid=0")
    google[whole] = workbook([ROWS[0], ["Orc", 9, "Roar."]])
    run_json("new", "mine", "--from", ADDRESS, "--sheet", "Sheet")
    run_json("pull", "mine")
    assert (pnpgen.count("mine").total, google["asked"]) == (9, [whole, whole])


def test_an_untidy_sheet_is_kept_as_it_is_and_still_follows(google):
    rows = [["Card name", "Qty", "Type"], ["Imp", 2, "Foe"], ["Elf", 3, "Ally"], ["Orc", 1, "Foe"]]
    rows += [["Total", 6, None]]
    google[FILE] = workbook(rows)
    run_json("new", "mine", "--from", ADDRESS)
    assert pnpgen.count("mine").total == 6
    google[FILE] = workbook([*rows[:4], ["Bog", 4, "Land"], ["Total", 10, None]])
    run_json("pull", "mine")
    assert build("mine").sheets.text().count("Bog") == 4


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        ((401, {}, b""), "not-shared"),
        ((200, {}, b"<!DOCTYPE html><title>Sign in</title>"), "not-shared"),
        (redirect("https://accounts.google.com/ServiceLogin"), "not-shared"),
        (redirect(f"http://{FILE}"), "bad-source"),
        (redirect("https://googleusercontent.com.invalid/x"), "bad-source"),
        (redirect("https://docs.google.com@elsewhere.invalid/x"), "bad-source"),
        (redirect(f"https://{EXPORT}"), "no-connection"),
        ((404, {}, b""), "no-connection"),
        ((200, {"Content-Length": 9000}, workbook(ROWS)[2][:900]), "no-connection"),
        ((200, {}, b"PK\x03\x04 and no workbook"), "bad-workbook"),
        (workbook([ROWS[0], ["Imp", "many", "Draw a card."]]), "not-pulled"),
    ],
)
def test_a_failed_pull_leaves_the_file_as_it_was(google, answer, code):
    run_json("new", "mine", "--from", ADDRESS)
    before = {path: path.read_bytes() for path in Path("mine").iterdir()}
    google[EXPORT], google["asked"] = answer, []
    assert run_json("pull", "mine", status=1)["diagnostics"][-1]["code"] == code
    assert {path: path.read_bytes() for path in Path("mine").iterdir()} == before
    assert set(google["asked"]) == {EXPORT}


def test_there_are_limits_of_size_and_time(google, monkeypatch):
    google[FILE] = 200, {}, b"PK" + bytes(limits.FILE_BYTES)
    assert "50 MB" in run("new", "mine", "--from", ADDRESS).stderr
    monkeypatch.setattr(google_sheets, "SECONDS", 0)
    assert "seconds" in run("new", "mine", "--from", ADDRESS).stderr
    assert not Path("mine").exists()


@pytest.mark.parametrize(
    "address",
    ["https://elsewhere.invalid/spreadsheets/d/1/edit", "https://docs.google.com/document/d/1"],
)
def test_no_other_address_is_asked(google, address):
    found = run_json("new", "mine", "--from", address, status=1)["diagnostics"]
    assert ([entry["code"] for entry in found], google["asked"]) == (["bad-source"], [])


def test_a_published_sheet_has_another_address():
    published = "docs.google.com/spreadsheets/d/e/2PACX-1v/pubhtml"
    assert google_sheets.export_address(published).endswith("/d/e/2PACX-1v/pub?output=xlsx")
