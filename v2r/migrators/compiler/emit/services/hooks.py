"""The hooks through which a component uses the router, the store and the translations."""

from dataclasses import dataclass, field

from v2r.migrators.compiler.analyse.services import Services, StoreUse, services_of
from v2r.migrators.compiler.analyse.services.uses import (
    GetterRead,
    Navigation,
    RouteRead,
    StateRead,
    Translation,
    Use,
)
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.services import store_uses
from v2r.migrators.compiler.emit.services.navigation import from_navigation
from v2r.migrators.compiler.emit.services.store_uses import Inner
from v2r.migrators.compiler.emit.services.translations import write_use
from v2r.migrators.compiler.names import capitalize, member
from v2r.migrators.js import syntax
from v2r.migrators.js.names import identifier, is_identifier
from v2r.migrators.js.syntax import items, members, text


@dataclass
class Hooks:
    module: Module
    _declared: dict[str, str] = field(default_factory=dict)
    """By the call of a hook, the name of its value."""
    _of_translation: dict[str, str] = field(default_factory=dict)

    @property
    def _services(self) -> Services:
        return services_of(self.module.app)

    def declarations(self) -> list[str]:
        """They go first in the component."""
        lines = [f"const {name} = {call};" for call, name in self._declared.items()]
        if self._of_translation:
            names = (
                own if own == name else f"{own}: {name}"
                for own, name in self._of_translation.items()
            )
            lines.append(
                f"const {{ {', '.join(names)} }} = {self.module.helper('useTranslation', 'react-i18next')}();"
            )
        return lines

    def _declare(self, call: str, *wanted: str) -> str:
        if call not in self._declared:
            self._declared[call] = self.module.claim(*wanted)
        return self._declared[call]

    def write(self, use: Use, inner: Inner, *, is_live: bool) -> str:
        """With `is_live`, it may run long after the render that it belongs to."""
        if isinstance(use, RouteRead):
            return self._route(use.part, is_live=is_live)
        if isinstance(use, Navigation):
            return self._navigation(use, inner)
        if isinstance(use, StoreUse):
            return self._store(use, inner, is_live=is_live)
        own = "t" if isinstance(use, Translation) and not is_live else "i18n"
        if own not in self._of_translation:
            self._of_translation[own] = self.module.claim(
                own, "translate" if own == "t" else "translations"
            )
        name = self._of_translation[own]
        return write_use(use, name if own == "t" else f"{name}.t", name, inner)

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

    def selection(self, use: Use) -> str | None:
        """The one call of a hook that gives a field or a function of a store."""
        store = self._services.store
        if store is None or not isinstance(use, StoreUse) or isinstance(use, GetterRead):
            return None
        path = use.path if isinstance(use, StateRead) else (use.function,)
        hook = store_uses.hook_of(self.module, store, use.module)
        return None if path[1:] else f"{hook}((state) => {member('state', path[0])})"

    def _store(self, use: StoreUse, inner: Inner, *, is_live: bool) -> str:
        store = self._services.store
        assert store
        if is_live and use.reads:
            return store_uses.live(self.module, store, use, inner)
        hook = store_uses.hook_of(self.module, store, use.module)
        if isinstance(use, GetterRead):
            name = identifier(f"{' '.join(use.module)} store")
            return f"{store_uses.selector_of(self.module, store, use)}({self._declare(f'{hook}()', name, f'{name}State')})"
        own = use.path[0] if isinstance(use, StateRead) else use.function
        name = own if is_identifier(own) and not own.isupper() else identifier(own.lower())
        value = self._declare(
            f"{hook}((state) => {member('state', own)})", name, f"store{capitalize(name)}"
        )
        if isinstance(use, StateRead):
            return store_uses.under(value, use.path[1:])
        return store_uses.call_through(value, use, inner)


def _is_absolute(target: syntax.Node) -> bool:
    """Whether it is certain to be text that starts with a slash, as `'/users/' + id` is."""
    while target.type == "binary_expression" and text(syntax.field(target, "operator")) == "+":
        target = items(target)[0]
    return target.type in ("string", "template_string") and text(target)[1] == "/"
