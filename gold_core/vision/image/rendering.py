"""The program that `documents` runs: a file comes in, and a line of JSON and the pixels go out."""

import ctypes
import json
import math
import re
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

_MEMORY = 2 * 2**30
_DPI = 200
_PDF_SIDES = (800, 4000)  # the least and the most pixels along a page's longer side
_SVG_SIDE = 1200
_MOST_GLYPHS = 20_000
_INLINE = re.compile(r"\s*(?:#|data:image/(?:png|jpe?g|gif|webp)[;,])")
# Fonts that come with Matplotlib, so that an SVG looks the same on every machine.
_SANS, _SERIF = "DejaVu Sans", "STIXGeneral"
_FONTS = ("DejaVuSans.ttf", "DejaVuSans-[BO]*.ttf", "STIXGeneral*.ttf")

Rendered = tuple[dict[str, Any], bytes]


def _svg(data: bytes) -> Rendered:
    from resvg_py import svg_to_bytes

    root = ElementTree.fromstring(data.lstrip())
    for element in root.iter():
        links = [value for name, value in element.attrib.items() if name.endswith("href")]
        is_drawn = element.tag.rpartition("}")[2] in ("image", "feImage", "use")
        if is_drawn and not all(map(_INLINE.match, links)):
            return {"refusal": "The SVG draws another file, which is not fetched. Embed it."}, b""
    if not root.tag.startswith("{"):  # as copied out of a web page
        root.set("xmlns", "http://www.w3.org/2000/svg")
    matplotlib: Any = find_spec("matplotlib")
    folder = Path(matplotlib.origin).parent / "mpl-data" / "fonts" / "ttf"
    return {}, svg_to_bytes(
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
        "glyphs": list(_glyphs(text, to_pixels)),
        "rasters": [
            _raster_box(raster, to_pixels) for raster in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])
        ],
    }, picture.tobytes()


def _raster_box(raster: Any, to_pixels: Any) -> tuple[float, ...]:
    box = raster.get_bounds()
    while raster := raster.container:
        box = raster.get_matrix().on_rect(*box)
    return to_pixels.on_rect(*box)


def _glyphs(text: Any, to_pixels: Any) -> Iterator[tuple]:
    """The level characters. Those that a scanner hides behind its picture are not to be trusted."""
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
        if placed.a <= 0 or abs(placed.b) > 0.05 * placed.a:
            continue
        if 0xDC00 <= code < 0xE000:
            continue
        if 0xD800 <= code < 0xDC00:  # the first half of a mathematical letter
            code = 0x2400 + (code - 0xD800 << 10) + raw.FPDFText_GetUnicode(text, index + 1)
        if raw.FPDFText_IsHyphen(text, index):
            code = ord("-")
        elif raw.FPDFText_HasUnicodeMapError(text, index) or code > sys.maxunicode:
            code = 0xFFFD
        raw.FPDFText_GetCharOrigin(text, index, x, y)
        start, baseline = to_pixels.on_point(x.value, y.value)
        box = to_pixels.on_rect(*text.get_charbox(index))
        end = to_pixels.on_rect(*text.get_charbox(index, loose=True))[2]
        size = raw.FPDFText_GetFontSize(text, index) * abs(placed.d)
        if size > 0 and all(map(math.isfinite, (*box, start, end, baseline, size))):
            yield chr(code), box, start, end, baseline, size


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))
    source = sys.stdin.buffer.read()
    header, body = _svg(source) if sys.argv[1] == "SVG" else _pdf(source, *sys.argv[2:])
    sys.stdout.buffer.write(json.dumps(header).encode() + b"\n" + body)
