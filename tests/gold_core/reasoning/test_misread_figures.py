"""Figures with a parser's usual slips, which a full question can make up for."""

import pytest

from gold_core import solve
from gold_core.diagram import Circle, Incidence
from tests.diagrams import figure, named, target, with_text
from tests.sketches import TRIANGLE, polar, sketch, transversal, triangle

INSCRIBED = {"O": 150 + 150j, "A": polar(30), "B": polar(130), "C": polar(260)}
QUESTION = "In △ABC, ∠A = 50° and ∠B = 60°. Find ∠C."


def parsed(diagram, confidence=1.0, origin="model"):
    """A diagram as if from a picture, with its measures read so surely and by whom."""
    read = {"confidence": confidence, "origin": origin}
    symbols = [
        symbol.model_copy(update={"box": (0, 0, 9, 9)} | ({} if symbol.role == "point" else read))
        for symbol in diagram.symbols
    ]
    return diagram.replace(symbols=symbols)


def test_a_doubtful_label_that_conflicts_with_the_question_is_left_out():
    result = solve(text=QUESTION, diagram=parsed(triangle("<ABC=607"), 0.5))
    assert (result.status, result.value) == ("verified", 70)
    assert "doubtful measures and marks were left out" in result.message


@pytest.mark.parametrize(("confidence", "origin"), [(1.0, "model"), (0.5, "person")])
def test_a_sure_or_corrected_label_is_never_left_out(confidence, origin):
    diagram = parsed(triangle("<ABC=80"), confidence, origin)
    assert solve(text=QUESTION, diagram=diagram).status == "contradictory"


def test_a_question_that_says_everything_is_solved_without_a_figure_that_cannot_fit():
    flat = parsed(sketch({"A": 0j, "B": 100 + 0j, "C": 200 + 0j}, "ABC"))
    result = solve(text=QUESTION, diagram=flat)
    assert (result.value, "whole figure was left out" in result.message) == (70, True)


def test_single_arcs_on_numbered_angles_say_nothing_of_their_sizes():
    diagram = parsed(transversal("<EGB=#1 <GHD=#2 <EGB=<GHD"))
    assert solve(text="∠1 = 50°. Find ∠2.", diagram=diagram).status == "undetermined"


def test_single_arcs_on_angles_that_look_unequal_are_no_equality():
    diagram = parsed(transversal("AB||CD <EGB=<GHC"))
    assert solve(text="∠EGB = 50°. Find ∠GHC.", diagram=diagram).value == 130


def test_the_point_that_names_a_circle_is_its_centre_though_drawn_off_it():
    diagram = sketch(INSCRIBED | {"O": 160 + 162j}, "OA OB CA CB")
    rim = [Incidence(point=f"p{n}", shape="c", kind="oncircle") for n in (1, 2, 3)]
    diagram = diagram.replace(
        circles=[Circle(id="c", x=150, y=150, radius=100)], incidences=[*diagram.incidences, *rim]
    )
    assert solve(text="In ⊙O, ∠AOB = 100°. Find ∠ACB.", diagram=diagram).value == 50


def test_a_misread_name_is_found_by_the_lines_that_meet_there():
    points = {name.replace("C", "G"): at for name, at in INSCRIBED.items()}
    diagram = parsed(sketch(points, "OA OB GA GB", circles="O:ABG"))
    result = solve(text="∠AOB = 100°. Find ∠ACB.", diagram=diagram)
    assert (result.value, "taken to be the point G" in result.assumptions[0]) == (50, True)


def test_a_new_point_does_not_take_the_place_of_a_labelled_one():
    diagram = parsed(sketch(TRIANGLE | {"D": 145 + 200j}, "AB BDC CA", "BD=3 BC=8"))
    result = solve(text="M is the midpoint of BC. Find BM.", diagram=diagram)
    assert (result.value, result.assumptions) == (4, ())


@pytest.mark.parametrize(("at", "rest"), [((-15, 100), 70), (None, 110)])
def test_a_reflex_measure_is_of_the_arc_that_it_is_printed_on(at, rest):
    points = {"p0": (66, 194), "p1": (66, 6), "p2": (200, 100), "p3": (100, 100)}
    circle = named(figure(points, ["p0 p2", "p1 p2"], [("p3", 100, "p0 p1 p2")]), "HFGO")
    diagram = with_text(circle, "degree", "220°", target("arc", "p0 p1", "c0"), at)
    result = solve(text="FG = GH. Find the measure of arc GH.", diagram=diagram)
    assert result.value == pytest.approx(rest)


@pytest.mark.parametrize(("confidence", "value"), [(0.5, 60), (1.0, None)])
def test_a_solid_that_the_question_describes_is_answered_past_a_doubtful_label(confidence, value):
    question = "A box is 5 cm long, 4 cm wide and 3 cm high. Find the volume of the box."
    result = solve(text=question, diagram=parsed(triangle("AB=71"), confidence))
    assert result.value == value
    assert result.status == ("unverified" if value else "unsolved")


def test_a_misread_letter_and_a_pupils_mark_together_leave_the_answer_unverified():
    points = {name.replace("C", "G"): at for name, at in INSCRIBED.items()}
    diagram = parsed(sketch(points, "OA OB GA GB", "<AOB=17", circles="O:ABG"), 0.5)
    result = solve(text="∠AOB = 100°. Find ∠ACB.", diagram=diagram)
    assert (result.value, result.status) == (50, "unverified")


@pytest.mark.parametrize(
    ("remark", "value"),
    [
        ("(First mark it on the diagram, then answer.)", 70),
        ("Sketch it first.", 70),
        ("Draw and label a neat diagram to show this information.", 70),
        ("Draw it twice as wide.", None),
    ],
)
def test_an_instruction_to_sketch_changes_nothing(remark, value):
    assert solve(text=f"{QUESTION} {remark}").value == value
