"""What a page does that no picture shows: headers, the clipboard and IndexedDB."""

import pytest

from tests.baselines.sites import Bench, changed, page
from v2r.specs.evidence import Target

APP = page(
    """<input ref="code" value="A-17"><button id="pay" @click="pay">Pay</button>""",
    """methods: { pay() {
      const headers = { 'Idempotency-Key': 'k1', 'Accept-Language': 'cy' };
      fetch('/pay', { method: 'POST', headers });
      navigator.clipboard.writeText('Receipt 4');
      this.$refs.code.select();
      document.execCommand('copy');
      const opening = indexedDB.open('till');
      opening.onupgradeneeded = () => opening.result.createObjectStore('drafts');
      opening.onsuccess = () =>
        opening.result.transaction('drafts', 'readwrite')
          .objectStore('drafts').put({ sum: 5 }, 'last');
    } }""",
)
TARGET = Target(urls=["/#/"], scenarios={"/#/": [{"click": "#pay"}]})


@pytest.fixture(scope="module")
def verify(tmp_path_factory):
    bench = Bench(tmp_path_factory.mktemp("effects"))
    with bench.verifier(APP) as verifier:
        yield lambda old, new: verifier.verify(TARGET, bench.site("other", changed(APP, old, new)))


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("'k1'", "'k2'", "idempotency-key"),
        ("'cy'", "'fr'", "accept-language"),
        ("Receipt 4", "Receipt 5", "copied: Receipt 5"),
        ("document.execCommand('copy')", "", "copied: A-17"),
        ("sum: 5", "sum: 6", 'IndexedDB till/drafts "last"={"sum":6}'),
    ],
)
def test_each_is_a_difference(verify, old, new, told):
    verdict = verify(old, new)
    assert verdict.status == "needs_review"
    assert told in verdict.difference.detail


def test_the_same_effects_are_none(verify):
    verdict = verify("opening", "request")
    assert (verdict.status, verdict.unstable) == ("verified", [])
