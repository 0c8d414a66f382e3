"""Writes strangers' PDFs object by object, and finds what is in ours."""

import io
import shutil
import subprocess

import numpy as np
import pikepdf
import pytest
from PIL import Image

from support import MM

CARD = 180, 252  # pt: a poker card of 2.5 x 3.5 in
HELVETICA = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"
# No turn or mirror image of it looks the same.
GROUND = "1 .9 .6 rg 0 0 180 252 re f 0 .5 0 rg 10 200 40 30 re f 0 g "


def pdf_of(content, page="", catalog="", objects=(), resources="", tree="", size=CARD):
    """One page. `objects` are numbered from 5; a stream is a pair of its entries and its data."""
    box = "" if "/MediaBox" in tree + page else f"/MediaBox[0 0 {size[0]} {size[1]}]"
    fonts = "" if "/Font" in resources else f"/Font<</F{HELVETICA}>>"
    own = "" if "/Resources" in tree else f"/Resources<<{fonts}{resources}>>"
    bodies = [
        f"<</Type/Catalog/Pages 2 0 R{catalog}>>",
        f"<</Type/Pages/Count 1/Kids[3 0 R]{tree}>>",
        f"<</Type/Page/Parent 2 0 R/Contents 4 0 R{box}{own}{page}>>",
        ("", content),
        *objects,
    ]
    data, offsets = b"%PDF-1.7\n", []
    for number, body in enumerate(bodies, 1):
        if isinstance(body, tuple):
            stream = body[1] if isinstance(body[1], bytes) else body[1].encode("latin-1")
            body = (
                f"<<{body[0]}/Length {len(stream)}>>\nstream\n{stream.decode('latin-1')}\nendstream"
            )
        offsets.append(len(data))
        data += f"{number} 0 obj\n{body}\nendobj\n".encode("latin-1")
    table = "".join(f"{offset:010} 00000 n \n" for offset in offsets)
    end = f"trailer\n<</Size {len(bodies) + 1}/Root 1 0 R>>\nstartxref\n{len(data)}\n%%EOF\n"
    return data + f"xref\n0 {len(bodies) + 1}\n0000000000 65535 f \n{table}{end}".encode()


def form(content, more="", box="0 0 180 252"):
    return f"/Type/XObject/Subtype/Form/BBox[{box}]{more}", content


def image(data, size=(1, 1), more=""):
    entries = f"/Type/XObject/Subtype/Image/Width {size[0]}/Height {size[1]}"
    return f"{entries}/BitsPerComponent 8/ColorSpace/DeviceRGB{more}", data


def everything_in(path):
    """All its objects and streams, unpacked as far as they can be."""
    with pikepdf.open(path) as pdf:
        parts = [o.unparse(resolved=True) for o in pdf.objects if not _is_stream(o)]
        parts += (o.stream_dict.unparse() + _data(o) for o in filter(_is_stream, pdf.objects))
    return b"\n".join(parts)


def pictures_in(path):
    """The stored data of each."""
    with pikepdf.open(path) as pdf:
        return [_data(o) for o in pdf.objects if _is_stream(o) and "/Width" in o]


def _is_stream(value):
    return isinstance(value, pikepdf.Stream)


def _data(stream):
    is_photo = stream.get("/Filter") in ("/DCTDecode", "/JPXDecode")
    return stream.read_raw_bytes() if is_photo else stream.read_bytes()


def by_mupdf(path, per_mm=4):
    """The first page, by a reader that pnpgen does not use."""
    if not shutil.which("mutool"):
        pytest.skip("mutool is not installed")
    command = [
        "mutool",
        "draw",
        "-q",
        "-r",
        str(72 * per_mm / MM),
        "-F",
        "ppm",
        "-o",
        "-",
        path,
        "1",
    ]
    drawn = subprocess.run(command, capture_output=True, check=False).stdout
    return np.asarray(Image.open(io.BytesIO(drawn)).convert("RGB"), dtype=int)
