"""The router, the store and the translations: React's own libraries, or the runtime's stand-ins."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TypeVar

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.services import loading
from v2r.migrators.compiler.analyse.services.members import mentions_of_members
from v2r.migrators.compiler.analyse.services.places import At, RefusedError
from v2r.migrators.compiler.analyse.services.root import Service, find_service
from v2r.migrators.compiler.analyse.services.router import data_router, tags
from v2r.migrators.compiler.analyse.services.router.hooks import (
    OF_THE_ADDRESS,
    OF_THE_TABLE,
    Router,
)
from v2r.migrators.compiler.analyse.services.store.hooks import Store
from v2r.migrators.compiler.analyse.services.store.modules import StoreModule
from v2r.migrators.compiler.analyse.services.translations import Translations
from v2r.migrators.compiler.analyse.services.uses import (
    GetterRead,
    RouteRead,
    ServiceUse,
    StateRead,
    StoreCall,
)
from v2r.migrators.compiler.names import hyphenate
from v2r.migrators.compiler.parse.definition import Watcher
from v2r.migrators.compiler.parse.template import Element
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import parameters
from v2r.specs.errors import named
from v2r.specs.plain import Obstacle, ServiceOutcome

MEMBERS = {
    "$route": "router",
    "$router": "router",
    "$store": "store",
    "$t": "i18n",
    "$i18n": "i18n",
}
_PACKAGES = {"router": "vue-router", "store": "vuex", "i18n": "vue-i18n"}
_NAMES = {"router": "router", "store": "store", "i18n": "translations"}

T = TypeVar("T")
StoreUse = StateRead | GetterRead | StoreCall


def services_of(app: App) -> "Services":
    return app.remembered(Services)


class Services:
    """Components ask it what their uses become. `settling` then chooses for the app as a whole."""

    def __init__(self, app: App) -> None:
        self.app, self._held = app, app.project.stand_ins
        self.obstacles: dict[str, list[Obstacle]] = {name: [] for name in _PACKAGES}
        """What keeps each on the runtime, in whole or in part."""
        self.router = self._analysed("router", Router)
        self.store = self._analysed("store", Store)
        self.translations = self._analysed("i18n", Translations)
        if self.router:
            found = data_router.refusals(self.router)
            if why := self._held.get("routes"):
                found.insert(0, RefusedError(self.router.service.creation, why))
            self.obstacles["router"] += [each.obstacle("router") for each in found]
        self.converted: list[StoreModule] = []
        """The modules that are Zustand stores."""
        self.in_scripts: dict[str, list[StoreUse]] = {}
        """By script that uses them directly."""
        self.taken: dict[Node, ServiceUse] = {}
        """By mention, the uses that components write with hooks."""
        self.has_navigation = False
        """Whether a module that was written imports the app's own links and hooks."""
        self.is_ordinary = False
        """Whether no module loads the runtime. It is known once all but the entry are written."""
        self.asked: dict[Node, ServiceUse | Obstacle] = {}
        self._tags: dict[Element, str | None] = {}

    def _analysed(self, name: str, analyse: Callable[[App, Service], T]) -> T | None:
        try:
            service = find_service(self.app, name, _PACKAGES[name])
            if service and name in self._held:
                raise RefusedError(service.creation, self._held[name])
            if service and name != "router" and service.creation.source.path in self.tested:
                raise RefusedError(service.creation, "A unit test loads this module.")
            return analyse(self.app, service) if service else None
        except RefusedError as refused:
            self.obstacles[name].append(refused.obstacle(name))
        except Exception as error:  # The stand-in works whatever the app does.
            why = f"v2r failed to analyse it: {named(error)}"
            entry = self.app.project.entry or ""
            self.obstacles[name].append(Obstacle(code=name, file=entry, line=1, message=why))
        return None

    @cached_property
    def tested(self) -> set[str]:
        return loading.tested(self.app)

    @cached_property
    def on_drafts(self) -> dict[Node, StoreModule]:
        """The mutations that will write to Immer's copies. Their modules must then be converted."""
        if self.store is None:
            return {}
        refused, unusable = self.store.refused, self.tested | self.app.opaque
        return {
            each.at.node: each.module
            for each in self.store.facts.drafts
            if refused.get(each.module) == [] and not files_of(each.module) & unusable
        }

    def writes_to_a_copy(self, write: Node) -> bool:
        drafts = self.on_drafts
        return bool(drafts) and any(each in drafts for each in syntax.ancestors(write))

    @property
    def has_data_router(self) -> bool:
        return self.router is not None and not self.obstacles["router"]

    @property
    def reads_route_names(self) -> bool:
        return any(isinstance(e, RouteRead) and e.part == "name" for e in self.taken.values())

    @property
    def root_options_left_out(self) -> list[str]:
        """Those that the runtime's root has no use for."""
        is_gone = {
            "router": self.has_data_router,
            "store": self.converted and not self.obstacles["store"],
            "i18n": self.translations,
        }
        return [name for name in is_gone if is_gone[name]]

    @property
    def outcomes(self) -> list[ServiceOutcome]:
        """Of those that the app has."""
        in_use = {
            "router": self.has_data_router or self._has_router_hooks,
            "store": self.converted,
            "i18n": self.translations,
        }
        return [
            ServiceOutcome(name=name, is_used=bool(in_use[name]), obstacles=[*dict.fromkeys(found)])
            for name, found in self.obstacles.items()
            if found or in_use[name]
        ]

    @property
    def _has_router_hooks(self) -> bool:
        is_called = any("$route" in (each.reads, each.writes) for each in self.taken.values())
        return is_called or None in self._tags.values()

    def use_at(self, node: Node, component: Component) -> ServiceUse | Obstacle:
        """`node` is a `this.$route`, a `$route`, or one of the other `MEMBERS`."""
        if node not in self.asked:
            name = component.member_at(node) or ""
            try:
                self.asked[node] = self._use(At(node, component.source), name, component)
            except RefusedError as refused:
                self.asked[node] = refused.obstacle(MEMBERS[name])
        return self.asked[node]

    def _use(self, at: At, name: str, component: Component) -> ServiceUse:
        service = MEMBERS[name]
        if why := self._why_not_for(component, service):
            raise RefusedError(at, why)
        element = next(each.element for each in component.uses_of(name) if each.node == at.node)
        if self.store and name == "$store":
            return self.of_store(self.store, at)
        if self.translations and service == "i18n":
            return self.translations.in_components[at]
        assert self.router
        if name == "$router":
            return self.router.navigation_at(at, component, element)
        read = self.router.read_at(at, element)
        if read.part in OF_THE_TABLE and not self.has_data_router:
            raise RefusedError(at, f"Only a data router gives a hook for `$route.{read.part}`.")
        return read

    def of_store(self, store: Store, at: At, *, follows: bool = True) -> StoreUse:
        use = store.use_of(at, follows=follows)
        module = store.modules[use.module]
        if unusable := files_of(module) & (self.tested | self.app.opaque):
            raise RefusedError(module.at, f"{min(unusable)} has unit tests, or is not translated.")
        return use

    def _why_not_for(self, component: Component, service: str) -> str | None:
        if not {"router": self.router, "store": self.store, "i18n": self.translations}[service]:
            first = next(iter(self.obstacles[service]), None)
            why = f" {first.file}:{first.line}: {first.message}" if first else ""
            return f"The app has the runtime's {_NAMES[service]}.{why}"
        if component.source.path in self.tested:
            return f"A unit test may give it its own {_NAMES[service]}."
        if component.is_inherited or component.definition.is_functional:
            return "It may be made outside the app's tree."
        return None

    def watched(self, watcher: Watcher, component: Component) -> ServiceUse | Obstacle:
        """For one whose path starts at one of the `MEMBERS`."""
        name, *path = watcher.path.split(".")
        at, why = (
            At(watcher.handler, component.source),
            f"No hook tells of each change to `{watcher.path}`.",
        )
        part = path[0] if path else "fullPath"
        is_text = len(path) == 1 + (part in ("query", "params")) and part in OF_THE_ADDRESS
        if not path:
            method = component.definition.methods.get(syntax.string_value(at.node) or "")
            function = method.node if method else at.node
            is_text = (
                component.is_routed
                and function.type in syntax.FUNCTIONS
                and not parameters(function)
            )
        # Vue tells a page that is kept alive of every route, and a hook does not.
        is_told = bool(self.router and self.router.keeps_pages)
        if (
            name == "$route"
            and is_text
            and not is_told
            and not (why := self._why_not_for(component, "router") or "")
        ):
            return RouteRead(at.node, part)
        return at.obstacle(MEMBERS[name], why)

    def why_not_tag(self, component: Component, element: Element) -> str | None:
        """None for a `<router-link>` or `<router-view>` that React Router's can replace."""
        if element not in self._tags:
            why = self._why_not_for(component, "router")
            if component.source.path in self.app.demoted:
                why = "Its component was demoted."
            elif element not in tags.router_tags(self.app, component):
                why = "This template is not that of a `.vue` file."
            elif not why and self.router and hyphenate(element.tag) == "router-link":
                why = tags.why_not_link(self.router, component, element)
            elif not why:
                why = tags.why_not_outlet(self.app, component, element)
            self._tags[element] = why
        return self._tags[element]

    def without_hooks(self, *names: str) -> Iterator[At]:
        return (at for at in mentions_of_members(self.app, *names) if at.node not in self.taken)

    @property
    def why_root_is_shared(self) -> str | None:
        if self.app.libraries or self.app.is_bridged:
            return "A library, or a component that stays Vue, may use it."
        return self._held.get("root")

    @property
    def shares_translations(self) -> bool:
        """Whether models need `$t` and `$i18n` from i18next."""
        return bool(self.why_root_is_shared or any(self.without_hooks("$t", "$i18n")))


def files_of(module: StoreModule) -> set[str]:
    return {module.at.source.path, *(each.at.source.path for each in module.handlers)}
