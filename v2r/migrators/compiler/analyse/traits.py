"""What running some code does beside giving a value, with all that it calls in other modules."""

from enum import Flag, auto

from tree_sitter import Node

from v2r.migrators.compiler.analyse.aliases import Aliases
from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.modules import (
    Declaration,
    declaration_of,
    is_of_vue,
    package_of,
)
from v2r.migrators.compiler.names import words
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.js.scopes import IDENTIFIERS, is_local
from v2r.migrators.js.syntax import arguments, field, key_read, text, walk

_OF_THE_BROWSER = words("""document history localStorage location navigator performance screen
    sessionStorage window""")
_PURE_PACKAGES = ("lodash", "numeral", "path", "qs", "marked", "classnames", "underscore")
_MAKE_IDS = ("uuid", "nanoid", "mockjs", "faker", "shortid")


class Trait(Flag):
    NONE = 0
    VARIES = auto()
    """It reads the clock, the browser or a package, so a second run may give another value."""
    ACTS = auto()
    """It can be told how often it ran: it logs, counts or draws random numbers."""
    FOLLOWS = auto()
    """It reads reactive data that is no member of a component."""
    COMPOSES = auto()
    """It uses the Composition API, which may ask for the component that is being set up."""


class Traits:
    def __init__(self, app: App) -> None:
        self._app = app
        self._known: dict[Declaration, Trait] = {}

    def of(self, code: Node, source: Source) -> Trait:
        found = Trait.NONE
        for node in walk(code, lambda each: each.type != "import_statement"):
            if node.type in IDENTIFIERS:
                found |= self.of_name(node, source)
            elif node.type == "member_expression" and key_read(node) in ("random", "now"):
                found |= Trait.ACTS if key_read(node) == "random" else Trait.VARIES
            elif node.type == "new_expression" and not arguments(node):
                found |= Trait.VARIES if text(field(node, "constructor")) == "Date" else Trait.NONE
        return found

    def of_name(self, mention: Node, source: Source) -> Trait:
        name, app = text(mention), self._app
        is_notable = name in source.module_names or name in _OF_THE_BROWSER or name == "console"
        if not is_notable or is_local(name, mention):
            return Trait.NONE
        if name not in source.module_names:
            is_log = name == "console" and key_read(mention.parent or mention) == "log"
            return Trait.ACTS if is_log else Trait.NONE if name == "console" else Trait.VARIES
        if is_of_vue(name, source, app):
            is_named = source.imports[name].name != "default"
            is_of_a_store = package_of(name, source, app) == "vuex"
            return Trait.FOLLOWS | (
                Trait.COMPOSES if is_named and not is_of_a_store else Trait.NONE
            )
        if package := package_of(name, source, app):
            is_pure = package.startswith(_PURE_PACKAGES)
            return Trait.NONE if is_pure else Trait.ACTS if package in _MAKE_IDS else Trait.VARIES
        around = mention.parent or mention
        if around.type == "update_expression" or (
            around.type.endswith("assignment_expression") and field(around, "left") == mention
        ):
            return Trait.ACTS
        found = declaration_of(name, source, app)
        return self.of_declaration(found) if found else Trait.NONE

    def of_declaration(self, found: Declaration) -> Trait:
        if found not in self._known:
            is_changed = self._app.remembered(Aliases).is_variable_changed(*found)
            self._known[found] = Trait.FOLLOWS if is_changed else Trait.NONE
            value = found.value
            keyword = value.parent.parent if value and value.parent else None
            if value is None or (keyword and text(field(keyword, "kind")) == "let"):
                self._known[found] |= Trait.VARIES
            if value is not None:
                self._known[found] |= self.of(value, found.source)
        return self._known[found]
