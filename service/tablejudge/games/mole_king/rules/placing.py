"""MK-2.2 to MK-2.5: laying a card, and the silver that it earns."""

from collections.abc import Iterable, Iterator

from tablejudge.engine.offers import Choice, Offer
from tablejudge.engine.refusals import Refusal
from tablejudge.engine.wording import plural
from tablejudge.games.mole_king.actions import Place
from tablejudge.games.mole_king.board import EVERYWHERE, Area, Board
from tablejudge.games.mole_king.events import CardPlaced, EndgameStarted, SilverGained
from tablejudge.games.mole_king.faces import ROTATIONS, Size
from tablejudge.games.mole_king.rules.position import (
    Match,
    Rule,
    cards_left,
    guarded,
    is_endgame,
    unplayed,
)
from tablejudge.games.mole_king.state import Placement, Rotation, Section


class Site:
    """The table as the placing rules see it. Listing and judging both ask `conditions`."""

    def __init__(self, match: Match, around: Section | None = None) -> None:
        board = self.board = Board(match.pack, match.state.placed, around)
        self.occupied = board.occupied()
        self.guarded = board.area(guarded(match))
        self.moles = board.with_moles() if is_endgame(match) else 0
        self.max_overlap = match.state.options.max_overlap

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

    def explain(self, code: str, action: Place, size: Size) -> Refusal:
        board, at = self.board, action.at
        if code == "not_touching":
            detail = (
                f"At {at} the card would neither cover a section nor share an edge with one."
                " Touching corners is not enough."
            )
            return Refusal(code, "MK-2.3", detail, {"x": at.x, "y": at.y})
        under = board.under(at, size)
        if code == "too_much_overlap":
            covered, most = (under & self.occupied).bit_count(), self.max_overlap or 0
            detail = f"The card would cover {plural(covered, 'section')}; the limit is {most}."
            return Refusal(code, "MK-2.5", detail, {"covered": covered, "max_overlap": most})
        if code == "under_marker":
            hit = board.sections(under & self.guarded)[0]
            detail = f"The card would cover {hit}, which a marker guards."
            return Refusal(code, "MK-2.9", detail, {"x": hit.x, "y": hit.y})
        hit = board.sections(under & self.moles)[0]
        detail = f"A player has used all their cards, so the mole at {hit} may not be covered."
        return Refusal(code, "MK-3.1", detail, {"x": hit.x, "y": hit.y})


def playable(match: Match, seat: int) -> list[str]:
    """MK-2.2: the hand. At a table, where it is physical, any card of the colour not yet played."""
    state = match.state
    return unplayed(match, seat) if state.seed is None else state.players[seat].hand


def _not_in_hand(match: Match, action: Place) -> Refusal:
    # Only public facts choose the wording: whether another seat holds the card must not show.
    card, colour = action.card, match.pack.colour_of.get(action.card)
    if colour is None:
        detail = f"The pack has no card {card!r}."
    elif colour != action.seat:
        detail = f"{card} is of colour {colour}, and seat {action.seat} plays colour {action.seat}."
    elif card not in unplayed(match, colour):
        detail = f"{card} is on the table already."
    else:
        detail = f"{card} is not in your hand."
    return Refusal("not_in_hand", "MK-2.2", detail, {"card": card})


def _footprints(size: Size) -> list[tuple[Size, tuple[Rotation, ...]]]:
    width, height = size
    if width == height:
        return [(size, ROTATIONS)]
    return [(size, (0, 180)), ((height, width), (90, 270))]


def _first_to_run_out(match: Match, seat: int) -> bool:
    left = cards_left(match)
    return left[seat] == 0 and left.count(0) == 1


class PlaceRule(Rule[Place]):
    action = Place
    phases = ("place",)

    def refusal(self, match: Match, action: Place) -> Refusal | None:
        if action.card not in playable(match, action.seat):
            return _not_in_hand(match, action)
        size = match.pack.faces[action.card][action.rotation].size
        site = Site(match, around=action.at)
        here = site.board.area([action.at])
        for code, allowed in site.conditions(size):
            if not here & allowed:
                return site.explain(code, action, size)
        return None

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
        player, board = state.players[seat], Board(match.pack, state.placed, around=at)
        size = match.pack.faces[card][action.rotation].size
        # MK-2.5: a covered position pays once, whatever it shows and however deep the stack.
        covered = (board.under(at, size) & board.occupied()).bit_count()
        if state.seed is not None:
            player.hand.remove(card)
        state.placed.append(Placement(card, at, action.rotation))
        state.phase = "finish"
        turned = f", turned {action.rotation}°" if action.rotation else ""
        text = f"Seat {seat} places {card} at {at}{turned}."
        match.events.append(CardPlaced(text, seat, card, at, action.rotation, covered))
        if covered:  # MK-2.4: 1 silver for each section covered.
            player.silver += covered
            text = f"Seat {seat} covers {plural(covered, 'section')} and gains {covered} silver."
            match.events.append(SilverGained(text, seat, covered, player.silver))
        if not player.hand and _first_to_run_out(match, seat):
            text = f"Seat {seat} has used all their cards: no mole may be covered from now on."
            match.events.append(EndgameStarted(text, seat))
