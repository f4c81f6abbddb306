import pytest

from gold_core.checking import proofs

ISOSCELES = "In triangle ABC, AB = AC and D is the midpoint of BC. Prove that ∠BAD = ∠CAD."
SIMILAR = "Prove that △ADE ∼ △ABC."
PARTS = "AB ≅ AC (given) // BD = DC | definition of midpoint // AD = AD\treflexive"


def test_a_two_column_proof(check):
    found = check(None, f"{PARTS} // △ABD ≅ △ACD (SSS) // ∠BAD ≅ ∠CAD by CPCTC", ISOSCELES)
    assert [line.verdict for line in found.lines] == ["true"] * 5
    assert found.answer == "right"


def test_a_proof_with_its_heading(check):
    lines = "Given: DE ∥ BC // Prove: △ADE ~ △ABC // ∠ADE = ∠ABC (corresponding angles)"
    assert check("similar-triangles", lines, SIMILAR).answer == "missing"
    found = check("similar-triangles", f"{lines} // △ADE ~ △ABC, AA", SIMILAR)
    assert (found.first_error, found.answer) == (None, "right")


@pytest.mark.parametrize(
    ("solution", "line", "why"),
    [
        (f"{PARTS} // △ABD ≅ △ACD (ASA)", 4, "give it by SSS"),
        (f"{PARTS} // ∠BAD = ∠CAD (CPCTC)", 4, "don't give what this reason needs"),
        ("∠BAD = ∠CAD (vertical angles)", 1, "don't give what this reason needs"),
        ("∠BAD = ∠CAD (given)", 1, "what is to be proved"),
        ("AB = BC (given)", 1, "does not follow from the givens"),
    ],
)
def test_a_statement_or_a_reason_that_does_not_follow(check, solution, line, why):
    found = check(None, solution, ISOSCELES)
    assert found.first_error == line
    assert why in found.lines[line - 1].comment


@pytest.mark.parametrize(
    "solution", ["∠BAD = ∠CAD (by symmetry)", "ABD ~~ @ ACD // ∠BAD = ∠CAD (CPCTC)"]
)
def test_a_reason_that_we_cannot_follow_is_not_called_wrong(check, solution):
    found = check(None, solution, ISOSCELES)
    assert (found.first_error, found.lines[-1].verdict) == (None, "unknown")


def test_a_proof_that_outlasts_its_time_accuses_nobody(check, monkeypatch):
    monkeypatch.setattr(proofs, "_SECONDS", -1)
    found = check(None, f"{PARTS} // △ABD ≅ △ACD (ASA)", ISOSCELES)
    assert (found.first_error, found.lines[-1].verdict) == (None, "unknown")
