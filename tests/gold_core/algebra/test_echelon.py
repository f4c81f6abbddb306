import pytest

from gold_core.algebra.echelon import Echelon


def chain_with_a_shortcut(tick):
    echelon = Echelon(lambda monomial: monomial, tick)
    for n in range(4):
        echelon.insert({(n,): 1.0, (n + 1,): -1.0}, f"link {n}")
    echelon.insert({(0,): 1.0, (4,): -1.0}, "shortcut")
    return echelon


def test_a_shortcut_stands_for_the_chain():
    echelon = chain_with_a_shortcut(lambda: None)
    assert list(echelon.fewest_sources({(0,): 1.0, (4,): -1.0})) == ["shortcut"]


def test_the_search_for_shortcuts_can_be_stopped():
    def stop():
        raise TimeoutError

    echelon = chain_with_a_shortcut(stop)
    with pytest.raises(TimeoutError):
        echelon.fewest_sources({(0,): 1.0, (4,): -1.0})
