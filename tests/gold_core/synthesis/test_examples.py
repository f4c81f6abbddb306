import pytest
from PIL import Image

from gold_core.reasoning import solve
from gold_core.synthesis.examples import draw_examples, load_examples

EXAMPLES = load_examples()


def facts(example):
    said = [(s.kind, s.role, s.text, link.target) for s, link in example.diagram.readings()]
    return example.image.name, example.title, example.text, example.value, set(said)


def test_the_shipped_examples_are_what_the_code_draws(tmp_path):
    draw_examples(tmp_path)
    assert list(map(facts, load_examples(tmp_path))) == list(map(facts, EXAMPLES))


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.title)
def test_an_examples_true_diagram_fits_its_picture_and_gives_its_answer(example):
    with Image.open(example.image) as picture:
        assert picture.size == (example.diagram.width, example.diagram.height)
    result = solve(example.diagram, example.text, seconds=60)
    assert result.value == pytest.approx(example.value, rel=1e-4)
