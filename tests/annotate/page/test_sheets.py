"""The solving tab's handlers on turned pictures and on worksheets."""

from io import BytesIO

import pytest
from PIL import ImageOps

from annotate import edits
from annotate.page.calls import Upload
from annotate.page.tabs.solve import open_in_editor, solve
from annotate.workspace import Workspace
from gold_core.diagram import Diagram
from gold_core.synthesis.screenshots import paragraph
from tests.worksheets import CHORDS, EXTERIOR, FONT, picture_of, two_problems


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path / "workspace")


def upload(picture):
    picture.save(data := BytesIO(), "PNG")
    return [Upload("sheet.png", data.getvalue())]


def opened(workspace, files, **view):
    """The entry of what the page shows, corrected by a nudge of one point."""
    shown = Diagram.model_validate(solve(workspace, files, "", [], **view)["scene"]["diagram"])
    entry = workspace.get(open_in_editor(workspace, files, "", [], diagram=shown, **view)["entry"])
    nudged = edits.move(entry.diagram, entry.diagram.points[0].id, 1, 0)
    return workspace.save(entry.id, entry.revision, diagram=nudged)


def test_a_correction_of_a_turned_picture_is_stored_unturned_and_shown_turned(workspace):
    upright = picture_of(EXTERIOR)
    files = upload(upright.rotate(90, expand=True))
    entry = opened(workspace, files, turns=1)
    assert (entry.file_name, entry.picture.read_bytes()) == files[0]
    assert (entry.diagram.height, entry.diagram.width) == upright.size
    reply = solve(workspace, files, EXTERIOR.text, [], turns=1)
    assert reply["corrected"] and reply["result"]["value"] == pytest.approx(EXTERIOR.value)
    assert reply["scene"]["diagram"]["width"] == reply["picture"]["width"] == upright.width


def test_a_second_figure_of_a_sheet_leaves_the_correction_of_the_first(workspace):
    page, boxes = two_problems()
    files = upload(page)
    first, second = (opened(workspace, files, crop=box) for box in boxes)
    assert first.id != second.id and workspace.get(first.id) == first
    reply = solve(workspace, files, CHORDS.text, [], crop=boxes[1])
    assert reply["corrected"] and reply["result"]["value"] == pytest.approx(CHORDS.value)


def test_a_screenshot_of_a_question_alone_is_answered_without_a_figure(workspace):
    text = "The radius of a circle is 3. Find the diameter of the circle."
    files = upload(ImageOps.expand(paragraph(text, FONT, 500), 30, "white"))
    assert solve(workspace, files, "", [])["asked"]["text"] == text
    assert solve(workspace, files, text, [])["result"]["value"] == pytest.approx(6)
