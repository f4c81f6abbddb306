"""A T5 small enough to train in a test, and samples for it."""

from gold_core.models.t5 import spelling
from gold_core.models.t5.samples import unanswered
from tests.diagrams import right_triangle


def save_tiny_t5(folder):
    """Random weights, and a tokenizer of whole words."""
    import torch
    from tokenizers import Tokenizer, models, pre_tokenizers, processors
    from transformers import PreTrainedTokenizerFast, T5Config, T5ForConditionalGeneration

    words = [
        *["<pad>", "</s>", "<unk>", "find", "area", "R_1", "E_0", "E_1", "congruent"],
        *spelling.OPERATORS.values(),
        *spelling.NUMBERS,
        *spelling.INTERMEDIATES,
        *spelling.POINTS,
    ]
    tokenizer = Tokenizer(models.WordLevel({word: n for n, word in enumerate(words)}, "<unk>"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.post_processor = processors.TemplateProcessing("$A </s>", None, [("</s>", 1)])
    PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, pad_token="<pad>", eos_token="</s>", unk_token="<unk>"
    ).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"d_model": 32, "d_kv": 8, "d_ff": 64, "num_layers": 1, "num_heads": 4}
    config = T5Config(vocab_size=len(words), decoder_start_token_id=0, dropout_rate=0.02, **sizes)
    T5ForConditionalGeneration(config).save_pretrained(folder)
    return folder


def save_sentencepiece(folder):
    """A tokenizer as T5's first checkpoints have it: `spiece.model` and nothing else."""
    from sentencepiece import SentencePieceTrainer

    for path in folder.glob("*token*.json"):
        path.unlink()
    with (folder / "spiece.model").open("wb") as file:
        text, ids = iter(["find the area", "find the angle"]), {"pad_id": 0, "eos_id": 1}
        options = {"unk_id": 2, "bos_id": -1, "vocab_size": 30, "hard_vocab_limit": False}
        SentencePieceTrainer.train(sentence_iterator=text, model_writer=file, **ids, **options)
    return folder


def triangle_samples():
    """The hypotenuse and the area of a 3-4-5 triangle."""
    problems = [
        ("Find AC.", "Gougu N0 N1 V0 Get V0", 5),
        ("Find the area of △ABC.", "Tria_BH_Area N0 N1 V0 Get V0", 6),
    ]
    return [
        unanswered(right_triangle(), question).model_copy(
            update={"program": program, "numbers": ("3", "4"), "value": value}
        )
        for question, program, value in problems
    ]
