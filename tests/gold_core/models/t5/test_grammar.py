from hypothesis import given
from hypothesis import strategies as st

from gold_core.models.t5.grammar import Grammar
from gold_core.models.t5.prompts import Prompt, program_for, prompt_of
from gold_core.programs.pgps9k import parse_program

PROMPT = Prompt("", ("3", "2x+1"), ("x",))


def test_a_step_needs_an_unknown_and_a_number_must_exist():
    grammar = Grammar(PROMPT)
    assert grammar.after(["Gougu", "N0", "C2"]) == ["x", "N1", "V0"]
    assert "N2" not in grammar.after(["Gougu"])
    assert "Get" not in grammar.after(["Sum", "N0", "C90"])
    assert "Get" in grammar.after(["Sum", "N1", "C90"])


def test_the_programs_that_are_taught_can_be_written(drawn_samples):
    for sample in drawn_samples:
        grammar, words = Grammar(prompt_of(sample, "brief")), program_for(sample, "brief").split()
        assert all(word in grammar.after(words[:n]) for n, word in enumerate([*words, ""]))


@given(st.randoms(use_true_random=True))
def test_whatever_can_be_written_is_a_program(rng):
    grammar, words = Grammar(PROMPT), []
    while (allowed := grammar.after(words)) != [""]:
        words.append("Get" if "Get" in allowed and len(words) > 8 else rng.choice(allowed))
    assert parse_program(" ".join(words), PROMPT.numbers)[0]
