"""The language solvers on the solving tab, with a mock behind `llm`."""

import json

import pytest
from playwright.sync_api import expect

from gold_core.result import Candidate, Result, Retrieved
from tests.annotate.page.browser.driver import clean_solve_tab
from tests.chat import SILENCE

PLANE = "In triangle ABC, angle A = 50 and angle B = 60. Find angle C."
SOLID = "A cube has a blorf of 3. Find its volume."
MARKUP = "<img src=x onerror=undefined_name> **x** ![](x)"


@pytest.fixture
def tab(page):
    yield (tab := clean_solve_tab(page))
    page.unroute_all()
    tab.get_by_label("Solver").select_option("symbolic")


def solve(tab, question, solver="symbolic"):
    tab.get_by_label("Question").fill(question)
    tab.get_by_label("Solver").select_option(solver)
    tab.get_by_role("button", name="Solve", exact=True).click()
    return tab.locator(".run")


def test_a_solid_is_offered_to_the_models_and_the_reply_streams_as_text(tab, endpoint):
    endpoint.will_say([MARKUP, SILENCE, " The answer is 27."])
    run = solve(tab, SOLID)
    expect(tab.locator(".offer button")).to_have_text(
        ["Ask Geo-LLaVA", "Ask Chat model", "Ask Restate and solve"]
    )
    tab.get_by_role("button", name="Ask Chat model").click()
    expect(run.locator(".reply")).to_have_text(MARKUP)
    expect(run.locator(".verdict")).to_have_count(0)
    endpoint.release.set()
    expect(run.locator(".verdict.unchecked .answer")).to_have_text("The model says 27")
    expect(tab.locator(".status")).to_have_text(["Unsolved", "Unverified"])
    expect(run.locator("img, strong")).to_have_count(0)


def test_a_conflict_stands_under_the_checked_answer(tab, endpoint):
    endpoint.will_say(["The answer is 80."])
    run = solve(tab, PLANE, "llm")
    expect(tab.locator(".status")).to_have_text(["Verified", "Unverified, and in conflict"])
    expect(run.locator(".verdict.bad .message")).to_contain_text("verified answer is 70°")
    expect(tab.locator(".about")).to_contain_text("sent to another server")


def test_stop_frees_the_model_for_the_next_question(tab, endpoint):
    endpoint.will_say(["The answer is 7", SILENCE], ["The answer is 70."])
    run = solve(tab, PLANE, "llm")
    expect(run.locator(".reply")).to_have_text("The answer is 7")
    run.get_by_role("button", name="Stop").click()
    expect(run).to_contain_text("Stopped before it had an answer.")
    run.get_by_role("button", name="Ask again").click()
    expect(run.locator(".status")).to_have_text("Verified")
    assert not endpoint.release.is_set()


def test_a_slow_model_holds_up_no_symbolic_answer(tab, endpoint, visit):
    endpoint.will_say(["Let me think", SILENCE])
    run = solve(tab, SOLID, "llm")
    expect(run.locator(".reply")).to_be_visible()
    other = visit().locator(".gg.solve")
    waiting = solve(other, PLANE, "llm")
    expect(other.locator(".answer")).to_have_text("70°")
    expect(waiting.get_by_role("status")).to_contain_text("Waiting")
    other.page.close()
    solve(tab, PLANE)
    expect(run).to_have_count(0)


def test_a_refusal_is_shown_and_can_be_tried_again(tab, endpoint):
    endpoint.will_say(401)
    run = solve(tab, PLANE, "llm")
    expect(run.get_by_role("alert")).to_contain_text("refused the key (HTTP 401). Ask again")


def test_candidates_and_examples_are_listed_for_a_picture_with_no_figure(tab, png):
    result = Result(
        status="unverified",
        answer="7",
        numbers=("3", "4"),
        candidates=[
            Candidate(program="Sum N0 N1 V0 Get V0", place=2, score=-1, value=7),
            Candidate(program=MARKUP, place=1, score=0),
        ],
        retrieved=[Retrieved(question=MARKUP, solution="", similarity=1, picture="/elsewhere")],
    )
    reply = json.dumps({"result": result.model_dump(mode="json")})
    tab.page.route("**/ask_model", lambda route: route.fulfill(body=reply))
    tab.get_by_label("Question").fill(SOLID)
    file = {"name": "blank.png", "mimeType": "image/png", "buffer": png()}
    tab.get_by_label("Picture", exact=True).set_input_files(file)
    tab.get_by_role("button", name="Ask Geo-LLaVA").click()
    cells = ["2", "Sum N0 N1 V0 Get V0", "7", "1", MARKUP, "none"]
    expect(tab.locator(".candidates td")).to_have_text(cells)
    expect(tab.locator(".retrieved summary")).to_have_text(MARKUP)
    expect(tab.locator(".run img")).to_have_count(0)
