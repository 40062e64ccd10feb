"""How cards move between decks, players, hexes and discards."""

from collections.abc import Collection, Sequence

from tablejudge.games.chaos_kingdoms.ability_state import Pending
from tablejudge.games.chaos_kingdoms.board import distance
from tablejudge.games.chaos_kingdoms.cards import Enemy, Follower, Item, Spell
from tablejudge.games.chaos_kingdoms.constants import ADJACENT, MOST_OF_A_KIND, PIECES
from tablejudge.games.chaos_kingdoms.events.cards import (
    CardsDiscarded,
    CardsGained,
    Gain,
    ItemCharged,
    Loss,
)
from tablejudge.games.chaos_kingdoms.rules.decks import draw, forget_top
from tablejudge.games.chaos_kingdoms.rules.dice import await_dice, may_change
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    cards_of,
    hex_of,
    holder_of,
    item_of,
    living,
    slots_of,
)
from tablejudge.games.chaos_kingdoms.rules.scores import gain_xp
from tablejudge.games.chaos_kingdoms.rules.triggers import first, is_watched, notify
from tablejudge.games.chaos_kingdoms.state import HeldItem, Holding, Player


def take_from_deck(
    match: Match, player: Player, card: str, how: Gain, charges: int | None = None
) -> None:
    """CK-4.7: charges are rolled when the card is taken from a deck, and else travel with it."""
    face = match.pack.cards[card]
    if isinstance(face, Follower | Enemy):  # CK-9.12
        receive(match, player, Holding(followers=[card]), how)
    elif isinstance(face, Spell):
        receive(match, player, Holding(spells=[card]), how)
    elif isinstance(face, Item):
        fresh = charges is None
        if fresh and face.charges == "die":
            charges = match.chance.die("charges", seat=player.seat, card=card)
        elif fresh:
            charges = face.charges  # type: ignore[assignment]
        receive(match, player, Holding(items=[HeldItem(card, charges)]), how)
        if fresh and charges and face.charges == "die" and may_change(match, player):
            step = Pending(rule="charge_roll", seat=player.seat, card=card, dice=[charges])
            await_dice(match, step, "charges")
        elif fresh and charges:
            match.events.append(ItemCharged(player.seat, card, charges))


def charge_roll(match: Match, step: Pending) -> None:
    if (item := item_of(match.state.players[step.seat], step.card)) and item.charges is not None:
        item.charges = step.dice[0]
        match.events.append(ItemCharged(step.seat, item.card, item.charges))


def draw_loot(match: Match, player: Player) -> str | None:
    """CK-3.5: loot is taken without asking."""
    if card := draw(match, player, "loot"):
        take_from_deck(match, player, card, "loot")
    return card


def _remove(holding: Holding, cards: Collection[str]) -> Holding:
    gone, items = Holding(), []
    holding.followers, gone.followers = _split(holding.followers, cards)
    holding.spells, gone.spells = _split(holding.spells, cards)
    holding.pieces, gone.pieces = _split(holding.pieces, cards)
    for item in holding.items:
        if item.card in cards:
            gone.items.append(HeldItem(item.card, item.charges))
        else:
            items.append(item)
    holding.items = items
    return gone


def _split(held: list[str], leaving: Collection[str]) -> tuple[list[str], list[str]]:
    """The cards that are kept, and those that go."""
    kept: list[str] = []
    gone: list[str] = []
    for card in held:
        (gone if card in leaving else kept).append(card)
    return kept, gone


def fill_slots(match: Match, player: Player) -> None:
    """CK-4.6: the longest-held spares fill free slots, and the newest items leave lost ones."""
    in_use = [item for item in player.items if not item.spare]
    spares = [item for item in player.items if item.spare]
    slots = slots_of(match, player)
    for item in spares[: max(slots - len(in_use), 0)]:
        item.spare = False
    for item in in_use[slots:]:
        item.spare = True


def give_up(
    match: Match, player: Player, cards: Collection[str], cause: str, to: int | None = None
) -> Holding:
    """Take `cards` from a player, for the seat `to` if it is for anyone."""
    gone = _remove(player, set(cards))
    fill_slots(match, player)
    if match.pack.abilities.scripted and player.lives:
        for card in cards_of(gone):
            for moment in ("leaves", "card_lost"):
                notify(match, moment, player, that_card=card, cause=cause, opponent=to)
    return gone


