"""What sessions cost in time and in memory."""

import http.client
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles

import msgspec
import requests

from tablejudge.storage.redis.listener import key_of
from tests.sessions.online import Online, Reply
from tests.sessions.service import service_with
from tests.support.redis import running_redis
from tests.support.server import wait_until
from tools.bench.load import bearer, pinned_server
from tools.bench.load import worker_megabytes as megabytes
from tools.bench.material import MOST_MOVES, longest_record, play
from tools.bench.measures import Row

SHORT, LONG, TIMED = 50, 5000, 200
WAITERS, WAITERS_A_SESSION, WAKINGS = 2000, 4, 200
PLAYERS, GAMES_WEIGHED = 4, 10
MOST_BYTES = {"chaos-kingdoms": 15_000}
STORES = {"sqlite": "SQLite", "redis": "Redis"}


@contextmanager
def serving(store, **settings):
    """A worker on a new store, and a client with one connection to it."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if store == "redis":
            settings["redis_url"] = stack.enter_context(running_redis(folder)).url
        server = stack.enter_context(pinned_server(folder, keep_alive=600, **settings))
        server.settings = settings
        connection = stack.enter_context(closing(connect(server)))

        def call(method, path, token=None, body=None):
            headers = bearer(token) | {"Content-Type": "application/json"}
            connection.request(method, path, body and msgspec.json.encode(body), headers)
            return reply_on(connection)

        yield server, call


def connect(server):
    return http.client.HTTPConnection("127.0.0.1", server.port, timeout=90)


def reply_on(connection):
    answer = connection.getresponse()
    return Reply(answer.status, answer.read().decode(), answer.headers)


def milliseconds(request, *arguments):
    began = time.perf_counter()
    reply = request(*arguments)
    took = time.perf_counter() - began
    assert reply.status == 200, reply.text
    return took * 1e3


def _length(referees, store):
    """The short session starts from the long one's state, so only their histories differ."""
    game, record = longest_record(referees, LONG + TIMED)
    moves = msgspec.to_builtins(record["moves"])
    actions, setup = [move["action"] for move in moves], msgspec.to_builtins(record["setup"])
    with serving(store) as (_, call):
        earlier = {"setup": setup, "moves": moves[: LONG - SHORT]}
        state = call("POST", f"/v1/games/{game}/replay", None, earlier).ok["state"]
        sessions = {SHORT: Online(call, game, state=state), LONG: Online(call, game, **setup)}
        for made, session in sessions.items():
            for version, action in enumerate(actions[LONG - made : LONG], session.version):
                assert session.act(version, action).ok
        versions = {made: session.version for made, session in sessions.items()}
        times = {(what, made): [] for what in ("a move", "a reconnect") for made in sessions}
        for number, action in enumerate(actions[LONG:]):
            for made in (SHORT, LONG) if number % 2 else (LONG, SHORT):
                session, version = sessions[made], versions[made] + number
                times["a move", made].append(milliseconds(session.act, version, action))
                missed = f"/events?after={version - 9}", session.tokens[0]
                times["a reconnect", made].append(milliseconds(session.get, *missed))
    for what, about in (("a move", ""), ("a reconnect", ", with 10 missed moves")):
        long, short = median(times[what, LONG]), median(times[what, SHORT])
        yield Row(
            f"{what} at move {LONG:,} against move {SHORT}, {STORES[store]}",
            f"{long / short:.2f} × the time",
            "≤ 1.1",
            long / short <= 1.1,
            f"{long:.2f} ms against {short:.2f} ms{about}; medians of {TIMED}",
        )


def waiting_now(server):
    lines = requests.get(f"{server.url}/metrics", timeout=60).text.splitlines()
    return sum(float(line.split()[-1]) for line in lines if line.startswith("tablejudge_waiters"))


