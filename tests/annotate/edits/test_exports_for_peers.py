"""Whatever the parser reads and a person then does, other tools can load the export."""

import random
from contextlib import suppress
from io import BytesIO

import pytest

import gold_core
from annotate import edits
from gold_core.formats import Annotation, Notes, Sample, read_dataset, write_dataset
from gold_core.synthesis import generate
from tests.peers import CHECKS

FIGURES, VERSIONS = 10, 10
TEXTS = ["145°", "846 cm²", "2(x+3)", "(y-1)²", "3 ft", "6π", "2θ", "Q'", "A1", "m", "?", "Given"]
KINDS = ["text"] * 4 + ["arrow", "head", "head_len", "head_len", "bar", "angle", "parallel"]


def any_edit(diagram, rng):
    def place():
        return rng.randrange(diagram.width), rng.randrange(diagram.height)

    def one(elements):
        return rng.choice([element.id for element in elements] or ["none"])

    x, y = rng.choice([place(), *diagram.positions.values()])
    pointers = [s for s in diagram.symbols if s.kind in ("arrow", "head", "head_len")]
    symbol, text = one(diagram.symbols), rng.choice(TEXTS)
    new = {"op": "add_symbol", "kind": rng.choice(KINDS), "box": (x, y, x + 14, y + 12)}
    return rng.choice(
        [
            {"op": "delete", "element": one(diagram.points)},
            {"op": "delete", "element": one(diagram.elements)},
            {"op": "add_point", "x": x, "y": y},
            {"op": "add_line", "start": (x, y), "end": place()},
            {"op": "add_circle", "x": x, "y": y, "radius": rng.randrange(10, 200)},
            new,
            new | {"text": text},
            {"op": "change_symbol", "symbol": symbol, "text": text},
            {"op": "change_symbol", "symbol": symbol, "role": rng.choice(["other", "area", "len"])},
            {"op": "rename", "element": one(diagram.points + diagram.circles), "name": text},
            {"op": "move", "element": one(diagram.elements), "dx": 9, "dy": -20},
            {"op": "lead", "symbol": symbol, "via": [one(pointers)]},
            {"op": "lead", "symbol": symbol, "via": [one(pointers), one(pointers)]},
        ]
    )


def edited(diagram, rng):
    for _ in range(rng.randrange(1, 30)):
        with suppress(gold_core.InputError):
            diagram = edits.apply(diagram, any_edit(diagram, rng))
    return diagram


@pytest.fixture(scope="module")
def samples():
    rng, made = random.Random(0), []
    for seed in range(FIGURES):
        picture = generate(seed, "textbook", solids=0).picture
        picture.save(data := BytesIO(), "PNG")
        parsed = gold_core.parse(picture)
        for version in range(VERSIONS):
            annotation = Annotation(
                file_name=f"{seed}-{version}.png", correction=edited(parsed, rng)
            )
            made.append(Sample(annotation, data.getvalue()))
    return made


@pytest.mark.parametrize("format", CHECKS)
def test_parsed_and_edited_diagrams_meet_the_peers_rules(samples, tmp_path, format):
    write_dataset(samples, tmp_path, format, notes := Notes())
    assert CHECKS[format](tmp_path, notes="\n".join(notes.lines)) == FIGURES * VERSIONS
    assert len(list(read_dataset(tmp_path, notes))) == FIGURES * VERSIONS
    assert not notes.refused
