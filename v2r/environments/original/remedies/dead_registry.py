"""Lockfiles record the mirror that their author used, which may be gone or out of reach."""

import re

from v2r.environments.npm.registry import PUBLIC_REGISTRY
from v2r.environments.original.app import VueApp, read_text
from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.install import SETTINGS_FILES
from v2r.environments.original.managers import LOCKFILES
from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.specs.spec import Environment

_PUBLIC_MIRROR = re.compile(r"(taobao\.org|npmmirror\.com|nlark\.com|cnpmjs\.org|npm\.im)$")
_REGISTRY_SETTING = re.compile(
    r"^[ \t]*[\"']?(?:registry|npmRegistryServer)\b.*?https?://([^/\s\"']+).*$", re.MULTILINE
)
# Mirrors put a path before the name, use /download/ for /-/, and repeat the scope.
_TARBALL = re.compile(
    r"https?://(?P<host>[^/\s\"]+)/(?:[^\s\"]*?/)??(?P<name>(?:@[\w.-]+(?:/|%2[fF]))?[\w.-]+)"
    r"/(?:-|download)/(?:@[\w.-]+/)?(?P<file>[\w.+-]+\.tgz)(?:\?[^\s\"#}]*)?"
)


class DeadRegistry(Remedy):
    summary = "packages fetched from your registry instead of one that the repository names"
    stage = "install"
    symptom = r"ENOTFOUND|EAI_AGAIN|ECONN|ETIMEDOUT|CERT_|certificate|\bE?(40[134]|50[234])\b"

    def foresee(self, app: VueApp, spec: Environment) -> Findings | None:
        return [host for host in _hosts(app) if _PUBLIC_MIRROR.search(host)] or None

    def examine(self, failure: AttemptFailed) -> Findings | None:
        hosts = _hosts(failure.build_copy.app)
        return [host for host in hosts if host.partition(":")[0] in failure.output] or None

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        def public_address(match: re.Match[str]) -> str:
            name = re.sub("%2[fF]", "/", match["name"])
            is_dead = match["host"] in findings
            return f"{PUBLIC_REGISTRY}{name}/-/{match['file']}" if is_dead else match[0]

        def living_setting(match: re.Match[str]) -> str:
            return "" if match[1] in findings else match[0]

        root = build_copy.install_root
        for name in LOCKFILES:
            build_copy.edit(root / name, lambda text: _TARBALL.sub(public_address, text))
        for name in SETTINGS_FILES:
            build_copy.edit(root / name, lambda text: _REGISTRY_SETTING.sub(living_setting, text))


def _hosts(app: VueApp) -> list[str]:
    settings = "\n".join(read_text(app.top / app.install_folder / name) for name in SETTINGS_FILES)
    hosts = {match["host"] for match in _TARBALL.finditer(app.lockfile)}
    hosts.update(_REGISTRY_SETTING.findall(settings))
    return sorted(hosts - {"registry.npmjs.org", "registry.yarnpkg.com"})
