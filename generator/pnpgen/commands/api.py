"""The library. Faults in a game come back as diagnostics; a wrong argument raises OptionError.

Each function imports its stages when it is called, because start-up is most of a small job.
"""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pnpgen import options as opt
from pnpgen.commands.arguments import parse_bleed, parse_print_options
from pnpgen.commands.figures import count_game, odds_in
from pnpgen.commands.narrowing import narrowed
from pnpgen.commands.reading import read_game
from pnpgen.commands.results import BuildResult, CheckResult, CountResult, FilesResult, OddsResult
from pnpgen.content.model import Game
from pnpgen.diagnostics import ContentError, Report, has_errors, listed
from pnpgen.importers.choices import NO_CHOICES, ReadingFlags, parse_reading
from pnpgen.options import CARD_THICKNESS
from pnpgen.progress import Progress, silently

if TYPE_CHECKING:
    from pnpgen.commands.following import FollowedGame

GameLike = Game | str | PathLike[str]


@contextmanager
def _uncollected() -> Iterator[None]:
    """A job makes millions of small values and drops few cycles, so collecting only costs time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_uncollected()
def load(
    game: str | PathLike[str],
    *,
    count_column: str | None = None,
    sheet: str | Sequence[str] | None = None,
    **reading: Any,
) -> Game:
    """Read a bundled game by its name, a folder, a YAML file, a bare table or a PDF.

    Raises ContentError, with all the errors at once. Warnings are in the game's `diagnostics`.
    """
    loaded = read_game(Path(game), count_column=count_column, sheet=sheet, **reading)
    if has_errors(loaded.diagnostics):
        raise ContentError(loaded.diagnostics)
    return loaded


@_uncollected()
def count(
    game: GameLike,
    *,
    by: str | Sequence[str] | None = None,
    sum: str | Sequence[str] = (),
    variant: str | None = None,
    where: str | Sequence[str] = (),
    **reading: Any,
) -> CountResult:
    """What is in the box, grouped `by` some fields, and with the `sum` and the mean of others."""
    report = Report()
    if not (loaded := _opened(game, report, reading, variant, where)):
        return CountResult(diagnostics=tuple(report))
    return count_game(loaded, _as_list(by or ()), _as_list(sum), report)


@_uncollected()
def odds(
    game: GameLike,
    *,
    of: str | Sequence[str] = (),
    where: str | Sequence[str] = (),
    draw: int = 1,
    variant: str | None = None,
    **reading: Any,
) -> OddsResult:
    """The exact odds of each number of copies that pass `where`, among those drawn from `of`."""
    report = Report()
    if not (loaded := _opened(game, report, reading, variant)):
        return OddsResult(diagnostics=tuple(report))
    return odds_in(loaded, _as_list(of), _as_list(where), draw, report)


@_uncollected()
def check(
    game: GameLike,
    *,
    lang: str | None = None,
    variant: str | None = None,
    progress: Progress = silently,
    **reading: Any,
) -> CheckResult:
    """Everything that `build` would find.

    Without `lang` it looks at every language, and an unfinished translation is one warning.
    Without `variant` it looks at the whole game and at every variant.
    """
    from pnpgen.commands.check import check_game

    report = Report()
    if not (loaded := _opened(game, report, reading, variant, progress=progress)):
        return CheckResult(diagnostics=tuple(report))
    return check_game(loaded, lang, report, progress)


@_uncollected()
def build(
    game: "GameLike | Sequence[GameLike | FollowedGame]",
    *,
    lang: str | None = None,
    out: str | PathLike[str] = "output",
    paper: str = "a4",
    sides: str = "duplex",
    flip: str = "long",
    reverse_backs: bool = False,
    offset: str | Sequence[float] = (0, 0),
    skew: float = 0,
    bleed: str | float | None = None,
    margin: str | float | Sequence[float] = opt.MARGINS,
    ink: str = "full",
    cut_lines: str = "marks",
    square_tokens: bool = False,
    card_thickness: str | float = CARD_THICKNESS,
    sleeves: bool = False,
    test_sheet: bool = False,
    only: str | Sequence[str] = (),
    changed_since: str | PathLike[str] | None = None,
    cut_files: bool = False,
    cutter: str | None = None,
    draft: bool = False,
    variant: str | None = None,
    where: str | Sequence[str] = (),
    progress: Progress = silently,
    **reading: Any,
) -> BuildResult:
    """Write the sheets, the manifest and the rulebook of one game or several.

    The arguments are the flags of `pnpgen build`. Unless it is a draft, no file is written while
    any game has an error.
    """
    from pnpgen.commands.build import BuildRequest, build_all
    from pnpgen.commands.workspace import Workspace

    options = parse_print_options(
        paper=paper,
        margin=margin,
        sides=sides,
        flip=flip,
        reverse_backs=reverse_backs,
        offset=offset,
        skew=skew,
        bleed=bleed,
        ink=ink,
        cut_lines=cut_lines,
        square_tokens=square_tokens,
        card_thickness=card_thickness,
        sleeves=sleeves,
        test_sheet=test_sheet,
        draft=draft,
        cutter=cutter,
    )
    report = Report()
    given = [game] if isinstance(game, Game | str | PathLike) else game
    workspaces = []
    for entry in given:
        if loaded := _opened(
            entry, report, reading, variant, where, prints=True, progress=progress
        ):
            kept = Workspace if isinstance(entry, Game | str | PathLike) else entry.take
            workspaces.append(kept(loaded))
    since = None if changed_since is None else Path(changed_since)
    with_cuts = cut_files or cutter is not None
    request = BuildRequest(options, lang, Path(out), _as_list(only), since, with_cuts)
    return build_all(workspaces, request, report, progress)


@_uncollected()
def export(
    kind: str,
    game: GameLike,
    *,
    lang: str | None = None,
    out: str | PathLike[str] = "output",
    only: str | Sequence[str] = (),
    dpi: int = 300,
    base_url: str | None = None,
    service: str = "thegamecrafter",
    bleed: str | float = 3,
    order: str = "front-back",
    columns: int | None = None,
    rows: int | None = None,
    variant: str | None = None,
    where: str | Sequence[str] = (),
    progress: Progress = silently,
    **reading: Any,
) -> FilesResult:
    """Write a game for another use than printing at home.

    The kinds are `png` pictures, a `pdf` for a print shop, `pod` files for a print-on-demand
    service, a `sheet` of faces for an online table, and a `tts` saved object.
    """
    from pnpgen.commands.export import ExportRequest, export_game
    from pnpgen.commands.workspace import Workspace

    request = ExportRequest(
        kind=kind,
        lang=lang,
        out=Path(out),
        only=_as_list(only),
        dpi=dpi,
        base_url=base_url,
        service=service,
        bleed=parse_bleed(bleed),
        order=order,
        columns=columns,
        rows=rows,
    )
    report = Report()
    if not (
        loaded := _opened(game, report, reading, variant, where, prints=True, progress=progress)
    ):
        return FilesResult(diagnostics=tuple(report))
    return export_game(Workspace(loaded), request, report, progress)


def _opened(
    game: "GameLike | FollowedGame",
    report: Report,
    reading: ReadingFlags,
    variant: str | None,
    where: str | Sequence[str] = (),
    *,
    prints: bool = False,
    progress: Progress = silently,
) -> Game | None:
    """The game in spite of its errors, so that the later stages can add theirs."""
    if isinstance(game, Game) and parse_reading(reading) != NO_CHOICES:
        raise opt.OptionError(f"this game is read already; give {listed(reading)} to `load`")
    try:
        if isinstance(game, str | PathLike):
            game = read_game(Path(game), progress=progress, **reading)
        loaded = game if isinstance(game, Game) else game.read(reading, progress)
    except ContentError as error:
        report.extend(error.diagnostics)
        return None
    report.extend(loaded.diagnostics)
    return narrowed(loaded, variant, _as_list(where), report, prints=prints)


def _as_list(given: str | Sequence[str]) -> list[str]:
    return [given] if isinstance(given, str) else list(given)
