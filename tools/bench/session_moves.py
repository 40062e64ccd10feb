"""The rate of session moves, on each store."""

from itertools import cycle, islice

import requests

from tests.support.redis import running_redis
from tools.bench.load import Paired, answers_to, floor_runner, pinned_server, wrk
from tools.bench.measures import ratio_row

MOVES_A_SESSION = 20
MOVES_A_SECOND = 4_000  # more than a worker manages, so that no move is sent twice


def fresh_moves(server, game_id, games, count):
    """Calls for new mid-game sessions, ordered so that a session's moves are far apart."""
    path, by_session = f"/v1/games/{game_id}/sessions", []
    with requests.Session() as http:
        for game in islice(cycle(games), count // MOVES_A_SESSION):
            first = len(game.actions) // 3
            new = http.post(server.url + path, json={"state": game.states[first]}).json()
            session = f"{path}/{new['id']}"
            seats = [seat for seat in new["seats"] if seat.get("invite")]
            tokens = {
                seat["seat"]: http.post(
                    f"{server.url}{session}/join", json={"invite": seat["invite"]}
                ).json()["token"]
                for seat in seats
            }
            actions = enumerate(game.actions[first : first + MOVES_A_SESSION], 1 + len(seats))
            by_session.append(
                [
                    (
                        f"{session}/actions",
                        tokens[action["seat"]],
                        {"version": at, "action": action},
                    )
                    for at, action in actions
                ]
            )
    return [call for turn in zip(*by_session, strict=True) for call in turn]


def _rows(bench, server, store):
    for referee in bench.referees:
        game, games = referee.game, bench.games(referee)

        def run(game=game, games=games):
            calls = fresh_moves(server, game.id, games, MOVES_A_SECOND * bench.seconds)
            done = wrk(server, calls, bench.seconds)
            assert done.requests < len(calls), "Raise MOVES_A_SECOND"
            return done

        sample = fresh_moves(server, game.id, games, 300)
        floor = floor_runner(bench.floor, sample, answers_to(server, sample), bench.seconds)
        paired = Paired.of(run, floor, bench.rounds)
        yield ratio_row(f"a session move on {store}, {game.name}", paired, 0.3)


def session_moves(bench):
    with (
        running_redis(bench.folder, "--appendonly", "yes") as redis,
        pinned_server(bench.folder, redis_url=redis.url) as server,
    ):
        yield from _rows(bench, server, "Redis")
    yield from _rows(bench, bench.server, "SQLite")
