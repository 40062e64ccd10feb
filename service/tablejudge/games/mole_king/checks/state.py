"""Finds why a submitted state could not arise in play.

It works in two passes. The first checks each field against the pack, so that the second can ask
the rules whether the fields agree with each other. How a position came about is not checked, so
one can be written without the moves that led to it.
"""

from collections.abc import Iterator

from tablejudge.engine.wire import MAX_INT
from tablejudge.engine.wording import plural
from tablejudge.gamekit import Fault
from tablejudge.games.mole_king.board import Board, top_card
from tablejudge.games.mole_king.constants import (
    COLOURS,
    FEWEST_PLAYERS,
    LONGEST_SIDE,
    MOST_GOLD,
    MOST_SILVER,
)
from tablejudge.games.mole_king.rules.position import (
    Match,
    cards_left,
    due_hand,
    guarded_by,
    in_force,
    placed_this_turn,
    still_in,
    turn_order,
)
from tablejudge.games.mole_king.state import Player, State

Faults = Iterator[Fault]


def state_faults(match: Match) -> list[Fault]:
    state = match.state
    if not FEWEST_PLAYERS <= len(state.players) <= COLOURS:
        detail = f"A game has {FEWEST_PLAYERS} to {COLOURS} players, not {len(state.players)}."
        return [Fault("/players", detail)]
    if found := [*_counters(state), *_cards(match)]:
        return found
    left = cards_left(match)
    for index in Board(match.pack, state.placed).adrift():
        detail = (
            "The card neither covers nor shares an edge with one that is listed before it"
            " (MK-2.3). List the cards in the order that they were laid."
        )
        found.append(Fault(f"/placed/{index}/at", detail))
    for player in state.players:
        for field, detail in _player(match, player, left[player.seat]):
            found.append(Fault(f"/players/{player.seat}/{field}", detail))
    found += _supply(state)
    found += _ending(state, left) if state.phase == "over" else _turn(match, left)
    return found


def _between(least: int, most: int, value: int) -> str:
    return f"Must be from {least} to {most}, not {value}."


def _counters(state: State) -> Faults:
    last_seat = len(state.players) - 1
    for field, value, least, most in (
        ("/first_seat", state.first_seat, 0, last_seat),
        ("/turn", state.turn, 0, last_seat),
        ("/round", state.round, 1, MAX_INT),
    ):
        if not least <= value <= most:
            yield Fault(field, _between(least, most, value))
    for seat, player in enumerate(state.players):
        if player.seat != seat:
            detail = f"Players are listed by seat, so this must be {seat}, not {player.seat}."
            yield Fault(f"/players/{seat}/seat", detail)


def _cards(match: Match) -> Faults:
    """Every card is the pack's, is in one place only, and is where its colour can be."""
    state, colour_of = match.state, match.pack.colour_of
    furthest = COLOURS * match.pack.deck_size * LONGEST_SIDE  # that a chain of all cards reaches
    seats, seen = len(state.players), set[str]()
    for index, placement in enumerate(state.placed):
        card, at = placement.card, placement.at
        if card in seen or colour_of.get(card, seats) >= seats:
            yield Fault(f"/placed/{index}/card", _misplaced(match, card, seen, "Nobody plays"))
        if abs(at.x) > furthest or abs(at.y) > furthest:
            detail = f"No card gets further than {furthest} sections from (0, 0), as {at} is."
            yield Fault(f"/placed/{index}/at", detail)
        seen.add(card)
    for seat, player in enumerate(state.players):
        for index, card in enumerate(player.hand):
            if card in seen or colour_of.get(card) != seat:
                detail = _misplaced(match, card, seen, f"Seat {seat} does not play")
                yield Fault(f"/players/{seat}/hand/{index}", detail)
            seen.add(card)


def _misplaced(match: Match, card: str, seen: set[str], not_played_by: str) -> str:
    if card not in match.pack.colour_of:
        return f"The pack has no card {card!r}."
    if card in seen:
        return f"The card {card!r} is in two places."
    return f"{not_played_by} colour {match.pack.colour_of[card]}, the colour of {card!r}."


