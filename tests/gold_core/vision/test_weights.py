import shutil
import subprocess
import sys

import numpy as np
import pytest
import torch

import gold_core
from gold_core.research.training.graphs import shipped
from gold_core.synthesis.examples import load_examples
from gold_core.vision.loading import load_network
from gold_core.vision.networks.heads import Heads
from gold_core.vision.networks.saving import load_module, save_module
from gold_core.vision.parser import SHIPPED
from gold_core.vision.runtime import Session


def test_weights_and_settings_survive_saving(tmp_path):
    heads = Heads(spatial=False).half().float()
    save_module(heads, tmp_path)
    loaded = load_module("heads", tmp_path)
    assert loaded.settings == heads.settings
    torch.testing.assert_close(loaded.state_dict(), heads.state_dict(), atol=0, rtol=0)


def test_a_folder_without_weights_is_named(tmp_path):
    with pytest.raises(gold_core.InputError, match=r"has no detector\.safetensors"):
        gold_core.parse(load_examples()[0].image, tmp_path)


def test_a_cut_off_file_is_named(tmp_path):
    shutil.copytree(SHIPPED, tmp_path, dirs_exist_ok=True)
    heads = tmp_path / "heads.safetensors"
    heads.write_bytes(heads.read_bytes()[:1000])
    with pytest.raises(gold_core.InputError, match=r"heads\.safetensors is damaged"):
        gold_core.parse(load_examples()[0].image, tmp_path)


@pytest.mark.parametrize(("name", "folder", "samples", "axes"), list(shipped()))
def test_a_graph_does_what_its_network_does_with_any_weights(tmp_path, name, folder, samples, axes):
    """If this fails after a network was changed, export the graphs again."""
    torch.manual_seed(0)
    module = load_module(name, folder)
    for parameter in module.parameters():
        parameter.data *= 1 + 0.05 * torch.randn_like(parameter)
    save_module(module, tmp_path)
    rng, inputs = np.random.default_rng(0), []
    for sample in samples:
        shape = [2 * n if axis in axes else n for axis, n in enumerate(sample.shape)]
        most = {"uint8": 256, "int64": 3, "float32": 1}[sample.dtype.name]
        inputs.append(rng.uniform(0, most, shape).astype(sample.dtype))
    session = load_network(name, tmp_path)
    assert isinstance(session, Session)
    for got, wanted in zip(
        session.run(*inputs), load_module(name, tmp_path).run(*inputs), strict=True
    ):
        np.testing.assert_allclose(got, wanted, rtol=2e-3, atol=2e-3)


def test_weights_with_other_settings_are_run_by_torch(tmp_path):
    shutil.copytree(SHIPPED, tmp_path, dirs_exist_ok=True)
    save_module(Heads(pairwise=False), tmp_path)
    assert gold_core.parse(load_examples()[0].image, tmp_path).lines


def test_the_weights_of_another_network_are_named_as_damaged(tmp_path):
    shutil.copytree(SHIPPED, tmp_path, dirs_exist_ok=True)
    module = load_module("heads", SHIPPED)
    module.trust.data = torch.zeros(5)
    save_module(module, tmp_path)
    with pytest.raises(gold_core.InputError, match=r"heads\.safetensors is damaged"):
        gold_core.parse(load_examples()[0].image, tmp_path)


def test_solving_a_picture_imports_no_torch():
    example = load_examples()[0]
    code = (
        "import sys, gold_core as g; print(g.solve(*sys.argv[1:]).status, 'torch' in sys.modules)"
    )
    said = subprocess.check_output([sys.executable, "-c", code, example.image, example.text])
    assert said.split() == [b"verified", b"False"]
