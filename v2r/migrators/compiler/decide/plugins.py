"""What a member that a plugin gives to every component, such as `$http`, becomes."""

from v2r.migrators.compiler.analyse.kits.imports import exported_name
from v2r.migrators.compiler.analyse.plugins import Plugins, SharedMember
from v2r.migrators.compiler.decide.decisions import Provided
from v2r.migrators.compiler.decide.subject import Subject
from v2r.migrators.js.syntax import field, text
from v2r.migrators.project.resolver import relative


def provided_members(subject: Subject) -> dict[str, Provided]:
    """Those that can do without the app's root model."""
    definition = subject.definition
    names = dict.fromkeys(use.name for use in subject.component.uses if use.name)
    others = (name for name in names if not definition.declares(name))
    found = {name: _provided(name, subject) for name in others if name not in subject.undeclared}
    return {name: each for name, each in found.items() if each}


def _provided(name: str, subject: Subject) -> Provided | None:
    if subject.is_mixed_in(name):
        return Provided(is_mixed_in=True)
    if shared := subject.shared(name):
        imported = _imported(shared, subject) if shared.is_fixed else None
        specifier, export = imported or ("", "")
        wanted, takes_refs = text(shared.value), bool(shared.asks_for)
        return Provided(specifier, export, wanted, takes_refs) if imported or takes_refs else None
    for use in subject.app.kits.uses:
        if name in use.kit.members:
            export, dot, rest = use.kit.members[name].partition(".")
            return Provided(use.kit.specifier, export, export, path=dot + rest)
    return Provided(is_absent=True) if _is_absent(name, subject) else None


def _imported(shared: SharedMember, subject: Subject) -> tuple[str, str] | None:
    app, here = subject.app, subject.component.source.path
    imported = shared.source.imports[text(shared.value)]
    target = app.project.resolve(imported.specifier, shared.source.path)
    if use := app.kits.covering(imported.specifier):
        name = exported_name(use.kit, imported.specifier, imported.name)
        return (use.kit.specifier, name) if name and name in use.kit.exports else None
    if target is None:
        is_library = app.library_of(imported.specifier, shared.source.path)
        return (
            None
            if is_library or imported.specifier[0] == "."
            else (imported.specifier, imported.name)
        )
    # An import here must not change the order in which modules and stylesheets load.
    is_alone = not any(each.target for each in app.project.imports(target))
    is_safe = app.loads_before(target, here) or (is_alone and not app.has_styles(target))
    return (relative(target, here), imported.name) if is_safe else None


def _is_absent(name: str, subject: Subject) -> bool:
    """Vue gives `undefined` for a name that nothing declares."""
    plugins, definition = subject.app.remembered(Plugins), subject.definition
    if not name[0].isalpha() or name in definition.visible_imports or "" in plugins.members:
        return False
    uses = subject.component.uses_of(name)
    is_needed = any(use.is_call or field(use.parent, "object") for use in uses)
    is_mixed_in = any(name in each.source.members for each in plugins.mixins)
    return not is_mixed_in and not (is_needed and (subject.app.libraries or plugins.mixins))
