"""Joins every module that has a `.pxd` into one `.py` and one `.pxd`, for Cython to compile.

The C compiler can then inline across modules, and there is one extension to build, not thirty.
Nothing is rewritten but names:

- `play` of the module `turn` becomes `turn__play`, wherever it is used.
- A name from a `codes.py` becomes its value, so sizes stand once and are constants to C.
- A module whose `.pxd` is written in C (`cdef extern`) is cimported in place of its `.py`.
"""

import ast
import re
import runpy
from functools import cache
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

SOURCE = Path("src")
NAME = r"(?<![\w.])[A-Za-z_]\w*"


def path_of(module: str, suffix: str) -> Path:
    return SOURCE.joinpath(*module.split(".")).with_suffix(suffix)


def stem_of(module: str) -> str:
    return module.rpartition(".")[2]


def text_of(module: str, suffix: str) -> str:
    return path_of(module, suffix).read_text(encoding="utf-8")


@cache
def codes_of(module: str) -> dict[str, object]:
    return runpy.run_path(str(path_of(module, ".py"))) | {"COMPILED": True}


DECLARED = [".".join(p.relative_to(SOURCE).with_suffix("").parts) for p in SOURCE.rglob("*.pxd")]
WRITTEN_IN_C = sorted(module for module in DECLARED if "cdef extern" in text_of(module, ".pxd"))
JOINED = sorted(set(DECLARED) - set(WRITTEN_IN_C))


class Namespace:
    """What the global names of one file mean, and how the amalgam spells them."""

    def __init__(self, module: str, statements: list[ast.stmt]) -> None:
        self.module = module
        self.origins: dict[str, str] = {}  # From a name to its full, dotted one.
        for statement in statements:
            self.learn(statement)

    def learn(self, statement: ast.stmt) -> None:
        if isinstance(statement, ast.Import):
            raise ValueError(f"{self.module} is compiled, and must import with `from`")
        if isinstance(statement, ast.ImportFrom):
            relative = "." * statement.level + (statement.module or "")
            origin = resolve_name(relative, self.module.rpartition(".")[0])
            for alias in statement.names:
                self.origins[alias.asname or alias.name] = f"{origin}.{alias.name}"
        elif isinstance(statement, ast.FunctionDef | ast.ClassDef):
            self.origins[statement.name] = f"{self.module}.{statement.name}"
        else:
            self.origins |= {name: f"{self.module}.{name}" for name in names_assigned(statement)}

    def is_module(self, name: str) -> bool:
        origin = self.origins.get(name, "")
        return origin in DECLARED or stem_of(origin) == "codes"

    def spell(self, name: str, attribute: str = "") -> str:
        """A global name, or with `attribute` a name in an imported module."""
        module, _, own = (self.origins[name] + (attribute and f".{attribute}")).rpartition(".")
        if stem_of(module) == "codes":
            return f"({codes_of(module)[own]})"
        if module in WRITTEN_IN_C:
            return "cython.nogil" if own == "nogil" else f"{stem_of(module)}__.{own}"
        return f"{stem_of(module)}__{own}" if module in JOINED else own

    def needed_modules(self) -> set[str]:
        origins = set(self.origins.values())
        origins |= {origin.rpartition(".")[0] for origin in origins}
        return origins & set(JOINED) - {self.module}

    def outside_imports(self) -> set[str]:
        """The imports that remain, of whatever is neither joined nor constant."""
        places = [
            self.origins[name].rpartition(".") for name in self.origins if not self.is_module(name)
        ]
        return {
            f"from {module} import {own}" for module, _, own in places if module not in DECLARED
        }


def names_assigned(tree: ast.AST) -> set[str]:
    nodes = list(ast.walk(tree))
    stored = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    return stored | {node.arg for node in nodes if isinstance(node, ast.arg)}


class Respeller(ast.NodeTransformer):
    def __init__(self, namespace: Namespace) -> None:
        self.namespace = namespace
        self.local_names: set[str] = set()

    def is_global(self, node: ast.expr) -> bool:
        return (
            isinstance(node, ast.Name)
            and node.id in self.namespace.origins.keys() - self.local_names
        )

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.local_names = names_assigned(node)
        self.generic_visit(node)
        self.local_names = set()
        return node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Name(self.namespace.spell(node.id)) if self.is_global(node) else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if self.is_global(node.value) and self.namespace.is_module(node.value.id):
            return ast.Name(self.namespace.spell(node.value.id, node.attr))
        return self.generic_visit(node)


def respelled_source(namespace: Namespace, statements: list[ast.stmt]) -> str:
    kept = [each for each in statements if not isinstance(each, ast.ImportFrom | ast.Expr)]
    for statement in kept:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            statement.name = namespace.spell(statement.name)
        Respeller(namespace).visit(statement)
    return "\n\n".join(map(ast.unparse, kept))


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


def amalgamate() -> dict[str, str]:
    """The text of the amalgam's `.py` and of its `.pxd`, by suffix."""
    stems = {stem_of(module): module for module in JOINED}
    if len(stems) < len(JOINED):
        raise ValueError("two compiled modules have the same name")
    sources, declarations, needs = {}, {}, {}
    imports = {"import cython"}
    cimports = {f"cimport {module} as {stem_of(module)}__" for module in WRITTEN_IN_C}
    for module in JOINED:
        statements = ast.parse(text_of(module, ".py")).body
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
        declarations[module] = "\n".join(
            respelled_declaration(namespace, line) for line in lines if "cimport" not in line
        )
    order = list(TopologicalSorter(needs).static_order())
    return {
        ".py": "\n\n".join([*sorted(imports), f"MODULES = {stems}", *map(sources.get, order)]),
        ".pxd": "\n".join([*sorted(cimports), *map(declarations.get, order)]),
    }
