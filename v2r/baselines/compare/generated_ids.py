"""Libraries build ids from Vue's count of components, and React has other components to count."""

import re
from collections.abc import Collection

_NAMES_AN_ELEMENT = re.compile(
    r'( (?:id|for|name|aria-(?:controls|labelledby|describedby|owns|activedescendant))="[^"]*")'
)
_NUMBER = re.compile(r"\d+")


def with_numbers_of_vue(want: list[str], got: list[str], numbers: Collection[int]) -> list[str]:
    """`got`, with the numbers of Vue's components where its lines differ in nothing else."""
    if len(want) != len(got):
        return got
    counted = {*map(str, numbers)}
    pairs: set[tuple[str, str]] = set()
    lines = list(got)
    for index, (vue, react) in enumerate(zip(want, got, strict=True)):
        if vue == react or _without_numbers(vue) != _without_numbers(react):
            continue
        both = zip(_numbers_in(vue), _numbers_in(react), strict=True)
        changed = {(one, other) for one, other in both if one != other}
        if all(one in counted for one, _ in changed) and _is_one_to_one(pairs | changed):
            pairs |= changed
            lines[index] = vue
    return lines


def _without_numbers(line: str) -> list[list[str]]:
    parts = enumerate(_NAMES_AN_ELEMENT.split(line))
    return [_NUMBER.split(part) if index % 2 else [part] for index, part in parts]


def _numbers_in(line: str) -> list[str]:
    return _NUMBER.findall("".join(_NAMES_AN_ELEMENT.findall(line)))


def _is_one_to_one(pairs: set[tuple[str, str]]) -> bool:
    """What names one element in Vue names one in React."""
    return len(pairs) == len(dict(pairs)) == len({other for _, other in pairs})
