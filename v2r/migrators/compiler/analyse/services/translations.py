"""vue-i18n: whether i18next gives the same text for every key that the app asks for."""

import json
import re
from collections.abc import Iterator
from typing import Any

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.services.members import mentions_of_members
from v2r.migrators.compiler.analyse.services.places import (
    At,
    RefusedError,
    access_of,
    around,
    call_of,
    constant_text,
    entries_of,
    is_assigned,
    resolve,
)
from v2r.migrators.compiler.analyse.services.root import Service, is_held_plainly
from v2r.migrators.compiler.analyse.services.uses import (
    LocaleRead,
    LocaleWrite,
    ServiceUse,
    Translation,
)
from v2r.migrators.compiler.analyse.uses import bound_targets
from v2r.migrators.compiler.names import words
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import references
from v2r.migrators.js.syntax import arguments, items, key_read, members, string_value, text

_OPTIONS = words("locale fallbackLocale messages silentTranslationWarn silentFallbackWarn")
_LOCALE = re.compile(r"[a-z]{2,3}(-[A-Z]{2})?")
_PLACEHOLDER = re.compile(r"(?<!%)\{([A-Za-z_]\w*)\}")
_SPECIAL = re.compile(r"@[.:]|[{}]|\$t\(")


class Translations:
    def __init__(self, app: App, service: Service) -> None:
        self.app, self.service = app, service
        if not is_held_plainly(app, service) or service.holder != service.creation:
            raise RefusedError(service.creation, "The translations are made by a function.")
        self.options = entries_of(app, service.options)
        for name in (each for each in self.options if each not in _OPTIONS):
            raise RefusedError(self.options[name], f"i18next has nothing in place of `{name}`.")
        self._require_no_other_api()
        fallback = self.options.get("fallbackLocale")
        last = constant_text(app, fallback) if fallback else "en-US"
        if not _LOCALE.fullmatch(last or ""):
            raise RefusedError(fallback or service.creation, "This is not one fixed language.")
        self.fallbacks = [*dict.fromkeys([str(last), str(last).partition("-")[0]])]
        self._placeholders: dict[str, set[str]] = {}
        self._read_messages(self.options.get("messages", service.creation))
        self.in_components = {e: self._use(e) for e in mentions_of_members(app, "$t", "$i18n")}
        self.in_scripts = {each: self._use(each) for each in service.other_mentions(app)}
        uses = [*self.in_components.values(), *self.in_scripts.values()]
        for at in (each for each, use in self.in_scripts.items() if use.reads):
            if any(each.writes for each in uses):
                raise RefusedError(at, "What calls this would not follow a change of language.")

    def _require_no_other_api(self) -> None:
        app, creation = self.app, self.service.creation
        for at in mentions_of_members(app, "$tc", "$te", "$d", "$n"):
            raise RefusedError(at, "i18next has other rules for plurals, dates and numbers.")
        if app.libraries or app.facts.has_local_messages:
            raise RefusedError(creation, "A library or a component may bring messages of its own.")
        for source in app.sources.values():
            if any(e.tag in ("i18n", "i18n-n") or e.directive("t") for e in source.elements):
                raise RefusedError(At(source.root, source), "This uses `<i18n>` or `v-t`.")
            for local, each in source.imports.items():
                for node in references(each.local) if each.specifier == "vue-i18n" else ():
                    is_installed = text(around(around(node))).endswith(f".use({local})")
                    if around(node) != creation.node and not is_installed:
                        raise RefusedError(At(node, source), "This uses vue-i18n itself.")

    def _read_messages(self, given: At) -> None:
        for (locale, *key), message, at in self._messages(given, ()):
            if not _LOCALE.fullmatch(locale):
                raise RefusedError(at, f"i18next spells the language {locale} in another way.")
            if not isinstance(message, str) or _SPECIAL.search(_PLACEHOLDER.sub("", message)):
                raise RefusedError(at, f"The message {'.'.join(key)} is more than text with names.")
            self._placeholders.setdefault(".".join(key), set()).update(
                _PLACEHOLDER.findall(message)
            )

    def _messages(
        self, given: At, path: tuple[str, ...]
    ) -> Iterator[tuple[tuple[str, ...], Any, At]]:
        at, project = resolve(self.app, given), self.app.project
        imported = at.source.imports.get(text(at.node))
        file = (
            imported
            and imported.name == "default"
            and project.resolve(imported.specifier, at.source.path)
        )
        if file and file.endswith(".json"):
            try:
                yield from ((*each, at) for each in _leaves(json.loads(project.read(file)), path))
            except json.JSONDecodeError:
                raise RefusedError(at, f"{file} is not JSON.") from None
        elif at.node.type == "object":
            for each in items(at.node):
                if each.type == "spread_element":
                    yield from self._messages(at.to(items(each)[0]), path)
                else:
                    name = syntax.key_name(each) or "?"
                    yield from self._messages(at.to(syntax.member_value(each)), (*path, name))
        elif len(path) < 2:
            raise RefusedError(given, "These messages are only known when the app runs.")
        else:
            yield path, string_value(at.node), at

    def _use(self, at: At) -> ServiceUse:
        node = at.node
        if (key_read(node) or text(node)) != "$t":
            access = access_of(node)
            if access is None or key_read(access) not in ("t", "locale"):
                raise RefusedError(at, "i18next has nothing in place of this use of vue-i18n.")
            node = access
        if key_read(node) == "locale":
            return self._locale(at.to(node))
        call = call_of(node)
        key, *rest = (call and arguments(call)) or [node]
        if call is None or key == node or rest[1:]:
            raise RefusedError(at, "This does not translate one key into the current language.")
        if rest:
            wanted = self._placeholders.get(string_value(key) or "")
            is_listed = rest[0].type == "object" and all(map(syntax.key_name, items(rest[0])))
            if wanted is None or not is_listed or not wanted <= members(rest[0]).keys():
                raise RefusedError(at, "A name of this message may have no value.")
        return Translation(call, key, rest[0] if rest else None)

    def _locale(self, at: At) -> ServiceUse:
        if any(at.node in bound_targets(each) for each in at.source.elements):
            raise RefusedError(at, "i18next's language cannot be bound to a field.")
        if not is_assigned(at.node):
            return LocaleRead(at.node)
        write = around(at.node)
        if write.type != "assignment_expression" or around(write).type != "expression_statement":
            raise RefusedError(at, "This write is not a statement of its own.")
        return LocaleWrite(write, items(write)[1])


def _leaves(value: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _leaves(inner, (*path, key))
    else:
        yield path or ("?",), value
