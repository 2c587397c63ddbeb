"""Which mixins and composables become hooks, and the line that is named when one does not.

The samples `plain-mixins` and `plain-setup` and the seeds of `parts` compare their behaviour.
"""

import pytest

from tests.migrators.compiler.generated.parts import COMPONENTS, parts
from tests.migrators.compiler.harness.cases import write_folder
from tests.migrators.compiler.test_services import convert, on_the_runtime
from v2r.migrators.compiler import compile_project
from v2r.migrators.plain import plain_share
from v2r.migrators.project import load_project

PAGING, COUNTER = "mixins/paging.js", "useCounter.js"


def files(results):
    return {path.removeprefix("src/") for each in results.values() for path in each.files}


def test_the_users_of_a_mixin_share_one_hook_and_are_plain(tmp_path):
    results = convert(tmp_path, "plain-mixins")
    standings = plain_share(load_project(tmp_path), results).components
    plain = {each.source for each in standings if not each.obstacles}
    assert plain >= {"src/Letters.vue", "src/Digits.vue"}
    hook = results[f"src/{PAGING}"].files["src/mixins/usePaging.js"]
    assert "// Pages through `rows`.\nexport function usePaging(" in hook


def test_a_mixin_stays_only_while_a_class_needs_it(tmp_path):
    assert {PAGING, "mixins/usePaging.js"} <= files(convert(tmp_path, "plain-mixins"))
    without = [("Inspector.vue", "import paging from './mixins/paging'", "const paging = {}")]
    assert PAGING not in files(convert(tmp_path, "plain-mixins", without))


def test_an_app_of_script_setup_and_a_composable_is_plain(tmp_path):
    results = convert(tmp_path, "plain-setup")
    assert on_the_runtime(results) == set()
    assert plain_share(load_project(tmp_path), results).plain == 1


def test_a_demoted_user_gets_the_composable_back_and_the_others_keep_the_hook(tmp_path):
    results = convert(tmp_path, "plain-setup", demote=["src/Tally.vue"])
    assert [results[f"src/{e}.vue"].shape for e in ("Tally", "Score")] == ["model", "hooks"]
    assert [*results[f"src/{COUNTER}"].files] == [f"src/{COUNTER}", "src/useCounter2.js"]
    assert "from './useCounter2'" in results["src/Score.vue"].files["src/Score.jsx"]


@pytest.mark.parametrize(
    ("path", "old", "new", "wanted"),
    [
        (PAGING, "const FIRST", "let FIRST", f"{PAGING}:3: This may hold state"),
        (PAGING, "const FIRST = 1", "const FIRST = 1\nlog()", f"{PAGING}:4: Its module does this"),
        (PAGING, "props:", "filters: {}, props:", ":14: `paging` has the option `filters`"),
        ("Letters.vue", "import paging", "const FIRST = 0\nimport paging", "`FIRST` means some"),
        ("Letters.vue", "rows: '", "page: {}, rows: '", "Vue merges `page`"),
        ("Letters.vue", "</p>", "<a @click='next(); next()' /></p>", "another `usePaging`"),
        ("Tally.vue", "2)\n", "2)\nlog(stride)\n", ":9: This use of `stride`"),
        ("Tally.vue", "const stride = ref(1)", "const stride = ref(1), a = useSlots()", "`useSl"),
        (
            "Tally.vue",
            "2)\n",
            "2)\nimport { watch } from 'vue'\nwatch(count, (a, b, clean) => clean(add))\n",
            "This watcher",
        ),
        (COUNTER, "const LIMIT", "const _seen = ref(1)\nconst LIMIT", "`_seen` cannot name"),
        ("Letters.vue", "log('Letters", "super.next()\nlog('Letters", "through `super`"),
        ("Tally.vue", "2)\n", "2)\nlet n = 0\nsetTimeout(() => n++)\n", None),
        (
            "Tally.vue",
            "</script>\n\n<template>\n  <p>",
            'let n = 0</script><template><p @click="n++">{{ n }}',
            "Vue does not follow `n`",
        ),
    ],
)
def test_the_line_that_keeps_a_class_is_named(tmp_path, path, old, new, wanted):
    is_of_setup = path in ("Tally.vue", COUNTER)
    sample, user = ("plain-setup", "Tally.vue") if is_of_setup else ("plain-mixins", "Letters.vue")
    result = convert(tmp_path, sample, [(path, old, new)])[f"src/{user}"]
    named = [f"{e.file.removeprefix('src/')}:{e.line}: {e.message}" for e in result.obstacles]
    assert (result.shape == "model") == bool(wanted), named
    assert not wanted or wanted in named[0]


@pytest.mark.parametrize(
    ("sample", "user", "path", "old", "new", "wanted"),
    [
        ("plain-extends", "Oak", "cards.js", "likes: 0", "likes: name", "only known when the app"),
        (
            "plain-extends",
            "Oak",
            "cards.js",
            "  return op",
            "  log(options)\n  return op",
            "only kn",
        ),
        ("plain-data-statements", "Ruler", "Ruler.vue", "label = 'yd'", "return {}", "its `data`"),
        ("global-mixin-options", "Trees", "main.js", "log('asked", "log(this.place, '", "global"),
        ("global-mixin-options", "Trees", "main.js", "log('asked", "log(this, '", "global mixin"),
        (
            "global-mixin-options",
            "Trees",
            "Count.vue",
            "this.changes++",
            "window.a.owner",
            "global",
        ),
        ("global-mixin-options", "Trees", "Main.vue", "<Trees", "<Trees @looked-up='a'", "global"),
        ("global-mixin-options", "Trees", "main.js", "destroyed()", "mounted()", "global mixin"),
    ],
)
def test_what_needs_the_whole_instance_keeps_a_class(
    tmp_path, sample, user, path, old, new, wanted
):
    result = convert(tmp_path, sample, [(path, old, new)])[f"src/{user}.vue"]
    assert result.shape == "model"
    assert wanted in result.obstacles[0].message


def test_a_context_gives_way_to_the_runtime_if_one_user_needs_a_class(tmp_path):
    results = convert(tmp_path, "plain-contexts", demote=["src/Reloader.vue"])
    shapes = [results[f"src/{each}.vue"].shape for each in ("Main", "Theme")]
    assert shapes == ["model", "hooks"]
    assert "Reload" not in results["src/main.js"].files["src/contexts.js"]


def test_most_random_components_do_become_hooks(tmp_path):
    write_folder(tmp_path, parts(1).files)
    results = compile_project(load_project(tmp_path))
    shapes = [results[f"src/Random{number}.vue"].shape for number in range(COMPONENTS)]
    assert shapes.count("hooks") > COMPONENTS * 0.75
