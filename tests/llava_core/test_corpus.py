import gzip
import json
import re
from itertools import islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from gold_core.errors import InputError
from llava_core.corpus import held_back_problems, training_problems
from llava_core.corpus.derived import derived_problem
from llava_core.corpus.family import Dice
from llava_core.corpus.measuring import FAMILIES, measuring_problem
from llava_core.problems import SolvedProblem, read_problems, write_problems
from llava_core.recipes import SHIPPED_RETRIEVER
from llava_core.scoring import key_of
from llava_core.sketches import SHAPES, plane, solids
from llava_core.sketches.drawing import draw
from llava_core.solver import answer_in

OWN = {"text": "Find the volume.", "solution": "V = 2³ = 8", "answer": 8}


def givens_of(problem):
    return sorted(re.findall(r"= ([^,]+)", problem.solution.splitlines()[0]))


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)
def test_every_given_is_in_the_text_or_in_the_figure(family):
    for seed in range(12):
        problem = measuring_problem(family, Dice(seed))[0]
        labels = problem.sketch.labels if problem.sketch else {}
        shown = re.findall(r"[\d.π√]*[\dπ]°?", " ".join([problem.text, *labels.values()]))
        assert set(givens_of(problem)) <= set(shown), problem
        assert answer_in(problem.reply).value == key_of(problem) > 0


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)
def test_every_label_that_a_family_uses_is_drawn(family):
    problem = next(p for n in range(9) if (p := measuring_problem(family, Dice(n))[0]).sketch)

    for symbol in family.drawn.split():
        sketch = problem.sketch.model_copy(update={"labels": {symbol: "37"}})
        assert "37" in [printed.text for printed in draw(sketch).diagram.symbols], symbol


def test_every_shape_of_a_stored_sketch_can_be_drawn():
    assert {shape.__name__ for shape in (*plane.SHAPES, *solids.SHAPES)} == set(SHAPES)


def test_the_shipped_examples_are_shown_without_being_drawn():
    bank = read_problems(SHIPPED_RETRIEVER / "bank.jsonl.gz")
    assert all(problem.image for problem in bank if problem.sketch)


def test_an_example_that_was_stored_without_a_thumbnail_is_drawn(problems):
    stored = next(problem for problem in problems if problem.sketch)
    small = stored.with_thumbnail()
    assert stored.as_example() == small.picture() == stored.picture()
    assert max(small.as_example().size) == 160


def test_a_seed_gives_the_same_problems_and_pictures(problems):
    again = list(islice(training_problems(derived_share=0), len(problems)))
    drawn = next(problem for problem in again if problem.sketch)
    assert again == problems
    assert drawn.picture() == drawn.picture() != drawn.picture(variation=1)


def test_no_training_problem_has_the_kind_and_the_numbers_of_a_held_back_one():
    held = {(p.kind, *givens_of(p)) for p in islice(held_back_problems(), 40)}
    taught = {(p.kind, *givens_of(p)) for p in islice(training_problems(derived_share=0), 1200)}
    assert len(held) == 40 and not held & taught


def test_a_plane_problem_carries_the_solvers_steps_and_its_picture():
    problem = derived_problem(Dice(1))[0]
    assert "Given in the figure" in problem.solution
    assert key_of(problem) > 0 and np.ptp(problem.picture()) > 100


@given(st.lists(st.text(min_size=1).map(lambda text: f"x{text}x"), min_size=1, max_size=3))
def test_any_text_survives_a_file(tmp_path_factory, texts):
    path = tmp_path_factory.getbasetemp() / "corpus.jsonl.gz"
    written = [SolvedProblem(id=n, text=t, solution=t, answer=t) for n, t in enumerate(texts)]
    write_problems(written, path)
    assert read_problems(path) == written
    assert gzip.decompress(path.read_bytes()).startswith(b'{"version":1,')


def test_own_problems_are_read_as_people_save_them(tmp_path):
    Image.new("RGBA", (900, 600)).save(tmp_path / "cube.png")
    lines = [json.dumps(OWN | {"image": "cube.png", "source": "a book"}), "", json.dumps(OWN)]
    (tmp_path / "own.jsonl").write_text("\r\n".join(lines), "utf-8-sig")
    first, second = read_problems(tmp_path / "own.jsonl")
    assert (first.id, second.id, first.answer) == ("own.jsonl:1", "own.jsonl:3", "8")
    assert (first.picture().size, second.picture()) == ((512, 341), None)


@pytest.mark.parametrize(
    ("records", "cause"),
    [
        ([], "holds no problems"),
        ([OWN, {"text": "Find x.", "answer": "1"}], "line 2: solution field required"),
        ([OWN | {"image": "gone.png"}], "line 1: The picture gone.png does not exist"),
        ([OWN | {"image": "data:image/webp;base64,A"}], "line 1: .*damaged"),
        ([OWN | {"id": 1}] * 2, "line 2: the id 1 is used twice"),
        ([OWN | {"version": 2}], "line 1: version"),
        ([OWN | {"sketch": {"shape": "torus", "sizes": {}}}], "no shape that can be drawn"),
        (["words"], "line 1: input should be an object"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, records, cause):
    (tmp_path / "own.jsonl").write_text("\n".join(map(json.dumps, records)))
    with pytest.raises(InputError, match=cause):
        read_problems(tmp_path / "own.jsonl")


def test_a_sketch_that_lacks_a_size_is_refused():
    with pytest.raises(InputError, match="lacks 'r'"):
        SolvedProblem(**OWN, sketch={"shape": "cone", "sizes": {"h": 1}}).picture()
