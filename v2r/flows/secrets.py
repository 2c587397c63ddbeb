"""Keeps a run's secrets out of what it shows: results, errors, logs and prompts."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from v2r.environments.git.repository import Repository
from v2r.environments.process import logs
from v2r.environments.secrets.encrypted import Encrypted, encrypted_in
from v2r.environments.secrets.masking import mask_file, mask_for, masked_within
from v2r.environments.secrets.public_text import public_text
from v2r.flows.failures import explained
from v2r.specs.logins import Personas
from v2r.specs.run import PageResult, Run
from v2r.specs.translation import Diagnostic

_APPS = ("worktree", "cut-over", "source", "bench", "dist", "node_modules")
_WITHHELD = "This file is encrypted in git, so its text is left out."
_DETAILS = f"{_WITHHELD} `v2r convert` on it shows the details."
# Commands find things by these, and none comes from a page.
_NAMES = frozenset(
    {"id", "route", "status", "fingerprint", "persona", "personas", "aspect", "viewport"}
    | {"code", "severity", "kind", "file", "files", "sources", "bridged", "output", "basis"}
    | {"passed_at", "source", "runner", "outcome"}
)


@dataclass(frozen=True)
class Secrets:
    """Those of the personas, and those of the files that git encrypts."""

    repository: Repository
    personas: Personas
    folder: Path
    """The run's."""

    @property
    def encrypted(self) -> Encrypted:
        return encrypted_in(self.repository)

    def masker(self) -> Callable[[str], str]:
        """Made anew each time, because a login brings new secrets."""
        encrypted = self.encrypted
        if not self.personas:
            return encrypted.mask
        mask = mask_for(self.personas, self.folder / "evidence", public_text(self.repository))
        return lambda text: encrypted.mask(mask(text))

    def out_of_page(self, page: PageResult) -> PageResult:
        if not (self.personas or self.encrypted):
            return page
        errors = [self._without_details(each) for each in page.errors]
        masked: PageResult = masked_within(
            page.model_copy(update={"errors": errors}), self.masker(), _NAMES
        )
        is_only_the_route = page.url and page.url.endswith(page.route)
        return masked.model_copy(update={"url": page.url}) if is_only_the_route else masked

    def take_out_of(self, run: Run) -> None:
        """Its spec and scenarios stay whole, because the next pass starts from them."""
        if not (self.personas or self.encrypted):
            return
        mask = self.masker()

        def told(diagnostics: list[Diagnostic]) -> list[Diagnostic]:
            return [masked_within(self._without_details(e), mask, _NAMES) for e in diagnostics]

        run.pages = [self.out_of_page(page) for page in run.pages]
        run.diagnostics = told(run.diagnostics)
        run.notes, run.asides = [*map(mask, run.notes)], [*map(mask, run.asides)]
        run.plan = run.plan and run.plan.model_copy(update={"risks": told(run.plan.risks)})
        run.origins = masked_within(run.origins, mask, _NAMES)
        run.added_routes = masked_within(run.added_routes, mask, _NAMES)
        run.suite = masked_within(run.suite, mask, _NAMES)
        run.listings = {
            source: listing.model_copy(update={"vue": _WITHHELD, "react": _WITHHELD})
            if self.encrypted.covers(source)
            else masked_within(listing, mask, _NAMES)
            for source, listing in run.listings.items()
        }

    @contextmanager
    def kept_out_of_errors(self) -> Iterator[None]:
        """Prefect stores an error's repr and traceback, so it gets only what the user is told."""
        try:
            yield
        except Exception as error:
            told, mask = explained(error), self.masker()
            told.args = told.cause, told.cure = mask(told.cause), mask(told.cure)
            raise told from None

    @contextmanager
    def kept_out(self) -> Iterator[None]:
        """Of errors and of the logs, in which a bundler may quote any file."""
        try:
            with logs.masking(self.masker), self.kept_out_of_errors():
                yield
        finally:
            # A dev server may have printed a token that only the login showed to be one.
            if self.personas or self.encrypted:
                mask = self.masker()
                for log in _logs_in(self.folder):
                    mask_file(log, mask)

    def _without_details(self, diagnostic: Diagnostic) -> Diagnostic:
        is_secret = self.encrypted.covers(diagnostic.file)
        return diagnostic.model_copy(update={"message": _DETAILS}) if is_secret else diagnostic


def _logs_in(run_folder: Path) -> Iterator[Path]:
    """v2r's own, and none that is a file of an app."""
    for folder, folders, names in os.walk(run_folder):
        folders[:] = [each for each in folders if each not in _APPS]
        found = (Path(folder, name) for name in names if name.endswith(".log"))
        yield from (each for each in found if not each.is_symlink())


def secrets_of(run: Run, repository: Repository) -> Secrets:
    return Secrets(repository, run.spec.acceptance.personas, run.folder)
