import json
import random
import string
from urllib.parse import quote, quote_plus

from v2r.environments.credentials import Cookie, Credentials
from v2r.environments.masking import Mask, mask_for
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
