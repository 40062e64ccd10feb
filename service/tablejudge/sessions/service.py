"""What each session route does, for one game."""

import time
from contextlib import ExitStack
from typing import Any

from tablejudge.engine.cooperation import cooperative_yield
from tablejudge.engine.records import RecordedMove
from tablejudge.engine.referee import Referee, Verdict
from tablejudge.engine.refusals import Refused, refused
from tablejudge.engine.wire import Action
from tablejudge.sessions.auth import SECRET_BYTES, Caller
from tablejudge.sessions.context import SessionContext
from tablejudge.sessions.creating import create_session
from tablejudge.sessions.digests import move_digest, start_digest
from tablejudge.sessions.repository import SessionRepository
from tablejudge.sessions.session import Session, decoder_of
from tablejudge.sessions.shapes import (
    Acted,
    Admission,
    Invitation,
    NewSession,
    Page,
    SessionRecord,
    Snapshot,
)
from tablejudge.sessions.stored import Entry

VERSIONS_A_PAGE = 100
VERSIONS_A_READ = 500
SHORTEST_SLEEP = 0.005
BOT_SLEEP = 0.25  # in case the request that is playing the bots fails


class SessionService:
    def __init__(self, referee: Referee, sessions: SessionContext) -> None:
        self._referee = referee
        self._sessions = sessions
        self._repository = SessionRepository(referee, sessions)

    def create(self, **request: Any) -> NewSession:
        now = self._repository.now()
        session, secrets = create_session(self._referee, now, self._sessions.random_hex, **request)
        self._repository.add(session)
        return secrets

    def join(self, id: str, invite: str, token: str | None = None) -> Admission:
        admission = Admission(0, token or self._sessions.random_hex(SECRET_BYTES))

        def join(session: Session) -> None:
            admission.seat = session.join(invite, admission.token)

        self._repository.change(id, join)
        return admission

    def snapshot(self, token: str, id: str) -> Snapshot:
        session, caller = self._repository.current(id, token)
        return Snapshot(**session.snapshot(caller))

    def act(self, token: str, id: str, version: int, action: Action) -> Acted:
        """Store this move alone. Any bot that is to follow moves on the next request."""
        session, caller = self._repository.current(id, token)
        caller.must_play(action.seat)
        if version == session.head.version:
            if refusal_to_act := session.refusal_to_act():
                raise Refused(refusal_to_act)
            session.play(action, "player")
            events = session.entries[0].seen_by(caller.seat)
            if self._repository.save(session):
                return Acted(**session.snapshot(caller), repeated=False, events=events)
            session, caller = self._repository.current(id, token)
        if made := self._made_before(session, version, action):
            return Acted(
                **session.snapshot(caller), repeated=True, events=made.seen_by(caller.seat)
            )
        raise Refused(session.stale(version))

    def _made_before(self, session: Session, version: int, action: Action) -> Entry | None:
        if version >= session.head.version:
            return None
        (entry,) = self._repository.entries(session, version + 1, version + 1)
        decode = decoder_of(self._referee.game.shapes.action).decode
        return entry if entry.by == "player" and decode(entry.action) == action else None

    def validate(self, token: str, id: str, action: Action, version: int | None = None) -> Verdict:
        session, caller = self._repository.current(id, token)
        caller.must_play(action.seat)
        if version not in (None, session.head.version):
            return Verdict(False, refusal=session.stale(version))
        if refusal_to_act := session.refusal_to_act():
            return Verdict(False, refusal=refusal_to_act)
        return self._referee.verdict(session.match, action)

    def render(self, token: str, id: str) -> str:
        session, caller = self._repository.current(id, token)
        view = self._referee.view(session.match, caller.seat)
        return self._referee.game.render(view, session.match.pack)

    def events(self, token: str, id: str, after: int = 0, wait: int = 0) -> Page:
        waiters = self._sessions.waiters
        until = time.monotonic() + wait
        with ExitStack() as leaving:
            has_entered = False
            while True:
                changed = waiters.changed(id)
                session, caller = self._repository.current(id, token)
                left = until - time.monotonic()
                has_news = after != session.head.version
                if has_news or session.outcome or left <= 0 or waiters.released:
                    return self._page(session, caller, after)
                if not has_entered:
                    leaving.enter_context(waiters.entered(id, self._sessions.store.watch))
                    has_entered = True
                sleep = min(left, _quiet_for(session))
                del session  # a sleeping waiter holds no game
                if changed:  # or else the room is new, and what was read may be older than it
                    changed.wait(sleep)

    def _page(self, session: Session, caller: Caller, after: int) -> Page:
        if after > session.head.version:
            raise Refused(session.stale(after))
        last = min(session.head.version, after + VERSIONS_A_PAGE)
        entries = self._repository.entries(session, after + 1, last) if last > after else []
        events = [event for entry in entries for event in entry.seen_by(caller.seat)]
        return Page(**session.snapshot(caller), next_after=last, events=events)

    def record(self, token: str, id: str) -> SessionRecord:
        session, _ = self._repository.current(id, token)
        head, outcome, seed = session.head, session.outcome, session.seed
        if outcome is None:
            raise refused("not_over", "The record holds the seed: ask again once the game is over.")
        (start,) = self._repository.entries(session, 1, 1)
        moves, digests = [], [start_digest(seed, start.setup or start.state)]
        for first in range(2, head.version + 1, VERSIONS_A_READ):
            last = min(head.version, first + VERSIONS_A_READ - 1)
            for entry in self._repository.entries(session, first, last):
                if entry.by:
                    moves.append(RecordedMove(entry.action, by=entry.by))
                    digests.append(move_digest(seed, digests[-1], entry.by, entry.action))
            cooperative_yield()
        begun: dict[str, Any] = {"setup": start.setup} if start.setup else {"state": start.state}
        return SessionRecord(
            game=head.game,
            **begun,
            moves=moves,
            commitment=head.commitment,
            outcome=outcome,
            digests=digests,
        )

    def invite(self, token: str, id: str, seat: int) -> Invitation:
        invitation = Invitation(seat, self._sessions.random_hex(SECRET_BYTES))

        def invite(session: Session) -> None:
            session.caller(token).must_be_host()
            session.invite(seat, invitation.invite)

        self._repository.change(id, invite)
        return invitation

    def close(self, token: str, id: str) -> Snapshot:
        def close(session: Session) -> None:
            session.caller(token).must_be_host()
            session.close()

        return Snapshot(**self._repository.change(id, close).snapshot(Caller("host")))

    def erase(self, token: str, id: str) -> None:
        self._repository.load(id).caller(token).must_be_host()
        self._sessions.store.erase(id)


def _quiet_for(session: Session) -> float:
    """The seconds until the session needs a look although nobody has written to it."""
    if session.due() == "bot":
        return BOT_SLEEP
    deadline = session.deadline(session.to_act) or session.head.expires_at
    if session.now > session.head.expires_at:  # the store's clock is behind ours
        return 1.0
    return max(min(deadline, session.head.expires_at) - session.now, SHORTEST_SLEEP)
