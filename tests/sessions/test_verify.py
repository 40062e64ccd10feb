"""`tablejudge verify`."""

import copy
import hmac
import json
import re

import pytest
from click.testing import CliRunner

from tablejudge.cli.verify import MAX_BYTES, verify
from tablejudge.registry.packs import PackLoader
from tests.sessions.online import CHAOS, MOLES, Online
from tests.sessions.service import service_with


@pytest.fixture(scope="module")
def call(referees, tmp_path_factory):
    with service_with(referees, data_dir=str(tmp_path_factory.mktemp("verify"))) as service:
        yield service.call


@pytest.fixture(scope="module")
def finished(call):
    game = Online(call, bots=[{"seat": 1, "bot": "random"}])
    game.play()
    return game.get("/record").ok


@pytest.fixture
def record(finished):
    return copy.deepcopy(finished)


@pytest.fixture
def run(tmp_path, referees, monkeypatch):
    monkeypatch.setattr("tablejudge.cli.verify.load_referees", lambda settings: referees)

    def run(record, *flags):
        path = tmp_path / "record.json"
        path.write_bytes(record if isinstance(record, bytes) else json.dumps(record).encode())
        result = CliRunner().invoke(verify, [str(path), *flags], catch_exceptions=False)
        return result.exit_code, result.output

    return run


def fails(result, *words):
    code, output = result
    return code == 1 and all(word in output for word in words)


def digests_by_the_docs(record):
    start = record.get("setup") or record["state"]

    def digest(prefix, *values):
        compact = {"sort_keys": True, "separators": (",", ":"), "ensure_ascii": False}
        text = ":".join(json.dumps(value, **compact) for value in values if value)
        return hmac.new(start["seed"].encode(), (prefix + text).encode(), "sha256").hexdigest()[:32]

    chain = [digest("start:", start)]
    for move in record["moves"]:
        chain.append(digest(f"move:{chain[-1]}:{move['by']}:", move["action"], move.get("chance")))
    return chain


def turn_a_card(record):
    """Change a move so that every move stays legal, and return its index."""
    index = next(n for n, move in enumerate(record["moves"]) if n and "rotation" in move["action"])
    action = record["moves"][index]["action"]
    action["rotation"] = (action["rotation"] + 180) % 360
    return index


def test_a_true_record_holds(run, record):
    code, output = run(record)
    assert code == 0
    assert f"{len(record['moves'])} moves" in output
    assert "most_moles" in output
    assert "Not checked" not in output


def test_the_digests_are_as_the_docs_define_them(record):
    assert record["digests"] == digests_by_the_docs(record)


@pytest.mark.parametrize("start", ["setup", "state"])
def test_a_closed_session_with_its_creators_seed_holds_until_the_seed_is_changed(call, run, start):
    setup = {"players": 3, "seed": "Würfel \u2028 🎲", "options": {"setup": "random"}}
    state = call("POST", f"/v1/games/{CHAOS}/new", None, setup).ok["state"]
    game = Online(call, CHAOS, **(setup if start == "setup" else {"state": state}))
    game.play(20)
    game.close()
    record = game.get("/record").ok
    code, output = run(record)
    assert (code, "no commitment" in output) == (0, True)
    assert record["digests"] == digests_by_the_docs(record)
    assert fails(run(record | {"moves": record["moves"][:-1]}), "Move 19", "missing")
    record[start]["seed"] = "another"
    assert fails(run(record), f"/{start}", "seed")


def test_a_changed_move_is_named_although_it_is_legal(run, record):
    index = turn_a_card(record)
    assert fails(run(record), f"Move {index}:")
    del record["digests"], record["outcome"]
    code, output = run(record)
    assert (code, "no digests" in output) == (0, True)


