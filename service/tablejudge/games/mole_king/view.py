"""What a client draws. Of the hands it holds the viewer's alone, and it never holds the seed."""

from typing import Annotated

from msgspec import Struct

from tablejudge.gamekit import doc
from tablejudge.games.mole_king.board import Board
from tablejudge.games.mole_king.faces import Moles
from tablejudge.games.mole_king.rules.position import (
    Match,
    cards_left,
    guarded,
    hand_size,
    scores,
    silver_left,
)
from tablejudge.games.mole_king.state import Phase, Placement, Section


class PlayerView(Struct, gc=False):
    """What everyone knows of a seat."""

    seat: int
    gold: int
    silver: int
    hand_size: Annotated[int, doc("At a table, what the rules give; full once a seat is out.")]
    deck_size: int
    marker: Annotated[Section | None, doc("Null while it is off the table.")]
    score: Annotated[int, doc("The visible moles of the seat's colour (MK-3.5).")]
    resigned: bool


class SectionView(Struct, gc=False):
    """A section that shows."""

    x: int
    y: int
    moles: Annotated[
        Moles, doc("The seat that owns each mole. A colour that nobody plays keeps its number.")
    ]


class View(Struct):
    """The table, the tokens and the viewer's own hand."""

    phase: Phase
    round: int
    turn: Annotated[int, doc("Whose turn it is, or was when the game ended.")]
    first_seat: int
    paid: Annotated[bool, doc("This turn's extra placement is bought (MK-2.7).")]
    endgame: Annotated[bool, doc("A player has used all their cards (MK-3.1).")]
    players: list[PlayerView]
    viewer: Annotated[int | None, doc("The seat whose view this is. Null in the public one.")]
    hand: Annotated[list[str], doc("The viewer's cards. Empty without a viewer, and at a table.")]
    sections: Annotated[list[SectionView], doc("The visible table, in reading order.")]
    guarded: Annotated[list[Section], doc("The sections that markers guard (MK-2.9).")]
    placed: Annotated[list[Placement], doc("The cards on the starting card, the lowest first.")]
    silver_price: Annotated[int, doc("What an extra placement costs in silver (MK-2.6).")]
    silver_left: Annotated[int | None, doc("In the supply. Null if it has no limit (MK-2.5).")]


def view_of(match: Match, viewer: int | None) -> View:
    state = match.state
    board = Board(match.pack, state.placed)
    showing, (left, top, width) = board.showing(), board.frame()
    unplayed = cards_left(match)
    players = []
    for player, cards, score in zip(
        state.players, unplayed, scores(state, showing.values()), strict=True
    ):
        held = hand_size(state, player.seat, cards)
        players.append(
            PlayerView(
                seat=player.seat,
                gold=player.gold,
                silver=player.silver,
                hand_size=held,
                deck_size=cards - held,
                marker=player.marker,
                score=score,
                resigned=player.resigned,
            )
        )
    return View(
        phase=state.phase,
        round=state.round,
        turn=state.turn,
        first_seat=state.first_seat,
        paid=state.paid,
        endgame=0 in unplayed,
        players=players,
        viewer=viewer,
        hand=[] if viewer is None else list(state.players[viewer].hand),
        sections=[
            SectionView(left + bit % width, top + bit // width, showing[bit])
            for bit in sorted(showing)
        ],
        guarded=guarded(match),
        placed=list(state.placed),
        silver_price=state.options.silver_price,
        silver_left=silver_left(state),
    )
