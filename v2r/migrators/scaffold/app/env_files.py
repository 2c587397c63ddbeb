"""The `.env` files, and the variables that the build command set."""

import json
import re

from v2r.migrators.project.build.environment import read_environment
from v2r.migrators.scaffold.app.draft import Draft
from v2r.migrators.scaffold.modules.constants import OWN_NODE_ENV, has_own_node_env, node_env

PUBLIC_PREFIXES = ("VITE_", "VUE_APP_")
_NODE_ENV = re.compile(r"(?m)^[ \t]*NODE_ENV\b[ \t]*(=.*\n?)")


def write_env_files(draft: Draft) -> None:
    project = draft.project
    # Vite sets NODE_ENV itself: any other value would ship React's development build.
    replacement = rf"{OWN_NODE_ENV}\1" if has_own_node_env(project) else ""
    for path in project.files.paths:
        if re.fullmatch(r"\.env(\.[\w-]+)?", path) and not path.endswith(".local"):
            draft.files[path] = _NODE_ENV.sub(replacement, project.read(path))
    for settings in (project.development, project.build):
        from_files = read_environment(project.files, "", settings.mode, "")
        added = {
            name: value
            for name, value in settings.env.items()
            if name.startswith(PUBLIC_PREFIXES) and from_files.get(name) != value
        }
        if has_own_node_env(project) and not from_files["NODE_ENV"]:
            added[OWN_NODE_ENV] = node_env(settings.env, settings.defines)
        if added:
            path = f".env.{settings.mode}"
            lines = str(draft.files.get(path, "")).splitlines()
            lines += [
                f"{name}={json.dumps(each, ensure_ascii=False)}" for name, each in added.items()
            ]
            draft.files[path] = "\n".join(dict.fromkeys(lines)) + "\n"
