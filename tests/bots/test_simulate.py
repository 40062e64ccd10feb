"""`tablejudge simulate`, as a designer runs it."""

import json
import os
import pty
import signal
import subprocess
from contextlib import suppress

import pytest
from click.testing import CliRunner

from tablejudge.cli.simulate import simulate
from tests.support.server import ROOT, TABLEJUDGE, environment, wait_until

OWN = ROOT / "tests/packs/own"
OWN_PACKS = {"chaos-kingdoms": OWN / "isles.yaml", "mole-king": OWN / "burrows.yaml"}
SHORT = "--players 2 --games 2 --seed short"


def run(game, flags, *more, env=None):
    return CliRunner().invoke(
        simulate, [game, "--jobs", "1", *flags.split(), *map(str, more)], env=env
    )


def report(game, flags, *more):
    ran = run(game, f"--json {flags}", *more)
    assert (ran.exit_code, ran.stderr) == (0, "")
    return json.loads(ran.stdout)


def test_records_replay_to_what_was_reported(referee, client, tmp_path):
    folder, game = tmp_path / "new" / "records", referee.game.id
    flags = "--players 2-3 --games 2 --bots greedy,random --seed é --records"
    reported = report(game, flags, folder)
    wins = [0, 0, 0]
    for path in sorted(folder.iterdir()):
        replayed = client.post(
            f"/v1/games/{game}/replay", data=path.read_bytes(), content_type="application/json"
        )
        assert replayed.status_code == 200, replayed.json
        assert replayed.json["outcome"] == json.loads(path.read_bytes())["outcome"]
        for seat in (winners := replayed.json["outcome"]["winners"]):
            wins[seat] += 1 / len(winners)
    assert sum(wins) == reported["finished"] == 2
    assert [seat["wins"] for seat in reported["wins"]["seat"]] == pytest.approx(wins, abs=0.01)


def test_a_seed_gives_the_same_bytes_in_any_number_of_jobs(referee, tmp_path):
    def output(name, jobs):
        flags = f"{referee.game.id} {SHORT} --json --max-rounds 6 --jobs {jobs} --records"
        command = [*TABLEJUDGE, "simulate", *flags.split(), tmp_path / name]
        printed = subprocess.check_output(command, env=environment() | {"PYTHONHASHSEED": jobs})
        return printed, [path.read_bytes() for path in sorted((tmp_path / name).iterdir())]

    assert output("alone", "1") == output("together", "2")


def test_without_a_seed_it_reports_the_one_that_it_chose():
    flags = "--players 2 --games 2 --max-rounds 3"
    first = report("chaos-kingdoms", flags)
    assert first == report("chaos-kingdoms", flags, "--seed", first["seed"])
    assert first["seed"] != report("chaos-kingdoms", flags)["seed"]


def test_greedy_beats_random(referee):
    flags = "--players 2 --games 8 --bots greedy,random --rotate --seed quick"
    greedy, _ = report(referee.game.id, flags)["wins"]["bot"]
    assert greedy["wins"] >= 7


def test_a_stopped_game_is_unfinished_and_still_replays(client, tmp_path):
    reported = report("chaos-kingdoms", f"{SHORT} --max-rounds 2 --records", tmp_path)
    assert (reported["finished"], reported["length"]["all"]["rounds"]["max"]) == (0, 2)
    record = json.loads((tmp_path / "00001.json").read_bytes())
    step = client.post("/v1/games/chaos-kingdoms/replay", json=record).json
    assert (step["outcome"], step["view"]["round"]) == (None, 3)


def test_options_reach_the_game_and_wins_are_counted_by_its_traits():
    reported = report("chaos-kingdoms", f"{SHORT} --option round-limit=2 --option setup=Random")
    wanted = {"jabberwockies": "final", "setup": "random", "round_limit": 2}
    assert wanted.items() <= reported["options"].items()
    assert {"reason": "round_limit", "games": 2, "share": 1} in reported["reasons"]
    assert list(reported["wins"]) == ["seat", "bot", "hero", "faction"]


