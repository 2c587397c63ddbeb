"""What the repository says about its backend. The running app has the last word."""

import re
from functools import cached_property

from pydantic import BaseModel

from v2r.baselines.answers.names import is_scalar, kind_of
from v2r.baselines.answers.shapes import Shape
from v2r.specs.answers import Reply

_LEAST_SHARED = 2
_ROLES = re.compile(r"role|access|authorit", re.IGNORECASE)
_PREFIX = re.compile(r"api|rest|^v\d", re.IGNORECASE)
_ORDINARY_ROLES = ["admin"]


class Hints(BaseModel, frozen=True):
    replies: dict[str, Reply] = {}
    """The team's own, by request."""
    operations: dict[str, Shape] = {}
    """From OpenAPI files, by endpoint without the server's prefix."""
    types: list[Shape] = []
    """From TypeScript's interfaces."""
    by_name: dict[str, Shape] = {}
    """What code and templates do with a field of this name."""
    roles: list[str] = []
    permissions: list[str] = []
    components: list[str] = []
    """The paths of all .vue files in the app."""
    imported: list[str] = []
    """Those that some file imports by name, and so are no pages of a server's menu."""
    login_keys: list[tuple[str, str]] = []
    """`cookies`, `storage` or `session_storage`, and a key that seems to hold the login."""
    json_keys: list[str] = []
    """Those whose value is parsed."""
    words: str = ""
    """All in the source, in lower case. A component with other members is a library's."""

    def operation(self, endpoint: str) -> Shape | None:
        method, _, path = endpoint.partition(" ")
        parts = path.rstrip("/").split("/")

        def fits(key: str) -> bool:
            theirs = key.rstrip("/").split("/")[1:]
            pairs = zip(reversed(theirs), reversed(parts), strict=False)
            is_alike = all(one in (other, "*") for one, other in pairs)
            if not (key.startswith(f"{method} ") and len(theirs) < len(parts) and is_alike):
                return False
            # `/lists` describes /shop/api/v2/lists, but not /api/roles/lists.
            return all(map(_PREFIX.search, parts[2 : len(parts) - len(theirs)]))

        def precision(key: str) -> tuple[int, int]:
            return key.count("/") - key.count("*"), key.count("/")

        best = max(filter(fits, self.operations), key=precision, default=None)
        return self.operations[best] if best and precision(best)[0] else None

    def completed(self, shape: Shape, name: str = "", *, adds_fields: bool = True) -> Shape:
        """With what no visit has shown, such as the values that an unopened dialog tests."""
        if shape.has("routes", "end", "complete"):
            return shape
        hint = self.by_name.get(name, Shape())
        if shape.fields and adds_fields:
            shape = shape.merged(self._type_of(shape))
        elif shape.fields:
            shape = shape.merged(Shape(uses=hint.uses))
        elif shape.item == Shape() and any(each.startswith("split ") for each in hint.uses):
            # Only its name has made it a list, since nothing has used a row.
            shape = shape.merged(Shape(uses=hint.uses))
        elif kind_of(name) == "choice" and not (shape.equals or shape.choices):
            shape = shape.merged(Shape(equals=hint.equals))
        elif adds_fields and hint.uses and shape == Shape() and not is_scalar(kind_of(name)):
            shape = shape.merged(
                hint.model_copy(update={"equals": [], "uses": [*hint.uses, "complete"]})
            )
        fields = {k: self.completed(e, k, adds_fields=adds_fields) for k, e in shape.fields.items()}
        item = shape.item and self.completed(shape.item, adds_fields=adds_fields)
        return shape.model_copy(update={"fields": fields, "item": item})

    def rights_for(self, name: str) -> list[str]:
        if _ROLES.search(name):
            return self.roles or self.permissions or _ORDINARY_ROLES
        return self.permissions or self.roles

    def file_of(self, view: str) -> str | None:
        """For a name such as `orders/index`, by which a table of routes gives its component."""
        end = "/" + view.lstrip("./").removesuffix(".vue") + ".vue"
        found = [each for each in self.components if f"/{each}".endswith(end)]
        return min(found, key=lambda e: (not re.search("views|pages", e), len(e)), default=None)

    def is_imported(self, view: str) -> bool:
        return self.file_of(view) in self._imported

    @cached_property
    def _imported(self) -> set[str]:
        return set(self.imported)

    def _type_of(self, shape: Shape) -> Shape | None:
        """The smallest type that has most of the fields that were read."""

        def fit(each: Shape) -> tuple[int, int]:
            return len(each.fields.keys() & shape.fields.keys()), -len(each.fields)

        best = max(self.types, key=fit, default=None)
        is_fit = best and fit(best)[0] >= max(_LEAST_SHARED, len(shape.fields) * 0.7)
        return best if is_fit else None
