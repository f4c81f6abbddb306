from functools import cache

import pytest

from gold_core.pipeline import checker_for
from gold_core.synthesis.examples import load_examples


@pytest.fixture(scope="session")
def examples():
    return {example.image.stem: example for example in load_examples()}


@pytest.fixture(scope="session")
def check(examples):
    """Checks a solution to one of the drawn examples, or to another question about its figure."""

    @cache
    def checker(name, text, choices, key):
        diagram = examples[name].diagram if name else None
        return checker_for(None, text or examples[name].text, choices, diagram=diagram, key=key)

    def run(name, solution, text="", choices=(), key=""):
        lines = solution.split(" // ") if isinstance(solution, str) else solution
        return checker(name, text, choices, key).check(lines)

    return run