def test_a_pack_is_played_from_its_file_or_by_its_name(referee):
    game, flags = referee.game.id, f"{SHORT} --max-rounds 3 --pack"
    from_file = report(game, flags, OWN_PACKS[game])
    name = from_file["pack"].partition("@")[0]
    assert name != "standard"
    named = run(game, f"--json {flags}", name, env={"TABLEJUDGE_PACKS_DIR": str(OWN)})
    assert json.loads(named.stdout) == from_file


def test_on_a_terminal_the_bar_goes_to_stderr_and_the_tables_to_stdout():
    screen, terminal = pty.openpty()
    command = [*TABLEJUDGE, "simulate", "mole-king", *f"{SHORT} --bots random --jobs 1".split()]
    settings = environment() | {"TERM": "xterm"}
    shown = b""
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=terminal, env=settings
    ) as process:
        os.close(terminal)
        with suppress(OSError):  # how Linux says that the other end has closed
            while chunk := os.read(screen, 4096):
                shown += chunk
        tables = process.stdout.read().decode()
    os.close(screen)
    assert b"Playing" in shown
    assert tables.startswith("2 games of mole-king") and "most_moles" in tables


def test_an_impatient_ctrl_c_stops_every_job(tmp_path):
    flags = "simulate chaos-kingdoms --games 500 --jobs 2 --records"
    process = subprocess.Popen(
        [*TABLEJUDGE, *flags.split(), tmp_path],
        stdout=subprocess.PIPE,
        env=environment(),
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        wait_until(lambda: any(tmp_path.iterdir()), "the first record")
        for _ in range(2):
            os.killpg(process.pid, signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.002)
                break
        # The jobs share the pipe, so it closes only when all have ended.
        assert process.communicate(timeout=60)[0] == b""
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("--players 7", "takes 2 to 6 players, not 7"),
        ("--players 4-2", "smaller number first: 2-4"),
        ("--players two", "a number or a range"),
        ("--games 0", "'--games'"),
        ("--bots greedy,gredy", "Did you mean 'greedy'?"),
        ("--players 2-4 --bots greedy,random,random", "a game of 2 has no seat for each"),
        ("--bots " + ",".join(["random"] * 7), "That is 7 bots"),
        ("--seed " + "x" * 201, "1 to 200 printable characters"),
        ("--option setup", "NAME=VALUE"),
        ("--option setpu=random", "Did you mean 'setup'?"),
        ("--option round_limit=soon", "round_limit: "),
        ("--option setup=random --option setup=manual", "given twice"),
        ("--pack standrad", "Name one of"),
        ("--pack nowhere.yaml", "nowhere.yaml"),
    ],
)
def test_a_bad_flag_is_named_with_what_to_change(flags, complaint):
    ran = run("chaos-kingdoms", flags)
    assert (ran.exit_code, ran.stdout) == (2, "")
    assert complaint in ran.stderr


def test_a_pack_of_another_game_is_refused():
    ran = run("chaos-kingdoms", "--pack", OWN_PACKS["mole-king"])
    assert ran.exit_code == 2
    assert "is a pack for mole-king" in ran.stderr


def test_a_record_is_never_overwritten(tmp_path):
    (kept := tmp_path / "00001.json").write_text("mine")
    ran = run("chaos-kingdoms", f"{SHORT} --records", tmp_path)
    assert ran.exit_code == 2
    assert "00001.json exists" in ran.stderr
    assert (list(tmp_path.iterdir()), kept.read_text()) == ([kept], "mine")


def test_records_are_refused_for_an_edited_pack_under_a_served_id(tmp_path):
    edited = tmp_path / "edited.yaml"
    edited.write_bytes(OWN_PACKS["chaos-kingdoms"].read_bytes().replace(b"attack: 1", b"attack: 2"))
    served = {"TABLEJUDGE_PACKS_DIR": str(OWN)}
    ran = run("chaos-kingdoms", f"{SHORT} --pack", edited, "--records", tmp_path, env=served)
    assert ran.exit_code == 2
    assert "the records would not replay" in ran.stderr
