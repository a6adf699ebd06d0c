"""The page's catalogues of texts."""

from goldmines._page_files import texts

Entry = str | dict[str, str]


def catalogue(language: str) -> dict[str, Entry]:
    return texts(language)


def forms(entry: Entry) -> list[str]:
    return [entry] if isinstance(entry, str) else list(entry.values())
