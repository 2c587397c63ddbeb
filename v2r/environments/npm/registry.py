"""The user's registry, proxy and certificate settings, handed to a sandbox without the tokens."""

import base64
import json
import os
import re
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from v2r.environments.npm.registry_relay import relay
from v2r.environments.paths import cache_home
from v2r.environments.process.guard import scratch_folder
from v2r.environments.process.sandbox import Sandbox
from v2r.environments.secrets.private_files import write_private

PUBLIC_REGISTRY = "https://registry.npmjs.org/"
_PASSED_SETTING = re.compile(
    r"(@[^:]+:)?registry|(https-)?proxy|noproxy|cafile|ca(\[\])?|strict-ssl|fetch-[a-z-]+"
)
_CERTIFICATE_VARIABLES = ("NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE", "SSL_CERT_DIR", "GIT_SSL_CAINFO")
_PROXY_VARIABLES = ("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "http_proxy", "https_proxy")
_USER_INFO = re.compile(r"(?<=://)[^/@\s]+@")
# A sandbox has no SSH keys, and GitHub no longer speaks git://.
_GIT_CONFIG = """[url "https://github.com/"]
insteadOf = ssh://git@github.com/
insteadOf = git@github.com:
insteadOf = git://github.com/
"""


@dataclass(frozen=True)
class Access:
    """A sandbox that can download packages."""

    sandbox: Sandbox
    relayed: dict[str, str]
    """For each registry that needs a token, the local address that stands in for it."""

    def redirect(self, text: str) -> str:
        """The text of a lockfile or `.npmrc`, naming the stand-ins."""
        for upstream, local in self.relayed.items():
            text = text.replace(upstream, local)
            text = re.sub(rf"{re.escape(upstream.rstrip('/'))}(?=[\s\"']|$)", local, text)
        return text


def default_registry() -> str:
    return _USER_INFO.sub("", user_settings().get("registry", PUBLIC_REGISTRY)).rstrip("/") + "/"


def user_settings() -> dict[str, str]:
    """npm's global, user and environment settings. A repository's own are never expanded here."""
    variables = {
        name[11:] if name[11:12] in "/@" else name[11:].lower().replace("_", "-"): value
        for name, value in os.environ.items()
        if name.lower().startswith("npm_config_")
    }
    settings = {}
    for file in (_global_npmrc(), Path(variables.get("userconfig") or Path.home() / ".npmrc")):
        if file and file.is_file():
            text = file.read_text(encoding="utf-8-sig", errors="replace")
            for key, value in re.findall(r"^[ \t]*([^#;=\s]+)[ \t]*=(.*)$", text, re.MULTILINE):
                settings[key] = os.path.expandvars(value.strip().strip("\"'"))
    return settings | variables


def online(sandbox: Sandbox, *, proxy_login: bool = False) -> Sandbox:
    """The sandbox with the network, through the user's proxy and trusting their certificates."""
    settings = user_settings()
    variables = {
        name: os.environ[name]
        for name in (*_CERTIFICATE_VARIABLES, *_PROXY_VARIABLES)
        if os.environ.get(name)
    }
    direct = os.environ.get("NO_PROXY") or os.environ.get("no_proxy") or settings.get("noproxy")
    variables["NO_PROXY"] = variables["no_proxy"] = ",".join(
        filter(None, [direct, "localhost", "127.0.0.1"])
    )
    if not proxy_login:
        variables = {name: _USER_INFO.sub("", value) for name, value in variables.items()}
    certificates = [*map(variables.get, _CERTIFICATE_VARIABLES), settings.get("cafile")]
    readable = [Path(path).absolute() for path in certificates if path]
    return sandbox.allowing(variables=variables, readable=readable, network=True)


@contextmanager
def downloading(sandbox: Sandbox, *, runs_scripts: bool = False) -> Iterator[Access]:
    """Let package managers in the sandbox download as the user would, for the block's duration.

    Where the repository's scripts run too, they get neither the proxy's password nor the shared
    download cache.
    """
    settings = user_settings()
    downloads = sandbox.home if runs_scripts else cache_home() / "downloads"
    downloads.mkdir(parents=True, exist_ok=True)
    with relay(_authorizations(settings), settings) as relayed:
        redirect = Access(sandbox, relayed).redirect
        passed = {
            key: value if "proxy" in key and not runs_scripts else _USER_INFO.sub("", value)
            for key, value in (settings | {"registry": default_registry()}).items()
            if _PASSED_SETTING.fullmatch(key) and key != "noproxy"
        }
        npmrc = "".join(f"{key}={redirect(value)}\n" for key, value in passed.items())
        # A new folder each time: scripts that ran earlier may have left links in the home.
        with _scratch_files({"npmrc": npmrc, "gitconfig": _GIT_CONFIG}) as folder:
            own = {
                "userconfig": str(folder / "npmrc"),
                "cache": str(downloads / "npm"),
                "store_dir": str(downloads / "pnpm"),
                **dict.fromkeys(("update_notifier", "audit", "fund"), "false"),
            }
            variables = as_variables(own) | {
                "YARN_CACHE_FOLDER": str(downloads / "yarn"),
                "GIT_CONFIG_GLOBAL": str(folder / "gitconfig"),
                "GIT_TERMINAL_PROMPT": "0",
            }
            connected = online(sandbox, proxy_login=not runs_scripts).allowing(
                writable=[downloads], readable=[folder], variables=variables
            )
            # Yarn 2 and later read neither npm's settings nor the proxy's variables.
            yarnrc = sandbox.home / ".yarnrc.yml"
            redirected = {key: redirect(value) for key, value in passed.items()}
            write_private(yarnrc, json.dumps(_for_yarn(redirected, connected.variables)).encode())
            try:
                yield Access(connected, relayed)
            finally:
                yarnrc.unlink(missing_ok=True)


def as_variables(settings: Mapping[str, str]) -> dict[str, str]:
    """From its release 11 on, pnpm reads only variables with its own name."""
    return {f"{e}_config_{name}": settings[name] for e in ("npm", "pnpm") for name in settings}


def _for_yarn(settings: Mapping[str, str], variables: Mapping[str, str]) -> dict[str, object]:
    plain = settings.get("proxy") or variables.get("http_proxy") or variables.get("HTTP_PROXY")
    secure = settings.get("https-proxy") or variables.get("https_proxy") or plain
    direct = (each.strip().lstrip("*") for each in variables["no_proxy"].split(","))
    hosts = [name for each in direct for name in (each.lstrip("."), f"*.{each.lstrip('.')}")]
    scopes = (key for key in settings if key.startswith("@"))
    translated = {
        "npmScopes": {e[1:].partition(":")[0]: {"npmRegistryServer": settings[e]} for e in scopes},
        "httpProxy": plain,
        "httpsProxy": secure,
        "networkSettings": {host: {"httpProxy": "", "httpsProxy": ""} for host in hosts if host},
        "enableStrictSsl": settings.get("strict-ssl") != "false",
        **dict.fromkeys(("caFilePath", "httpsCaFilePath"), settings.get("cafile")),
    }
    return {key: value for key, value in translated.items() if value is not None}


@contextmanager
def _scratch_files(texts: dict[str, str]) -> Iterator[Path]:
    with scratch_folder() as folder:
        for name, text in texts.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        yield Path(folder)


def _authorizations(settings: dict[str, str]) -> dict[str, str]:
    """The Authorization header for each registry that the user has credentials for."""
    registries = [
        url.rstrip("/") + "/" for key, url in settings.items() if key.endswith("registry")
    ]
    headers = {}
    for url in registries:
        if (parts := urlsplit(url)).password:
            headers[_USER_INFO.sub("", url)] = _basic(f"{parts.username}:{parts.password}")
    for key, value in settings.items():
        place, _, kind = key.rpartition(":")
        host = place.rstrip("/") + "/"
        scheme = "http:" if any(url.startswith(f"http:{host}") for url in registries) else "https:"
        url = scheme + host if place else default_registry()
        if kind == "_authToken":
            headers[url] = f"Bearer {value}"
        elif kind == "_auth":
            headers[url] = f"Basic {value}"
        elif kind == "_password":
            user = settings.get(key.replace("_password", "username"))
            headers[url] = _basic(f"{user}:{base64.b64decode(value).decode()}")
    return dict(sorted(headers.items(), reverse=True))  # The longer of two prefixes first.


def _basic(login: str) -> str:
    return f"Basic {base64.b64encode(login.encode()).decode()}"


@cache
def _global_npmrc() -> Path | None:
    if not shutil.which("npm"):
        return None
    question = ["npm", "config", "get", "globalconfig"]
    answer = subprocess.run(question, cwd="/", capture_output=True, text=True, check=False)
    return Path(answer.stdout.strip())
