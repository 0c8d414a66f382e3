"""Reads and checks pictures of pixels, and gives their pixels as a viewer shows them."""

import io
import itertools
import warnings
from typing import TYPE_CHECKING, TypeAlias

from PIL import ExifTags, Image, ImageChops, ImageFile, ImageOps, ImageStat

from pnpgen import limits
from pnpgen.diagnostics import Problem
from pnpgen.files import cache
from pnpgen.files.values import Text
from pnpgen.pictures import jpeg, png
from pnpgen.pictures.picture import Photo, digest_of

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_BROKEN = (OSError, ValueError, SyntaxError, EOFError, TypeError, RuntimeError)
_NEARLY_WHITE = 235
_ON_ITS_SIDE = (5, 6, 7, 8)
_PROFILE_MODES = {b"RGB ": "RGB", b"GRAY": "L", b"CMYK": "CMYK"}
_UNSEEN = 2  # levels of 255; the many profiles that stand for sRGB differ by this much
_PLAIN_CHUNKS = {b"IHDR", b"IDAT", b"IEND", b"pHYs", b"sRGB", b"gAMA", b"cHRM", b"tIME", b"bKGD"}

# By profile and mode. One is slow to make, and a deck's pictures share it.
Transforms: TypeAlias = "dict[tuple[bytes, str], ImageCmsTransform | None]"


def read_photo(data: bytes, path: Text, transforms: "Transforms | None" = None) -> Photo:
    too_large = limits.exceeded(limits.PIXELS, f"'{path}'", path.place)
    digest = digest_of(data)
    try:
        image = _open(data)
        width, height = image.size
        if width * height > limits.PIXELS:
            raise too_large
        kind, is_plain_png = _format(image), _is_plain_png(image, data)
        is_exact = _is_exact(data, kind, digest) if kind in ("PNG", "JPEG") else True
        if kind != "JPEG" and not is_plain_png:
            image.load()
        orientation = 1 if is_plain_png else _orientation(image)
    except Image.DecompressionBombError:
        raise too_large from None
    except _BROKEN:
        message = f"'{path}' is broken or cut short, or is not a picture that pnpgen reads"
        hint = "save it again as PNG, as SVG, or as a JPEG of 8 bits a channel"
        raise Problem("bad-picture", message, path.place, hint) from None
    if image.mode == "F" or (image.mode == "I" and not _is_within_16_bits(image)):
        message = f"'{path}' has 32 bits a channel, which do not say what is black or white"
        raise Problem("bad-picture", message, path.place, "save it with 8 or 16 bits a channel")

    to_srgb = _to_srgb(image, {} if transforms is None else transforms)
    is_converted = to_srgb is not None or _keyed_depth(image, data) == 16
    is_converted |= kind == "JPEG" and image.mode != "CMYK" and not jpeg.is_plain(data)
    is_clear = image.has_transparency_data and _alpha(image, data).getextrema() != (255, 255)
    # Manifests hold digests, so one that was once printed from its plain numbers needs another.
    is_rekeyed = is_clear and _keyed_depth(image, data) in (2, 4) and image.info["transparency"]
    return Photo(
        digest_of(data + b"converted") if is_converted or is_rekeyed else digest,
        (height, width) if orientation in _ON_ITS_SIDE else (width, height),
        data,
        format=kind,
        mode=image.mode,
        is_clear=is_clear,
        is_as_stored=orientation == 1 and is_exact and not is_converted,
        to_srgb=to_srgb,
    )


def pixels_of(photo: Photo, size: tuple[int, int] | None = None) -> Image.Image:
    """The right way up and in sRGB: grey or RGB, or RGBA if any of it is clear."""
    image: Image.Image = _open(photo.data)
    if size:
        _draft(image, photo.data, size[::-1] if _orientation(image) in _ON_ITS_SIDE else size)
    image = ImageOps.exif_transpose(image)
    alpha = _alpha(image, photo.data) if photo.is_clear else None
    if image.mode.startswith("I"):  # 16 bits, which `convert` would clip
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    image.info.clear()  # or its clear colour and its profile would follow it into other files
    if transform := photo.to_srgb:
        image = transform.apply(image.convert(transform.input_mode))
        image.info.clear()
    image = image.convert("L" if image.mode in ("1", "L", "LA") and not alpha else "RGB")
    if alpha:
        image.putalpha(alpha)
    return image.resize(size, Image.Resampling.BICUBIC) if size and size != image.size else image


def is_lossy(photo: Photo) -> bool:
    """Such a picture would grow tenfold if it were stored exactly."""
    is_lossy_webp = photo.format == "WEBP" and b"VP8L" not in photo.data[:10_000]
    return photo.format in ("JPEG", "AVIF") or is_lossy_webp


