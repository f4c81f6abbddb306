"""Correcting much at once: a box of elements, a new reading, and finding a diagram by name."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from gold_core.diagram import Diagram, printed_names
from tests.annotate.drawn import DIAGRAM, picture
from tests.annotate.page.browser.driver import Editor, open_queue
from tests.worksheets import EXTERIOR, picture_of

TRIANGLE = ((10, 30), (280, 310))


def test_a_box_confirms_or_deletes_many_in_one_step(editor):
    editor.page.keyboard.down("Shift")
    editor.drag(*TRIANGLE)
    editor.page.keyboard.up("Shift")
    expect(editor.tab.locator(".inspector h3")).to_have_text("15 selected")
    editor.tab.get_by_role("button", name="Only the doubtful").click()
    expect(editor.tab.locator(".inspector h3")).to_have_text("3 selected")
    editor.press("Space")
    expect(editor.tab.locator(".inspector h3")).to_have_text("Nothing in doubt")

    editor.press("m")
    editor.drag(*TRIANGLE)
    editor.press("Delete")
    assert {one.id for one in editor.stored().elements} == {"c0", "pO", "pE", "pF", "sO", "sE"}
    editor.press("Control+z")
    assert len(editor.stored().elements) == len(DIAGRAM.elements)
    editor.press("m")
    editor.drag(*TRIANGLE)
    editor.button("Delete all the rest").click()
    assert len(editor.stored().elements) == 15


def test_a_kind_is_selected_at_once_and_a_click_adds_or_drops_one(editor):
    heading, point = editor.tab.locator(".inspector h3"), DIAGRAM.positions["pO"]
    editor.tab.get_by_role("button", name="Select measures and marks").click()
    count = sum(symbol.role != "point" for symbol in DIAGRAM.symbols)
    for selected in (count + 1, count):
        editor.click(point, holding="Shift")
        expect(heading).to_have_text(f"{selected} selected")
    editor.press("Delete")
    assert {symbol.role for symbol in editor.stored().symbols} == {"point"}


def test_the_letters_that_the_question_lacks_go_with_their_points(editor):
    editor.tab.get_by_role("button", name="Select letters not in the question").click()
    editor.press("Delete")
    assert set(printed_names(editor.stored()).values()) == set("ABC")


def test_a_click_after_retyping_a_name_selects_and_does_not_relink(editor):
    editor.tab.locator(".row").get_by_text("E", exact=True).first.click()
    editor.tab.locator(".canvas").focus()
    editor.press("Enter")
    editor.enter("K")
    editor.click(DIAGRAM.positions["pF"])
    expect(editor.tab.locator(".inspector h3")).to_contain_text("Point")
    assert printed_names(editor.stored())["pE"] == "K"


def test_a_sideways_picture_is_turned_cropped_and_read_again_keeping_a_correction(page, server):
    upright = picture_of(EXTERIOR)
    sheet = Image.new("RGB", (upright.width + 200, upright.height), "white")
    sheet.paste(upright)
    sheet.rotate(90, expand=True).save(data := BytesIO(), "PNG")
    unread = Diagram(width=sheet.height, height=sheet.width)
    entry = server.workspace.add_picture("sideways.png", data.getvalue(), unread, EXTERIOR.text)
    open_queue(page).get_by_title("sideways.png", exact=True).click()
    editor = Editor(page, server.workspace, entry.id)
    editor.button("Rotate").click()
    expect(editor.tab.locator(".canvas image")).to_have_attribute("width", str(sheet.width))
    editor.press("p")
    editor.click((sheet.width - 50, 30), holding="Alt")
    (own,) = editor.stored().points
    assert (round(own.x), round(own.y)) == (30, 50)

    editor.press("x")
    editor.drag((1, 1), upright.size)
    expect(editor.answer).to_contain_text(f"{EXTERIOR.value:g}")
    stored = editor.stored()
    assert own in stored.points and sorted(printed_names(stored).values()) == list("ABCD")
    editor.press("Control+z")
    assert editor.stored().points == (own,)


def test_a_diagram_is_found_by_a_part_of_its_name(page, server):
    for number, name in enumerate(["Übung 1.png", "übung 2.png", "100%.png"]):
        server.workspace.add_picture(name, picture(number), DIAGRAM)
    queue = open_queue(page)
    for sought, names in [
        ("ÜBUNG", ["Übung 1.png", "übung 2.png"]),
        ("%", ["100%.png"]),
        ("_", []),
    ]:
        queue.get_by_label("Find by name").fill(sought)
        expect(queue.locator(".entry .name")).to_have_text(names)
    expect(queue.get_by_role("button", name="All 0")).to_be_visible()
    queue.get_by_label("Find by name").fill("")
    expect(queue.locator(".entry")).to_have_count(3)
