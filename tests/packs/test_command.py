"""`tablejudge pack`, and the service with a folder of owners' packs."""

import subprocess
from urllib.parse import quote
from xml.etree import ElementTree

import pytest
import requests
from click.testing import CliRunner

from tablejudge.cli.main import main
from tablejudge.games import GAMES
from tablejudge.registry.packs import load_pack_sets, pack_files
from tests.packs.kit import BURROWS, ISLES, OWN, changed, served
from tests.support.server import TABLEJUDGE, environment, free_port, running_server


def pack(*arguments):
    return CliRunner().invoke(main, ["pack", *map(str, arguments)], catch_exceptions=False)


def saved(path, text, encoding="utf-8"):
    path.write_text(text, encoding)
    return path


def test_an_export_loads_beside_the_standard_pack(referee, tmp_path):
    game = referee.game
    exported = pack("export", game.id).stdout_bytes
    # Windows PowerShell's `>` reads the output in the console's code page, and writes UTF-16.
    assert exported.isascii()
    path = saved(tmp_path / "mine.yaml", exported.decode("cp437"), "utf-16")
    packs = load_pack_sets([game], [path])[game.id]
    assert packs.find("standard").id == "standard@1"
    standard = served((game.folder / "packs" / "standard.yaml").read_bytes())
    assert served(path.read_bytes()) == standard | {"name": "my-pack", "id": "my-pack@1"}


def test_export_names_the_pack_and_overwrites_nothing(tmp_path):
    path = tmp_path / "mine.yaml"
    assert pack("export", "Mole-King", "--name", "mój-кріт", "-o", path).exit_code == 0
    assert pack("export", "chaos-kingdoms", "-o", path).exit_code == 2
    assert path.read_bytes().isascii()
    checked = pack("check", path)
    assert checked.exit_code == 0
    assert checked.output == f"{path}: mój-кріт@1 is ready to play Mole King.\n"


@pytest.mark.parametrize(
    "arguments",
    [("export", "chess"), ("export", "mole-king", "--name", "my box"), ("check",), ("check", "no")],
)
def test_it_cannot_run(arguments):
    assert pack(*arguments).exit_code == 2


def test_an_id_means_one_pack(tmp_path):
    saved(tmp_path / "a.yaml", BURROWS)
    saved(tmp_path / "b copy.yaml", BURROWS)
    saved(tmp_path / "c.yaml", changed(BURROWS, "Les", "Nos"))
    saved(tmp_path / "d.yaml", changed(BURROWS, "terriers", "Standard", "version: 1", "version: 2"))
    saved(tmp_path / "e.yaml", changed(BURROWS, "version: 1", "version: 2"))
    checked = pack("check", tmp_path)
    assert checked.exit_code == 1
    assert checked.output.replace(f"{tmp_path}/", "").splitlines() == [
        "a.yaml: terriers@1 is ready to play Mole King.",
        "b copy.yaml: terriers@1 is ready to play Mole King.",
        "c.yaml:3: name: a.yaml is terriers@1 too: change the name or the version.",
        "d.yaml:3: name: 'Standard' is the name of a built-in pack: give yours its own.",
        "e.yaml: terriers@2 is ready to play Mole King.",
        "Errors in 2 of 5 packs.",
    ]


def test_which_files_are_packs(tmp_path):
    for name in ("a.YML", "b.json", "c.yaml.txt", "notes.txt", ".d.yaml", "~$e.yaml", "f.yaml~"):
        saved(tmp_path / name, BURROWS)
    (tmp_path / "old.yaml").mkdir()
    assert [path.name for path in pack_files(tmp_path)] == ["a.YML", "b.json", "c.yaml.txt"]
    assert "Rename it" in pack("check", tmp_path / "notes.txt").output
    assert pack("check", tmp_path / "old.yaml").exit_code == 2


def test_the_server_refuses_to_start_with_the_same_message(tmp_path):
    saved(tmp_path / "a.yaml", changed(ISLES, "heroes", "heros", "~ E", "~ Z"))
    saved(tmp_path / "b.yaml", changed(BURROWS, "copies: 6", "copies: 0"))
    errors = pack("check", tmp_path).output.splitlines()[:-1]
    assert len(errors) == 4
    run = subprocess.run(
        [*TABLEJUDGE, "serve", "--port", str(free_port())],
        env=environment(packs_dir=tmp_path, data_dir=tmp_path),
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert run.returncode == 2
    assert run.stderr.splitlines()[-4:] == errors


@pytest.fixture(scope="module")
def owners_server(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("owner"), packs_dir=OWN) as server:
        yield server


def played(url, setup):
    """The last step of a game between greedy bots."""
    with requests.Session() as http:

        def post(route, **body):
            answer = http.post(f"{url}/{route}", json=body, timeout=60)
            assert answer.ok, answer.text
            return answer

        step, moves = post("new", **setup).json(), 0
        while step["outcome"] is None:
            action = post("suggest", state=step["state"], bot="greedy").json()["action"]
            step = post("apply", state=step["state"], action=action).json()
            moves += 1
            assert moves < 500
        drawing = ElementTree.fromstring(post("render", state=step["state"]).content)
        assert not [part for part in drawing.iter() if part.tag.endswith("}b")]
    return step


def test_owners_packs_are_played_to_the_end(owners_server):
    chaos, moles = (f"{owners_server.url}/v1/games/{game.id}" for game in GAMES)
    isles = requests.get(f"{chaos}/packs/{quote('îles@3')}", timeout=60).json()
    assert (isles["title"], len(isles["hexes"])) == ("Les Îles d’Été", 37)
    step = played(chaos, {"players": 6, "seed": "a", "pack": "îles", "options": {"round_limit": 4}})
    assert step["state"]["pack"] == "îles@3"
    heroes = {player["hero"] for player in step["view"]["players"]}
    assert heroes == {"zoë", "no", "null", "1984", "007", "राजा"}

    cards = requests.get(f"{moles}/packs/terriers", timeout=60).json()["cards"]
    assert {(len(card["rows"]), len(card["rows"][0])) for card in cards} == {(2, 3)}
    king = next(card for card in cards if card["id"] == "doré-roi")
    assert king["rows"] == [[[3, 3, 3], [], []], [[], [], [0]]]
    step = played(moles, {"players": 2, "seed": "a", "pack": "terriers"})
    assert (step["state"]["pack"], step["outcome"]["reason"]) == ("terriers@1", "most_moles")
