"""Problems for a server to answer, each with a picture that it has not seen."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import cycle
from pathlib import Path

from annotate.page.calls import Upload
from gold_core.vision.image.picture import load_picture

Problems = Sequence[tuple[Path, str]]


def unseen(problems: Problems, first: int = 0) -> Iterator[tuple[Upload, str]]:
    """The problems over and over. A number in two corner pixels keeps caches from helping."""
    start = first % len(problems)
    for number, (image, text) in enumerate(cycle([*problems[start:], *problems[:start]]), first):
        picture = load_picture(image)
        digits = [255 - (number >> shift & 15) for shift in range(0, 24, 4)]
        picture.putpixel((0, 0), tuple(digits[:3]))
        picture.putpixel((1, 0), tuple(digits[3:]))
        picture.save(data := BytesIO(), "PNG", compress_level=1)
        yield Upload(f"{number}.png", data.getvalue()), text
