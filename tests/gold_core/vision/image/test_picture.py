from io import BytesIO

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageDraw, ImageOps

from gold_core.errors import InputError
from gold_core.vision.image import picture as module
from gold_core.vision.image.picture import load_picture

CLEAN = Image.new("L", (96, 64), "white")
ImageDraw.Draw(CLEAN).rectangle((0, 0, 31, 15), fill=0)
ImageDraw.Draw(CLEAN).rectangle((48, 32, 79, 47), fill=128)


def saved(image, format="PNG", **options):
    image.save(data := BytesIO(), format, **options)
    return data.getvalue()


def on_glass():
    """Black ink whose strength lies in the alpha channel alone."""
    image = Image.new("RGBA", CLEAN.size)
    image.putalpha(ImageOps.invert(CLEAN))
    return image


def palette_on_glass():
    image = CLEAN.convert("P")
    image.putpalette([value for grey in (*range(255), 0) for value in (grey,) * 3])
    return saved(image, transparency=255)


def turned(format):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return saved(CLEAN.convert("RGB").rotate(90, expand=True), format, exif=exif.tobytes())


def sixteen_bit(format):
    return saved(Image.fromarray(np.asarray(CLEAN).astype(np.uint16) * 257), format)


WAYS = {
    **{
        format: lambda format=format: saved(CLEAN.convert("RGB"), format)
        for format in ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "HEIF")
    },
    "grey": lambda: saved(CLEAN),
    "palette": lambda: saved(CLEAN.convert("P")),
    "transparent PNG": lambda: saved(on_glass()),
    "transparent grey": lambda: saved(on_glass().convert("LA")),
    "transparent WebP": lambda: saved(on_glass(), "WEBP"),
    "transparent palette": palette_on_glass,
    "16-bit PNG": lambda: sixteen_bit("PNG"),
    "16-bit TIFF": lambda: sixteen_bit("TIFF"),
    "12 bits in 16": lambda: saved(Image.fromarray(np.asarray(CLEAN).astype(np.uint16) * 16)),
    "32-bit TIFF": lambda: saved(CLEAN.convert("I"), "TIFF"),
    "floating-point TIFF": lambda: saved(Image.fromarray(np.float32(CLEAN) / 255), "TIFF"),
    "TIFF of two pages": lambda: saved(
        CLEAN, "TIFF", save_all=True, append_images=[ImageOps.invert(CLEAN)]
    ),
    "CMYK JPEG": lambda: saved(CLEAN.convert("CMYK"), "JPEG"),
    "CMYK TIFF": lambda: saved(CLEAN.convert("CMYK"), "TIFF"),
    "rotated JPEG": lambda: turned("JPEG"),
    "rotated TIFF": lambda: turned("TIFF"),
    "rotated HEIC": lambda: turned("HEIF"),
    "a phone's JPEG with a second frame": lambda: saved(
        CLEAN, "MPO", save_all=True, append_images=[ImageOps.invert(CLEAN)]
    ),
    "animated GIF": lambda: saved(
        CLEAN, "GIF", save_all=True, append_images=[ImageOps.invert(CLEAN)]
    ),
}


@pytest.mark.parametrize("way", WAYS)
def test_a_picture_looks_the_same_however_it_was_saved(way):
    picture = load_picture(WAYS[way]())
    assert (picture.mode, picture.size) == ("RGB", CLEAN.size)
    assert np.abs(np.asarray(picture, float) - np.asarray(CLEAN)[..., None]).mean() < 3


@pytest.mark.parametrize(
    ("stroke", "fill", "paper"),
    [("white", None, 0), ("black", None, 255), ("black", "lightyellow", 255)],
)
def test_a_transparent_picture_gets_the_paper_on_which_its_strokes_show(stroke, fill, paper):
    image = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(image).rectangle((100, 100, 250, 250), fill, stroke)
    assert load_picture(saved(image)).getpixel((0, 0)) == (paper,) * 3


def test_a_path_its_text_its_bytes_and_an_image_all_do(tmp_path):
    path = tmp_path / "no suffix"
    path.write_bytes(saved(CLEAN))
    for source in (path, str(path), path.read_bytes(), CLEAN):
        assert load_picture(source).tobytes() == CLEAN.convert("RGB").tobytes()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "figure.png does not exist"),
        (b"", "is empty"),
        (b"<html/>", "not a PNG, JPEG"),
        (saved(CLEAN, "PPM"), "not a PNG, JPEG"),
        (saved(CLEAN)[:-40], "cut off"),
        (saved(CLEAN, "JPEG")[:-60], "cut off"),
    ],
    ids=["missing", "empty", "text", "another format", "cut PNG", "cut JPEG"],
)
def test_an_unusable_file_gets_a_sentence_without_its_folder(tmp_path, data, cause):
    if data is not None:
        (tmp_path / "figure.png").write_bytes(data)
    with pytest.raises(InputError, match=cause) as raised:
        load_picture(tmp_path / "figure.png")
    assert str(tmp_path) not in str(raised.value)


def test_a_folder_is_not_a_picture(tmp_path):
    with pytest.raises(InputError, match="can't be read"):
        load_picture(tmp_path)


def test_too_many_pixels_or_bytes_are_refused():
    with pytest.raises(InputError, match="megapixels"):
        load_picture(saved(Image.new("1", (10_000, module.MAX_PIXELS // 10_000 + 1))))
    with pytest.raises(InputError, match="wide or high"):
        load_picture(saved(Image.new("1", (1, module.MAX_SIDE + 1))))
    with pytest.raises(InputError, match="MB"):
        load_picture(bytes(module.MAX_BYTES + 1))


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "HEIF"])
def test_a_damaged_picture_opens_or_is_refused(format):
    whole = WAYS[format]()

    @given(st.integers(0, min(len(whole), 600) - 1), st.binary(max_size=3))
    def check(at, junk):
        try:
            assert load_picture(whole[:at] + junk + whole[at + 2 :]).mode == "RGB"
        except InputError as error:
            assert str(error).startswith("The ")

    check()
