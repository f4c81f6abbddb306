"""The `SolvedProblem` record, and corpus files: one problem a line, as JSON, gzipped or not."""

import binascii
import gzip
from base64 import b64decode, b64encode
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from typing import IO, Annotated, Literal

from PIL import Image
from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError

from gold_core.errors import InputError
from gold_core.vision.image.picture import load_picture
from llava_core.sketches import Sketch

Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=8000)]

PROVED = "proved"  # the answer of a proof

_INLINE = "data:image/webp;base64,"
_THUMBNAIL = 160  # pixels; an example gets a quarter of the prompt's picture


class SolvedProblem(BaseModel):
    """A question with its worked solution. Its figure is an `image`, a `sketch`, or absent.

    With both, the image is the sketch's thumbnail.
    `context` describes the figure. Problems of one `kind` are solved the same way.
    `neighbours` are the ids of the most similar problems, the most similar first.
    """

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    version: Literal[1] = 1
    id: str = ""
    text: Words
    solution: Words
    answer: Words
    kind: str = ""
    context: str = ""
    image: str | None = None
    sketch: Sketch | None = None
    paraphrases: tuple[str, ...] = ()
    context_paraphrases: tuple[str, ...] = ()
    neighbours: tuple[str, ...] = ()

    @property
    def reply(self) -> str:
        """The solution as the model is taught to write it."""
        return f"{self.solution}\nAnswer: {self.answer}"

    def picture(self, variation: int = 0) -> Image.Image | None:
        """The figure. Each `variation` of a sketch is drawn in another style."""
        if self.sketch:
            from llava_core.sketches.drawing import draw  # imports the figure generator

            return draw(self.sketch, variation).picture
        return self.as_example()

    def as_example(self) -> Image.Image | None:
        """The figure as a prompt shows it beside another problem: the stored one, if any."""
        if self.image:
            return load_picture(b64decode(self.image.removeprefix(_INLINE)))
        return self.picture() if self.sketch else None

    def with_thumbnail(self) -> "SolvedProblem":
        """A copy that can be an example without its sketch being drawn."""
        if self.image or not (picture := self.picture()):
            return self
        return self.model_copy(update={"image": inline(picture, _THUMBNAIL, quality=35)})


def inline(picture: Image.Image, side: int = 512, quality: int = 80) -> str:
    """A picture as a `data:` URL, by default no larger than the model sees it."""
    small, file = picture.copy(), BytesIO()
    small.thumbnail((side, side))
    small.save(file, "WEBP", quality=quality, method=2)
    return _INLINE + b64encode(file.getvalue()).decode()


def read_problems(path: Path) -> list[SolvedProblem]:
    """A corpus, or a user's own problems, whose images are paths relative to the file."""
    try:
        with _opened(path, "rt", "utf-8-sig", path.suffix) as file:
            lines = list(enumerate(file, 1))
    except FileNotFoundError:
        raise InputError(f"{path.name} does not exist.") from None
    except (OSError, EOFError, UnicodeDecodeError):
        raise InputError(f"{path.name} can't be read as JSON lines in UTF-8.") from None
    problems: dict[str, SolvedProblem] = {}
    for number, line in lines:
        if line.strip():
            problem = _problem(line, number, path)
            if problems.setdefault(problem.id, problem) is not problem:
                raise InputError(f"{path.name}, line {number}: the id {problem.id} is used twice.")
    if not problems:
        raise InputError(f"{path.name} holds no problems.")
    return list(problems.values())


def write_problems(problems: Iterable[SolvedProblem], path: Path) -> None:
    """Write a corpus that needs no other file. An earlier one stays until this is whole."""
    partial = path.with_name(f"{path.name}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with _opened(partial, "wt", "utf-8", path.suffix) as file:
            for problem in problems:
                fields = problem.model_dump_json(exclude_defaults=True)
                file.write(f'{{"version":{problem.version},{fields[1:]}\n')
        partial.replace(path)
    except OSError as error:
        raise InputError(f"{path.name} can't be written: {error.strerror}.") from None


def _opened(path: Path, mode: Literal["rt", "wt"], encoding: str, suffix: str) -> IO[str]:
    if suffix == ".gz":
        return gzip.open(path, mode, compresslevel=6, encoding=encoding)
    return path.open(mode, encoding=encoding)


def _problem(line: str, number: int, path: Path) -> SolvedProblem:
    try:
        problem = SolvedProblem.model_validate_json(line)
        filled = {"id": problem.id or f"{path.name}:{number}"}
        if problem.image and not problem.image.startswith(_INLINE):
            filled["image"] = inline(load_picture(path.parent / problem.image))
        elif problem.image:
            b64decode(problem.image.removeprefix(_INLINE))
    except binascii.Error:
        raise InputError(f"{path.name}, line {number}: the picture is damaged.") from None
    except ValidationError as error:
        fault = error.errors()[0]
        cause = " ".join([*map(str, fault["loc"]), fault["msg"].lower()])
        raise InputError(f"{path.name}, line {number}: {cause}.") from None
    except InputError as error:
        raise InputError(f"{path.name}, line {number}: {error}") from None
    return problem.model_copy(update=filled)
