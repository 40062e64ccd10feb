"""Case files: what is read from them, and which slips are errors."""

import json

import pytest

from tablejudge.conformance.reading import read_cases
from tablejudge.parsing.documents import BadDocument
from tests.conformance.support import HEAD, PLACE, case, written

FINE = "to_act: 0"

# A case, the line of its fault, and a part of the complaint.
SLIPS = [
    (case(f"do: {PLACE}"), 13, "expects nothing"),
    (case(FINE, "      - {viewer: 0}\n"), 18, "does nothing and expects nothing"),
    (case("{veiw: {phase: place}}"), 17, "Did you mean 'view'?"),
    (case("view:"), 17, "Say what is expected"),
    (case("view: {}"), 17, "expects nothing"),
    (case("view: {players: {0: {markr: null}}}"), 17, "Did you mean 'marker'?"),
    (case("view: {phase: plaec}"), 17, "Did you mean 'place'?"),
    (case("view: {turn: first}"), 17, "whole number"),
    (case("view: {players: {$lack: [{seat: 3}]}}"), 17, "$lacks"),
    (case("view: {players: {$lacks: [{saet: 3}]}}"), 17, "Did you mean 'seat'?"),
    (case("view: {players: {$has: []}}"), 17, "at least one"),
    (case("view: {players: {$size: null}}"), 17, "whole number"),
    (case("view: [phase]"), 17, "Must be an object"),
    (case("events: []"), 17, "at least 1"),
    (case("events: [{seat: 0}]"), 17, "`type`"),
    (case("events: [{type: resigned, text: Seat 0 resigns.}]"), 17, "not promised"),
    (case("no_events: [silver_gaind]"), 17, "Did you mean 'silver_gained'?"),
    (case("no_events: [{type: paid, tokn: gold}]"), 17, "Did you mean 'token'?"),
    (case("no_events: [null]"), 17, "`type`"),
    (case("not_offered: [{type: pay, token: copper}]"), 17, "gold, silver"),
    (case("offered: [{type: pay, seat: 0}]"), 17, "token"),
    (case("legal: {plase: 0}"), 17, "Did you mean 'place'?"),
    (case(f"{{do: {PLACE}, refused: {{code: not_tuching}}}}"), 17, "Did you mean 'not_touching'?"),
    (case(f"{{do: {PLACE}, refused: {{rule: MK-2.3}}}}"), 17, "refusal code"),
    (case(f"{{do: {PLACE}, refused: {{code: game_over, rule: MK-9.9}}}}"), 17, "no rule 'MK-9.9'"),
    (case(f"{{do: {PLACE}, refused: {{code: game_over, detail: Over.}}}}"), 17, "not promised"),
    (case(f"{{do: {PLACE}, refused: {{code: game_over}}, to_act: 0}}"), 17, "A refusal has none"),
    (case(f"{{do: {PLACE}, replay: {{moves: []}}, to_act: 0}}"), 17, "not both"),
    (case("{replay: {move: []}, to_act: 0}"), 17, "Did you mean 'moves'?"),
    (case("{dice: [3], to_act: 0}"), 17, "add `do`"),
    (case("{do: {type: plaec, seat: 0}, to_act: 0}"), 17, "Did you mean 'place'?"),
    (case(FINE, rules="MK-2.44"), 15, "Did you mean 'MK-2.4'?"),
    (case(FINE, rules="CK-5.6"), 15, "no rule 'CK-5.6'"),
    (case(FINE, rules=""), 15, "at least 1"),
    (case(FINE, "    from: trios\n"), 18, "Did you mean 'trio'?"),
    (case(FINE, "    state: {trun: 1}\n"), 18, "Did you mean 'turn'?"),
    (case(FINE, "    state: {players: {3: {seat: 3}}}\n"), 18, "no entry 2"),
    (case(FINE, "    setup: {players: 2}\n    from: trio\n"), 18, "not both"),
    (case(FINE, "    setup: {table: true}\n"), 18, "`players`"),
    (case(FINE, "    setup: {players: 9}\n"), 18, "from 2 to 4"),
    (case(FINE, "        to_act: 1\n"), 18, "to_act"),
    (case(FINE) * 2, 18, "ours.yaml:13"),
]


