"""Cuts a log out of what a browser saves or copies with it, and names what was copied instead."""

import binascii
import json
import re

from ...json_input import first_json_value, parse_json
from .refusals import foreign

_KEEP_BYTES = "surrogateescape"
_VARIABLE = re.compile(r"g_gamelogs[\"'\]]{0,2}\s*=\s*(?=[{\[]\s*[{\"])")
_ANSWER = re.compile(r'(?=\{\s*"status"\s*:\s*"?[01]"?\s*,\s*"(?:data|error|exception)")')
_QUOTED = re.compile(r"(['`])([{\[].*)\1;?", re.DOTALL)
# All that a browser escapes. `html.unescape` would add its table of every entity to the site.
_ESCAPES = {"amp": "&", "lt": "<", "gt": ">", "quot": '"', "nbsp": " ", "#39": "'", "#x27": "'"}
_NEAR_MISSES = {
    "bga_link": re.compile(r"\A\S{0,40}boardgamearena\.com/\S*\Z"),
    "bga_no_log": re.compile(r"\A<.*?(?:boardgamearena|g_gamelogs)", re.DOTALL),
    "bga_preview": re.compile(r"\A\W{0,9}(?:Object )?\{ ?status: 1, data: |\A\[object Object\]\Z"),
    "bga_sentences": re.compile(r"\A[^{\[].*? (?:plays|places) a (?:tile|partisan)\b", re.DOTALL),
}


def decoded(data: bytes) -> str:
    """Bytes that are not UTF-8 are kept, since they matter only inside the log."""
    if b"Content-Transfer-Encoding: quoted-printable" in data[:4096]:  # A page saved as one file.
        data = binascii.a2b_qp(data[max(0, data.find(b"<html")) :])
    encoding = json.detect_encoding(data)
    return data.decode(encoding, _KEEP_BYTES if "utf-8" in encoding else "replace").strip()


def json_within(text: str) -> object:
    """None if no log begins anywhere in the text."""
    if quoted := _QUOTED.fullmatch(text):  # As a console shows a string.
        return parse_json(re.sub(r"\\([\\'`$])", r"\1", quoted[2]).encode(errors=_KEEP_BYTES))
    if text.startswith("<") and ("&lt;script" in text[:100_000] or not _VARIABLE.search(text)):
        text = _shown_by(text)
    if start := _VARIABLE.search(text) or _ANSWER.search(text):
        return parse_json(first_json_value(text[start.end() :]).encode(errors=_KEEP_BYTES))
    return None


def refuse_near_miss(text: str) -> None:
    for fault, pattern in _NEAR_MISSES.items():
        if pattern.search(text):
            raise foreign(fault)


def _shown_by(page: str) -> str:
    """The text of a page that shows JSON, or another page's source."""
    text = re.sub(r"<[^<>]*>", "", page)
    return re.sub(r"&(#?\w+);", lambda found: _ESCAPES.get(found[1], found[0]), text)
