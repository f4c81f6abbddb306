"""Pictures as they come, made upright, opaque and 8-bit RGB."""

from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from gold_core.errors import InputError

register_heif_opener()

PictureSource = Path | str | bytes | Image.Image

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "HEIF")
MAX_BYTES = 40_000_000
MAX_PIXELS = 50_000_000
_TOO_MANY_PIXELS = f"The picture has more than {MAX_PIXELS // 10**6} megapixels."


def load_picture(source: PictureSource) -> Image.Image:
    """Open a picture, or raise `InputError` saying what is wrong with it."""
    try:
        if not isinstance(source, Image.Image):
            source = Image.open(BytesIO(_read(source)), formats=FORMATS)
        if source.width * source.height > MAX_PIXELS:
            raise InputError(_TOO_MANY_PIXELS)
        return _opaque(ImageOps.exif_transpose(source))
    except InputError:
        raise
    except UnidentifiedImageError:
        raise InputError(
            "The file is not a PNG, JPEG, WebP, GIF, BMP, TIFF or HEIC picture."
        ) from None
    except Image.DecompressionBombError:
        raise InputError(_TOO_MANY_PIXELS) from None
    except (OSError, SyntaxError, ValueError, EOFError):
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


def _opaque(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):  # Pillow clips 16-bit grey where it should scale it
        picture = Image.fromarray((np.asarray(picture) // 257).astype(np.uint8))
    if not picture.has_transparency_data:
        return picture.convert("RGB")
    paper = Image.new("RGBA", picture.size, "white")
    return Image.alpha_composite(paper, picture.convert("RGBA")).convert("RGB")
