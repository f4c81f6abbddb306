"""Every tab reads one current problem, and a result is shown or stored only with its own."""

import pytest
from playwright.sync_api import expect

from tests.annotate.drawn import DIAGRAM, POINTS, element, picture
from tests.annotate.page.browser.driver import (
    Editor,
    clean_solve_tab,
    give,
    go_to,
    held,
    open_queue,
    unreachable,
)

AREA = "Find the area of triangle ABC."


@pytest.fixture
def tab(page):
    yield clean_solve_tab(page)
    page.unroute_all()


@pytest.fixture
def opened(tab, server):
    """The drawn figure, with a correction, given to Solve and opened in the editor from there."""
    entry = server.workspace.add_picture("drawn.png", picture(), DIAGRAM, AREA)
    server.workspace.set_state(entry.id, entry.revision, "approved")
    tab.get_by_label("Question").fill(AREA)
    give(tab, "Picture", "drawn.png", picture())
    expect(tab.locator(".answer")).to_have_text("6")
    tab.get_by_role("button", name="Open in editor").click()
    return Editor(tab.page, server.workspace, entry.id)


def test_an_answer_to_a_question_changed_meanwhile_is_outdated(opened, tab):
    go_to(tab.page, "Solve")
    with held(tab.page, "solve"):
        give(tab, "Picture", "again.png", picture())
        expect(tab.locator(".outcome")).to_have_text("Reading the picture…")
        tab.get_by_label("Question").fill("Find BC.")
    expect(tab.locator(".status")).to_have_text("Outdated")
    expect(tab.locator(".answer, .step")).to_have_count(0)
    tab.get_by_label("Question").press("Enter")
    expect(tab.locator(".answer")).to_have_text("4")


def test_the_editor_gets_the_new_pictures_reading_while_the_old_one_shows(opened, tab, server):
    go_to(tab.page, "Solve")
    with held(tab.page, "solve"):
        give(tab, "Picture", "twin.png", picture(1))
        tab.get_by_role("button", name="Open in editor").click()
        expect(opened.tab.locator(".title .name")).to_have_text("twin.png")
    read = server.workspace.find(picture(1)).diagram
    assert read.points and not {p.id for p in read.points} & {p.id for p in DIAGRAM.points}


def test_a_question_changed_in_the_editor_is_the_one_on_every_tab(opened, tab):
    opened.tab.get_by_role("textbox", name="Question").fill("Find BC.")
    expect(go_to(tab.page, "Solve").get_by_label("Question")).to_have_value("Find BC.")
    expect(tab.locator(".answer")).to_have_text("4")
    expect(go_to(tab.page, "Check").get_by_label("Question")).to_have_value("Find BC.")
    go_to(tab.page, "Solve").get_by_role("button", name="Open in editor").click()
    expect(opened.answer).to_have_text("4")
    assert opened.entry.question == "Find BC."


def test_opening_the_editor_keeps_a_question_that_another_window_has_stored(opened, tab):
    go_to(tab.page, "Solve")
    expect(tab.locator(".answer")).to_have_text("6")
    opened.workspace.save(opened.id, opened.entry.revision, question="Find BC.")
    tab.get_by_role("button", name="Open in editor").click()
    expect(opened.answer).to_have_text("4")
    expect(go_to(tab.page, "Solve").get_by_label("Question")).to_have_value("Find BC.")


def test_a_question_typed_on_solve_is_offered_to_the_editor(opened, tab):
    go_to(tab.page, "Solve").get_by_label("Question").fill("Find BC.")
    go_to(tab.page, "Edit")
    assert opened.entry.state == "approved"
    opened.button("Store that here").click()
    expect(opened.answer).to_have_text("4")


def test_solve_follows_every_correction_however_the_editor_is_reached(opened, tab):
    for label, text, answer in [("5", "√34", "7.5"), ("√34", "√13", "3")]:
        go_to(tab.page, "Edit")
        opened.retype(label, text)
        expect(go_to(tab.page, "Solve").locator(".answer")).to_contain_text(answer)
    expect(tab.locator(".answer")).to_have_text("3")


