"""A solid is layered over its picture, and two actions change its kind or a label's measure."""

from playwright.sync_api import expect

from tests.annotate.drawn_solid import CYLINDER, SIX
from tests.annotate.page.browser.driver import Editor, open_queue


def test_the_answer_follows_a_change_of_kind_and_of_measure(page, add, server):
    entry = add(CYLINDER, "Find the volume of the solid.")
    open_queue(page).get_by_title(entry.file_name, exact=True).click()
    editor = Editor(page, server.workspace, entry.id)
    expect(editor.tab.locator(".layer.solids .edge")).to_have_count(1)
    expect(editor.answer).to_contain_text("360π")
    editor.tab.get_by_role("combobox", name="Solid").select_option("cone")
    expect(editor.answer).to_contain_text("120π")
    editor.click(SIX)
    editor.button("Diameter").click()
    expect(editor.answer).to_contain_text("30π")
    assert {one.measure for one in editor.stored().dimensions} == {"diameter", "height"}
