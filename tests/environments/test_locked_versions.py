"""Each lockfile format gives the same answer, however it was saved."""

import json
from random import Random

import pytest

from v2r.environments.npm.locked_versions import parse_lockfile

WANTED = {"vue": "^2.6.0", "@acme/ui": ">=1 <2"}
UI = {"version": "1.2.0", "peerDependencies": {"vue": "2"}}
NPM_3 = {
    "": {},
    "node_modules/vue": {"version": "2.6.14"},
    "node_modules/@acme/ui": UI,
    "node_modules/@acme/ui/node_modules/vue": {"version": "3.0.0"},
}
NPM_1 = {
    "vue": {"version": "2.6.14"},
    "@acme/ui": UI | {"dependencies": {"vue": {"version": "3.0.0"}}},
}
YARN_1 = """\
# yarn lockfile v1


"@acme/ui@>=1 <2":
  version "1.2.0"
  dependencies:
    vue "^3"

vue@^2.5, vue@^2.6.0:
  version "2.6.14"
  resolved "https://registry.test/vue/-/vue-2.6.14.tgz#abc"
  integrity "sha1-a= sha512-b=="

vue@^3:
  version "3.0.0"
"""
YARN_4 = """\
__metadata:
  version: 8
"@acme/ui@npm:>=1 <2": {version: 1.2.0}
"vue@npm:^2.5, vue@npm:^2.6.0":
  version: 2.6.14
"vue@npm:^3":
  version: 3.0.0
"""
PNPM_5 = """\
lockfileVersion: 5.4
dependencies: {vue: 2.6.14, '@acme/ui': 1.2.0_vue@2.6.14}
packages: {/@acme/ui/1.2.0_vue@2.6.14: {}, /vue/2.6.14: {}, /vue/3.0.0: {}}
"""
PNPM_9 = """\
---
lockfileVersion: '9.0'
packages: {pnpm@11.0.0: {}}
---
lockfileVersion: '9.0'
importers:
  .:
    dependencies:
      vue: {specifier: ^2.6.0, version: 2.6.14}
      '@acme/ui': {specifier: '>=1 <2', version: 1.2.0(vue@2.6.14)}
  other:
    dependencies:
      vue: {specifier: ^3, version: 3.0.0}
packages: {'@acme/ui@1.2.0': {}, vue@2.6.14: {}, vue@3.0.0: {}}
"""
FORMATS = {
    "npm 1": ("package-lock.json", json.dumps({"dependencies": NPM_1}, indent=2)),
    "npm 3": ("package-lock.json", json.dumps({"lockfileVersion": 3, "packages": NPM_3})),
    "yarn 1": ("yarn.lock", YARN_1),
    "yarn 4": ("yarn.lock", YARN_4),
    "pnpm 5": ("pnpm-lock.yaml", PNPM_5),
    "pnpm 9": ("pnpm-lock.yaml", PNPM_9),
}


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(("name", "text"), FORMATS.values(), ids=FORMATS)
def test_each_version_is_found_and_the_apps_own_are_told_apart(name, text, ending):
    packages = parse_lockfile(name, text.replace("\n", ending), WANTED).packages
    assert sorted((each.name, each.version, each.is_direct) for each in packages) == [
        ("@acme/ui", "1.2.0", True),
        ("vue", "2.6.14", True),
        ("vue", "3.0.0", False),
    ]


@pytest.mark.parametrize(("name", "text"), FORMATS.values(), ids=FORMATS)
def test_a_damaged_lockfile_gives_versions_or_nothing_and_never_an_error(name, text):
    chance, results = Random(1), []
    for _ in range(300):
        at = chance.randrange(len(text))
        damaged = text[:at] + chance.choice('"{:\n \\[') + text[at + chance.randrange(30) :]
        results.append(parse_lockfile(name, damaged, WANTED))
    assert None in results
    assert all(each.version[0].isdigit() for e in filter(None, results) for each in e.packages)
