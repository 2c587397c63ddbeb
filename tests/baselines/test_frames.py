from tests.baselines.sites import changed, page
from v2r.specs.evidence import Target

SHED = page(
    """<h1 style="color: black">Shed</h1><p>{{ tools }} tools</p>
    <button id="add" @click="tools++">Add</button>
    <button id="lose" @click="tools--">Lose</button>""",
    "data: () => ({ tools: 3 })",
)
STEPS = [{"click": "#add"}, {"click": "#lose"}]


def test_frames_go_on_after_the_first_difference_and_tell_differences_apart(bench):
    target = Target(urls=["/#/"], route="/", scenarios={"/#/": STEPS})
    red = changed(SHED, "black", "red")
    with bench.verifier(SHED) as verifier:

        def differences(code):
            dist = bench.site("other", code)
            frames = verifier.verify(target, dist, again=True, whole=True).frames
            assert [frame.step for frame in frames] == [None, *STEPS]
            return [frame.differences for frame in frames]

        assert differences(SHED) == [{}, {}, {}]
        first = differences(red)
        assert differences(red) == first
        assert differences(changed(SHED, "black", "#00f"))[0].keys() != first[0].keys()
        later = differences(changed(red, "tools--", "tools++"))
        assert later[:2] == first[:2]
        assert "text: Vue has '3 tools', React has '5 tools'" in later[2].values()
        assert "step: " in "".join(differences(changed(red, 'id="lose"', ""))[2].values())
