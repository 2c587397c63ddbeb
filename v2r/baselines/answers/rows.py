"""A thing that is fetched by its id is a row of the list beside it."""

import re
from collections.abc import Mapping

from v2r.baselines.answers.names import kind_of
from v2r.baselines.answers.shapes import Shape


def with_ids_of_its_row(key: str, shape: Shape, known: Mapping[str, Shape]) -> Shape:
    """A form tests the id only once it is valid, which it seldom is while answers are learnt."""
    if not (found := re.fullmatch(r"(GET .+)/\*", key)):
        return shape
    lists = (known[each] for each in (found[1], f"{found[1]}/list") if each in known)
    rows = (part.item for each in lists for _, part in each.walk() if part.item)
    names = (name for name in next(rows, Shape()).fields if kind_of(name) == "id")
    return _within_wrappers(shape, Shape(fields={name: Shape() for name in names}))


def _within_wrappers(shape: Shape, ids: Shape) -> Shape:
    for name, inner in shape.fields.items():
        if kind_of(name) == "wrapper":
            fields = shape.fields | {name: _within_wrappers(inner, ids)}
            return shape.model_copy(update={"fields": fields})
    return shape.merged(ids) if shape.form("") == "object" else shape
