"""The Element kit against real Element UI. `make eval` runs all the cases."""

import json
import re
from pathlib import Path

import pytest

from evals.kit.builds import ELEMENT, PACKAGES
from evals.kit.cases import find_cases, read_case
from evals.kit.comparison import compare
from v2r.migrators.compiler.names import hyphenate
from v2r.migrators.kits import find_kits

[KIT] = find_kits(["element"], Path()).available
QUICK = ["dialog/basic", "form/basic", "date-picker/basic", "table/basic", "scripts/basic"]
QUICK += ["scripts/errors", "message-box/nodes"]
# Only React marks its elements so, and the compiler cannot see that being read.
PLANTED = """<template><el-tag :style="style" @click.native="look">Tag</el-tag></template>
<script>
export default {
  data: () => ({ style: '' }),
  methods: {
    look({ target }) { this.style = /__react/.test(Object.keys(target)) ? 'color: red' : '' },
  },
}
</script>
<steps>click .el-tag</steps>"""


@pytest.fixture(scope="module")
def differences(tmp_path_factory):
    cases = [*find_cases(QUICK), read_case("planted/fault", PLANTED)]
    return compare(cases, tmp_path_factory.mktemp("kit"))


@pytest.mark.parametrize("name", QUICK)
def test_the_same_steps_give_the_same_page(differences, name):
    assert differences[name] == ""


def test_a_difference_is_found(differences):
    assert re.match(r"step 1, click .el-tag .*\npixels: \d+", differences["planted/fault"])


def test_each_tag_has_a_case():
    markup = "".join(each.source for each in find_cases())
    assert [tag for tag in KIT.tags if not re.search(rf"<{tag}[\s>/]", markup)] == []


def documented():
    described = json.loads((ELEMENT / "web-types.json").read_bytes())["contributions"]["html"]
    return {hyphenate(each["name"]): each for each in described["vue-components"]}


def test_each_tag_of_element_is_either_mapped_or_listed_as_missing():
    assert documented().keys() - KIT.family_of.keys() == {"el-component"}  # Their base type.
    assert not KIT.tags.keys() & {*KIT.others.tags}


def test_each_documented_prop_and_slot_is_either_mapped_or_listed_as_unsupported():
    # Methods, plain attributes and misprints that the description has among the props.
    no_props = {"el-autocomplete": {"focus"}, "el-form": {"validate"}, "el-link": {"target"}}
    no_props |= {"el-divider": {"posiiton", "vertical"}, "el-drawer": {"position"}}
    no_props |= {"el-radio-button": {"value"}}
    for tag, mapped in KIT.tags.items():
        described = documented().get(tag, {})
        wanted = {hyphenate(each["name"]) for each in described.get("props", [])}
        wanted |= {f"#{each['name']}" for each in described.get("slots", [])}
        listed = {*mapped.props, *mapped.flags, *mapped.unsupported}
        assert wanted - listed - {f"#{e}" for e in mapped.slots} <= no_props.get(tag, set()), tag


def test_the_packages_that_an_app_gets_are_those_that_the_cases_run_with():
    pinned = {name: each for name, each in KIT.packages.items() if each != "library"}
    manifests = {name: (PACKAGES / name / "package.json").read_bytes() for name in pinned}
    assert {name: json.loads(each)["version"] for name, each in manifests.items()} == pinned