def _player(match: Match, player: Player, left: int) -> Iterator[tuple[str, str]]:
    """Each field of a player that is wrong, and why."""
    state, held = match.state, len(player.hand)
    options = in_force(state)
    most = MOST_GOLD if options.allow_adjust else options.starting_gold  # no rule gives gold
    if not 0 <= player.gold <= most:
        yield "gold", _between(0, most, player.gold)
    # Room is kept for all that the cards left could earn, so play never passes the bound.
    most = MOST_SILVER - left * match.pack.largest
    if not 0 <= player.silver <= most:
        yield "silver", _between(0, most, player.silver)
    elif options.max_silver is not None and player.silver > options.max_silver:
        yield "silver", f"A player holds at most {options.max_silver} silver (MK-2.5)."
    if state.seed is None:
        if held:
            yield "hand", "At a table the hands are physical: leave `hand` out, or add a seed."
    elif player.resigned or state.phase == "over":  # either may have cut a turn short
        if held > options.hand_size:
            yield "hand", f"A hand has at most {plural(options.hand_size, 'card')}, not {held}."
    elif held != (due := due_hand(state, player.seat, left)):
        yield "hand", f"The hand must have {plural(due, 'card')} now, not {held} (MK-2.10)."
    if player.marker and (why := _bad_marker(match, player)):
        yield "marker", why


def _supply(state: State) -> Faults:
    supply, held = in_force(state).silver_supply, sum(player.silver for player in state.players)
    if supply is not None and held > supply:
        yield Fault("/players", f"The players hold {held} silver, and there is {supply} (MK-2.5).")


def _bad_marker(match: Match, player: Player) -> str | None:
    state, pack, marker = match.state, match.pack, player.marker
    assert marker is not None
    if player.resigned:
        return "The marker of a player who has resigned leaves the table (MK-1.4)."
    if player.seat == state.turn and state.phase != "over":
        return "A turn starts by taking the marker back (MK-2.1): leave it out."
    card = top_card(pack, state.placed, marker)
    if card is None or pack.colour_of[card.card] != player.seat:
        return f"A marker stands on a card of its own colour (MK-2.8), and none shows at {marker}."
    for section in guarded_by(match, marker):
        if section != marker and top_card(pack, state.placed, section) is not card:
            return f"The marker guards all of {card.card} (MK-2.9), yet {section} is covered."
    return None


def _turn(match: Match, left: list[int]) -> Faults:
    state, turn = match.state, match.state.turn
    if len(still_in(state)) < FEWEST_PLAYERS:
        yield Fault("/phase", "Fewer than two players are left, so it must be `over` (MK-1.4).")
    if state.players[turn].resigned:
        yield Fault("/turn", f"Seat {turn} has resigned, so its turns are skipped (MK-1.4).")
    if count := placed_this_turn(state):
        colours = [match.pack.colour_of[card.card] for card in state.placed[-count:]]
        if colours != [turn] * count:
            detail = (
                f"Seat {turn} has placed {plural(count, 'card')} this turn,"
                " so `placed` must end with as many of its colour."
            )
            yield Fault("/paid" if state.paid else "/phase", detail)
    if state.paid and state.options.hand_size == 1:
        yield Fault("/paid", "A hand of 1 card has none left for an extra placement (MK-2.7).")
    if not left[turn] and state.phase == "place":
        yield Fault("/phase", f"Seat {turn} has no card left to place.")
    for seat, cards in enumerate(left):
        if not cards and turn_order(state, seat) > turn_order(state, turn):
            detail = f"Seat {seat} has run out, so the game ended before this turn (MK-3.3)."
            yield Fault("/turn", detail)


def _ending(state: State, left: list[int]) -> Faults:
    players = len(still_in(state))
    if not players:
        yield Fault("/players", "The last player left wins (MK-1.4), so not all can have resigned.")
    elif players > 1 and all(left):
        detail = "The game goes on until a player has run out of cards, or only one is left."
        yield Fault("/phase", detail)
    if state.paid:
        yield Fault("/paid", "The game is over, so no placement is bought: leave it out.")
