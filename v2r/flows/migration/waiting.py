"""Work that fills the wait for the Vue app's packages. No result depends on it."""

from concurrent.futures import wait
from contextlib import suppress

from v2r.baselines.browser.host import shared_host
from v2r.environments.browser import find_browser
from v2r.environments.process.sidecar import SidecarError
from v2r.flows.migration.beginning import Migration
from v2r.flows.migration.intake import committed_app
from v2r.flows.migration.units.coder import vue_libraries
from v2r.migrators.compiler import compile_project
from v2r.specs.errors import V2RError

_SECONDS_FOR_A_STORED_BUILD = 2


def use_the_wait(migration: Migration) -> None:
    """The compiler keeps what Node has parsed and formatted, which is most of its time."""
    if wait([migration.building], _SECONDS_FOR_A_STORED_BUILD).done:
        return
    with suppress(V2RError, SidecarError):  # The step that needs the work will report them.
        if migration.options.translate:
            with committed_app(migration.job) as project:
                project.translated = vue_libraries(project)
                compile_project(project)
        host = migration.held.enter_context(shared_host.used())
        host.submit(host.browser(find_browser())).result()
