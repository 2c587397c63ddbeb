"""What a component declares, whether written as options, as a class or in `<script setup>`."""

from dataclasses import dataclass, field
from functools import cached_property

from tree_sitter import Node

from v2r.migrators.compiler.parse.template import Child
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import IDENTIFIERS, is_local, parameters
from v2r.migrators.js.syntax import FUNCTIONS, items, text

HOOKS = (
    *("beforeCreate", "created", "beforeMount", "mounted", "beforeUpdate", "updated", "activated"),
    *("deactivated", "beforeDestroy", "destroyed", "errorCaptured"),
    *("beforeRouteEnter", "beforeRouteUpdate", "beforeRouteLeave"),
)
SPECIAL_METHODS = (*HOOKS, "provide", "setup", "render")
UNPLACED = 100_000_000
"""The line from which code counts that has no place in the file."""


@dataclass(eq=False)
class Member:
    name: str
    node: Node
    """A function, or any other value."""
    comments: str = ""
    trailing: str = ""
    annotation: str = ""
    setter: Node | None = None
    is_mapped: bool = False
    """Written out from one of Vuex's `map*` helpers, which `Definition.leftovers` still holds."""

    @property
    def is_function(self) -> bool:
        return self.node.type in FUNCTIONS

    @cached_property
    def as_setter(self) -> "Member | None":
        return self.setter and Member(self.name, self.setter)


@dataclass(eq=False)
class Prop:
    name: str
    types: list[str]
    default: Node | None = None
    annotation: str = ""
    is_required: bool = False
    comments: str = ""
    is_understood: bool = True


@dataclass(eq=False)
class Watcher:
    path: str
    handler: Node
    options: list[Node]
    comments: str = ""


@dataclass(eq=False)
class Mixin:
    """A mixin or a composable of another module, whose members are among the component's own."""

    path: str
    export: str
    hook_name: str
    local: str
    """The variable that holds its options in the component's script."""
    module_names: set[str]
    """The declarations that came with it."""
    comments: str
    owners: set[Member | Watcher] = field(default_factory=set)

    @property
    def bare_name(self) -> str:
        """That of its hook, without the `use`."""
        return self.hook_name[3:4].lower() + self.hook_name[4:]

    @property
    def names(self) -> set[str]:
        return {each.name for each in self.owners if isinstance(each, Member)}


@dataclass(eq=False)
class Definition:
    node: Node | None = None
    """The options object or the class."""
    template: list[Child] | None = None
    name: str | None = None
    registered_as: Node | None = None
    """The name in `export default Vue.component(name, …)`."""
    is_functional: bool = False
    props: dict[str, Prop] = field(default_factory=dict)
    data: dict[str, Member] = field(default_factory=dict)
    data_locals: list[Member] = field(default_factory=list)
    """The statements of `data` before its `return`, each of which declares a function."""
    data_statements: list[Member] = field(default_factory=list)
    """In their place, all the statements before its `return`, where some do more."""
    data_function: Member | None = None
    """A `data` that does more than return an object."""
    computed: dict[str, Member] = field(default_factory=dict)
    methods: dict[str, Member] = field(default_factory=dict)
    watchers: list[Watcher] = field(default_factory=list)
    hooks: dict[str, Member] = field(default_factory=dict)
    """The component's own are under their names. Those of its `mixins` come first."""
    components: dict[str, Node] = field(default_factory=dict)
    directives: dict[str, Member] = field(default_factory=dict)
    filters: dict[str, Member] = field(default_factory=dict)
    options: dict[str, Member] = field(default_factory=dict)
    """The other options as written; `props`, `components`, `directives` and `filters` too."""
    leftovers: dict[str, list[Node]] = field(default_factory=dict)
    """Spreads and computed keys, by the option that they are in; '' for the top level."""
    is_expanded: bool = True
    """Whether every leftover is also written out as members."""
    declarations: dict[str, str] = field(default_factory=dict)
    """TypeScript members that have a type and no value."""
    setup_names: set[str] = field(default_factory=set)
    visible_imports: set[str] = field(default_factory=set)
    """The module's names that a `<script setup>` template sees."""
    mixins: list[Mixin] = field(default_factory=list)
    is_from_setup: bool = False
    unreactive: set[str] = field(default_factory=set)
    """The fields that were ordinary variables of `setup`."""

    @property
    def data_parts(self) -> list[Member]:
        """In the order in which they run."""
        return [*self.data_locals, *self.data_statements, *self.data.values()]

    def hooks_named(self, *names: str) -> list[Member]:
        """In the order of the names, and for one name in the order in which they run."""
        return [each for name in names for each in self.hooks.values() if each.name == name]

    def mixin_with(self, member: str) -> Mixin | None:
        return next((each for each in self.mixins if member in each.names), None)

    def declares(self, name: str) -> bool:
        return any(name in each for each in (self.props, self.data, self.computed, self.methods))

    @property
    def bases(self) -> list[Node]:
        """What it takes members from: `extends`, then `mixins`."""
        listed = [self.options[name].node for name in ("extends", "mixins") if name in self.options]
        return [
            each for node in listed for each in (items(node) if node.type == "array" else [node])
        ]

    @property
    def model(self) -> tuple[str, str]:
        """The prop and the event of `v-model`."""
        given = syntax.members(self.options["model"].node) if "model" in self.options else {}
        prop, event = (syntax.string_value(given.get(name)) for name in ("prop", "event"))
        return prop or "value", event or "input"


def comments_around(node: Node) -> tuple[str, str]:
    """The comments on the lines above a member, and the one at the end of its last line."""
    above: list[str] = []
    at = node.prev_named_sibling
    while at and at.type in ("comment", "decorator"):
        before = at.prev_named_sibling
        ends_a_line = before and before.end_point[0] == at.start_point[0]
        if at.type == "comment" and not ends_a_line:
            above.insert(0, text(at) + "\n")
        at = before
    after = node.next_named_sibling
    is_trailing = after and after.type == "comment" and after.start_point[0] == node.end_point[0]
    return "".join(above), f" {text(after)}" if is_trailing else ""


def member_of(name: str, entry: Node) -> Member:
    """The member that an entry of an object literal defines, with its type assertion if any."""
    value = syntax.field(entry, "value") or entry
    inner = syntax.unwrap(value)
    return Member(name, inner if inner.type in FUNCTIONS else value, *comments_around(entry))


def returned(function: Node) -> Node | None:
    """The expression that a function returns, if it does nothing else."""
    body = syntax.field(function, "body")
    if body is None or body.type != "statement_block":
        return body and (items(body)[0] if body.type == "parenthesized_expression" else body)
    statements = items(body)
    is_return = len(statements) == 1 and statements[0].type == "return_statement"
    return next(iter(items(statements[0])), None) if is_return else None


def synthesize(code: str, lang: str = "js", line: int = UNPLACED) -> Node:
    """An expression that the compiler writes in the author's place."""
    return items(items(items(syntax.parse(f"({code}\n)", lang, line))[0])[0])[0]


def with_argument(function: Node, argument: str) -> str | None:
    """What a function of one parameter returns, with `argument` written in that one's place."""
    result = returned(function)
    if result is None or [each.type for each in parameters(function)] != ["identifier"]:
        return None
    name = text(parameters(function)[0])

    def rule(node: Node) -> str | None:
        is_meant = node.type in IDENTIFIERS and text(node) == name and not is_local(name, node)
        prefix = "" if node.type == "identifier" else f"{name}: "
        return prefix + argument if is_meant else None

    return syntax.rewrite(synthesize(syntax.bare_text(result)), rule)
