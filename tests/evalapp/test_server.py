from contextlib import suppress

import pytest
from preedit.evalapp.server import OwnOriginOnly


@pytest.mark.parametrize(
    ("origin", "outcome"),
    [("http://127.0.0.1:1", "passed"), ("https://own.test", "passed"), ("https://other.test", 403)],
)
def test_a_foreign_origin_never_reaches_streamlit(origin, outcome):
    seen = []

    async def streamlit(*_):
        seen.append("passed")

    async def send(message):
        seen.append(message.get("status"))

    headers = [(b"origin", origin.encode()), (b"host", b"127.0.0.1:1")]
    guard = OwnOriginOnly(streamlit, "https://own.test")
    with suppress(StopIteration):  # nothing here waits, so no event loop is needed
        guard({"type": "websocket", "headers": headers}, None, send).send(None)
    assert seen[0] == outcome
