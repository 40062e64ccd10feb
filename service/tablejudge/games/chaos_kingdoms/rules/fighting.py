"""Section 5: a battle from its declaration, through the dice, to what its result brings."""

from msgspec.structs import asdict, replace

from tablejudge.games.chaos_kingdoms.ability_state import Dice, Facts, OpenBattle, Pending
from tablejudge.games.chaos_kingdoms.board import distance
from tablejudge.games.chaos_kingdoms.constants import MOST_CITIES, MOST_DRAWN, PIECES
from tablejudge.games.chaos_kingdoms.events.abilities import DieRolled
from tablejudge.games.chaos_kingdoms.events.battles import AttackDeclared, Battle
from tablejudge.games.chaos_kingdoms.events.cities import CityCaptured
from tablejudge.games.chaos_kingdoms.rules.battle import Side, facts_of, hex_of_foe, lead_of, sides
from tablejudge.games.chaos_kingdoms.rules.death import lose_lives
from tablejudge.games.chaos_kingdoms.rules.dice import may_change
from tablejudge.games.chaos_kingdoms.rules.holdings import draw_loot, receive, take_away
from tablejudge.games.chaos_kingdoms.rules.modifiers import total
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    cities_of,
    claim_on,
    hex_of,
    living,
    owner_of,
    set_claim,
)
from tablejudge.games.chaos_kingdoms.rules.powers import boosts_of
from tablejudge.games.chaos_kingdoms.rules.retaliation import provoke
from tablejudge.games.chaos_kingdoms.rules.scores import gain_xp
from tablejudge.games.chaos_kingdoms.rules.standing import range_of
from tablejudge.games.chaos_kingdoms.rules.triggers import (
    expire,
    first,
    notify,
    passes,
    refresh,
    triggered,
)
from tablejudge.games.chaos_kingdoms.state import Claim, DefendDecision, Holding, Player


def _can_be_fought(match: Match, battle: OpenBattle) -> bool:
    """Whether abilities have left both sides, and the prize, where they were."""
    attacker = living(match.state, battle.attacker)
    if not attacker or hex_of_foe(match, battle) is None:
        return False
    return not battle.city or can_capture(match, attacker, battle.city)


def can_capture(match: Match, player: Player, city: str) -> bool:
    """CK-8.7, CK-8.10, CK-8.12."""
    claim = claim_on(match.state, city)
    taken = claim and (claim.shrine or claim.owner == player.seat)
    return not taken and len(cities_of(match.state, player)) < MOST_CITIES


def capture(match: Match, player: Player, city: str) -> None:
    owner = owner_of(match.state, city)
    set_claim(match.state, Claim(city, player.seat))
    match.events.append(CityCaptured(player.seat, city, owner))
    notify(match, "captured", player, opponent=owner, that_hex=match.pack.cities[city].at)


def attack(match: Match, step: Pending) -> None:
    """CK-5.3: the attacker has committed boosts. A defending player who has any is asked."""
    state, battle = match.state, step.battle
    if not battle or not _can_be_fought(match, battle):
        return
    attacker, at = state.players[battle.attacker], hex_of_foe(match, battle)
    if (
        step.cancelled
        and at
        and distance(hex_of(attacker), at) > range_of(match, attacker, facts_of(match, battle))
    ):
        return  # CK-9.3: the spell that lent its range was cancelled
    defender = living(state, battle.defender)
    if defender and boosts_of(match, defender, facts_of(match, battle, False)):
        bonuses = battle.attack_bonus, battle.defence_bonus
        retaliation = attacker.seat != state.turn
        state.decision = DefendDecision(
            defender.seat, attacker.seat, battle.boosts, retaliation, *bonuses
        )
        match.events.append(AttackDeclared(attacker.seat, defender.seat))
    else:
        first(match, Pending(rule="battle", seat=attacker.seat, battle=battle))


def battle_interrupts(match: Match, battle: OpenBattle) -> list[Pending]:
    if not _can_be_fought(match, battle):
        return []
    found = triggered(
        match, "battle", match.state.players[battle.attacker], facts_of(match, battle)
    )
    if defender := living(match.state, battle.defender):
        found += triggered(match, "battle", defender, facts_of(match, battle, False))
    return found


def battle(match: Match, step: Pending) -> None:
    """CK-5.1: each side adds a die, the attacker's first; a tie is rolled again."""
    fought = step.battle
    if not fought:
        return
    if step.cancelled or not _can_be_fought(match, fought):
        battle_over(match, step)
        return
    attacker, defender = sides(match, fought)
    dice = step.dice
    while not fought.winner:
        if dice:
            _judge(fought, attacker, defender, dice)
            dice = []
            if not fought.winner:
                _tied(match, fought)
        elif _wait_for_changes(
            match, step, attacker, dice := _roll(match, fought, attacker, defender)
        ):
            return
    totals = attacker.total, defender.total, attacker.parts, defender.parts
    match.events.append(Battle(attacker.who, defender.who, *totals, fought.rolls, fought.winner))
    _result(match, fought, living(match.state, defender.who.seat))


def _tied(match: Match, battle: OpenBattle) -> None:
    for seat in (battle.attacker, battle.defender):
        if player := living(match.state, seat):
            notify(match, "tied", player, attacking=seat == battle.attacker)


