"""How the game, a round and a turn begin and end."""

from tablejudge.engine.turns import GameStarted, TurnStarted, begins_round
from tablejudge.engine.wire import MAX_INT
from tablejudge.gamekit import Outcome
from tablejudge.games.mole_king.board import Board
from tablejudge.games.mole_king.events import (
    CardsDrawn,
    CardsSeen,
    GameOver,
    MarkerReturned,
    Resigned,
)
from tablejudge.games.mole_king.rules.position import (
    Match,
    in_force,
    is_endgame,
    scores,
    still_in,
    turn_order,
    unplayed,
)
from tablejudge.games.mole_king.state import Player, State


def begin(match: Match, first_seat: int) -> None:
    """MK-1.1: each seat from 0 draws a hand."""
    state = match.state
    state.first_seat = first_seat
    match.events.append(GameStarted(len(state.players), first_seat))
    for player in state.players:
        replenish(match, player.seat, placed=state.options.hand_size)
    _begin_turn(match, first_seat)


def replenish(match: Match, seat: int, placed: int) -> None:
    """MK-2.10: draw back up to a full hand, as far as the deck goes."""
    left = unplayed(match, seat)
    count = min(placed, len(left) - (match.state.options.hand_size - placed))
    if count <= 0:
        return
    match.events.append(CardsDrawn(seat, count))
    if match.state.seed is None:  # MK-1.3: at a table the hands are physical.
        return
    hand = match.state.players[seat].hand
    deck = [card for card in left if card not in hand]
    drawn = []
    for _ in range(count):
        drawn.append(match.chance.card("cards", deck, (), seat))
        deck.remove(drawn[-1])
    hand += drawn
    match.events.append(CardsSeen(seat, drawn, private_to=seat))


def pass_turn(match: Match) -> None:
    """MK-1.3: clockwise. MK-3.3: the endgame stops at or past the first player's seat."""
    state = match.state
    clockwise = state.players[state.turn + 1 :] + state.players[: state.turn]
    following = next(player.seat for player in clockwise if not player.resigned)
    if begins_round(state.turn, following, state.first_seat, len(state.players)):
        if is_endgame(match):
            _end_game(match)
            return
        state.round = min(state.round + 1, MAX_INT)
    _begin_turn(match, following)


def _begin_turn(match: Match, seat: int) -> None:
    state = match.state
    state.turn, state.phase, state.paid = seat, "place", False
    match.events.append(TurnStarted(seat, state.round))
    _return_marker(match, state.players[seat])  # MK-2.1


def _return_marker(match: Match, player: Player) -> None:
    if at := player.marker:
        player.marker = None
        match.events.append(MarkerReturned(player.seat, at))


def resign(match: Match, seat: int) -> None:
    """MK-1.4: their turn ends, their marker leaves and their cards stay. The last one left wins."""
    state = match.state
    state.players[seat].resigned = True
    match.events.append(Resigned(seat))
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
    """MK-3.4, MK-3.5: of those still in, the most moles win; then the tiebreak decides."""
    players = still_in(state)
    if len(players) == 1:
        return Outcome([players[0].seat], "last_standing")
    ranks = {player.seat: (moles[player.seat], _tiebreak(state, player)) for player in players}
    best = max(ranks.values())
    return Outcome([seat for seat, rank in ranks.items() if rank == best], "most_moles")


def _tiebreak(state: State, player: Player) -> int:
    """MK-3.5: the highest wins a tie."""
    tiebreak = in_force(state).tiebreak
    if tiebreak == "turn_order":
        return -turn_order(state, player.seat)
    return _tokens(state, player) if tiebreak == "tokens" else 0


def _tokens(state: State, player: Player) -> int:
    """MK-3.5: a gold counts as the silver that buys the same."""
    return player.gold * state.options.silver_price + player.silver


def _end_game(match: Match) -> None:
    state = match.state
    state.phase, state.paid = "over", False
    moles = _scores(match)
    outcome = _ranked(state, moles)
    event = GameOver(outcome.winners, outcome.reason, moles)
    tied = [player for player in still_in(state) if moles[player.seat] == moles[outcome.winners[0]]]
    if len(tied) > len(outcome.winners):
        if in_force(state).tiebreak == "tokens":
            event.tiebreak = [_tokens(state, player) for player in state.players]
        else:
            event.by_turn_order = True
    match.events.append(event)
