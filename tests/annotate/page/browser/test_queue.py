"""The queue, with annotations in and out."""

import json
from zipfile import ZipFile

from playwright.sync_api import expect

from annotate import edits
from tests.annotate.drawn import DIAGRAM, picture, segment, target_of
from tests.annotate.page.browser.driver import Editor, open_queue


def test_one_key_approves_or_skips_and_moves_on_least_sure_first(page, add, server):
    sure, unsure = add(edits.confirm(DIAGRAM, "s5")), add()
    queue = open_queue(page)
    queue.get_by_label("Order").select_option("least_sure")
    expect(queue.locator(".entry .name")).to_have_text([unsure.file_name, sure.file_name])
    queue.get_by_role("button", name="Start correcting").click()
    Editor(page, server.workspace, unsure.id).press("a")
    Editor(page, server.workspace, sure.id).press("b")
    Editor(page, server.workspace, unsure.id).press("a")
    Editor(page, server.workspace, sure.id).press("s")
    expect(page.get_by_text("Nothing is left to correct.")).to_be_visible()
    page.get_by_role("button", name="Go to the queue").click()
    expect(queue.locator(".state")).to_have_text(["Approved", "Skipped"])
    queue.get_by_role("button", name="Skipped 1").click()
    expect(queue.locator(".entry .name")).to_have_text([sure.file_name])
    queue.get_by_role("button", name="All 2").click()
    queue.get_by_label("Order").select_option("added")


def test_files_a_folder_and_a_zip_are_queued_and_read(page, server, tmp_path):
    (tmp_path / "scans").mkdir()
    for number, name in enumerate(["loose <b>.png", "scans/inner.png"]):
        (tmp_path / name).write_bytes(picture(number))
    (tmp_path / "broken.png").write_bytes(b"not a picture")
    with ZipFile(tmp_path / "more.zip", "w") as archive:
        archive.writestr("zipped.png", picture(2))
    queue = open_queue(page)
    chosen = [tmp_path / name for name in ("loose <b>.png", "broken.png", "more.zip")]
    queue.get_by_label("Files", exact=True).set_input_files(chosen)
    expect(queue.locator(".report")).to_contain_text("2 added, 1 refused")
    expect(queue.locator(".report")).to_contain_text("broken.png")
    queue.get_by_label("Folder", exact=True).set_input_files(tmp_path / "scans")
    expect(queue.locator(".standing", has_text="% sure")).to_have_count(3)
    names = {entry.file_name for entry in server.workspace.entries()}
    assert names == {"loose <b>.png", "inner.png", "zipped.png"}


def test_an_export_brings_a_removed_correction_back(editor, tmp_path):
    name = editor.workspace.get(editor.id).file_name
    editor.press("Tab", "2", "a")
    editor.page.get_by_role("button", name="Go to the queue").click()
    queue = editor.page.locator(".gg.queue")
    for format in ("pgdp", "geogloss"):
        queue.get_by_label("Format").select_option(format)
        with editor.page.expect_download() as download:
            queue.get_by_role("button", name="Export").click()
        download.value.save_as(tmp_path / f"{format}.zip")
    with ZipFile(tmp_path / "pgdp.zip") as archive:
        (annotations,) = [name for name in archive.namelist() if name.endswith(".json")]
        assert [r["file_name"] for r in json.loads(archive.read(annotations)).values()] == [name]

    queue.get_by_role("button", name=f"Remove {name}").click()
    expect(queue.locator(".entry")).to_have_count(0)
    queue.get_by_label("Files", exact=True).set_input_files(tmp_path / "geogloss.zip")
    expect(queue.locator(".state")).to_have_text("Approved")
    (entry,) = editor.workspace.entries()
    assert (entry.prediction, target_of(entry.diagram, "s5")) == (DIAGRAM, segment("BC"))


def test_nothing_of_the_workspace_has_an_address(editor, server):
    for path in (
        server.workspace.get(editor.id).picture,
        server.workspace.folder / "workspace.sqlite",
    ):
        assert editor.page.request.get(f"{server.url}gradio_api/file={path}").status == 403


def test_the_pages_modules_are_not_kept_over_an_upgrade(page, server):
    response = page.request.get(f"{server.url}gradio_api/geogloss/static/panel.js")
    assert (response.status, response.headers["cache-control"]) == (200, "no-cache")
