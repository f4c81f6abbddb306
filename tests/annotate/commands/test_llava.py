import json
from pathlib import Path

import pytest
from PIL import Image

from tests.tiny_llava import save_llava, save_towers

OWN = '{"text": "Prove it.", "solution": "It is plain.", "answer": "proved"}'


def test_from_a_corpus_to_scores(geogloss, tmp_path):
    model, (bert, vit) = save_llava(tmp_path / "llava"), save_towers(tmp_path)
    made = geogloss("data-llava", "--out", "corpus.jsonl", "--count", 7, "--derived", 0)
    assert made.out.startswith("7 problems. Samples in each set: qa 7,")

    towers = ("--text-model", bert, "--image-model", vit, "--steps", 3)
    assert geogloss("train-retriever", "corpus.jsonl", "--out", "finder", *towers).status == 0
    bank = "finder/bank.jsonl.gz"
    assert "meta 35" in geogloss("data-llava", "--from", bank, "--out", "c", "--export", "sets").out
    record = json.loads(Path("sets/meta.json").read_text("utf-8"))[0]
    assert record["conversations"][0]["value"].startswith("<image>\nExample: ")
    assert Image.open(Path("sets", record["image"])).size == (512, 512)

    quick = ("--model", model, "--epochs", 0.01)
    assert geogloss("train-llava", bank, "--out", "qa", "--sets", "qa", *quick).status == 0
    trained = geogloss("train-llava", bank, "--out", "meta", "--start", "qa", *quick)
    assert trained.out.startswith("1 steps on ")

    tiny = ("--model", model, "--adapter", "meta", "--retriever", "finder", "--max-tokens", 4)
    scored = geogloss("eval-llava", "--count", 3, "--out", "replies.jsonl", *tiny)
    assert " ".join(scored.out.split()).startswith("right 0 of 3 0.0% (0.0 to 56.1)")
    assert len(Path("replies.jsonl").read_text("utf-8").splitlines()) == 3
    compared = geogloss("eval-retriever", "--count", 3, "--retriever", "finder").out
    assert [line.split()[0] for line in compared.splitlines()] == ["trained", "untrained", "BM25"]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("data-llava --from own.jsonl --out own.jsonl", "is an input"),
        ("data-llava --from gone.jsonl --out new.jsonl", "gone.jsonl does not exist"),
        ("train-llava own.jsonl --out new --preset huge", "no preset 'huge'"),
        ("train-llava own.jsonl --out new --sets meta", "The meta set is empty"),
        ("train-llava own.jsonl --out new --sets qa --model .", "can't be loaded"),
        ("train-llava own.jsonl --out own.jsonl --sets qa", "can't be written"),
        ("eval-llava own.jsonl", "No problem has a number"),
        ("eval-retriever own.jsonl", "No problem has a kind"),
    ],
)
def test_bad_input_is_refused_in_one_line(geogloss, command, cause):
    Path("own.jsonl").write_text(OWN)
    run = geogloss(*command.split())
    assert run.status == 2 and cause in run.err and run.err.count("\n") == 1
    assert Path("own.jsonl").read_text() == OWN
