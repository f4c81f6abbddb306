"""Working the page: its tabs, its requests, and the editor by the pixels of its picture."""

from contextlib import contextmanager

from playwright.sync_api import expect

# From the picture's own rectangle, and not from the transform that the page itself relies on.
_TO_SCREEN = """(image, [x, y]) => {
    const { left, top, width } = image.getBoundingClientRect();
    const scale = width / image.width.baseVal.value;
    return [left + x * scale, top + y * scale];
}"""


def on_screen(tab, position):
    return tab.locator(".canvas image").evaluate(_TO_SCREEN, list(position))


def drag(tab, *positions):
    first, *rest = [on_screen(tab, position) for position in positions]
    mouse = tab.page.mouse
    mouse.move(*first)
    mouse.down()
    for position in rest:
        mouse.move(*position, steps=2)
    mouse.up()


def lit(tab, layer):
    nodes = tab.locator(f".layer.{layer} > .lit")
    return set(nodes.evaluate_all("nodes => nodes.map((node) => node.dataset.id)"))


def go_to(page, name):
    page.get_by_role("tab", name=name).click()
    expect(tab := page.locator(f".gg.{name.lower()}")).to_be_visible()
    return tab


def clean_solve_tab(page):
    """The Solve tab, with nothing left of an earlier test's problem."""
    tab = go_to(page, "Solve")
    for name in ("Close the worksheet", "Remove the picture", "Forget your earlier problem"):
        while (button := tab.get_by_role("button", name=name)).is_visible():
            button.click()
    for label in ("Question", "Choices, if any"):
        tab.get_by_label(label, exact=True).fill("")
    return tab


def give(tab, label, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    tab.get_by_label(label, exact=True).set_input_files(file)


@contextmanager
def held(page, handler):
    """The calls of a handler wait until the block ends."""
    waiting = []
    page.route(f"**/geogloss/{handler}", lambda route: waiting.append(route), times=1)
    yield
    while not waiting:
        page.wait_for_timeout(10)
    waiting[0].continue_()


@contextmanager
def unreachable(page):
    page.context.set_offline(True)
    try:
        yield
    finally:
        page.context.set_offline(False)


def open_queue(page):
    """Come to the queue from another tab, so that it shows the workspace as it is now."""
    page.get_by_role("tab", name="Solve").click()
    page.get_by_role("button", name="Solve", exact=True).hover()
    page.get_by_role("tab", name="Queue").click()
    return page.locator(".gg.queue")


class Editor:
    def __init__(self, page, workspace, entry):
        self.page, self.workspace, self.id = page, workspace, entry
        self.tab = page.locator(".gg.edit")
        self.saving = self.tab.locator(".saving")
        self.notice = self.tab.locator(".notice")
        self.answer = self.tab.locator(".answer")
        expect(self.tab.locator(".title .name")).to_have_text(workspace.get(entry).file_name)
        expect(self.tab.locator(".canvas")).to_be_focused()

    def click(self, position, holding=None):
        if holding:
            self.page.keyboard.down(holding)
        self.page.mouse.click(*on_screen(self.tab, position))
        if holding:
            self.page.keyboard.up(holding)

    def drag(self, *positions):
        drag(self.tab, *positions)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def enter(self, text):
        """Type over what a field holds, and hand it over."""
        self.press("Control+a", "Backspace")
        self.page.keyboard.insert_text(text)
        self.press("Enter")

    def button(self, name):
        return self.tab.get_by_role("button", name=name, exact=True)

    def retype(self, label, text):
        self.tab.locator(".row").get_by_text(label, exact=True).click()
        self.tab.get_by_role("textbox", name="Text", exact=True).click()
        self.enter(text)

    def add_fact(self, fact):
        self.tab.get_by_label("Add a fact").click()
        self.enter(fact)

    @property
    def entry(self):
        return self.workspace.get(self.id)

    def stored(self):
        """The diagram in the workspace, once the page says that all is saved."""
        expect(self.saving).to_have_text("Saved")
        return self.workspace.get(self.id).diagram