def saved(image: Image.Image, kind: str, **options: object) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def visible_on_white(photo: Photo) -> Photo:
    """A white symbol on a clear ground turns black; any other picture stays as it is."""
    if not photo.is_clear:
        return photo
    grey, alpha = pixels_of(photo).convert("LA").split()
    shown = ImageStat.Stat(grey, alpha)
    if not 0 < shown.count[0] < grey.width * grey.height or shown.mean[0] < _NEARLY_WHITE:
        return photo
    return read_photo(saved(Image.merge("LA", (ImageOps.invert(grey), alpha)), "PNG"), Text())


def _open(data: bytes) -> ImageFile.ImageFile:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Pillow's size warning: the limit here is our own
        image = Image.open(io.BytesIO(data), formats=_FORMATS)
    if _format(image) == "JPEG":
        image.decodermaxblock = len(data)  # an arithmetic decoder cannot wait for more
    return image


def _format(image: Image.Image) -> str:
    return "JPEG" if image.format == "MPO" else str(image.format)


def _draft(image: Image.Image, data: bytes, size: tuple[int, int]) -> None:
    """A JPEG is decoded far sooner at down to an eighth of its size."""
    if _format(image) == "JPEG" and jpeg.can_shrink(data):
        image.draft(None, size)


def _is_exact(data: bytes, kind: str, digest: str) -> bool:
    """Of a PNG or a JPEG: it holds its pixels and no others. Raises an error if it lacks any.

    Finding out is half the work for a finished card, so a yes is remembered.
    """
    if cache.recall(key := f"whole {digest}".encode()):
        return True
    if kind == "JPEG":
        _draft(trial := _open(jpeg.for_checking(data)), data, (1, 1))
        trial.load()
    elif not png.holds_just_its_rows(data):
        return False
    cache.keep(key, b"yes")
    return True


def _is_plain_png(image: Image.Image, data: bytes) -> bool:
    """It has nothing clear in it, and nothing that could turn it, so it need not be decoded."""
    is_rgb = image.format == "PNG" and image.mode == "RGB"
    return is_rgb and {name for name, _ in png.chunks(data)} <= _PLAIN_CHUNKS


def _orientation(image: Image.Image) -> int:
    return int(image.getexif().get(ExifTags.Base.Orientation, 1))


def _is_within_16_bits(image: Image.Image) -> bool:
    return all(isinstance(end, int) and 0 <= end <= 0xFFFF for end in image.getextrema())


def _keyed_depth(image: Image.Image, data: bytes) -> int:
    """The bits a channel of a grey or RGB PNG that has one clear colour; else 0."""
    is_keyed = "transparency" in image.info and data[1:4] == b"PNG" and image.mode != "P"
    return png.header_of(data).depth if is_keyed else 0


def _alpha(image: Image.Image, data: bytes) -> Image.Image:
    """Pillow scales a PNG's pixels to 8 bits, but not the clear colour that it looks for."""
    depth, clear = _keyed_depth(image, data), image.info.get("transparency", 0)
    if depth in (2, 4):
        most = 2**depth - 1
        return image.point(lambda level: 255 * (level != (clear & most) * 255 // most))
    if depth != 16:
        return (image if "A" in image.getbands() else image.convert("RGBA")).getchannel("A")
    if isinstance(clear, int):
        return image.convert("I").point([255 * (level != clear) for level in range(1 << 16)], "L")
    high, low = _open(data), _open(data)
    low.tile = [tile._replace(args="RGB;16L") for tile in low.tile]  # each level's other byte
    high.info["transparency"] = tuple(level >> 8 for level in clear)
    low.info["transparency"] = tuple(level & 255 for level in clear)
    halves = (ImageOps.exif_transpose(half).convert("RGBA") for half in (high, low))
    return ImageChops.lighter(*(half.getchannel("A") for half in halves))


def _to_srgb(image: Image.Image, known: Transforms) -> "ImageCmsTransform | None":
    profile = image.info.get("icc_profile")
    mode = _PROFILE_MODES.get(profile[16:20]) if isinstance(profile, bytes) else None
    is_grey = Image.getmodebase(image.mode) == "L"
    suits = {"CMYK": image.mode == "CMYK", "L": is_grey, "RGB": image.mode not in ("CMYK", "LAB")}
    if not (isinstance(profile, bytes) and mode and suits[mode]):
        return None
    if (profile, mode) not in known:
        known[profile, mode] = _transform(profile, mode)
    return known[profile, mode]


def _transform(profile: bytes, mode: str) -> "ImageCmsTransform | None":
    from PIL import ImageCms

    try:
        own, srgb = ImageCms.getOpenProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB")
        transform = ImageCms.buildTransform(own, srgb, mode, "RGB")
    except ImageCms.PyCMSError:
        return None  # viewers, too, show a picture without its damaged profile
    colours = list(itertools.product(range(0, 256, 51), repeat=Image.getmodebands(mode)))
    sample = Image.frombytes(mode, (len(colours), 1), bytes(itertools.chain(*colours)))
    change = ImageChops.difference(transform.apply(sample), sample.convert("RGB"))
    return transform if max(change.tobytes()) > _UNSEEN else None
