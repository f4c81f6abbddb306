"""When the first reading leaves a problem unsolvable, the next likely one is tried."""

import pytest

from gold_core.diagram import Candidate, Target
from gold_core.pipeline import read_and_solve
from gold_core.synthesis.examples import load_examples

EXAMPLE = next(example for example in load_examples() if example.title == "Trigonometry")


def misread(chance, origin="model"):
    """The known length is taken for an angle's number, with the truth as a second reading."""
    lengths = {s.text: link for s, link in EXAMPLE.diagram.readings() if s.role == "len"}
    del lengths["x"]
    (known,) = lengths.values()
    vertex = next(s for s in EXAMPLE.diagram.links if s.target.kind == "angle").target
    wrong = Target(kind="angle", points=vertex.points)
    candidates = (
        Candidate(target=wrong, role="angle", confidence=1 - chance),
        Candidate(target=known.target, role="len", confidence=chance),
    )
    changed = {"target": wrong, "confidence": 1 - chance, "candidates": candidates}
    link = known.model_copy(update=changed | {"origin": origin})
    return EXAMPLE.diagram.replace(
        symbols=[
            s.model_copy(update={"role": "angle"}) if s.id == known.symbol else s
            for s in EXAMPLE.diagram.symbols
        ],
        links=[link if other is known else other for other in EXAMPLE.diagram.links],
    )


def test_a_likely_second_reading_is_used_and_named():
    diagram, result = read_and_solve(text=EXAMPLE.text, diagram=misread(0.4))
    assert result.value == pytest.approx(EXAMPLE.value, rel=0.01)
    assert "was moved from angle" in result.message
    assert [k.target for k in diagram.links] == [k.target for k in EXAMPLE.diagram.links]


@pytest.mark.parametrize("diagram", [misread(0.01), misread(0.4, "person")])
def test_an_unlikely_reading_or_a_persons_link_is_left_alone(diagram):
    kept, result = read_and_solve(text=EXAMPLE.text, diagram=diagram)
    assert (kept, result.status) == (diagram, "undetermined")


def test_an_answer_names_the_labels_that_the_model_is_unsure_of():
    symbols = [
        s.model_copy(update={"confidence": 0.3}) if s.text == "x" else s
        for s in EXAMPLE.diagram.symbols
    ]
    _, sure = read_and_solve(text=EXAMPLE.text, diagram=EXAMPLE.diagram)
    _, unsure = read_and_solve(text=EXAMPLE.text, diagram=EXAMPLE.diagram.replace(symbols=symbols))
    assert "Unsure" not in sure.message
    assert unsure.message.startswith("The answer rests on the label x on segment")
