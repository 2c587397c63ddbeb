"""`set NAME=value && ...` sets a variable on Windows only."""

import re

from v2r.environments.original.app import App
from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.environments.original.workshop import Workshop
from v2r.specs.spec import Environment

_SET = re.compile(r"""(?i)(?<![\w-])set\s+"?(\w+)=([^&"]*?)"?\s*&&?""")


class WindowsScripts(Remedy):
    summary = "package scripts for Windows rewritten for sh"

    def foresee(self, app: App, spec: Environment) -> Findings | None:
        return [name for name, script in app.scripts.items() if _SET.search(script)] or None

    def before_install(self, workshop: Workshop, findings: Findings) -> None:
        scripts = workshop.app.scripts.items()
        rewritten = {name: _SET.sub(r'export \1="\2" &&', script) for name, script in scripts}
        workshop.extend_manifest("scripts", rewritten, workshop.root)
