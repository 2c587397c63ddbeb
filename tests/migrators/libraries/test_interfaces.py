"""What a library's bundle is found to ask of the app's components, for each of its tags."""

import pytest

from v2r.migrators.libraries.interfaces import interface_of
from v2r.migrators.project.installed import Package

BUNDLE = """
var NAME_TOAST = 'UiToast';
function siblings(vm) { return vm.$parent.$children }
var Button = { name: 'UiButton', data() { return { onClick: null } },
  methods: { press() { this.$emit('on-click', 1) } } };
var Pager = { name: 'UiPager', props: ['total'],
  components: { Next: { render() { return this.$parent.$slots.next } } } };
var Toast = { name: NAME_TOAST, props: {}, mounted() { this.$parent.$once('gone', this.hide) } };
var Drawer = { name: 'UiDrawer', methods: { others() { return siblings(this) } } };
var Row = { name: 'UiRow', methods: { cells(cell) { return siblings(cell) } } };
var Upload = { name: 'UiUpload', props: { onChange: Function } };
// this.$parent.$el
"""


def interface(folder, code):
    (folder / "index.js").write_text(code, encoding="utf-8")
    return interface_of(Package("ui", folder, {}))


@pytest.mark.parametrize(
    ("tag", "members"),
    [
        ("ui-toast", {"$once"}),
        ("UiDrawer", {"$children"}),
        ("ui-pager", set()),
        ("ui-row", set()),
        ("ui-upload", set()),
    ],
)
def test_a_read_of_the_parent_counts_for_the_component_that_makes_it(tmp_path, tag, members):
    assert interface(tmp_path, BUNDLE).read_by(tag) == members


def test_in_a_small_library_it_counts_for_any_tag(tmp_path):
    code = "export default { name: 'Pin', render() { return this.$parent.$el } }"
    assert interface(tmp_path, code).read_by("renamed") == {"$el"}


def test_only_a_declared_prop_can_be_mistaken_for_a_listener(tmp_path):
    found = interface(tmp_path, BUNDLE)
    props = [found.props_of(tag) for tag in ("ui-button", "ui-upload", "renamed")]
    assert props == [set(), {"onChange"}, {"onChange"}]


def test_a_list_of_names_outside_a_definition_may_be_the_props_of_any(tmp_path):
    found = interface(tmp_path, BUNDLE + "var shared = ['onHover']")
    assert found.props_of("ui-button") == {"onHover"}


def test_an_update_hook_counts_for_its_component_or_for_those_that_may_mix_it_in(tmp_path):
    code = """var placed = { props: [], updated: function () {} };
      var Tip = { name: 'Tip', mixins: [placed] }, Tag = { name: 'Tag', props: [] };
      var Log = { name: 'Log', props: [], updated() {} };"""
    found = interface(tmp_path, BUNDLE + code)
    assert [*map(found.counts_renders, ("Tip", "Tag", "Log"))] == [True, False, True]
