"""The file that holds a network: a line of JSON, then each weight in two bytes, the low one first.

`goldmines train` writes such files, and `master.weights` is the one that `master` plays by.
"""

import json
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

from ._search.learned.network import Network

FILE = Path(__file__).with_name("master.weights")

_FORMAT = "goldmines-network/1"


@dataclass(frozen=True)
class Weights:
    width: int
    numbers: Sequence[int]
    sharpness: Sequence[float]

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        line, _, body = data.partition(b"\n")
        try:
            head = json.loads(line)
            if head["format"] != _FORMAT:
                raise ValueError(f"its format is not {_FORMAT}")
            weights = cls(
                head["width"], struct.unpack(f"<{len(body) // 2}h", body), head["sharpness"]
            )
            weights.network()
        except (ValueError, LookupError, TypeError, OverflowError, struct.error) as error:
            raise ValueError(f"it is not a whole network: {error}") from None
        return weights

    def to_bytes(self) -> bytes:
        head = {"format": _FORMAT, "width": self.width, "sharpness": list(self.sharpness)}
        return f"{json.dumps(head)}\n".encode() + struct.pack(
            f"<{len(self.numbers)}h", *self.numbers
        )

    def network(self) -> Network:
        return Network(self.width, list(self.numbers), list(self.sharpness))


@cache
def trained() -> Network:
    return Weights.from_bytes(FILE.read_bytes()).network()
