"""Puts options in the place of `setup`. Each composable that it calls becomes a mixin."""

from functools import cached_property

from tree_sitter import Node

from v2r.migrators.compiler.analyse.uses import is_run_at_once, template_member
from v2r.migrators.compiler.flatten.copies import Copies, NotFlatError, runs_code
from v2r.migrators.compiler.flatten.statements import Statements, Variable
from v2r.migrators.compiler.names import camelize, capitalize, spellings
from v2r.migrators.compiler.parse.definition import Definition
from v2r.migrators.compiler.parse.expressions import parse_statements, parse_value
from v2r.migrators.compiler.parse.script_setup import Shown
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.compiler.parse.template import respell
from v2r.migrators.js import lines, syntax
from v2r.migrators.js.index import Index
from v2r.migrators.js.names import is_hook_name
from v2r.migrators.js.scopes import IDENTIFIERS, declared_names, outermost, parameters
from v2r.migrators.js.syntax import FUNCTIONS, arguments, field, items, key_read, text, unwrap


class Setup:
    def __init__(self, source: Source, copies: Copies) -> None:
        definition = source.definition
        assert definition
        self._source, self._copies, self._definition = source, copies, definition
        self._shown = Shown.by(definition.template or [], [])
        self._function = function = definition.hooks["setup"].node
        self._own = Statements(source, function, self._shown.named, (), self._is_result_used)
        self._names: list[str] = []
        """Of the members so far."""
        members = (
            definition.data,
            definition.data_function,
            definition.computed,
            definition.methods,
        )
        has_more = any(members) or definition.watchers or definition.bases
        if has_more or len(definition.hooks) > 1 or function.type != "method_definition":
            raise NotFlatError(source, function, "It has both `setup` and options with code.")
        self._name_parameters()
        statements, self._returned = _body_of(self._own)
        for each in statements:
            if not (self._is_exposure(each) or self._add_composable(each)):
                self._own.add(each)
                self._names += declared_names(each)
        self._check_names()

    @cached_property
    def _taken_results(self) -> set[str]:
        """The functions whose result some code of the component may take."""
        return _results_taken(self._source.code)

    def _is_result_used(self, name: str) -> bool:
        return name in self._taken_results

    def _name_parameters(self) -> None:
        given = [field(each, "pattern") or each for each in parameters(self._function)]
        context = items(given[1]) if given[1:] and given[1].type == "object_pattern" else given[1:]
        for each in given[:1]:
            if each.type != "identifier":
                raise self._own.refusal(each, "This pattern")
            self._own.variables[each] = Variable("props")
        for each in context:
            if text(field(each, "key") or each) == "emit":
                self._own.variables[field(each, "value") or each] = Variable("value", "$emit")
            elif text(each) != "expose":
                raise self._own.refusal(each, f"`{text(each)}`")

    def _is_exposure(self, statement: Node) -> bool:
        """A parent's ref gets the methods that it calls."""
        call = next(iter(items(statement)), statement)
        if text(field(call, "function")) != "expose":
            return False
        entries = [entry for each in arguments(call) for entry in items(each) or [each]]
        if any(each.type != "shorthand_property_identifier" for each in entries):
            raise self._own.refusal(call, "This use of `defineExpose`")
        return True

    def _add_composable(self, statement: Node) -> bool:
        first = next(iter(items(statement)), statement)
        call = unwrap(field(first, "value") or first)
        callee = field(call, "function")
        if callee is None or not is_hook_name(text(callee)) or self._own.api(callee):
            return False
        origin = self._copies.origin(callee)
        if origin.value.type not in FUNCTIONS or self._own.has_effects or items(statement)[1:]:
            raise self._own.refusal(call, f"This call of `{text(callee)}`")
        taken = _results_taken(origin.source.script) | self._taken_results
        inner = Statements(origin.source, origin.value, is_result_used=taken.__contains__)
        statements, inner.exported = _body_of(inner)
        self._pass_arguments(call, inner)
        given = {*inner.variables}
        for each in statements:
            inner.add(each)
        own = {text(name): each for name, each in inner.variables.items() if name not in given}
        self._names += own
        pattern = field(first, "name")
        for each in (items(pattern) or [pattern]) if pattern else ():
            is_named = each.type == "shorthand_property_identifier_pattern"
            is_held = pattern and pattern.type == "object_pattern" and is_named
            if not (is_held and text(each) in inner.exported and text(each) in own):
                raise self._own.refusal(each, f"This use of what `{text(callee)}` returns")
            self._own.variables[each] = own[text(each)]
        self._own.unreactive |= inner.unreactive
        local = f"{text(callee)}Options"
        self._copies.add(origin, f"{{{inner.options()}\n}}", local, inner.constants)
        return True

    def _pass_arguments(self, call: Node, inner: Statements) -> None:
        """Each is held by a member that has the parameter's name, the same in every user."""
        given = arguments(call)
        for place, parameter in enumerate(parameters(inner.function)):
            name = field(parameter, "pattern") or field(parameter, "left") or parameter
            default = field(parameter, "value") or field(parameter, "right")
            value = unwrap(given[place]) if given[place:] else None
            variable = self._own.variable(value) if value else None
            if name.type != "identifier" or (default and not _is_closed(default)):
                raise inner.refusal(parameter, "This parameter")
            if variable and (variable.kind != "ref" or variable.member == text(name)):
                inner.variables[name] = variable
                continue
            inner.variables[name] = Variable("ref" if variable else "value", text(name))
            self._names.append(text(name))
            if variable and inner.is_only_read(name):
                getter = f"{text(name)}() {{ return this.{variable.member} }}"
                self._own.add_written("computed", getter)
            elif variable or (value and default and not _is_closed(value)):
                raise self._own.refusal(value or call, "This argument")
            else:
                code = self._own.code(value) if value else text(default) or "undefined"
                self._own.add_written("data", f"{text(name)}: {code}")
                self._own.unreactive.add(text(name))

    def _check_names(self) -> None:
        """Members share one set of names, and the template sees them all."""
        names = self._names
        taken = (name for name in names if names.count(name) > 1)
        unseen = (e for e in names if e in self._shown.variables and e not in self._returned)
        assets = {name for tag in self._shown.tags for name in spellings(tag) if name[0].isupper()}
        assets |= {f"v{capitalize(camelize(each))}" for each in self._shown.directives}
        if name := next(iter([*taken, *unseen, *sorted(assets & {*names})]), None):
            why = f"`{name}` cannot be a member, as its name has another use."
            raise NotFlatError(self._source, self._function, why)

    @property
    def edits(self) -> dict[Node, str]:
        """To the component's script."""
        edits = {self._function: self._own.options()}
        if self._own.constants:
            export = self._source.replaced[-1]
            mark = lines.mark(syntax.line(export))
            constants = "".join(f"{each}\n" for each in self._own.constants)
            edits = {export: f"{constants}\n{mark}{syntax.rewrite(export, edits.get)}"}
        return edits

    def complete(self, definition: Definition, flat: Source) -> None:
        """With what the options alone do not say."""
        is_script_setup = bool(self._definition.visible_imports)
        visible = flat.module_names if is_script_setup else flat.module_names & {*self._returned}
        definition.visible_imports, definition.unreactive = visible, self._own.unreactive
        definition.is_from_setup = True
        renamed = {
            text(name): each
            for name, each in self._own.variables.items()
            if text(name) in self._returned and each.member != text(name)
        }
        bound = {name for each in flat.elements for name in each.bound_names}
        if hidden := bound & {*renamed, *(definition.props if renamed else ())}:
            raise NotFlatError(flat, flat.root, f"The template has its own `{min(hidden)}`.")
        if renamed:
            respell(definition.template or [], lambda node: self._respelt(node, renamed))

    def _respelt(self, top: Node, renamed: dict[str, Variable]) -> Node:
        """A template's `props.a`, `emit` and the like, as the instance calls them."""

        def variable_at(node: Node | None) -> Variable | None:
            is_name = node is not None and node.type in IDENTIFIERS
            return renamed.get(template_member(node, set()) or "") if node and is_name else None

        def rule(node: Node) -> str | None:
            held, variable = variable_at(field(node, "object")), variable_at(node)
            if held and held.kind == "props" and key_read(node) in self._definition.props:
                return key_read(node)
            if variable and (variable.kind == "props" or node.type != "identifier"):
                raise self._own.refusal(node, f"This use of `{text(node)}`")
            return variable.member if variable else None

        code, lang = syntax.rewrite(top, rule), "js" if self._source.lang == "js" else "ts"
        if code == text(top):
            return top
        if top.type.endswith("statement") or (top.parent and top.parent.type.endswith("statement")):
            return parse_statements(code, syntax.line(top), lang)[0]
        return parse_value(code, syntax.line(top), lang)


def _body_of(statements: Statements) -> tuple[list[Node], list[str]]:
    """Its statements, and the names that the last of them returns."""
    function = statements.function
    body = field(function, "body")
    if body is None or body.type != "statement_block" or text(function).startswith("async"):
        raise statements.refusal(function, "This function")
    found = items(body)
    if not found or found[-1].type != "return_statement":
        return found, []
    result = next(iter(items(found[-1])), found[-1])
    is_listed = all(each.type == "shorthand_property_identifier" for each in items(result))
    if result.type != "object" or not is_listed:
        raise statements.refusal(result, "This result")
    return found[:-1], [*map(text, items(result))]


def _results_taken(code: Index) -> set[str]:
    def is_taken(mention: Node) -> bool:
        call = outermost(mention).parent or mention
        around = outermost(call).parent or call
        is_called = field(call, "function") == outermost(mention)
        return around.type != "expression_statement" if is_called else is_run_at_once(mention)

    return {text(each) for each in code.of_type("identifier") if is_taken(each)}


def _is_closed(value: Node) -> bool:
    """Whether it is the same wherever it is written, and is not `undefined`."""
    return not runs_code(value) and not syntax.contains(value, "undefined", *IDENTIFIERS)
