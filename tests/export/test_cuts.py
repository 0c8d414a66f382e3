import re
from xml.etree import ElementTree

from pytest import approx

from support import build, write_game


def paths(svg, group):
    found = svg.findall(f"{{*}}g[@id='{group}']/{{*}}path")
    return [path.get("d") for path in found]


def bounds(data):
    numbers = [float(number) for number in re.findall(r"-?[\d.]+", data)]
    xs, ys = numbers[::2], numbers[1::2]
    return [min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)]


def test_each_sheet_has_its_cuts_and_folds_in_real_units():
    components = {
        "cards": {"front": "red", "items": [{"count": 10}]},
        "coins": {"kind": "token", "size": 20, "front": "red", "items": [{"count": 3}]},
        "hero": {"kind": "standee", "size": [25, 35], "front": "red"},
    }
    game = write_game({"components": components, "layouts": {"red": [{"shape": "rect"}]}})
    built = build(game, cut_files=True)
    files = [file.path for file in built.result.files if file.role == "cuts"]
    folds = []
    for path, page in zip(files, built.manifest["pages"], strict=True):
        svg = ElementTree.parse(path).getroot()
        assert [svg.get(key) for key in ("width", "height", "viewBox")] == [
            "210mm",
            "297mm",
            "0 0 210 297",
        ]
        for data, face in zip(paths(svg, "cut"), page["faces"], strict=True):
            assert data.endswith("Z")
            assert bounds(data) == approx(face["box"], abs=0.01)
        folds += paths(svg, "fold")
    assert [data.count("M") for data in folds] == [3]
