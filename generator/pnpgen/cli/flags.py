"""The arguments and flags that several commands take."""

import functools
from collections.abc import Callable
from typing import Any

import click

from pnpgen.importers.choices import FLAGS, flag_of

game_argument = click.argument("game")
lang_option = click.option(
    "--lang", metavar="CODE", help="A language, `all` or `pseudo`. [default: the game's own]"
)
out_option = click.option(
    "--out", metavar="DIR", default="output", show_default=True, help="Where to write."
)
only_option = click.option(
    "--only",
    multiple=True,
    metavar="COMPONENT[/ITEM[#NUMBER][:COPIES]]",
    help="Just these pieces. May be given more than once.",
)
variant_option = click.option("--variant", metavar="NAME", help="One of the game's variants.")
where_option = click.option(
    "--where",
    multiple=True,
    metavar="FIELD=VALUE",
    help="Just these items. Also <=, >=, != and A,B. May be given more than once.",
)


class Command(click.Command):
    """Its `--help` lists the flags of reading apart, under the sources that they are for."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, list[tuple[str, str]]] = {"Options": []}
        for option in self.get_params(ctx):
            if isinstance(option, click.Option) and (row := option.get_help_record(ctx)):
                is_reading = isinstance(option, _ReadingOption)
                title = f"For {FLAGS[str(option.name)].suited()}" if is_reading else "Options"
                sections.setdefault(title, []).append(row)
        for title, rows in sections.items():
            with formatter.section(title):
                formatter.write_dl(rows)


class _ReadingOption(click.Option):
    """`new` and `translate` have a `--template` of their own, which is not one."""


def reading_options(*, without: str = "") -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Adds the flags for a source with no game.yaml. The command gets those that were given, and
    at a terminal `ask`, all to hand on to the library."""
    flags = {name: flag for name, flag in FLAGS.items() if name != without}

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @functools.wraps(command)
        def with_reading(**arguments: Any) -> None:
            from pnpgen.cli.asking import Questions, is_at_terminal

            reading = {name: value for name in flags if (value := arguments.pop(name))}
            # The app has no `--json`, and leaves the asking to its page.
            if arguments.get("as_json") is False and is_at_terminal():
                questions = Questions()
                reading["ask"] = questions.ask
                click.get_current_context().call_on_close(questions.show_flags)
            command(**arguments, **reading)

        decorated: Callable[..., None] = with_reading
        for name, flag in reversed(flags.items()):
            decorated = click.option(
                flag_of(name),
                cls=_ReadingOption,
                metavar=flag.metavar,
                is_flag=None if flag.metavar else True,  # False would make its value optional
                multiple=flag.repeats,
                help=flag.meaning,
            )(decorated)
        return decorated

    return decorate
