from tests.driving import write
from v2r.environments.npm.packages import cached_tools


def test_the_users_npm_settings_do_not_change_what_v2r_installs_for_itself(tmp_path, monkeypatch):
    manifest = {"name": "tool", "version": "1.0.0", "bin": "run.js", "engines": {"node": "0.1"}}
    write(tmp_path / "tool", {"package.json": manifest, "run.js": ""})
    monkeypatch.setenv("V2R_CACHE", str(tmp_path / "cache"))
    settings = {"package_lock": "false", "bin_links": "false", "engine_strict": "true"}
    for name, value in settings.items():
        monkeypatch.setenv(f"npm_config_{name}", value)
    modules = cached_tools({"tool": f"file:{tmp_path / 'tool'}"})
    assert (modules / ".bin/tool").exists() and modules.with_name("package-lock.json").exists()
