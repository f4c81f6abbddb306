"""The `Annotation` record: all that is known of one picture. Its JSON is the `geogloss` format."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, Field, ValidationError

from gold_core.diagram.record import Diagram, Frozen
from gold_core.errors import InputError

State = Literal["todo", "in_progress", "approved", "skipped"]

MAX_TEXT_LENGTH = 10_000
MAX_LINES = 200
_MAX_NAME_BYTES = 250  # leaves room for ".json" in what file systems allow


def relative_name(name: str) -> str:
    """A file's name with `/` between its folders. Raises `InputError` if it leads outside them."""
    parts = [part for part in re.split(r"[/\\]", name) if part not in ("", ".")]
    if not parts or ".." in parts or re.match(r"[/\\]|[A-Za-z]:[/\\]", name):
        raise InputError("The file name is empty or leads outside its folder.")
    if re.search(r"[\x00-\x1f\ud800-\udfff]", name):
        raise InputError("The file name holds a character that is not text.")
    if any(len(part.encode()) > _MAX_NAME_BYTES for part in parts):
        raise InputError(f"The file name is longer than {_MAX_NAME_BYTES} bytes.")
    return "/".join(parts)


def set_apart(name: str, content_hash: str) -> str:
    """Where a picture goes when another has its name: in a folder of its own, the name intact."""
    return f"{content_hash[:8]}/{name}"


FileName = Annotated[str, Field(max_length=1000), AfterValidator(relative_name)]
Text = Annotated[str, Field(max_length=MAX_TEXT_LENGTH)]
Lines = Annotated[tuple[Text, ...], Field(max_length=MAX_LINES)]


class Draft(Frozen):
    """The part of an annotation that a person edits, and so what undo brings back.

    `facts` are the question's facts as corrected, or None while they are read from the question.
    """

    question: Text = ""
    choices: Lines = ()
    facts: Lines | None = None
    correction: Diagram | None = None


class Annotation(Draft):
    """A picture's question and readings. `prediction` is the one that nobody here has edited."""

    format: Literal["geogloss"] = "geogloss"
    version: Literal[1] = 1
    file_name: FileName
    state: State = "todo"
    prediction: Diagram | None = None

    @property
    def diagram(self) -> Diagram | None:
        """The best reading there is."""
        return self.correction or self.prediction

    @property
    def is_corrected(self) -> bool:
        """Whether a person has edited or approved the diagram."""
        return self.correction is not None or self.state == "approved"

    def check_size(self, size: tuple[int, int]) -> None:
        """Raise `InputError` unless the diagrams are of an upright picture of this size."""
        for diagram in filter(None, (self.prediction, self.correction)):
            if (diagram.width, diagram.height) != size:
                raise InputError(
                    f"The annotation is for a picture of {diagram.width}×{diagram.height} "
                    f"pixels, and this one has {size[0]}×{size[1]}."
                )


class Sample(NamedTuple):
    """An annotation with the bytes of its picture's file."""

    annotation: Annotation
    picture: bytes


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turn a failed validation into an `InputError` that names the first bad field."""
    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ").rstrip(".")
        place = ".".join(map(str, first["loc"]))
        message = f"The field {place} is not usable: {cause}" if place else cause
        raise InputError(f"{message[0].upper()}{message[1:]}.") from None
