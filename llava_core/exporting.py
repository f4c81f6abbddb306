"""The three sets in the layout of LLaVA's own training data, to look at or to use elsewhere."""

import json
from collections.abc import Sequence
from pathlib import Path

from gold_core.errors import InputError
from llava_core.problems import SolvedProblem
from llava_core.sets import SETS, Sample

_SIDE = 512


def export_sets(problems: Sequence[SolvedProblem], folder: Path) -> None:
    """Write `qa.json`, `context.json` and `meta.json`, with their pictures in `images/`."""
    try:
        (folder / "images").mkdir(parents=True, exist_ok=True)
        for name, build in SETS.items():
            samples = enumerate(build(problems))
            records = [_record(f"{name}-{number}", sample, folder) for number, sample in samples]
            text = json.dumps(records, ensure_ascii=False, indent=1)
            (folder / f"{name}.json").write_text(text, "utf-8")
    except OSError as error:
        raise InputError(f"The folder {folder.name} can't be written: {error.strerror}.") from None


def _record(name: str, sample: Sample, folder: Path) -> dict[str, object]:
    prompt, image = sample.prompt(), f"images/{name}.png"
    prompt.picture(_SIDE).save(folder / image)
    turns = [("human", f"<image>\n{prompt.text}"), ("gpt", sample.reply)]
    conversation = [{"from": speaker, "value": words} for speaker, words in turns]
    return {"id": name, "image": image, "conversations": conversation}
