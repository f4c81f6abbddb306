"""The label reader: a small convolutional network, trained with CTC."""

from torch import Tensor, nn

from gold_core.vision.networks.module import Module, conv_unit

_CONTEXT = 128


class Reader(Module):
    """Class 0 is CTC's blank, and class n the nth character of `alphabet`."""

    def __init__(self, alphabet: str) -> None:
        super().__init__()
        self.alphabet = alphabet
        self.settings = {"alphabet": alphabet}
        self.columns = nn.Sequential(
            conv_unit(1, 32, 5, stride=2),
            conv_unit(32, 48, 3, stride=2),
            conv_unit(48, 48, 3),
            conv_unit(48, 80, 3, stride=(2, 1)),
            conv_unit(80, _CONTEXT, (4, 3)),
        )
        self.context = nn.ModuleList(conv_unit(_CONTEXT, _CONTEXT, (1, 5)) for _ in range(3))
        self.output = nn.Conv2d(_CONTEXT, 2 * (len(alphabet) + 1), 1)

    def forward(self, row: Tensor) -> Tensor:
        """Logits (frames, classes), with a frame for every two columns of joined strips."""
        inside = row[:, :, :1, ::4] >= 0  # silent gaps keep a label from hearing its neighbours
        x = self.columns(row) * inside
        for layer in self.context:
            x = x + layer(x) * inside
        return self.output(x)[0, :, 0].T.reshape(-1, len(self.alphabet) + 1)

    def infer(self, row: Tensor) -> tuple[Tensor, ...]:
        """Each frame's chances."""
        return (self(row).softmax(dim=1),)
