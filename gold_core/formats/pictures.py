"""Pictures for other tools, whose loaders take the stored pixels as they lie."""

from io import BytesIO

from PIL import ExifTags, Image, UnidentifiedImageError

from gold_core.formats.annotation import Sample
from gold_core.formats.notes import Lose
from gold_core.vision.image.picture import FORMATS, load_picture

_OPENED_EVERYWHERE = ("PNG", "JPEG", "MPO", "BMP", "WEBP", "TIFF")
_PHOTOS = ("JPEG", "MPO", "HEIF", "AVIF")
_PLAIN_MODES = ("1", "L", "P", "RGB", "RGBA", "LA")


def plain(sample: Sample, lose: Lose) -> Sample:
    """The sample itself if its file holds the upright, opaque picture, or else with one that does.

    A name gets a further suffix if the kind of file changes.
    """
    annotation, data = sample
    seen = load_picture(data)
    kind, is_plain = _as_stored(data)
    if is_plain:
        return sample
    lose("the original file of a turned, transparent or unusual picture, which was saved anew")
    saved, name = BytesIO(), annotation.file_name
    suffixes = (".jpg", ".jpeg") if kind in _PHOTOS else (".png",)
    if kind in _PHOTOS:
        seen.save(saved, "JPEG", quality=95, subsampling=0, exif=b"", xmp=b"", icc_profile=None)
    else:
        seen.save(saved, "PNG", exif=b"", icc_profile=None)
    name += "" if name.lower().endswith(suffixes) else suffixes[0]
    return Sample(annotation.model_copy(update={"file_name": name}), saved.getvalue())


def _as_stored(data: bytes) -> tuple[str | None, bool]:
    """The kind of file, which is None for a document, and whether its pixels are as they look."""
    try:
        stored = Image.open(BytesIO(data), formats=FORMATS)
    except UnidentifiedImageError:
        return None, False
    return stored.format, _is_plain(stored)


def _is_plain(stored: Image.Image) -> bool:
    if stored.format not in _OPENED_EVERYWHERE or stored.mode not in _PLAIN_MODES:
        return False
    if stored.getexif().get(ExifTags.Base.Orientation, 1) != 1:
        return False
    if not stored.has_transparency_data:
        return True
    return not any(stored.convert("RGBA").getchannel("A").histogram()[:-1])
