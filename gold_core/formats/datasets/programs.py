"""Training data for the language solvers: a line for each problem with a verified program."""

import json
from collections.abc import Iterable

from gold_core.formats.format import Files, Format, Item
from gold_core.formats.program_lines import to_program_line


def _write(items: Iterable[Item]) -> Files:
    lines = (to_program_line(*item) for item in items)
    yield "programs.jsonl", "\n".join(json.dumps(line) for line in lines if line)


FORMAT = Format("Programs", _write, keeps_pictures=True)
