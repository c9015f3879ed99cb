"""Runs the commands on the service's page, with a stand-in for each engine."""

import json
import re
import shlex
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def curl(api, arguments):
    url, *options = arguments
    sent = dict(
        value.split("=", 1)
        for flag, value in zip(options[::2], options[1::2], strict=True)
        if flag == "-d"
    )
    body = {"data": sent} if sent else {"json": json.loads(options[1])}
    return api.post(url.removeprefix("http://127.0.0.1:8000"), **body).raise_for_status().json()


def test_the_commands_work(api, start, engine, preedit, write):
    expected = ['"See you tomorrow."', '"SEE YOU TOMORROW."', '"value": "tomorrow"']
    expected += ['"id": 1', "save game", "Suggestions: 1", "into glossary.csv: 1"]
    write("glossary.csv", "en,de\n")
    text, outputs = (DOCS / "service.md").read_text(encoding="utf-8"), []
    stand_ins = {"deepl": engine, "http://127.0.0.1:5000": api.url}
    for line in "".join(re.findall(r"```sh\n(.*?)```", text, re.S)).splitlines():
        program, *arguments = (stand_ins.get(word, word) for word in shlex.split(line))
        if arguments[0] == "serve":
            service = start(*arguments[1:])
        elif program == "curl":
            outputs.append(json.dumps(curl(service, arguments)))
        else:
            run = preedit(*arguments)
            assert run.status == 0
            outputs.append(run.out + run.err)
    assert all(sign in output for sign, output in zip(expected, outputs, strict=True)), outputs
    for shown in re.findall(r"```json\n(.*?)```", text, re.S):
        assert json.dumps(json.loads(shown)) in outputs
