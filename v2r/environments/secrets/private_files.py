"""Files that hold a secret."""

from pathlib import Path
from tempfile import NamedTemporaryFile


def write_private(file: Path, content: bytes) -> None:
    """The file appears whole or not at all, and only its owner can ever read it."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=file.parent, delete=False) as scratch:
        scratch.write(content)
    Path(scratch.name).replace(file)
