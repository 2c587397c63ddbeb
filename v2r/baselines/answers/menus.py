"""Menus and routes that come from the server, filled with the app's own views."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count, groupby
from pathlib import PurePosixPath

from pydantic import JsonValue

from v2r.baselines.answers.hints import Hints
from v2r.baselines.answers.names import kind_of, snake
from v2r.baselines.answers.shapes import Shape, distinct
from v2r.baselines.answers.values import FIRST_ID, constants_of, flag, in_words

_LAYOUT = re.compile(r"layout|^main$|^home$|^#$|route_?view", re.IGNORECASE)
_NO_PAGE = re.compile(r"(^|/)(components?|modules/[^/]+$|layouts?|errors?|log-?in|40\d)\b", re.I)
_MENU = re.compile(r"menu|rout|nav|perm|auth|resource|role|right|access", re.IGNORECASE)
_PATH = re.compile(r"(?:\w+_)?(?:path|url|route|href|uri)")
_NAME = re.compile(r"(?:route_|component_)?name|key|code")
_TITLE = re.compile(r"(?:\w+_)?(?:title|label|text|name)")
# vue-router asks each route for these. A server sends none of them unless it means to.
_ROUTER_S = re.compile(
    r"alias|redirect|props|components|beforeEnter|caseSensitive|pathToRegexpOptions"
)
Filler = Callable[[Shape, str, int, int], JsonValue]


def mark_route_tables(shape: Shape) -> Shape:
    """Notes on each list whose rows name components that it is a table of routes."""
    if shape.item and shape.has("list") and _component_field(shape.item):
        return shape.merged(Shape(uses=["routes"]))
    fields = {name: mark_route_tables(each) for name, each in shape.fields.items()}
    return shape.model_copy(update={"fields": fields})


def looked_up(item: Shape, name: str, hints: Hints) -> tuple[str, list[str]] | None:
    """The field by which the app looks for menus or rights in this list, and what it looks for."""
    least = 1 if _MENU.search(name) else 7
    wanted = {
        key: [each for each in distinct(field.matched, field.equals) if isinstance(each, str)]
        for key, field in item.fields.items()
        if kind_of(key) != "choice" and len(field.matched) >= least
    }
    if not (key := max(wanted, key=lambda each: len(wanted[each]), default=None)):
        return None
    named = hints.rights_for(name) if kind_of(name) == "rights" else []
    return (key, distinct(wanted[key], named)) if wanted[key] else None


def views_by_route(shape: Shape, hints: Hints) -> dict[str, str]:
    """The path of each route that was made up -> its source file."""
    tables = (each.item for _, each in shape.walk() if each.has("routes") and each.item)
    views = (view for item in tables for view in _Table(item, hints, None).views)
    return {f"/{_path_of(view)}": file for view in views if (file := hints.file_of(view))}


def route_table(item: Shape, hints: Hints, fill: Filler) -> list[JsonValue]:
    return _Table(item, hints, fill).rows()


def _levels(item: Shape) -> list[Shape]:
    inner = (each.item for each in item.fields.values() if each.item and each.has("list"))
    return [item, *(level for each in inner for level in _levels(each))]


def _component_field(item: Shape) -> str | None:
    fields = [(name, each) for level in _levels(item) for name, each in level.fields.items()]
    named = (name for name, e in fields if re.search("component", name, re.I) and e.choices)
    return next((name for name, each in fields if each.has("view")), next(named, None))


def _path_of(view: str) -> str:
    path = re.sub(r"(/index)?(\.vue)?$", "", view, count=1, flags=re.IGNORECASE)
    return re.sub(r"[^\w/-]", "-", path.lstrip("./"))


@dataclass
class _Table:
    item: Shape
    hints: Hints
    fill: Filler | None

    def __post_init__(self) -> None:
        self._key = _component_field(self.item) or ""
        # The same code reads every level.
        self._row = Shape()
        for level in _levels(self.item):
            self._row = self._row.merged(level) if self._key in level.fields else self._row
        component = self._row.fields[self._key]
        names = [each for each in (*component.equals, *component.choices) if isinstance(each, str)]
        self._layout = next(filter(_LAYOUT.search, names), None)
        lists = [name for name, each in self.item.fields.items() if each.has("list")]
        nested = (
            name for name in lists if self._key in (self.item.fields[name].item or Shape()).fields
        )
        self._children = next(nested, "children" if "children" in self._row.fields else None)
        self._is_flat = any(kind_of(each) == "parent" for each in self._row.fields)
        self._ids = count(FIRST_ID)
        pages = (e for e in component.choices if not _LAYOUT.search(e) and not _NO_PAGE.search(e))
        self.views = sorted(each for each in pages if not self.hints.is_imported(each))

    def rows(self) -> list[JsonValue]:
        is_nested = self._children and (self._layout or self._key not in self.item.fields)
        if not (is_nested or (self._is_flat and self._layout)):
            return [self._route(view, f"/{_path_of(view)}", 0) for view in self.views]
        rows: list[JsonValue] = []
        for folder, views in groupby(self.views, lambda view: _path_of(view).partition("/")[0]):
            parent = self._route(self._layout, f"/{folder}", 0)
            ids = [each for name, each in parent.items() if kind_of(name) == "id"]
            children: list[JsonValue] = [
                self._route(view, self._inner_path(view, folder), next(iter(ids), 0))
                for view in views
            ]
            is_tree = self._children and not self._is_flat
            rows += [parent | {str(self._children): children}] if is_tree else [parent, *children]
        return rows

    def _inner_path(self, view: str, folder: str) -> str:
        path = _path_of(view)
        is_relative = self._layout and not self._is_flat and path != folder
        return path.removeprefix(f"{folder}/") if is_relative else f"/{path}"

    def _route(self, view: str | None, path: str, parent: JsonValue) -> dict[str, JsonValue]:
        whole = f"{path}-menu" if view in (None, self._layout) else _path_of(view or "")
        facts: dict[str, JsonValue] = {
            "path": path,
            "name": "".join(word.capitalize() for word in re.split(r"[\W_]+", snake(whole))),
            "title": in_words(PurePosixPath(path).name),
            "id": next(self._ids),
            "parent": parent,
        }
        return self._filled(self._row, facts) | {self._key: view}

    def _filled(self, shape: Shape, facts: dict[str, JsonValue]) -> dict[str, JsonValue]:
        """What is not understood is left out: most such fields turn an entry into a link."""
        row: dict[str, JsonValue] = {}
        for name, field in shape.fields.items():
            kind, words = kind_of(name), snake(name)
            if _ROUTER_S.fullmatch(name) or field.has("json"):
                continue
            if shape is self._row and _PATH.fullmatch(words):
                row[name] = facts["path"]
            elif _NAME.fullmatch(words) or _TITLE.fullmatch(words):
                row[name] = facts["name" if _NAME.fullmatch(words) else "title"]
            elif kind in ("id", "parent"):
                row[name] = facts[kind]
            elif kind in ("yes", "no"):
                row[name] = flag(field, kind == "yes" and not re.search("link|url|ext", words))
            elif name == "meta" or (field.fields and field.form(name) == "object"):
                row[name] = self._filled(field.merged(Shape(fields={"title": Shape()})), facts)
            elif field.form(name) == "list" and name != "children":
                row[name] = self.hints.rights_for(name)[:] if kind == "rights" else []  # type: ignore[assignment]
            elif self.fill and (kind in ("icon", "number") or constants_of(field, kind)):
                row[name] = self.fill(field, name, 0, 1)
        return row
