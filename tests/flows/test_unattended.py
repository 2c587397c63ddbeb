"""A schedule migrates a tiny app. Runs that are disturbed or spread out must end as that did."""

import base64
import json
import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.driving import User, descendants, eventually, running, tiny, write
from tests.environments.proxies import socks_proxy
from tests.flows.cluster.clusters import cluster
from tests.flows.mishaps import outcome, undergo
from v2r.flows.prefect.startup import start_prefect


def ask_with(password, url, body=None):
    data = None if body is None else json.dumps(body).encode()
    login = {"Authorization": f"Basic {base64.b64encode(password.encode()).decode()}"}
    request = Request(url, data, {"Content-Type": "application/json"} | (login if password else {}))

    def answer():
        try:
            with build_opener(ProxyHandler({})).open(request) as response:
                return [response.read()]
        except HTTPError as error:
            # Prefect says so while its SQLite file is locked, and its own client asks again.
            if error.code != 503:
                raise

    [text] = eventually(answer, 120)
    return text if body is None else json.loads(text)


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    """A current folder whose files Prefect would choke on, and a proxy that leads nowhere."""
    folder = tmp_path_factory.mktemp("desk")
    write(folder, {"prefect.toml": "not TOML", "pyproject.toml": "nor this"})
    (folder / ".env").write_bytes("# 接口\nPREFECT_CLIENT_MAX_RETRIES=many\n".encode("gbk"))
    with socks_proxy() as (address, asked):
        proxy = {"ALL_PROXY": f"socks5://{address}", "no_proxy": "", "NO_PROXY": ""}
        yield SimpleNamespace(folder=folder, proxy=proxy, asked=asked)


@pytest.fixture(scope="module")
def served(tmp_path_factory, desk):
    """The schedule is made before `v2r serve` starts, so it has to survive a server's end."""
    folder = tmp_path_factory.mktemp("served")
    user, app = User(folder / "home", prefect="on"), tiny(folder / "tiny")
    user.environment["PREFECT_WORKER_QUERY_SECONDS"] = "2"
    when = ("--cron", "* * * * *", "--timezone", "Asia/Kolkata")
    made = user.run("schedule", app, *when, "--json", cwd=desk.folder, **desk.proxy)
    assert made.returncode == 0, made.stderr
    of_other_tests = {*descendants(os.getpid())}
    with user.serving("serve", "--port", "0") as output:
        url = output.readline().strip()
        password_file = folder / "home/prefect/password"
        password = password_file.read_text().strip()
        ask = partial(ask_with, password)

        def runs(name, **criteria):
            wanted = {"flows": {"name": {"any_": [name]}}, "flow_runs": criteria}
            return ask(f"{url}/api/flow_runs/filter", wanted)

        def scheduled(*states):
            return runs("v2r scheduled migration", state={"name": {"any_": states}})

        [first] = eventually(lambda: scheduled("Running", "Failed", "Crashed"), 400)
        paused = user.json("schedules", "pause", app)
        ask(f"{url}/api/deployments/{first['deployment_id']}/create_flow_run", {})
        skipped = eventually(lambda: scheduled("Skipped", "Failed", "Crashed"), 600)
        yield SimpleNamespace(
            user=user,
            app=app,
            url=url,
            ask=ask,
            password_file=password_file,
            variables={
                "PREFECT_API_URL": f"{url}/api",
                "PREFECT_API_AUTH_STRING": password,
                "no_proxy": "127.0.0.1",
            },
            made=json.loads(made.stdout)["schedules"],
            paused=paused["schedules"],
            skipped=skipped,
            completed=scheduled("Completed"),
            migrations=runs("v2r migrate"),
        )
        children = {*descendants(os.getpid())} - of_other_tests
    eventually(lambda: not running().keys() & children)


def test_a_cron_schedule_fires_and_migrates(served):
    [made], [run] = served.made, served.completed
    assert (made["cron"], made["timezone"], made["paused"]) == ("* * * * *", "Asia/Kolkata", False)
    assert run["auto_scheduled"]
    assert run["state"]["message"].endswith("2 of 2 pages verified")
    assert served.user.json("status")["branch"] == "v2r/tiny"


def test_prefect_reads_nothing_of_the_current_folder_and_uses_no_proxy(served, desk):
    assert served.made and desk.asked == []


def test_a_run_that_comes_due_during_another_is_skipped(served):
    assert {run["state_name"] for run in served.skipped} == {"Skipped"}
    assert len(served.migrations) == 1


