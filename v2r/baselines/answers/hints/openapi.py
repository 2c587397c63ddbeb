"""The shapes of successful answers, from an OpenAPI or Swagger file."""

import re
from dataclasses import dataclass
from typing import Any

from v2r.baselines.answers.shapes import Constant, Shape

_METHODS = ("get", "post", "put", "patch", "delete")
_DEEPEST = 7
_USES = {"array": "list", "object": "object", "boolean": "flag", "string": "text"}
_KINDS = {"date-time": "date", "date": "date", "email": "email", "uri": "link", "uuid": "word"}


def operations_in(document: dict[str, Any]) -> dict[str, Shape]:
    """By endpoint. Whatever in the file is not as the standard says is passed over."""
    reader = _Reader(document)
    return {
        f"{method.upper()} {re.sub(r'{[^/]*}', '*', str(path))}": shape
        for path, item in _table(document.get("paths")).items()
        for method in _METHODS
        if (shape := reader.answer_of(_table(_table(item).get(method))))
    }


def _table(value: object) -> dict[Any, Any]:
    return value if isinstance(value, dict) else {}


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


@dataclass
class _Reader:
    document: dict[str, Any]

    def answer_of(self, operation: dict[str, Any]) -> Shape | None:
        for status, response in _table(operation.get("responses")).items():
            if str(status).startswith("2"):
                found = self._resolved(response)
                holders = [found, *_table(found.get("content")).values()]
                schema = next(filter(None, (_table(each).get("schema") for each in holders)), None)
                return self._shape(schema, ()) if schema else None
        return None

    def _resolved(self, value: object) -> dict[str, Any]:
        """Only references within the file are followed."""
        if not isinstance(reference := _table(value).get("$ref"), str):
            return _table(value)
        found: object = self.document
        for step in reference.split("/")[1:]:
            found = _table(found).get(step.replace("~1", "/").replace("~0", "~"))
        return _table(found) if reference.startswith("#/") else {}

    def _shape(self, value: object, above: tuple[int, ...]) -> Shape:
        schema = self._resolved(value)
        kind = str(next(iter(_list(schema.get("type"))), schema.get("type")))
        if id(schema) in above or len(above) > _DEEPEST:
            return Shape(uses=["end", *(["list"] if kind == "array" else [])])
        above = (*above, id(schema))
        uses = [_USES.get(kind), "like-number" if kind in ("integer", "number") else None]
        uses += [f"kind {_KINDS[form]}"] if (form := str(schema.get("format"))) in _KINDS else []
        constants = [each for each in _list(schema.get("enum")) if isinstance(each, Constant)]
        fields = {
            str(k): self._shape(e, above) for k, e in _table(schema.get("properties")).items()
        }
        item = self._shape(schema["items"], above) if schema.get("items") else None
        if item and item.has("end"):
            return Shape(uses=["end", "list"])
        uses += ["closed"] if constants else []
        shape = Shape(fields=fields, item=item, uses=[*filter(None, uses)], equals=constants)
        choices = _list(schema.get("oneOf")) + _list(schema.get("anyOf"))
        for part in _list(schema.get("allOf")) + choices[:1]:
            shape = shape.merged(self._shape(part, above))
        return shape
