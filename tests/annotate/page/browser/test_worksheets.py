"""Screenshots and worksheets on the Solve tab: the proposed box, and the question that is read."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from gold_core.diagram import printed_names
from gold_core.synthesis.screenshots import screenshot
from tests.annotate.page.browser.driver import clean_solve_tab, drag
from tests.worksheets import CHORDS, EXTERIOR, QUESTIONS, picture_of, two_problems

SHOT = screenshot(picture_of(EXTERIOR), "Find $x$ in the figure.", ["10", "$4\\sqrt{3}$"], seed=1)


@pytest.fixture
def tab(page):
    return clean_solve_tab(page)


def upload(tab, picture):
    picture.save(data := BytesIO(), "PNG")
    file = {"name": "sheet.png", "mimeType": "image/png", "buffer": data.getvalue()}
    tab.get_by_label("Picture", exact=True).set_input_files(file)
    expect(tab).to_have_attribute("aria-busy", "false")


def test_a_screenshot_fills_the_form_and_waits_to_be_asked(tab):
    upload(tab, SHOT.picture)
    expect(tab.get_by_label("Question")).to_have_value("Find x in the figure.")
    expect(tab.get_by_label("Choices, if any")).to_have_value("10; 4√3")
    tab.get_by_role("button", name="Accept").click()
    expect(tab.locator(".status")).to_have_text("Diagram read")
    tab.get_by_label("Question").fill(EXTERIOR.text)
    tab.get_by_role("button", name="Solve", exact=True).click()
    expect(tab.locator(".answer")).to_contain_text(f"{EXTERIOR.value:g}")
    tab.get_by_role("button", name="Remove the picture").click()
    expect(tab.get_by_label("Question")).to_have_value(EXTERIOR.text)
    expect(tab.get_by_label("Choices, if any")).to_have_value("")


def test_a_typed_question_stays_until_the_person_takes_the_pictures(tab):
    tab.get_by_label("Question").fill(EXTERIOR.text)
    upload(tab, SHOT.picture)
    expect(tab.locator(".answer")).to_contain_text(f"{EXTERIOR.value:g}")
    expect(tab.get_by_label("Question")).to_have_value(EXTERIOR.text)
    tab.get_by_role("button", name="Use the picture's question").click()
    expect(tab.get_by_label("Question")).to_have_value("Find x in the figure.")


def test_another_figure_of_a_sideways_sheet_is_picked_adjusted_and_stored(tab, server):
    sheet, boxes = two_problems()
    upload(tab, sheet.rotate(90, expand=True))
    expect(tab.locator(".canvas image")).to_have_attribute("width", str(sheet.width))
    for name, question in zip(("Figure 1", "Figure 2"), QUESTIONS, strict=True):
        tab.get_by_role("button", name=name).click()
        expect(tab.get_by_label("Question")).to_have_value(question)
        expect(tab).to_have_attribute("aria-busy", "false")
    grip = tab.locator(".crop-grip").last
    x, y = (float(grip.get_attribute(name)) for name in ("cx", "cy"))
    drag(tab, (x, y), (5, y))
    expect(tab.get_by_role("button", name="Accept")).to_be_hidden()
    assert float(grip.get_attribute("cx")) < 10
    expect(tab.locator(".answer-list .row")).to_have_count(2)
    expect(tab.locator(".problem-outline")).to_have_count(2)
    tab.get_by_label("Question").fill(CHORDS.text)
    tab.get_by_role("button", name="Solve", exact=True).click()
    expect(tab.locator(".answer")).to_contain_text(f"{CHORDS.value:g}")

    tab.get_by_role("button", name="Open in editor").click()
    expect(tab.page.locator(".gg.edit .title .name")).to_have_text("sheet.png")
    (entry,) = server.workspace.entries()
    assert Image.open(entry.picture).size == (sheet.height, sheet.width)
    found = {name: entry.diagram.positions[p] for p, name in printed_names(entry.diagram).items()}
    for point, name in printed_names(CHORDS.diagram).items():
        x, y = CHORDS.diagram.positions[point]
        left, top = boxes[1][:2]
        assert found[name] == pytest.approx((top + y, sheet.width - left - x), abs=4)
