from dataclasses import replace
from itertools import islice

import pytest

from llava_core.corpus import training_problems
from llava_core.retriever.index import Retriever
from llava_core.retriever.towers import Encoders
from llava_core.retriever.training import trained_adapters
from tests.tiny_llava import save_llava, save_towers


@pytest.fixture(scope="session")
def problems():
    return list(islice(training_problems(derived_share=0), 24))


@pytest.fixture(scope="session")
def tiny_llava(tmp_path_factory):
    return save_llava(tmp_path_factory.mktemp("llava"))


@pytest.fixture(scope="session")
def retriever(tmp_path_factory, problems):
    """A retriever on tiny towers, whose bank has its neighbours."""
    encoders = Encoders(*save_towers(tmp_path_factory.mktemp("towers")))
    features = encoders.features_of(problems)
    adapters = trained_adapters(features, [problem.kind for problem in problems], steps=60)
    indexed = Retriever.over(problems, features, encoders, adapters)
    return replace(indexed, bank=indexed.with_neighbours())
