"""webpack 4 hashes with MD4, which Node 17 and later refuse by default."""

from v2r.environments.npm.node import major_of
from v2r.environments.original.app import VueApp
from v2r.environments.original.build_copy import BuildCopy
from v2r.environments.original.node_choice import choose_node
from v2r.environments.original.remedies.remedy import Findings, Remedy
from v2r.specs.spec import Environment

_FLAG = "--openssl-legacy-provider"
_FIRST_STRICT_NODE = 17


class OpenSsl(Remedy):
    summary = "OpenSSL's legacy provider switched on"
    symptom = r"ERR_OSSL_EVP_UNSUPPORTED|digital envelope routines"

    def foresee(self, app: VueApp, spec: Environment) -> Findings | None:
        is_strict = major_of(spec.node or choose_node(app)) >= _FIRST_STRICT_NODE
        return [] if app.has_old_webpack and is_strict else None

    def before_install(self, build_copy: BuildCopy, findings: Findings) -> None:
        if major_of(build_copy.node) >= _FIRST_STRICT_NODE:
            build_copy.node_options.append(_FLAG)
