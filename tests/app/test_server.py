import io
import os
import re
import signal
import socket
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import pnpgen
from support import card_game, expect, extent, image_bytes, near, run

NAMED = [{"text": "$name", "box": [5, 5, 53, 20], "size": 14}]
IMP = [{"name": "Imp"}]


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{body}</svg>'


def pieces(answer):
    return answer["components"][0]["pieces"]


def picture(client, piece, width=630):
    response = client.get(f"/pictures/{piece['faces'][0]['picture']}-{width}.png")
    return np.asarray(Image.open(io.BytesIO(response.body))).astype(np.int16)


def test_it_listens_on_localhost_and_refuses_a_foreign_host(serve):
    client = serve(card_game(NAMED, IMP))
    address, port = client.server.server_address
    assert address == "127.0.0.1"
    assert client.get("/", Host=f"localhost:{port}").status == 200
    for host in ("example.org", f"example.org:{port}", "localhost.example.org", ""):
        for path in ("/", "/view.json", "/edits"):
            assert client.get(path, Host=host).status == 403


def test_it_serves_only_what_it_rendered(serve):
    client = serve(card_game(NAMED, IMP, files={"art/a.svg": svg("")}))
    name = pieces(client.ask())[0]["faces"][0]["picture"]
    assert client.get(f"/pictures/{name}-50.png").status == 200
    for path in (
        "/game.yaml",
        "/art/a.svg",
        "/../server.py",
        "/%2e%2e/server.py",
        "/pictures/../game.yaml",
        "/pictures/0123456789abcdef-50.png",
        f"/pictures/{name}-0.png",
        f"/pictures/{name}-99999.png",
        "/other.json",
    ):
        assert client.get(path).status == 404, path
    assert client.ask("game", lang="../game")["language"] == "en"
    assert "default-src 'self'" in client.get("/").headers["Content-Security-Policy"]


def test_an_edited_piece_is_drawn_once_and_before_it_is_asked_for(serve, rasterizer, monkeypatch):
    client = serve(card_game([{"shape": "rect", "fill": "$ink"}], [{"ink": "red"}]))
    assert near(picture(client, client.ask("item"), 100), (255, 0, 0)).all()
    drawn, draw = [], rasterizer.draw
    monkeypatch.setattr(rasterizer, "draw", lambda some: drawn.append(some[0].cell) or draw(some))
    client.ask("item")
    assert drawn == []
    client.do("field", row=0, name="ink", value="blue")
    edited = client.ask("item")
    assert drawn == [(100, 140)]
    assert near(picture(client, edited, 100), (0, 0, 255)).all()
    assert picture(client, edited, 50).shape == (70, 50, 3)
    assert drawn == [(100, 140), (50, 70)]


def test_a_picture_is_the_one_that_is_exported(serve):
    game = card_game(NAMED, IMP, shape="rounded")
    client = serve(game)
    with Image.open(pnpgen.export("png", game, dpi=254).files[0].path) as exported:
        assert (picture(client, pieces(client.ask())[0]) == np.asarray(exported)).all()


@pytest.mark.parametrize("bleed", [0, 3])
def test_art_scale(serve, bleed):
    files = {
        f"{side}.png": image_bytes(Image.new("RGB", (side, side), "blue"), dpi=(dpi, dpi))
        for side, dpi in ((300, 72), (1200, 600))
    }
    front = [{"image": "$id.png", "box": [10, 20, 30, 30]}]
    client = serve(card_game(front, [{"id": "300"}, {"id": "1200"}], None, files, bleed=bleed))
    for piece in pieces(client.ask()):
        box = extent(near(picture(client, piece), (0, 0, 255)), 10)
        assert box == pytest.approx((10, 20, 30, 30), abs=0.21)


def test_cmyk_image(serve):
    files = {"cyan.jpg": image_bytes(Image.new("CMYK", (400, 400), (255, 0, 0, 0)), "JPEG")}
    client = serve(card_game([{"image": "cyan.jpg", "box": [10, 20, 30, 30]}], files=files))
    red, green, blue = picture(client, pieces(client.ask())[0])[350, 250]
    assert red < 80 and min(green, blue) > 150


def test_a_picture_inside_an_svg_is_followed(serve):
    files = {"outer.svg": svg('<image href="inner.png" width="9" height="9"/>')}
    client = serve(card_game([{"image": "outer.svg"}], files=files))
    for color in ((255, 0, 0), (0, 0, 255)):
        Image.new("RGB", (9, 9), color).save("game/inner.png")
        assert tuple(picture(client, pieces(client.ask())[0])[440, 315]) == color


