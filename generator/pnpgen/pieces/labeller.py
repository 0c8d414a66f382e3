"""pnpgen's own words on sheets and pieces, in the job's language."""

from pnpgen.content.model import Component
from pnpgen.files.values import Text
from pnpgen.graphics.colors import Color
from pnpgen.graphics.geometry import Box, Matrix, Path, bounds
from pnpgen.layout.faces import Group, Lettering, Mark, Shape
from pnpgen.layout.painter import Painter
from pnpgen.pieces import guides
from pnpgen.pieces.kind import kind_of
from pnpgen.resolve.elements import TextStyle
from pnpgen.translate.phrases import Phrase
from pnpgen.translate.transcript import Transcript

SMALL_PRINT = TextStyle(
    size=7.5, min_size=7.5, color=Color.grey(0.2), valign="middle", hyphenate=False
)
_HATCH_PITCH = 1.6


class Labeller:
    def __init__(self, painter: Painter, transcript: Transcript) -> None:
        self.label, self.phrase, self.title = painter.label, transcript.phrase, transcript.title
        self._say, self.language = transcript.say, transcript.edition.language
        self.credits, self._typesetter = transcript.credits, painter.typesetter
        game = transcript.edition.game
        variant = game.variant and transcript.variant_title(game.variant)
        self.print_run = tuple(filter(None, (game.version, variant)))

    def name_of(self, component: Component) -> Text:
        """Its title, or else the word for its kind."""
        return self._say(component.title) or self.phrase(kind_of(component.kind).title)

    def caption(self, text: str, box: Box, or_else: str = "") -> Mark:
        """A few words along the box's longer side, or none where even they have no room."""
        style = SMALL_PRINT._replace(align="center", weight=600)
        lying = max(box.size), min(box.size)
        setting = self._typesetter.set(text, Box(0, 0, *lying), style)
        if or_else and not setting.fits:
            return self.caption(or_else, box)
        marks = (Lettering(setting, style.color),) if setting.fits else ()
        return Group(marks, Matrix.placing(lying, box, 0 if lying == box.size else 270))

    def fitted(self, text: str, box: Box, style: TextStyle) -> Lettering | None:
        """Whole, or not at all."""
        setting = self._typesetter.set(text, box, style)
        return Lettering(setting, style.color) if setting.fits else None

    def glue_area(self, path: Path) -> tuple[Mark, ...]:
        box = bounds(path)
        steps = int((box.width + box.height) / _HATCH_PITCH) + 1
        starts = (box.x + step * _HATCH_PITCH for step in range(steps))
        hatch = guides.lines([((x, box.y), (x - box.height, box.bottom)) for x in starts])
        return (
            Shape(path, Color.grey(1)),
            Group((Shape(hatch, stroke=Color.grey(0.78), width=0.15),), clip=path),
            self.caption(self.phrase(Phrase.GLUE), box),
        )
