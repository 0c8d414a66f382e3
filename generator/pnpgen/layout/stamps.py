"""Faces as a reprint compares them: without the elements that have `stamp: true`."""

from dataclasses import replace

from pnpgen.derived import derived
from pnpgen.layout.faces import Face, Group, Mark, Silhouette, Stamp

_HOLDERS = (Group, Silhouette)


@derived
def _changed(face: Face, as_plain: bool) -> Face | None:
    marks = unstamped_marks(face.marks, as_plain=as_plain)
    return None if marks is face.marks else Face(face.size, marks)


def unstamped(face: Face, *, as_plain: bool = False) -> Face:
    """Stamps are left out, or stay `as_plain` elements, as before they were given the key."""
    return _changed(face, as_plain) or face


def unstamped_marks(marks: tuple[Mark, ...], *, as_plain: bool = False) -> tuple[Mark, ...]:
    """The very same, if they hold no stamp."""
    found: list[Mark] = []
    for mark in marks:
        if type(mark) is Stamp:
            face = unstamped(mark.face, as_plain=as_plain)
            found.append(mark if face is mark.face else replace(mark, face=face))
        elif not isinstance(mark, _HOLDERS):
            found.append(mark)
        elif type(mark) is Group and mark.is_stamp:
            found += unstamped_marks(mark.marks, as_plain=True) if as_plain else ()
        elif (inner := unstamped_marks(mark.marks, as_plain=as_plain)) is mark.marks:
            found.append(mark)
        elif inner:  # what held only a stamp goes with it
            found.append(replace(mark, marks=inner))
    return marks if tuple(found) == marks else tuple(found)
