"""`lang`, `names`, `include`, `parse` and pictures, over HTTP."""

import json
import select
import socket
import struct
from xml.etree.ElementTree import fromstring

import pytest
import requests

from tablejudge.cli.loading import load_referees
from tablejudge.drawing import png
from tablejudge.server.wiring import build_app
from tablejudge.settings import Settings
from tests.docs.test_examples import EXCHANGE, is_excerpt
from tests.stateless.positions import ATTACK, CK, at_the_gates, problem
from tests.support.server import ROOT

FAR = ATTACK | {"city": "mistfall"}


@pytest.mark.parametrize(
    ("query", "language", "detail"),
    [
        ("", "en", "Mistfall is"),
        ("?lang=de", "de", "Nebelfall ist"),
        ("?lang=DE-at", "de", "Nebelfall ist"),
        ("?lang=tlh", "en", "Mistfall is"),
        ("?lang=../x%0d%0a", "en", "Mistfall is"),
    ],
)
def test_lang_chooses_the_language_and_the_header_says_which(client, query, language, detail):
    body, unasked = {"state": at_the_gates(), "action": FAR}, {"Accept-Language": "de"}
    refused = client.post(f"{CK}/apply{query}", json=body, headers=unasked)
    judged = client.post(f"{CK}/validate{query}", json=body, headers=unasked)
    assert refused.json["detail"] == judged.json["refusal"]["detail"]
    assert refused.json["detail"].startswith(detail)
    assert refused.headers["Content-Language"] == judged.headers["Content-Language"] == language


def test_the_catalogue_routes_speak_german(client):
    assert client.get(CK).json["languages"] == ["en", "de"]
    rules = client.get(f"{CK}/rules?lang=de").json
    assert "Sprachmodell" in rules["preface"]
    assert rules["rules"][0]["text"].startswith("2 bis 6 Spieler.")
    english, german = (client.get(f"{CK}/packs/standard{q}").json for q in ("", "?lang=de"))
    assert (german["heroes"][0]["name"], german["cities"][0]["name"]) == ("Ritter", "Eschenfurt")
    assert german["hexes"] == english["hexes"]
    assert client.get(f"{CK}/packs/standard").json == english


def test_the_rules_are_served_by_revision(client, referee):
    path = f"/v1/games/{referee.game.id}"
    game = client.get(path).json
    assert client.get(f"{path}/rules").json["revision"] == game["rules"] == 1
    latest = game["latest_rules"]
    assert client.get(f"{path}/rules?revision={latest}").json["revision"] == latest
    problem(client.get(f"{path}/rules?revision={latest + 1}"), 404, "not_found")


def test_names_are_in_sentences_and_not_in_the_state(client):
    body = {"state": at_the_gates(), "action": {"type": "pass", "seat": 0}}
    plain = client.post(f"{CK}/apply", json=body).json
    named = client.post(f"{CK}/apply", json=body | {"names": [None, "Zoë"]}).json
    texts = [event["text"] for event in named["events"]]
    assert texts == ["The Knight takes no action.", "Zoë begins a turn in round 1."]
    assert named["state"] == plain["state"]
    problem(client.post(f"{CK}/apply", json=body | {"names": ["x" * 41]}), 422, "invalid_request")


def test_offers_gain_only_what_is_asked_for(client):
    def added(query):
        legal = client.post(f"{CK}/inspect{query}", json={"state": at_the_gates()}).json["legal"]
        return {key for offer in legal for key in offer} - {"action", "choices", "odds"}

    assert (added(""), added("?include=label")) == (set(), {"label"})
    assert added("?include=label,notation") == {"label", "notation"}


