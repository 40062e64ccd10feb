"""One session in memory, at one moment. Every change to it ends in `Session.log`."""

from collections.abc import Callable
from typing import Any, Literal

from msgspec import Raw

from tablejudge.engine.game import AnyMatch
from tablejudge.engine.messages import Message, Reader
from tablejudge.engine.referee import Referee, Setup
from tablejudge.engine.refusals import Refusal, Refused
from tablejudge.engine.wire import CLOSED, MAX_MOVES, Action, Event, Outcome
from tablejudge.sessions import clock, refusals
from tablejudge.sessions.auth import Caller, hashed, holder_of
from tablejudge.sessions.errors import InvalidToken
from tablejudge.sessions.events import SessionClosed, SessionResting
from tablejudge.sessions.setups import read_setup
from tablejudge.sessions.shapes import Status
from tablejudge.sessions.stored import ABSENT, Entry, Head, decoder_of, encode
from tablejudge.storage.store import Damaged

MAX_VERSIONS = 20_000
TURNS_BEFORE_REST = 3

News = Literal["started", "timed_out", "turn", "over"]


class Session:
    """Changes gather in `head` and `entries` until they are stored, or dropped with the object."""

    def __init__(
        self,
        referee: Referee,
        id: str,
        head: Head,
        server_time: Callable[[], float],
        match: AnyMatch | None = None,
    ) -> None:
        self.referee = referee
        self.id = id
        self.head = head
        self.stored = b""  # the head as the store has it
        self.stored_version = head.version
        self.was_indexed = head.is_indexed
        self.entries: list[Entry] = []  # the versions made since it was loaded
        self.news: set[News] = set()  # what these versions bring
        self.is_changed = False  # set this after a change to the head alone
        self.built: dict[Any, Any] = {}  # parts of answers, for all who see this version now
        self._server_time = server_time
        self._match = match
        self._to_act: int | None = None
        self._to_act_at = 0
        self.read_time()

    def read_time(self) -> None:
        self.now = round(self._server_time() + self.head.offset, 3)
        self.built = {}

    @property
    def match(self) -> AnyMatch:
        """Read on demand: a session whose pack has gone can still be erased."""
        if self._match is None:
            try:
                state = decoder_of(self.referee.game.shapes.state).decode(self.head.state)
            except ValueError:
                raise Damaged(self.id) from None
            self.referee.check_versions(state.format, state.rules)
            self._match = self.referee.resume(state)
        return self._match

    @match.setter
    def match(self, match: AnyMatch) -> None:
        self._match = match

    @property
    def seed(self) -> str:
        """Empty at a table."""
        return self.match.state.seed or ""

    @property
    def outcome(self) -> Outcome | None:
        if self.head.closed:
            return Outcome([], CLOSED)
        return None if self.head.undealt else self.referee.game.outcome(self.match)

    @property
    def status(self) -> Status:
        return "over" if self.outcome else "playing" if self.head.started else "waiting"

    @property
    def to_act(self) -> int | None:
        if self.head.closed or not self.head.started:
            return None
        if self._to_act_at != self.head.version:  # every change to the match makes a version
            self._to_act, self._to_act_at = self.referee.to_act(self.match), self.head.version
        return self._to_act

    @property
    def names(self) -> list[str | None]:
        return [seat.name for seat in self.head.seats]

    def reader(self, lang: str | None) -> Reader:
        names = self.names
        return self.referee.reader(lang, names if any(names) else ())

    def worded(self, refusal: Refusal, lang: str | None) -> Refusal:
        """One of `refusals` as a sentence. The referee words its own."""
        if isinstance(refusal.detail, Message):
            self.referee.words(self.match, self.reader(lang)).refusal(refusal)
        return refusal

    def is_playing(self, seat: int) -> bool:
        return bool(self.head.undealt) or self.referee.game.is_playing(self.match.state, seat)

    def deadline(self, to_act: int | None) -> float | None:
        if to_act is None or self.head.seats[to_act].bot or not self.head.timer:
            return None
        return clock.deadline(self.head.timer, to_act)

    def action_of(self, entry: Entry) -> Action:
        action: Action = decoder_of(self.referee.game.shapes.action).decode(entry.action)
        return action

    def hashed(self, secret: str) -> str:
        return hashed(self.head.salt or self.id, secret)

    def caller(self, token: str) -> Caller:
        if caller := holder_of(self.head, self.hashed(token)):
            return caller
        raise InvalidToken("The token is not one of this session's, or the host has voided it.")

    def must_be_at(self, version: int | None) -> None:
        if version not in (None, self.head.version):
            raise Refused(refusals.stale(self.head.version, version))

    def must_be_open(self) -> None:
        if self.head.closed:
            raise Refused(refusals.closed())
        if self.outcome:
            raise Refused(refusals.game_over(self.referee.game_over(self.match).rule))

    def deal(self) -> list[Event]:
        """Set the game up, if that was left until now, and return the events of that."""
        if not self.head.undealt:
            return []
        setup: Setup = read_setup(self.referee, self.head.undealt)
        self.match, self.head.undealt = self.referee.begin(setup), ABSENT
        return self.match.events

    def note_presence(self, seat: int | None) -> None:
        """A person has done something, so the session has no cause to rest."""
        if seat is not None:
            self.head.seats[seat].timed_out = False
        for each in self.head.seats:
            each.missed = 0

    def stop_clock(self) -> None:
        """Charge the seat that is asked for its time so far. The next `log` starts it again."""
        if timer := self.head.timer:
            if timer.seat is None and (seat := self.to_act) is not None:
                clock.follow(self.head, timer, seat, self._turn(), answered=False)
            if timer.seat is not None:
                clock.stop(timer, timer.seat, self.now)

    def log(self, events: list[Event], *, answered: bool = False, **parts: Any) -> None:
        """Make the next version. `answered` says that the seat that was asked has decided."""
        head = self.head
        head.version += 1
        if (head.moves >= MAX_MOVES or head.version >= MAX_VERSIONS) and not self.outcome:
            limit: Any = "move_limit" if head.moves >= MAX_MOVES else "version_limit"
            events = [*events, *self.deal(), SessionClosed(limit)]
            head.closed = True
        to_act = self.to_act
        was_resting = head.resting
        self._keep_time(to_act, answered)
        if head.resting and not was_resting:
            events = [*events, SessionResting()]
        self._note_news(to_act)
        stored = [(event.private_to, Raw(encode(event))) for event in events]
        self.entries.append(Entry(stored, version=head.version, time=self.now, **parts))
        self.is_changed, self.built = True, {}

    def _turn(self) -> tuple[int, int]:
        game, match = self.referee.game, self.match
        return game.turn(match), game.round(match)

    def _keep_time(self, to_act: int | None, answered: bool) -> None:
        head, timer = self.head, self.head.timer
        self.stop_clock()
        head.resting = False
        if timer and to_act is not None:
            clock.follow(head, timer, to_act, self._turn(), answered)
            head.resting = self._is_deserted(to_act)
            if not (head.paused or head.resting or head.seats[to_act].bot):
                timer.since = self.now

    def _is_deserted(self, to_act: int) -> bool:
        """Whether every person has missed three turns. Bots reply first, so a person is asked."""
        if self.head.seats[to_act].missed < TURNS_BEFORE_REST:
            return False
        return all(
            seat.missed >= TURNS_BEFORE_REST
            for number, seat in enumerate(self.head.seats)
            if (seat.timed_out or not seat.bot) and self.is_playing(number)
        )

    def _note_news(self, to_act: int | None) -> None:
        head = self.head
        was_over, head.over = head.over, to_act is None and self.outcome is not None
        if head.over and not was_over and not head.rematch_id:
            self.news.add("over")
        if to_act is None or head.paused or head.seats[to_act].bot:
            head.waits_for = None
            self.news.discard("turn")
        elif to_act != head.waits_for:
            head.waits_for = to_act
            self.news.add("turn")
