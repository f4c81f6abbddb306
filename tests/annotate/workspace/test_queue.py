from base64 import b64decode

import pytest

from gold_core.diagram import Diagram, Point
from gold_core.vision.image.picture import load_picture


@pytest.fixture
def ids(workspace, png):
    """Five entries, whose weakest claims are 0.9, unread, 0.2, 0.5 and 0.7."""

    def diagram(sureness):
        points = [Point(id="p0", x=1, y=1), Point(id="p1", x=5, y=5, confidence=sureness)]
        return Diagram(width=400, height=300, points=points)

    predictions = [sureness and diagram(sureness) for sureness in (0.9, None, 0.2, 0.5, 0.7)]
    return [workspace.add_picture(f"{n}.png", png(n), p).id for n, p in enumerate(predictions)]


def set_state(workspace, entry_id, state):
    workspace.set_state(entry_id, workspace.get(entry_id).revision, state)


def names(page):
    return "".join(card.file_name[0] for card in page.cards)


def test_the_least_sure_come_first_and_the_unread_last(workspace, ids):
    assert names(workspace.queue(order="least_sure")) == "23401"


@pytest.mark.parametrize(("page", "cards"), [(-1, "01"), (1, "23"), (2, "4"), (9, "4")])
def test_the_nearest_page_is_given(workspace, ids, page, cards):
    found = workspace.queue(page=page, size=2)
    assert (names(found), found.pages) == (cards, 3)


def test_states_filter_and_are_counted(workspace, ids):
    set_state(workspace, ids[0], "approved")
    set_state(workspace, ids[2], "skipped")
    set_state(workspace, ids[2], "approved")
    page = workspace.queue("approved")
    assert names(page) == "02"
    assert page.counts == {"todo": 3, "in_progress": 0, "approved": 2, "skipped": 0}


def test_the_next_entry_passes_over_what_is_done_and_wraps_round(workspace, ids):
    set_state(workspace, ids[2], "approved")
    set_state(workspace, ids[4], "skipped")
    assert [workspace.next_open(after) for after in (None, ids[1], ids[3])] == [
        *(ids[0], ids[3], ids[0])
    ]
    assert workspace.next_open(ids[0], "least_sure") == ids[3]


def test_an_empty_queue_has_one_page_and_nothing_next(workspace):
    assert (workspace.queue().cards, workspace.queue().pages) == ([], 1)
    assert workspace.next_open() is None


def test_a_card_carries_its_thumbnail(workspace, ids):
    data = workspace.queue().cards[0].thumbnail.removeprefix("data:image/jpeg;base64,")
    assert load_picture(b64decode(data)).size == (160, 120)
