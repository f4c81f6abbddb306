import math

import pytest

from gold_core.errors import InputError
from gold_core.programs.unigeo import execute
from gold_core.research.datasets.cases import read_rows
from gold_core.research.evaluation.programs import executes_to_key


@pytest.mark.parametrize(
    ("program", "value"),
    [
        ("g_minus N_0 N_1", 1),
        ("g_minus C_3 C_0 g_half V_0", 75),
        ("gougu_add N_0 N_1 g_double V_0", 10),
        ("gougu_minus N_0 N_1", math.sqrt(7)),
        ("g_bili N_0 N_1 C_1", 45),
        ("g_sin C_0 g_asin V_0", 30),
        ("cal_cone N_0 N_1 g_divide V_0 C_5", 12),
        ("cal_circle_area N_0", 9 * math.pi),
    ],
)
def test_programs_are_executed(program, value):
    assert execute(program, [3, 4]) == pytest.approx(value)


@pytest.mark.parametrize(
    "program", ["", "g_add N_0", "g_half V_0", "g_half N_2", "g_root N_0", "g_asin N_0"]
)
def test_a_bad_program_is_refused(program):
    with pytest.raises(InputError):
        execute(program, [3, 4])


def test_published_programs_execute_to_their_keys(shared_data):
    assert all(map(executes_to_key, read_rows(shared_data / "geoqa" / "problems.jsonl")))