def receive(
    match: Match, player: Player, gained: Holding, how: Gain, giver: int | None = None
) -> None:
    """CK-4.6: cards arrive in id order, and a new item is in use if a slot is free."""
    cards = sorted(cards_of(gained))
    if not cards:
        return
    player.followers += sorted(gained.followers)
    player.spells += sorted(gained.spells)
    player.pieces = sorted(player.pieces + gained.pieces)
    for item in sorted(gained.items, key=lambda item: item.card):
        player.items.append(HeldItem(item.card, item.charges, spare=True))
    fill_slots(match, player)
    match.events.append(CardsGained(player.seat, cards, how, giver))
    for card in cards if match.pack.abilities.scripted else ():
        for moment in ("gained", "card_gained"):
            notify(match, moment, player, that_card=card, cause=how, opponent=giver)
    if len(player.followers) + len(player.spells) + len(player.items) > MOST_OF_A_KIND:  # CK-4.10
        kinds = player.followers, player.spells, [item.card for item in player.items]
        discard(match, player, [card for kind in kinds for card in kind[MOST_OF_A_KIND:]], "effect")


def discard(
    match: Match, player: Player, cards: Sequence[str], why: Loss, by: int | None = None
) -> None:
    """Discard cards that a player holds or has just drawn, in id order."""
    if cards := sorted(cards):
        give_up(match, player, cards, why, by)
        match.state.discards += cards
        match.events.append(CardsDiscarded(player.seat, cards, why))


def lift(match: Match, card: str, cause: str = "effect") -> int | None:
    """Take a card from wherever it is, and return its charges. The caller must put it somewhere."""
    state = match.state
    if holder := holder_of(state, card):
        return _charges(give_up(match, holder, [card], cause))
    for pile in state.piles:
        if card in cards_of(pile):
            gone = _remove(pile, [card])
            state.piles = [pile for pile in state.piles if cards_of(pile)]
            return _charges(gone)
    for placed in state.placed:
        if placed.card == card:
            state.placed.remove(placed)
            return placed.charges
    if card in state.discards:
        state.discards.remove(card)
    elif card in match.pack.deck_of:
        forget_top(state, match.pack.deck_of[card])  # CK-9.8: a deck that is searched is shuffled
    return None


def _charges(one_card: Holding) -> int | None:
    return one_card.items[0].charges if one_card.items else None


def hand_to(match: Match, player: Player, card: str, how: Gain, charges: int | None = None) -> None:
    """Give a player a card or a piece, wherever it is. One from a deck comes with `charges`."""
    holder = holder_of(match.state, card)
    if holder is player:
        return
    if holder:
        gone = give_up(match, holder, [card], how, player.seat)
        receive(match, player, gone, how, holder.seat)
    elif card in PIECES:
        lift(match, card)
        receive(match, player, Holding(pieces=[card]), how)
    else:
        had = lift(match, card)
        take_from_deck(match, player, card, how, charges if had is None else had)


def take_away(
    match: Match, holder: Player, cards: Sequence[str], cause: str, by: Player | None
) -> None:
    """A player loses cards unwillingly: `stolen`, `destroyed`, `beaten` or by an `effect`."""
    seat = by.seat if by else None
    if is_watched(match, "losing_card"):
        losing = {"seat": holder.seat, "cause": cause, "opponent": seat}
        first(match, *(Pending(rule="losing_card", that_card=card, **losing) for card in cards))  # type: ignore[arg-type]
    else:
        _lose(match, holder, cards, cause, by)


def losing_card(match: Match, step: Pending) -> None:
    holder = match.state.players[step.seat]
    if step.that_card in cards_of(holder) and not step.cancelled:
        by = living(match.state, step.opponent)
        _lose(match, holder, [step.that_card or ""], step.cause or "effect", by)


def _lose(
    match: Match, holder: Player, cards: Sequence[str], cause: str, by: Player | None
) -> None:
    if cause == "stolen":
        if by and by is not holder:
            receive(match, by, give_up(match, holder, cards, cause, by.seat), "stolen", holder.seat)
        return
    cards = [card for card in cards if card not in PIECES]  # CK-7.3
    why: Loss = "destroyed" if cause == "destroyed" else "beaten" if cause == "beaten" else "effect"
    discard(match, holder, cards, why, by.seat if by else None)
    if by and by is not holder and why == "destroyed":  # CK-5.8
        gain_xp(match, by, sum(match.pack.xp[card] for card in cards), why)


def collect_piles(match: Match, player: Player) -> None:
    """CK-6.4: a player collects, for free, every pile within 1 hex."""
    state, at = match.state, hex_of(player)
    if near := state.piles and [pile for pile in state.piles if distance(pile.at, at) <= ADJACENT]:
        state.piles = [pile for pile in state.piles if pile not in near]
        together = Holding(
            followers=[card for pile in near for card in pile.followers],
            spells=[card for pile in near for card in pile.spells],
            items=[item for pile in near for item in pile.items],
            pieces=[card for pile in near for card in pile.pieces],
        )
        receive(match, player, together, "pile")
