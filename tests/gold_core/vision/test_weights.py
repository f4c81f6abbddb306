import shutil

import pytest
import torch

import gold_core
from gold_core.synthesis.examples import load_examples
from gold_core.vision.parser import SHIPPED
from gold_core.vision.relations.heads import Heads
from gold_core.vision.weights import load_network, save_network


def test_weights_and_settings_survive_saving(tmp_path):
    heads = Heads(spatial=False).half().float()
    save_network(heads, tmp_path)
    loaded = load_network(Heads, tmp_path)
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
