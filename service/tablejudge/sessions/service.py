"""What each session route does, for one game: it finds the caller, acts and words the answer."""

import dataclasses
from collections.abc import Callable
from functools import partial
from typing import Any

from tablejudge.engine.chance import TableChance
from tablejudge.engine.explaining import Blocker, Explanation
from tablejudge.engine.referee import Referee, Setup, Verdict
from tablejudge.engine.refusals import Refusal, Refused
from tablejudge.engine.wire import Action, visible
from tablejudge.registry.explaining import explain
from tablejudge.sessions import hosting, moves, refusals, seats
from tablejudge.sessions.auth import SECRET_BYTES, Caller
from tablejudge.sessions.context import SessionContext
from tablejudge.sessions.creating import SessionRequest, create_session
from tablejudge.sessions.digests import canonical
from tablejudge.sessions.history import record_of
from tablejudge.sessions.rematch import rematch
from tablejudge.sessions.repository import SessionRepository
from tablejudge.sessions.session import Session
from tablejudge.sessions.shapes import (
    Acted,
    Admission,
    Invitation,
    NewSession,
    ParsedMove,
    SessionRecord,
    Snapshot,
    Summary,
)
from tablejudge.sessions.stored import Entry
from tablejudge.sessions.undo import undo
from tablejudge.sessions.views import PLAIN, Wording, events_of, snapshot, summary
from tablejudge.text.guessing import parse

SETUP_FIELDS = [field.name for field in dataclasses.fields(Setup) if field.name != "table"]