@pytest.mark.parametrize(("text", "line", "words"), SLIPS, ids=range(len(SLIPS)))
def test_a_slip_is_an_error_that_names_its_line(referees, tmp_path, text, line, words):
    path = written(tmp_path, text)
    with pytest.raises(BadDocument) as bad:
        read_cases([path], referees)
    assert any(c.startswith(f"{path}:{line}: ") and words in c for c in bad.value.complaints), (
        bad.value
    )


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("format: 1\ngame", "format: 2\ngame", ":1: format"),
        ("game: mole-king\npos", "game: chess\npos", ":2: game"),
        (case(FINE), "", "cases"),
    ],
)
def test_a_file_is_of_a_known_format_and_game_and_has_cases(referees, tmp_path, old, new, words):
    path = tmp_path / "ours.yaml"
    path.write_text((HEAD + case(FINE)).replace(old, new))
    with pytest.raises(BadDocument, match=words):
        read_cases([path], referees)


def test_the_slips_of_all_files_are_reported_at_once(referees, tmp_path):
    written(tmp_path, case(FINE), name="a.yaml")
    written(tmp_path, case(FINE), name="b.yml")
    written(tmp_path, case("view: {trun: 0, phaze: place}", name="ours-2"), name="c.yaml")
    with pytest.raises(BadDocument) as bad:
        read_cases([tmp_path], referees)
    assert len(bad.value.complaints) == 3
    assert "b.yml:13" in bad.value.complaints[0] and "a.yaml:13" in bad.value.complaints[0]


def test_a_slip_in_a_position_is_reported_once_and_at_its_own_line(referees, tmp_path):
    path = written(tmp_path, case(FINE), case(FINE, "    from: trio\n", name="ours-2"))
    path.write_text(
        path.read_text().replace("rules: 1", "rules: one").replace("seat: 2", "seat: x")
    )
    with pytest.raises(BadDocument) as bad:
        read_cases([path], referees)
    assert [text.split(": ")[0] for text in bad.value.complaints] == [f"{path}:7", f"{path}:11"]


def test_a_state_is_laid_over_its_position(referees, tmp_path):
    own = "    from: trio\n    state: {seed: 007, players: {0: {gold: 0}, 1: null, 3: {seat: 3}}}\n"
    first, second = read_cases([written(tmp_path, case(FINE, own), case(FINE, name="b"))], referees)
    assert first.case.state["seed"] == "007"
    assert first.case.state["players"] == [{"seat": 0, "gold": 0}, {"seat": 2}, {"seat": 3}]
    assert second.case.state["players"] == [{"seat": 0}, {"seat": 1}]


def test_the_shape_says_what_a_scalar_is(referees, tmp_path):
    step = "{view: {hand: [1984, No], endgame: No, turn: 1.0}, to_act: null, no_events: [paid]}"
    (filed,) = read_cases([written(tmp_path, case(step))], referees)
    assert filed.case.steps[0].expected() == {
        "view": {"hand": ["1984", "No"], "endgame": False, "turn": 1},
        "to_act": None,
        "no_events": [{"type": "paid"}],
    }


def test_folders_are_searched_at_any_depth_for_yaml_and_json(referees, tmp_path):
    (tmp_path / "deep/.hidden").mkdir(parents=True)
    (tmp_path / "deep/notes.txt").write_text("Not a case.")
    (tmp_path / "deep/.hidden/other.yaml").write_text("nor: this")
    one = {"id": "j", "title": "J", "rules": ["MK-1.1"], "setup": {"players": 2}}
    content = {"format": 1, "game": "mole-king", "cases": [one | {"steps": [{"outcome": None}]}]}
    (tmp_path / "deep/ours.JSON").write_bytes(json.dumps(content, indent="\t").encode("utf-16"))
    path = written(tmp_path, case(FINE))
    assert [filed.case.id for filed in read_cases([tmp_path, path], referees)] == ["j", "ours-1"]
