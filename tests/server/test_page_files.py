"""The page's files: how they are served, and the texts and illustrations in them."""

import json
import re

from goldmines import TILES
from goldmines._library.records.bga import refusals as bga
from goldmines._library.records.jcz.refusals import DAMAGED, TOO_OLD, UNSUPPORTED
from goldmines._library.refusals import REASONS
from goldmines._page_files import PAGE
from goldmines._tables.errors import CODES
from goldmines._tables.model.guide import LAST_TIP, LESSON
from goldmines._tiles import EXPANSIONS
from goldmines.bots import NAMES
from tests.server.texts import catalogue, forms

ENGLISH, ROMANIAN = catalogue("en"), catalogue("ro")


def files_address(server):
    return re.search(r'src="(.+)/main\.js"', server.http.get("/").text)[1]


def test_every_file_that_play_needs_is_under_300_kb_compressed(server):
    linked = set(re.findall(r'(?:href|src)="([^"]+)"', server.http.get("/").text))
    fonts = [path.relative_to(PAGE).as_posix() for path in PAGE.rglob("*.woff2")]
    linked |= {f"{files_address(server)}/{name}" for name in [*fonts, "locales/ro.json"]}
    answers = [server.http.get(address).raise_for_status() for address in ["/", *linked]]
    assert 100_000 < sum(answer.num_bytes_downloaded for answer in answers) < 300_000


def test_a_file_is_kept_for_good_only_under_the_address_of_this_release(server):
    plain = {"Accept-Encoding": "identity"}
    current = server.http.get(f"{files_address(server)}/main.js", headers=plain)
    assert current.text.splitlines()[-1] == (PAGE / "main.js").read_text("utf-8").splitlines()[-1]
    assert "immutable" in current.headers["Cache-Control"]
    for address in ("/", "/page/files/older/main.js"):
        assert server.http.get(address).headers["Cache-Control"] == "no-cache"


def test_a_script_is_served_without_its_types_and_keeps_the_numbers_of_its_lines(server):
    served = server.http.get(f"{files_address(server)}/game/choice.js").text.splitlines()
    written = (PAGE / "game" / "choice.js").read_text("utf-8").splitlines()
    assert served.index("export class Choice {") == written.index("export class Choice {")
    assert not [line for line in served if "@param" in line]


def test_the_gold_table_comes_from_the_engine(server):
    steps = server.http.get(f"{files_address(server)}/catalogue.json").json()["gold_steps"]
    assert [(step["from"], step["each"]) for step in steps] == [(1, 1), (4, 2), (7, 3), (10, 4)]


def test_both_languages_have_the_same_texts_with_the_same_blanks():
    assert list(ENGLISH) == list(ROMANIAN)
    for key in ENGLISH:
        blanks = {
            frozenset(re.findall(r"\{(\w+)\}", form))
            for texts in (ENGLISH, ROMANIAN)
            for form in forms(texts[key])
        }
        # The engine words a cause in English only, so the Romanian text does without.
        assert len({names - {"cause"} for names in blanks}) == 1, key


def test_counts_have_every_plural_form():
    for key, entry in ENGLISH.items():
        if isinstance(entry, dict):
            assert (list(entry), list(ROMANIAN[key])) == (["one", "other"], ["one", "few", "other"])
            assert "{count} de " in ROMANIAN[key]["other"]


def test_romanian_is_written_with_commas_below():
    assert not re.findall("[\u015e\u015f\u0162\u0163]", json.dumps(ROMANIAN, ensure_ascii=False))


def record_error_codes():
    sources = "".join(path.read_text("utf-8") for path in (PAGE.parent / "_library").rglob("*.py"))
    return re.findall(r'RecordError\((?:[^()]|\([^()]*\))*?,\s*"(\w+)"\s*[,)]', sources)


def test_everything_that_the_server_can_name_has_a_text():
    assert {"truncated", "unsupported"} < set(record_error_codes())
    faults = {*DAMAGED, *TOO_OLD, *UNSUPPORTED, *bga.DAMAGED, *bga.FOREIGN, *bga.UNSUPPORTED}
    named = {
        "error": {*CODES, *REASONS, *faults, *record_error_codes(), "unreadable"} - {"no_file"},
        "bot": NAMES,
        "set": EXPANSIONS,
        "rules": EXPANSIONS,
        "lesson": [LAST_TIP, *(tip for _, tip in LESSON)],
        "mark": {mark for tile in TILES.values() for part in tile.segments for mark in part.marks},
    }
    assert {f"{kind}.{name}" for kind, names in named.items() for name in names} - set(
        ENGLISH
    ) == set()


def test_every_expansion_has_its_script_and_its_texts():
    for folder, pattern in (("expansions", "*.js"), ("locales/en", "*"), ("locales/ro", "*")):
        assert set(EXPANSIONS) <= {path.stem for path in (PAGE / folder).glob(pattern)}


def test_every_text_that_the_code_names_exists():
    code = "".join(
        path.read_text("utf-8") for path in PAGE.rglob("*.js") if "vendor" not in path.parts
    )
    assert set(re.findall(r'\bt\("([\w.]+)"', code)) - set(ENGLISH) == set()
