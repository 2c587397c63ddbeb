"""The user's leave to run a repository's scripts where there is no sandbox."""

import sys
from pathlib import Path

import platformdirs

from v2r.environments.files import write_whole

_APPARMOR = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
COMMAND = "v2r doctor --allow-no-sandbox"


def consent_file() -> Path:
    """Among the user's settings, so that it holds for every V2R_HOME."""
    return platformdirs.user_config_path("v2r") / "allow-no-sandbox"


def has_consent() -> bool:
    return consent_file().is_file()


def give_consent() -> None:
    consent_file().parent.mkdir(parents=True, exist_ok=True)
    write_whole(consent_file(), "v2r may run scripts without a sandbox. Delete this to stop it.\n")


def sandbox_cure() -> str:
    if sys.platform != "linux":
        return "The sandbox needs Linux: run v2r in a container or a virtual machine."
    if _APPARMOR.exists() and _APPARMOR.read_bytes().strip() == b"1":
        return (
            "Install bubblewrap, and let AppArmor give it user namespaces: write `profile bwrap "
            "/usr/bin/bwrap flags=(unconfined) { userns, }` to /etc/apparmor.d/bwrap, and run "
            "`sudo apparmor_parser -r /etc/apparmor.d/bwrap`."
        )
    return "Install bubblewrap, and allow unprivileged user namespaces."
