from dataclasses import replace

import pytest
import torch

from llava_core.retriever.index import Retriever
from llava_core.retriever.towers import Features
from llava_core.retriever.training import trained_adapters
from llava_core.retriever.words import in_words


def test_signs_become_words():
    assert in_words(r"In $\triangle ABC$, AB⊥BC and ∠A=30°") == (
        "In triangle ABC, AB perpendicular to BC and angle A equals 30 degrees"
    )


def test_infonce_matches_each_question_with_its_picture():
    torch.manual_seed(0)
    features = Features(torch.randn(16, 8), torch.randn(16, 12))
    texts, pictures = trained_adapters(features, [""] * 16, steps=40)(features)
    assert (texts @ pictures.T).argmax(dim=1).tolist() == list(range(16))


def test_a_query_never_retrieves_itself(retriever):
    for problem in retriever.bank:
        hits = retriever.search(problem.text, problem.picture(), 5)
        assert len(hits) == len(set(problem.neighbours)) == 5
        assert problem.id not in [*problem.neighbours, *(hit.problem.id for hit in hits)]


def test_a_paraphrase_never_retrieves_its_original(retriever):
    first, *others = retriever.bank
    knowing = replace(
        retriever, bank=[first.model_copy(update={"paraphrases": ("Try 1.",)}), *others]
    )
    for searched, is_found in ((retriever, True), (knowing, False)):
        hits = searched.search("try  1.", first.picture(), len(retriever.bank))
        assert (first.id in [hit.problem.id for hit in hits]) == is_found


def test_a_copy_under_another_id_is_no_neighbour(retriever):
    first, second, *others = retriever.bank
    copy = first.model_copy(update={"id": "copy", "text": "In other words?"})
    rows = torch.tensor([0, 0, *range(2, len(retriever.bank))])
    doubled = replace(retriever, bank=[first, copy, *others], index=retriever.index.rows(rows))
    assert "copy" not in doubled.with_neighbours()[0].neighbours


def test_a_saved_retriever_finds_the_same_examples(retriever, tmp_path):
    retriever.save(tmp_path)
    query = ("Find the volume of the solid.", retriever.bank[3].picture(variation=1), 3)
    before, after = retriever.search(*query), Retriever.load(tmp_path).search(*query)
    assert [hit.problem for hit in after] == [hit.problem.with_thumbnail() for hit in before]
    assert after[0].similarity == pytest.approx(before[0].similarity, abs=0.01)
