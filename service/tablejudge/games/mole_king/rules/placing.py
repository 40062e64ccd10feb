"""MK-2.2 to MK-2.5: laying a card, and the silver that it earns."""

from collections.abc import Iterable, Iterator
from itertools import chain

from tablejudge.gamekit import Choice, Offer, Refusal
from tablejudge.games.mole_king import refusals
from tablejudge.games.mole_king.actions import Place
from tablejudge.games.mole_king.board import EVERYWHERE, Area, Board, showing_under
from tablejudge.games.mole_king.events import CardPlaced, EndgameStarted, SilverGained
from tablejudge.games.mole_king.faces import ROTATIONS, Size
from tablejudge.games.mole_king.rules.position import (
    Match,
    Rule,
    cards_left,
    guarded,
    in_force,
    is_endgame,
    silver_left,
    unplayed,
)
from tablejudge.games.mole_king.state import Placement, Player, Rotation, Section, State


class Site:
    """The table as the placing rules see it. Listing and judging both ask `conditions`."""

    def __init__(self, match: Match, around: Section | None = None) -> None:
        board = self.board = Board(match.pack, match.state.placed, around)
        self.occupied = board.occupied()
        self.guarded = board.area(guarded(match))
        self.moles = board.with_moles() if is_endgame(match) else 0
        self.max_overlap = in_force(match.state).max_overlap

    def conditions(self, size: Size) -> Iterator[tuple[str, Area]]:
        """Each rule by its refusal's code, with the places where a card of this size meets it."""
        board = self.board
        # MK-2.3: it must cover a section or share an edge with one.
        yield "not_touching", board.covering(board.with_edges(self.occupied), size)
        if self.guarded:  # MK-2.9: nobody may cover what a marker guards.
            yield "under_marker", ~board.covering(self.guarded, size)
        if self.moles:  # MK-3.1: in the endgame, nor a section that holds any mole.
            yield "mole_guarded", ~board.covering(self.moles, size)
        if self.max_overlap is not None:  # MK-2.5: it may cover at most that many sections.
            yield "too_much_overlap", ~board.covering_more(self.occupied, size, self.max_overlap)

    def places(self, size: Size) -> Area:
        """Where a card of this size may have its top-left section."""
        places = EVERYWHERE
        for _, allowed in self.conditions(size):
            places &= allowed
        return places

    def refusal(self, code: str, at: Section, size: Size) -> Refusal:
        """The refusal of a card at a place where it fails the condition `code`."""
        board = self.board
        if code == "not_touching":
            return refusals.not_touching("MK-2.3", x=at.x, y=at.y)
        under = board.under(at, size)
        if code == "too_much_overlap":
            covered = (under & self.occupied).bit_count()
            return refusals.too_much_overlap(
                "MK-2.5", covered=covered, max_overlap=self.max_overlap
            )
        if code == "under_marker":
            hit = board.sections(under & self.guarded)[0]
            return refusals.under_marker("MK-2.9", x=hit.x, y=hit.y)
        hit = board.sections(under & self.moles)[0]
        return refusals.mole_guarded("MK-3.1", x=hit.x, y=hit.y)


def playable(match: Match, seat: int) -> list[str]:
    """MK-2.2: the hand. At a table, where it is physical, any card of the colour not yet played."""
    state = match.state
    return unplayed(match, seat) if state.seed is None else state.players[seat].hand


def _not_in_hand(match: Match, action: Place) -> Refusal:
    # Only public facts choose the wording: whether another seat holds the card must not show.
    card, colour = action.card, match.pack.colour_of.get(action.card)
    if colour is None:
        return refusals.no_such_card("MK-2.2", card=card)
    if colour != action.seat:
        return refusals.other_colour("MK-2.2", card=card)
    if card not in unplayed(match, colour):
        return refusals.already_placed("MK-2.2", card=card)
    return refusals.not_in_hand("MK-2.2", card=card)


def _footprints(size: Size) -> list[tuple[Size, tuple[Rotation, ...]]]:
    width, height = size
    if width == height:
        return [(size, ROTATIONS)]
    return [(size, (0, 180)), ((height, width), (90, 270))]


def _earnings(state: State, player: Player, covered: int) -> int:
    """MK-2.4, MK-2.5: 1 silver for each section covered, as far as the supply and the limit go."""
    most = in_force(state).max_silver
    room = None if most is None else most - player.silver
    return min(bound for bound in (covered, silver_left(state), room) if bound is not None)


def _first_to_run_out(match: Match, seat: int) -> bool:
    left = cards_left(match)
    return left[seat] == 0 and left.count(0) == 1


class PlaceRule(Rule[Place]):
    action = Place
    phases = ("place",)

    def refusals(self, match: Match, action: Place) -> Iterator[Refusal]:
        if action.card not in playable(match, action.seat):
            yield _not_in_hand(match, action)
        if action.card not in match.pack.faces:
            return
        size = match.pack.faces[action.card][action.rotation].size
        site = Site(match, around=action.at)
        here = site.board.area([action.at])
        for code, allowed in site.conditions(size):
            if not here & allowed:
                yield site.refusal(code, action.at, size)

    def offers(self, match: Match, seat: int) -> Iterable[Offer]:
        alike: dict[Size, list[str]] = {}
        for card in playable(match, seat):
            alike.setdefault(match.pack.faces[card][0].size, []).append(card)
        site = Site(match)
        for unturned, cards in alike.items():
            for size, rotations in _footprints(unturned):
                places = site.board.sections(site.places(size))
                choices = [Choice("card", cards), Choice("at", places)]
                choices.append(Choice("rotation", list(rotations)))
                yield Offer(Place(seat, cards[0], places[0], rotations[0]), choices)

    def perform(self, match: Match, action: Place) -> None:
        state, seat, card, at = match.state, action.seat, action.card, action.at
        player, size = state.players[seat], match.pack.faces[card][action.rotation].size
        under = showing_under(match.pack, state.placed, at, size)
        # MK-2.5: a covered position pays once, whatever it shows and however deep the stack.
        covered, buried = len(under), sorted(chain.from_iterable(under))
        if state.seed is not None:
            player.hand.remove(card)
        state.placed.append(Placement(card, at, action.rotation))
        state.phase = "finish"
        match.events.append(CardPlaced(seat, card, at, action.rotation, covered, buried))
        if earned := _earnings(state, player, covered):
            player.silver += earned
            match.events.append(SilverGained(seat, earned, player.silver))
        if not player.hand and _first_to_run_out(match, seat):
            match.events.append(EndgameStarted(seat))
