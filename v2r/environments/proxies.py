"""The user's proxy settings, in the form that every HTTP client of v2r understands."""

import os
import sys

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_SCHEMES = ("http", "https", "all")


def settle_proxies() -> None:
    """From now on loopback traffic uses no proxy, in this process and in its children."""
    if sys.platform != "darwin" and not any(e.lower().endswith("_proxy") for e in os.environ):
        return
    from urllib.request import getproxies  # It is slow to import.

    found = getproxies()
    # On macOS any such variable hides the system's settings, so those become variables too.
    settled = {scheme: _with_version(found[scheme]) for scheme in _SCHEMES if scheme in found}
    if settled and (direct := found.get("no", "")) != "*":
        settled["no"] = ",".join(dict.fromkeys(filter(None, [*direct.split(","), *_LOOPBACK])))
    for scheme, value in settled.items():
        os.environ[f"{scheme}_proxy"] = os.environ[f"{scheme.upper()}_PROXY"] = value


def _with_version(proxy: str) -> str:
    """GNOME writes socks://, which httpx refuses."""
    return proxy.replace("socks://", "socks5://", 1)