class SessionService:
    def __init__(self, referee: Referee, context: SessionContext) -> None:
        self.referee = referee
        self.context = context
        self.repository = SessionRepository([referee], context)

    def create(self, idempotency_key: str | None = None, **fields: Any) -> NewSession:
        setup = {name: fields.pop(name) for name in SETUP_FIELDS if name in fields}
        request = SessionRequest(setup=setup, **fields)
        return create_session(self.repository, self.referee, request, idempotency_key)

    def join(
        self, id: str, token: str | None = None, wording: Wording = PLAIN, **request: Any
    ) -> Admission:
        token = token or self.context.random_hex(SECRET_BYTES)
        join = partial(seats.join, token=token, **request)
        return Admission(self.repository.change(id, join, wording.lang)[1], token)

    def snapshot(self, id: str, bearer: str, wording: Wording = PLAIN) -> Snapshot:
        return Snapshot(**snapshot(*self.repository.current(id, bearer), wording))

    def act(
        self,
        id: str,
        bearer: str,
        version: int,
        action: Action,
        chance: TableChance | None = None,
        wording: Wording = PLAIN,
    ) -> Acted:
        """Store this move alone. Any bot that is to follow moves afterwards."""
        chance = chance if chance and (chance.dice or chance.cards) else None

        def act(session: Session, caller: Caller) -> tuple[Entry, bool]:
            by = moves.mover_of(session, caller, action.seat)
            if made := self._made_before(session, version, action, chance):
                return made, True
            session.must_be_at(version)
            if refusal := moves.refusal_to_act(session, action.seat):
                raise Refused(refusal)
            try:
                moves.play(session, action, by, chance, session.reader(wording.lang))
            except Refused as stop:
                if stop.refusal.events:
                    stop.refusal.events = visible(stop.refusal.events, caller.seat)
                raise
            return session.entries[-1], False

        return self._acted(id, bearer, act, wording, catch_up=True)

    def _made_before(
        self, session: Session, version: int, action: Action, chance: TableChance | None
    ) -> Entry | None:
        """The entry of a move that is being sent again, if that move still stands."""
        head = session.head
        if version >= head.version:
            return None
        (entry,) = self.repository.entries(session, version + 1, version + 1)
        is_same = entry.by in moves.PEOPLE and session.action_of(entry) == action
        typed = entry.chance if head.table else None
        if not is_same or canonical(chance) != canonical(typed):
            return None
        later = self.repository.entries(session, version + 2, head.last_undo)
        return None if any(e.undo and e.undo.to_version <= version for e in later) else entry

    def undo(
        self,
        id: str,
        bearer: str,
        version: int | None = None,
        to_version: int | None = None,
        wording: Wording = PLAIN,
    ) -> Acted:
        def take_back(session: Session, caller: Caller) -> tuple[Entry, bool]:
            return undo(self.repository, session, caller, version, to_version)

        return self._acted(id, bearer, take_back, wording, catch_up=False)

    def _acted(
        self,
        id: str,
        bearer: str,
        edit: Callable[[Session, Caller], tuple[Entry, bool]],
        wording: Wording,
        catch_up: bool,
    ) -> Acted:
        def change(session: Session) -> tuple[Caller, Entry, bool]:
            caller = session.caller(bearer)
            return caller, *edit(session, caller)

        session, (caller, entry, repeated) = self.repository.change(
            id, change, wording.lang, bearer if catch_up else None
        )
        events = events_of(session, [entry], caller.seat, wording)
        return Acted(**snapshot(session, caller, wording), repeated=repeated, events=events)

    def validate(
        self,
        id: str,
        bearer: str,
        action: Action,
        version: int | None = None,
        wording: Wording = PLAIN,
    ) -> Verdict:
        session, caller = self.repository.current(id, bearer)
        moves.mover_of(session, caller, action.seat)
        if version not in (None, session.head.version):
            refusal: Refusal | None = refusals.stale(session.head.version, version)
        else:
            refusal = moves.refusal_to_act(session, action.seat)
        if refusal:
            return Verdict(False, refusal=session.worded(refusal, wording.lang))
        return self.referee.verdict(session.match, action, session.reader(wording.lang))

    def explain(
        self, id: str, bearer: str, action: Action, wording: Wording = PLAIN
    ) -> Explanation:
        session, caller = self.repository.current(id, bearer)
        moves.mover_of(session, caller, action.seat)
        explanation = Explanation(False, [])
        if not session.head.undealt:
            explanation = explain(self.referee, session.match, action, session.reader(wording.lang))
        if refusal := moves.refusal_to_act(session, action.seat):
            detail = session.worded(refusal, wording.lang).detail
            explanation.blockers.insert(0, Blocker(refusal.code, None, None, detail))
            explanation.valid = False
            for remedy in explanation.battle.remedies if explanation.battle else ():
                remedy.valid = False
        return explanation

    def parse(
        self, id: str, bearer: str, text: str, seat: int | None = None, wording: Wording = PLAIN
    ) -> ParsedMove:
        session, caller = self.repository.current(id, bearer)
        if seat is None:
            speaks_for_all = session.head.table and caller.is_host
            seat = (session.to_act or 0) if speaks_for_all else caller.own_seat()
        moves.mover_of(session, caller, seat)
        if refusal := moves.refusal_to_act(session, seat):
            raise Refused(session.worded(refusal, wording.lang))
        action = parse(self.referee, session.match, seat, text, session.reader(wording.lang))
        return ParsedMove(session.head.version, action)

    def render(
        self, id: str, bearer: str, coordinates: bool = False, wording: Wording = PLAIN
    ) -> str:
        session, caller = self.repository.current(id, bearer)
        reader = session.reader(wording.lang)
        return self.referee.render(session.match, caller.seat, reader, coordinates)

    def record(self, id: str, bearer: str, wording: Wording = PLAIN) -> SessionRecord:
        return record_of(self.repository, self.repository.current(id, bearer)[0], wording.lang)

    def invite(self, id: str, bearer: str, seat: int, **request: Any) -> Invitation:
        invite = self.context.random_hex(SECRET_BYTES)
        self._change(seats.invite_anew, id, bearer, number=seat, invite=invite, **request)
        return Invitation(seat, invite)

    def leave(
        self, id: str, bearer: str, seat: int, version: int | None = None, wording: Wording = PLAIN
    ) -> Summary:
        leave = partial(seats.leave, token=bearer, number=seat, version=version)
        return summary(*self.repository.change(id, leave, wording.lang))

    def set_bot(self, seat: int, bot: str | None = None, **request: Any) -> Summary:
        return summary(*self._change(seats.set_bot, number=seat, bot=bot, **request))

    def pause(self, **request: Any) -> Summary:
        return summary(*self._change(hosting.pause, ttl=self.context.ttl, **request))

    def resume(self, **request: Any) -> Summary:
        return summary(*self._change(hosting.resume, **request))

    def rematch(
        self, id: str, bearer: str, version: int | None = None, wording: Wording = PLAIN
    ) -> Summary:
        following = rematch(self.repository, id, bearer, version, wording.lang)
        return summary(following, following.caller(bearer))

    def close(self, id: str, bearer: str, wording: Wording = PLAIN) -> Snapshot:
        return Snapshot(**snapshot(*self._change(hosting.close, id, bearer, wording), wording))

    def erase(self, id: str, bearer: str) -> None:
        session = self.repository.load(id)
        session.caller(bearer).must_be_host()
        self.repository.erase(session)

    def _change(
        self,
        edit: Callable[..., None],
        id: str,
        bearer: str,
        wording: Wording = PLAIN,
        **arguments: Any,
    ) -> tuple[Session, Caller]:
        """Store `edit(session, caller, **arguments)`. No bot moves first, so none gets ahead."""

        def change(session: Session) -> Caller:
            caller = session.caller(bearer)
            edit(session, caller, **arguments)
            return caller

        return self.repository.change(id, change, wording.lang)
