"""The manual's examples run, its links lead somewhere, and its tables are the product's.

Its shell commands are in cli/test_manual.py.
"""

import re
from dataclasses import asdict

import pytest

from goldmines import Game, load
from goldmines._library.refusals import REASONS
from goldmines._server.limits import Limits
from goldmines._tables.scorekeeping.typed import play_typed
from goldmines._tiles.reader import _read_tile
from tests.server.running import Server
from tests.server.texts import catalogue
from tests.support.manual import PAGES, ROOT, anchors, examples, prose, text_of

WITH_PYTHON = [page for page in PAGES if examples(page, "python")]


@pytest.mark.parametrize("page", WITH_PYTHON, ids=lambda page: page.name)
def test_the_examples_run_and_print_what_their_comments_say(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    variables = {"__name__": "example"}
    # OpenSpiel's goes last, so that the others have run where it is absent and the test skips.
    in_order = sorted(examples(page, "python"), key=lambda example: "pyspiel" in example)
    with Server(tmp_path / "games.sqlite") as server:
        for example in in_order:
            code = example.replace("http://127.0.0.1:8421", server.url)
            exec(compile(code, page.name, "exec"), variables)
            printed = capsys.readouterr().out.splitlines()
            for promised in re.findall(r"# prints: (.*)", example):
                assert promised in printed


def test_the_example_record_opens(tmp_path):
    [record] = examples("docs/records.md", "json")
    (tmp_path / "game.json").write_text(record, encoding="utf-8")
    assert len(load(tmp_path / "game.json").moves) == 3


def test_the_example_of_typed_moves_is_read_to_its_end():
    [typed] = examples("docs/scorekeeper.md", "text")
    game, stop = play_typed(Game(manual_draw=True), typed, 0)
    assert (stop, len(game.board)) == (None, 1 + len(typed.splitlines()))


def test_the_example_tile_is_read():
    [line] = examples("docs/expansions.md", "text")
    tile = _read_tile("flight", line)
    assert (tile.edges, tile.marks) == (("field", "road", "road", "field"), ("flier", "diagonal"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_scripts_and_tests_that_it_names_exist(page):
    paths = re.findall(r"(?<![\w/])(?:benchmarks|examples|tests)/[\w/.]*\w", text_of(page))
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_readme_lists_every_page():
    contents = prose("README.md").partition("## Manual")[2]
    assert [page.name for page in PAGES[1:] if f"{page.name})" not in contents] == []


def test_the_readme_quotes_only_figures_that_stand_with_their_method():
    number = re.compile(r"\d+(?:[.,]\d+)*")
    quoted = number.findall(prose("README.md").partition("## Figures")[2].partition("##")[0])
    assert quoted
    assert set(quoted) <= set(number.findall(prose("docs/figures.md")))


@pytest.mark.parametrize(
    ("guide", "language"),
    [("ghid", "ro"), ("guide", "en"), ("improving", "en"), ("playing", "en")],
)
def test_a_guide_names_the_buttons_as_the_page_does(guide, language):
    in_bold = re.findall(r"\*\*([^*]+)\*\*", prose(f"docs/{guide}.md"))
    named = {" ".join(name.split()) for name in in_bold}
    texts = [text for text in catalogue(language).values() if isinstance(text, str)]
    assert named and named - set(texts) <= {"Română"}


def test_the_limits_are_listed_with_their_defaults():
    listed = re.findall(r"^\| `([a-z-]+)` \| ([\d.]+) \|", prose("docs/hosting.md"), re.M)
    assert {name.replace("-", "_"): float(value) for name, value in listed} == asdict(Limits())


def test_every_reason_for_an_illegal_move_is_listed():
    assert [code for code in REASONS if f"`{code}`" not in prose("docs/library.md")] == []


def test_the_places_where_an_expansion_plugs_in_exist():
    page = prose("docs/expansions.md")
    places = re.findall(r"`(turn|choices|scoring)\.(\w+)`", page)
    assert places
    for module, function in places:
        assert f"def {function}(" in text_of(f"src/goldmines/_engine/{module}.py")
