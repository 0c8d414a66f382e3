"""The files that a picture brings into a new game."""

import posixpath

from pnpgen.diagnostics import Report
from pnpgen.files.folder import Folder
from pnpgen.files.values import Text


def files_of(path: Text, folder: Folder, report: Report) -> dict[str, bytes]:
    """A picture and those that it links to. What would stop a build is told now."""
    from pnpgen.pictures.picture import flaws_in
    from pnpgen.pictures.store import Pictures
    from pnpgen.text.fonts import Fonts

    with folder.recording() as names:
        report.extend(flaws_in(Pictures(folder, Fonts(folder, "en")).get(path)))
    linked = (Text(posixpath.normpath(name), path.place) for name in sorted(names))
    return {str(name): folder.read(name) for name in (path, *filter(folder.has, linked))}
