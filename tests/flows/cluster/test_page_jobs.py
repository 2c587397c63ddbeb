"""What travels to a Dask worker is enough. `test_unattended.py` uses a real cluster."""

import pickle

import pytest

from tests.baselines.sites import Bench, backend_server, changed, page
from tests.driving import User, tiny
from v2r.flows.migration.reuse.pictures import pictures_of
from v2r.flows.prefect.cluster import page_jobs
from v2r.flows.prefect.cluster.page_jobs import Envelope, carry_out
from v2r.flows.prefect.cluster.remote_verifier import RemoteVerifier
from v2r.specs.errors import V2RError
from v2r.specs.evidence import Sources, Target
from v2r.specs.spec import Acceptance, Network

TOKEN = "tok-83d1f0a7c25b9e46"


def test_a_worker_finds_a_difference_behind_a_login_with_recorded_answers(tmp_path, monkeypatch):
    sent = []

    def send(name, page_job):
        sent.append(name)
        with monkeypatch.context() as worker:
            worker.delenv("FERRY_TOKEN")
            return carry_out(pickle.loads(pickle.dumps(Envelope(page_job)))).open()

    monkeypatch.setenv("FERRY_TOKEN", TOKEN)
    personas = {"purser": {"storage": {"token": "${FERRY_TOKEN}"}}}
    acceptance = Acceptance(explore=0, viewports=["320x240"], personas=personas)
    bench, target = Bench(tmp_path), Target(urls=["/#/"], route="/")
    with backend_server() as backend:
        code = page(
            '<p>{{ tools }}</p><h2 v-if="token">Takings</h2>',
            "data: () => ({ tools: '', token: localStorage.token }),"
            f"async created() {{ this.tools = await (await fetch('{backend.origin}/')).text() }}",
        )
        vue, other = bench.site("vue", code), bench.site("other", changed(code, "Takings", "Tips"))
        sources = Sources(vue={"Shed.vue": vue / "app.js"}, react={"Shed.jsx": other / "app.js"})
        place = (vue, tmp_path / "evidence", acceptance, Network(allow=[backend.host]))
        with RemoteVerifier(send, *place) as verifier:
            assert backend.seen.pop() == "GET /", "the look at the app that precedes the jobs"
            verdict = verifier.verify(target, other, sources, whole=True)
            assert verifier.verify(target, other, sources, whole=True) == verdict
    assert sent == ["capture /#/", "compare /#/"]
    assert len(backend.seen) == 2, "once for each visitor"
    assert (verdict.status, verdict.difference.persona) == ("needs_review", "purser")
    assert verdict.difference.vue_source.file == "Shed.vue"
    assert verdict.shots.diff and all(picture.is_file() for picture in pictures_of(verdict))
    assert TOKEN not in verdict.model_dump_json()


def test_a_worker_with_another_v2r_refuses(monkeypatch):
    envelope = Envelope(TOKEN)
    assert TOKEN not in repr(envelope)
    monkeypatch.setattr(page_jobs, "edition", lambda: "another")
    with pytest.raises(V2RError, match="same version"):
        carry_out(envelope)


def test_a_repository_cannot_send_itself_to_a_cluster(tmp_path):
    spec = {"environment": {"resources": {"dask_scheduler": "tcp://dask.invalid:8786"}}}
    app = tiny(tmp_path / "app", {"v2r.yaml": spec})
    assert "Pass the file with --spec" in User(tmp_path / "home").refusal("plan", app)
