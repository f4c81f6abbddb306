from gold_core.models.t5.generator import pretrained
from tests.tiny_t5 import save_sentencepiece, save_tiny_t5


def test_a_folder_with_only_a_sentencepiece_model_opens(tmp_path):
    _, tokenizer = pretrained(save_sentencepiece(save_tiny_t5(tmp_path)))
    assert tokenizer.decode(tokenizer("find the area").input_ids) == "find the area</s>"
