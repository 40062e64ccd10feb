"""What a seat cannot see, which is the other hands (MK-1.3), and a guess at them."""

from tablejudge.games.mole_king.rules.position import (
    Match,
    cards_left,
    due_hand,
    still_in,
    unplayed,
)

UNSEEN = "?"  # no card's id begins so


def hide(match: Match, seat: int) -> None:
    for player in match.state.players:
        if player.seat != seat:
            player.hand = [UNSEEN] * len(player.hand)


def deal(match: Match, seat: int) -> None:
    state, left = match.state, cards_left(match)
    if not any(player.hand for player in state.players) and any(
        len(player.hand) < due_hand(state, player.seat, left[player.seat])
        for player in still_in(state)
    ):
        state.seed = None  # It is a table game, where the state holds no hands.
        return
    for player in state.players:
        if player.seat != seat:
            deck, size = unplayed(match, player.seat), len(player.hand)
            player.hand = [deck.pop(match.chance.lot(range(len(deck)))) for _ in range(size)]
