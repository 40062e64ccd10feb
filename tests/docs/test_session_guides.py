"""Sends the requests of the session guides in order, and checks the answers that they show."""

import json
import re
import shlex
from string import Template

import pytest
from click.testing import CliRunner

from tablejudge.cli.verify import verify
from tests.sessions.online import personal_token
from tests.sessions.service import service_with
from tests.support.server import ROOT

EXCHANGE = re.compile(r"```http\n(.*?)```\n(?:```json\n(.*?)```)?", re.S)


def is_shown(shown, answer, values):
    """Whether `shown` is an excerpt of `answer`. A new `$NAME` in it takes its value from there."""
    if isinstance(shown, str) and shown.startswith("$"):
        return values.setdefault(shown[1:], answer) == answer
    if isinstance(shown, dict):
        return all(key in answer and is_shown(shown[key], answer[key], values) for key in shown)
    if isinstance(shown, list):
        rest = iter(answer)
        return all(any(is_shown(wanted, entry, values) for entry in rest) for wanted in shown)
    return shown == answer


def send(call, request, values):
    head, _, body = request.partition("\n\n")
    line, *headers = Template(head).substitute(values).strip().splitlines()
    body = re.sub(r'"\$(\w+)"', lambda name: json.dumps(values[name[1]]), body)
    headers = dict(header.split(": ") for header in headers)
    return call(*line.split(), None, json.loads(body or "null"), headers)


@pytest.mark.parametrize(("name", "count"), [("online", 6), ("lobbies", 9), ("table", 13)])
def test_a_guide_gets_the_answers_that_it_shows(referees, tmp_path, monkeypatch, name, count):
    page = (ROOT / "docs" / "guides" / f"{name}.md").read_text("utf-8")
    exchanges, values = EXCHANGE.findall(page), {"ANN": personal_token(), "BOB": personal_token()}
    assert len(exchanges) >= count
    monkeypatch.chdir(tmp_path)
    with service_with(referees, data_dir=str(tmp_path)) as service:
        for request, shown in exchanges:
            reply, shown = send(service.call, request, values), json.loads(shown or "{}")
            assert reply.status < 300 or "code" in shown, (request, reply.text)
            assert is_shown(shown, reply.json, values), (request, reply.text)
            if "/record\n" in request:
                (tmp_path / "record.json").write_text(reply.text, "utf-8")
    monkeypatch.setattr("tablejudge.cli.verify.load_referees", lambda settings: referees)
    for command in re.findall(r"^tablejudge verify (.*)", page, re.M):
        result = CliRunner().invoke(verify, shlex.split(Template(command).substitute(values)))
        assert result.exit_code == 0, result.output
