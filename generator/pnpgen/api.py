"""The library. Faults in a game come back as diagnostics; a wrong argument raises OptionError.

Each function imports its stages when it is called, because start-up is most of a small job.
"""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from pnpgen import options as opt
from pnpgen.checks.counts import count_components
from pnpgen.checks.engine import run_checks
from pnpgen.content.load import read_game
from pnpgen.content.model import Game
from pnpgen.diagnostics import ContentError, Failure, Problem, Report, has_errors
from pnpgen.progress import Progress, silently
from pnpgen.resolve.panels import CARD_THICKNESS
from pnpgen.results import BuildResult, CheckResult, CountResult, FilesResult

GameLike = Game | str | PathLike[str]


def load(
    game: str | PathLike[str], *, count_column: str | None = None, sheet: str | None = None
) -> Game:
    """Read a bundled game by its name, a folder, a YAML file or a bare table.

    Raises ContentError, with all the errors at once. Warnings are in the game's `diagnostics`.
    """
    loaded = read_game(Path(game), count_column=count_column, sheet=sheet)
    if has_errors(loaded.diagnostics):
        raise ContentError(loaded.diagnostics)
    return loaded


def count(game: GameLike, *, by: str | None = None) -> CountResult:
    """What is in the box; with `by`, also the copies for each value of that field."""
    report = Report()
    if not (loaded := _opened(game, report)):
        return CountResult(diagnostics=tuple(report))
    try:
        components = count_components(loaded, by)
    except Problem as problem:
        raise opt.OptionError(f"{problem}; {problem.diagnostic.hint}") from None
    return CountResult(components=components, diagnostics=tuple(report))


def check(game: GameLike, *, lang: str | None = None, progress: Progress = silently) -> CheckResult:
    """Everything that `build` would find.

    Without `lang` it looks at every language, and an unfinished translation is one warning.
    """
    from pnpgen.pipeline import languages_of, open_studio, prepare

    report = Report()
    if not (loaded := _opened(game, report)):
        return CheckResult(diagnostics=tuple(report))
    verdicts = run_checks(loaded, report)
    for language in languages_of(loaded, lang or "all"):
        found = Report()
        with found.catching(Failure):
            prepare(open_studio(loaded, language, opt.PrintOptions(), found), progress=progress)
        report.extend(found if lang else _unfinished_as_one(found, language))
    return CheckResult(checks=verdicts, diagnostics=tuple(report))


def build(
    game: GameLike | Sequence[GameLike],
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
    square_tokens: bool = False,
    card_thickness: str | float = CARD_THICKNESS,
    only: str | Sequence[str] = (),
    changed_since: str | PathLike[str] | None = None,
    cut_files: bool = False,
    draft: bool = False,
    progress: Progress = silently,
) -> BuildResult:
    """Write the sheets, the manifest and the rulebook of one game or several.

    The arguments are the flags of `pnpgen build`. Unless it is a draft, no file is written while
    any game has an error.
    """
    from pnpgen.building import Order, build_all

    options = opt.PrintOptions(
        paper=opt.parse_paper(paper),
        margins=opt.parse_margins(margin),
        sides=sides,
        flip=flip,
        reverse_backs=reverse_backs,
        offset=opt.parse_offset(offset),
        skew=skew,
        bleed=None if bleed is None else opt.parse_bleed(bleed),
        ink=ink,
        square_tokens=square_tokens,
        card_thickness=opt.parse_thickness(card_thickness),
        draft=draft,
    )
    report = Report()
    given = [game] if isinstance(game, Game | str | PathLike) else game
    games = [loaded for entry in given if (loaded := _opened(entry, report))]
    since = None if changed_since is None else Path(changed_since)
    order = Order(options, lang, Path(out), _as_list(only), since, cut_files)
    return build_all(games, order, report, progress)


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
    progress: Progress = silently,
) -> FilesResult:
    """Write `png` pictures, a `tts` saved object, or `pod` files for a print-on-demand service."""
    from pnpgen.exporting import Order, export_game

    order = Order(kind, lang, Path(out), _as_list(only), dpi, base_url, service)
    report = Report()
    if not (loaded := _opened(game, report)):
        return FilesResult(diagnostics=tuple(report))
    return export_game(loaded, order, report, progress)


def _opened(game: GameLike, report: Report) -> Game | None:
    """The game in spite of its errors, so that the later stages can add theirs."""
    try:
        loaded = game if isinstance(game, Game) else read_game(Path(game))
    except ContentError as error:
        report.extend(error.diagnostics)
        return None
    report.extend(loaded.diagnostics)
    return loaded


def _as_list(only: str | Sequence[str]) -> list[str]:
    return [only] if isinstance(only, str) else list(only)


def _unfinished_as_one(found: Report, language: str) -> Report:
    from pnpgen.translate.edition import UNFINISHED

    report = Report(entry for entry in found if entry.code not in UNFINISHED)
    if unfinished := [entry for entry in found if entry.code in UNFINISHED]:
        message = f"the {language} translation is unfinished: {len(unfinished)} left to do"
        hint = f"`pnpgen check GAME --lang {language}` lists them"
        report.warning("unfinished-translation", message, unfinished[0].place, hint)
    return report
