"""The other states of a single thing. The rows of a list show theirs side by side."""

from collections.abc import Collection, Iterator, Sequence

from pydantic import JsonValue

from v2r.baselines.answers.hints import Hints
from v2r.baselines.answers.names import kind_of
from v2r.baselines.answers.shapes import Shape, distinct
from v2r.baselines.answers.values import constants_of, flag


def varied(
    value: JsonValue, shape: Shape, number: int, hints: Hints, kept: Collection[str] = ()
) -> JsonValue:
    """Each flag and choice has the value that is `number` after its usual one."""
    if not isinstance(value, dict):
        return value
    other = dict(value)
    for name in (value.keys() & shape.fields.keys()) - {*kept}:
        usual, field = value[name], shape.fields[name]
        if isinstance(usual, dict | list):
            other[name] = varied(usual, field, number, hints)
        elif usual is not None:
            # A chain of tests ends at the first that holds, so a visit shows only some.
            named = hints.by_name.get(name, Shape()).equals if field.equals else []
            alike = [each for each in named if type(each) is type(usual)]
            values: list[JsonValue] = distinct(
                [usual], _values_of(field.merged(Shape(equals=alike)), name)
            )
            values += _strangers(usual) if field.has("linked") and not values[1:] else []
            other[name] = values[number] if number < len(values) else usual
    return other


def changed_names(usual: JsonValue, other: JsonValue) -> Iterator[str]:
    if isinstance(usual, dict) and isinstance(other, dict):
        for name in (each for each in usual if usual[each] != other.get(each)):
            is_inner = isinstance(usual[name], dict)
            yield from changed_names(usual[name], other.get(name)) if is_inner else [name]


def _values_of(shape: Shape, name: str) -> Sequence[JsonValue]:
    kind = kind_of(name)
    if kind in ("yes", "no") or shape.has("flag"):
        return [flag(shape, True), flag(shape, False)]
    return [] if kind in ("id", "parent", "token") else constants_of(shape, kind)


def _strangers(usual: JsonValue) -> list[JsonValue]:
    """The usual value equals another, as an author is the user. Two, for each way of a flag."""
    if isinstance(usual, int):
        return [usual + 1, usual + 2]
    return [f"{usual}{ending}" for ending in "ab"] if isinstance(usual, str) else []