def test_a_diagram_from_the_queue_becomes_the_current_problem(tab, editor):
    editor.retype("5", "√13")
    expect(go_to(tab.page, "Solve").get_by_label("Question")).to_have_value(AREA)
    expect(tab.locator(".answer")).to_have_text("3")


def test_a_corrected_fact_outlasts_choices_and_spaces_and_is_never_dropped_silently(opened, tab):
    opened.tab.get_by_role("textbox", name="Question").click()
    opened.enter("Find DB.")
    opened.add_fact("AD = 1")
    opened.stored()
    go_to(tab.page, "Solve").get_by_label("Question").fill("Find DB. ")
    tab.get_by_label("Choices, if any").fill("1; 2")
    tab.get_by_role("button", name="Solve", exact=True).click()
    expect(tab.locator(".choice")).to_have_text("Choice B")
    expect(tab.locator(".result")).to_contain_text("Facts, as you corrected them")
    tab.get_by_role("button", name="Open in editor").click()
    expect(opened.tab.locator(".choice")).to_have_text("Choice B")
    assert "AD = 1" in opened.entry.facts

    go_to(tab.page, "Solve").get_by_label("Question").fill("Find BC.")
    tab.get_by_label("Question").press("Enter")
    expect(tab.locator(".result")).to_contain_text("Your corrected facts are not used.")
    tab.get_by_role("button", name="Open in editor").click()
    expect(opened.notice).to_contain_text("Undo brings back yours")
    opened.button("Undo").click()
    opened.stored()
    assert "AD = 1" in opened.entry.facts


def test_facts_added_in_two_windows_are_both_kept(editor, visit):
    other = Editor(visit(f"#edit/{editor.id}"), editor.workspace, editor.id)
    expect(other.answer).to_be_visible()
    editor.add_fact("AD = 1")
    editor.stored()
    other.add_fact("OE = 2")
    other.button("Apply my edit to it").click()
    other.stored()
    assert {"AD = 1", "OE = 2"} < set(editor.entry.facts)
    other.page.close()


def test_an_edit_of_a_deleted_label_is_refused_though_another_was_added(editor, visit):
    def add_label(text):
        editor.press("t")
        editor.drag((150, 20), (180, 40))
        editor.enter(text)
        return editor.stored().symbols[-1].id

    first = add_label("7")
    other = Editor(visit(f"#edit/{editor.id}"), editor.workspace, editor.id)
    editor.press("Delete")
    second = add_label("8")
    other.retype("7", "9")
    other.button("Apply my edit to it").click()
    expect(other.notice).to_contain_text("may have been deleted")
    assert first != second and element(other.stored(), second).text == "8"
    other.page.close()


def test_an_edit_is_not_applied_to_a_reading_that_an_import_has_replaced(editor):
    entry = editor.entry
    shifted = DIAGRAM.replace(points=[p.model_copy(update={"x": p.x + 1}) for p in DIAGRAM.points])
    editor.workspace.add(
        entry.annotation.model_copy(update={"prediction": shifted}), entry.picture.read_bytes()
    )
    editor.click(POINTS["C"])
    editor.press("Delete")
    editor.button("Apply my edit to it").click()
    expect(editor.notice).to_contain_text("An import has replaced this reading")
    assert editor.stored() == shifted


@pytest.mark.parametrize("gap", [80, 400])
def test_a_double_click_approves_one_diagram(editor, add, gap):
    following = add()
    editor.button("Approve").hover()
    # By the events' own clock, since a busy machine would stretch the gap.
    session = editor.page.context.new_cdp_session(editor.page)
    box = editor.button("Approve").bounding_box()
    at = {"x": box["x"] + 9, "y": box["y"] + 9, "button": "left", "clickCount": 1}
    now = editor.page.evaluate("Date.now()") / 1000
    for timestamp in (now, now + gap / 1000):
        for kind in ("mousePressed", "mouseReleased"):
            session.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": timestamp, **at})
        after = Editor(editor.page, editor.workspace, following.id)
    after.stored()
    assert (editor.entry.state, after.entry.state) == ("approved", "todo")


