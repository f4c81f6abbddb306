"""What the networks are taught."""

from itertools import islice

import numpy as np
import pytest
import torch

from gold_core.research.datasets.geometry3k import Figure, figures
from gold_core.research.evaluation.diagrams import DiagramScores
from gold_core.research.training.detector_targets import window_of
from gold_core.research.training.example import Example
from gold_core.research.training.fitting import Schedule, train
from gold_core.research.training.heads import heads_task, joined, sample_of
from gold_core.research.training.recipes import mixed
from gold_core.research.training.recovery import recovered
from gold_core.research.training.trainable import load_trainable
from gold_core.synthesis import generate
from gold_core.synthesis.examples import load_examples
from gold_core.vision.image.ink import INKED, ink_of
from gold_core.vision.image.picture import load_picture
from gold_core.vision.networks.heads import Heads


def example_of(drawn):
    return Example(np.asarray(load_picture(drawn.image)), drawn.diagram)


@pytest.fixture(scope="module")
def samples():
    parser, rng = load_trainable(), np.random.default_rng(0)
    drawn = (generate(seed, "textbook", solids=0) for seed in range(6))
    examples = [Example(np.asarray(figure.picture), figure.diagram) for figure in drawn]
    return [sample_of(e, e.seen_by(parser.detector), parser.reader, rng) for e in examples]


@pytest.mark.parametrize("seed", range(8))
def test_the_line_mask_lies_on_ink_however_the_window_is_turned(seed):
    view, targets = window_of(example_of(load_examples()[0]), np.random.default_rng(seed))
    ink = ink_of(view).reshape(112, 2, 112, 2).max(axis=(1, 3))
    assert (ink[targets["masks"][0] > 0.9] > INKED).mean() > 0.95


def test_a_batch_scores_as_its_figures_do_alone(samples):
    heads = load_trainable().heads
    alone = torch.cat([heads(*sample[:3]).options for sample in samples])
    torch.testing.assert_close(heads(*joined(samples)[:3]).options, alone, atol=1e-3, rtol=1e-3)


@pytest.mark.parametrize("pairwise", [True, False])
def test_every_loss_of_the_heads_falls(samples, pairwise, tmp_path):
    torch.manual_seed(0)
    heads, task = Heads(pairwise=pairwise), heads_task(mixed(samples), pairwise=pairwise)
    before = task.losses(heads, joined(samples))
    train(heads, task, Schedule(25, 24, 5e-3), tmp_path / "heads.pt")
    after = task.losses(heads, joined(samples))
    assert {"geo2geo", "text_class", "sym2geo"} <= after.keys()
    assert all(after[name] < before[name] for name in before)


@pytest.mark.parametrize("drawn", load_examples(), ids=lambda drawn: drawn.title)
def test_links_are_recovered_from_boxes_and_stated_facts(drawn):
    truth = drawn.diagram
    boxes = [s.model_copy(update={"text": "", "role": "other"}) for s in truth.symbols]
    unlinked = truth.replace(symbols=boxes, links=(), leaders=())
    figure = Figure("0", example_of(drawn).pixels, unlinked, truth)
    assert DiagramScores().add_relations(recovered(figure, load_trainable().reader), truth) == []


def test_most_of_geometry3ks_labels_get_a_link(shared_data):
    some = islice(figures(shared_data / "geometry3k/train"), 40)
    diagrams = [recovered(figure, load_trainable().reader) for figure in some]
    labels = sum(symbol.kind == "text" for diagram in diagrams for symbol in diagram.symbols)
    linked = sum(s.kind == "text" for diagram in diagrams for s, _ in diagram.readings())
    assert linked > 0.9 * labels
