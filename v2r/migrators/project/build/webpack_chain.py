"""Turning the calls of a `chainWebpack` function into the plain configuration they stand for."""

from v2r.migrators.project.build.settings import BuildSettings
from v2r.migrators.project.evaluator import Evaluator, Object, Opaque, Value, as_list, dig, to_text
from v2r.migrators.project.evaluator.values import truthy

_OPENS = frozenset({"rule", "oneOf", "use", "plugin", "entry", "minimizer"})
_HARMLESS = frozenset(
    {"optimization", "performance", "devtool", "plugins", "output", "devServer", "stats", "cache"}
    | {"mode", "node", "watchOptions", "symlinks", "resolveLoader", "noParse"}
)


class Chain:
    def __init__(self, settings: BuildSettings, evaluator: Evaluator) -> None:
        self.settings, self.evaluator = settings, evaluator
        self.root = Opaque("config")
        self.rules: dict[tuple[str, ...], Object] = {}
        self.plugins: list[Opaque] = []
        self.resolve: dict[str, Value] = {"alias": {}, "extensions": [], "modules": []}
        self.merged: list[Value] = []

    def read(self, function: Value) -> list[Value]:
        self._replay(function, self.root)
        rules = [rule | {"use": [*rule["use"].values()]} for rule in self.rules.values()]
        config = {"resolve": self.resolve, "plugins": self.plugins, "module": {"rules": rules}}
        return [config, self.root.members, *self.merged]

    def _replay(self, function: Value, argument: Opaque) -> None:
        start = len(self.evaluator.calls)
        self.evaluator.result(function, argument)
        for call in self.evaluator.calls[start:]:
            if [*call.chain()][-1] is self.root and call.parent:
                self._apply(_place(call.parent.parent), call.parent.name, call)
        # Only what was assigned, such as `config.externals = ...`, is configuration.
        self.root.members = {
            k: v for k, v in self.root.members.items() if not isinstance(v, Opaque)
        }

    def _apply(self, place: list[str], method: str, call: Opaque) -> None:
        first, second, third = [*(call.args or []), None, None, None][:3]
        section = place[0] if place else method
        if method == "when":
            self._replay(second if truthy(first) else third, call)
        elif section in _HARMLESS or method in _HARMLESS | {"end", "plugin", "entry"}:
            return
        elif not place and method in ("externals", "name", "set", "merge"):
            self.merged.append(
                {"set": {str(first): second}, "merge": first}.get(method, {method: first})
            )
        elif section == "module":
            self._module(place, method, first, call)
        elif section.startswith("plugin:"):
            self._plugin(section.removeprefix("plugin:"), method, call)
        elif place == ["resolve", "alias"] and method in ("set", "merge"):
            self.resolve["alias"] |= first if isinstance(first, dict) else {str(first): second}
        elif place in (["resolve", "extensions"], ["resolve", "modules"]):
            self.resolve[place[1]] += as_list(first)
        elif section.startswith("entry:") and method in ("add", "prepend", "clear"):
            self.merged.append({"entry": first, "replace": method == "clear"})
        else:
            self.settings.not_understood(f"chainWebpack's {'.'.join([*place, method])}()", call)

    def _plugin(self, name: str, method: str, call: Opaque) -> None:
        first, second = [*(call.args or []), None, None][:2]
        if method == "use":
            maker = Opaque(first) if isinstance(first, str) else first
            if isinstance(maker, Opaque):
                args = maker.args or as_list(second)
                self.plugins.append(Opaque("()", maker, args, call.file, call.line))
        elif method == "tap" and name == "define":
            args = as_list(self.evaluator.result(first, [{"process.env": {}}]))
            self.plugins.append(Opaque("DefinePlugin", None, args, call.file, call.line))
        elif method == "tap" and name.startswith("html"):
            for page in self.settings.pages:
                if name in ("html", f"html-{page.options.get('chunk')}"):
                    changed = as_list(self.evaluator.result(first, [page.options]))
                    page.options = (
                        changed[0] if changed and isinstance(changed[0], dict) else page.options
                    )

    def _module(self, place: list[str], method: str, first: Value, call: Opaque) -> None:
        key = tuple(each for each in place if each.startswith(("rule:", "oneOf:")))
        if not key:
            return
        rule = self.rules.setdefault(key, Object(use={}, include=[]))
        rule.file, rule.line = call.file, call.line
        if place[-1] == "include" and method == "add":
            rule["include"].append(first)
        elif method == "test":
            rule["test"] = first
        elif place[-1].startswith("use:"):
            use = rule["use"].setdefault(place[-1], {"loader": place[-1].removeprefix("use:")})
            if method in ("loader", "options"):
                use[method] = first
            elif method == "tap":
                defaults = {
                    "compilerOptions": dict(self.settings.compiler_options),
                    "transformAssetUrls": {},
                }
                use["options"] = self.evaluator.result(first, dig(use, "options") or defaults)


def _place(value: Opaque | None) -> list[str]:
    """Where in the configuration a chain of calls has got to, such as `module, rule:svg`."""
    place: list[str] = []
    for step in [*value.chain()][-2::-1] if value else []:
        if step.args is None:
            place.append(step.name)
            continue
        method = place.pop() if place else ""
        is_plugin_class = method == "use" and place and place[-1].startswith("plugin:")
        if method == "end":
            place = place[:-1]
        elif method in _OPENS and not is_plugin_class:
            place.append(f"{method}:{to_text(step.args[0]) if step.args else ''}")
    return place
