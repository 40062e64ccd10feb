"""Safe undo as a property: it tells a seat nothing new, and changes no coming die."""

from random import Random

import msgspec
import pytest

from tablejudge.engine.offers import any_of
from tablejudge.engine.referee import Referee, Setup
from tablejudge.engine.refusals import Refused
from tablejudge.engine.undo import reveals_nothing
from tablejudge.engine.wire import visible
from tablejudge.games.mole_king.events import CardsSeen
from tablejudge.sessions.context import SessionContext
from tablejudge.sessions.service import SessionService
from tablejudge.storage.sqlite import SqliteStore
from tablejudge.storage.subscriptions import Waiters
from tests.sessions.online import CHAOS, MOLES


@pytest.fixture
def sessions(referee):
    waiters = Waiters(1)
    store = SqliteStore(None, 3600, 0, waiters)
    yield SessionService(referee, SessionContext(store, waiters, 3600))
    store.close()


def in_another_world(referee, match, seat, seed):
    """A position that the seat cannot tell from this one: other hands, and other dice to come."""
    known = referee.known_to(match, seat)
    known.state.seed = seed
    other = referee.resume(known.state)
    referee.game.deal(other, seat)
    return other


def what_the_seat_sees(referee, match, seat, actions):
    events = [event for action in actions for event in referee.play(match, action)]
    offers = referee.offers(match) if referee.to_act(match) == seat else []
    return msgspec.json.encode([visible(events, seat), referee.view(match, seat), offers])


@pytest.mark.parametrize("seed", range(3))
def test_no_safe_undo_tells_a_seat_anything_or_changes_what_is_to_come(sessions, referee, seed):
    stream = Random(seed)
    # The cards of `wilds` let a player look at a deck and put it in order.
    pack = "wilds" if seed and referee.game.id == CHAOS else "standard"
    rules = referee.game.revisions[-1 if seed else 0]
    new = sessions.create(players=3, seed=f"undo {seed}", pack=pack, rules=rules, undo="safe")
    tokens = [sessions.join(new.id, invite=seat.invite).token for seat in new.seats]
    # The moves that stand: the version that each was made at, the position before, the action.
    standing, undos = [], 0
    for _ in range(150):
        session = sessions.repository.load(new.id)
        if session.outcome:
            break
        version, now = session.head.version, session.match
        if not standing or stream.random() < 0.65:
            action = any_of(stream.choice(referee.offers(now)), stream)
            standing.append((version, now.copy(), action))
            sessions.act(new.id, tokens[action.seat], version, action)
            continue
        kept = max(len(standing) - stream.choice([1, 1, 2, 3]), 0)
        to_version, before, first = standing[kept]
        seat = stream.choice([first.seat, first.seat, stream.randrange(3)])
        try:
            sessions.undo(new.id, tokens[seat], version, to_version)
        except Refused as stop:
            assert stop.refusal.code == "undo_unsafe"
            continue
        actions = [action for _, _, action in standing[kept:]]
        del standing[kept:]
        undos += 1
        assert {action.seat for action in actions} == {seat}
        assert sessions.repository.load(new.id).match.state == before.state
        assert now.state.draws == before.state.draws
        other = in_another_world(referee, before, seat, f"other {version}")
        learned = what_the_seat_sees(referee, before, seat, actions)
        assert learned == what_the_seat_sees(referee, other, seat, actions)
    assert undos >= 3


def test_in_our_games_every_move_without_chance_is_safe(referee):
    stream, match = Random(1), referee.begin(Setup(3, seed="safe"))
    verdicts = set()
    for _ in range(300):
        if not (offers := referee.offers(match)):
            break
        before, action = match.copy(), any_of(stream.choice(offers), stream)
        referee.play(match, action)
        drew = match.state.draws != before.state.draws
        verdicts.add((drew, reveals_nothing(referee, before, action, match)))
    assert verdicts == {(True, False), (False, True)}


def peek(match, hand):
    match.events.append(CardsSeen(0, hand, private_to=0))


def show(match, hand):
    match.events.append(CardsSeen(1, hand))


def pay_by_the_hand(match, hand):
    match.state.players[0].silver += len("".join(hand))


@pytest.mark.parametrize("leak", [peek, show, pay_by_the_hand])
def test_a_move_that_draws_nothing_but_shows_a_secret_is_not_safe(referees, leak):
    class Leaky(type(referees[MOLES].game)):
        def settle(self, match):
            leak(match, match.state.players[1].hand)

    referee = Referee(Leaky(), referees[MOLES].packs)
    match = referee.begin(Setup(2, seed="leak", first_seat=0))
    before, action = match.copy(), referee.offers(match)[0].action
    referee.play(match, action)
    assert match.state.draws == before.state.draws
    assert not reveals_nothing(referee, before, action, match)
