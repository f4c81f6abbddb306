import pytest

from gold_core.research.datasets.cases import Case
from gold_core.research.evaluation.answers import Outcome
from gold_core.research.evaluation.comparison import verdict_counts
from gold_core.research.evaluation.solids import judged
from gold_core.result import Result
from tests.solids import drawn

TRUTH = drawn("cone", {"r": 5, "h": 12}, {"r": "5 cm", "h": "12 cm"}).diagram


def changed(field, **values):
    first, *others = getattr(TRUTH, field)
    return TRUTH.replace(**{field: [first.model_copy(update=values), *others]})


@pytest.mark.parametrize(
    ("found", "fate"),
    [
        (TRUTH, "wholly right"),
        (changed("solids", kind="cylinder"), "another kind"),
        (TRUTH.replace(solids=(), dimensions=()), "no solid found"),
        (TRUTH.replace(dimensions=TRUTH.dimensions[1:]), "untied"),
        (changed("dimensions", measure="diameter"), "tied wrongly and surely"),
        (changed("dimensions", measure="diameter", confidence=0.3), "tied wrongly, in doubt"),
    ],
)
def test_each_fault_is_counted_under_its_cause(found, fate):
    tally = judged(found, TRUTH)
    assert (tally[fate], tally["wholly right"]) == (1, found is TRUTH)


def test_a_models_answers_are_counted_by_the_symbolic_verdict():
    def outcome(value, conflict=""):
        result = Result(status="unverified", value=value, conflict=conflict)
        return Outcome(Case("", ("Find x.",), key=5), result)

    asked = [outcome(5), outcome(7, "It disagrees."), outcome(5), outcome(None)]
    counts = verdict_counts(asked, [outcome(5), outcome(5), outcome(None), outcome(5)])
    assert list(counts.values()) == [1, 1, 1, 0, 1, 1]
