"""What components share: fonts, tables, styles, keywords and variants."""

import io
from pathlib import Path

from fontTools.ttLib import TTFont

from pnpgen.locations import package_folder
from support import write_game

GAME = """format: 1
title: Test
keywords:
  Soak: <kw>Soak</kw> <i>(It gets wet.)</i>
tables:
  factions: %s
links: {faction: factions}
components:
  deck: {front: card, items: cards.csv}
variants:
  small: {deck: {where: {faction: [moss]}}}
styles:
  kw: {bold: true}  # for keywords
  spare: {size: 8}
layouts:
  card:
    - {shape: rect, fill: "${faction.colour}"}
    - {text: "$name of ${faction.name} $text", box: [5, 5, 50, 60], style: [kw]}
checks:
  - {of: deck, variant: small, count: {min: 1}}
"""
INLINE = """
    - {id: moss, name: Moss, colour: "#33722f"}  # green
    - {id: ash, name: Ash, colour: "#b5321c"}"""
FILES = {
    "cards.csv": "name,faction,text\nImp,moss,<kw>Hop</kw>\nElf,ash,Soak\n",
    "factions.csv": "id;name;colour\nmoss;Moss;#33722f\nash;Ash;#b5321c\n",
}


def files():
    return {path.name: path.read_bytes() for path in Path("game").rglob("*") if path.is_file()}


def own_font():
    font = TTFont(next(package_folder("pnpgen_fira_sans").rglob("*Black.*")))
    for name in (name for name in font["name"].names if name.nameID in (1, 16)):
        name.string = "Goblin"
    font.save(data := io.BytesIO())
    return data.getvalue()


def test_a_dropped_font_is_kept_offered_and_undone(serve):
    client = serve(write_game(GAME % INLINE, FILES))
    before, font = files(), own_font()
    for bad in (b"", b"<html>", font[:2000]):
        assert "is no font" in str(client.send("add-font", bad, name="x.ttf")["errors"])
    assert client.do("add-font", font, name="../My Goblin.ttf")["name"] == "Goblin"
    assert len(list(Path("game/fonts").iterdir())) == 1
    fonts = dict(client.ask("fonts")["fonts"])
    assert list(fonts)[:3] == ["Fira Sans", "Goblin", "Vollkorn"]
    assert len({face["picture"] for face in fonts.values()}) == len(fonts)
    client.do("undo")
    assert files() == before
    assert "Goblin" not in dict(client.ask("fonts")["fonts"])
