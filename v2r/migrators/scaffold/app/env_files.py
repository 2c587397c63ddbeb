"""The `.env` files, with only those variables that the React build uses."""

import json
import re

from v2r.migrators.compiler.emit.bundler.constants import OWN_NODE_ENV, has_own_node_env, node_env
from v2r.migrators.project.build.environment import PUBLIC_PREFIXES, read_environment
from v2r.migrators.scaffold.app.draft import Draft

__all__ = ["PUBLIC_PREFIXES", "write_env_files"]

# A quoted value may have several lines.
_ASSIGNMENT = re.compile(
    r"""(?m)^[ \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*=[ \t]*"""
    r"""("(?:\\.|[^"\\])*"|'[^']*'|`[^`]*`|(?:(?![ \t]#).)*)"""
)
_READS_ALL = re.compile(r"import\.meta\.env\b(?!\s*\??\.)")


def write_env_files(draft: Draft) -> None:
    project = draft.project
    files = {
        path: dict(_ASSIGNMENT.findall(project.read(path)))
        for path in project.files.paths
        if re.fullmatch(r"\.env(\.[\w-]+)?", path) and not path.endswith(".local")
    }
    # Vite sets NODE_ENV itself: any other value would ship React's development build.
    for variables in files.values():
        if (own := variables.pop("NODE_ENV", None)) and has_own_node_env(project):
            variables[OWN_NODE_ENV] = own
    shipped = [project.production] if draft.has_mock_mode else []
    for settings in (project.development, *shipped, project.build):
        from_files = read_environment(project.files, "", settings.mode, "")
        added = {
            name: value
            for name, value in settings.env.items()
            if name.startswith(PUBLIC_PREFIXES) and from_files.get(name) != value
        }
        if has_own_node_env(project) and not from_files["NODE_ENV"]:
            added[OWN_NODE_ENV] = node_env(settings.env, settings.defines)
        files.setdefault(f".env.{settings.mode}", {}).update(
            {name: json.dumps(each, ensure_ascii=False) for name, each in added.items()}
        )
    used = _used(files, draft)
    for path, variables in files.items():
        if lines := [f"{name}={value}\n" for name, value in variables.items() if name in used]:
            draft.files[path] = "".join(lines)


def _used(files: dict[str, dict[str, str]], draft: Draft) -> set[str]:
    """Those that scripts can and do read, and those that their values are made of."""
    texts = (each for each in (draft.files | draft.generated).values() if isinstance(each, str))
    code = "\n".join(texts)
    record = draft.project.record
    words = {*re.findall(r"\w+", " ".join([code, *(record.constants if record else [])]))}
    reads_all = bool(_READS_ALL.search(code))
    names = {name for variables in files.values() for name in variables}
    used = [
        each for each in names if each.startswith(PUBLIC_PREFIXES) and (reads_all or each in words)
    ]
    used += draft.project.build.exposed
    for name in used:
        values = " ".join(variables.get(name, "") for variables in files.values())
        used += {*re.findall(r"\$\{?(\w+)", values)} - {*used}
    return {*used}
