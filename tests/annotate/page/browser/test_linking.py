"""Relations, by pointer and by keyboard, and the answer that follows them."""

import pytest
from playwright.sync_api import expect

from gold_core.diagram import Target
from tests.annotate.drawn import (
    DIAGRAM,
    POINTS,
    angle,
    element,
    point,
    relations_of,
    segment,
    target_of,
)
from tests.annotate.page.browser.driver import lit

FIVE, THREE, ARROW = (170, 145), (170, 282), (215, 120)


def test_a_number_key_relinks_and_the_answer_follows(editor):
    expect(editor.answer).to_have_text("6")
    editor.click(FIVE)
    expect(editor.tab.locator(".badge")).to_have_count(3)
    assert lit(editor.tab, "links") == {"s5", "pA", "pC"}
    editor.press("2")
    assert target_of(editor.stored(), "s5") == segment("BC")
    expect(editor.answer).to_contain_text("7.5")
    expect(editor.tab.locator(".sentences")).to_contain_text("between Point B and Point C is 5")
    expect(editor.tab.locator(".program")).to_contain_text("Area")


def test_a_candidate_is_picked_where_it_is_shown(editor):
    editor.click(FIVE)
    box = editor.tab.locator(".badge circle").nth(2).bounding_box()
    editor.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert target_of(editor.stored(), "s5") == segment("AD")


@pytest.mark.parametrize(
    ("symbol", "place", "gestures", "target"),
    [
        ("s3", THREE, [[(95, 260)]], segment("DB")),
        ("s5", FIVE, [[(215, 260), (95, 260)]], segment("AB")),
        ("s3", THREE, [[POINTS["C"]], [POINTS["D"]]], segment("CD")),
        ("s3", THREE, [[(212, 247)]], angle("DAC")),
        ("s3", THREE, [[(412, 152)]], Target(kind="arc", points=("pE", "pF"), shape="c0")),
        ("sE", (412, 128), [[POINTS["F"]]], point("F")),
        ("sRight", (70, 250), [[POINTS[name]] for name in "BCA"], angle("BCA")),
    ],
)
def test_any_target_is_picked_on_the_picture(editor, symbol, place, gestures, target):
    editor.click(place)
    for gesture in gestures:
        editor.drag(*gesture)
    assert target_of(editor.stored(), symbol) == target


def test_a_link_a_leader_and_an_incidence_are_made_and_removed(editor):
    editor.click(FIVE)
    editor.click(ARROW)
    assert [leader.via for leader in editor.stored().leaders] == [("sArrow",)]
    editor.click(ARROW)
    editor.press("u")
    assert (editor.stored().leaders, target_of(editor.stored(), "s5")) == ((), None)
    editor.press("Escape")
    editor.click(POINTS["D"])
    for relations in ({}, {"lAB": "online"}):
        editor.click((205, 260), holding="Shift")
        assert relations_of(editor.stored(), "pD") == relations


def test_an_impossible_edit_is_refused_with_the_reason(editor):
    editor.click(THREE)
    editor.click(POINTS["C"])
    editor.click(POINTS["C"])
    expect(editor.notice).to_have_text(
        "A length belongs on a segment or an arc, not on a single point."
    )
    editor.click(POINTS["F"])
    editor.press("Enter")
    editor.enter("A")
    expect(editor.notice).to_have_text("Another point is already named A.")
    assert editor.stored() == DIAGRAM


def test_tab_visits_the_doubts_least_sure_first(editor):
    heading = editor.tab.locator(".inspector h3")
    expect(heading).to_have_text("3 in doubt")
    for key, title in [("Tab", "5"), ("Tab", "Right angle"), ("Space", "3"), ("Shift+Tab", "5")]:
        editor.press(key)
        expect(heading).to_have_text(title)
        editor.stored()
    assert element(editor.stored(), "sRight").origin == "person"


def test_the_list_edits_every_relation_by_keyboard_alone(editor):
    editor.press("e", "ArrowDown", "Enter")
    editor.enter("BC")
    assert target_of(editor.stored(), "s5") == segment("BC")
    editor.press(*["Tab"] * 5, "Space")
    assert [(led.symbol, led.via) for led in editor.stored().leaders] == [("s5", ("sArrow",))]
    editor.press("Escape", *["ArrowDown"] * 11, "Enter", "Tab", "Tab", "Space")
    assert relations_of(editor.stored(), "pD") == {}


def test_a_fact_of_the_question_is_corrected(editor):
    editor.tab.get_by_role("textbox", name="Question").click()
    editor.enter("AD = 1. Find DB.")
    expect(editor.answer).to_have_text("2")
    fact = editor.tab.get_by_label("Fact 1")
    expect(fact).to_have_value("AD = 1.")
    fact.click()
    editor.enter("AD = 2")
    expect(editor.answer).to_have_text("1")
    editor.button("Read the question again").click()
    expect(editor.answer).to_have_text("2")


def test_the_sheet_lists_the_shortcuts(editor):
    sheet = editor.tab.get_by_role("dialog", name="Shortcuts")
    editor.press("?")
    expect(sheet).to_contain_text("Approve and move on")
    editor.press("Escape")
    expect(sheet).to_be_hidden()
