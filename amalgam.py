"""Joins every module that has a `.pxd` into one `.py` and one `.pxd`, for Cython to compile.

The C compiler can then inline across modules, and there is one extension to build, not thirty.
Nothing is rewritten but names:

- `play` of the module `turn` becomes `turn__play`, wherever it is used.
- A name from a `codes.py` becomes its value, so sizes stand once and are constants to C.
- The modules of WRITTEN_IN_C are cimported, and their `.py` is left out.
"""

import ast
import re
import runpy
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

SOURCE = Path("src")
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
NAME = r"(?<![\w.])[A-Za-z_]\w*"


def path_of(module: str, suffix: str) -> Path:
    return SOURCE.joinpath(*module.split(".")).with_suffix(suffix)


def stem_of(module: str) -> str:
    return module.rpartition(".")[2]


@cache
def prefix_of(module: str) -> str:
    """Its stem, after that of its folder where another joined module has the same."""
    is_shared = sum(stem_of(other) == stem_of(module) for other in JOINED) > 1
    return "_".join(module.split(".")[-1 - is_shared :]).lstrip("_")


def text_of(module: str, suffix: str) -> str:
    return path_of(module, suffix).read_text(encoding="utf-8")


@cache
def codes_of(module: str) -> dict[str, object]:
    return runpy.run_path(str(path_of(module, ".py"))) | {"COMPILED": True}


DECLARED = [".".join(p.relative_to(SOURCE).with_suffix("").parts) for p in SOURCE.rglob("*.pxd")]
WRITTEN_IN_C = set(DECLARED) & {
    "goldmines._engine.native",
    "goldmines.bots._search.learned.vectors",
    "goldmines.rl._core.pointers",
    "goldmines.rl._core.tape",
}
CYTHONS_OWN = {"nogil": "cython.nogil", "binding": "cython.binding(True)"}  # Of `native`
JOINED = sorted(set(DECLARED) - WRITTEN_IN_C)


class Namespace:
    """What the global names of one file mean, and how the amalgam spells them."""

    def __init__(self, module: str, statements: list[ast.stmt]) -> None:
        self.module = module
        self.origins: dict[str, str] = {}  # From a name to its full, dotted one.
        for statement in statements:
            self.learn(statement)

    def learn(self, statement: ast.stmt) -> None:
        if isinstance(statement, ast.ImportFrom):
            relative = "." * statement.level + (statement.module or "")
            origin = resolve_name(relative, self.module.rpartition(".")[0])
            for alias in statement.names:
                self.origins[alias.asname or alias.name] = f"{origin}.{alias.name}"
        elif isinstance(statement, ast.FunctionDef | ast.ClassDef):
            self.origins[statement.name] = f"{self.module}.{statement.name}"
        else:
            self.origins |= {name: f"{self.module}.{name}" for name in names_bound([statement])}

    def is_module(self, name: str) -> bool:
        origin = self.origins.get(name, "")
        return origin in DECLARED or stem_of(origin) == "codes"

    def spell(self, name: str, attribute: str = "") -> str:
        """A global name, or with `attribute` a name in an imported module."""
        module, _, own = (self.origins[name] + (attribute and f".{attribute}")).rpartition(".")
        if stem_of(module) == "codes":
            return f"({codes_of(module)[own]!r})"
        if module in WRITTEN_IN_C:
            return CYTHONS_OWN.get(own, f"{stem_of(module)}__.{own}")
        if module in JOINED:
            return f"{prefix_of(module)}__{own}"
        return f"outside__{module.replace('.', '_')}__{own}"

    def needed_modules(self) -> set[str]:
        origins = set(self.origins.values())
        origins |= {origin.rpartition(".")[0] for origin in origins}
        return origins & set(JOINED) - {self.module}

    def outside_imports(self) -> set[str]:
        """The imports that remain, of whatever is neither joined nor constant."""
        imports = set()
        for name, origin in self.origins.items():
            module, _, own = origin.rpartition(".")
            if not self.is_module(name) and module not in DECLARED and stem_of(module) != "codes":
                imports.add(f"from {module} import {own} as {self.spell(name)}")
        return imports


def names_bound(nodes: Iterable[ast.AST]) -> set[str]:
    """In their own scope, and not in those within it."""
    names = set()
    for node in nodes:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.add(node.name)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif not isinstance(node, (ast.Lambda, *COMPREHENSIONS)):
            names |= names_bound(ast.iter_child_nodes(node))
    return names


