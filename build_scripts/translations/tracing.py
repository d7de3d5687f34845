"""Follow an expression back to the string literals that it can stand for, without running anything.

It errs towards finding too many: a spare translation does no harm, and a missing one shows.
"""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

# Calls whose result is made of their arguments, or of the object that they are called on.
_PASS_ARGUMENTS = {"zip", "zip_longest", "enumerate", "tuple", "list", "sorted", "reversed", "next"}
_PASS_OWNER = {"get", "items", "values", "capitalize"}

Function = ast.FunctionDef


def called(node: ast.AST) -> str:
    """The last part of the name that is called, so `local` for `self._local(...)`."""
    function = node.func if isinstance(node, ast.Call) else node
    return str(getattr(function, "id", "") or getattr(function, "attr", "")).lstrip("_")


class Source:
    """Some modules, with each node's parent and file, and what is assigned to each name."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self.nodes: list[ast.AST] = []
        self.parent: dict[ast.AST, ast.AST] = {}
        self.file: dict[ast.AST, Path] = {}
        self.calls: dict[str, list[ast.Call]] = defaultdict(list)
        self._assigned: dict[tuple[ast.AST | Path | None, str], list[ast.expr]] = defaultdict(list)
        for path in paths:
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                self.nodes.append(node)
                self.file[node] = path
                self.parent |= dict.fromkeys(ast.iter_child_nodes(node), node)
        for node in self.nodes:
            self._note(node)

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parent:
            yield (node := self.parent[node])

    def functions_around(self, node: ast.AST) -> list[Function]:
        return [outer for outer in self.around(node) if isinstance(outer, Function)]

    def _note(self, node: ast.AST) -> None:
        match node:
            case ast.Call():
                self.calls[called(node)].append(node)
            case ast.Assign(targets, value):
                for target in targets:
                    self._assign(target, value)
            case ast.AnnAssign(target, _, value) if value:
                self._assign(target, value)
            case ast.NamedExpr(target, value) | ast.For(target, value) | ast.comprehension(target, value):
                self._assign(target, value)
            case ast.AugAssign(target, _, value):
                self._assign(target, value)

    def _assign(self, target: ast.expr, value: ast.expr) -> None:
        if isinstance(target, ast.Tuple):
            is_loop = isinstance(self.parent[target], ast.For | ast.comprehension)
            for row in value.elts if is_loop and isinstance(value, ast.Tuple) else [value]:
                values = row.elts if isinstance(row, ast.Tuple) else []
                for at, part in enumerate(target.elts):
                    self._assign(part, values[at] if len(values) == len(target.elts) else row)
        elif isinstance(target, ast.Name):
            inside = self.functions_around(target)
            self._assigned[inside[0] if inside else self.file[target], target.id].append(value)
            if not inside and not target.id.startswith("_"):
                self._assigned[None, target.id].append(value)  # other modules may import it

    def origins(self, node: ast.expr, seen: set[ast.AST]) -> Iterator[ast.expr]:
        """The literals, and any f-strings or sums, that `node` may take its value from."""
        if node in seen:
            return
        seen.add(node)
        if isinstance(node, ast.Constant | ast.JoinedStr | ast.BinOp):
            yield node
        for step in self._steps(node):
            yield from self.origins(step, seen)

    def _steps(self, node: ast.expr) -> list[ast.expr]:
        match node:
            case ast.IfExp(_, body, orelse):
                return [body, orelse]
            case ast.BoolOp(_, parts) | ast.Tuple(parts) | ast.List(parts) | ast.Set(parts):
                return parts
            case ast.Dict(keys, values):
                return values if any(map(_holds_text, values)) else [*filter(None, keys), *values]
            case ast.Subscript(value) | ast.Starred(value) | ast.NamedExpr(_, value):
                return [value]
            case ast.ListComp(value) | ast.GeneratorExp(value):
                return [value]
            case ast.Call(ast.Attribute(owner), arguments) if called(node) in _PASS_OWNER:
                return [owner, *arguments[1:]]
            case ast.Call(_, arguments) if called(node) in _PASS_ARGUMENTS:
                return arguments
            case ast.Attribute(_, name) if name.isupper():
                return self._assigned[self.file[node], name] or self._assigned[None, name]
            case ast.Name(name):
                for function in self.functions_around(node):
                    if found := self._assigned[function, name] + self._passed(function, name):
                        return found
                return self._assigned[self.file[node], name] or self._assigned[None, name]
        return []

    def _passed(self, function: Function, name: str) -> list[ast.expr]:
        """What callers give for a parameter, and its default."""
        parameters = [p.arg for p in (*function.args.posonlyargs, *function.args.args)]
        if name not in parameters:
            return []
        defaults = dict(zip(reversed(parameters), reversed(function.args.defaults), strict=False))
        at = parameters.index(name) - (parameters[0] in ("self", "cls"))
        found = [defaults[name]] if name in defaults else []
        owner = self.parent[function]
        is_maker = function.name == "__init__" and isinstance(owner, ast.ClassDef)
        title = getattr(owner, "name", "") if is_maker else function.name
        for call in self.calls[title.lstrip("_")]:
            if not title.startswith("_") or self.file[call] == self.file[function]:
                found += call.args[at : at + 1] + [k.value for k in call.keywords if k.arg == name]
        return found


def _holds_text(node: ast.expr) -> bool:
    return any(isinstance(part, ast.Constant) and isinstance(part.value, str) for part in ast.walk(node))
