"""The page's folders are layers, and its imports go one way."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

import goldmines

PAGE = Path(goldmines.__file__).resolve().parent / "_page"
SCRIPTS = [path for path in PAGE.rglob("*.js") if "vendor" not in path.parts]
LAYERS = [
    ["vendor", "files.js"],
    ["core"],
    ["ui"],
    ["game", "overlays", "push"],
    ["board", "help", "next-tile", "setup", "social"],
    ["expansions", "table"],
    ["club"],
    ["bga", "coach", "lobby", "scorekeeper"],
    ["events"],
    ["study"],
    ["editor", "practice", "teaching"],
    ["backup", "replay"],
    ["screens"],
    ["main.js", "old-browser.js", "worker.js"],
]
HEIGHT = {folder: height for height, folders in enumerate(LAYERS) for folder in folders}
IMPORTED = r'(?m)^(?:import|export|\}) .*from "(\.[^"]+)";$'
NAMED_IN_ANY_WAY = r'"(\.\.?/[^"]+\.js)"'


def found_in(script, pattern):
    names = re.findall(pattern, script.read_text("utf-8"))
    return [(script.parent / name).resolve() for name in names]


def folder_of(script):
    folder = script.relative_to(PAGE).parts[0]
    return "core" if folder == "hosts" else folder  # Either host is the far end of core/backend.js.


def test_a_folder_imports_only_from_the_layers_below_it():
    uses = {
        (folder_of(script), folder_of(other))
        for script in SCRIPTS
        for other in found_in(script, NAMED_IN_ANY_WAY)
    }
    assert ("table", "board") in uses
    assert {(a, b) for a, b in uses if a != b and HEIGHT[a] <= HEIGHT[b]} == set()


def test_no_scripts_import_each_other_in_a_circle():
    imports = {script: found_in(script, IMPORTED) for script in SCRIPTS}
    order = list(TopologicalSorter(imports).static_order())
    assert order.index(PAGE / "core" / "backend.js") < order.index(PAGE / "main.js")


def test_only_the_backend_knows_how_the_page_is_served():
    ways = r"(?<![#\w])fetch\(|WebSocket|XMLHttpRequest|EventSource|sendBeacon|serviceWorker\."
    http = r'"(GET|POST|PUT|PATCH|DELETE)"|["`]/(api|page)/|Authorization'
    knowing = [path for path in SCRIPTS if re.search(f"{ways}|{http}", path.read_text("utf-8"))]
    outside = {path.relative_to(PAGE) for path in knowing if PAGE / "hosts" not in path.parents}
    assert {path for path in outside if path.name != "backend.js"} == {Path("core/http.js")}
