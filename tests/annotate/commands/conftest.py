from typing import NamedTuple

import pytest

from annotate.cli import main
from gold_core import pipeline
from gold_core.vision.image.picture import load_picture
from tests.diagrams import right_triangle


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def geogloss(capsys, tmp_path, monkeypatch):
    """Runs the command line in a scratch folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main(list(map(str, arguments)))
        return Run(ended.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def triangle(tmp_path, png, monkeypatch):
    """A picture's path, with a parser that sees a 3-4-5 triangle in whatever can be opened."""

    def parse(image, weights=None):
        load_picture(image)
        return right_triangle()

    monkeypatch.setattr(pipeline, "parse", parse)
    (tmp_path / "figure.png").write_bytes(png())
    return tmp_path / "figure.png"
