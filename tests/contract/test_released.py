"""What worked against a release keeps working."""

import copy
import gzip
import json

import pytest
import yaml

from tablejudge.games import GAMES
from tablejudge.registry.packs import PackLoader
from tests.contract.breaks import breaks
from tests.contract.checked import document
from tests.contract.release import RELEASED, promised, send
from tests.play.driver import plain

RELEASES = sorted(RELEASED.iterdir())


def differences(was, now, at=""):
    """Where an answer no longer says what it did. It may have gained fields and event types."""
    if isinstance(was, dict) and isinstance(now, dict):
        for key, value in was.items():
            later = now.get(key, "missing")
            if key == "events":
                later = [event for event in later if event["type"] in {e["type"] for e in value}]
            yield from differences(value, later, f"{at}/{key}")
    elif isinstance(was, list) and isinstance(now, list) and len(was) == len(now):
        for index, value in enumerate(was):
            yield from differences(value, now[index], f"{at}/{index}")
    elif was != now:
        yield at


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_the_contract_has_only_grown(release):
    released = yaml.load((release / "openapi.yaml").read_bytes(), yaml.CSafeLoader)
    assert breaks(released, document()) == []


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_packs_states_and_records_give_what_they_did(client, release):
    files = sorted(release.glob("*.jsonl.gz"))
    assert files
    for file in files:
        for number, line in enumerate(gzip.decompress(file.read_bytes()).splitlines(), 1):
            kept = json.loads(line)
            answer = send(client, kept["path"], kept["body"])
            assert list(differences(kept["answer"], answer)) == [], f"{file.name}:{number}"


@pytest.mark.parametrize("workbook", sorted(RELEASED.glob("*/*.xlsx")), ids=lambda path: path.name)
def test_a_workbook_holds_the_pack_that_it_did(workbook):
    loader = PackLoader(GAMES)
    game, pack = loader.add(workbook)
    standard = loader.pack_sets[game.id].by_id["standard@1"]
    changed = differences(promised(plain(standard.served)), plain(pack.served))
    assert sorted(changed) == ["/id", "/name"]


def edited(path, value):
    changed = copy.deepcopy(document())
    *parents, last = path.split()
    node = changed if parents[0] == "paths" else changed["components"]["schemas"]
    for key in parents:
        node = node[key]
    if value is None:
        del node[last]
    else:
        node[last] = value
    return changed


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        ("paths /v1/games/mole-king/apply", None, "the operation is gone"),
        ("ChaosKingdomsPlayerView properties flies", None, "flies: the field is gone"),
        ("ChaosKingdomsBattle required", ["type"], "rolls: it is not always there"),
        ("ChaosKingdomsBattle properties attack", {"type": "string"}, "it may now be"),
        ("ChaosKingdomsSell properties cards maxItems", 3, "maxItems is 3"),
        ("ChaosKingdomsPlayer properties xp", {"type": "integer"}, "'null', None) is gone"),
        ("ChaosKingdomsState required", ["seed"], "seed: it is required"),
        ("ChaosKingdomsAction oneOf", [{"type": "null"}], "'attack_city') is gone"),
        ("MoleKingPay properties token enum", ["gold"], "fewer values"),
        ("paths /v1/games/mole-king/apply post operationId", "play", "operationId is play"),
        ("paths /v1/games/mole-king/apply post tags", ["Moles"], "tags is ['Moles']"),
        ("MoleKingPay properties type enum", ["spend"], "'pay') is gone"),
        ("ChaosKingdomsBattle properties type enum", ["fight"], "'battle') is gone"),
        ("MoleKingAction discriminator mapping pay", None, "the tag type=pay is gone"),
        ("MoleKingAction discriminator propertyName", "kind", "the tag type=pay is gone"),
    ],
)
def test_a_break_is_noticed(path, value, complaint):
    assert any(complaint in found for found in breaks(document(), edited(path, value)))


@pytest.mark.parametrize("name", ["ChaosKingdomsPile", "MoleKingPay", "Odds", "Problem"])
@pytest.mark.parametrize("old_name_stays", [False, True])
def test_a_renamed_schema_is_noticed(name, old_name_stays):
    renamed = json.loads(json.dumps(document()).replace(f'/{name}"', '/Renamed"'))
    schemas = renamed["components"]["schemas"]
    schemas["Renamed"] = schemas[name] if old_name_stays else schemas.pop(name)
    assert any(f"no longer a {name}" in found for found in breaks(document(), renamed))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("ChaosKingdomsView properties weather", {"type": "string"}),
        ("ChaosKingdomsSell properties cards maxItems", 5000),
        ("MoleKingPay properties token enum", ["gold", "silver", "copper"]),
    ],
)
def test_growth_is_no_break(path, value):
    assert breaks(document(), edited(path, value)) == []


def test_a_changed_result_is_noticed():
    was = {"view": {"lives": [5]}, "events": [{"type": "moved"}]}
    grown = {"view": {"lives": [5], "new": 1}, "events": [{"type": "new"}, {"type": "moved"}]}
    assert list(differences(was, grown)) == []
    assert list(differences(was, {"view": {"lives": [4]}, "events": []})) == [
        "/view/lives/0",
        "/events",
    ]
