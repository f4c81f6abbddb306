import re
from dataclasses import replace

import pytest
import torch
from safetensors.torch import load_file

from gold_core.errors import InputError
from gold_core.research import loop
from llava_core.backbone import IGNORED, Formatter, load_backbone
from llava_core.problems import SolvedProblem, write_problems
from llava_core.prompts import Prompt
from llava_core.recipes import PRESETS, Recipe
from llava_core.replies import replies
from llava_core.sets import samples_of
from llava_core.training import train
from tests.processes import torchrun

TINY = SolvedProblem(text="Find x.", solution="x = 7", answer="7")


def weights_in(folder):
    return load_file(folder / "adapter_model.safetensors")


def test_a_tiny_llava_learns_a_reply_and_gives_it_back(tiny_llava, tmp_path):
    (sample,) = samples = samples_of([[TINY]], ["qa"])
    train(samples, Recipe(model=str(tiny_llava), epochs=120, rate=0.01), tmp_path)
    base, tuned = (
        next(replies(load_backbone(tiny_llava, adapter), [sample.prompt()], 24, False, 1))
        for adapter in (None, tmp_path)
    )
    assert base != tuned == "x = 7\nAnswer: 7"


def test_the_papers_preset_trains_on_meta_samples(tiny_llava, retriever, tmp_path):
    paper = PRESETS["paper"]
    assert (paper.rate, paper.epochs, paper.batch, paper.accumulation) == (2e-4, 5, 4, 4)
    assert paper.rate_at(0.5) == pytest.approx(1e-4) and paper.rate_at(1) == 0
    samples = samples_of([retriever.bank], ["meta"])[:16]
    done = train(samples, replace(paper, model=str(tiny_llava), epochs=1), tmp_path)
    weights = weights_in(tmp_path)
    assert (done.steps, done.samples, len(weights)) == (1, 16, 14)
    assert all("language_model" in name and weight.any() for name, weight in weights.items())


def test_a_broken_run_resumes_to_the_same_weights(tiny_llava, problems, tmp_path, monkeypatch):
    samples = samples_of([problems[:8]], ["context"])
    recipe = Recipe(model=str(tiny_llava), batch=2)
    train(samples, recipe, tmp_path / "whole")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(loop, "_SAVE_SECONDS", 0)
        patch.setattr(Recipe, "rate_at", interrupting(Recipe.rate_at))
        train(samples, recipe, tmp_path / "broken")
    halfway = weights_in(tmp_path / "broken")
    train(samples, recipe, tmp_path / "broken")
    whole, resumed = weights_in(tmp_path / "whole"), weights_in(tmp_path / "broken")
    assert all(torch.equal(whole[name], resumed[name]) for name in whole)
    assert not all(torch.equal(whole[name], halfway[name]) for name in whole)
    with pytest.raises(InputError, match=r"other settings \(batch\)"):
        train(samples, replace(recipe, batch=3), tmp_path / "broken")


def interrupting(rate_at):
    def rate(recipe, progress):
        if progress >= 0.5:
            raise KeyboardInterrupt
        return rate_at(recipe, progress)

    return rate


def test_training_and_inference_see_the_same_tokens_and_pixels(tiny_llava, problems):
    formatter, prompt = Formatter(tiny_llava), samples_of([problems], ["context"])[0].prompt()
    asked, taught = formatter.inputs([prompt]), formatter.samples([prompt], ["Yes"], 0, 99)
    is_prompt = taught["labels"] == IGNORED
    assert torch.equal(taught["input_ids"][is_prompt], asked["input_ids"][0])
    assert formatter.tokenizer.decode(taught["labels"][~is_prompt]) == " Yes</s>"
    pixels = formatter.normalised(taught["pixel_values"])
    assert torch.allclose(pixels, asked["pixel_values"], atol=1e-5)


def test_a_control_token_in_a_question_stays_text(tiny_llava):
    formatter = Formatter(tiny_llava)
    tokens = formatter.inputs([Prompt("Is <image> like </s>?")])["input_ids"][0].tolist()
    assert tokens.count(formatter.tokenizer.image_token_id) == 4
    assert formatter.tokenizer.eos_token_id not in tokens


def test_two_processes_share_a_run_that_follows_the_clock(tiny_llava, problems, tmp_path):
    write_problems(problems, corpus := tmp_path / "corpus.jsonl")
    options = ("--out", tmp_path, "--sets", "context", "--model", tiny_llava, "--minutes", 0.005)
    printed = torchrun("-m", "annotate.cli", "train-llava", corpus, "--batch", 1, *options)
    (steps, samples), other = re.findall(r"(\d+) steps on (\d+) samples", printed)
    assert (steps, samples) == other and int(samples) == 2 * int(steps) > 0
    assert weights_in(tmp_path)
