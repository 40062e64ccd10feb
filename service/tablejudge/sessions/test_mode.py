"""What the host of a session can do under `serve --test`: set its time, its dice and its faults."""

from collections.abc import Callable, Sequence

from tablejudge.engine.cooperation import cooperative_yield
from tablejudge.engine.refusals import refused
from tablejudge.engine.wording import did_you_mean, shown
from tablejudge.sessions import indexes
from tablejudge.sessions.due import due, play_due_moves
from tablejudge.sessions.repository import SessionRepository
from tablejudge.sessions.session import Session
from tablejudge.sessions.stored_extras import PlannedFault, TestControls

MOST_STEPS = 100  # writes that one advance makes; later due moves are left to the jobs


def advance_clock(
    repository: SessionRepository,
    id: str,
    token: str,
    advance: float | None = None,
    to: float | None = None,
) -> Session:
    """Move the session's time on, stopping at each deadline that would fire with nobody looking."""
    session = repository.load(id)
    session.caller(token).must_be_host()
    seconds = max(to - session.now, 0) if to is not None else advance or 0
    offset = session.head.offset + seconds

    def step(session: Session, may_stop: bool) -> bool:
        test, due_at = _controls(session), session.head.due_at
        stop = test.offset + max(due_at - session.now, 0) + 0.001 if due_at else offset
        test.offset = max(test.offset, min(stop, offset) if may_stop else offset)
        session.read_time()
        version = session.head.version
        if session.now < session.head.expires_at:
            play_due_moves(session)
        return session.head.version > version and (test.offset < offset or bool(due(session)))

    for _ in range(MOST_STEPS):
        session, has_more = repository.change(id, lambda session: step(session, True))
        if not has_more:
            break
        cooperative_yield()
    if session.head.offset < offset:
        session, _ = repository.change(id, lambda session: step(session, False))
    # A job that claims a hint of a write without a new version may find the head from before it.
    repository.context.store.indexes.put(indexes.hints_of(id, session.head))
    return session


def script_chance(
    repository: SessionRepository,
    id: str,
    token: str,
    dice: Sequence[int] = (),
    cards: Sequence[str] = (),
) -> Session:
    def script(session: Session, test: TestControls) -> None:
        if session.head.table:
            detail = "A table session takes its dice and cards with each action."
            raise refused("chance_not_allowed", detail)
        known = session.match.pack.names
        for card in cards:
            if known and card not in known:
                detail = f"The pack has no card {shown(card)}.{did_you_mean(card, list(known))}"
                raise refused("card_unavailable", detail, card=card)
        test.dice, test.cards = list(dice), list(cards)

    return _change(repository, id, token, script)


def plan_fault(repository: SessionRepository, id: str, token: str, fault: PlannedFault) -> Session:
    def plan(session: Session, test: TestControls) -> None:
        others = [planned for planned in test.faults if planned.on != fault.on]
        test.faults = [*others, fault] if fault.times else others

    return _change(repository, id, token, plan)


def take_fault(repository: SessionRepository, id: str, on: str) -> PlannedFault | None:
    """The fault that is planned for this request, if any. It is counted on every worker."""

    def take(session: Session) -> PlannedFault | None:
        faults = session.head.test.faults if session.head.test else []
        fault = next((planned for planned in faults if planned.on == on), None)
        if fault:
            fault.times -= 1
            _controls(session).faults = [planned for planned in faults if planned.times]
        return fault

    return repository.change(id, take)[1]


def _change(
    repository: SessionRepository,
    id: str,
    token: str,
    edit: Callable[[Session, TestControls], None],
) -> Session:
    def change(session: Session) -> None:
        session.caller(token).must_be_host()
        edit(session, _controls(session))

    return repository.change(id, change)[0]


def _controls(session: Session) -> TestControls:
    """The session's controls, which are about to be changed."""
    session.is_changed = True
    session.head.test = session.head.test or TestControls()
    return session.head.test