def test_it_finds_what_check_finds_on_every_edit(serve):
    expect("svg-feature")
    front = [*NAMED, {"image": "text.svg"}, {"image": "missing.svg"}]
    files = {"text.svg": svg('<text y="5">a</text>'), "rules.md": "# Rules\n\n![](gone.png)\n"}
    game = card_game(front, [{"name": "word " * 200}], files=files, size=[300, 400])
    expected = sorted(found.code for found in pnpgen.check(game).diagnostics)
    assert {"svg-feature", "text-overflow", "piece-too-large"} <= set(expected)
    client = serve(game)
    for title in ("One", "Two"):  # what is kept from before the edit must be reported again
        text = (game / "game.yaml").read_text()
        (game / "game.yaml").write_text(re.sub("title: .*", f"title: {title}", text))
        assert client.ask()["title"] == title
        found = [
            d for part in ("view", "sheets", "rulebook") for d in client.ask(part)["diagnostics"]
        ]
        assert sorted(entry["code"] for entry in found) == expected


def test_the_charts_count_copies_by_field(serve):
    rows = [("a", 10, "ice", 1), ("b", 2, "fire", 3), ("c", 2, "ice", 2)]
    items = [dict(zip(("name", "cost", "school", "count"), row, strict=True)) for row in rows]
    charts = serve(card_game(NAMED, items)).ask()["components"][0]["charts"]
    assert charts == [
        {"field": "cost", "bars": [["2", 5], ["10", 1]], "sums": [20, 20 / 6]},
        {"field": "school", "bars": [["ice", 3], ["fire", 3]], "sums": None},
    ]


@pytest.mark.parametrize(
    ("file", "text", "code"),
    [
        ("game.yaml", "components: [", "yaml-syntax"),
        ("game.yaml", "components: {deck: {kind: cart}}", "bad-value"),
        ("locales/hu.po", 'msgid "Imp', "po-syntax"),
    ],
)
def test_a_broken_edit_keeps_the_last_good_view(serve, file, text, code):
    client = serve(card_game(NAMED, IMP, files={"locales/hu.po": 'msgid "Imp"\nmsgstr "Manó"\n'}))
    good, before = client.ask(lang="hu"), Path("game", file).read_bytes()
    Path("game", file).write_text(text)
    fault, *_ = client.ask("game")["broken"] or client.ask(lang="hu")["errors"]
    assert (fault["code"], fault["place"].startswith(f"{file}:1:")) == (code, True)
    assert picture(client, pieces(good)[0], 63).shape == (88, 63, 3)
    Path("game", file).write_bytes(before)
    assert pieces(client.ask(lang="hu")) == pieces(good)


def test_a_game_may_be_broken_from_the_start(serve):
    client = serve(card_game(NAMED, IMP, files={"game.yaml": "components: ["}))
    assert client.ask()["errors"]
    card_game(NAMED, IMP)
    assert pieces(client.ask())[0]["name"] == "Imp"


@pytest.mark.parametrize("route", ["cover", "component", "item"])
def test_a_game_without_components_says_so(serve, route):
    client = serve(card_game(NAMED, files={"game.yaml": "components: {}"}))
    assert [found["code"] for found in client.ask(route)["errors"]] == ["no-pieces"]


def test_dropped_pictures_are_offered_beside_a_table(serve):
    client = serve()
    for name, data in (
        ("a.png", image_bytes(Image.new("RGB", (744, 1039)))),
        ("a.csv", b"Name\nImp"),
    ):
        client.send("upload", data, batch="b", name=name)
    assert client.ask("guess", batch="b")["sources"] == ["a.csv", "."]
    assert client.ask("guess", batch="b", source=".")["kind"] == "folder"


def test_a_game_cannot_start_in_a_folder_that_takes_no_more(serve):
    client = serve()
    Path("file").touch()
    client.server.app.shelf.root = Path("file")
    client.send("upload", b"name\nImp\n", batch="b", name="deck.csv")
    reading = client.ask("guess", batch="b")["reading"]
    assert client.send("start", batch="b", reading=reading)["errors"][0]["code"] == "cannot-write"


def test_a_file_that_the_game_does_not_read_is_no_edit(serve):
    client = serve(card_game(NAMED, IMP))
    Path("game/download.part").write_text("so")
    before = client.ask()["revision"]
    Path("game/download.part").write_text("so far")
    assert client.ask()["revision"] == before


def test_a_busy_port_ends_cleanly():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("preview", card_game(NAMED, IMP), "--no-open", "--port", port)
    assert result.exit_code == 2
    assert f"port {port}: it is in use" in result.stderr


@pytest.mark.parametrize(
    ("words", "code"), [(["nothing"], "no-game"), (["game", "--lang", "hu"], "no-catalogue")]
)
def test_what_is_not_there_is_an_error(words, code):
    card_game(NAMED, IMP)
    result = run("preview", *words, "--no-open", "--port", 0)
    assert result.exit_code == 1 and code in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no process groups to signal")
@pytest.mark.skipif(signal.getsignal(signal.SIGINT) == signal.SIG_IGN, reason="Ctrl-C is ignored")
def test_ctrl_c_ends_cleanly(launch):
    process = launch("app", card_game(NAMED, IMP))
    os.killpg(process.pid, signal.SIGINT)  # as a terminal does
    _, errors = process.communicate(timeout=60)
    assert process.returncode == 0
    assert "Traceback" not in errors
