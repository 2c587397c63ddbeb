import json
import random
import string
import traceback
from urllib.parse import quote, quote_plus

import pytest

from v2r.environments.secrets.credentials import (
    Cookie,
    Credentials,
    given_credentials,
    read_credentials,
)
from v2r.environments.secrets.masking import LABEL, Mask, mask_for
from v2r.environments.secrets.public_text import PublicText
from v2r.specs.errors import V2RError
from v2r.specs.logins import Persona


def test_a_secret_is_masked_however_it_is_spelt_and_texts_that_differed_still_differ():
    chance = random.Random(6)
    for _ in range(200):
        first, second = (
            "".join(chance.choices(string.ascii_letters + ' +/="&é\\', k=12)) for _ in range(2)
        )
        mask = Mask({"ada": Credentials(passwords=[first, second])})
        spellings = {first, second, quote(first, safe=""), quote_plus(first)}
        spellings.add(json.dumps(first, ensure_ascii=False)[1:-1])
        masked = {mask(f"<{each}>") for each in spellings}
        assert len(masked) == len(spellings)
        assert all(each.startswith("<«ada:secret-") and each.endswith("»>") for each in masked)
        assert {mask(each) for each in masked} == masked


def test_tokens_are_told_from_settings():
    stored = {"user": {"name": "Ada Marsh", "accessToken": "opensesame"}, "size": "medium"}
    held = Credentials(
        cookies=[Cookie(name="id", value="biscuit")],
        storage={"vuex": json.dumps(stored), "u": "9c1185a5c5e9fc546128", "language": "english"},
        headers={"authorization": "Bearer knock-knock"},
    )
    words = ["Ada Marsh", "opensesame", "medium", "biscuit", held.storage["u"], "english"]
    kept = [each for each in (*words, "knock-knock") if not Mask({"ada": held}).finds(each)]
    assert kept == ["Ada Marsh", "medium", "english"]


def test_the_variables_of_a_spec_are_masked(tmp_path, monkeypatch):
    monkeypatch.setenv("SHED_TOKEN", "opensesame\r\n")
    personas = {"ada": Persona(storage={"user": {"id": "${SHED_TOKEN}"}})}
    assert mask_for(personas, tmp_path)("say opensesame") == "say «ada:secret-1»"


def test_a_variable_in_a_key_is_filled_in_or_refused_without_its_value(monkeypatch):
    persona = Persona(storage={"user:${SHED_CLIENT}": "ada"}, cookies={"${SHED_CLIENT}": "1"})
    with pytest.raises(V2RError, match="SHED_CLIENT, which is not set"):
        given_credentials("ada", persona)
    monkeypatch.setenv("SHED_CLIENT", "web")
    assert given_credentials("ada", persona).storage == {"user:web": "ada"}
    monkeypatch.setenv("SHED_CLIENT", "open sesame")
    with pytest.raises(V2RError, match="in `cookies`") as refusal:
        given_credentials("ada", persona)
    assert "sesame" not in "".join(traceback.format_exception(refusal.value))


@pytest.mark.parametrize("text", ['{"passwords": ["sesame"', '{"format": 2}'])
def test_credentials_that_cannot_be_read_are_refused_and_not_quoted(tmp_path, text):
    (tmp_path / "ada.json").write_text(text)
    with pytest.raises(V2RError, match="damaged, or was written by a newer v2r") as refusal:
        read_credentials(tmp_path / "ada.json")
    assert "sesame" not in "".join(traceback.format_exception(refusal.value))


def test_short_secrets_and_each_line_of_long_ones_are_masked(tmp_path, monkeypatch):
    monkeypatch.setenv("SHED_PIN", "4821")
    monkeypatch.setenv("SHED_KEY", "first-whisper\r\n  second   sigh\r\n}\r\nk9w\r\n")
    storage = {"pin": "${SHED_PIN}", "key": "${SHED_KEY}"}
    personas = {"ada": Persona(storage=storage, cookies={"sid": "zq", "role": "admin"})}
    mask = mask_for(personas, tmp_path, PublicText("roles: ['admin'], plazq"))
    for shown in ("PIN4821.", "/?pin=4821", "first-whisper", "second sigh", "a k9w", "sid=zq"):
        assert LABEL.search(mask(shown)), shown
    for innocent in ("148210", "src/admin/Users.vue", "plazq", "{ }"):
        assert mask(innocent) == innocent
