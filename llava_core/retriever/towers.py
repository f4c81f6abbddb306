"""The two towers: frozen encoders of text and pictures, each under a three-layer adapter."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch
from PIL import Image
from torch import Tensor, nn
from torch.nn.functional import normalize
from tqdm import tqdm
from transformers import AutoImageProcessor, AutoModel, AutoTokenizer

from gold_core.models.generation import fastest_type
from gold_core.models.loading import load
from gold_core.models.watching import Watcher
from llava_core.pictures import merged
from llava_core.problems import SolvedProblem
from llava_core.retriever.words import in_words

_PATCHES = 10  # along a picture's side: enough to tell shapes apart, at a third of the usual cost
_LONGEST = 128  # tokens of a question
_BATCH = 32
_HIDDEN, _WIDTH = 512, 128


class Features(NamedTuple):
    """What the encoders make of some problems. A row of `pictures` is zero if there is none."""

    texts: Tensor
    pictures: Tensor

    @property
    def has_picture(self) -> Tensor:
        """Which of the problems have a picture."""
        return self.pictures.any(dim=1)

    def rows(self, chosen: Tensor) -> "Features":
        """The features of some of the problems."""
        return Features(self.texts[chosen], self.pictures[chosen])

    def joined(self) -> Tensor:
        """One unit vector for each problem, in which text and picture weigh the same."""
        return normalize(torch.cat([normalize(self.texts), normalize(self.pictures)], dim=1))


class Encoders:
    """A BERT and a ViT, by their hub names or folders. They run on the CPU."""

    def __init__(self, text_model: str, image_model: str, watcher: Watcher | None = None) -> None:
        self.names = text_model, image_model
        watcher = watcher or Watcher()
        self._bert, self._tokenizer = load(_text_encoder, text_model, watcher=watcher)
        self._vit, self._processor = load(_image_encoder, image_model, watcher=watcher)

    @torch.no_grad()
    def features(self, texts: Sequence[str], pictures: Sequence[Image.Image | None]) -> Features:
        """The features of questions and their pictures."""
        return Features(self._read(texts), self._see(pictures))

    def features_of(self, problems: Sequence[SolvedProblem]) -> Features:
        """The features of a corpus."""
        starts = tqdm(range(0, len(problems), _BATCH), desc="Encoding", mininterval=2)
        batches = (problems[start : start + _BATCH] for start in starts)
        parts = [self.features([p.text for p in b], [p.picture() for p in b]) for b in batches]
        return Features(*map(torch.cat, zip(*parts, strict=True)))

    def _read(self, texts: Sequence[str]) -> Tensor:
        options = {"padding": True, "truncation": True, "max_length": _LONGEST}
        tokens = self._tokenizer(list(map(in_words, texts)), return_tensors="pt", **options)
        mask = tokens["attention_mask"][..., None]
        return (self._bert(**tokens).last_hidden_state.float() * mask).sum(dim=1) / mask.sum(dim=1)

    def _see(self, pictures: Sequence[Image.Image | None]) -> Tensor:
        config = self._vit.config
        features = torch.zeros(len(pictures), 2 * config.hidden_size)
        if rows := [row for row, picture in enumerate(pictures) if picture is not None]:
            squares = [merged(pictures[row], (), _PATCHES * config.patch_size) for row in rows]
            options = {"do_resize": False, "do_center_crop": False, "return_tensors": "pt"}
            pixels = self._processor(squares, **options)["pixel_values"].to(self._vit.dtype)
            states = self._vit(pixels, interpolate_pos_encoding=True).last_hidden_state.float()
            features[rows] = torch.cat([states[:, 0], states[:, 1:].mean(dim=1)], dim=1)
        return features


class Adapters(nn.Module):
    """Three linear layers with ReLU over each encoder, into one space."""

    def __init__(self, text_width: int, picture_width: int) -> None:
        super().__init__()
        self.text, self.picture = _adapter(text_width), _adapter(picture_width)

    def forward(self, features: Features) -> Features:
        """Unit vectors for the texts and the pictures."""
        pictures = normalize(self.picture(features.pictures)) * features.has_picture[:, None]
        return Features(normalize(self.text(features.texts)), pictures)


def _adapter(width: int) -> nn.Sequential:
    return nn.Sequential(
        nn.LayerNorm(width, elementwise_affine=False),
        *(nn.Linear(width, _HIDDEN), nn.ReLU(), nn.Dropout(0.1)),
        *(nn.Linear(_HIDDEN, _HIDDEN), nn.ReLU()),
        nn.Linear(_HIDDEN, _WIDTH),
    )


def _text_encoder(folder: Path) -> tuple[Any, Any]:
    model = AutoModel.from_pretrained(folder, dtype=fastest_type(torch.device("cpu")))
    return model, AutoTokenizer.from_pretrained(folder)


def _image_encoder(folder: Path) -> tuple[Any, Any]:
    model = AutoModel.from_pretrained(folder, dtype=fastest_type(torch.device("cpu")))
    processor = AutoImageProcessor.from_pretrained(folder, backend="pil")
    return getattr(model, "vision_model", model), processor
