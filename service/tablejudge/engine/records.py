"""A game as its beginning and its moves, and how one is replayed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from tablejudge.engine.chance import Table, TableChance, commitment_to
from tablejudge.engine.cooperation import cooperative_yield
from tablejudge.engine.game import AnyMatch
from tablejudge.engine.messages import DEFAULT_READER, Message, Reader
from tablejudge.engine.referee import Referee, Setup
from tablejudge.engine.refusals import Fault, Refusal, Refused, refused
from tablejudge.engine.scripted import play_scripted
from tablejudge.engine.wire import (
    CLOSED,
    Action,
    Count,
    Event,
    GameAction,
    Input,
    Outcome,
    State,
    doc,
)

MOVES_BETWEEN_PAUSES = 100
Mover = Literal["player", "bot", "timeout", "host"]


class RecordedMove(Input):
    """One move of a record."""

    action: GameAction
    chance: TableChance | None = None
    by: Annotated[Mover | None, doc("Who chose it. This has no bearing on the replay.")] = None


class UndoneMoves(Input):
    """The moves that one undo took back."""

    after: Annotated[Count, doc("How many of the moves that stood at the time came before them.")]
    moves: list[RecordedMove]


@dataclass(frozen=True)
class Record:
    """Moves from a `setup` or a `state`, and what is claimed about them."""

    setup: Setup | None = None
    state: State | None = None
    moves: Sequence[RecordedMove] = ()
    game: str | None = None
    commitment: str | None = None
    outcome: Outcome | None = None
    digests: Sequence[str] = ()  # left unchecked, so that `moves` may be cut short
    undone: Sequence[UndoneMoves] = ()  # only `verify` reads these
    scripted: bool = False  # in a seeded game, a move's `chance` comes ahead of the seed's


def replay(
    referee: Referee,
    record: Record,
    *,
    keep_events: bool = False,
    reader: Reader = DEFAULT_READER,
) -> tuple[AnyMatch, list[Event]]:
    """Play a record through and check its claims.

    Returns the match with the events of the last move, or of all with `keep_events`.
    """
    if record.game not in (None, referee.game.id):
        raise _mismatch("game", f"The record is of {record.game!r}, not {referee.game.id}.")
    if record.setup:
        if record.moves and not (record.setup.seed or record.setup.table):
            detail = "Moves replay only with their own dice: give the setup `seed` or `table`."
            raise refused("seed_required", detail)
        match = referee.begin(record.setup)
    else:
        assert record.state is not None
        match = referee.load_state(record.state)
    seed = match.state.seed
    if record.commitment is not None and not (seed and record.commitment == commitment_to(seed)):
        raise _mismatch("commitment", "The record's seed is not the one that was committed to.")
    events = match.events
    for index, move in enumerate(record.moves):
        try:
            if record.scripted and move.chance and seed:
                latest = _play_whole_script(referee, match, move.action, move.chance, reader)
            else:
                latest = referee.play(match, move.action, move.chance, reader)
        except Refused as stop:
            stop.refusal.move = index
            detail = Message("Move {move}: {detail}", move=index, detail=stop.refusal.detail)
            stop.refusal.detail = referee.words(match, reader).say(detail)
            raise
        if keep_events:
            events += latest
        else:
            events = latest
        if index % MOVES_BETWEEN_PAUSES == MOVES_BETWEEN_PAUSES - 1:
            cooperative_yield()
    if record.outcome is not None:
        _check_outcome(record.outcome, referee.game.outcome(match))
    return match, events


def _play_whole_script(
    referee: Referee, match: AnyMatch, action: Action, chance: TableChance, reader: Reader
) -> list[Event]:
    script = TableChance([*chance.dice], [*chance.cards])
    events, _ = play_scripted(referee, match, action, script, reader)
    Table(script).check_used_up()
    return events


def _check_outcome(claimed: Outcome, reached: Outcome | None) -> None:
    # A session that its host closed ends while the game is still open.
    reached = reached or Outcome([], CLOSED)
    if (sorted(claimed.winners), claimed.reason) != (reached.winners, reached.reason):
        truth = "leave the game open" if reached.reason == CLOSED else f"end in {_words(reached)}"
        raise _mismatch("outcome", f"The record claims {_words(claimed)}, but its moves {truth}.")


def _words(outcome: Outcome) -> str:
    return f"{outcome.reason} with winners {outcome.winners}"


def _mismatch(field: str, detail: str) -> Refused:
    errors = [Fault(f"/{field}", detail)]
    return Refused(Refusal("record_mismatch", None, detail, {"field": field}, errors))
