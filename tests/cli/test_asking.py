"""A doubt, on the command line and in the library."""

import os
import re
import select
import shlex
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

import pnpgen
from support import card_game, expect, only, run, run_json
from workbooks import xlsx

COMMANDS = [
    "build GAME",
    "check GAME",
    "count GAME",
    "odds GAME --draw 1",
    "export png GAME --dpi 30",
    "translate GAME hu",
    "new mine --from GAME",
]
HEADER = ["Name", "Amount", "Text"]
LOANS = [HEADER, ["Small loan", 5, "Pay it back soon."], ["Big loan", 20, "Pay it back later."]]
DRAFT = [HEADER, ["Small loan", 4, "Pay."], ["Big loan", 10, "Pay later."]]
PROMPT = r"\[1\]: $"
needs_a_pty = pytest.mark.skipif(os.name == "nt", reason="needs a pty")


@pytest.fixture
def loans():
    """Its Amount may be a count."""
    return xlsx(LOANS, "loans.xlsx")


@pytest.fixture
def bank():
    """And which of its sheets are decks is open too."""
    return xlsx({"Bob's loans": LOANS, "Old draft": DRAFT}, "bank.xlsx")


def files_here():
    return sorted(path.as_posix() for path in Path().rglob("*") if path.is_file())


class Terminal:
    def __init__(self, screen, process):
        self._screen, self.process, self.shown = screen, process, ""

    def wait_for(self, pattern=None):
        """Without a pattern, for the end. It gives what has come since the last time."""
        new = ""
        with suppress(OSError):  # which is how Linux tells of the end
            while not (pattern and re.search(pattern, new)):
                assert select.select([self._screen], [], [], 60)[0], self.shown + new
                if not (data := os.read(self._screen, 4096)):
                    break
                new += data.decode(errors="replace").replace("\r", "")
        self.shown += new
        assert not pattern or re.search(pattern, new), self.shown
        return new

    def answer(self, keys):
        question = self.wait_for(PROMPT)
        if keys == "\x03":  # Python misses a signal that comes between its prompt and its read
            time.sleep(0.3)
        os.write(self._screen, keys.encode())
        return question

    def status(self):
        self.wait_for()
        return self.process.wait()


@contextmanager
def terminal(*words):
    screen, line = os.openpty()
    # It becomes the process's own terminal, so that Ctrl-C is a signal.
    start = "import os, pnpgen.cli; os.login_tty(os.dup(0)); pnpgen.cli.main()"
    with subprocess.Popen([sys.executable, "-c", start, *map(str, words)], stdin=line) as process:
        os.close(line)
        try:
            yield Terminal(screen, process)
        finally:
            process.kill()
            os.close(screen)


@pytest.mark.parametrize("line", COMMANDS)
def test_a_doubt_stops_every_command_until_a_choices_flags_are_added(line, loans):
    expect("unsure")
    words = line.replace("GAME", str(loans)).split()
    (doubt,) = run_json(*words, status=1)["diagnostics"]
    assert (doubt["code"], doubt["cell"], files_here()) == ("unsure", "B1", ["loans.xlsx"])
    assert [choice["label"].split()[0] for choice in doubt["choices"]] == ["2", "25"]
    said = run_json(*words, *doubt["choices"][1]["flags"])["diagnostics"]
    assert "unsure" not in [found["code"] for found in said]


def test_a_draft_is_no_way_round_a_doubt(loans):
    expect("unsure")
    assert run_json("build", loans, "--draft", status=1)["files"] == []


def test_the_library_has_the_choices_and_takes_their_flags(loans):
    with pytest.raises(pnpgen.ContentError) as error:
        pnpgen.load(loans)
    assert (doubt := only(pnpgen.count(loans), "unsure")) in error.value.diagnostics
    assert [pnpgen.count(loans, flags=choice.flags).total for choice in doubt.choices] == [2, 25]
    with pytest.raises(pnpgen.OptionError, match="'--paper' is no flag of reading"):
        pnpgen.count(loans, flags=["--paper", "a3"])


def test_guess_takes_the_likeliest_of_each_with_a_warning(bank):
    counted = run_json("count", bank, "--guess")
    guessed = [found["severity"] for found in counted["diagnostics"] if found["code"] == "unsure"]
    assert (counted["total"], guessed) == (2, ["warning", "warning"])
    assert not pnpgen.count(bank, guess=False).ok


