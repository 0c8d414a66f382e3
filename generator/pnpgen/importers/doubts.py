"""What a file does not settle, as a question whose answers say their outcome."""

from collections.abc import Sequence
from typing import NamedTuple

from pnpgen.diagnostics import Answer, ContentError, Diagnostic, Place, Report, errors_in
from pnpgen.format.reading import Reading
from pnpgen.translate.sentences import Sentence


class Option(NamedTuple):
    outcome: Sentence  # such as "9 cards, each with its own back"
    flags: tuple[str, ...]  # the words that choose it, when they are added to the same command


class Doubt(NamedTuple):
    """It changes which pieces there are, their number, their size or their backs."""

    question: Sentence
    place: Place
    options: Sequence[Option]  # the likeliest first


class Guess(NamedTuple):
    reading: Reading  # with the likeliest option of each doubt
    doubts: Sequence[Doubt] = ()


def settled(guess: Guess, takes_likeliest: bool, report: Report) -> Reading:
    """Raises ContentError at a doubt, unless the user has said to guess."""
    for question, place, options in guess.doubts:
        answers = tuple(Answer(option.outcome.said(), option.flags) for option in options)
        if takes_likeliest:
            message = f"{question.said()} It was guessed: {answers[0].label}"
            hint = "to settle it, add the flags of one choice"
            report.add(Diagnostic("warning", "unsure", message, place, hint, choices=answers))
        else:
            hint = "add the flags of one choice, or --guess to take the first"
            report.add(Diagnostic("error", "unsure", question.said(), place, hint, choices=answers))
    if guess.doubts and not takes_likeliest:
        # All else that was said is about a reading that may not be the user's.
        raise ContentError(errors_in(report))
    return guess.reading
