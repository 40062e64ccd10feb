"""Losing lives, and all that follows the last one."""

from msgspec.structs import asdict, replace

from tablejudge.games.chaos_kingdoms.ability_state import Facts, Pending
from tablejudge.games.chaos_kingdoms.board import Hex, distance
from tablejudge.games.chaos_kingdoms.constants import ADJACENT, KILL_XP
from tablejudge.games.chaos_kingdoms.events.cards import PileDropped
from tablejudge.games.chaos_kingdoms.events.cities import CitiesAbandoned
from tablejudge.games.chaos_kingdoms.events.turns import Died
from tablejudge.games.chaos_kingdoms.rules.holdings import give_up, receive
from tablejudge.games.chaos_kingdoms.rules.modifiers import forbidder
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    cards_of,
    cities_of,
    clockwise,
    hex_of,
    living,
)
from tablejudge.games.chaos_kingdoms.rules.scores import gain_xp, set_lives
from tablejudge.games.chaos_kingdoms.rules.triggers import first, is_watched, notify
from tablejudge.games.chaos_kingdoms.state import DefendDecision, Holding, Pile, Player, State


def lose_lives(
    match: Match, player: Player, count: int, killer: Player | None, facts: Facts
) -> None:
    """CK-9.3: abilities may interrupt the loss. The facts' `source` is the card that causes it."""
    if count > 0:
        facts = replace(facts, amount=count, opponent=killer.seat if killer else None)
        first(match, Pending(rule="losing_life", seat=player.seat, **asdict(facts)))


def losing_life(match: Match, step: Pending) -> None:
    player = match.state.players[step.seat]
    lost = min(step.amount or 0, player.lives)
    if step.cancelled or lost <= 0 or forbidder(match, player, "lose_life", step):
        return
    if lost == player.lives and not is_watched(match, "dying"):
        die(match, player, living(match.state, step.opponent), step.source)
        return
    if lost == player.lives:  # the last life waits for the abilities that could save it
        first(match, replace(step, rule="dying", announced=False))
        lost -= 1
    if lost:
        set_lives(match, player, player.lives - lost)
        facts = {"opponent": step.opponent, "cause": step.cause, "source": step.source}
        notify(match, "life_lost", player, amount=lost, **facts)


def dying(match: Match, step: Pending) -> None:
    if (player := living(match.state, step.seat)) and not step.cancelled:
        die(match, player, living(match.state, step.opponent), step.source)


def die(match: Match, player: Player, killer: Player | None, card: str | None = None) -> None:
    """CK-6.1: a player with no lives is out."""
    killer = None if killer is player else killer
    set_lives(match, player, 0)
    match.events.append(Died(player.seat, False, killer.seat if killer else None, card))
    _leave_the_board(match, player, killer)


def resign(match: Match, player: Player) -> None:
    """CK-2.7: a death. During setup it frees the hero and the faction."""
    state = match.state
    killer = _rival_in_battle(state, player) if state.rules >= 2 else None
    player.lives = 0
    match.events.append(Died(player.seat, True, killer.seat if killer else None))
    if state.phase == "setup":
        player.hero = player.faction = player.at = None
    else:
        _leave_the_board(match, player, killer)


def _rival_in_battle(state: State, player: Player) -> Player | None:
    """CK-6.3 of revision 2: nobody escapes being killed by resigning from a declared battle."""
    pairs: list[tuple[int | None, int | None]] = []
    if isinstance(state.decision, DefendDecision):
        pairs.append((state.decision.seat, state.decision.attacker))
    for step in state.pending:
        if step.battle and step.rule != "battle_over":
            pairs.append((step.battle.defender, step.battle.attacker))
        elif step.rule in ("losing_life", "dying") and step.seat == player.seat:
            pairs.append((step.seat, step.opponent if step.cause == "battle" else None))
    rivals = (b if a == player.seat else a for a, b in pairs if player.seat in (a, b) and a != b)
    return living(state, next(rivals, None))


def _leave_the_board(match: Match, dead: Player, killer: Player | None) -> None:
    """CK-5.12: the XP, the cities and the cards are one change."""
    state, at = match.state, hex_of(dead)
    dead.at = dead.last_visit = None
    dead.missed_turns = 0
    state.applied = [applied for applied in state.applied if applied.seat != dead.seat]
    if state.turn == dead.seat:  # CK-6.5: the turn ends, once the others' decisions are made
        state.phase, state.roll = "end", None
    if killer:
        gain_xp(match, killer, KILL_XP, "inherited")  # CK-6.1
        notify(match, "killed", killer, opponent=dead.seat, that_hex=at)
    _abandon_cities(match, dead)
    cards = give_up(match, dead, cards_of(dead), "inherited")
    if killer and distance(hex_of(killer), at) <= ADJACENT:  # CK-6.2
        receive(match, killer, cards, "inherited", dead.seat)
    elif cards_of(cards):
        _drop(match, dead, cards, at)


def _abandon_cities(match: Match, dead: Player) -> None:
    """CK-6.5: cities become neutral; those with shrines stay immune and belong to nobody."""
    state = match.state
    if claims := cities_of(state, dead):
        for claim in claims:
            claim.owner = None
        state.cities = [claim for claim in state.cities if claim.shrine or claim.owner is not None]
        cities = [claim.id for claim in claims]
        match.events.append(CitiesAbandoned(dead.seat, cities))


def _drop(match: Match, dead: Player, cards: Holding, at: Hex) -> None:
    """CK-6.4: the nearest player within 1 hex takes it, ties clockwise from whose turn it is."""
    state, ids = match.state, sorted(cards_of(cards))
    match.events.append(PileDropped(dead.seat, at, ids))
    alive = clockwise(state, state.turn)
    nearest = min(alive, key=lambda player: distance(hex_of(player), at), default=None)
    if nearest and distance(hex_of(nearest), at) <= ADJACENT:
        receive(match, nearest, cards, "pile")
    else:
        held = {kind: getattr(cards, kind) for kind in Holding.__struct_fields__}
        state.piles.append(Pile(at=at, **held))
