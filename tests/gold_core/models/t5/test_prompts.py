from random import Random
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gold_core.models.t5 import spelling
from gold_core.models.t5.clauses import View
from gold_core.models.t5.prompts import pair_of, program_for, prompt_of
from gold_core.models.t5.samples import Sample, unanswered
from gold_core.programs.laws import OPERATORS
from gold_core.programs.pgps9k import execute
from gold_core.synthesis.examples import load_examples
from tests.diagrams import right_triangle
from tests.tiny_t5 import triangle_samples

VIEWS = get_args(View)


def text_of(question, description="", view="brief"):
    return prompt_of(Sample(question=question, description=description, program=""), view).text


@pytest.mark.parametrize(
    ("view", "said", "unsaid"),
    [
        ("brief", "line A C, line B C, line A B, A C is red 3, B C is blue 4, right angle", "L0"),
        ("natural", "line L0 , which has endpoints : point A and point C", "right angle"),
        ("no-geo2geo", "line L0 between point A and point C is red 3", "endpoints"),
        ("formal", "equals ( length of ( line ( A , C ) ) , red 3 )", "diagram"),
        ("none", "find A B:", "red"),
    ],
)
def test_each_view_tells_the_figure_its_own_way(view, said, unsaid):
    prompt = prompt_of(unanswered(right_triangle(), "Find AC."), view)
    assert said in prompt.text
    assert unsaid not in prompt.text
    assert prompt.numbers == ("3", "4")


@pytest.mark.parametrize(
    "question",
    [
        "If m∠PQR = (3t + 5)° and PQ = 2√3, find t. Round to the nearest tenth.",
        r"If $m \angle K L M = 3 x+5$ and $K L = 2 \sqrt{3}$, find $x$.",
        "if angle ABC = 3y+5 and BA = 2sqrt(3), find y. A. 1 B. 2 C. 3 D. 4",
    ],
)
def test_names_spelling_rounding_and_choices_never_reach_the_model(question):
    expected = "if angle A B C = red 3 apple + 5 and A B = blue 2 root 3 , find apple:"
    assert text_of(question) == expected


def test_an_angle_has_one_name_whatever_it_is_called():
    figure = (
        "The diagram contains Line L0, which has endpoints: Point A and Point D, In addition, "
        "there is Point C on the line. The diagram contains Line L1, which has endpoints: Point A "
        "and Point B. The diagram contains Angle 1, which is Angle BAD. "
        "Line L1 and Line L0 cross at Point A has degree of 40."
    )
    texts = {text_of(f"Find m∠{name}.", figure) for name in ("1", "BAC", "BAD")}
    assert texts == {"find angle A B C: line B C D, line A B, angle A B C is red 40"}
    assert text_of("Find m∠A.", figure).endswith("angle A B C is red 40")


@pytest.mark.parametrize("view", VIEWS)
def test_programs_keep_their_value_over_the_prompts_numbers(drawn_samples, view):
    for sample in drawn_samples:
        value = execute(program_for(sample, view), prompt_of(sample, view).numbers)
        assert value == pytest.approx(sample.value, rel=1e-3)


def test_a_sample_told_anew_points_at_the_same_measures():
    update = {"question": "Find m∠A.", "program": "Gtan N1 N0 V0 Get V0", "numbers": ("30", "60")}
    description = "The length of AB is 30. The length of BC is 60. The length of CD is 45."
    sample = Sample(description=description, **update)
    pairs = {pair_of(sample, "brief", Random(seed)) for seed in range(40)}
    assert len({target for _, target in pairs}) == 6
    for text, target in pairs:
        _, opposite, adjacent, *_ = target.split()
        assert f"{opposite} 60" in text
        assert f"{adjacent} 30" in text


def test_a_program_that_uses_a_number_which_the_words_lack_is_not_taught():
    sample = triangle_samples()[0].model_copy(update={"numbers": ("3", "48")})
    assert pair_of(sample, "brief") is None


@given(st.text(max_size=60), st.text(max_size=60), st.sampled_from(VIEWS))
def test_any_text_becomes_ascii(question, description, view):
    assert text_of(question, description, view).isascii()


def test_every_word_of_a_program_reads_back():
    program = " ".join([*sorted(OPERATORS), "N0 N23 V0 V15 C0.5 C180 θ x Get y"])
    variables = ["y", "θ", "x"]
    assert spelling.read_program(spelling.spell_program(program, variables), variables) == program


def test_t5s_vocabulary_loses_nothing(real_t5, drawn_samples):
    from transformers import AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(real_t5)
    words = [*spelling.OPERATORS.values(), *spelling.NUMBERS, *spelling.INTERMEDIATES]
    assert {len(tokenizer.tokenize(word)) for word in words + spelling.VARIABLES} == {1}
    examples = [unanswered(example.diagram, example.text) for example in load_examples()]
    texts = [
        text_of("△ABC ∼ △DEF, ⊙O, AB ∥ CD ⊥ EF, ⌒AB ≅ ▱ABCD, 2π < x^2 + √3 ≤ {θ}° ~ `é`"),
        *(prompt_of(sample, view).text for sample in examples for view in VIEWS),
        *(text for sample in drawn_samples for text in pair_of(sample, "brief")),
        "g_minus C_3 N_0 gougu_add V_0 N_1 R_33 E_0 + E_2 = C_3",
    ]
    for text in texts:
        ids = tokenizer(text, add_special_tokens=False).input_ids
        assert tokenizer.decode(ids, clean_up_tokenization_spaces=False) == text