def test_a_capital_letter_is_no_shortcut(editor):
    editor.press("Shift+A")
    expect(editor.notice).to_contain_text("small letters")
    editor.stored()
    assert editor.entry.state == "todo"


def test_an_example_leaves_a_way_back_and_a_reload_keeps_the_question(visit):
    page = visit()
    solve = page.locator(".gg.solve")
    solve.get_by_label("Question").fill("My own question")
    for example in (0, 1):
        solve.locator(".example").nth(example).click()
        expect(solve.locator(".answer")).to_be_visible()
    solve.get_by_role("button", name="Go back to your problem").click()
    expect(solve.get_by_label("Question")).to_have_value("My own question")
    expect(solve.locator(".drop-zone")).to_be_visible()

    check = go_to(page, "Check")
    check.get_by_label("The student's solution").fill("x = 3")
    check.get_by_role("button", name="Try an example").click()
    expect(check.locator(".summary")).to_contain_text("line 3")
    check.get_by_role("button", name="Go back to your problem").click()
    expect(check.get_by_label("The student's solution")).to_have_value("x = 3")
    expect(check.get_by_label("Question")).to_have_value("My own question")

    check.get_by_role("button", name="Clear students' work").click()
    page.reload()
    expect(check.get_by_label("Question")).to_have_value("My own question")
    page.close()


def test_after_a_reload_reading_goes_on_and_the_order_and_filter_stay(page, visit, server, add):
    own, first = visit(), add()
    own.route("**/read_next", lambda route: route.abort())
    waiting = [server.workspace.add_picture(f"new-{n}.png", picture(900 + n)) for n in range(3)]
    queue = open_queue(own)
    queue.get_by_label("Order").select_option("least_sure")
    queue.get_by_role("button", name="To do 4", exact=True).click()
    queue.get_by_role("button", name="Start correcting").click()
    Editor(own, server.workspace, first.id)
    own.unroute_all()
    with own.expect_response(lambda r: r.url.endswith("read_next") and not r.json()["unread"]):
        own.reload()
    assert all(server.workspace.get(entry.id).diagram for entry in waiting)
    Editor(own, server.workspace, first.id)
    expect(go_to(own, "Queue").get_by_label("Order")).to_have_value("least_sure")
    expect(queue.get_by_role("button", name="To do 4", exact=True)).to_have_attribute(
        "aria-pressed", "true"
    )
    own.close()


@pytest.mark.parametrize("action", ["Solve", "Rotate", "Open in editor", "picture", "example"])
def test_a_failed_request_leaves_the_picture_and_the_result(opened, tab, action):
    go_to(tab.page, "Solve")
    expect(tab.locator(".answer")).to_have_text("6")
    with unreachable(tab.page):
        if action == "picture":
            give(tab, "Picture", "next.png", picture(1))
        elif action == "example":
            tab.locator(".example").first.click()
        else:
            tab.get_by_role("button", name=action, exact=True).click()
        expect(tab.get_by_role("alert")).to_contain_text("can't be reached")
    expect(tab.locator(".canvas image")).to_be_visible()
    expect(tab.locator(".bar .name")).to_have_text("drawn.png")
    expect(tab.get_by_label("Question")).to_have_value(AREA)
    expect(tab.locator(".answer")).to_have_text("6")


def test_the_editor_keeps_its_diagram_when_the_next_cannot_be_fetched(editor):
    editor.page.route("**/open_next", lambda route: route.abort(), times=1)
    editor.press("s")
    expect(editor.notice).to_contain_text("can't be reached")
    expect(editor.tab.locator(".canvas")).to_be_visible()
