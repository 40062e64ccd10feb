"""How the game, a round and a turn begin and end."""

from tablejudge.engine.wire import MAX_INT, Outcome
from tablejudge.engine.wording import listing, plural
from tablejudge.games.mole_king.board import Board
from tablejudge.games.mole_king.constants import HAND, SILVER_TO_GOLD
from tablejudge.games.mole_king.events import (
    CardsDrawn,
    CardsSeen,
    GameOver,
    GameStarted,
    MarkerReturned,
    Resigned,
    TurnStarted,
)
from tablejudge.games.mole_king.rules.position import (
    Match,
    is_endgame,
    scores,
    still_in,
    turn_order,
    unplayed,
)
from tablejudge.games.mole_king.state import Player, State


def begin(match: Match, first_seat: int) -> None:
    """MK-1.1: each seat from 0 draws 4 cards."""
    state = match.state
    state.first_seat = first_seat
    text = f"A game for {len(state.players)} players begins. Seat {first_seat} goes first."
    match.events.append(GameStarted(text, len(state.players), first_seat))
    for player in state.players:
        replenish(match, player.seat, placed=HAND)
    _begin_turn(match, first_seat)


def replenish(match: Match, seat: int, placed: int) -> None:
    """MK-2.10: draw back up to 4 cards, as far as the deck goes."""
    left = unplayed(match, seat)
    count = min(placed, len(left) - (HAND - placed))
    if count <= 0:
        return
    match.events.append(CardsDrawn(f"Seat {seat} draws {plural(count, 'card')}.", seat, count))
    if match.state.seed is None:  # MK-1.3: at a table the hands are physical.
        return
    hand = match.state.players[seat].hand
    deck = [card for card in left if card not in hand]
    drawn = [deck.pop(match.chance.lot(range(len(deck)))) for _ in range(count)]
    hand += drawn
    text = f"Seat {seat}'s hand gains {listing(drawn)}."
    match.events.append(CardsSeen(text, seat, drawn, private_to=seat))


def pass_turn(match: Match) -> None:
    """MK-1.3: clockwise. MK-3.3: the endgame stops at or past the first player's seat."""
    state = match.state
    clockwise = state.players[state.turn + 1 :] + state.players[: state.turn]
    following = next(player.seat for player in clockwise if not player.resigned)
    if turn_order(state, following) < turn_order(state, state.turn):
        if is_endgame(match):
            _end_game(match)
            return
        state.round = min(state.round + 1, MAX_INT)
    _begin_turn(match, following)


def _begin_turn(match: Match, seat: int) -> None:
    state = match.state
    state.turn, state.phase, state.paid = seat, "place", False
    text = f"Round {state.round}: it is the turn of seat {seat}."
    match.events.append(TurnStarted(text, seat, state.round))
    _return_marker(match, state.players[seat])  # MK-2.1


def _return_marker(match: Match, player: Player) -> None:
    if at := player.marker:
        player.marker = None
        text = f"Seat {player.seat} takes their marker back from {at}."
        match.events.append(MarkerReturned(text, player.seat, at))


def resign(match: Match, seat: int) -> None:
    """MK-1.4: their turn ends, their marker leaves and their cards stay. The last one left wins."""
    state = match.state
    state.players[seat].resigned = True
    match.events.append(Resigned(f"Seat {seat} resigns.", seat))
    _return_marker(match, state.players[seat])
    if len(still_in(state)) == 1:
        _end_game(match)
    elif seat == state.turn:
        pass_turn(match)


def _scores(match: Match) -> list[int]:
    return scores(match.state, Board(match.pack, match.state.placed).showing().values())


def outcome_of(match: Match) -> Outcome:
    return _ranked(match.state, _scores(match))


def _ranked(state: State, moles: list[int]) -> Outcome:
    """MK-3.4, MK-3.5: of those still in, the most moles win; then, by the option, tokens."""
    players = still_in(state)
    if len(players) == 1:
        return Outcome([players[0].seat], "last_standing")
    by_tokens = state.options.tiebreak == "tokens"
    ranks = {
        player.seat: (moles[player.seat], _tokens(player) if by_tokens else 0) for player in players
    }
    best = max(ranks.values())
    return Outcome([seat for seat, rank in ranks.items() if rank == best], "most_moles")


def _tokens(player: Player) -> int:
    return player.gold * SILVER_TO_GOLD + player.silver


def _end_game(match: Match) -> None:
    match.state.phase, match.state.paid = "over", False
    moles = _scores(match)
    outcome = _ranked(match.state, moles)
    *others, last = outcome.winners
    showing = f"{plural(moles[last], 'mole')} showing"
    if outcome.reason == "last_standing":
        text = f"Seat {last} is the last player left and wins."
    elif others:
        text = f"Seats {', '.join(map(str, others))} and {last} share the win, with {showing} each."
    elif [moles[player.seat] for player in still_in(match.state)].count(moles[last]) > 1:
        text = f"Seat {last} ties with {showing}, and wins on leftover tokens."
    else:
        text = f"Seat {last} wins with {showing}."
    match.events.append(GameOver(text, outcome.winners, outcome.reason, moles))
