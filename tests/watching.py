"""A workspace that follows its files, as the app keeps one."""

from pnpgen.commands.reading import read_game
from pnpgen.commands.workspace import Workspace
from pnpgen.files.memo import Memo
from pnpgen.files.watching import WatchedFolder


def watched(game):
    memo = Memo()
    return Workspace(read_game(game, folder=WatchedFolder(game), memo=memo), memo)


def catch_up(workspace):
    folder = workspace.game.folder
    changed = folder.take_changes()
    assert changed
    workspace.forget(changed)
    workspace.game = read_game(folder.path, folder=folder, memo=workspace.memo)
