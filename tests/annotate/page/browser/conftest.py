"""One server and one browser for all tests, and one page for those that need no other."""

import os
import shutil
from itertools import count

import pytest
from playwright.sync_api import expect, sync_playwright

from annotate.bench.process import ServerProcess
from annotate.workspace import Workspace
from tests.annotate.drawn import DIAGRAM, picture
from tests.annotate.page.browser.driver import Editor, open_queue
from tests.chat import MockEndpoint

WAIT_MS = int(os.environ.get("GEOGLOSS_TEST_WAIT_MS", "90000"))
WINDOW = {"width": 1366, "height": 768}
# The first has no window to draw, and opens a page in half the time.
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
FLAGS = [
    "--disable-gpu",
    "--disable-gpu-rasterization",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
_numbers = count()

expect.set_options(timeout=WAIT_MS)


@pytest.fixture(scope="package")
def endpoint():
    """What the server's `llm` solver talks to."""
    with MockEndpoint() as mock:
        yield mock


@pytest.fixture(scope="package")
def server(tmp_path_factory, endpoint):
    variables = {"GEOGLOSS_LLM_ENDPOINT": endpoint.url}
    with ServerProcess(tmp_path_factory.mktemp("server"), variables) as running:
        running.workspace = Workspace(running.workspace_folder)
        yield running
    assert "Traceback" not in running.log


@pytest.fixture(scope="package")
def new_page():
    """Makes a blank page in a browser session of its own."""
    found = filter(None, map(shutil.which, BROWSERS))
    executable = next(found, None) or pytest.skip("no Chromium or Chrome is on the PATH")
    errors = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=FLAGS)

        def make(**options):
            page = browser.new_page(**{"viewport": WINDOW} | options)
            page.set_default_timeout(WAIT_MS)
            page.on("pageerror", lambda error: errors.append(error.stack))
            page.on("dialog", lambda dialog: dialog.accept())
            return page

        yield make
        browser.close()
    assert not errors


@pytest.fixture(scope="package")
def visit(server, new_page):
    """Opens the page in a browser session of its own."""

    def open_page(address=""):
        page = new_page()
        page.goto(server.url + address)
        expect(page.locator(".gg.solve")).to_be_attached()
        return page

    return open_page


@pytest.fixture(scope="package")
def shared_page(visit):
    return visit()


@pytest.fixture
def page(shared_page, server):
    """The page, over an empty workspace."""
    expect(shared_page.locator(".saving[data-status=saving]")).to_have_count(0)
    for entry in server.workspace.ids():
        server.workspace.remove(entry)
    shared_page.set_viewport_size(WINDOW)
    return shared_page


@pytest.fixture
def add(server):
    """Puts a copy of the drawn figure in the workspace, under a name of its own."""

    def add_figure(diagram=DIAGRAM, question="Find the area of triangle ABC."):
        number = next(_numbers)
        return server.workspace.add_picture(f"{number}.png", picture(number), diagram, question)

    return add_figure


@pytest.fixture
def editor(page, add, server):
    """The drawn figure, opened from the queue."""
    entry = add()
    open_queue(page).get_by_title(entry.file_name, exact=True).click()
    return Editor(page, server.workspace, entry.id)
