import ast
import graphlib
import re

import pytest
import yaml

from pnpgen.format.piece_kinds import PIECE_KINDS
from pnpgen.pieces.kind import Kind, kind_of
from support import ROOT

PACKAGE = ROOT / "generator/pnpgen"
SOURCES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted(PACKAGE.rglob("*.py"))
}
# In the order of the table in the manual.
FOLDERS = re.findall(r"^\| `(\w+)/`", (ROOT / "docs/architecture.md").read_text("utf-8"), re.M)
DOORS = ("pnpgen", "pnpgen.__main__")  # the library's and the command line's, which lie above all


def imports_of(module):
    """Late imports too. `from a import b` names the module `a.b` if there is one."""
    for node in ast.walk(ast.parse(SOURCES[module].read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in SOURCES else node.module for name in names)


@pytest.fixture(scope="module")
def imports():
    return {module: set(imports_of(module)) for module in SOURCES}


@pytest.fixture(scope="module")
def own_imports(imports):
    return {module: names & SOURCES.keys() for module, names in imports.items()}


def level(module):
    """Loose modules are the ground."""
    if module in DOORS:
        return len(FOLDERS)
    folder = module.split(".")[1]
    return FOLDERS.index(folder) if (PACKAGE / folder).is_dir() else -1


def test_the_manual_lists_every_folder():
    assert set(FOLDERS) == {path.parent.name for path in PACKAGE.glob("*/__init__.py")}


def test_data_flows_one_way(own_imports):
    pairs = [(user, used) for user, names in own_imports.items() for used in names]
    assert pairs
    assert [(user, used) for user, used in pairs if level(used) > level(user)] == []


def test_there_are_no_circles(own_imports):
    graphlib.TopologicalSorter(own_imports).prepare()  # its CycleError names the modules


def test_the_tests_mirror_the_package():
    folders = {path.parent.name for path in (ROOT / "tests").glob("*/test_*.py")}
    assert folders == {*FOLDERS, "games"}


@pytest.mark.parametrize(
    ("library", "folder"),
    [("reportlab", "render"), ("pyclipper", "graphics"), ("vl_convert", "pictures")],
)
def test_one_folder_knows_each_heavy_library(imports, library, folder):
    users = [m for m in SOURCES if library in {name.split(".")[0] for name in imports[m]}]
    assert {module.split(".")[1] for module in users} == {folder}


@pytest.mark.parametrize("name", PIECE_KINDS)
def test_each_kind_of_piece_has_its_module(name):
    assert isinstance(kind_of(name), Kind)


def test_no_other_code_asks_for_a_kind_by_name():
    asks = re.compile('kinds? (?:[=!]=|in|not in) [(]?"(?:{})"'.format("|".join(PIECE_KINDS)))
    assert [
        module for module, path in SOURCES.items() if asks.search(path.read_text("utf-8"))
    ] == []


def test_the_engine_knows_no_game():
    games = list((ROOT / "content").glob("*/game.yaml"))
    names = [path.parent.name for path in games]
    names += [yaml.safe_load(path.read_bytes())["title"] for path in games]
    named = re.compile("|".join([*names, "musketeer", "athos", "richelieu", "flox"]), re.IGNORECASE)
    assert len(games) == 2
    assert [path.name for path in SOURCES.values() if named.search(path.read_text("utf-8"))] == []