class Respeller(ast.NodeTransformer):
    def __init__(self, namespace: Namespace) -> None:
        self.namespace = namespace
        self.enclosing: set[str] = set()  # The locals of the functions round the present node.
        self.shadowing: set[str] = set()  # With those of a class, directly in its body.

    def is_global(self, node: ast.expr) -> bool:
        is_name = isinstance(node, ast.Name)
        return is_name and node.id in self.namespace.origins and node.id not in self.shadowing

    @contextmanager
    def scope(self, names: set[str], *, is_class: bool = False) -> Iterator[None]:
        before = self.enclosing, self.shadowing
        self.shadowing = self.enclosing | names
        self.enclosing = self.enclosing if is_class else self.shadowing
        yield
        self.enclosing, self.shadowing = before

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, COMPREHENSIONS):
            with self.scope(names_bound(loop.target for loop in node.generators)):
                return self.generic_visit(node)
        if not isinstance(node, ast.FunctionDef | ast.Lambda | ast.ClassDef):
            return super().visit(node)
        body, node.body = node.body, []
        self.generic_visit(node)  # Defaults, annotations and bases belong to the scope outside.
        block = body if isinstance(body, list) else [body]
        is_class = isinstance(node, ast.ClassDef)
        parameters = [] if is_class else ast.iter_child_nodes(node.args)
        names = names_bound(block) | {each.arg for each in parameters if isinstance(each, ast.arg)}
        with self.scope(names, is_class=is_class):
            node.body = list(map(self.visit, body)) if body is block else self.visit(body)
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Name(self.namespace.spell(node.id)) if self.is_global(node) else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if self.is_global(node.value) and self.namespace.is_module(node.value.id):
            return ast.Name(self.namespace.spell(node.value.id, node.attr))
        return self.generic_visit(node)


def statements_of(module: str) -> list[ast.stmt]:
    """It refuses whatever binds a global name out of sight."""
    statements = ast.parse(text_of(module, ".py")).body
    for statement in statements:
        is_definition = isinstance(statement, ast.FunctionDef | ast.ClassDef)
        hidden = (
            ast.ImportFrom if is_definition else ast.ImportFrom | ast.FunctionDef | ast.ClassDef
        )
        for node in ast.walk(statement):
            is_hidden = node is not statement and isinstance(node, hidden)
            if is_hidden or isinstance(node, ast.Import | ast.Global):
                raise ValueError(
                    f"{module}, line {node.lineno}: a compiled module defines its names at the top"
                    " level, imports them there with `from`, and has no `global`"
                )
    return statements


def respelled_source(namespace: Namespace, statements: list[ast.stmt]) -> str:
    kept = [each for each in statements if not isinstance(each, ast.ImportFrom)]
    for statement in kept:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            statement.name = namespace.spell(statement.name)
        Respeller(namespace).visit(statement)
    return "\n\n".join(map(ast.unparse, kept))


def origins_of(module: str, statements: list[ast.stmt], source: str) -> list[tuple[str, int]]:
    """For each line of a module's respelled source, the file and the line that it came from."""
    kept = ast.Module([each for each in statements if not isinstance(each, ast.ImportFrom)], [])
    lines = [0] * (source.count("\n") + 1)
    for old, new in zip(statements_in(kept), statements_in(ast.parse(source)), strict=True):
        lines[new.lineno - 1] = old.lineno
    file = path_of(module, ".py").relative_to(SOURCE).as_posix()
    return [(file, line) for line in lines]


def statements_in(tree: ast.AST) -> list[ast.stmt]:
    found = [tree] if isinstance(tree, ast.stmt) else []
    return found + [each for node in ast.iter_child_nodes(tree) for each in statements_in(node)]


def respelled_declaration(namespace: Namespace, line: str) -> str:
    """Types and codes stand anywhere. Any other global name stands only where it is declared."""
    declares_up_to = 0 if line.startswith((" ", "@")) else f"{line}(".index("(")

    def respell(found: re.Match[str]) -> str:
        name, _, attribute = found[0].partition(".")
        if attribute:
            return namespace.spell(name, attribute) if namespace.is_module(name) else found[0]
        is_global = name[0].isupper() or found.start() < declares_up_to
        return namespace.spell(name) if is_global and name in namespace.origins else name

    return re.sub(rf"{NAME}(\.\w+)?", respell, line)


def amalgamate() -> tuple[dict[str, str], list[tuple[str, int]]]:
    """The text of the amalgam's `.py` and `.pxd` by suffix, and the origin of each `.py` line."""
    stems = {prefix_of(module): module for module in JOINED}
    if len(stems) < len(JOINED):
        raise ValueError("two compiled modules have the same name, in folders of the same name")
    sources, origins, declarations, needs = {}, {}, {}, {}
    imports = {"import cython"}
    cimports = {f"cimport {module} as {stem_of(module)}__" for module in WRITTEN_IN_C}
    for module in JOINED:
        statements = statements_of(module)
        namespace = Namespace(module, statements)
        imports |= namespace.outside_imports()
        lines = text_of(module, ".pxd").splitlines()
        for line in lines:
            if line.startswith("from ."):
                namespace.learn(ast.parse(line.replace("cimport", "import")).body[0])
            elif "cimport" in line:
                cimports.add(line)
        needs[module] = sorted(namespace.needed_modules())
        sources[module] = respelled_source(namespace, statements)
        origins[module] = origins_of(module, statements, sources[module])
        declarations[module] = "\n".join(
            respelled_declaration(namespace, line) for line in lines if "cimport" not in line
        )
    order = list(TopologicalSorter(needs).static_order())
    head = [*sorted(imports), f"MODULES = {stems}"]
    texts = {
        ".py": "\n".join([*head, *map(sources.get, order)]),
        ".pxd": "\n".join([*sorted(cimports), *map(declarations.get, order)]),
    }
    in_head = [("goldmines/_engine/loader.py", 1)] * len(head)
    return texts, in_head + [origin for module in order for origin in origins[module]]
