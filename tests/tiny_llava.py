"""Tiny random models for tests: a LLaVA-1.5, a BERT and a ViT."""

import torch
from tokenizers import Tokenizer, decoders, models, pre_tokenizers
from transformers import (
    BertConfig,
    BertModel,
    CLIPImageProcessorPil,
    CLIPVisionConfig,
    LlamaConfig,
    LlavaConfig,
    LlavaForConditionalGeneration,
    LlavaProcessor,
    PreTrainedTokenizerFast,
    ViTConfig,
    ViTModel,
)

SIZES = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 2}
TEMPLATE = (
    "{% for message in messages %}USER: <image>\n{{ message.content[1].text }} {% endfor %}"
    "ASSISTANT:"
)


def byte_tokenizer():
    """One token for each byte."""
    letters = ["</s>", "<pad>", *sorted(pre_tokenizers.ByteLevel.alphabet())]
    core = Tokenizer(models.BPE({letter: n for n, letter in enumerate(letters)}, []))
    core.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    core.decoder = decoders.ByteLevel()
    return PreTrainedTokenizerFast(
        tokenizer_object=core,
        eos_token="</s>",
        pad_token="<pad>",
        extra_special_tokens={"image_token": "<image>"},
    )


def pictures(side):
    return CLIPImageProcessorPil(size={"shortest_edge": side}, crop_size=side)


def save_llava(folder):
    torch.manual_seed(0)
    tokenizer = byte_tokenizer()
    LlavaProcessor(
        pictures(28),
        tokenizer,
        patch_size=14,
        vision_feature_select_strategy="default",
        num_additional_image_tokens=1,
        chat_template=TEMPLATE,
    ).save_pretrained(folder)
    text = LlamaConfig(
        **SIZES, num_hidden_layers=1, vocab_size=len(tokenizer), initializer_range=0.3
    )
    text.eos_token_id, text.pad_token_id = tokenizer.eos_token_id, tokenizer.pad_token_id
    vision = CLIPVisionConfig(**SIZES, num_hidden_layers=2, image_size=28, patch_size=14)
    config = LlavaConfig(
        vision_config=vision, text_config=text, image_token_index=tokenizer.image_token_id
    )
    LlavaForConditionalGeneration(config).save_pretrained(folder)
    return folder


def save_towers(folder):
    """The folders of a text encoder and of an image encoder."""
    torch.manual_seed(0)
    bert, vit, tokenizer = folder / "bert", folder / "vit", byte_tokenizer()
    tokenizer.save_pretrained(bert)
    config = BertConfig(**SIZES, num_hidden_layers=1, vocab_size=len(tokenizer))
    BertModel(config).save_pretrained(bert)
    pictures(40).save_pretrained(vit)
    config = ViTConfig(**SIZES, num_hidden_layers=1, image_size=32, patch_size=4)
    ViTModel(config).save_pretrained(vit)
    return str(bert), str(vit)
