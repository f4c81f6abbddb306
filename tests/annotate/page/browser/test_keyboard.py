"""From an example to an export, with no pointer."""

from playwright.sync_api import expect

_IS_SHOWN_FOCUSED = "node => node === document.activeElement && node.matches(':focus-visible')"


def press_on(control, going="Tab"):
    """Tab until the control has the focus, and press Enter there."""
    keyboard = control.page.keyboard
    for _ in range(80):
        if control.evaluate(_IS_SHOWN_FOCUSED):
            return keyboard.press("Enter")
        keyboard.press(going)
    raise AssertionError(f"{going} does not reach {control}.")


def test_a_problem_is_solved_approved_and_exported_by_keyboard_alone(page, visit, server):
    page = visit()
    press_on(page.locator(".gg.solve .example").first)
    expect(page.locator(".gg.solve .answer")).to_be_visible()
    press_on(page.get_by_role("button", name="Open in editor"))
    expect(page.locator(".gg.edit .canvas")).to_be_focused()
    page.keyboard.press("a")
    press_on(page.get_by_role("button", name="Go to the queue"))
    with page.expect_download():
        press_on(page.get_by_role("button", name="Export"))
    assert len(server.workspace.ids("approved")) == 1

    press_on(page.get_by_role("tab", name="Check"), going="Shift+Tab")
    expect(page.locator(".gg.check")).to_be_visible()
    page.close()
