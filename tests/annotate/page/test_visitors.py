"""Two visitors of one server, and a team, over HTTP."""

import io
import zipfile

import pytest

from annotate.bench import crowd
from annotate.bench.client import Visitor
from annotate.page.calls import Upload
from annotate.workspace import Workspace
from gold_core.synthesis.examples import load_examples
from tests.annotate.drawn import DIAGRAM, picture

FILES = [Upload("anas.png", picture())]
PROBLEM = {"question": "Find DB.", "choices": []}
NUDGE = {"op": "move", "element": "pC", "dx": 1, "dy": 0}
APPROVE = {"op": "state", "state": "approved"}


def correct(visitor, edit=NUDGE):
    diagram = DIAGRAM.model_dump(mode="json")
    entry = visitor.call("open_in_editor", FILES, diagram=diagram, **PROBLEM)["entry"]
    return visitor.call("change", entry=entry, revision=1, edit=edit, token="first")["entry"]


def exported(visitor):
    request = visitor.request("export_zip", format="geogloss", everything=True)
    response = visitor.http.send(request)
    return zipfile.ZipFile(io.BytesIO(response.content[int(response.headers["X-Reply-Bytes"]) :]))


@pytest.fixture
def ana(public):
    visitor = Visitor(public[0])
    correct(visitor)
    return visitor


@pytest.fixture
def ben(public):
    return Visitor(public[0])


@pytest.mark.parametrize(
    ("handler", "more"),
    [
        ("open_entry", {}),
        ("answer", {}),
        ("remove", {}),
        ("share", {}),
        ("change", {"revision": 2, "edit": NUDGE, "token": "first"}),
    ],
)
def test_anothers_diagram_cannot_be_reached_by_its_number(ana, ben, handler, more):
    with pytest.raises(RuntimeError, match="not in the workspace"):
        ben.call(handler, entry=1, **more)
    assert ana.call("open_entry", entry=1)["entry"]["revision"] == 2


def test_the_same_picture_shows_nothing_of_anothers_work(ana, ben):
    assert ben.call("list_cards")["cards"] == []
    assert ana.call("solve", FILES, **PROBLEM)["corrected"]
    assert not ben.call("solve", FILES, **PROBLEM)["corrected"]
    ben.call("import_files", [Upload("bens.png", picture())])
    assert sorted(exported(ben).namelist()) == ["bens.png", "bens.png.json"]
    assert sorted(exported(ana).namelist()) == ["anas.png", "anas.png.json"]


def test_a_key_opens_its_workspace_again_until_its_visitor_deletes_it(public, ana, ben):
    again = Visitor(public[0], ana.key)
    correct(ben)
    ben.call("delete_workspace")
    assert (again.call("account")["diagrams"], ben.call("account")["diagrams"]) == (1, 0)


def test_no_stored_file_has_an_address(public, ana, ben):
    stored = [path for path in public[1].rglob("*") if path.is_file()]
    assert len(stored) >= 3
    for path in stored[:6]:
        for route in ("file=", "file/"):
            assert ben.http.get(f"/gradio_api/{route}{path}").status_code == 403


def test_the_page_names_no_place_on_the_server(public, ben):
    shown = ben.http.get("/config").json()
    assert "annotate/page" not in str(shown["components"])
    assert str(public[1]) not in str(shown)
    assert [route["api_name"] for route in shown["dependencies"]] == ["parse", "solve", "check"]


def test_another_site_cannot_make_a_browser_call(ana):
    request = ana.request("delete_workspace")
    request.headers["Sec-Fetch-Site"] = "cross-site"
    assert ana.http.send(request).status_code == 403
    assert ana.call("account")["diagrams"] == 1


def test_a_crowd_loses_and_crosses_no_edit(public, monkeypatch):
    monkeypatch.setattr(crowd, "_PAUSE_SECONDS", 0.001)
    example = load_examples()[0]
    scores = crowd.visit_together(public[0], [(example.image, example.text)], 3, seconds=0)
    faults = [scores[name] for name in ("errors", "diagrams with lost edits", "diagrams crossed")]
    assert (faults, scores["edits"]) == ([0, 0, 0], 27)


def test_a_team_logs_in_to_one_queue_that_names_who_approved_and_shares_out_the_rest(host):
    url, folder = host(team="ana:one, ben:two")
    ana, ben, stranger = Visitor(url), Visitor(url), Visitor(url)
    for visitor, name, word in ((ana, "ana", "one"), (ben, "ben", "two"), (stranger, "ana", "no")):
        visitor.http.post("/login", data={"username": name, "password": word})
    correct(ana, APPROVE)
    assert [card["approved_by"] for card in ben.call("list_cards")["cards"]] == ["ana"]
    assert b'"person": "ana"' in exported(ben).read("approvals.jsonl")
    assert Workspace(folder).ids("approved") == [1]

    for number in (1, 2):
        Workspace(folder).add_picture(f"{number}.png", picture(number), DIAGRAM)
    assert [member.call("open_next")["entry"]["id"] for member in (ana, ben, ana)] == [2, 3, 2]

    assert stranger.http.send(stranger.request("list_cards")).status_code == 401
    for route in ("queue/join", "upload", "call/solve", "mcp/"):
        assert stranger.http.post(f"/gradio_api/{route}", json={"data": []}).status_code == 401
