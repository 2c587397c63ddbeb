"""Builds the body of an answer from its shape."""

import itertools
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import JsonValue

from v2r.baselines.answers.hints import Hints
from v2r.baselines.answers.menus import looked_up, route_table
from v2r.baselines.answers.names import is_scalar, kind_of, singular, snake
from v2r.baselines.answers.requests import Paging
from v2r.baselines.answers.shapes import Shape, distinct
from v2r.baselines.answers.values import FIRST_ID, Values, constants_of, flag, in_words, token

_ROWS, _INNER_ROWS, _MOST_ROWS = 3, 2, 6
_LAST_PAGE = 2
_IDS_PER_PAGE = 20
_PAGING = ("page", "size", "pages", "total", "more")


@dataclass
class Body:
    hints: Hints
    seed: str
    paging: Paging = field(default_factory=Paging)
    echoed: Mapping[str, Any] = field(default_factory=dict)
    """What the request says about the thing that is answered with."""
    is_empty: bool = False
    claims: Shape | None = None
    """What the app reads in a token."""

    def __post_init__(self) -> None:
        number = self.paging.number or 1
        # Pages count from 0 or from 1, and no id may come twice.
        turn = 2 if self.paging.number == 0 else number - 1
        self._values = Values(self.seed, FIRST_ID + _IDS_PER_PAGE * turn)
        self._branch_ids = itertools.count(self._values.first_id + _MOST_ROWS, _ROWS)
        self._has_no_rows = self.is_empty or number > _LAST_PAGE

    def of(self, shape: Shape, name: str = "", row: int = 0, rows: int = 0) -> JsonValue:
        value = self._plain(shape, name, row, rows)
        return json.dumps(value, ensure_ascii=False) if shape.has("json") else value

    def _plain(self, shape: Shape, name: str, row: int, rows: int) -> JsonValue:
        form, kind = shape.form(name), kind_of(name)
        if shape.has("token"):
            return self._token()
        if shape.has("end"):
            return [] if form == "list" else None
        if form == "list":
            return self._list(shape, name, is_inner=bool(rows))
        if form == "object" or (form == "scalar" and shape.uses == ["json"]):
            return {key: self.of(each, key, row, rows) for key, each in shape.fields.items()}
        if form == "map":
            return {word: self._values.number(100) for word in ("maple", "willow")}
        if not rows and (kind in _PAGING or name == "size") and self.paging.number is not None:
            return self._about_paging(shape, kind)
        if not rows and kind in ("total", "more") and (self.is_empty or kind == "more"):
            return 0 if kind == "total" else flag(shape, False)
        if (
            not rows
            and name in self.echoed
            and kind not in ("outcome", "token")
            and not shape.success
        ):
            return self.echoed[name]  # type: ignore[no-any-return]
        if kind == "token" and self.claims and not shape.has("object"):
            return self._token()
        return self._values.scalar(shape, name, row, rows)

    def _token(self) -> str:
        claims = self.claims and Body(self.hints, "token").of(self.claims)
        return token(claims if isinstance(claims, dict) else {})

    def _about_paging(self, shape: Shape, kind: str) -> JsonValue:
        """There are two pages, so that a pager has somewhere to go and a feed comes to an end."""
        number, size = self.paging.number or 0, self.paging.size
        facts: dict[str, JsonValue] = {
            "page": number,
            "pages": 0 if self.is_empty else _LAST_PAGE,
            "total": 0 if self.is_empty else size + _ROWS,
            "more": flag(shape, number < _LAST_PAGE and not self.is_empty),
        }
        return facts.get(kind, size)

    def _list(self, shape: Shape, name: str, *, is_inner: bool) -> list[JsonValue]:
        item, item_name = shape.item or Shape(), singular(name)
        if shape.has("routes"):
            return route_table(item, self.hints, self.of)
        if item.form(item_name) == "scalar" and not is_inner:
            named = self.hints.rights_for(name) if kind_of(name) == "rights" else []
            wanted = distinct(item.equals, item.matched, named)
            if wanted and (kind_of(name) == "rights" or not is_scalar(kind_of(item_name))):
                return [*wanted]
        if not is_inner and (found := looked_up(item, name, self.hints)):
            return [self._entry(item, *found[:1], each, row) for row, each in enumerate(found[1])]
        if self._has_no_rows and not is_inner:
            return []
        choices = (len(constants_of(each, kind_of(key))) for key, each in item.fields.items())
        count = _INNER_ROWS if is_inner else min(max([_ROWS, *choices]), _MOST_ROWS)
        first_id = self._values.first_id
        # Other inner lists name rows of other answers, but the rows of a tree must all differ.
        if is_inner and snake(name).startswith("child"):
            self._values.first_id = next(self._branch_ids)
        rows = [self.of(item, item_name, row, count) for row in range(count)]
        self._values.first_id = first_id
        return _as_tree(rows)

    def _entry(self, item: Shape, key: str, value: str, row: int) -> JsonValue:
        """One for each name that the app looks for, and none of them hidden."""
        entry = {name: self.of(each, name, 0, 1) for name, each in item.fields.items()}
        titles = {name: in_words(value) for name in entry if re.fullmatch("title|label", name)}
        ids = {name: FIRST_ID + row for name in entry if kind_of(name) == "id"}
        return {**entry, **titles, **ids, key: value}


def _as_tree(rows: list[JsonValue]) -> list[JsonValue]:
    """Rows that name a parent get the first row for it, whatever its own id is called."""
    if not (rows and isinstance(first := rows[0], dict)):
        return rows
    ids = sorted((e for e in first if kind_of(e) == "id"), key=lambda e: e not in ("id", "_id"))
    parents = {name: first[own] for own in ids[:1] for name in first if kind_of(name) == "parent"}
    return [*rows[:2], *(each | parents if isinstance(each, dict) else each for each in rows[2:])]
