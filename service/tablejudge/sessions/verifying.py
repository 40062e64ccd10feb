"""Checks a record offline: its seed, its digests, every move and its outcome."""

from collections.abc import Mapping, Sequence
from typing import Any

from marshmallow import ValidationError

from tablejudge.engine.chance import commitment_to
from tablejudge.engine.records import Record, RecordedMove, replay
from tablejudge.engine.referee import Referee
from tablejudge.engine.refusals import Fault, Refused
from tablejudge.engine.wire import Adjust
from tablejudge.engine.wording import listing, plural, shown
from tablejudge.parsing.records import record_fields
from tablejudge.parsing.schemas import EitherForm, form
from tablejudge.parsing.validation import faults_of
from tablejudge.registry.pack_ids import is_uploaded_id
from tablejudge.sessions.digests import move_digest, start_digest

# These say that this installation lacks something, not that the record is wrong.
LACKING = ("unknown_pack", "unsupported_format", "unsupported_rules")


class BadRecord(Exception):
    """The record is not true to itself, or to what a player saw."""


class CannotJudge(Exception):
    """The record needs a game, a pack, a format or rules that are not here."""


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
        seed = (record.setup or record.state).seed or ""  # type: ignore[union-attr]
        if record.setup and not (seed or record.setup.table):
            raise BadRecord("/setup/seed: Without its seed, a game cannot be replayed.")
        findings = [_check_seed(f"/{kind}/seed", seed, record.commitment, commitment)]
        findings += _caveats(record, seed)
        # Before the replay, which may only stumble some moves after the one that was changed.
        start = start_digest(seed, _without_nulls(data[kind]))
        chain = _chain(seed, [start], record.moves)
        _check_listed_digests(record, chain, kind)
        findings += _check_kept_digest(record, seed, chain, digest)
        match, _ = replay(referee, record)
    except ValidationError as error:
        raise BadRecord(_lines(faults_of(error))) from None
    except Refused as stop:
        refusal = stop.refusal
        if is_uploaded_id(pack := str((refusal.facts or {}).get("pack"))):
            where = "The route packs/{id}/file of the game has it."
            detail = f"Its pack {pack!r} was uploaded: give its file with --pack. {where}"
            raise CannotJudge(detail) from None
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
    if not isinstance(game, str):
        raise BadRecord(f"/game: Must be the id of a game, such as {', '.join(referees)}.")
    if game not in referees:
        raise CannotJudge(f"The game {shown(game)} is not installed, only {listing(referees)}.")
    return referees[game]


def _check_seed(where: str, seed: str, recorded: str | None, kept: str | None) -> str:
    for whose, claimed in (("the record's /commitment", recorded), ("your commitment", kept)):
        if claimed is not None and not (seed and commitment_to(seed) == claimed):
            raise BadRecord(f"{where}: The seed does not match {whose}.")
    if not seed:
        return "Not checked: the dice and cards were real, and are taken as they were typed."
    if kept:
        return "The seed matches your commitment."
    if recorded:
        return (
            f"The seed matches the commitment {recorded}. Compare it with the one you were shown."
        )
    return "Not checked: there is no commitment, so nothing shows when the dice were fixed."


def _caveats(record: Record, seed: str) -> list[str]:
    """What a legal record may still hold that did not come from the rules and the seed."""
    caveats = []
    if scripted := sum(bool(seed and move.chance) for move in record.moves):
        moves = plural(scripted, "move")
        caveats.append(f"Not checked: test mode, not the seed, gave the chance of {moves}.")
    if corrections := sum(isinstance(move.action, Adjust) for move in record.moves):
        made = plural(corrections, "correction")
        caveats.append(f"Not checked: why the players made {made}. See each `note`.")
    if undone := sum(len(undo.moves) for undo in record.undone):
        caveats.append(f"Not checked against the rules: {plural(undone, 'undone move')}.")
    return caveats


def _chain(seed: str, chain: list[str], moves: Sequence[RecordedMove]) -> list[str]:
    """Add each move's digest to `chain`, and return that."""
    for move in moves:
        chain.append(move_digest(seed, chain[-1], move.by or "", move.action, move.chance))
    return chain


def _check_listed_digests(record: Record, chain: list[str], kind: str) -> None:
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


def _check_kept_digest(record: Record, seed: str, chain: list[str], kept: str | None) -> list[str]:
    found = _find_digest(record, seed, chain, kept)
    if kept is None and not record.digests:
        return ["Not checked: there are no digests, so a changed move that is legal would pass."]
    if kept is None:
        return [f"The moves lead to the digest {chain[-1]}. Compare it with the last one you saw."]
    if found is None:
        raise BadRecord("/moves: They never lead to your digest, so this is not the game you saw.")
    standing, undone = found
    findings = [f"Your digest vouches for the start and {plural(standing, 'move')}."]
    if undone:
        findings.append(f"It also covers {plural(undone, 'move')} that the record lists as undone.")
    if later := len(chain) - 1 - standing:
        findings.append(f"Not checked against your digest: the last {plural(later, 'move')}.")
    return findings


def _find_digest(
    record: Record, seed: str, chain: list[str], kept: str | None
) -> tuple[int, int] | None:
    """How many moves that stand lead to a digest, and how many undone ones after them.

    Going back through the undos gives the moves as they stood before each.
    """
    found = (chain.index(kept), 0) if kept in chain else None
    earlier, standing = [*chain], len(chain) - 1
    for number, undo in reversed(list(enumerate(record.undone))):
        if undo.after >= len(earlier):
            raise BadRecord(f"/undone/{number}/after: Fewer moves than that stood at the time.")
        del earlier[undo.after + 1 :]
        standing = min(standing, undo.after)
        added = _chain(seed, earlier, undo.moves)[undo.after + 1 :]
        if found is None and kept in added:
            found = standing, undo.after + 1 + added.index(kept) - standing
    return found


def _without_nulls(data: Any) -> Any:
    """Some JSON libraries write null for each field that was left out."""
    if isinstance(data, dict):
        return {key: _without_nulls(value) for key, value in data.items() if value is not None}
    return list(map(_without_nulls, data)) if isinstance(data, list) else data
