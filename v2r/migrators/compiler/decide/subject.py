"""The component that is being decided, with the facts that several rules ask for."""

from dataclasses import dataclass
from functools import cached_property

from tree_sitter import Node

from v2r.migrators.compiler.analyse.aliases import Aliases
from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.global_mixins import mixins_beside
from v2r.migrators.compiler.analyse.handles import asked_of
from v2r.migrators.compiler.analyse.plugins import GlobalMixin, Plugins, SharedMember
from v2r.migrators.compiler.analyse.services import MEMBERS, services_of
from v2r.migrators.compiler.analyse.services.uses import ServiceUse
from v2r.migrators.compiler.analyse.timing import Owner, Timing
from v2r.migrators.compiler.analyse.traits import Trait, Traits
from v2r.migrators.compiler.analyse.uses import SPELLING, Use
from v2r.migrators.compiler.graphs import reachable
from v2r.migrators.compiler.parse.definition import Definition, Member, Watcher
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import outermost
from v2r.specs.plain import Obstacle

CREATION = ("beforeCreate", "created", "beforeMount")
REMOVAL = ("beforeDestroy", "destroyed")


@dataclass
class Subject:
    component: Component
    app: App

    @property
    def definition(self) -> Definition:
        return self.component.definition

    @cached_property
    def timing(self) -> Timing:
        return Timing(self.component)

    @property
    def aliases(self) -> Aliases:
        return self.app.remembered(Aliases)

    def traits(self, code: Node) -> Trait:
        return self.app.remembered(Traits).of(code, self.component.source)

    def shared(self, name: str) -> SharedMember | None:
        found = self.app.remembered(Plugins).members.get(name)
        return None if self.definition.declares(name) else found

    def obstacle(self, code: str, at: Node | int | None, message: str) -> Obstacle:
        node = self.definition.node if at is None else at
        line = node if isinstance(node, int) else self.component.source.line(node) if node else 1
        return Obstacle(code=code, line=line, message=message)

    @cached_property
    def exposed(self) -> list[str] | None:
        return asked_of(self.component, self.app) if self.component.is_reached else []

    @cached_property
    def _mixins_beside(self) -> list[GlobalMixin]:
        return mixins_beside(self.component, self.app)

    @property
    def mixin_options(self) -> list[str]:
        """Those that ask for global mixins which can run beside it."""
        asked = {name for each in self._mixins_beside for name in each.options or ()}
        return [name for name in self.definition.options if name in asked]

    def is_mixed_in(self, name: str) -> bool:
        """Whether one of those mixins gives this member."""
        return any(name in each.members for each in self._mixins_beside)

    @cached_property
    def hooks(self) -> dict[Node, ServiceUse | Obstacle]:
        """What a hook makes of each mention of a service, and of each watcher of one."""
        services, component = services_of(self.app), self.component
        names = MEMBERS.keys() - {name for name in MEMBERS if self.definition.declares(name)}
        mentions = (use.node for use in component.uses if use.name in names)
        watchers = (each for each in self.definition.watchers if root_of(each) in names)
        found = {node: services.use_at(node, component) for node in mentions}
        return found | {each.handler: services.watched(each, component) for each in watchers}

    def hook_at(self, use: Use) -> ServiceUse | None:
        found = self.hooks.get(use.node)
        return found if isinstance(found, ServiceUse) else None

    def writes_to_a_service(self, use: Use) -> bool:
        hook = self.hook_at(use)
        return bool(hook and hook.writes)

    @cached_property
    def undeclared(self) -> list[str]:
        """The members that exist only because they are assigned to."""
        written = (use.name for use in self.component.uses if use.is_write or use.is_bound)
        return [name for name in dict.fromkeys(written) if not self.definition.declares(name)]

    @cached_property
    def changes(self) -> dict[Node, str]:
        """Each write in depth, with the field that it starts from."""
        own = self.aliases.own_changes
        return {node: name for name in self.definition.data for node in own(self.component, name)}

    @cached_property
    def change_at(self) -> dict[Node, Node]:
        """The write in depth that starts at a mention."""
        found = {}
        for node, name in self.changes.items():
            mentions = (e for e in syntax.walk(node) if self.component.member_at(e) == name)
            found[syntax.unwrap(next(mentions, node))] = node
        return found

    def writes(self, use: Use) -> bool:
        """Now, and not through a binding."""
        return use.is_write or (use.owner is not None and use.node in self.change_at)

    @cached_property
    def acting(self) -> dict[Owner, None]:
        """Those that write or emit, now or later, themselves or through others."""
        acts = ("$emit", "$router", "$refs", "$nextTick")
        own = (
            use.owner
            for use in self.component.uses
            if self.writes(use) or self.writes_to_a_service(use) or use.name in acts
        )
        return reachable(own, lambda each: self.timing.mentioning.get(each, ()))

    def renders_with(self, use: Use) -> bool:
        """Whether a use in rendered code may run its method while something renders."""
        callee = self.timing.callee(use)
        return callee is not None and (self.timing.calls_at_once(use) or callee not in self.acting)

    def _rendered_by(self, owner: Owner) -> list[Owner]:
        uses = filter(self.renders_with, self.component.uses_in(owner))
        return [*filter(None, map(self.timing.callee, uses))]

    @cached_property
    def rendering(self) -> dict[Owner, None]:
        """The template, and all that runs to render it or to work out what is watched."""
        roots = (self.definition.computed.get(root_of(each)) for each in self.definition.watchers)
        return reachable([None, *filter(None, roots), *self._of_hooks()], self._rendered_by)

    def _of_hooks(self) -> list[Member]:
        """The computed values that a custom hook has or reads, so that its users agree on it."""
        owners = {owner for each in self.definition.mixins for owner in each.owners}
        read = {use.name for use in self.component.uses if use.owner in owners}
        computed = (each for each in self.definition.computed.values() if not each.is_mapped)
        return [each for each in computed if each in owners or each.name in read]

    @cached_property
    def rendered(self) -> list[Use]:
        uses = (use for each in self.rendering for use in self.component.uses_in(each))
        return [use for use in uses if use.name != SPELLING]

    @cached_property
    def values(self) -> list[Member]:
        return self.definition.data_parts

    @cached_property
    def followed(self) -> set[str]:
        """The members on which the page, a watcher, a computed value or a descendant depends."""
        starts: list[Owner] = [*self.definition.computed.values(), *self.definition.data.values()]
        starts += self.definition.hooks_named("provide")
        owners = reachable([None, *starts], self._rendered_by)
        names = {use.name for each in owners for use in self.component.uses_in(each)}
        return names | {*map(root_of, self.definition.watchers)}

    @cached_property
    def creators(self) -> list[Owner]:
        """What Vue runs before the first render."""
        watchers = (each for each in self.definition.watchers if has_option(each, "immediate"))
        return [*watchers, *self.definition.hooks_named(*CREATION)]


def root_of(watcher: Watcher) -> str:
    return watcher.path.partition(".")[0]


def has_option(watcher: Watcher, name: str) -> bool:
    given = (each for each in watcher.options if syntax.key_name(each) == name)
    return any(syntax.text(syntax.member_value(each)) != "false" for each in given)


def is_statement(node: Node) -> bool:
    """Whether nothing takes the value of an expression."""
    node = outermost(node)
    around = node.parent
    if around is None or around.type == "expression_statement":
        return True
    if around.type == "arrow_function":
        call = around.parent.parent if around.parent and around.parent.type == "arguments" else None
        method = syntax.key_read(syntax.field(call, "function") or around)
        following = call and call.parent and syntax.key_read(call.parent)
        is_awaited = call and call.parent and call.parent.type != "expression_statement"
        takes = method in ("map", "filter", "some", "every", "find", "reduce")
        return not takes and not (method == "then" and is_awaited and following in (None, "then"))
    is_result = around.type == "sequence_expression" or syntax.items(around)[0] != node
    choices = ("ternary_expression", "sequence_expression", "binary_expression")
    operator = syntax.text(syntax.field(around, "operator"))
    is_choice = around.type in choices and operator in ("", "&&", "||")
    return is_choice and is_result and is_statement(around)
