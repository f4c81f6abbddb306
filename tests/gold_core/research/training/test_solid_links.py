"""A person's corrections of a solid survive an export, and reach training as links."""

from io import BytesIO

import pytest

from annotate import edits
from annotate.workspace.transfer import training_pairs
from gold_core.diagram import Link, Target
from gold_core.formats import Annotation, Notes, Sample, write_dataset
from gold_core.research.training.corrections import examples_of
from tests.solids import drawn


@pytest.fixture(scope="module")
def box():
    return drawn("cuboid", {"l": 9, "w": 5, "h": 6}, {"l": "9 cm", "w": "5 cm", "h": "6 cm"})


def muddled(diagram):
    """The height's label as a parser might leave it, untied, and linked to another edge."""
    label = next(one.symbol for one in diagram.dimensions if one.measure == "height")
    other = next(link.target for link in diagram.links if link.symbol != label)
    links = [link for link in diagram.links if link.symbol != label]
    return label, diagram.replace(
        links=[*links, Link(symbol=label, target=other)],
        dimensions=[one for one in diagram.dimensions if one.symbol != label],
    )


def target_of(diagram, label):
    return next((set(link.target.points) for link in diagram.links if link.symbol == label), None)


def test_a_corrected_measure_is_exported_imported_and_learnt_as_its_edge(box, tmp_path):
    label, parsed = muddled(box.diagram)
    corrected = edits.measure(parsed, label, "solid0", "height")
    box.picture.save(picture := BytesIO(), "PNG")
    sample = Sample(Annotation(file_name="box.png", prediction=corrected), picture.getvalue())
    write_dataset([sample], tmp_path / "out.zip", "geogloss", Notes())
    (pair,) = training_pairs(tmp_path / "out.zip")
    (example,) = examples_of([pair])
    assert pair[1] == corrected
    assert example.complete
    assert target_of(example.diagram, label) == target_of(box.diagram, label)


def test_a_measure_with_no_segment_is_not_taught_at_all(box):
    label, parsed = muddled(box.diagram)
    (example,) = examples_of([(box.picture, edits.measure(parsed, label, "solid0", "volume"))])
    assert (target_of(example.diagram, label), example.complete) == (None, False)


def test_a_solid_that_was_only_fitted_leaves_the_plane_links_alone(box):
    link = Link(
        symbol=box.diagram.links[0].symbol, target=Target(kind="segment", points=("p0", "p5"))
    )
    diagram = box.diagram.replace(links=[link])
    assert examples_of([(box.picture, diagram)])[0].diagram == diagram
