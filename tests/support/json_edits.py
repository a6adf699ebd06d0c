"""What happens to JSON files in people's hands: harmless resavings, and damage."""

import copy
import json

from hypothesis import strategies as st


def _dumped(text, **style):
    return json.dumps(json.loads(text), **style).encode()


AS_PEOPLE_SAVE_IT = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "re-indented and sorted": lambda text: _dumped(text, indent="\t", sort_keys=True),
    "on one line": lambda text: _dumped(text, separators=(",", ":")),
    "blank lines around": lambda text: f"\n\n{text}\n\n".encode(),
}

_VALUES = st.sampled_from(
    [
        None,
        True,
        -1,
        0,
        3,
        10**30,
        0.5,
        1e300,
        "",
        "x",
        "R90",
        "\ud800",
        [],
        [[]],
        [1, 2],
        {},
        {"a": 1},
    ]
)


@st.composite
def edited(draw, document):
    """The document with one value, at any depth, removed or replaced."""
    document = holder = copy.deepcopy(document)
    while True:
        key = draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
        if not (isinstance(holder[key], dict | list) and holder[key] and draw(st.integers(0, 4))):
            break
        holder = holder[key]
    if draw(st.integers(0, 4)):
        holder[key] = draw(_VALUES)
    else:
        del holder[key]
    return document
