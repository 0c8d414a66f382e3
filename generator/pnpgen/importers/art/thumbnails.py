"""Small pictures of a folder's pictures."""

from PIL import Image

from pnpgen.files.folder import Folder
from pnpgen.files.values import Text
from pnpgen.pictures.photos import pixels_of, saved
from pnpgen.pictures.picture import Photo
from pnpgen.pictures.store import Pictures
from pnpgen.text.fonts import Fonts


def thumbnail(folder: Folder, name: str, pixels: int) -> bytes:
    """At most so long a side: a PNG if any of it is clear, else a JPEG. Raises Problem."""
    path, fonts = Text(name, folder.place(name)), Fonts(folder, "en")
    picture = Pictures(folder, fonts).get(path)
    scale = pixels / max(picture.size)
    scale = min(scale, 1) if isinstance(picture, Photo) else scale
    size = max(1, round(picture.size[0] * scale)), max(1, round(picture.size[1] * scale))
    if isinstance(picture, Photo):
        image = pixels_of(picture, size)
    else:
        from pnpgen.pictures.svg.reading import sketch_of

        square = sketch_of(folder.read(path), path, folder, fonts, pixels)
        image = square.resize(size, Image.Resampling.LANCZOS)
    return saved(image, "PNG") if image.mode == "RGBA" else saved(image, "JPEG", quality=85)
