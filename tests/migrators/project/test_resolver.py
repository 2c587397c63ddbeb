import pytest

from tests.migrators.project.apps import app

NAMES = ["BaseA.vue", "Baseline.vue", "a.js", "a.ts", ".hidden.js", "deep/er/b.js"]


@pytest.mark.parametrize(
    ("patterns", "found"),
    [
        (["./Base[A-Z]*.vue"], ["BaseA.vue"]),
        (["./*.{js,t{s,sx}}"], ["a.js", "a.ts"]),
        (["./?.(js|ts)"], ["a.js", "a.ts"]),
        (["./!(Base*|index*)"], ["a.js", "a.ts"]),
        (["./**/*.js", "!./a.*"], ["deep/er/b.js"]),
    ],
)
def test_a_glob_finds_what_vite_finds_whatever_its_folder_is_called(tmp_path, patterns, found):
    project = app(tmp_path, {f"src/[id] (a|b)/{name}": "" for name in NAMES})
    keys = project.resolver.glob(patterns, "src/[id] (a|b)/index.js")
    assert sorted(keys) == [f"./{name}" for name in found]
