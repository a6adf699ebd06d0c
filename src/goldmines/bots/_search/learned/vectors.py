"""Stands in for the vector arithmetic of `vectors.pxd` when the search is not compiled."""

from operator import mul
from struct import pack


def dense(
    weights: list[int],
    start: int,
    source: list[int],
    first: int,
    inputs: int,
    target: list[int],
    place: int,
    outputs: int,
    shift: int,
    low: int,
    high: int,
) -> None:
    """One layer. From `start` lie all the weights of each pair of inputs, and then the biases."""
    even, odd = source[first : first + inputs : 2], source[first + 1 : first + inputs : 2]
    biases = start + inputs * outputs
    for output in range(outputs):
        at = start + 2 * output
        total = sum(map(mul, even, weights[at : biases : 2 * outputs]))
        total += sum(map(mul, odd, weights[at + 1 : biases : 2 * outputs]))
        value = (total + (1 << shift - 1) >> shift) + weights[biases + output]
        target[place + output] = max(low, min(value, high))


def fingerprint(numbers: list[int], first: int, count: int) -> int:
    """64 bits that tell these numbers from any others. `count` is a multiple of 4."""
    return hash(tuple(map(str, numbers[first : first + count]))) % 2**64


def as_bytes(numbers: list[int], count: int) -> bytes:
    """As C's shorts."""
    return pack(f"{count}h", *numbers[:count])
