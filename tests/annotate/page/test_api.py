"""The routes for other programs, through gradio_client and as MCP tools."""

import json
import re
from ast import literal_eval
from base64 import b64encode
from pathlib import Path
from threading import Event
from uuid import uuid4

import httpx
import pytest
import safehttpx
from gradio import processing_utils
from gradio.route_utils import delete_files_created_by_app
from gradio.utils import get_upload_folder
from gradio_client import Client, handle_file
from gradio_client.exceptions import AppError

from annotate.bench.client import Visitor
from annotate.hosting.settings import Settings
from annotate.page.calls import Upload
from annotate.page.server import running
from gold_core.assets import ASSETS
from gold_core.models import registry
from gold_core.models.query import Proposal
from tests.annotate.drawn import picture

TANGENT = ASSETS / "examples/tangent.png"
QUESTION = "PT is tangent to circle O at T. Find OP."
thinking, finish = Event(), Event()


def slow_model(problem, watcher):
    thinking.set()
    finish.wait()
    return Proposal(value=99)


@pytest.fixture(scope="module")
def client(public):
    opened = Client(public[0], verbose=False, analytics_enabled=False)
    yield opened
    opened.close()


def mcp(public, method, **params):
    response = httpx.post(
        f"{public[0]}gradio_api/mcp/",
        json={"jsonrpc": "2.0", "id": 1, "method": method, "params": params},
        headers={"Accept": "application/json, text/event-stream"},
        timeout=120,
        trust_env=False,
    )
    return json.loads(re.search("data: (.*)", response.text)[1])["result"]


def test_what_parse_gives_can_be_solved_without_the_picture(client):
    parsed = client.predict(handle_file(TANGENT), api_name="/parse")
    assert {"O", "P", "T"} <= set(parsed["diagram"]["point_positions"])
    assert parsed["description"] and parsed["record"]["circles"]
    result = client.predict(text=QUESTION, diagram=parsed["diagram"], api_name="/solve")
    assert result["value"] == pytest.approx(13)


def test_a_picture_is_solved_and_a_solution_checked(client):
    problem = {"image": handle_file(TANGENT), "text": QUESTION}
    result = client.predict(**problem, choices=["12", "13"], api_name="/solve")
    assert (result["status"], result["choice"]) == ("verified", "B")
    checked = client.predict(**problem, solution="OP^2 = 169\nOP = 14", api_name="/check")
    assert checked["check"]["first_error"] == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"image": handle_file(__file__)}, "not a PNG"),
        ({"image": {"path": str(TANGENT)}}, "must be an uploaded file"),
        ({"text": "x" * 10_001}, "text"),
        ({"text": "Find x.", "solver": "me/my-model"}, "no solver"),
        ({"text": "Find x.", "diagram": {"point_positions": 3}}, "point_positions"),
    ],
)
def test_unusable_input_is_an_error_with_its_cause(client, arguments, cause):
    with pytest.raises(AppError, match=cause) as refusal:
        client.predict(**arguments, api_name="/solve")
    assert "/tmp" not in str(refusal.value)


def test_an_upload_cannot_be_fetched_back(public):
    http = Visitor(public[0]).http
    (place,) = http.post("/gradio_api/upload", files={"files": ("a.png", picture())}).json()
    assert Path(place).exists()
    assert http.get(f"/gradio_api/file={place}").status_code == 403


def test_an_address_is_fetched_within_the_limit_and_never_by_gradio(client, public, monkeypatch):
    limits = []

    async def get(address, max_bytes, **_options):
        limits.append(max_bytes)
        return httpx.Response(
            200, content=TANGENT.read_bytes(), request=httpx.Request("GET", address)
        )

    monkeypatch.setattr(safehttpx, "get", get)
    monkeypatch.setattr(processing_utils, "async_ssrf_protected_download", None)
    result = client.predict(handle_file(f"{public[0]}figure.png"), QUESTION, api_name="/solve")
    assert (result["answer"], limits) == ("13", [40_000_000])


def test_a_slow_model_holds_up_neither_the_solver_nor_the_editor(client, public, monkeypatch):
    slow = registry.LanguageSolver("Slow", f"{__name__}:slow_model")
    monkeypatch.setitem(registry._solvers, "slow", slow)
    job = client.submit(text="Find x.", solver="slow", api_name="/solve")
    try:
        assert thinking.wait(60)
        assert client.predict(handle_file(TANGENT), QUESTION, api_name="/solve")["answer"] == "13"
        visitor = Visitor(public[0])
        visitor.call("open_in_editor", [Upload("a.png", picture())], question="", choices=[])
        edit = {"op": "question", "question": "Find y."}
        visitor.call("change", entry=1, revision=1, edit=edit, token="one")
        assert not job.done()
    finally:
        finish.set()
    assert (job.result()["status"], job.result()["value"]) == ("unverified", 99)


def test_the_routes_are_mcp_tools(public):
    tools = {tool["name"]: tool for tool in mcp(public, "tools/list")["tools"]}
    assert tools.keys() == {"parse", "solve", "check"}
    assert "plain words" in tools["solve"]["inputSchema"]["properties"]["text"]["description"]
    image = f"data:image/png;base64,{b64encode(TANGENT.read_bytes()).decode()}"
    called = mcp(public, "tools/call", name="solve", arguments={"image": image, "text": QUESTION})
    assert literal_eval(called["content"][0]["text"])["answer"] == "13"


def test_an_mcp_tool_takes_a_photo_of_many_megabytes(public):
    image = f"data:image/png;base64,{b64encode(TANGENT.read_bytes() + bytes(9**7)).decode()}"
    called = mcp(public, "tools/call", name="solve", arguments={"image": image, "text": QUESTION})
    assert literal_eval(called["content"][0]["text"])["answer"] == "13"
    too_much = httpx.post(f"{public[0]}gradio_api/mcp/", content=bytes(42_000_000), trust_env=False)
    assert too_much.status_code == 413


def test_a_picture_sent_as_a_data_uri_is_swept_with_the_uploads(tmp_path):
    data = picture() + uuid4().bytes

    def copies():
        files = filter(Path.is_file, Path(get_upload_folder()).glob("*/file.png"))
        return [path for path in files if path.read_bytes() == data]

    with running(tmp_path, Settings(), server_name="127.0.0.1", quiet=True) as page:
        image = f"data:image/png;base64,{b64encode(data).decode()}"
        mcp([page.local_url], "tools/call", name="solve", arguments={"image": image, "solver": "x"})
        assert copies()
        delete_files_created_by_app(page, age=0)
        assert not copies()


def test_unread_words_can_be_said_not_to_matter(public):
    asked = {"text": "A square has side 4, twice checked. Find its area.", "solution": "16"}
    called = mcp(
        public, "tools/call", name="check", arguments=asked | {"ignore": ["twice checked"]}
    )
    result = literal_eval(called["content"][0]["text"])
    assert (result["value"], result["check"]["answer"]) == (16, "right")