def test_an_illegal_move_is_named_with_its_rule_even_without_digests(run, record):
    record["moves"][4]["action"]["seat"] ^= 1
    assert fails(run(record), "Move 4:")
    assert fails(run(record | {"digests": None}), "Move 4:", "MK-1.4")


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda r: r["setup"].update(seed="another"), "/setup/seed"),
        (lambda r: r["setup"].pop("seed"), "/setup/seed"),
        (lambda r: r["setup"].update(options={"tiebreak": "tokens"}), "/setup"),
        (lambda r: r["setup"].update(pack="other@1"), "/setup"),
        (lambda r: r.update(commitment="0" * 64), "/commitment"),
        (lambda r: r.pop("game"), "/game"),
        (lambda r: r.update(undone=[{"after": 999, "moves": []}]), "/undone/0/after"),
        (lambda r: r["outcome"].update(winners=[]), "/outcome"),
        (lambda r: r["outcome"].update(reason="closed"), "/outcome"),
        (lambda r: r["moves"][3].update(by="timeout"), "Move 3:"),
        (lambda r: r["moves"][3]["action"].update(type="dig"), "/moves/3/action"),
        (lambda r: r["moves"].pop(3), "Move 3:"),
        (lambda r: r["moves"].append(r["moves"][0]), "does not record"),
        (lambda r: r.update({"\x1b[2J": 1}), "\\x1b[2J"),
    ],
)
def test_any_other_change_is_named(run, record, change, named):
    change(record)
    assert fails(run(record), named)


def test_a_thorough_forgery_is_caught_only_by_what_a_player_kept(run, record):
    commitment, last, early = record["commitment"], record["digests"][-1], record["digests"][1]
    assert run(record, "--commitment", commitment.upper(), "--digest", last)[0] == 0
    turn_a_card(record)
    del record["outcome"]
    record["digests"] = digests_by_the_docs(record)
    assert run(record)[0] == 0
    assert fails(run(record, "--digest", last), "your digest")
    assert fails(run(record | {"digests": None}, "--digest", last), "your digest")
    assert "Not checked against your digest" in run(record, "--digest", early)[1]
    assert fails(run(record, "--commitment", "0" * 64), "your commitment")
    assert run(record, "--digest", "abc")[0] == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_record_reads_however_it_was_saved(run, record, encoding):
    for move in record["moves"]:
        move["chance"] = None
    record["setup"] = dict(reversed(record["setup"].items())) | {"first_seat": None}
    text = re.sub(r'(": -?\d+)', r"\1.0", json.dumps(record, indent=2)).replace("\n", "\r\n")
    assert run(text.encode(encoding))[0] == 0


def test_what_cannot_be_judged_exits_2_and_says_why(call, run, record, referees, monkeypatch):
    for content, cause in [
        (b"", "JSON"),
        (json.dumps(record).encode()[:-9], "JSON"),
        (b"[" * 5000, "nested"),
        (record | {"game": "chess"}, "'chess' is not installed"),
        (b"PK\x03\x04", "zip"),
        (b" " * (MAX_BYTES + 1), "MiB"),
        (Online(call).get("/record").json, "once the game is over"),
    ]:
        code, output = run(content)
        assert (code, cause in output) == (2, True), output
    monkeypatch.setattr(referees[MOLES].packs, "by_id", {})
    code, output = run(record)
    assert (code, "standard@1" in output) == (2, True)


@pytest.mark.parametrize("uploaded", [True, False])
def test_a_pack_that_is_not_installed_comes_from_a_file(
    call, run, referees, monkeypatch, tmp_path, uploaded
):
    packs, file = referees[MOLES].packs, tmp_path / "own.yaml"
    file.write_bytes(packs.find("drill").source.replace(b"name: drill", b"name: own"))
    installed, loader = dict(packs.by_id), PackLoader([referees[MOLES].game])
    _, pack = loader.add_as_uploaded(file) if uploaded else loader.add(file)
    monkeypatch.setattr(packs, "by_id", installed | {pack.id: pack})
    game = Online(call, pack=pack.id)
    game.play(2)
    game.close()
    record = game.get("/record").ok
    monkeypatch.setattr(packs, "by_id", installed)
    assert run(record)[0] == 2
    assert run(record, "--pack", str(file))[0] == 0
    file.write_text("game: mole-king\n")
    code, output = run(record, "--pack", str(file))
    assert (code, "The pack cannot be loaded" in output) == (2, True)


def test_a_scripted_record_holds_only_if_it_says_so(run, referees):
    roll = {"action": {"type": "roll", "seat": 0}, "chance": {"dice": [6]}}
    setup = {"players": 2, "seed": "s", "first_seat": 0, "options": {"setup": "random"}}
    record = {"game": CHAOS, "setup": setup, "moves": [roll]}
    assert fails(run(record), "Move 0")
    code, output = run(record | {"scripted": True})
    assert (code, "test mode" in output) == (0, True)
    roll["chance"]["dice"].append(6)
    assert fails(run(record | {"scripted": True}), "Move 0")
