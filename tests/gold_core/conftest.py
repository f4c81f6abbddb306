import pytest

from gold_core.models.errors import ModelUnavailable
from gold_core.models.loading import folder_of
from gold_core.models.t5.recipe import Recipe
from gold_core.research.t5.deriving import generated
from tests.tiny_t5 import save_tiny_t5


@pytest.fixture(scope="session")
def tiny_t5(tmp_path_factory):
    return str(save_tiny_t5(tmp_path_factory.mktemp("tiny-t5")))


@pytest.fixture(scope="session")
def real_t5():
    try:
        return folder_of(Recipe().base)
    except ModelUnavailable:
        pytest.skip("the hub can't be reached")


@pytest.fixture(scope="session")
def drawn_samples():
    return [sample for seed in range(8) for sample in generated(seed, further=3)]
