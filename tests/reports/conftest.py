import pytest
from playwright.sync_api import expect, sync_playwright

from tests.driving import User
from tests.reports.runs import finished_run
from v2r.environments.browser import find_browser
from v2r.records.runs import Records

expect.set_options(timeout=120_000)


@pytest.fixture(scope="module")
def browser():
    executable = find_browser()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable)


@pytest.fixture
def tab(browser):
    errors = []
    with browser.new_context() as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert errors == []


@pytest.fixture
def records(tmp_path):
    return Records(tmp_path)


@pytest.fixture
def run(tmp_path, records):
    stored = finished_run(tmp_path / "run")
    records.save(stored)
    return stored


@pytest.fixture
def user(tmp_path):
    return User(tmp_path)
