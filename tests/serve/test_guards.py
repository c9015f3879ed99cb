import pytest

from preedit.serve.limits import RateLimit, Refusal

POST = {"text": "thx"}
LIBRE = {"q": "thx", "source": "en", "target": "de"}


def test_a_key_guards_all_but_the_listings(start, engine):
    api = start("--pair", f"en:de={engine}", keys="old-key new-key")
    bodies = {"/v1/edit": POST, "/v1/translate": POST, "/v2/check": POST | {"language": "en"}}
    bodies |= {"/translate": LIBRE, "/detect": LIBRE, "/suggest": LIBRE | {"s": "danke"}}
    described = api.get("/openapi.json").json()["paths"]
    assert set(bodies) == {path for path, methods in described.items() if "post" in methods}
    for path, body in bodies.items():
        assert api.post(path, json=body).status_code == (401 if path[:2] == "/v" else 400)
        for wrong in ("new-ke", "schlüssel", "old-key new-key"):
            response = api.post(path, json=body | {"api_key": wrong})
            assert response.status_code == 403 and wrong not in response.text
        assert api.post(path, data=body | {"api_key": "old-key"}).is_success
        assert api.post(path, json=body | {"apiKey": "new-key"}).is_success
        assert api.post(path, json=body, headers={"Authorization": "Bearer new-key"}).is_success
        assert api.post(path, json=body, auth=("anyone", "new-key")).is_success
    assert api.get("/v1/stats").status_code == 401
    assert api.get("/v1/stats", headers={"Authorization": "Bearer old-key"}).is_success
    for path in ("/health", "/languages", "/v2/languages"):
        assert api.get(path, headers={"Host": "forum.example"}).is_success


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1"}, 200),
        ({"Host": "[::1]:1", "Origin": "http://[::1]:1"}, 200),
        ({"Host": "rebound.example", "Origin": "http://rebound.example"}, 403),
        ({"Host": "localhost.rebound.example"}, 403),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "chrome-extension://abc"}, 403),
    ],
)
def test_other_sites_cannot_use_a_keyless_service(api, headers, status):
    assert api.post("/v1/edit", data=POST, headers=headers).status_code == status


def test_a_named_site_can_call_and_can_read_refusals(start):
    api, site = start("--allow-origin", "https://Forum.example/"), "https://forum.example"
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization",
    }
    for response in (
        api.options("/v1/edit", headers={"Origin": site} | asking).raise_for_status(),
        api.post("/v1/edit", json=POST, headers={"Origin": site}).raise_for_status(),
        api.post("/v1/edit", json={}, headers={"Origin": site}),
    ):
        assert response.headers["access-control-allow-origin"] == site


def test_size_and_batch_limits(start, engine):
    limits = "--max-characters", 50, "--max-posts", 2, "--max-bytes", 1000
    api = start(*limits, "--pair", f"en:de={engine}")
    assert api.post("/v1/edit", json={"texts": ["a" * 50] * 2}).is_success
    for response, limit in (
        (api.post("/v1/edit", json={"text": "a" * 51}), "50"),
        (api.post("/v1/edit", json={"texts": ["a"] * 3}), "2"),
        (api.post("/translate", json=LIBRE | {"q": ["a"] * 3}), "2"),
        (api.post("/detect", json={"q": "a" * 51}), "50"),
        (api.post("/v2/check", data={"language": "en", "text": "a" * 51}), "50"),
        (api.post("/v1/edit", content=b" " * 3_000_000), "1,000 bytes"),
        (api.post("/v1/edit", content=iter([b" " * 600] * 5000)), "1,000 bytes"),
    ):
        assert response.status_code == 413 and f"over the limit of {limit}" in response.text
    assert api.post("/v1/edit", json=POST).is_success


def test_the_rate_limit_spares_health_checks(start):
    api = start("--rate-limit", 2)
    *served, refused = (api.post("/v1/edit", json=POST) for _ in range(3))
    assert [response.status_code for response in (*served, refused)] == [200, 200, 429]
    assert 0 < int(refused.headers["retry-after"]) <= 30
    assert api.get("/health").is_success


def test_an_allowance_is_a_clients_own_and_comes_back():
    now = 0
    limit = RateLimit(2, "requests", lambda: now)

    def served(client):
        try:
            return limit.spend(client) is None
        except Refusal:
            return False

    assert [served(client) for client in "aaab"] == [True, True, False, True]
    now = 30
    assert [served("a"), served("a")] == [True, False]
    now = 3000
    assert [served("a") for _ in range(3)] == [True, True, False]


def test_no_post_or_key_reaches_the_log_or_the_disk(start, engine, caplog, tmp_path, monkeypatch):
    api = start("--pair", f"en:de={engine}", "--log-requests", keys="private-key")
    api.params = {"api_key": "private-key"}
    api.post("/translate", json=LIBRE | {"q": "private words"}).raise_for_status()
    api.get("/v2/check", params={"language": "en", "text": "private"}).raise_for_status()
    api.get("/private")
    crashed = api.post("/translate", json=LIBRE | {"q": "private crash"})
    monkeypatch.setattr("preedit.editor.Editor.try_many", lambda _, texts, **__: int(texts[0]))
    buggy = api.post("/v1/edit", json={"text": "private"})
    assert (crashed.status_code, buggy.status_code) == (502, 500)
    log = "".join(r.getMessage() for r in caplog.records if not r.name.startswith("http"))
    assert all(sign in log for sign in ("status 3", "ValueError", "/v2/check 200"))
    assert "private" not in log + crashed.text + buggy.text
    assert not list(tmp_path.glob("**/*.sqlite"))
