import json
import os
import pickle

import numpy as np
import pytest

from gold_core.errors import InputError
from gold_core.formats.logic_forms import to_logic_forms
from gold_core.models.t5.prompts import pair_of, program_for, prompt_of
from gold_core.models.t5.samples import split
from gold_core.programs.pgps9k import execute
from gold_core.research.datasets.cases import Case
from gold_core.research.t5.deriving import from_case
from gold_core.research.t5.published import read_samples
from tests.diagrams import right_triangle

PGPS9K = {
    "diagram": "img_1.png",
    "text": "If AB = 3, find x.",
    "parsing_stru_seqs": ["line A B", "line B C", "line A C"],
    "parsing_sem_seqs": ["AB \\perp BC on B", "AC = x", "BC = 4"],
    "expression": "Gougu N0 N2 N1 Get x",
    "answer": "5.000",
}
CALCULATION = {
    "image": np.zeros((4, 4), np.uint8),
    "English_problem": "Angle A = 40.0, then its supplement is ()",
    "numbers": [40.0],
    "manual_program": ["g_minus", "C_3", "N_0"],
    "choice_nums": [40.0, 140.0],
    "label": 1,
}
PROOF = {
    "img": np.zeros((4, 4, 3)),
    "input_text": "Given A B ∥ C D . (Elements: ∠ A , ∠ B , )",
    "proving_sequence": ["R_1", "E_0", "congruent", "E_1"],
}


def triangle_case(key):
    forms = to_logic_forms(right_triangle())
    return Case("1", ("Find AC.", "Find $A C$."), key, forms=forms, size=(400, 300))


def test_a_derivation_is_a_sample_only_if_it_gives_the_key():
    (sample,) = from_case(triangle_case(5))
    assert execute(sample.program, sample.numbers) == pytest.approx(5)
    assert sample.spellings == ("Find $A C$.",)
    assert from_case(triangle_case(7)) == []


def test_a_figure_gives_further_goals_and_has_its_givens_asked_for():
    real, *others = from_case(triangle_case(5), further=2)
    found = {(sample.question, round(sample.value)) for sample in others}
    assert found >= {("AC is 5. Find x.", 3), ("AC is 5. Find x.", 4)}
    assert {value for question, value in found if "∠" in question} == {37, 53}
    assert all(sample.weight < real.weight and sample.figure == "1" for sample in others)


def test_no_figure_is_both_taught_and_held_back(drawn_samples):
    taught, held = split(drawn_samples, 0.5)
    assert taught and held and len(taught) + len(held) == len(drawn_samples)
    assert not {sample.figure for sample in taught} & {sample.figure for sample in held}


def test_pgps9k_is_read_as_published(tmp_path):
    (tmp_path / "train.json").write_text(json.dumps({"prob_1": PGPS9K}), encoding="utf-8-sig")
    (sample,) = read_samples(tmp_path / "train.json")
    text, target = pair_of(sample, "natural")
    assert text.endswith("A C = apple, B C = blue 4")
    assert (target, sample.value) == ("square red blue apple get apple", 5)


@pytest.mark.parametrize("protocol", [2, 4, 5])
def test_unigeo_is_read_as_published_with_its_proofs(tmp_path, protocol):
    (tmp_path / "train.pk").write_bytes(pickle.dumps([CALCULATION, PROOF], protocol))
    calculation, proof = read_samples(tmp_path / "train.pk")
    assert calculation.value == 140
    assert pair_of(calculation, "natural") == (
        "unigeo: angle A = 40.0 , then its supplement is ( ) ; N_0 = 40.0",
        "g_minus C_3 N_0",
    )
    assert pair_of(proof, "natural")[1] == "R_1 E_0 congruent E_1"


def test_a_pickle_runs_nothing(tmp_path):
    class MakesFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    (tmp_path / "train.pk").write_bytes(pickle.dumps([PROOF | {"img": MakesFolder()}]))
    assert len(read_samples(tmp_path / "train.pk")) == 1
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.pk", b"\x80\x04cut off", "neither PGPS9K's JSON nor UniGeo's pickle"),
        ("a.json", b"[]", "holds no problems"),
        ("a.json", b'{"prob_1": {"expression": "Get x"}}', "Record 1 of a.json"),
        ("a.jsonl", b'{"question": "a", "program": "b"}\n{"question": 3}', "Record 2 of a.jsonl"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_samples(tmp_path / name)


def test_published_programs_keep_their_answers(shared_data):
    for sample in read_samples(shared_data / "pgps9k" / "programs.jsonl"):
        value = execute(program_for(sample, "natural"), prompt_of(sample, "natural").numbers)
        assert value == pytest.approx(sample.value, rel=0.01)
    for name, language in (("geoqa/problems", "unigeo"), ("unigeo/proof_programs", "proof")):
        samples = read_samples(shared_data / f"{name}.jsonl")
        assert {sample.language for sample in samples} == {language}
