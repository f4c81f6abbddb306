"""Whatever a person does, each edit is made or refused, and the page can show the outcome."""

from contextlib import suppress
from typing import get_args

from hypothesis import given
from hypothesis import strategies as st

from annotate import edits
from annotate.page.scene import scene
from gold_core import InputError
from gold_core.diagram import Diagram
from gold_core.diagram.record import IncidenceKind, Role, SymbolKind
from tests.annotate.drawn import DIAGRAM, POINTS

ids = st.sampled_from([element.id for element in DIAGRAM.elements] + ["p0", "l0", "s0"])
points = st.sampled_from([point.id for point in DIAGRAM.points])
symbols = st.sampled_from([symbol.id for symbol in DIAGRAM.symbols])
numbers = st.integers(-20, 300)
positions = st.sampled_from(list(POINTS.values())) | st.tuples(numbers, numbers)
words = st.sampled_from(["", "A", "Z", "BC", "ABC", "arc EF", "L0", "40°"]) | st.text(max_size=5)
kinds, roles = st.sampled_from(get_args(SymbolKind)), st.sampled_from(get_args(Role))


def edit(op, **arguments):
    return st.fixed_dictionaries({"op": st.just(op), **arguments})


any_edit = st.one_of(
    edit("add_point", x=numbers, y=numbers),
    edit("add_line", start=positions, end=positions),
    edit("add_circle", x=numbers, y=numbers, radius=numbers),
    edit("add_symbol", kind=kinds, text=words, box=positions.map(lambda p: (*p, p[0] + 9, 320))),
    edit("change_line", line=st.just("lAB"), end=positions),
    edit("change_symbol", symbol=symbols, kind=st.none() | kinds, role=roles, text=words),
    edit("move", element=ids, dx=numbers, dy=numbers),
    edit("rename", element=ids, name=words),
    edit("link_by_name", symbol=symbols, name=words),
    edit("relate", point=points, shape=ids, kind=st.sampled_from([None, *get_args(IncidenceKind)])),
    edit("lead", symbol=symbols, via=st.lists(symbols, max_size=3)),
    edit("delete", element=ids),
)


@given(st.lists(any_edit, min_size=10, max_size=20))
def test_edits_leave_a_diagram_that_can_be_stored_and_shown(sequence):
    diagram = DIAGRAM
    for one in sequence:
        with suppress(InputError):
            diagram = edits.apply(diagram, one)
    assert Diagram.model_validate(scene(diagram)["diagram"]).model_dump() == diagram.model_dump()
