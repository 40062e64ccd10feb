"""Finds why a submitted state could not arise in play.

It works in two passes. The first checks each field against the pack, so that the second can ask
the rules whether the fields agree with each other.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from tablejudge.engine.chance import SIDES
from tablejudge.engine.refusals import MAX_FAULTS, Fault
from tablejudge.engine.wire import MAX_INT, type_of
from tablejudge.engine.wording import did_you_mean, plural
from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.cards import Enemy, Follower, HeldCard, Item, Spell
from tablejudge.games.chaos_kingdoms.checks.ability_state import ability_state_faults
from tablejudge.games.chaos_kingdoms.checks.turn import turn_faults
from tablejudge.games.chaos_kingdoms.constants import (
    FEWEST_PLAYERS,
    HIGHEST_DIE,
    JABBERWOCKIES,
    MOST_CHARGES,
    MOST_CITIES,
    MOST_GOLD,
    MOST_LIVES,
    MOST_MISSED_TURNS,
    MOST_OF_A_KIND,
    MOST_PLAYERS,
    MOST_XP,
    PIECES,
)
from tablejudge.games.chaos_kingdoms.language.shapes import MOST
from tablejudge.games.chaos_kingdoms.pack import ChaosPack
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    cards_of,
    cards_out,
    drawn_card,
    slots_of,
)
from tablejudge.games.chaos_kingdoms.state import (
    DefendDecision,
    FightDecision,
    HeldItem,
    Holding,
    Player,
    State,
    TakeDecision,
)

Faults = Iterator[Fault]


def state_faults(match: Match) -> list[Fault]:
    state, pack = match.state, match.pack
    if not FEWEST_PLAYERS <= len(state.players) <= MOST_PLAYERS:
        detail = f"A game has {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(state.players)}."
        return [Fault("/players", detail)]
    each = chain(
        _players(state, pack),
        _board(state, pack),
        _counters(state, pack),
        _decision(state, pack),
        _doubles(state),
        ability_state_faults(state, pack) if _has_ability_state(state) else (),
    )
    found = list(islice(each, MAX_FAULTS))
    return found or list(_slots(match)) or list(turn_faults(match))


def _has_ability_state(state: State) -> bool:
    turn = state.actions_taken or state.visited or state.chain or state.happened or state.pending
    return bool(
        turn
        or state.applied
        or state.used
        or state.counters
        or state.placed
        or state.deck_top
        or state.marks
        or state.winners
        or state.hexes
        or state.more_turns
    )


def _outside(pointer: str, value: int, least: int, most: int) -> Fault:
    return Fault(pointer, f"Must be from {least} to {most}, not {value}.")


def _unknown(pointer: str, what: str, value: str, known: Iterable[str] = ()) -> Fault:
    return Fault(pointer, f"The pack has no {what} {value!r}.{did_you_mean(value, known)}")


def _misplaced(pack: ChaosPack, pointer: str, what: str, card: str) -> Fault:
    """A card in a list of `what` that is of another kind, or of none."""
    if card in PIECES:
        return Fault(pointer, f"{card!r} belongs in `pieces`.")
    if isinstance(face := pack.cards.get(card), HeldCard):
        return Fault(pointer, f"{card!r} belongs in `{type_of(face)}s`.")
    kin = PIECES if what == "piece" else [c.id for c in pack.cards.values() if type_of(c) == what]
    return _unknown(pointer, what, card, kin)


def _off_board(pointer: str, at: Hex) -> Fault:
    return Fault(pointer, f"The hex {at} is not on the board.")


def _players(state: State, pack: ChaosPack) -> Faults:
    for seat, player in enumerate(state.players):
        for fault in _player(state, pack, seat, player):
            yield fault.under(f"/players/{seat}")


def _player(state: State, pack: ChaosPack, seat: int, player: Player) -> Faults:
    if player.seat != seat:
        yield Fault("/seat", f"Players are listed by seat, so this one is {seat}.")
    most_lives = MOST_LIVES if "max_lives" in pack.abilities.groups else state.options.max_lives
    if not 0 <= player.lives <= most_lives:
        yield _outside("/lives", player.lives, 0, most_lives)
    if not 0 <= player.missed_turns <= MOST_MISSED_TURNS:
        yield _outside("/missed_turns", player.missed_turns, 0, MOST_MISSED_TURNS)
    if not 0 <= player.xp <= MOST_XP:
        yield _outside("/xp", player.xp, 0, MOST_XP)
    if not 0 <= player.gold_attack <= MOST_GOLD:
        yield _outside("/gold_attack", player.gold_attack, 0, MOST_GOLD)
    if player.hero and player.hero not in pack.heroes:
        yield _unknown("/hero", "hero", player.hero, pack.heroes)
    if player.faction and player.faction not in pack.factions:
        yield _unknown("/faction", "faction", player.faction, pack.factions)
    if player.at and player.at not in pack.board.terrain:
        yield _off_board("/at", player.at)
    if player.last_visit and player.last_visit not in pack.cities:
        yield _unknown("/last_visit", "city", player.last_visit, pack.cities)
    if (player.hero is None) != (player.faction is None) or (player.at and not player.hero):
        yield Fault("", "A player picks a hero and a faction together, before a hex (CK-1.2).")
    elif not player.lives and (player.at or cards_of(player)):
        yield Fault("", "A player who is out has no hex and no cards (CK-6.2).")
    elif player.lives and not player.at and state.phase not in ("setup", "over"):
        yield Fault("", "After setup, a living player has a hero, a faction and a hex `at`.")
    yield from _holding(pack, player)
    for kind, cards in (
        ("followers", player.followers),
        ("spells", player.spells),
        ("items", player.items),
    ):
        if cards and len(cards) > MOST_OF_A_KIND:
            yield Fault(f"/{kind}", f"A player holds at most {MOST_OF_A_KIND} {kind} (CK-4.10).")


def _slots(match: Match) -> Faults:
    for player in match.state.players:
        if player.items:
            in_use = len([item for item in player.items if not item.spare])
            if in_use != (due := min(len(player.items), slots_of(match, player))):
                detail = f"{plural(due, 'item')} must be in use, not {in_use} (CK-4.6)."
                yield Fault(
                    f"/players/{player.seat}/items", f"{detail} Mark only the rest as `spare`."
                )


def _holding(pack: ChaosPack, holding: Holding) -> Faults:
    cards = pack.cards
    for index, card in enumerate(holding.followers):
        kind = type(cards.get(card))
        if kind is not Follower and not (kind is Enemy and pack.abilities.recruits):
            yield _misplaced(pack, f"/followers/{index}", "follower", card)
    for index, card in enumerate(holding.spells):
        if type(cards.get(card)) is not Spell:
            yield _misplaced(pack, f"/spells/{index}", "spell", card)
    for index, card in enumerate(holding.pieces):
        if card not in PIECES:
            yield _misplaced(pack, f"/pieces/{index}", "piece", card)
    for index, item in enumerate(holding.items):
        face = cards.get(item.card)
        if type(face) is not Item:
            yield _misplaced(pack, f"/items/{index}/card", "item", item.card)
        elif (face.charges or item.charges is not None) and (wrong := _charges(pack, face, item)):
            yield Fault(f"/items/{index}/charges", wrong)


def _charges(pack: ChaosPack, face: Item, item: HeldItem) -> str | None:
    if face.charges is None:
        return f"{face.name} has no charges: leave the field out."
    most = SIDES if face.charges == "die" else face.charges
    if pack.abilities.scripted:  # an ability may add some
        most = MOST_CHARGES
    if item.charges is None or not 0 <= item.charges <= most:
        return f"Say how many charges {face.name} has left, from 0 to {most} (CK-4.4)."
    return None


def _board(state: State, pack: ChaosPack) -> Faults:
    terrain, living = pack.board.terrain, [player.seat for player in state.players if player.lives]
    owners = []
    for index, claim in enumerate(state.cities):
        if claim.id not in pack.cities:
            yield _unknown(f"/cities/{index}/id", "city", claim.id, pack.cities)
        if claim.owner is None:
            continue
        owners.append(claim.owner)
        if claim.owner not in living:
            yield Fault(f"/cities/{index}/owner", f"Seat {claim.owner} is no living player.")
        elif owners.count(claim.owner) > MOST_CITIES:
            yield Fault(f"/cities/{index}", f"Nobody holds more than {MOST_CITIES} (CK-8.7).")
    for index, lair in enumerate(state.jabberwockies):
        at = f"/jabberwockies/{index}"
        if lair.jabberwocky not in JABBERWOCKIES:
            yield _outside(f"{at}/jabberwocky", lair.jabberwocky, 1, len(JABBERWOCKIES))
        if terrain.get(lair.at) not in ("plain", "water"):
            yield Fault(f"{at}/at", f"{lair.at} is no hex of the board without an icon (CK-1.4).")
    for index, pile in enumerate(state.piles):
        at = f"/piles/{index}"
        if pile.at not in terrain:
            yield _off_board(f"{at}/at", pile.at)
        if not cards_of(pile) or any(item.spare for item in pile.items):
            yield Fault(at, "A pile has at least one card, and no item in it is `spare`.")
        yield from (fault.under(at) for fault in _holding(pack, pile))
    if not pack.card_ids.issuperset(state.discards):
        for index, card in enumerate(state.discards):
            if card not in pack.cards:
                yield _unknown(f"/discards/{index}", "card", card, pack.cards)


def _counters(state: State, pack: ChaosPack) -> Faults:
    last_seat = len(state.players) - 1
    if not 0 <= state.first_seat <= last_seat:
        yield _outside("/first_seat", state.first_seat, 0, last_seat)
    if not 0 <= state.turn <= last_seat:
        yield _outside("/turn", state.turn, 0, last_seat)
    last_round = state.options.round_limit or MAX_INT
    if not 1 <= state.round <= last_round:
        yield _outside("/round", state.round, 1, last_round)
    if state.roll is not None:
        highest = HIGHEST_DIE if "when rolled" in pack.abilities.groups else SIDES
        if not 1 <= state.roll <= highest:
            yield _outside("/roll", state.roll, 1, highest)
    if len(state.players) > pack.most_players:
        yield Fault(
            "/players", f"The pack has heroes and factions for {pack.most_players} (CK-1.6)."
        )
    for index, source in enumerate(state.activated):
        if source not in pack.used_before_rolling or source in state.activated[:index]:
            detail = f"{source!r} is no power that was used, once, before rolling (CK-4.9)."
            yield Fault(f"/activated/{index}", detail)
    for index, answer in enumerate(state.permissions):
        if answer.city not in pack.cities:
            yield _unknown(f"/permissions/{index}/city", "city", answer.city, pack.cities)
        elif any(answer.city == earlier.city for earlier in state.permissions[:index]):
            yield Fault(f"/permissions/{index}", "A city is asked about once a turn (CK-8.13).")
    for index, seat in enumerate(state.trades_asked):
        if not 0 <= seat <= last_seat or seat == state.turn or seat in state.trades_asked[:index]:
            yield Fault(
                f"/trades_asked/{index}", f"Seat {seat} is no opponent asked once (CK-6.9)."
            )


def _decision(state: State, pack: ChaosPack) -> Faults:
    decision = state.decision
    if decision is None:
        return
    for field in ("seat", "attacker"):
        if not 0 <= (seat := getattr(decision, field, 0)) < len(state.players):
            yield _outside(f"/decision/{field}", seat, 0, len(state.players) - 1)
    if isinstance(decision, FightDecision) and decision.strength is not None:
        if not (pack.abilities.scripted and decision.card in pack.abilities.by_card):
            yield _unknown("/decision/card", "card with abilities called", decision.card)
        if not 0 <= decision.strength <= MOST:
            yield _outside("/decision/strength", decision.strength, 0, MOST)
    elif isinstance(decision, FightDecision | TakeDecision):
        kinds = Enemy if isinstance(decision, FightDecision) else Follower | Item
        card = decision.card
        face = pack.cards.get(card)
        left_on_hex = pack.abilities.scripted and kinds is not Enemy and isinstance(face, HeldCard)
        if not left_on_hex and (not isinstance(face, kinds) or pack.deck_of[card] != "encounter"):
            yield _unknown("/decision/card", f"encounter to {type_of(decision)} called", card)
        elif isinstance(decision, TakeDecision) and decision.charges is not None:
            charged = getattr(pack.cards[card], "charges", None) and pack.abilities.scripted
            if not (charged and 0 <= decision.charges <= MOST_CHARGES):
                yield Fault("/decision/charges", "The card cannot have these charges.")
    if isinstance(decision, DefendDecision):
        for index, card in enumerate(decision.boosts):
            if card not in pack.abilities.boosts or card in decision.boosts[:index]:
                yield Fault(f"/decision/boosts/{index}", f"{card!r} is no boost that is used once.")
        if (decision.attack_bonus or decision.defence_bonus) and not state.options.allow_adjust:
            yield Fault("/decision", "A bonus needs the option `allow_adjust` (CK-10.2).")
    for field in ("give", "take"):
        for index, card in enumerate(getattr(decision, field, ())):
            if not isinstance(pack.cards.get(card), Item | Spell):
                yield _unknown(f"/decision/{field}/{index}", "loot", card)


def _doubles(state: State) -> Faults:
    ids = cards_out(state)
    ids += [f"tesseract-{lair.jabberwocky}" for lair in state.jabberwockies]
    ids += [player.hero for player in state.players if player.hero]
    ids += [player.faction for player in state.players if player.faction]
    if len(set(ids)) < len(ids):
        yield from _repeats(_places(state))
    if len({claim.id for claim in state.cities}) < len(state.cities):
        yield from _repeats((f"/cities/{i}", claim.id) for i, claim in enumerate(state.cities))


def _repeats(places: Iterable[tuple[str, str]]) -> Faults:
    first: dict[str, str] = {}
    for pointer, doubled in places:
        if first.setdefault(doubled, pointer) != pointer:
            yield Fault(pointer, f"There is one {doubled!r}, and it is at {first[doubled]} too.")


def _places(state: State) -> Iterator[tuple[str, str]]:
    """Where each card, piece, hero and faction is. Slow, so only for naming a double."""
    for index, lair in enumerate(state.jabberwockies):
        yield f"/jabberwockies/{index}", f"tesseract-{lair.jabberwocky}"
    for field in ("players", "piles"):
        for index, holding in enumerate(getattr(state, field)):
            for role in ("hero", "faction"):
                if character := getattr(holding, role, None):
                    yield f"/{field}/{index}/{role}", character
            for kind in Holding.__struct_fields__:
                for number, card in enumerate(getattr(holding, kind)):
                    yield f"/{field}/{index}/{kind}/{number}", getattr(card, "card", card)
    yield from ((f"/discards/{index}", card) for index, card in enumerate(state.discards))
    yield from ((f"/placed/{index}", placed.card) for index, placed in enumerate(state.placed))
    if drawn := drawn_card(state):
        yield "/decision/card", drawn
