"""One-page Vue apps, which take little time to migrate."""

import shutil
from pathlib import Path

from v2r.environments.git.command import git
from v2r.flows.demo import EXAMPLE

_MAIN = """\
import Vue from 'vue'
import App from './App.vue'

new Vue({ render: h => h(App) }).$mount('#app')
"""


def one_page_app(folder: Path, component: str) -> Path:
    """A repository whose whole app is `component`."""
    shutil.copytree(EXAMPLE, folder, ignore=shutil.ignore_patterns("src", "scenarios.json"))
    (folder / "src").mkdir()
    (folder / "src/main.js").write_text(_MAIN, encoding="utf-8")
    (folder / "src/App.vue").write_text(component, encoding="utf-8")
    (folder / "v2r.yaml").write_text("acceptance: {explore: 0}\nruntime: {max_retries: 0}\n")
    git(folder, "init", "--quiet")
    git(folder, "add", "--all")
    identity = ("-c", "user.name=v2r", "-c", "user.email=v2r@example.com")
    git(folder, *identity, "commit", "--quiet", "--message=Add the app")
    return folder