def test_an_operators_catalogue_is_served(tmp_path):
    (tmp_path / "fr.po").write_text('msgid "Pass"\nmsgstr "Passer"\n')
    settings = Settings(data_dir=str(tmp_path), locales_dir=str(tmp_path), games="chaos-kingdoms")
    client = build_app(list(load_referees(settings).values()), settings).test_client()
    answer = client.post(f"{CK}/inspect?lang=fr&include=label", json={"state": at_the_gates()})
    assert answer.headers["Content-Language"] == "fr"
    assert answer.json["legal"][-1]["label"] == "Passer"


@pytest.mark.parametrize(
    ("page", "count"), [("reference/notation.md", 3), ("guides/languages.md", 1)]
)
def test_the_requests_in_a_page_get_the_answers_shown(client, page, count):
    exchanges = EXCHANGE.findall((ROOT / "docs" / page).read_text("utf-8"))
    assert len(exchanges) >= count
    state = None
    for path, request, shown in exchanges:
        body = json.loads(request)
        state = state if body.get("state", "…") == "…" else body["state"]
        answer = client.post(path, json=body | ({"state": state} if "state" in body else {})).json
        assert is_excerpt(json.loads(shown), answer), answer


def size_of(picture):
    assert picture.startswith(b"\x89PNG")
    return struct.unpack(">II", picture[16:24])


def test_a_png_has_the_width_asked_for(client):
    body = {"state": at_the_gates()}
    answer = client.post(f"{CK}/render?format=png&width=300&coordinates=true", json=body)
    assert (answer.content_type, size_of(answer.data)[0]) == ("image/png", 300)
    problem(client.post(f"{CK}/render?format=png&width=9000", json=body), 422, "invalid_request")


def drawing(text, height=20):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 {height}">'
    return f'{svg}<text y="16" font-family="Helvetica, sans-serif">{text}</text></svg>'


def test_a_png_draws_letters_of_many_scripts_and_has_a_greatest_height():
    # A letter that no font has is drawn as the same box as any other such.
    letters = ["", "\U0010fff0", "Ж", "山", "川", "민", "क", "م", "🎲"]
    assert len({png.png_of(drawing(letter), 200) for letter in letters}) == len(letters)
    assert size_of(png.png_of(drawing("", height=4000), 800)) == (20, png.TALLEST)


def test_too_many_pictures_at_once_are_refused(client, monkeypatch):
    places = png.threading.Semaphore(0)
    monkeypatch.setattr(png, "_limits", lambda: (places, places))
    answer = client.post(f"{CK}/render?format=png", json={"state": at_the_gates()})
    problem(answer, 503, "service_unavailable")
    assert answer.headers["Retry-After"] == "2"


def test_the_worker_answers_others_while_it_draws(server):
    body = json.dumps({"state": at_the_gates()})
    head = f"POST {CK}/render?format=png&width=2000 HTTP/1.0\r\nContent-Type: application/json"
    with socket.create_connection(("127.0.0.1", server.port), 60) as drawn:
        drawn.sendall(f"{head}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        answered = 0
        while answered < 2000 and not select.select([drawn], [], [], 0.01)[0]:
            answered += requests.get(f"{server.url}/healthz", timeout=60).ok
        assert b"\r\n\r\n\x89PNG" in drawn.makefile("rb").read()
    assert answered >= 4


def test_coordinates_label_every_hex_and_names_stay_text(client, referees):
    name = '<g onload="x">&{seat}'
    body = {"state": at_the_gates(), "names": [name]}
    plain = client.post(f"{CK}/render", json=body).text
    root = fromstring(client.post(f"{CK}/render?coordinates=true&lang=de", json=body).text)
    labels = [text.text for text in root.iterfind(".//*[@data-part='coordinates']/{*}text")]
    board = referees["chaos-kingdoms"].packs.find("standard").board
    assert labels == [f"{at.q},{at.r}" for at in board.terrain]
    assert f"{name}, Platz 0" in [title.text for title in root.iterfind(".//{*}title")]
    assert {"Langbogen", "Eschenfurt"} <= {text.text for text in root.iterfind(".//{*}text")}
    assert "coordinates" not in plain
