"""The page as a Space serves it: to strangers, rendered by the server, or under a path prefix."""

import shutil
import zipfile

import pytest
from playwright.sync_api import expect

from annotate.bench.process import ServerProcess
from annotate.workspace import Workspace
from gold_core.formats import Annotation
from tests.annotate.drawn import DIAGRAM, picture

PREFIX = "spaces/geogloss/"
PHONE = {"width": 360, "height": 740}


@pytest.fixture(scope="module")
def space(tmp_path_factory):
    folder = tmp_path_factory.mktemp("space")
    variables = {
        "SPACE_ID": "me/geogloss",
        "GEOGLOSS_BACKUP_FOLDER": str(folder / "bucket"),
        "GRADIO_SSR_MODE": str(bool(shutil.which("node"))),
    }
    with ServerProcess(folder, variables) as running:
        running.bucket = folder / "bucket"
        yield running
    assert "Traceback" not in running.log


@pytest.fixture
def arrive(new_page):
    """Opens the page as a new visitor. With a prefix, a proxy passes on only what has it."""
    pages = []

    def proxy(route):
        if PREFIX in route.request.url:
            route.continue_(url=route.request.url.replace(PREFIX, ""))
        else:
            route.abort()

    def open_page(url, **options):
        pages.append(page := new_page(**options))
        if PREFIX in url:
            page.route("**/*", proxy)
        page.goto(url)
        expect(page.locator(".gg.solve .example").first).to_be_visible()
        return page

    yield open_page
    for page in pages:
        page.close()


def queue_of(page):
    page.get_by_role("tab", name="Queue").click()
    return page.locator(".gg.queue")


def add_figure(page, name):
    annotation = Annotation(file_name=name, prediction=DIAGRAM).model_dump_json()
    files = [(name, picture()), (f"{name}.json", annotation.encode())]
    chosen = [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files]
    queue_of(page).get_by_label("Files").set_input_files(chosen)
    expect(page.locator(".entry .name")).to_have_text([name])


def test_a_visitors_work_is_private_kept_shared_by_choice_and_deleted(arrive, space, tmp_path):
    ana, ben = arrive(space.url), arrive(space.url)
    add_figure(ana, "anas.png")
    expect(queue_of(ben).locator(".drop-zone")).to_be_visible()
    ana.reload()
    ana.get_by_title("anas.png", exact=True).click()
    expect(ana.locator(".gg.edit .canvas")).to_be_focused()
    owner = Workspace(space.workspace_folder)
    assert owner.ids() == []
    ana.get_by_role("button", name="Share").click()
    expect(ana.locator(".gg.edit .notice")).to_contain_text("Shared")
    assert [entry.diagram for entry in owner.entries()] == [DIAGRAM]

    ana.get_by_role("button", name="Your workspace").press("Enter")
    expect(ana.get_by_role("dialog")).to_contain_text("1 diagram,")
    with ana.expect_download() as download:
        ana.get_by_role("button", name="Download everything").press("Enter")
    download.value.save_as(tmp_path / "all.zip")
    assert zipfile.ZipFile(tmp_path / "all.zip").read("anas.png") == picture()
    with ana.expect_navigation():
        ana.get_by_role("button", name="Delete everything").click()
    expect(ana.locator(".gg.solve .example").first).to_be_visible()
    expect(queue_of(ana).locator(".drop-zone")).to_be_visible()
    assert not list(space.workspace_folder.glob("visitors/*"))


def test_on_a_phone_under_a_prefix_all_fits_and_temporary_work_says_so(arrive, host, monkeypatch):
    monkeypatch.setenv("SPACE_ID", "me/geogloss")
    monkeypatch.setenv("GRADIO_ROOT_PATH", f"/{PREFIX}".rstrip("/"))
    monkeypatch.setenv("GRADIO_SSR_MODE", "true")
    page = arrive(host()[0] + PREFIX, viewport=PHONE, has_touch=True, is_mobile=True)
    add_figure(page, "phone.png")
    expect(page.locator(".temporary")).to_contain_text("Work is temporary")
    for tab in ("Solve", "Check", "Edit", "Queue"):
        page.get_by_role("tab", name=tab).tap()
        expect(page.locator(f".gg.{tab.lower()} .card:visible").first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    with page.expect_download():
        page.get_by_role("button", name="Download", exact=True).tap()


def test_a_stopped_server_saves_its_backup_once_more(arrive, space):
    add_figure(arrive(space.url), "last.png")
    space.stop()
    saved = map(Workspace, space.bucket.glob("visitors/*"))
    assert "last.png" in [entry.file_name for one in saved for entry in one.entries()]
