"""From a picture's pixels to an answer, with the shipped weights."""

import json
import re
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from gold_core.assets import ASSETS
from tests.annotate.drawn import picture
from tests.annotate.page.browser.driver import Editor, clean_solve_tab, drag, lit, on_screen

EXAMPLES = json.loads((ASSETS / "examples" / "examples.json").read_bytes())
EXAMPLE = EXAMPLES[0]
FIGURE = (ASSETS / "examples" / EXAMPLE["image"]).read_bytes()
ANSWER = re.compile(rf"\b{EXAMPLE['value']}\b")


def png(image):
    image.save(data := BytesIO(), "PNG")
    return data.getvalue()


@pytest.fixture
def tab(page):
    return clean_solve_tab(page)


def upload(tab, data, question=EXAMPLE["text"], name="figure.png"):
    tab.get_by_label("Question").fill(question)
    file = {"name": name, "mimeType": "image/png", "buffer": data}
    tab.get_by_label("Picture", exact=True).set_input_files(file)
    expect(tab).to_have_attribute("aria-busy", "false")


def test_from_upload_to_answer_without_scrolling(tab):
    upload(tab, FIGURE, question="")
    expect(tab.locator(".status")).to_have_text("Diagram read")
    expect(tab.locator(".sentences")).to_contain_text("The diagram contains Point A, B, C, D.")
    tab.get_by_label("Question").fill(EXAMPLE["text"])
    tab.get_by_label("Choices, if any").fill(f"1; {EXAMPLE['value']}; 3")
    tab.get_by_role("button", name="Solve").click()
    expect(tab.locator(".answer")).to_have_text(ANSWER)
    expect(tab.locator(".verdict-head span")).to_have_text(["Verified", "Choice B"])
    expect(tab.locator(".section h3")).to_have_text(["Steps", "Program", "Description"])
    for part in (".canvas", ".legend", ".verdict"):
        expect(tab.locator(part)).to_be_in_viewport(ratio=1)


def test_every_example_is_solved_live(tab):
    assert len(EXAMPLES) >= 8
    for example in EXAMPLES:
        tab.get_by_role("button", name=example["title"], exact=True).click()
        expect(tab.locator(".bar .name")).to_have_text(example["image"])
        assert tab.locator(".status").inner_text() == "Verified", example["title"]
        shown = re.findall(r"\d[\d.]*", tab.locator(".answer").inner_text())[-1]
        assert float(shown) == pytest.approx(example["value"], rel=0.01), example["title"]


def test_every_example_without_a_picture_is_verified(tab):
    for n in range(3):
        clean_solve_tab(tab.page).get_by_label("Question").press("Enter")
        tab.locator(".worded-examples .link").nth(n).click()
        expect(tab.locator(".status").last).to_have_text("Verified")


def test_a_pasted_picture_is_solved(tab):
    tab.get_by_label("Question").fill(EXAMPLE["text"])
    tab.evaluate(
        """(tab, base64) => {
            const clipboardData = new DataTransfer();
            const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
            clipboardData.items.add(new File([bytes], "image.png"));
            tab.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        b64encode(FIGURE).decode(),
    )
    expect(tab.locator(".answer")).to_have_text(ANSWER)


def test_layers_toggle_and_the_figure_and_the_words_light_each_other(tab):
    upload(tab, FIGURE)
    for layer in ("points", "symbols", "links"):
        tab.get_by_role("checkbox", name=layer).uncheck()
        expect(tab.locator(f".layer.{layer}")).to_be_hidden()
        tab.get_by_role("checkbox", name=layer).check()
        expect(tab.locator(f".layer.{layer}")).to_be_visible()

    sentence = tab.locator(".sentences li", has_text="contains Line L0")
    sentence.hover()
    assert len(lit(tab, "lines")) == 1
    ends = tab.locator(".layer.lines > .lit path").get_attribute("d")
    x1, y1, x2, y2 = map(float, re.findall(r"[\d.]+", ends))
    tab.page.mouse.move(*on_screen(tab, (0.8 * x1 + 0.2 * x2, 0.8 * y1 + 0.2 * y2)))
    expect(sentence).to_have_class("lit")

    tab.locator(".step").first.click()
    tab.page.mouse.move(0, 0)
    assert lit(tab, "points")


def test_a_proof_has_two_columns(tab):
    upload(tab, FIGURE, "AB = AC. Prove that ∠ABC ≅ ∠ACB.")
    expect(tab.locator(".columns span")).to_have_text(["Statement", "Reason"])
    statement, reason = (
        tab.locator(part).last.bounding_box() for part in (".statement", ".reason")
    )
    assert reason["x"] >= statement["x"] + statement["width"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "The picture file is empty."),
        (FIGURE[: len(FIGURE) // 2], "The picture is cut off or damaged."),
        (b"Find x.", "The file is not a PNG"),
        (png(Image.new("RGB", (300, 200), "white")), "figure"),
    ],
    ids=["empty", "cut off", "no picture", "no figure"],
)
def test_a_bad_picture_gets_one_sentence_and_the_question_stays(tab, data, cause):
    upload(tab, data, "Find AB.")
    expect(tab.get_by_role("alert")).to_contain_text(cause)
    expect(tab.get_by_label("Question")).to_have_value("Find AB.")


def test_a_question_that_cannot_be_read_is_quoted_back(tab):
    upload(tab, FIGURE, "Find x if 3 wugs <b>blorf</b> twice.")
    expect(tab.locator(".status")).to_have_text("Unsolved")
    expect(tab.locator(".message")).to_contain_text("blorf")
    assert tab.locator("b").count() == 0


def test_a_sideways_sheet_is_rotated_and_cropped(tab, server):
    figure = Image.open(BytesIO(FIGURE))
    sheet = Image.new("RGB", (figure.width + 500, figure.height + 100), "white")
    sheet.paste(Image.open(BytesIO(picture())), (0, 0))
    sheet.paste(figure, (500, 50))
    upload(tab, png(sheet.rotate(90, expand=True)), name="sideways.png")
    tab.get_by_role("button", name="Rotate").click()
    expect(tab.locator(".canvas image")).to_have_attribute("width", str(sheet.width))
    tab.get_by_role("button", name="Crop").click()
    drag(tab, (500, 50), (sheet.width, sheet.height - 50))
    expect(tab.get_by_role("button", name="Uncrop")).to_be_visible()
    expect(tab.locator(".answer")).to_have_text(ANSWER)
    tab.get_by_role("button", name="Open in editor").click()
    expect(tab.page.locator(".gg.edit .title .name")).to_have_text("sideways.png")
    (entry,) = server.workspace.entries()
    assert max(point.y for point in entry.diagram.points) < figure.width


def test_a_picture_opens_in_the_editor_and_comes_back_corrected(tab, server):
    upload(tab, FIGURE)
    tab.get_by_role("button", name="Open in editor").click()
    expect(tab.page.locator(".gg.edit .title .name")).to_have_text("figure.png")
    editor = Editor(tab.page, server.workspace, *server.workspace.ids())
    expect(editor.answer).to_have_text(ANSWER)
    editor.tab.get_by_role("option", name="Point D").click()
    editor.tab.get_by_role("textbox", name="Name", exact=True).click()
    editor.enter("Q")
    editor.stored()
    tab.page.get_by_role("tab", name="Solve").click()
    expect(tab.locator(".sentences")).to_contain_text("Point A, B, C, Q.")
    upload(tab, FIGURE)
    expect(tab.locator(".sentences")).to_contain_text("Point A, B, C, Q.")
    expect(tab.locator(".remark")).to_contain_text("your earlier correction")
