import pytest
from hypothesis import given
from hypothesis import strategies as st

from gold_core.diagram import all_names, printed_names
from tests.diagrams import diagrams, everything, figure, named, with_text


def _points(count):
    return figure({f"p{n}": (n, n) for n in range(count)})


def test_labels_name_points_and_lines_and_the_rest_get_golds_names():
    printed = {"p0": "A", "p1": "B", "p2": "C", "p3": "D", "p4": "O", "l0": "m"}
    assert printed_names(everything()) == printed
    assert all_names(everything()) == printed | {"l1": "L0", "c0": "C0"}


@pytest.mark.parametrize(
    ("question", "spare"),
    [("", "B"), ("Find BC.", "D"), ("Find m∠CBD and mEF.", "G"), ("Because, Calculate x.", "B")],
)
def test_an_unlabelled_point_avoids_the_names_in_the_question(question, spare):
    assert all_names(named(_points(2), "A"), question) == {"p0": "A", "p1": spare}


def test_a_label_that_is_linked_to_nothing_still_holds_its_letter():
    assert all_names(with_text(_points(1), "point", "A")) == {"p0": "B"}


def test_names_go_on_after_the_alphabet():
    assert list(all_names(_points(28)).values())[-3:] == ["Z", "P0", "P1"]


@given(diagrams(), st.text("ABCDEFGHIJ", max_size=8))
def test_a_given_name_collides_with_nothing(diagram, question):
    names, printed = all_names(diagram, question), printed_names(diagram)
    given_names = [name for element, name in names.items() if element not in printed]
    assert names.items() >= printed.items()
    assert len(set(given_names)) == len(given_names)
    assert set(given_names).isdisjoint({*printed.values(), *question})