def _waiters(referees, store):
    """One worker is filled to its cap with waiters, and then moves are made among them."""
    with serving(store, max_waiters=WAITERS) as (server, call), ExitStack() as stack:
        game = referees[0].game.id
        sessions = [Online(call, game) for _ in range(WAITERS // WAITERS_A_SESSION)]
        moves = [session.next_move() for session in sessions]
        idle, parked = megabytes(server), []

        def poll(session, version):
            connection = stack.enter_context(closing(connect(server)))
            path = f"{session.path}/events?after={version}&wait=55"
            connection.request("GET", path, headers=bearer(session.spectator))
            return connection

        for session, (version, _) in zip(sessions, moves, strict=True):
            parked.append([poll(session, version) for _ in range(WAITERS_A_SESSION)])
        wait_until(lambda: waiting_now(server) == WAITERS, "the waiters")
        held = megabytes(server)
        extra = reply_on(poll(sessions[0], moves[0][0]))

        heard, stream = [], Random(0)
        for session, move, polls in list(zip(sessions, moves, parked, strict=True))[:WAKINGS]:
            time.sleep(stream.uniform(0, 0.03))  # out of step with SQLite's watcher
            began = time.perf_counter()
            session.act(*move)
            replies = list(map(reply_on, polls))
            heard.append((time.perf_counter() - began) * 1e3)
            assert all(reply.ok["next_after"] == move[0] + 1 for reply in replies)
    name, p99 = STORES[store], quantiles(heard, n=100, method="inclusive")[-1]
    measure = f"a worker with {WAITERS:,} waiters, {name}"
    detail = f"{idle:.0f} MB before them; {len(sessions)} sessions"
    yield Row(measure, f"{held:.0f} MB", "< 150", held < 150, detail)
    measure = f"from sending a move until its {WAITERS_A_SESSION} waiters have it, {name}"
    detail = f"median {median(heard):.1f} ms, slowest {max(heard):.1f} ms, of {WAKINGS}"
    yield Row(measure, f"p99 {p99:.1f} ms", "< 50", p99 < 50, detail)
    detail = f"Retry-After: {extra.headers['Retry-After']}"
    yield Row(
        f"a waiter past the cap, {name}", str(extra.status), "503", extra.status == 503, detail
    )


def lengths(bench):
    for store in STORES:
        yield from _length(bench.referees, store)


def waiters(bench):
    for store in STORES:
        yield from _waiters(bench.referees, store)


def sizes(bench):
    """Redis's `MEMORY USAGE` of sessions whose seats are people, playing as `greedy` would."""
    with (
        running_redis(bench.new_folder()) as redis,
        service_with(dict(enumerate(bench.referees)), redis_url=redis.url) as service,
    ):
        for referee in bench.referees:
            games = [_sizes_of(referee, service, redis, seed) for seed in range(GAMES_WEIGHED)]
            finished = mean(sizes[-1] for sizes in games)
            under_way = mean(map(mean, games))
            most = MOST_BYTES.get(referee.game.id)
            yield Row(
                f"a finished {PLAYERS}-player session in Redis, {referee.game.name}",
                f"{finished / 1e3:.1f} KB",
                f"≤ {most / 1e3:.0f}" if most else "",
                finished <= (most or finished),
                f"{under_way / 1e3:.1f} KB on average while it is played;"
                f" {GAMES_WEIGHED} games of {mean(map(len, games)):.0f} moves",
            )


def _sizes_of(referee, service, redis, seed):
    """One game's size after each move."""
    setup, stream = {"players": PLAYERS, "seed": f"{seed:064}"}, Random(seed)
    game = play(referee, setup, lambda match: referee.suggest(match, "greedy", stream), MOST_MOVES)
    session, sizes = Online(service.call, referee.game.id, **setup), []
    for version, action in enumerate(game.actions, session.version):
        assert session.act(version, action).ok
        sizes.append(redis.client.memory_usage(key_of(session.id), samples=0))
    return sizes
