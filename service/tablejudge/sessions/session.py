"""One session in memory, at one moment: what may change in it, and what each token sees of it."""

import hmac
import logging
from functools import cache
from random import Random
from typing import Any, Literal

import msgspec
from msgspec import Raw

from tablejudge.engine.game import AnyMatch
from tablejudge.engine.records import Mover
from tablejudge.engine.referee import Referee
from tablejudge.engine.refusals import Refusal, Refused, refused
from tablejudge.engine.wire import CLOSED, MAX_MOVES, Action, Event, Outcome
from tablejudge.sessions.auth import Caller, hashed, holder_of
from tablejudge.sessions.digests import canonical, move_digest
from tablejudge.sessions.errors import Forbidden, InvalidToken, NotFound
from tablejudge.sessions.shapes import (
    SeatInvited,
    SeatJoined,
    SessionClosed,
    SessionSeat,
    Status,
    TimedOut,
)
from tablejudge.sessions.stored import Entry, Head, StoredSeat, encode

MAX_INVITES = 1000

log = logging.getLogger(__name__)
decoder_of = cache(msgspec.json.Decoder)


class Session:
    """Changes gather in `head` and `entries` until they are stored, or dropped with the object."""

    def __init__(
        self, referee: Referee, id: str, head: Head, now: float, match: AnyMatch | None = None
    ) -> None:
        self.referee = referee
        self.id = id
        self.head = head
        self.now = now
        self.stored = b""  # the head as it was loaded
        self.entries: list[Entry] = []
        self._match = match

    @property
    def match(self) -> AnyMatch:
        """Read on demand: a session whose pack has gone can still be erased."""
        if self._match is None:
            state = decoder_of(self.referee.game.shapes.state).decode(self.head.state)
            self.referee.check_versions(state.format, state.rules)
            self._match = self.referee.resume(state)
        return self._match

    @property
    def seed(self) -> str:
        return str(self.match.state.seed)

    @property
    def outcome(self) -> Outcome | None:
        return Outcome([], CLOSED) if self.head.closed else self.referee.game.outcome(self.match)

    @property
    def to_act(self) -> int | None:
        if self.head.closed or self.head.moved_at is None:
            return None
        return self.referee.to_act(self.match)

    def caller(self, token: str) -> Caller:
        if caller := holder_of(self.head, hashed(self.id, token)):
            return caller
        raise InvalidToken("The token is not one of this session's, or the host has voided it.")

    def log(self, events: list[Event], **parts: Any) -> None:
        """Make the next version."""
        self.head.version += 1
        for index, event in enumerate(events):
            event.version, event.index = self.head.version, index
        self.entries.append(Entry([(e.private_to, Raw(encode(e))) for e in events], **parts))

    def join(self, invite: str, token: str) -> int:
        """Give the invite's seat to the token, unless it has it already."""
        invites = [stored_seat.invite for stored_seat in self.head.seats]
        invite_hash, token_hash = hashed(self.id, invite), hashed(self.id, token)
        if invite_hash not in invites:
            raise Forbidden("The invite is not one of this session's, or the host has voided it.")
        seat = invites.index(invite_hash)
        stored_seat = self.head.seats[seat]
        if stored_seat.token == token_hash:
            return seat
        if stored_seat.token:
            detail = f"Seat {seat}'s invite has been used. The host can invite to the seat anew."
            raise refused("invite_used", detail, seat=seat)
        if token_hash in invites or holder_of(self.head, token_hash):
            raise refused("token_in_use", "Make a new random `token`, or leave it out.")
        stored_seat.token = token_hash
        self.log([SeatJoined(text=f"Seat {seat} joins.", seat=seat)])
        self.start_if_all_joined()
        return seat

    def start_if_all_joined(self) -> None:
        if self.head.moved_at is None and not self._awaited():
            self.head.moved_at = self.now

    def _awaited(self) -> list[int]:
        is_playing, state = self.referee.game.is_playing, self.match.state
        stored_seats = enumerate(self.head.seats)
        return [
            seat for seat, p in stored_seats if not (p.bot or p.token) and is_playing(state, seat)
        ]

    def invite(self, seat: int, invite: str) -> None:
        head = self.head
        if seat >= len(head.seats):
            raise NotFound(f"The seats of this session are 0 to {len(head.seats) - 1}.")
        if head.seats[seat].bot:
            raise refused("bot_seat", f"A bot plays seat {seat}.", seat=seat)
        if head.invites >= MAX_INVITES:
            detail = f"A session allows {MAX_INVITES:,} new invites."
            raise refused("too_many_invites", detail, most=MAX_INVITES)
        head.invites += 1
        head.seats[seat] = StoredSeat(invite=hashed(self.id, invite))
        text = f"The host voids seat {seat}'s token and invites anew."
        self.log([SeatInvited(text=text, seat=seat)])

    def close(self) -> None:
        if self.head.closed:
            return
        if self.outcome:
            raise Refused(self.referee.game_over(self.match))
        self.head.closed = True
        self.log([SessionClosed(text="The host closes the session.", by="host")])

    def stale(self, version: int) -> Refusal:
        current = self.head.version
        detail = f"The session is at version {current}, not {version}: read it again."
        return Refusal("stale_version", None, detail, version=current)

    def refusal_to_act(self) -> Refusal | None:
        """Why no action is taken now, whatever the rules would say."""
        if self.head.closed:
            return Refusal("game_over", None, "The session has been closed.")
        if self.head.moved_at is None and not self.outcome:
            seats = ", ".join(map(str, self._awaited()))
            return Refusal("not_started", None, f"Play starts once these seats join: {seats}.")
        return None

    def play(self, action: Action, by: Mover) -> None:
        head = self.head
        sent = Raw(canonical(action))  # before the rules can keep and change a list of its
        events = self.referee.play(self.match, action)
        if by == "timeout":
            text = f"Seat {action.seat} runs out of time."
            events.insert(0, TimedOut(text=text, seat=action.seat))
        head.moves += 1
        head.moved_at = self.now
        head.digest = move_digest(self.seed, head.digest, by, sent)
        if head.moves >= MAX_MOVES and not self.outcome:
            head.closed = True
            text = f"The session closes at {MAX_MOVES} moves."
            events.append(SessionClosed(text=text, by="move_limit"))
        self.log(events, by=by, action=sent)

    def deadline(self, to_act: int | None) -> float | None:
        head = self.head
        if to_act is None or head.seats[to_act].bot or not head.decision_seconds:
            return None
        assert head.moved_at is not None
        return round(head.moved_at + head.decision_seconds, 3)

    def due(self) -> Literal["bot", "timeout"] | None:
        """The kind of move that the service itself must make now."""
        seat = self.to_act
        if seat is not None and self.head.seats[seat].bot:
            return "bot"
        deadline = self.deadline(seat)
        return "timeout" if deadline is not None and self.now >= deadline else None

    def play_due(self, by: Literal["bot", "timeout"]) -> None:
        action = self._bot_action() if by == "bot" else None
        self.play(action or self.referee.default_action(self.match), by)

    def _bot_action(self) -> Action | None:
        """None from a bot that fails or has been withdrawn: it must not strand the game."""
        seat = self.to_act
        assert seat is not None
        bot = str(self.head.seats[seat].bot)
        stream = Random(hmac.digest(self.seed.encode(), b"bot:%d" % self.head.version, "sha256"))
        try:
            action = self.referee.suggest(self.match, bot, stream)
            if action.seat == seat and self.referee.verdict(self.match, action).valid:
                return action
            fault = "an illegal action"
        except Exception as error:
            fault = type(error).__name__  # its message could quote a hand
        log.error("The bot %s gave %s at version %d", bot, fault, self.head.version)
        return None

    def snapshot(self, caller: Caller) -> dict[str, Any]:
        """The fields of a `Snapshot`."""
        referee, head, match = self.referee, self.head, self.match
        to_act, outcome = self.to_act, self.outcome
        status: Status = "over" if outcome else "waiting" if to_act is None else "playing"
        return {
            "version": head.version,
            "status": status,
            "role": caller.role,
            "you": caller.seat,
            "seats": [
                SessionSeat(seat, bool(stored_seat.bot or stored_seat.token), stored_seat.bot)
                for seat, stored_seat in enumerate(head.seats)
            ],
            "pack": match.state.pack,
            "options": getattr(match.state, "options", None) or referee.game.shapes.options(),
            "view": referee.view(match, caller.seat),
            "to_act": to_act,
            "legal": referee.offers(match) if status == "playing" and to_act == caller.seat else [],
            "outcome": outcome,
            "decision_seconds": head.decision_seconds,
            "now": self.now,
            "deadline": self.deadline(to_act),
            "expires_at": head.expires_at,
            "commitment": head.commitment,
            "digest": head.digest,
            "seed": self.seed if outcome else None,
        }
