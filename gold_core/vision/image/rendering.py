"""The program that `documents` runs: a file comes in, and a line of JSON and the pixels go out."""

import cmath
import ctypes
import json
import math
import re
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

_MEMORY = 2 * 2**30
_DPI = 200
_PDF_SIDES = (800, 4000)  # the least and the most pixels along a page's longer side
_SVG_SIDE = 1200
_MOST_GLYPHS = 20_000
_MOST_TEXTS = 120  # of an SVG
_LEVEL = 3  # degrees
_SEEN = 24  # of 255: by how much a character changes the page
_UNPAINTED = re.compile(r"fill\W+(?:none|transparent|white|#fff)")
_PLAIN_SPAN = {"style", "class", "id", "fill", "font-style", "font-family", "font-weight"}
_INLINE = re.compile(r"\s*(?:#|data:image/(?:png|jpe?g|gif|webp)[;,])")
# Fonts that come with Matplotlib, so that an SVG looks the same on every machine.
_SANS, _SERIF = "DejaVu Sans", "STIXGeneral"
_FONTS = ("DejaVuSans.ttf", "DejaVuSans-[BO]*.ttf", "STIXGeneral*.ttf")

Rendered = tuple[dict[str, Any], bytes]


def _svg(data: bytes) -> Rendered:
    root = ElementTree.fromstring(data.lstrip())
    for element in root.iter():
        links = [value for name, value in element.attrib.items() if name.endswith("href")]
        is_drawn = element.tag.rpartition("}")[2] in ("image", "feImage", "use")
        if is_drawn and not all(map(_INLINE.match, links)):
            return {"refusal": "The SVG draws another file, which is not fetched. Embed it."}, b""
    if not root.tag.startswith("{"):  # as copied out of a web page
        root.set("xmlns", "http://www.w3.org/2000/svg")
    drawing = _drawn(root)
    return {"labels": list(_svg_labels(root))}, drawing


def _drawn(root: ElementTree.Element) -> bytes:
    from resvg_py import svg_to_bytes

    matplotlib: Any = find_spec("matplotlib")
    folder = Path(matplotlib.origin).parent / "mpl-data" / "fonts" / "ttf"
    return svg_to_bytes(
        ElementTree.tostring(root, encoding="unicode"),
        width=_SVG_SIDE,
        height=_SVG_SIDE,
        dpi=96,
        skip_system_fonts=True,
        font_files=[str(file) for name in _FONTS for file in sorted(folder.glob(name))],
        font_family=_SERIF,
        serif_family=_SERIF,
        sans_serif_family=_SANS,
        monospace_family=_SANS,
    )


def _svg_labels(root: ElementTree.Element) -> Iterator[tuple]:
    """Each text that is one plain run. Drawn in a colour of its own, it shows where it lies."""
    texts = [element for element in root.iter() if element.tag.rpartition("}")[2] == "text"]
    if not 0 < len(texts) <= _MOST_TEXTS:
        return
    import numpy as np
    from PIL import Image

    plain = [_is_plain(text) for text in texts]
    for number, text in enumerate(texts):
        paint = f"fill:rgb(253,{2 * number + 1},251)!important;stroke:none!important"
        for span in text.iter():
            span.set("style", f"{span.get('style', '')};{paint};text-rendering:optimizeSpeed")
    pixels = np.asarray(Image.open(BytesIO(_drawn(root))).convert("RGB"))
    rows, columns = np.nonzero((pixels[..., 0] == 253) & (pixels[..., 2] == 251))
    for number, text in enumerate(texts):
        own, words = pixels[rows, columns, 1] == 2 * number + 1, "".join(text.itertext())
        if plain[number] and own.any() and len(words) < 60:
            x, y = columns[own].tolist(), rows[own].tolist()
            yield words, (min(x), min(y), max(x) + 1, max(y) + 1)


def _is_plain(text: ElementTree.Element) -> bool:
    """Whether it is painted, and no piece of it is moved or resized, as an exponent is."""
    spans = list(text.iter())[1:] if sum(bool(run.strip()) for run in text.itertext()) > 1 else []
    is_level = all(span.attrib.keys() <= _PLAIN_SPAN for span in spans)
    is_level &= not any(re.search("shift|size", span.get("style", "")) for span in spans)
    return is_level and not any(_UNPAINTED.search(str(span.attrib)) for span in text.iter())


