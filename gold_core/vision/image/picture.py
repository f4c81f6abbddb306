"""Pictures as they come, made upright, opaque and 8-bit RGB."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from gold_core.errors import InputError
from gold_core.vision.image.documents import is_pdf, is_svg, pdf_page, pdf_pages, svg_picture

register_heif_opener()

PictureSource = Path | str | bytes | Image.Image

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
MAX_BYTES = 40_000_000
MAX_PIXELS = 52_000_000  # a phone's "50 megapixels" are a few more
MAX_SIDE = 30_000
MAX_PAGES = 50
_TOO_MANY_PIXELS = f"The picture has more than {MAX_PIXELS // 10**6} megapixels."
_UNKNOWN = "The file is not a PNG, JPEG, WebP, GIF, BMP, TIFF, HEIC, AVIF or SVG picture, or a PDF."
_DARK, _LIGHT = 140, 220  # of 255


def load_picture(source: PictureSource) -> Image.Image:
    """Open a picture, or raise `InputError` saying what is wrong with it.

    A PDF must have one page. Of another file's frames, the first is taken. A document's picture
    carries its `OwnText`.
    """
    if isinstance(source, Image.Image):
        with _decoding():
            return _opaque(ImageOps.exif_transpose(_within_limits(source)))
    data = _read(source)
    page, count = pdf_page(data, 0) if is_pdf(data) else (_page(data, 0), 1)
    if count > 1:
        raise InputError(
            f"The PDF has {count} pages, where one picture is needed. Open it as a worksheet."
        )
    return page


def count_pages(source: PictureSource) -> int:
    """How many pages a PDF or a TIFF has. Any other picture is one page."""
    if isinstance(source, Image.Image) or is_svg(data := _read(source)):
        return 1
    if is_pdf(data):
        return pdf_pages(data)
    with _decoding():
        picture = Image.open(BytesIO(data), formats=FORMATS)
        return getattr(picture, "n_frames", 1) if picture.format == "TIFF" else 1


def load_pages(source: PictureSource) -> Iterator[Image.Image]:
    """Every page of a file, one at a time."""
    if isinstance(source, Image.Image):
        return iter([load_picture(source)])
    if (count := count_pages(data := _read(source))) > MAX_PAGES:
        raise InputError(f"The file has {count:,} pages, which is more than {MAX_PAGES}.")
    return (_page(data, index) for index in range(count))


def _page(data: bytes, index: int) -> Image.Image:
    if is_pdf(data):
        return pdf_page(data, index)[0]
    with _decoding():
        if is_svg(data):
            drawing, own = svg_picture(data)
            return own.put_on(_opaque(drawing))
        picture = Image.open(BytesIO(data), formats=FORMATS)
        if index:
            picture.seek(index)
        ImageOps.exif_transpose(_within_limits(picture), in_place=True)
        return _opaque(picture)


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except UnidentifiedImageError:
        raise InputError(_UNKNOWN) from None
    except Image.DecompressionBombError:
        raise InputError(_TOO_MANY_PIXELS) from None
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError):
        raise InputError("The picture is cut off or damaged.") from None


def _read(source: Path | str | bytes) -> bytes:
    if not isinstance(source, bytes):
        path = Path(source)
        try:
            with path.open("rb") as file:
                source = file.read(MAX_BYTES + 1)
        except FileNotFoundError:
            raise InputError(f"The picture {path.name} does not exist.") from None
        except OSError as error:
            raise InputError(f"The picture {path.name} can't be read: {error.strerror}.") from None
    if not source:
        raise InputError("The picture file is empty.")
    if len(source) > MAX_BYTES:
        raise InputError(f"The picture file is larger than {MAX_BYTES // 10**6} MB.")
    return source


def _within_limits(picture: Image.Image) -> Image.Image:
    """Judged from the header, before any pixel is decoded."""
    if picture.width * picture.height > MAX_PIXELS:
        raise InputError(_TOO_MANY_PIXELS)
    if max(picture.size) > MAX_SIDE:
        raise InputError(f"The picture is more than {MAX_SIDE:,} pixels wide or high.")
    return picture


def _opaque(picture: Image.Image) -> Image.Image:
    """A plain image, which holds neither the file nor its decoder."""
    if picture.mode.startswith(("I", "F")):
        picture = _eight_bit(picture)
    if not picture.has_transparency_data:
        return picture.convert("RGB")
    if picture.mode != "RGBA":
        picture = picture.convert("RGBA")
    paper = Image.new("RGB", picture.size, "black" if _is_chalk(picture) else "white")
    paper.paste(picture, mask=picture)
    return paper


def _is_chalk(picture: Image.Image) -> bool:
    """Whether a transparent picture has only light strokes, which white paper would hide."""
    is_seen = picture.getchannel("A").point(lambda opacity: 255 * (opacity > 127))
    shades = picture.convert("L").histogram(is_seen)
    seen = sum(shades)
    is_sparse = seen < picture.width * picture.height / 4
    return is_sparse and sum(shades[_LIGHT:]) > seen / 2 and sum(shades[:_DARK]) < seen / 200


def _eight_bit(picture: Image.Image) -> Image.Image:
    """Deep grey, scaled so that its brightest value is white. Pillow would clip it."""
    values = np.nan_to_num(np.asarray(picture, np.float32).clip(0), copy=False, posinf=0)
    clear = picture.info.get("transparency")
    bare = values == clear if isinstance(clear, int) else None
    values *= 255 / (values.max() or 1)
    if bare is not None:
        values[bare] = 255
    return Image.fromarray(values.round(out=values).astype(np.uint8))
