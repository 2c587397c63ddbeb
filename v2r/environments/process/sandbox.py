"""Running a stranger's code where it sees its own folders and nothing of the user's."""

import os
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Self

from v2r.environments.process import children as processes

# Listed one by one: /usr/etc, /usr/src and /etc hold tokens and other people's projects.
_PROGRAM_FOLDERS = ("bin", "sbin", "lib", "lib32", "lib64", "libexec", "share", "include")
_SETTINGS = (
    *("alternatives", "ld.so.cache", "ld.so.conf", "ld.so.conf.d", "localtime", "fonts"),
    *("passwd", "group", "hosts", "resolv.conf", "nsswitch.conf", "gai.conf", "os-release"),
    *("ssl/certs", "ssl/cert.pem", "pki/tls/certs", "pki/ca-trust", "ca-certificates"),
)
_SYSTEM = (
    *(f"{top}/{name}" for top in ("", "/usr", "/usr/local") for name in _PROGRAM_FOLDERS),
    *(f"/etc/{name}" for name in _SETTINGS),
    "/nix/store",
)
_SYSTEM_PATH = ("/usr/local/bin", "/usr/bin", "/bin", "/usr/sbin", "/sbin")
_ISOLATION = (
    *("--unshare-all", "--die-with-parent", "--cap-drop", "ALL"),
    *("--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"),
    *(word for path in _SYSTEM for word in ("--ro-bind-try", path, path)),
)


@cache
def sandbox_problem() -> str | None:
    """Why commands cannot be sandboxed here, or None if they can."""
    bwrap = shutil.which("bwrap")
    if not bwrap:
        return "bubblewrap (bwrap) is not installed"
    trial = subprocess.run(
        [bwrap, *_ISOLATION, "/bin/sh", "-c", ":"], capture_output=True, text=True, check=False
    )
    return f"bubblewrap cannot run here ({trial.stderr.strip()})" if trial.returncode else None


@dataclass(frozen=True)
class Sandbox:
    """What a command may see. Without bubblewrap, only the environment is scrubbed."""

    home: Path
    """A scratch folder that stands in for the user's home."""
    writable: tuple[Path, ...] = ()
    readable: tuple[Path, ...] = ()
    programs: tuple[Path, ...] = ()
    """Folders that come first on the PATH."""
    variables: Mapping[str, str] = field(default_factory=dict)
    network: bool = False
    memory_mb: int | None = None
    """The most memory that each process may take, and the largest file that it may write."""

    def allowing(
        self,
        *,
        writable: Sequence[Path] = (),
        readable: Sequence[Path] = (),
        programs: Sequence[Path] = (),
        variables: Mapping[str, str] | None = None,
        network: bool = False,
    ) -> Self:
        return replace(
            self,
            writable=(*self.writable, *writable),
            readable=(*self.readable, *readable),
            programs=(*programs, *self.programs),
            variables={**self.variables, **(variables or {})},
            network=self.network or network,
        )

    def run(
        self, command: str | Sequence[str | Path], *, cwd: Path, log: Path, timeout: float
    ) -> processes.Finished:
        """Run a shell line or an argument list to its end."""
        wrapped, shown = self._wrap(command, cwd)
        env = self._environment()
        return processes.run(wrapped, cwd=cwd, log=log, timeout=timeout, env=env, shown=shown)

    def start(
        self, command: str | Sequence[str | Path], *, cwd: Path, log: Path, keep: Sequence[int]
    ) -> processes.Child:
        wrapped, shown = self._wrap(command, cwd)
        env = self._environment()
        return processes.start(wrapped, cwd=cwd, log=log, env=env, shown=shown, keep=keep)

    def _wrap(self, command: str | Sequence[str | Path], cwd: Path) -> tuple[list[str], list[str]]:
        words = ["/bin/sh", "-c", command] if isinstance(command, str) else list(map(str, command))
        self.home.mkdir(parents=True, exist_ok=True)
        limited = self._limited(words)
        if sandbox_problem():
            return limited, words
        mounts = dict.fromkeys(self.readable, "--ro-bind-try")
        mounts |= dict.fromkeys((self.home, *self.writable), "--bind")
        wrapper = [shutil.which("bwrap") or "bwrap", *_ISOLATION, *["--share-net"] * self.network]
        for path in sorted(mounts):  # Parents first, so that they do not hide their children.
            wrapper += [mounts[path], str(path), str(path)]
        return [*wrapper, "--chdir", str(cwd), "--", *limited], words

    def _limited(self, words: list[str]) -> list[str]:
        if not self.memory_mb:
            return words
        # Not `ulimit -v`: Node reserves far more addresses than it ever uses.
        limits = f"ulimit -d {self.memory_mb * 1024}; ulimit -f {self.memory_mb * 2048}"
        return ["/bin/sh", "-c", f'{limits}; exec "$@"', "sh", *words]

    def _environment(self) -> dict[str, str]:
        return {
            "PATH": os.pathsep.join(map(str, (*self.programs, *_SYSTEM_PATH))),
            "HOME": str(self.home),
            "LANG": "C.UTF-8",
            "NO_COLOR": "1",
            "BROWSER": "none",
            **self.variables,
        }