def _pdf(data: bytes, index: str | None = None) -> Rendered:
    import pypdfium2 as pdfium
    from pypdfium2 import raw

    try:
        document = pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if error.err_code not in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise
        return {"refusal": "The PDF is locked. Save a copy without its password."}, b""
    if index is None:
        return {"pages": len(document)}, b""
    page = document[int(index)]
    if (text := page.get_textpage()).count_chars() > _MOST_GLYPHS:
        return {"refusal": f"A page of the PDF has more than {_MOST_GLYPHS:,} characters."}, b""
    side = max(page.get_size())
    scale = min(max(side * _DPI / 72, _PDF_SIDES[0]), _PDF_SIDES[1]) / side
    picture = page.render(scale).to_pil().convert("RGB")
    left, bottom, right, top = page.get_bbox()
    to_pixels = pdfium.PdfMatrix().translate(-(left + right) / 2, -(top + bottom) / 2)
    to_pixels = to_pixels.rotate(page.get_rotation()).scale(scale, -scale)
    to_pixels = to_pixels.translate(picture.width / 2, picture.height / 2)
    return {
        "pages": len(document),
        "size": picture.size,
        "glyphs": _seen(list(_glyphs(text, to_pixels)), picture, page, scale),
        "rasters": [
            _raster_box(raster, to_pixels) for raster in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])
        ],
    }, picture.tobytes()


def _seen(glyphs: list[list], picture: Any, page: Any, scale: float) -> list[list]:
    """The characters without which the page looks different: not those under a white patch."""
    from PIL import ImageChops
    from pypdfium2 import raw

    if not glyphs:
        return []
    for text in page.get_objects([raw.FPDF_PAGEOBJ_TEXT]):
        raw.FPDFTextObj_SetTextRenderMode(text, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
    bare = page.render(scale).to_pil().convert("RGB")
    change: Any = ImageChops.difference(picture, bare).convert("L")

    def is_seen(left: float, top: float, right: float, bottom: float) -> bool:
        corners = (max(0, left), max(0, top), min(right, change.width), min(bottom, change.height))
        box = (*map(math.floor, corners[:2]), *map(math.ceil, corners[2:]))
        return box[0] < box[2] and box[1] < box[3] and change.crop(box).getextrema()[1] > _SEEN

    for glyph, after in pairwise(glyphs):  # an italic's cell reaches over the space behind it
        if after[0] == " " and glyph[2] < after[2] < glyph[3] and abs(after[4] - glyph[4]) < 1:
            glyph[3] = after[2]
    return [glyph for glyph in glyphs if glyph[0].isspace() or is_seen(*glyph[1])]


def _raster_box(raster: Any, to_pixels: Any) -> tuple[float, ...]:
    box = raster.get_bounds()
    while raster := raster.container:
        box = raster.get_matrix().on_rect(*box)
    return to_pixels.on_rect(*box)


def _glyphs(text: Any, to_pixels: Any) -> Iterator[list]:
    """The characters. Those that a scanner hides behind its picture are not to be trusted."""
    import pypdfium2 as pdfium
    from pypdfium2 import raw

    x, y, matrix = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX()
    for index in range(text.count_chars()):
        code = raw.FPDFText_GetUnicode(text, index)
        mode = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(text, index))
        if raw.FPDFText_IsGenerated(text, index) or mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
            continue
        raw.FPDFText_GetMatrix(text, index, matrix)
        placed = pdfium.PdfMatrix.from_raw(matrix).multiply(to_pixels)
        if not (turned := placed.a * placed.d - placed.b * placed.c) < 0:  # in a mirror
            continue
        slope = round(math.degrees(math.atan2(placed.b, placed.a)))
        slope *= abs(slope) >= _LEVEL
        along = cmath.rect(1, -math.radians(slope))
        if 0xDC00 <= code < 0xE000:
            continue
        if 0xD800 <= code < 0xDC00:  # the first half of a mathematical letter
            code = 0x2400 + (code - 0xD800 << 10) + raw.FPDFText_GetUnicode(text, index + 1)
        if raw.FPDFText_IsHyphen(text, index):
            code = ord("-")
        elif raw.FPDFText_HasUnicodeMapError(text, index) or not _is_character(code):
            code = 0xFFFD
        raw.FPDFText_GetCharOrigin(text, index, x, y)
        origin = complex(*to_pixels.on_point(x.value, y.value)) * along
        start, baseline = origin.real, origin.imag
        box = to_pixels.on_rect(*text.get_charbox(index))
        cell = to_pixels.on_rect(*text.get_charbox(index, loose=True))
        end = (complex(sum(cell[::2]), sum(cell[1::2])) * along).real - start if slope else cell[2]
        size = raw.FPDFText_GetFontSize(text, index) * -turned / math.hypot(placed.a, placed.b)
        if size > 0 and all(map(math.isfinite, (*box, start, end, baseline, size))):
            yield [chr(code), box, start, end, baseline, size, slope]


def _is_character(code: int) -> bool:
    return code <= sys.maxunicode and not 0xD800 <= code < 0xE000


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))
    source = sys.stdin.buffer.read()
    header, body = _svg(source) if sys.argv[1] == "SVG" else _pdf(source, *sys.argv[2:])
    sys.stdout.buffer.write(json.dumps(header).encode() + b"\n" + body)
