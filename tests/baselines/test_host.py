from tests.baselines.sites import page
from v2r.baselines.browser.host import shared_host
from v2r.environments.browser import find_browser


def test_verifiers_share_a_browser_and_leave_nothing_in_it(bench):
    with shared_host.used() as host:
        browser = host.submit(host.browser(find_browser())).result()
        assert bench.verify(page("<p>Spade</p>")).status == "verified"
        assert (browser.is_connected(), browser.contexts) == (True, [])
