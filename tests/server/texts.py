"""The page's catalogues of texts."""

import json

from goldmines._server.web.files import PAGE

Entry = str | dict[str, str]


def catalogue(language: str) -> dict[str, Entry]:
    return json.loads((PAGE / "locales" / f"{language}.json").read_text(encoding="utf-8"))


def forms(entry: Entry) -> list[str]:
    return [entry] if isinstance(entry, str) else list(entry.values())