def _roll(match: Match, battle: OpenBattle, attacker: Side, defender: Side) -> list[int]:
    attempt, own, other, dice = len(battle.rolls) + 1, attacker.total, defender.total, []
    for name, side in (("attacker", attacker), ("defender", defender)):
        seat = side.who.seat if side.who.kind == "player" else None
        for _ in range(1 + abs(side.extra_dice)):
            die = match.chance.die(
                "battle", seat=seat, side=name, attempt=attempt, attack=own, defence=other
            )
            dice.append(die)
    return dice


def _wait_for_changes(match: Match, step: Pending, attacker: Side, dice: list[int]) -> bool:
    """CK-9.9: abilities have their say once all the dice have fallen, before a tie is judged."""
    battle, players = step.battle, match.state.players
    assert battle is not None
    if not match.pack.abilities.scripted:
        return False
    own, alone = 1 + abs(attacker.extra_dice), battle.defender is None
    other = battle.attacker if battle.defender is None else battle.defender
    watched = may_change(match, players[battle.attacker]) or may_change(match, players[other])
    if watched or len(dice) > 2:
        match.events += [
            DieRolled(battle.attacker, dice[:own]),
            DieRolled(other, dice[own:], foe=alone),
        ]
    if not watched:
        return False
    rolled = []
    for slot, die in enumerate(dice):
        facts = facts_of(match, battle, slot < own or alone)
        facts = replace(facts, amount=die, cause="foe" if alone and slot >= own else "battle")
        seat = battle.attacker if slot < own else other
        rolled.append(Pending(rule="rolled", seat=seat, slot=slot, **asdict(facts)))
    first(match, *rolled, Pending(rule="verdict", seat=step.seat, battle=battle, dice=dice))
    return True


def _judge(battle: OpenBattle, attacker: Side, defender: Side, dice: list[int]) -> None:
    split = min(1 + abs(attacker.extra_dice), len(dice) - 1)
    own = (max if attacker.extra_dice >= 0 else min)(dice[:split])
    other = (max if defender.extra_dice >= 0 else min)(dice[split:])
    battle.rolls = [*battle.rolls, Dice(own, other)]
    ties = attacker.wins_ties - defender.wins_ties
    if lead := lead_of(attacker.total + own, defender.total + other, ties, attacker.lowest_wins):
        battle.winner = "attacker" if lead > 0 else "defender"


def _result(match: Match, battle: OpenBattle, other: Player | None) -> None:
    """CK-3.5, CK-5.12: XP or a life, then loot, then what the result sets off, then retaliation."""
    attacker, defender = match.state.players[battle.attacker], living(match.state, battle.defender)
    won = battle.winner == "attacker"
    last = battle.rolls[-1] if battle.rolls else None
    own, theirs = facts_of(match, battle), facts_of(match, battle, False)
    if last:
        own.amount, theirs.amount = last.attacker, last.defender
    follows = triggered(match, "won" if won else "lost", attacker, own)
    if defender:
        follows += triggered(match, "lost" if won else "won", defender, theirs)
    if match.pack.abilities.scripted:
        follows.append(Pending(rule="battle_over", seat=attacker.seat, battle=battle))
    first(match, *follows)
    if not won:
        killer = other if battle.against != "city" else None  # CK-6.3
        _wound(
            match, attacker, own, killer, theirs, battle.card if battle.against == "enemy" else None
        )
    elif defender:
        _wound(match, defender, theirs, attacker, own)
    if won:
        _spoils(match, battle, attacker, own, other)
    elif defender:
        _spoils(match, battle, defender, theirs, None)
    if other and battle.against != "city":  # CK-8.12
        provoke(match, other, attacker)


def _wound(
    match: Match,
    loser: Player,
    facts: Facts,
    winner: Player | None,
    winners_facts: Facts,
    enemy: str | None = None,
) -> None:
    """CK-3.4, CK-5.5: losing costs a life."""
    lives = 1 + total(match, loser, "wounds", facts)
    if winner:
        lives += total(match, winner, "damage", winners_facts)
    lose_lives(match, loser, lives, winner, replace(facts, cause="battle", source=enemy))


def _spoils(
    match: Match, battle: OpenBattle, winner: Player, facts: Facts, owner: Player | None
) -> None:
    """CK-3.4, CK-5.7, CK-7.1, CK-8.6. The winner of a battle between players gains nothing."""
    state = match.state
    printed = battle.card is not None and battle.strength is None
    xp = (match.pack.xp[battle.card or ""] if printed else 0) + total(
        match, winner, "win_xp", facts
    )
    loot = (printed and battle.against == "enemy") + total(match, winner, "loot", facts)
    if battle.city:
        capture(match, winner, battle.city)
    elif number := battle.jabberwocky:
        state.jabberwockies = [j for j in state.jabberwockies if j.jabberwocky != number]
        receive(match, winner, Holding(pieces=[PIECES[number - 1]]), "jabberwocky")
    elif battle.against == "follower" and owner:
        take_away(match, owner, [battle.card or ""], "beaten", winner)
    gain_xp(match, winner, xp, "battle")
    for _ in range(min(loot, MOST_DRAWN)):
        draw_loot(match, winner)


def battle_over(match: Match, step: Pending) -> None:
    """CK-9.6: what lasted for the battle ends."""
    if battle := step.battle:
        seats = battle.attacker, battle.defender
        for seat, name in zip(seats, ("attacker", "defender"), strict=True):
            if battle.winner and (player := living(match.state, seat)):
                passes(match, "won" if battle.winner == name else "lost", player)
        expire(match, lambda applied: applied.until == "battle_end" and applied.seat in seats)
        refresh(match, "battle")
