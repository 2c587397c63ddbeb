"""Stylesheets: ported as text, and read by PostCSS."""

from pathlib import Path

from v2r.environments.process.sidecar import shared_sidecar

_SIDECAR = Path(__file__).with_name("sidecar")


def differences(pairs: list[tuple[str, str]], *, resolves_addresses: bool) -> list[str | None]:
    """For each pair of an original's CSS and React's, the first rule that differs, in words.

    `resolves_addresses` says that each relative address in the original names a bundled file.
    """
    if not pairs:
        return []
    sidecar = shared_sidecar(_SIDECAR)
    return list(sidecar.call("compare", pairs=pairs, resolvesAddresses=resolves_addresses))
