import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from llava_core.calculator import calculator, result_due
from tests.tiny_llava import byte_tokenizer


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("V = B × h = π × 7.5² × 23 =", "5175π/4"),
        ("Given: 3\ns = √(5² + 12²) =", "13"),
        ("a = ∛343 =", "7"),
        ("θ = arctan(4/4) =", "45°"),
        ("γ = 180° − 38° − 55° =", "87°"),
        ("r = 90°/360° × 8 =", "2"),
        ("V = B × h =", None),
        ("r = 3, h =", None),
        ("3² + 4² =", None),
        ("x = 2 × 3\ny =", None),
        ("x = 2 × 3 = ", None),
        ("x = 1/0 =", None),
        ("x = 9**9**9 =", None),
        ("x = __import__('os') =", None),
    ],
)
def test_only_a_calculation_between_equals_signs_is_worked_out(text, result):
    assert result_due(text) == result


@given(st.text("0123456789.π√∛²³°×*/+−() ", max_size=30))
def test_any_calculation_gives_a_short_value_or_nothing(calculation):
    result = result_due(f"x = {calculation} =")
    assert result is None or 0 < len(result) < 24


def test_the_result_is_dictated_to_its_own_row_of_a_batch():
    tokenizer = byte_tokenizer()
    dictation, babble = calculator(tokenizer), tokenizer("z")["input_ids"][0]
    tokens = tokenizer(["A = 6 * 7 =", "A = l * w ="], return_tensors="pt")["input_ids"]
    scores = torch.eye(len(tokenizer))[[babble, babble]]
    for _ in range(5):
        tokens = torch.cat([tokens, dictation(tokens, scores).argmax(1, keepdim=True)], dim=1)
    assert tokenizer.batch_decode(tokens) == ["A = 6 * 7 = 42\nz", "A = l * w =zzzzz"]
