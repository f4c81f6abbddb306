"""What the server does with too much, too many and too slow."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from hypothesis import given
from hypothesis import strategies as st

from annotate.bench.client import Visitor
from annotate.page import lanes
from annotate.page.calls import ADDRESS, Upload, replying
from annotate.page.lanes import Busy, Lane
from tests.annotate.drawn import picture


@pytest.fixture(scope="module")
def visitor(public):
    return Visitor(public[0])


def test_a_lane_keeps_order_refuses_past_its_queue_and_frees_a_place_that_is_given_up():
    async def crowd():
        lane, gate, done = Lane("tests", workers=1, waiting=2), Event(), []
        first, left, last = (lane.run(job) for job in (gate.wait, list, lambda: done.append(1)))
        with pytest.raises(Busy, match="busy with other people's tests"):
            lane.run(list)
        left.cancel()
        await asyncio.sleep(0)
        late = lane.run(lambda: done.append(2))
        gate.set()
        await asyncio.gather(first, last, late)
        return done

    with ThreadPoolExecutor(1) as pool:  # the browser tests' event loop has this thread
        assert pool.submit(asyncio.run, crowd()).result() == [1, 2]


def test_a_full_lane_refuses_at_once_and_holds_up_no_other(visitor, monkeypatch):
    monkeypatch.setattr(lanes.SOLVING, "waiting", -lanes.SOLVING.workers)
    response = visitor.http.send(visitor.request("solve", [], question="Find x.", choices=[]))
    assert (response.status_code, "busy" in response.json()["error"]) == (503, True)
    assert visitor.call("list_cards")["cards"] == []


def test_an_upload_past_the_quota_is_refused_however_it_is_announced(visitor):
    address, big = f"{ADDRESS}/import_files", bytes(2_000_001)
    for response in (
        visitor.http.get(address, params={"bytes": len(big)}),
        visitor.http.post(address, content=big),
        visitor.http.post(address, content=iter([big])),
    ):
        assert (response.status_code, "at most 2 MB" in response.json()["error"]) == (413, True)
    assert visitor.http.get(address, params={"bytes": 2_000_000}).json() == {}


def test_gradios_own_routes_take_no_more_than_a_picture(visitor):
    assert visitor.http.post("/gradio_api/call/solve", content=bytes(42_000_000)).status_code == 413


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ([Upload("a.zip", b"PK\x03\x04 cut off")], "not a zip"),
        ([Upload("a.png", picture()[:200])], "damaged"),
        ([Upload("a.json", b"[" * 100_000)], "nested"),
        ([Upload("a", b"file"), Upload("a/b.png", picture()[:200])], "damaged"),
        ([Upload("x" * 300 + ".png", picture())], "longer than"),
    ],
)
def test_a_bad_upload_is_told_without_a_place_on_the_server(visitor, files, cause):
    reply = visitor.http.send(visitor.request("import_files", files)).text
    assert cause in reply
    assert "/tmp" not in reply


@given(
    st.binary(max_size=40)
    | st.fixed_dictionaries(
        {"fields": st.dictionaries(st.sampled_from(["entry", "x"]), st.integers() | st.text())},
        optional={"files": st.lists(st.tuples(st.text(), st.integers()), max_size=2)},
    ).map(lambda head: json.dumps(head).encode() + b"\n")
)
def test_any_body_gets_a_plain_refusal(visitor, body):
    error = visitor.http.post(f"{ADDRESS}/open_entry", content=body).json()["error"]
    assert "log says why" not in error


def test_a_fault_of_ours_is_logged_and_not_shown(tmp_path, caplog):
    reply = replying((tmp_path / "missing").read_bytes)
    assert str(tmp_path) not in reply["error"]
    assert str(tmp_path) in caplog.text
