"""The words that the codes stand for, taken from the codes' own names."""

from . import codes


def by_word(prefix: str) -> dict[str, int]:
    """The codes of one family: `by_word("KIND_")["road"]` is `KIND_ROAD`."""
    return {
        name.removeprefix(prefix).lower(): code
        for name, code in vars(codes).items()
        if name.startswith(prefix)
    }


def by_code(prefix: str) -> dict[int, str]:
    """The words of one family: `by_code("KIND_")[KIND_ROAD]` is `"road"`."""
    return {code: word for word, code in by_word(prefix).items()}
