"""What a token sees of a session.

A move's answer and every stream show the same version. What they share is built once, and kept in
`Session.built`.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from msgspec import Raw

from tablejudge.engine.game import AnyGame
from tablejudge.engine.offers import Offer
from tablejudge.engine.wire import Event
from tablejudge.engine.words import Words
from tablejudge.sessions.auth import Caller
from tablejudge.sessions.events import SessionEvent
from tablejudge.sessions.session import Session
from tablejudge.sessions.shapes import SessionSeat, Summary
from tablejudge.sessions.stored import Entry, decoder_of, encode
from tablejudge.sessions.undo import can_undo
from tablejudge.text.labels import Include, describe


class Wording(NamedTuple):
    """How a client wants its answers: the query's `lang` and `include`."""

    lang: str | None = None
    include: tuple[Include, ...] = ()


PLAIN = Wording()


def facts(session: Session) -> dict[str, Any]:
    """The fields of `SessionFacts`, which are the same for everyone."""
    head, state, to_act = session.head, session.match.state, session.to_act
    outcome, deadline = session.outcome, session.deadline(to_act)
    return {
        "id": session.id,
        "game": head.game,
        "title": head.title,
        "version": head.version,
        "status": "over" if outcome else "playing" if head.started else "waiting",
        "seats": [
            SessionSeat(
                seat=number,
                name=seat.name,
                joined=seat.is_filled,
                bot=seat.bot,
                stand_in=bool(seat.bot and seat.token),
                reserve_seconds=_reserve(session, number, deadline if number == to_act else None),
                timed_out=seat.timed_out,
            )
            for number, seat in enumerate(head.seats)
        ],
        "pack": state.pack,
        "rules": state.rules,
        "options": getattr(state, "options", None) or session.referee.game.shapes.options(),
        "table": head.table,
        "undo": head.undo,
        "clock": head.clock,
        "decision_seconds": head.decision_seconds,
        "to_act": to_act,
        "outcome": outcome,
        "paused": head.paused,
        "resting": head.resting,
        "now": session.now,
        "deadline": deadline,
        "expires_at": head.expires_at,
        "commitment": head.commitment,
        "rematch_id": head.rematch_id,
        "rematch_of": head.rematch_of,
    }


def _reserve(session: Session, seat: int, deadline: float | None) -> float | None:
    head = session.head
    if not head.clock:
        return None
    reserve = head.timer.reserves[seat] if head.timer else head.clock.reserve_seconds
    return reserve if deadline is None else min(reserve, round(max(deadline - session.now, 0), 3))


def _token_facts(session: Session, caller: Caller) -> dict[str, Any]:
    return {
        "role": caller.role,
        "is_host": caller.is_host,
        "you": caller.seat,
        "metadata": session.head.metadata,
    }


def summary(session: Session, caller: Caller | None = None) -> Summary:
    """Without a caller, it has only what the lobby may show."""
    return Summary(**facts(session), **(_token_facts(session, caller) if caller else {}))


def shared_fields(session: Session) -> dict[str, Any]:
    """The fields of a `Snapshot` that are the same for every token."""
    fields: dict[str, Any] | None = session.built.get("shared")
    if fields is None:
        fields = session.built["shared"] = facts(session)
        fields["digest"] = session.head.digest
        for name in ("seats", "options"):  # the largest, so encoded once for all who listen
            fields[name] = Raw(encode(fields[name]))
        if fields["outcome"] and session.seed:
            fields["seed"] = session.seed
    return fields


def own_fields(session: Session, caller: Caller, wording: Wording = PLAIN) -> dict[str, Any]:
    """The fields of a `Snapshot` that depend on the token, but for `view`."""
    fields = _token_facts(session, caller)
    fields["legal"] = _legal(session, wording) if _may_act(session, caller) else []
    fields["can_undo"] = can_undo(session, caller)
    return fields


def view_of(session: Session, seat: int | None, wording: Wording = PLAIN) -> Raw:
    referee, match = session.referee, session.match
    viewer = seat if seat is not None and referee.game.sees_more(match, seat) else None
    key = ("view", viewer, wording.lang)
    if key not in session.built:
        session.built[key] = Raw(encode(referee.view(match, viewer, session.reader(wording.lang))))
    view: Raw = session.built[key]
    return view


def snapshot(session: Session, caller: Caller, wording: Wording = PLAIN) -> dict[str, Any]:
    """The fields of a `Snapshot`."""
    view = view_of(session, caller.seat, wording)
    return {**shared_fields(session), **own_fields(session, caller, wording), "view": view}


def _may_act(session: Session, caller: Caller) -> bool:
    head, to_act = session.head, session.to_act
    if to_act is None or head.paused or head.seats[to_act].bot:
        return False
    return to_act == caller.seat or (head.table and caller.is_host)


def _legal(session: Session, wording: Wording) -> list[Offer]:
    key = ("legal", wording)
    if key not in session.built:
        made = session.referee.offers(session.match)
        describe(made, _words(session, wording.lang), wording.include)
        session.built[key] = made
    offers: list[Offer] = session.built[key]
    return offers


@cache
def _event_decoder(game: AnyGame) -> Any:
    return decoder_of(game.shapes.event | SessionEvent).decode


def events_of(
    session: Session, entries: Sequence[Entry], seat: int | None, wording: Wording = PLAIN
) -> list[Raw]:
    """The entries' events that a seat may see, each with its sentence, place and time."""
    return [
        event
        for entry in entries
        for private_to, event in _worded(session, entry, wording.lang)
        if private_to is None or private_to == seat
    ]


def _worded(session: Session, entry: Entry, lang: str | None) -> list[tuple[int | None, Raw]]:
    if entry.time is None:  # format 1 stored them as they are sent
        return entry.events
    key = ("events", entry.version, lang)
    if key not in session.built:
        decode = _event_decoder(session.referee.game)
        events: list[Event] = [decode(stored) for _, stored in entry.events]
        for index, event in enumerate(events):
            event.version, event.index, event.time = entry.version, index, entry.time
        _words(session, lang).events(events)
        session.built[key] = [(event.private_to, Raw(encode(event))) for event in events]
    worded: list[tuple[int | None, Raw]] = session.built[key]
    return worded


def _words(session: Session, lang: str | None) -> Words:
    key = ("words", lang)
    if key not in session.built:
        session.built[key] = session.referee.words(session.match, session.reader(lang))
    words: Words = session.built[key]
    return words
