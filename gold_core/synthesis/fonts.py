"""Typefaces and their glyphs. Matplotlib's fonts always work; installed ones add variety."""

from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import matplotlib
import numpy as np
from matplotlib.font_manager import findSystemFonts
from matplotlib.ft2font import FT2Font
from PIL import Image, ImageDraw, ImageFont


class Face(NamedTuple):
    """The file names, without their suffix, of an upright font and of its italic."""

    upright: str
    italic: str


class Glyph(NamedTuple):
    """A character's ink, its offset from the pen on the baseline, and the pen's advance."""

    mask: np.ndarray
    left: int
    top: int
    advance: float


STIX = Face("STIXGeneral", "STIXGeneralItalic")
DEJAVU = Face("DejaVuSans", "DejaVuSans-Oblique")
CHINESE = "gbsn00lp"

# Each group but the first ends with a face that matplotlib bundles.
FACES: dict[str, tuple[Face, ...]] = {
    "helvetica": (
        Face("NimbusSans-Regular", "NimbusSans-Italic"),
        Face("texgyreheros-regular", "texgyreheros-italic"),
        Face("LiberationSans-Regular", "LiberationSans-Italic"),
        Face("FreeSans", "FreeSansOblique"),
    ),
    "sans": (
        Face("Carlito-Regular", "Carlito-Italic"),
        Face("OpenSans-Regular", "OpenSans-Italic"),
        Face("OpenSans-Semibold", "OpenSans-SemiboldItalic"),
        Face("LiberationSansNarrow-Regular", "LiberationSansNarrow-Italic"),
        Face("URWGothic-Book", "URWGothic-BookOblique"),
        Face("cmunss", "cmunsi"),
        Face("Roboto-Regular", "Roboto-Italic"),
        Face("Lato-Regular", "Lato-Italic"),
        Face("Cabin-Regular", "Cabin-Italic"),
        DEJAVU,
    ),
    "times": (
        Face("LiberationSerif-Regular", "LiberationSerif-Italic"),
        Face("NimbusRoman-Regular", "NimbusRoman-Italic"),
        Face("FreeSerif", "FreeSerifItalic"),
        STIX,
    ),
    "serif": (
        Face("P052-Roman", "P052-Italic"),
        Face("C059-Roman", "C059-Italic"),
        Face("URWBookman-Light", "URWBookman-LightItalic"),
        Face("LiberationMono-Regular", "LiberationMono-Italic"),
        Face("Caladea-Regular", "Caladea-Italic"),
        Face("DejaVuSerif", "DejaVuSerif-Italic"),
    ),
    "tex": (Face("cmunrm", "cmunti"), Face("cmr10", "cmmi10")),
    "bold": (
        Face("LiberationSans-Bold", "LiberationSans-BoldItalic"),
        Face("NimbusSansNarrow-Bold", "NimbusSansNarrow-BoldOblique"),
        Face("Carlito-Bold", "Carlito-BoldItalic"),
        Face("LiberationSerif-Bold", "LiberationSerif-BoldItalic"),
        Face("DejaVuSans-Bold", "DejaVuSans-BoldOblique"),
        Face("STIXGeneralBol", "STIXGeneralBolIta"),
    ),
    "casual": (
        Face("ComicNeue-Bold", "ComicNeue-BoldItalic"),
        Face("ComicNeue-Regular", "ComicNeue-Italic"),
        Face("Andika-Regular", "Andika-Italic"),
        Face("cmunorm", "cmunoti"),
        Face("cmunvt", "cmunvi"),
        Face("URWGothic-Book", "URWGothic-BookOblique"),
        Face("OpenSans-Light", "OpenSans-LightItalic"),
        Face("DejaVuSansMono", "DejaVuSansMono-Oblique"),
    ),
    "bold times": (
        Face("LiberationSerif-Bold", "LiberationSerif-BoldItalic"),
        Face("NimbusRoman-Bold", "NimbusRoman-BoldItalic"),
        Face("cmunbx", "cmunbi"),
        Face("STIXGeneralBol", "STIXGeneralBolIta"),
    ),
    "song": (Face(CHINESE, CHINESE), Face("ipam", "LiberationSerif-Italic"), STIX),
    "plot": (DEJAVU,),
    "hand": (
        Face("Humor-Sans", "Humor-Sans"),
        Face("dkg", "dkgIt"),
        Face("Breip", "Breip"),
        Face("ComicNeue-Italic", "ComicNeue-Italic"),
        Face("DejaVuSans-Oblique", "DejaVuSans-Oblique"),
    ),
}
_PRINTED = ("helvetica", "sans", "times", "serif", "tex", "bold", "casual")


def random_face(rng: Random, *groups: str) -> Face:
    """An available face from one of the groups, or from any of the usual ones."""
    group = FACES[rng.choice(groups or _PRINTED)]
    return rng.choice([face for face in group if set(face) <= _files().keys()] or [DEJAVU])


def is_installed(font: str) -> bool:
    return font in _files()


@cache
def glyph(font: str, character: str, size: int) -> Glyph:
    """One character, from STIX where the font lacks it."""
    if ord(character) not in _characters(font):
        font = STIX.italic if character.isalpha() else STIX.upright
    loaded = _font(font, size)
    left, top, right, bottom = map(int, loaded.getbbox(character, anchor="ls"))
    mask = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
    ImageDraw.Draw(mask).text((-left, -top), character, 255, loaded, anchor="ls")
    return Glyph(np.asarray(mask), left, top, loaded.getlength(character))


@cache
def _files() -> dict[str, Path]:
    bundled = Path(matplotlib.get_data_path(), "fonts", "ttf").glob("*.ttf")
    return {path.stem: path for path in (*map(Path, sorted(findSystemFonts())), *bundled)}


@cache
def _font(name: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_files()[name], size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _characters(name: str) -> frozenset[int]:
    codes = frozenset(FT2Font(str(_files()[name])).get_charmap())
    if name == "Humor-Sans":  # its small letters are capitals
        return frozenset(code for code in codes if code < 97)
    if name in (CHINESE, "ipam"):  # their signs are as wide as a square character
        return frozenset(code for code in codes if code < 127 or code >= 0x2460)
    # TeX's own fonts keep unrelated glyphs at the codes beyond ASCII.
    return frozenset(code for code in codes if code < 127) if name.endswith("10") else codes
