"""The user's registry, proxy and certificate settings, handed to a sandbox without the tokens."""

import base64
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from v2r.environments.npm.registry_relay import relay
from v2r.environments.paths import cache_home
from v2r.environments.process.guard import scratch_folder
from v2r.environments.process.sandbox import Sandbox

PUBLIC_REGISTRY = "https://registry.npmjs.org/"
_PASSED_SETTING = re.compile(
    r"(@[^:]+:)?registry|(https-)?proxy|noproxy|cafile|ca(\[\])?|strict-ssl|fetch-[a-z-]+"
)
_CERTIFICATE_VARIABLES = ("NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE", "SSL_CERT_DIR", "GIT_SSL_CAINFO")
_PROXY_VARIABLES = ("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy")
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
            text = file.read_text(encoding="utf-8-sig")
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
    variables["NO_PROXY"] = variables["no_proxy"] = ",".join(filter(None, [direct, "127.0.0.1"]))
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
            variables = {
                "npm_config_userconfig": str(folder / "npmrc"),
                "npm_config_cache": str(downloads / "npm"),
                "npm_config_store_dir": str(downloads / "pnpm"),
                "npm_config_update_notifier": "false",
                "npm_config_audit": "false",
                "npm_config_fund": "false",
                "YARN_CACHE_FOLDER": str(downloads / "yarn"),
                "GIT_CONFIG_GLOBAL": str(folder / "gitconfig"),
                "GIT_TERMINAL_PROMPT": "0",
            }
            connected = online(sandbox, proxy_login=not runs_scripts).allowing(
                writable=[downloads], readable=[folder], variables=variables
            )
            yield Access(connected, relayed)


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
