"""The statements of a function component, or of a custom hook."""

from collections.abc import Iterable
from dataclasses import dataclass

from v2r.migrators.compiler.emit.shapes.declarations import Declaration


@dataclass
class Body:
    leading: list[Declaration]
    """Refs, and what React's and the services' hooks give."""
    fields: list[Declaration]
    rest: list[Declaration]
    effects: list[Declaration]
    result: str
    is_observed: bool

    @property
    def declarations(self) -> list[Declaration]:
        return [*self.leading, *self.fields, *self.rest]

    def keeping(self, kept: Iterable[Declaration]) -> "Body":
        wanted = {*kept}
        groups = (self.leading, self.fields, self.rest, self.effects)
        leading, fields, rest, effects = ([e for e in each if e in wanted] for each in groups)
        return Body(leading, fields, rest, effects, self.result, self.is_observed)

    @property
    def code(self) -> str:
        groups = [self.leading, self.fields, self.rest, self.effects]
        if self.is_observed and self.effects:
            # Its creation runs in the first render, and may change what is derived.
            groups[2] = [each for each in self.rest if each.is_function]
            groups.append([each for each in self.rest if not each.is_function])
        return "\n\n".join(filter(None, [*map(_joined, groups), self.result]))


def _joined(declarations: Iterable[Declaration]) -> str:
    return "\n".join(f"\n{e.code}\n" if e.is_function else e.code for e in declarations).strip()