def test_prefect_shows_each_unit_with_logs_and_artifacts(served):
    [run] = served.migrations
    of_the_run = {"flow_run_id": {"any_": [run["id"]]}}

    def listed(kind, field):
        found = served.ask(f"{served.url}/api/{kind}/filter", {kind: of_the_run})
        return "\n".join(str(each[field]) for each in found)

    eventually(lambda: "page fares" in listed("task_runs", "name"))
    assert "verified: /fares" in listed("logs", "message")
    assert "2 of 2 pages verified" in listed("artifacts", "data")
    assert b"<title>Prefect" in served.ask(served.url)


def the_server_answers_only_those_who_have_its_password(served):
    for password in ("", "v2r:guess"):
        with pytest.raises(HTTPError, match="401"):
            ask_with(password, f"{served.url}/api/deployments/filter", {})
    assert served.password_file.stat().st_mode & 0o777 == 0o600
    named = {"PREFECT_API_URL": f"{served.url}/api", "no_proxy": "127.0.0.1"}
    assert served.made[0]["name"] in served.user.run("schedules", **named).stdout


def test_the_server_of_a_plain_run_has_a_password_too(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", os.environ | {"V2R_HOME": str(tmp_path)})
    os.environ.pop("PREFECT_API_URL", None)
    with start_prefect.__wrapped__():
        url = f"{os.environ['PREFECT_API_URL']}/flows/count"
        with pytest.raises(HTTPError, match="401"):
            ask_with("", url, {})
        assert ask_with(os.environ["PREFECT_API_AUTH_STRING"], url, {}) >= 0


def undisturbed(served):
    return outcome(served.app, served.user.json("status"))


def test_kills_and_a_full_disk_change_nothing_in_the_end(served, tmp_path):
    mishaps = ["kill:baseline", "kill:commits", "full:sweep"]
    ended = undergo(tmp_path, mishaps, seed=1, **served.variables)
    assert ended.pop("commits_before") > 1
    assert ended == undisturbed(served)


def test_two_dask_workers_give_the_same_result_though_one_is_killed(served, desk, tmp_path):
    flow = tmp_path / "flow"
    app, user = tiny(flow / "tiny"), User(flow / "home", prefect="on")
    user.environment |= served.variables
    (tmp_path / "cluster").mkdir()
    with cluster(tmp_path / "cluster", hidden=flow) as (address, workers):
        spec = {
            "acceptance": {"explore": 0, "viewports": ["320x240"]},
            "environment": {"resources": {"dask_scheduler": address}},
        }
        write(flow, {"spec.yaml": spec})
        with ThreadPoolExecutor() as background:
            arguments = ("migrate", app, "--spec", flow / "spec.yaml")
            run = background.submit(user.json, *arguments, cwd=desk.folder)

            def at_work():
                assert not run.done(), run.result()
                return [(each, at) for each in workers for at in each.folder.glob("v2r-*/*/")]

            doomed, scratch = eventually(at_work, 400)[0]
            assert scratch.parent.stat().st_mode & 0o777 == 0o700
            doomed.process.kill()
            document = run.result()
        eventually(lambda: not list(tmp_path.glob("cluster/*/v2r-*/*")))
    assert outcome(app, document) == undisturbed(served)
    assert list(Path(document["report"]).parent.glob("images/*.png"))


def schedules_are_listed_paused_resumed_replaced_and_removed(served):
    user, [paused] = served.user, served.paused
    assert paused["paused"]
    assert "cron expression" in user.refusal("schedule", served.app, "--cron", "at night")
    [changed] = user.json("schedule", served.app, "--cron", "0 3 29 2 *")["schedules"]
    assert (changed["name"], changed["paused"]) == (paused["name"], False)
    assert "2 of 2 pages verified" in changed["last_run"]
    for action, is_paused in (("pause", True), ("resume", False)):
        [after] = user.json("schedules", action, paused["name"])["schedules"]
        assert (after["paused"], after["cron"]) == (is_paused, changed["cron"])
    assert user.json("schedules", "remove", paused["name"]) == {"schedules": []}


def test_a_second_server_is_told_who_serves(served):
    assert "serving the schedules: process" in served.user.refusal("serve", "--port", "0")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--timezone", "Paris"], "no time zone named Paris"),
        (["--coder", "nobody"], "no coder named nobody"),
        (["--spec", "a.yaml", "--spec", "b.yaml"], "2 specs for 1 repositories"),
        ([], "holds credentials"),
    ],
)
def test_a_schedule_that_could_not_work_is_refused(tmp_path, arguments, cause):
    source = tiny(tmp_path / "app") if arguments else "https://me:secret@app.invalid/app.git"
    message = User(tmp_path / "home").refusal("schedule", source, "--cron", "0 3 * * *", *arguments)
    assert cause in message


def test_who_may_change_the_schedules_and_how(served):
    """Each step starts from what the one before has left."""
    the_server_answers_only_those_who_have_its_password(served)
    schedules_are_listed_paused_resumed_replaced_and_removed(served)
