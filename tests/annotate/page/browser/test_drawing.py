"""Points, lines, circles and boxes, edited on the picture."""

import pytest
from playwright.sync_api import expect
from pytest import approx

from gold_core.diagram import printed_names
from tests.annotate.drawn import BLOT, DIAGRAM, POINTS, element, relations_of, segment, target_of
from tests.annotate.page.browser.driver import on_screen


def test_a_point_is_added_named_moved_and_deleted(editor):
    editor.press("p")
    editor.click((61, 152))
    added = editor.stored().points[-1]
    assert added.x == approx(60)
    assert relations_of(editor.stored(), added.id) == {"lBC": "online"}
    editor.press("Enter")
    editor.enter("K")
    assert printed_names(editor.stored())[added.id] == "K"
    editor.press("Escape")
    editor.drag((60, 152), (61, 200))
    assert editor.stored().positions[added.id] == approx((60, 200), abs=1)
    editor.press("Delete")
    assert editor.stored().points == DIAGRAM.points


def test_a_point_snaps_to_a_crossing_and_to_ink(editor):
    editor.press("l")
    editor.drag((30, 160), (280, 160))
    line = editor.stored().lines[-1].id
    editor.press("p")
    editor.click((63, 163))
    crossing = editor.stored().points[-1].id
    assert relations_of(editor.stored(), crossing) == {"lBC": "online", line: "online"}
    editor.click((BLOT[0] + 4, BLOT[1] + 3))
    on_ink = editor.stored().points[-1]
    assert (on_ink.x, on_ink.y) == approx(BLOT, abs=0.3)


def test_a_line_is_drawn_between_points_and_its_end_dragged(editor):
    editor.press("l")
    editor.drag((62, 62), (122, 258))
    diagram = editor.stored()
    assert diagram.points_on(diagram.lines[-1]) == ["pC", "pD"]
    editor.press("Escape")
    editor.drag(POINTS["D"], POINTS["F"])
    editor.button("Dashed").click()
    diagram = editor.stored()
    assert diagram.points_on(diagram.lines[-1]) == ["pC", "pF"]
    assert diagram.lines[-1].dashed


def test_a_circle_is_drawn_and_moved(editor):
    editor.press("c")
    editor.drag(POINTS["B"], POINTS["D"])
    circle = editor.stored().circles[-1]
    assert (circle.x, circle.y, circle.radius) == (60, 260, 60)
    editor.drag((18, 218), (28, 218))
    assert editor.stored().circles[-1].x == approx(70, abs=1)


def test_an_arc_is_drawn_through_three_places(editor):
    editor.press("r")
    for name in "ABC":
        editor.click(POINTS[name])
    diagram = editor.stored()
    arc = diagram.circles[-1]
    assert (arc.x, arc.y, arc.arcs[0][1]) == approx((150, 160, 180))
    assert set(diagram.points_on(arc)) == {"pA", "pB", "pC"}


def test_a_label_is_drawn_resized_retyped_and_given_another_class(editor):
    editor.press("t")
    editor.drag((25, 140), (50, 160))
    editor.enter("3sqrt2")
    label = editor.stored().symbols[-1]
    assert (label.text, target_of(editor.stored(), label.id)) == ("3√2", segment("BC"))
    editor.drag((25, 140), (10, 120))
    assert element(editor.stored(), label.id).box == approx((10, 120, 50, 160), abs=1)
    editor.press("Enter")
    editor.enter("7")
    assert element(editor.stored(), label.id).text == "7"
    editor.button("Equal length").click()
    editor.stored()
    editor.press("n")
    mark = element(editor.stored(), label.id)
    assert (mark.kind, mark.strokes) == ("bar", 2)


def test_a_mark_and_a_shaded_region_are_added(editor):
    editor.press("t")
    editor.drag((85, 252), (98, 268))
    editor.tab.get_by_role("dialog").get_by_role("button", name="Equal length").click()
    assert editor.stored().links[-1].target == segment("DB")
    editor.press("f")
    editor.click((110, 200))
    assert [(s.x, s.y) for s in editor.stored().shades] == [approx((110, 200), abs=1)]


def test_a_second_click_on_a_mark_reaches_the_line_under_it(editor):
    for title in ("Right angle", "Line L0 (AB)"):
        editor.click((69, 259))
        expect(editor.tab.locator(".inspector h3")).to_have_text(title)


def test_a_point_between_a_circle_and_a_line_that_nearly_touch_lies_on_both(editor):
    editor.press("l")
    editor.drag((300, 45), (440, 45))
    line = editor.stored().lines[-1].id
    editor.press("p")
    editor.click((371, 47))
    diagram = editor.stored()
    assert relations_of(diagram, diagram.points[-1].id) == {line: "online", "c0": "oncircle"}


def test_undo_brings_back_a_point_with_all_its_links(editor):
    editor.click(POINTS["A"])
    editor.press("Delete")
    deleted = editor.stored()
    assert [target_of(deleted, symbol) for symbol in ("sA", "s3", "s5")] == [None] * 3
    editor.press("Control+z")
    assert editor.stored() == DIAGRAM
    editor.button("Redo").click()
    assert editor.stored() == deleted


@pytest.mark.parametrize("window", [(1366, 768), (1100, 640)])
def test_a_click_lands_on_its_pixel_when_zoomed_panned_and_resized(editor, window):
    canvas = editor.tab.locator(".canvas")
    editor.page.set_viewport_size({"width": window[0], "height": window[1]})
    editor.page.mouse.move(*on_screen(editor.tab, (300, 220)))
    editor.page.mouse.wheel(0, -1000)
    editor.page.wait_for_function("c => c.viewBox.baseVal.width < 150", arg=canvas.element_handle())
    before = canvas.get_attribute("viewBox")
    editor.drag((300, 220), (290, 215))
    expect(canvas).not_to_have_attribute("viewBox", before)
    editor.press("p")
    editor.click((303.25, 217.75), holding="Alt")
    added = editor.stored().points[-1]
    assert (added.x, added.y) == approx((303.25, 217.75), abs=0.25)
