"""A long page reaches the model at full scale."""

import base64
import io

from PIL import Image

from tests.migrators.agent.rig import DONE, FIX, opening
from tests.scripted_api import call
from v2r.specs.evidence import Shots

RED = (255, 0, 0)


def pictures(blocks):
    encoded = (each["source"]["data"] for each in blocks if each["type"] == "image")
    return [Image.open(io.BytesIO(base64.b64decode(each))) for each in encoded]


def test_the_region_of_the_difference_is_sent_and_any_other_on_request(rig, monkeypatch):
    page = Image.new("RGB", (1280, 8000), "white")
    page.save(vue := rig.folder / "vue.png")
    page.putpixel((900, 6000), RED)
    page.save(react := rig.folder / "react.png")
    shots, examine = Shots(vue=vue, react=react, diff=react), rig.checks.examine
    update = {"shots": shots, "checkpoints": [shots]}
    monkeypatch.setattr(rig.checks, "examine", lambda e: examine(e).model_copy(update=update))

    assert rig.repair([call("screenshot", app="react", top=5990), FIX, DONE]).merged

    first, second = rig.api.requests[:2]
    sent = pictures(first["messages"][0]["content"])
    assert [each.size for each in sent] == [(1280, 898)] * 3
    assert [each.getpixel((900, 200)) == RED for each in sent] == [False, True, True]
    assert "y 5800 to 6698 of a page of 1280 by 8000 pixels" in opening(first)
    [asked] = pictures(second["messages"][-1]["content"][0]["content"])
    assert asked.getpixel((900, 10)) == RED
