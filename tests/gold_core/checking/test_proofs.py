import pytest

from gold_core.checking import checker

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
        ("∠BAD = ∠CAD (vertical angles)", 1, "not by this reason"),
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


@pytest.mark.parametrize("seconds", [0, 0.005, 0.01, 0.02])
def test_a_proof_that_outlasts_its_work_accuses_nobody(check, monkeypatch, seconds):
    monkeypatch.setattr(checker, "SECONDS", seconds)
    found = check(None, f"{PARTS} // △ABD ≅ △ACD (SSS) // ∠BAD = ∠CAD", ISOSCELES)
    assert (found.first_error, found.answer) == (None, "unknown")


UPRIGHT = ISOSCELES.replace("∠BAD = ∠CAD", "AD ⊥ BC")
PARALLEL = "AD and BC meet at M. AB ∥ CD and AM = MD. Prove that AB = CD."
BOWTIE = "∠BAM = ∠CDM (alt angles) // AM = MD (given) // ∠AMB = ∠DMC (vert opp)"
BASE = "In triangle ABC, AB = AC. Prove that ∠B = ∠C."
SEGMENTS = "B and C are on segment AD, B is between A and C, and AB = CD. Prove that AC = BD."


@pytest.mark.parametrize(
    ("question", "solution"),
    [
        (ISOSCELES, "∠B = ∠C (base angles) // BD = CD // △ABD ≅ △ACD (SAS) // ∠BAD = ∠CAD"),
        (ISOSCELES, "In △ABD and △ACD // AD is common // △ABD ≅ △ACD (SSS) // ∠BAD = ∠CAD (CPCT)"),
        (ISOSCELES, f"{PARTS} // so the triangles ABD and ACD are congruent // ∠BAD = ∠CAD // QED"),
        (ISOSCELES, f"RTP: ∠BAD = ∠CAD // {PARTS} // △ABD ≅ △ACD // SSS // ∠BAD = ∠CAD"),
        (ISOSCELES, f"∠BAD = ∠CAD // {PARTS} // △ABD ≅ △ACD (SSS) // ∠BAD = ∠CAD (CPCTC)"),
        (ISOSCELES, "Since AB = AC and BD = DC, △ABD ≅ △ACD by SSS, so ∠BAD = ∠CAD."),
        (PARALLEL, f"{BOWTIE} // △ABM ≅ △DCM (ASA) // AB = DC (matching sides)"),
        (BASE, "∠B = ∠C (angles opposite equal sides)"),
        (
            PARALLEL,
            "angle BAM = angle CDM alternate // ∠AMB = ∠DMC // so congruent, ASA // AB = CD",
        ),
        (
            ISOSCELES,
            "AB = AC given // BD = DC midpoint // AD shared // ΔABD ≅ ΔACD SSS // ∠BAD = ∠CAD",
        ),
        (BASE, "△ABC is isosceles // so ∠B = ∠C"),
        (SEGMENTS, "AB = CD (given) // AB + BC = CD + BC // AC = BD (segment addition)"),
    ],
)
def test_any_valid_route_with_small_steps_skipped_is_right(check, question, solution):
    found = check(None, solution, question)
    assert (found.first_error, found.answer, found.marks) == (None, "right", found.out_of)


@pytest.mark.parametrize(
    ("question", "solution", "first_error", "why"),
    [
        (ISOSCELES, "AB = AC (given) // BD = DC // so ∠BAD = ∠CAD", None, "No wrong line"),
        (ISOSCELES, f"{PARTS} // △ABD ≅ △ACD (SSS)", None, "not complete"),
        (ISOSCELES, "△ABD ≅ △ACD // ∠BAD = ∠CAD (CPCTC)", None, "could not be followed"),
        (ISOSCELES, "∠ADB = 90 (given) // △ABD ≅ △ACD (RHS) // ∠BAD = ∠CAD", 1, "not given"),
        (ISOSCELES, "Suppose ∠ADB = ∠ADC // △ABD ≅ △ACD (SAS) // ∠BAD = ∠CAD", 1, "assumed"),
        (ISOSCELES, "∠BAD = ∠CAD // △ABD ≅ △ACD (SAS) // ∠BAD = ∠CAD (CPCTC)", 1, "circular"),
        (PARALLEL, BOWTIE.replace("alt", "corresponding"), 1, "by “Alternate interior angles”"),
        (PARALLEL, "∠BAM = ∠CDM (Z angles) // △ABM ≅ △DCM (ASA) // AB = CD", None, "yet"),
        (
            UPRIGHT,
            "∠ADB = ∠ADC = 90 because AD ⊥ BC // △ABD ≅ △ACD (RHS) // AD ⊥ BC",
            1,
            "circular",
        ),
        (UPRIGHT, "∠ADB = ∠ADC // so AD ⊥ BC", None, "nothing here shows it"),
        (BASE, "∠B = ∠C", None, "nothing here shows it"),
        (SEGMENTS, "AB = CD // AC = BD", None, "nothing here shows it"),
    ],
)
def test_a_proof_with_a_hole_is_never_right(check, question, solution, first_error, why):
    found = check(None, solution, question)
    assert (found.first_error, found.answer != "right") == (first_error, True)
    assert why in " ".join([found.summary, *(line.comment for line in found.lines)])
    assert found.marks < found.out_of


def test_closing_the_gap_in_a_proof_completes_it(check):
    found = check(None, "△ABD ≅ △ACD // ∠BAD = ∠CAD (CPCTC)", ISOSCELES).overruled({1: "true"})
    assert (found.answer, found.marks) == ("right", found.out_of)


def test_a_proof_by_contradiction_is_left_to_the_teacher(check):
    found = check(None, "Suppose ∠B = 2∠C // then AC = 2AB // a contradiction", BASE)
    assert (found.first_error, found.answer != "right") == (None, True)
