"""No edit is lost, repeated, reordered or silently overwritten, and text stays text."""

import re

import pytest
from playwright.sync_api import expect

from tests.annotate.drawn import POINTS, element, segment, target_of
from tests.annotate.page.browser.driver import Editor
from tests.annotate.page.two_windows import play

CALLS = "**/geogloss/change"
STEPS = {"ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowLeft": (-1, 0)}


def test_a_burst_of_fifty_edits_arrives_whole_and_in_order(editor):
    keys = [list(STEPS)[n * n % 7 % 3] for n in range(50)]
    editor.click(POINTS["C"])
    editor.page.evaluate(
        """keys => keys.forEach((key) => document.activeElement.dispatchEvent(
            new KeyboardEvent("keydown", { key, bubbles: true })))""",
        keys,
    )
    editor.stored()
    entry, taken = editor.workspace.get(editor.id), []
    while entry.can_undo:
        x, y = entry.diagram.positions["pC"]
        entry = editor.workspace.undo(entry.id, entry.revision)
        before = entry.diagram.positions["pC"]
        taken.insert(0, (x - before[0], y - before[1]))
    assert taken == [STEPS[key] for key in keys]


def test_an_edit_whose_reply_is_lost_is_made_once(editor):
    def lose_reply(route):
        route.fetch()
        route.abort()

    expect(editor.answer).to_be_visible()
    editor.click(POINTS["C"])
    editor.page.route(CALLS, lose_reply, times=1)
    editor.press("ArrowRight")
    expect(editor.saving).to_have_text("Not saved")
    assert editor.stored().positions["pC"] == (61, 60)


def test_a_click_that_also_hands_over_typed_text_counts(editor):
    editor.press("Tab")
    editor.tab.get_by_role("textbox", name="Text", exact=True).fill("7")
    editor.button("Area").hover()
    editor.page.mouse.down()
    assert element(editor.stored(), "s5").text == "7"
    editor.page.mouse.up()
    assert element(editor.stored(), "s5").role == "area"


def test_a_refused_edit_stops_the_approval_behind_it(editor):
    editor.click(POINTS["F"])
    editor.press("Enter")
    editor.page.keyboard.insert_text("A")
    editor.button("Approve").click()
    expect(editor.notice).to_contain_text("already named A")
    editor.stored()
    assert editor.workspace.get(editor.id).state == "todo"


def test_a_killed_server_loses_no_edit(editor, server):
    editor.click(POINTS["C"])
    editor.press(*["ArrowRight"] * 5)
    editor.stored()
    server.kill()
    try:
        editor.press("ArrowUp", "ArrowUp")
        expect(editor.saving).to_have_text("Not saved")
        assert server.workspace.get(editor.id).diagram.positions["pC"] == (65, 60)
    finally:
        server.start()
    assert editor.stored().positions["pC"] == (65, 58)


def test_two_browsers_on_one_diagram_get_a_conflict(editor, visit):
    other = Editor(visit(f"#edit/{editor.id}"), editor.workspace, editor.id)
    editor.press("Tab", "2")
    editor.stored()
    other.press("Tab", "3")
    expect(other.tab.locator(".banner")).to_contain_text("changed in another window")
    expect(other.saving).to_have_text("Not saved")
    assert target_of(editor.stored(), "s5") == segment("BC")

    other.button("Apply my edit to it").click()
    assert target_of(other.stored(), "s5") == segment("AD")
    editor.press("Delete")
    editor.button("Discard my edit").click()
    assert target_of(editor.stored(), "s5") == segment("AD")
    other.page.close()


@pytest.mark.parametrize("text", ["<img src=x>", "${1+1}", "{{value}}"])
def test_a_label_and_a_question_stay_text(editor, text):
    editor.press("Tab", "Enter")
    editor.enter(text)
    assert element(editor.stored(), "s5").text == text
    for place in (".layer.symbols", ".inspector h3", ".elements", ".sentences"):
        expect(editor.tab.locator(place)).to_contain_text(text)
    editor.tab.get_by_role("textbox", name="Question").click()
    editor.enter(f"Bake {text}.")
    expect(editor.tab.locator(".status")).to_have_text("Unsolved")
    expect(editor.tab.get_by_role("textbox", name="Question")).to_have_value(f"Bake {text}.")
    assert editor.tab.locator("img").count() == 0


class Window(Editor):
    """An editor as `two_windows.play` drives it."""

    def reload(self):
        self.page.reload()
        expect(self.tab.locator(".canvas")).to_be_focused()

    @property
    def labels(self):
        return [(None, text) for text in self.tab.locator(".row .what").all_inner_texts()]

    @property
    def facts(self):
        expect(self.tab.locator(".result")).to_have_attribute("aria-busy", "false")
        return self.tab.locator(".facts input").evaluate_all("all => all.map((one) => one.value)")

    def add(self, spot, text):
        self.button("Label or mark").click()
        self.page.keyboard.down("Alt")
        self.drag(spot, (spot[0] + 25, spot[1] + 20))
        self.page.keyboard.up("Alt")
        self.enter(text)

    def delete(self, old):
        self.tab.locator(".row").get_by_text(old, exact=True).click()
        self.button("Delete").click()

    def change_fact(self, old, new):
        self.tab.locator(".facts input").nth(self.facts.index(old)).click()
        self.enter(new)

    def settle(self, applies):
        expect(self.saving).to_have_attribute("data-status", re.compile("^(saved|conflict)$"))
        if had_conflict := self.saving.get_attribute("data-status") == "conflict":
            self.button("Apply my edit to it" if applies else "Discard my edit").click()
        self.stored()
        is_refused = "deleted" in self.notice.inner_text() or "since" in self.notice.inner_text()
        return had_conflict, not is_refused and (applies or not had_conflict)


def test_two_windows_through_random_edits_conflicts_and_reloads(add, visit, server):
    entry = add(question="Find DB.").id
    windows = [Window(visit(f"#edit/{entry}"), server.workspace, entry) for _ in range(2)]

    happened = play(7, 14, windows, lambda: server.workspace.get(entry))
    assert all(happened[kind] for kind in ("saved", "conflict", "refused", "reload"))
    for window in windows:
        window.page.close()
