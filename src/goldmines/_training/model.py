"""The network of `bots/_search/learned` in floating point, for PyTorch to fit."""

from itertools import pairwise

import torch
from torch import Tensor, nn

from .._engine import codes as c
from ..bots._network import Weights
from ..bots._search.learned import codes as n
from .batches import Batch

_LARGEST_WEIGHT = n.MAX_OUTPUT / 2**n.WEIGHT_BITS
_LARGEST_ACTIVATION = n.MAX_ACTIVATION / 2**n.ACTIVATION_BITS
_LARGEST_SUM = n.MAX_SUM / n.YES
_LOGISTIC_AS_NORMAL = 1.7  # The slope at which the two curves agree best.


class Model(nn.Module):
    """A new one corrects nothing, and so plays as the linear evaluation does."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.width = width
        sizes = list(pairwise([n.INPUTS, width, n.MIDDLE, n.OUTPUTS]))
        self.kinds = [[nn.Linear(*size) for size in sizes] for _ in range(n.ROW_KINDS)]
        self.layers = nn.ModuleList(layer for layers in self.kinds for layer in layers)
        self.sharpness = nn.Parameter(torch.full([c.MAX_PLAYERS - 1], _LOGISTIC_AS_NORMAL))
        for *hidden, last in self.kinds:
            for layer in hidden:
                nn.init.kaiming_uniform_(layer.weight, nonlinearity="relu")
            last.weight.data *= 0.3
            last.weight.data[: n.SPREAD + 1] = 0
            nn.init.zeros_(last.bias)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Each position's estimate for each player, and its spread. It follows `Correction`."""
        positions, players = batch.linear.shape
        *of_features, of_players = (rows * (1 / n.YES) for rows in batch.inputs)
        outputs = torch.cat([self._run(kind, rows) for kind, rows in enumerate(of_features)])
        sums = outputs.new_zeros(positions * players, n.OUTPUTS).index_add(0, batch.owners, outputs)
        sums = sums.view(positions, players, n.OUTPUTS)
        rivals = (sums.sum(1, keepdim=True) - sums) / (players - 1)
        summed = torch.cat([sums, rivals], 2).clamp(-_LARGEST_SUM, _LARGEST_SUM).flatten(0, 1)
        own = self._run(n.PLAYER, torch.cat([summed, of_players[:, 2 * n.OUTPUTS :]], 1))
        own = own.view_as(sums)
        factor = 1 + own[..., n.SPREAD].mean(1)
        # Below its floor it still gets a gradient, so that it can come back.
        factor = factor + (factor.clamp(min=n.LEAST_SPREAD) - factor).detach()
        return batch.linear + sums[..., n.POINTS] + n.POINTS_A_UNIT * own[
            ..., n.POINTS
        ], batch.usual_spread * factor

    def _run(self, kind: int, rows: Tensor) -> Tensor:
        *hidden, last = self.kinds[kind]
        for layer in hidden:
            rows = nn.functional.hardtanh(layer(rows), 0, _LARGEST_ACTIVATION)
        outputs: Tensor = last(rows)
        return outputs

    def keep_in_range(self) -> None:
        for parameter in self.parameters():
            parameter.data.clamp_(-_LARGEST_WEIGHT, _LARGEST_WEIGHT)

    def rounded(self) -> Weights:
        numbers = []
        for layer in (layer for layers in self.kinds for layer in layers):
            by_pairs = layer.weight.view(layer.out_features, -1, 2).transpose(0, 1)
            numbers += [by_pairs.flatten() * 2**n.WEIGHT_BITS, layer.bias * 2**n.ACTIVATION_BITS]
        sharpness = [round(each, 3) for each in self.sharpness.tolist()]
        return Weights(self.width, torch.cat(numbers).round().int().tolist(), sharpness)


def model_of(weights: Weights) -> Model:
    model = Model(weights.width)
    layers = [layer for layers in model.kinds for layer in layers]
    sizes = [size for layer in layers for size in (layer.weight.numel(), layer.out_features)]
    parts = iter(torch.tensor(weights.numbers, dtype=torch.float32).split(sizes))
    for layer in layers:
        by_pairs = next(parts).view(-1, layer.out_features, 2) / 2**n.WEIGHT_BITS
        layer.weight.data = by_pairs.transpose(0, 1).flatten(1).contiguous()
        layer.bias.data = next(parts) / 2**n.ACTIVATION_BITS
    model.sharpness.data = torch.tensor(weights.sharpness)
    return model
