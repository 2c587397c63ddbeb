"""A GraphQL query spells out the shape of its answer, all but which fields are lists."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from graphql import GraphQLError, parse
from graphql.language import ast

from v2r.baselines.answers.names import COLLECTIONS, kind_of
from v2r.baselines.answers.shapes import Shape

Fragments = dict[str, ast.FragmentDefinitionNode]


@dataclass(frozen=True)
class Operation:
    name: str
    is_mutation: bool
    selection: ast.SelectionSetNode
    fragments: Fragments

    def shape(self, seen: Shape) -> Shape:
        """Exactly the fields that are selected, with what was `seen` of them."""
        data = self._selected(self.selection, seen.fields.get("data", Shape()), "Query", ())
        return Shape(fields={"data": data})

    def _selected(
        self, selection: ast.SelectionSetNode, seen: Shape, kind: str, spread: tuple[str, ...]
    ) -> Shape:
        nodes = list(self._nodes(selection, spread))
        kinds = (condition for _, condition in nodes if condition)
        fields: dict[str, Shape] = {}
        for node, _ in nodes:
            name = (node.alias or node.name).value
            shape = self._field(node, seen.fields.get(name, Shape()), spread)
            fields[name] = shape.merged(fields.get(name))
        if "__typename" in fields:
            fields["__typename"] = Shape(equals=[next(kinds, kind)], uses=["closed"])
        return Shape(fields=fields, uses=["object"])

    def _field(self, node: ast.FieldNode, seen: Shape, spread: tuple[str, ...]) -> Shape:
        if not node.selection_set:
            return seen.model_copy(update={"fields": {}})
        name = node.name.value
        inner = {each.name.value for each, _ in self._nodes(node.selection_set, spread)}
        is_page = any(kind_of(each) == "list" for each in inner)
        is_plural = kind_of(name) in COLLECTIONS and not is_page and not seen.fields
        is_list = seen.has("list") or is_plural
        kind = name[:1].upper() + name[1:].removesuffix("s")
        row = self._selected(node.selection_set, seen.item or seen, kind, spread)
        return Shape(item=row, uses=["list"]) if is_list else row

    def _nodes(
        self, selection: ast.SelectionSetNode, spread: tuple[str, ...], condition: str = ""
    ) -> Iterator[tuple[ast.FieldNode, str]]:
        for node in selection.selections:
            if isinstance(node, ast.FieldNode):
                yield node, condition
            elif isinstance(node, ast.InlineFragmentNode):
                on = node.type_condition.name.value if node.type_condition else condition
                yield from self._nodes(node.selection_set, spread, on)
            elif isinstance(node, ast.FragmentSpreadNode) and node.name.value not in spread:
                fragment = self.fragments.get(node.name.value)
                if fragment:
                    on = fragment.type_condition.name.value
                    yield from self._nodes(fragment.selection_set, (*spread, node.name.value), on)


@lru_cache(maxsize=256)
def operation_in(query: str, wanted: str | None) -> Operation | None:
    """None if the text is no GraphQL, as that of a search box is not."""
    try:
        definitions = parse(query).definitions
    except (GraphQLError, RecursionError):
        return None
    fragments = {e.name.value: e for e in definitions if isinstance(e, ast.FragmentDefinitionNode)}
    for node in definitions:
        if not isinstance(node, ast.OperationDefinitionNode):
            continue
        fields = (
            e.name.value for e in node.selection_set.selections if isinstance(e, ast.FieldNode)
        )
        name = node.name.value if node.name else "+".join(fields)
        if not wanted or wanted == name:
            is_mutation = node.operation is ast.OperationType.MUTATION
            return Operation(name, is_mutation, node.selection_set, fragments)
    return None
