"""The hooks through which a component uses the router, the store and the translations."""

from dataclasses import dataclass, field

from tree_sitter import Node

from v2r.migrators.compiler.analyse.services import Services, StoreUse, services_of
from v2r.migrators.compiler.analyse.services.uses import (
    GetterRead,
    Navigation,
    RouteRead,
    ServiceUse,
    StateRead,
    StoreCall,
    Translation,
)
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.services import store_uses
from v2r.migrators.compiler.emit.services.navigation import from_navigation
from v2r.migrators.compiler.emit.services.store_uses import Inner
from v2r.migrators.compiler.emit.services.translations import instance, write_use
from v2r.migrators.compiler.names import capitalize, member
from v2r.migrators.js import syntax
from v2r.migrators.js.names import identifier, is_identifier
from v2r.migrators.js.syntax import items, members, text


@dataclass
class Hooks:
    module: Module
    leading: dict[str, str]
    """The values that open the component's function, by name or pattern."""
    _declared: dict[str, str] = field(default_factory=dict)
    """By the call of a hook, the name of its value."""

    @property
    def _services(self) -> Services:
        return services_of(self.module.app)

    def _declare(self, call: str, *wanted: str) -> str:
        if call not in self._declared:
            self._declared[call] = self.module.claim(*wanted)
            self.leading[self._declared[call]] = call
        return self._declared[call]

    def write(self, use: ServiceUse, inner: Inner, *, is_live: bool) -> str:
        """With `is_live`, it may run long after the render that it belongs to."""
        if isinstance(use, RouteRead):
            return self._route(use.part, is_live=is_live)
        if isinstance(use, Navigation):
            return self._navigation(use, inner)
        if isinstance(use, StoreUse):
            return self._store(use, inner, is_live=is_live)
        if is_live or use.writes:
            shared = instance(self.module)
            return write_use(use, f"{shared}.t", shared, inner)
        name = self._of_translation("t" if isinstance(use, Translation) else "i18n")
        return write_use(use, name, name, inner)

    def _of_translation(self, own: str) -> str:
        if own not in self._declared:
            name = self.module.claim(own, "translate" if own == "t" else "translations")
            pattern = own if name == own else f"{own}: {name}"
            hook = self.module.helper("useTranslation", "react-i18next")
            self._declared[own], self.leading[f"{{ {pattern} }}"] = name, f"{hook}()"
        return self._declared[own]

    def _of_router(self, hook: str) -> str:
        return f"{self.module.helper(hook, 'react-router')}()"

    def _route(self, part: str, *, is_live: bool) -> str:
        if part == "query":
            call, names = f"{from_navigation(self.module, 'useQuery')}()", ("query", "routeQuery")
        elif part == "params":
            call, names = self._of_router("useParams"), ("params", "routeParams")
        elif part in ("meta", "name"):
            call, names = (
                f"{self._of_router('useMatches')}.at(-1).handle ?? {{}}",
                ("meta", "routeMeta"),
            )
        else:
            call, names = self._of_router("useLocation"), ("location", "routeLocation")
        value = self._declare(call, *names)
        if is_live:
            getter = f"{self.module.helper('useLiveValue', '@v2r/helpers')}({value})"
            value = f"{self._declare(getter, f'get{capitalize(value)}')}()"
        if part == "fullPath":
            return f"{self.module.helper('createPath', 'react-router')}({value})"
        keys = {"path": "pathname", "hash": "hash", "name": "routeName"}
        return f"{value}.{keys[part]}" if part in keys else value

    def _navigation(self, use: Navigation, inner: Inner) -> str:
        given = use.argument
        if given is None or use.method == "go":
            steps = text(given) or ("-1" if use.method == "back" else "1")
            return f"{self._declare(self._of_router('useNavigate'), 'navigate')}({steps})"
        if (
            len(items(given)) == 1
            and "path" in members(given)
            and _is_absolute(members(given)["path"])
        ):
            given = members(given)["path"]
        # React Router's own would add the current address to the history again.
        if _is_absolute(given) and not self._services.has_data_router:
            function = self._declare(self._of_router("useNavigate"), "navigate")
        else:
            function = self._declare(f"{from_navigation(self.module, 'useGoTo')}()", "goTo")
        return f"{function}({inner(given)}{', { replace: true }' * (use.method == 'replace')})"

    def select(self, use: ServiceUse, name: str) -> bool:
        """Gives `name` to a field or a function of a store, if that is all that the use needs."""
        if isinstance(use, StateRead) and not use.path[1:]:
            call = self._selection(use, use.path[0])
        elif isinstance(use, StoreCall) and not use.needs_promise:
            call = self._selection(use, use.function)
        else:
            return False
        if self._declared.setdefault(call, name) == name:
            self.leading[name] = call
        return name in self.leading

    def _selection(self, use: StoreUse, key: str) -> str:
        assert self._services.store
        hook = store_uses.hook_of(self.module, self._services.store, use.module)
        return f"{hook}((state) => {member('state', key)})"

    def _store(self, use: StoreUse, inner: Inner, *, is_live: bool) -> str:
        store = self._services.store
        assert store
        if is_live and use.reads:
            return store_uses.live(self.module, store, use, inner)
        if isinstance(use, GetterRead):
            hook = store_uses.hook_of(self.module, store, use.module)
            name = identifier(f"{' '.join(use.module)} store")
            state = self._declare(f"{hook}()", name, f"{name}State")
            return f"{store_uses.selector_of(self.module, store, use)}({state})"
        own = use.path[0] if isinstance(use, StateRead) else use.function
        name = own if is_identifier(own) and not own.isupper() else identifier(own.lower())
        value = self._declare(self._selection(use, own), name, f"store{capitalize(name)}")
        if isinstance(use, StateRead):
            return store_uses.under(value, use.path[1:])
        return store_uses.call_through(value, use, inner)


def _is_absolute(target: Node) -> bool:
    """Whether it is certain to be text that starts with a slash, as `'/users/' + id` is."""
    while target.type == "binary_expression" and text(syntax.field(target, "operator")) == "+":
        target = items(target)[0]
    return target.type in ("string", "template_string") and text(target)[1] == "/"
