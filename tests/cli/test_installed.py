"""v2r installed from a wheel, far from this checkout."""

import shutil
import subprocess
import sysconfig
import venv
from pathlib import Path

from tests.driving import User

ROOT = Path(__file__).parents[2]
UV = shutil.which("uv") or ROOT / ".tools/bin/uv"


def test_the_demo_runs_from_a_wheel(tmp_path):
    subprocess.run([UV, "build", "--quiet", "--wheel", "--out-dir", tmp_path, ROOT], check=True)
    [wheel] = tmp_path.glob("*.whl")
    venv.create(tmp_path / "env")
    install = [UV, "pip", "install", "--quiet", "--no-deps", "--python", tmp_path / "env", wheel]
    subprocess.run(install, check=True)
    # The dependencies are borrowed. This checkout is not: its own .pth file is not read.
    [packages] = tmp_path.glob("env/lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    user = User(tmp_path / "home", command=tmp_path / "env/bin/v2r", prefect="")
    result = user.run("demo", cwd=tmp_path, TMPDIR=str(tmp_path))
    assert result.returncode == 0, result.stdout + result.stderr
    assert "Starting Prefect" in result.stdout + result.stderr, "as users run it"
    assert "3 of 3 pages verified" in result.stdout
    assert Path(result.stdout.split("Report: ")[1].splitlines()[0]).is_file()
