"""The moves that the service itself makes: those of bots, and those after a timeout."""

import hmac
import logging
from random import Random
from typing import Literal

from tablejudge.bots.budget import SearchBusy
from tablejudge.engine.cooperation import cooperative_yield
from tablejudge.engine.refusals import Refused
from tablejudge.engine.wire import Action, Event, Resign
from tablejudge.sessions import clock
from tablejudge.sessions.events import BotSeated, TimedOut
from tablejudge.sessions.moves import play
from tablejudge.sessions.session import Session

DUE_AT_ONCE = 16
SEARCHES_AT_ONCE = 2  # each takes up to 0.25 s

log = logging.getLogger(__name__)


def due(session: Session) -> Literal["bot", "timeout"] | None:
    """The kind of move that the service must make now."""
    head, seat = session.head, session.to_act
    if seat is None or head.paused or head.resting:
        return None
    if head.seats[seat].bot:
        return "bot"
    deadline = session.deadline(seat)
    return "timeout" if deadline is not None and session.now >= deadline else None


def next_move_at(session: Session, has_webhook: bool) -> float | None:
    """When the service must next move with nobody looking. None if it waits for a request."""
    head = session.head
    if not (head.clock or has_webhook or head.people):
        return None
    if not any(seat.token and session.is_playing(n) for n, seat in enumerate(head.seats)):
        return None
    if due(session) == "bot":
        return session.now
    return session.deadline(session.to_act) if head.clock else None


def play_due_moves(session: Session) -> None:
    """Make a bounded number of the moves that are due. The caller stores them."""
    searches = 0
    for _ in range(DUE_AT_ONCE):
        kind, seat = due(session), session.to_act
        if kind is None or seat is None:
            return
        if kind == "timeout":
            _time_out(session, seat)
        else:
            searches += session.head.seats[seat].bot in session.referee.planners
            if searches > SEARCHES_AT_ONCE or not _play_bot(session, seat):
                return
        cooperative_yield()
        session.read_time()


def _time_out(session: Session, number: int) -> None:
    head, referee = session.head, session.referee
    seat, timer = head.seats[number], head.timer
    assert timer is not None
    # The later decisions of a turn whose time has run out begin with none, and are not announced.
    is_news = not seat.timed_out or clock.seconds_left(timer, number) > 0
    announced: list[Event] = [TimedOut(number)] if is_news else []
    if is_news:
        session.news.add("timed_out")
    seat.timed_out = True
    on_timeout = head.clock.on_timeout if head.clock else "default"
    if on_timeout == "bot":
        seat.bot = next(iter(referee.game.bots), "random")
        session.log([*announced, BotSeated(number, seat.bot, "timeout")])
    elif on_timeout == "default":
        play(session, referee.default_action(session.match), "timeout", announced=announced)
    elif head.table and _needs_chance(session, Resign(number)):
        head.timer = None  # the table must roll for this resignation, so the clock's work is done
        session.log([TimedOut(number)])
    else:
        play(session, Resign(number), "timeout", announced=announced)


def _needs_chance(session: Session, action: Action) -> bool:
    try:
        session.referee.play(session.match.copy(), action)
    except Refused:
        return True
    return False


def _play_bot(session: Session, seat: int) -> bool:
    """False if the worker has no time to spare for a search. The move then stays due."""
    try:
        action = _bot_action(session, seat)
    except SearchBusy:
        return False
    session.read_time()  # the bot's thinking is not taken from the next player's time
    play(session, action or session.referee.default_action(session.match), "bot")
    return True


def _bot_action(session: Session, seat: int) -> Action | None:
    """None from a bot that fails or has been withdrawn: it must not strand the game."""
    referee, head = session.referee, session.head
    bot = str(head.seats[seat].bot)
    stream = Random(hmac.digest(session.seed.encode(), b"bot:%d" % head.version, "sha256"))
    try:
        action = referee.suggest(session.match, bot, stream)
        if action.seat == seat and referee.verdict(session.match, action).valid:
            return action
        fault = "an illegal action"
    except SearchBusy:
        raise
    except Exception as error:
        fault = type(error).__name__  # its message could quote a hand
    log.error("The bot %s gave %s at version %d", bot, fault, head.version)
    return None
