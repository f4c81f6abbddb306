import math

import pytest

from gold_core.models.t5 import ranking
from gold_core.models.t5.generator import Beam
from gold_core.models.t5.prompts import Prompt
from gold_core.models.t5.ranking import executed, proposal_of
from gold_core.research.t5.scoring import Trial, marks_for, scores
from gold_core.result import Result
from tests.tiny_t5 import triangle_samples

PROMPT = Prompt("", ("3", "4"))
UNKNOWN = Result(status="unsolved")
BEAMS = [
    Beam(text, math.log(probability))
    for text, probability in [
        ("square red green dog get dog", 0.3),  # there is no third number
        ("sum blue dog red get dog", 0.2),  # -1
        ("sum red blue dog get dog", 0.15),  # 7
        ("product red blue dog get dog", 0.12),  # 12
        ("rectangle red blue dog get dog", 0.1),  # 12
        ("square blue red cat get cat", 0.05),  # 5
    ]
]


def proposed(symbolic, beams=BEAMS):
    return proposal_of(executed(beams, PROMPT), PROMPT, symbolic)


def test_alone_the_likeliest_positive_value_wins():
    proposal = proposed(UNKNOWN)
    assert [candidate.place for candidate in proposal.candidates] == [4, 5, 3, 6, 2, 1]
    assert (proposal.value, proposal.program) == (12, "Multiple N0 N1 V0 Get V0")


def test_the_symbolic_side_picks_the_program_that_it_confirms():
    proposal = proposed(Result(status="computed", value=5))
    assert (proposal.value, proposal.program) == (5, "Gougu N1 N0 V1 Get V1")
    assert [candidate.place for candidate in proposal.candidates if candidate.is_confirmed] == [6]


def test_the_symbolic_value_is_never_passed_off_as_the_models():
    assert proposed(Result(status="verified", value=99)).value == 12


@pytest.mark.parametrize(
    "text",
    ["", "get", "__import__('os')", "ratio red 0 dog get dog", "ratio 9 1 99999 dog get dog"],
)
def test_what_is_no_program_gives_no_value(text):
    proposal = proposed(UNKNOWN, [Beam(text, -1)])
    assert (proposal.value, proposal.program, len(proposal.candidates)) == (None, None, 1)


def test_a_program_out_of_time_gives_no_value(monkeypatch):
    monkeypatch.setattr(ranking, "_SECONDS", -1)
    assert proposed(UNKNOWN).value is None


def test_the_models_own_order_is_scored_apart_from_the_ranking():
    hypotenuse, area = triangle_samples()
    trials = [Trial(hypotenuse, Result(status="verified", value=5), True), Trial(area, UNKNOWN)]
    found = scores([marks_for(trial, BEAMS, "brief") for trial in trials])
    assert found["all"] == {
        "problems": 2,
        "with a reference program": 2,
        **{f"top-{k} by {kind} %": 0 for k in (1, 3) for kind in ("answer", "program")},
        "top-10 by answer %": 50,
        "top-10 by program %": 50,
        "ranked by the model alone: right %": 0,
        "ranked: right %": 50,
        "ranked: wrong %": 50,
        "ranked: unanswered %": 0,
        "ranked: verified or computed %": 50,
        "wrong among verified and computed %": 0,
    }
    assert (found["unseen"]["problems"], found["unseen"]["ranked: right %"]) == (1, 100)
