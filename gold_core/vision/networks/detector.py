"""The detector: MobileNetV2 under an FPN, with FCOS boxes and primitive masks read from P2."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import MobileNetV2Config, MobileNetV2Model

from gold_core.vision.detection.channels import (
    BOX_KINDS,
    CHANNELS,
    DIRECTIONS,
    HEAD_KINDS,
    MASK_STRIDE,
    MAX_STROKES,
    STRIDE,
)
from gold_core.vision.networks.module import Module, as_ink, conv_unit

_TAPS = (1, 4, 11, 14)  # the backbone's blocks that end strides 4, 8, 16 and 32
_BOX_UNIT = 12.0


class Maps(NamedTuple):
    """The detector's outputs, each (batch, channels, height, width). Scores are logits."""

    features: Tensor  # P2
    point: Tensor
    offset: Tensor  # from a cell's middle to its point, in cells
    direction: Tensor  # which directions of line pass through a cell
    heads: Tensor  # arrowheads, one map for each of HEAD_KINDS
    symbol: Tensor  # FCOS's class-free score, which carries its centre-ness
    box: Tensor  # from a cell's middle to the left, top, right and bottom, in pixels
    kind: Tensor
    strokes: Tensor
    masks: Tensor  # lines and circles, at MASK_STRIDE


class Detector(Module):
    """`width` scales the backbone; `start` names hub weights for a backbone of that width."""

    def __init__(self, width: float = 1.0, start: str | None = None) -> None:
        super().__init__()
        self.settings = {"width": width}
        config = MobileNetV2Config(depth_multiplier=width, tf_padding=False, layer_norm_eps=1e-5)
        backbone = MobileNetV2Model(config, add_pooling_layer=False)
        if start:
            backbone = MobileNetV2Model.from_pretrained(start, config=config)
        self.stem = backbone.conv_stem
        self.blocks = backbone.layer[: _TAPS[-1] + 1]
        for module in (*self.stem.modules(), *self.blocks.modules()):
            if isinstance(module, nn.BatchNorm2d):
                module.momentum = 0.05  # the library passes TensorFlow's 0.997, which is reversed
        widths = [len([*self.blocks[tap].parameters()][-1]) for tap in _TAPS]  # its last bias
        self.lateral = nn.ModuleList(nn.Conv2d(n, CHANNELS, 1) for n in widths)
        self.smooth = nn.ModuleList(conv_unit(CHANNELS, CHANNELS, 3) for _ in _TAPS[:-1])
        self.tower = nn.Sequential(
            conv_unit(CHANNELS, CHANNELS, 5, groups=CHANNELS), conv_unit(CHANNELS, 64, 1)
        )
        fine = (STRIDE // MASK_STRIDE) ** 2
        self.sizes = [
            1,
            2,
            DIRECTIONS,
            len(HEAD_KINDS),
            1,
            4,
            len(BOX_KINDS),
            MAX_STROKES,
            2 * fine,
        ]
        self.output = nn.Conv2d(64, sum(self.sizes), 1)
        self._start_from_background()
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def _start_from_background(self) -> None:
        nn.init.normal_(self.output.weight, std=0.02)
        assert self.output.bias is not None
        for name, bias in zip(
            Maps._fields[1:], self.output.bias.data.split(self.sizes), strict=True
        ):
            bias.fill_(0 if name in ("offset", "box", "kind", "strokes") else -4)

    def forward(self, pictures: Tensor) -> Maps:
        """`pictures` is (batch, 3, height, width), with paper at 0 and black ink at 1."""
        levels: list[Tensor] = []
        x = self.stem(pictures)
        for index, block in enumerate(self.blocks):
            x = block(x)
            if index in _TAPS:
                levels.append(self.lateral[len(levels)](x))
        x = levels.pop()
        for smooth in self.smooth:
            finer = levels.pop()
            x = smooth(finer + functional.interpolate(x, size=finer.shape[-2:]))
        maps = Maps(x, *self.output(self.tower(x)).split(self.sizes, dim=1))
        return maps._replace(
            box=_BOX_UNIT * torch.exp(maps.box.clamp(max=4)),
            masks=functional.pixel_shuffle(maps.masks, STRIDE // MASK_STRIDE),
        )

    def infer(self, views: Tensor) -> tuple[Tensor, ...]:
        """One view's maps as probabilities, in the order of `Detection`'s fields."""
        maps = Maps(*(one[0] for one in self(as_ink(views))))
        return (
            maps.features,
            maps.point[0].sigmoid(),
            STRIDE * maps.offset,
            maps.direction.sigmoid(),
            maps.heads.sigmoid(),
            maps.symbol[0].sigmoid(),
            maps.box,
            maps.kind.softmax(dim=0),
            maps.strokes.softmax(dim=0),
            maps.masks[0].sigmoid(),
            maps.masks[1].sigmoid(),
        )
