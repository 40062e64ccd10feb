"""Checks a record offline: its seed, its digests, every move and its outcome."""

from collections.abc import Mapping
from typing import Any

from marshmallow import ValidationError

from tablejudge.engine.chance import commitment_to
from tablejudge.engine.records import Record, replay
from tablejudge.engine.referee import Referee
from tablejudge.engine.refusals import Fault, Refused
from tablejudge.engine.wording import plural
from tablejudge.parsing.schemas import EitherForm, form, record_fields
from tablejudge.parsing.validation import faults_of
from tablejudge.sessions.digests import move_digest, start_digest

# These say that this installation lacks something, not that the record is wrong.
LACKING = ("unknown_pack", "unsupported_format", "unsupported_rules")


class BadRecord(Exception):
    """The record is not true to itself, or to what a player saw."""


class CannotJudge(Exception):
    """The record needs a pack, a format or rules that are not here."""


def verify_record(
    referees: Mapping[str, Referee],
    data: Any,
    commitment: str | None = None,
    digest: str | None = None,
) -> list[str]:
    """Sentences on what holds and what could not be checked. A player kept the last two."""
    referee = _referee_of(referees, data)
    try:
        record = Record(**form("Record", record_fields(referee), EitherForm).read(data))
        kind = "setup" if record.setup else "state"
        seed = data[kind].get("seed")
        if record.setup and not (seed or record.setup.table):
            raise BadRecord("/setup/seed: Without its seed, a game cannot be replayed.")
        findings = [_check_seed(f"/{kind}/seed", seed, record.commitment, commitment)]
        # Before the replay, which may only stumble some moves after the one that was changed.
        findings += _check_digests(record, _without_nulls(data), kind, digest)
        match, _ = replay(referee, record)
    except ValidationError as error:
        raise BadRecord(_lines(faults_of(error))) from None
    except Refused as stop:
        refusal = stop.refusal
        if refusal.code in LACKING:
            raise CannotJudge(refusal.detail) from None
        cited = f" ({refusal.rule})" if refusal.rule else ""
        raise BadRecord(_lines(refusal.errors or []) or refusal.detail + cited) from None
    outcome = record.outcome or referee.game.outcome(match)
    ending = f"{outcome.reason}, winners {outcome.winners}" if outcome else "the game is open"
    moves = plural(len(record.moves), "move")
    return [f"{referee.game.name}: {moves}, all legal. Outcome: {ending}.", *findings]


def _lines(faults: list[Fault]) -> str:
    return "\n".join(f"{fault.pointer}: {fault.detail}" for fault in faults)


def _referee_of(referees: Mapping[str, Referee], data: Any) -> Referee:
    if not isinstance(data, dict):
        raise BadRecord("A record is a JSON object, as a session's /record gives it.")
    state = data.get("state")
    game = data.get("game") or (state.get("game") if isinstance(state, dict) else None)
    if not isinstance(game, str) or game not in referees:
        raise BadRecord(f"/game: Must be one of {', '.join(referees)}.")
    return referees[game]


def _check_seed(where: str, seed: str | None, recorded: str | None, kept: str | None) -> str:
    for whose, claimed in (("the record's /commitment", recorded), ("your commitment", kept)):
        if claimed is not None and not (seed and commitment_to(seed) == claimed):
            raise BadRecord(f"{where}: The seed does not match {whose}.")
    if kept:
        return "The seed matches your commitment."
    if recorded:
        return (
            f"The seed matches the commitment {recorded}. Compare it with the one you were shown."
        )
    return "Not checked: there is no commitment, so nothing shows when the dice were fixed."


def _check_digests(record: Record, data: Any, kind: str, kept: str | None) -> list[str]:
    if not record.digests and kept is None:
        return ["Not checked: there are no digests, so a changed move that is legal would pass."]
    seed = data[kind].get("seed", "")
    chain = [start_digest(seed, data[kind])]
    for move in data.get("moves", ()):
        chain.append(move_digest(seed, chain[-1], move.get("by", ""), move["action"]))
    for number, (found, listed) in enumerate(zip(chain, record.digests, strict=False)):
        if found != listed and number == 0:
            raise BadRecord(f"/{kind}: Its seed or another field is not what the game began with.")
        if found != listed:
            raise BadRecord(
                f"Move {number - 1}: It is not the move that /digests/{number} records."
            )
    if len(chain) < len(record.digests):
        raise BadRecord(f"Move {len(chain) - 1}: It is missing, though /digests records it.")
    if record.digests and len(chain) > len(record.digests):
        raise BadRecord(f"Move {len(record.digests) - 1}: /digests does not record it.")
    if kept is None:
        return [f"The moves lead to the digest {chain[-1]}. Compare it with the last one you saw."]
    if kept not in chain:
        raise BadRecord("/moves: They never lead to your digest, so this is not the game you saw.")
    covered = chain.index(kept)
    findings = [f"Your digest vouches for the start and {plural(covered, 'move')}."]
    if later := len(chain) - 1 - covered:
        findings.append(f"Not checked against your digest: the last {plural(later, 'move')}.")
    return findings


def _without_nulls(data: Any) -> Any:
    """Some JSON libraries write null for each field that was left out."""
    if isinstance(data, dict):
        return {key: _without_nulls(value) for key, value in data.items() if value is not None}
    return list(map(_without_nulls, data)) if isinstance(data, list) else data