@pytest.mark.skipif(os.name == "nt", reason="reads the flags as a POSIX shell does")
def test_without_a_terminal_the_flags_can_be_pasted(bank):
    stopped = run("count", bank, typed="1\n1\n")
    listed = re.findall(r"^  - (.*)\n +(--.*)", stopped.stderr, re.M)
    (doubt,) = run_json("count", bank, status=1)["diagnostics"]
    assert stopped.exit_code == 1
    assert [{"label": a, "flags": shlex.split(b)} for a, b in listed] == doubt["choices"]


@needs_a_pty
def test_a_terminal_asks_each_doubt_and_then_shows_the_flags(bank):
    with terminal("count", bank) as user:
        assert "Old draft" in user.answer("\n")
        assert "2. 25 cards" in user.answer("7\n")
        user.answer("2.\n")
        assert user.status() == 0
    *_, total, _, advice = user.shown.splitlines()
    assert total == "25 pieces in all."
    assert run_json("count", bank, *shlex.split(advice.partition(": ")[2]))["total"] == 25


@needs_a_pty
def test_new_stores_the_answer(loans):
    with terminal("new", "mine", "--from", loans) as user:
        user.answer("2\n")
        assert user.status() == 0
    assert pnpgen.count("mine").total == 25


@needs_a_pty
@pytest.mark.parametrize("key", ["\x03", "\x04"], ids=["ctrl-c", "end of input"])
def test_leaving_a_question_writes_nothing(key, loans):
    with terminal("build", loans) as user:
        user.answer(key)
        assert user.status() == 130
    assert user.shown.splitlines()[-1].endswith("stopped; nothing is left half written")
    assert "Traceback" not in user.shown and files_here() == ["loans.xlsx"]


@needs_a_pty
def test_json_is_never_asked(loans):
    with terminal("count", loans, "--json") as user:
        assert user.status() == 1
    assert '"choices"' in user.shown and "Type a number" not in user.shown


@needs_a_pty
def test_the_app_starts_and_leaves_the_asking_to_its_page(loans):
    with terminal("app", loans, "--no-open", "--port", "0", "--lang", "en") as user:
        user.wait_for("Press Ctrl-C")
    assert "http://" in user.shown and "Type a number" not in user.shown


@pytest.mark.parametrize(
    ("typed", "role"),
    [("COLOR", "colour"), ("Flavor", "flavour"), ("Small Print", "small-print"), ("Stat", "stat")],
)
def test_a_role_may_be_spelled_in_other_ways(typed, role):
    table = xlsx([["Name", "A=B"], ["Imp", "red"]])
    assert pnpgen.load(table, column=f"A=B={typed}").reading.tabs[0].columns[1].role == role


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--column Amount", "HEADER=ROLE"),
        ("--column Amount=cuont", "did you mean 'count'"),
        ("--header-row -1", "a row's number"),
        ("--template tokens", "one of: automatic"),
        ("--backs duplex", "--backs is for a PDF, and this is a table"),
    ],
)
@pytest.mark.parametrize("command", ["count", "app"])
def test_a_wrong_flag_says_what_is_right(command, flags, said, loans):
    result = run(command, loans, *flags.split())
    assert (result.exit_code, said in result.stderr) == (2, True), result.stderr


@pytest.mark.parametrize("line", [*COMMANDS, "app GAME", "preview GAME"])
def test_a_game_says_itself_how_it_is_read(line):
    result = run(*line.replace("GAME", str(card_game([]))).split(), "--sheet", "Birds")
    assert (result.exit_code, "This game has one" in result.stderr) == (2, True)


def test_a_script_may_say_guess_of_any_game():
    assert run_json("count", card_game([], game={"allow": "unsure"}), "--guess")["total"] == 1


def test_translate_has_two_meanings_for_template():
    card_game([{"text": "Hello"}])
    for words in ("game", "--template"), ("--template", "game"):
        assert run_json("translate", *words)["files"][0]["role"] == "template"
    table = xlsx([["Name", "Qty"], ["Imp", 2]])
    assert run_json("translate", table, "hu", "--template", "fable")["files"][0]["language"] == "hu"
    assert run("translate", table, "hu", "--template", "nope").exit_code == 2
