"""Which players, cards and hexes the words of an ability name, in one position."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from typing import Self

from msgspec.structs import replace

from tablejudge.games.chaos_kingdoms.ability_state import Facts, Note
from tablejudge.games.chaos_kingdoms.board import Hex, distance, in_line
from tablejudge.games.chaos_kingdoms.language.shapes import (
    Cards,
    Condition,
    Number,
    Places,
    Players,
)
from tablejudge.games.chaos_kingdoms.language.vocabulary import REFERENCES
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    cards_of,
    claim_on,
    clockwise,
    hex_of,
    left_in,
    living,
    owner_of,
)
from tablejudge.games.chaos_kingdoms.state import Player

THEY = Players(who=["they"])


class Selection(ABC):
    """An ability's point of view: its card, its holder `you`, and `they` whom it touches now."""

    origin: Hex | None = None  # what distances are measured from, if not where they stand
    reads_secrets = False

    def __init__(self, match: Match, card: str, you: Player, facts: Facts, they: Player) -> None:
        self.match, self.state, self.pack = match, match.state, match.pack
        self.card, self.you, self.facts, self.they = card, you, facts, they

    @abstractmethod
    def number(self, number: Number) -> int: ...

    @abstractmethod
    def holds(self, condition: Condition | None) -> bool: ...

    def reach(self, within: Number) -> int:
        return self.number(within)

    def touching(self, player: Player) -> Self:
        other = self._copy()
        other.they = player
        return other

    def about(self, card: str) -> Self:
        other = self._copy()
        other.facts = replace(self.facts, that_card=card)
        return other

    def from_hex(self, at: Hex) -> Self:
        other = self._copy()
        other.origin = at
        return other

    def _copy(self) -> Self:
        """Like `copy.copy`, in a fifth of its time."""
        other = object.__new__(type(self))
        other.__dict__.update(self.__dict__)
        return other

    def card_hex(self) -> Hex | None:
        return next((placed.at for placed in self.state.placed if placed.card == self.card), None)

    def notes(self) -> list[Note]:
        """CK-9.10: a note counts once it is shown."""
        return [note for note in self.facts.notes if note.shown or self.reads_secrets]

    def note_of(self, player: Player) -> Note:
        """The player's own note; or the only one, whoever wrote it."""
        notes = self.notes()
        own = (note for note in notes if note.seat == player.seat or len(self.facts.notes) == 1)
        return next(own, Note(player.seat))

    # Players

    def players(self, players: Players) -> list[Player]:
        found = clockwise(self.state, self.they.seat)
        if players.who:
            seats = {seat for word in players.who for seat in self._seats(word, found)}
            found = [player for player in found if player.seat in seats]
        if players.but:
            excluded = {player.seat for player in self.players(players.but)}
            found = [player for player in found if player.seat not in excluded]
        if players.within is not None:
            reach, origins = self.reach(players.within), self._origins(players.of)
            found = [p for p in found if any(distance(hex_of(p), at) <= reach for at in origins)]
        if players.if_:
            found = [player for player in found if self.touching(player).holds(players.if_)]
        for count, best in ((players.most, max), (players.least, min)):
            if count and found:
                numbers = [self.touching(player).number(count) for player in found]
                found = [p for p, n in zip(found, numbers, strict=True) if n == best(numbers)]
        return found

    def _seats(self, word: str, everyone: list[Player]) -> Iterable[int | None]:
        others = [player.seat for player in everyone if player is not self.they]
        match word:
            case "everyone":
                return [self.they.seat, *others]
            case "others":
                return others
            case "left":
                return others[:1]
            case "right":
                return others[-1:]
            case "you":
                return [self.you.seat]
            case "they":
                return [self.they.seat]
            case "active":
                return [self.state.turn]
            case "chosen":
                return [self.facts.chosen_player]
            case "written":
                return [self.note_of(self.they).target]
        return [getattr(self.facts, word)]

    # Cards

    def named(self, word: str) -> Sequence[str | None]:
        """The cards that one of `REFERENCES` names."""
        if word == "this":
            return [self.card]
        if word == "that":
            return [self.facts.that_card]
        if word == "written":
            return self.note_of(self.they).cards
        return self.facts.chosen_cards if word == "chosen" else self.facts.those

    def is_kind(self, card: str | None, kinds: Collection[str]) -> bool:
        if card is None:
            return False
        if not self.pack.kinds[card].isdisjoint(kinds):
            return True
        if "follower" in kinds and any(card in player.followers for player in self.state.players):
            return True  # CK-9.12
        if "spare" in kinds and any(
            i.spare and i.card == card for p in self.state.players for i in p.items
        ):
            return True
        return any(card in self.named(word) for word in kinds if word in REFERENCES)

    def cards(self, cards: Cards, holders: Players = THEY) -> list[str]:
        """All that fit, whatever `count` and `pick` say. Each player's oldest come first."""
        if is_reference(cards):
            named = [card for word in cards.kind for card in self.named(word)]
            found = [card for card in dict.fromkeys(named) if card and card in self.pack.kinds]
        else:
            found = self._cards_in(cards, holders)
            if cards.kind:
                found = [card for card in found if self.is_kind(card, cards.kind)]
            else:
                found = [card for card in found if card in self.pack.cards]
        if cards.but:
            found = [card for card in found if not self.is_kind(card, cards.but)]
        if cards.if_:
            found = [card for card in found if self.about(card).holds(cards.if_)]
        return found

    def _cards_in(self, cards: Cards, holders: Players) -> list[str]:
        state = self.state
        if cards.in_ == "discards":
            return state.discards.copy()
        if cards.in_ == "deck":
            return left_in(self.match, "encounter") + left_in(self.match, "loot")
        if cards.in_ == "aside":
            return [placed.card for placed in state.placed if placed.under == self.card]
        if cards.in_ == "board":
            hexes = set(self.places(cards.at)) if cards.at else self.pack.board.terrain
            piled = [card for pile in state.piles if pile.at in hexes for card in cards_of(pile)]
            return piled + [placed.card for placed in state.placed if placed.at in hexes]
        return [card for player in self.players(cards.of or holders) for card in cards_of(player)]

    # Hexes

    def places(self, places: Places) -> list[Hex]:
        """All that fit, in order. Of `pick`, only the nearest and the farthest count here."""
        found = self._hexes(places.is_) if places.is_ else self.pack.board.terrain.keys()
        if places.player:
            found = {hex_of(player) for player in self.players(places.player)}.intersection(found)
        if places.held_by:
            seats = [player.seat for player in self.players(places.held_by)]
            held = (claim.id for claim in self.state.cities if claim.owner in seats)
            found = {self.pack.cities[city].at for city in held}.intersection(found)
        if places.but:
            found = set(found).difference(self._hexes(places.but))
        whole_board = len(found) == len(self.pack.board.terrain)  # which is in order already
        return self._measured(
            places, list(self.pack.board.terrain) if whole_board else sorted(found)
        )

    def _measured(self, places: Places, found: list[Hex]) -> list[Hex]:
        origins = self._origins(places.of)
        if places.line:
            found = [at for at in found if any(in_line(at, origin) for origin in origins[:1])]
        if places.within is not None and places.walk:
            reach = max(self.reach(places.within), 0)
            flying, board = self.flies(self.they), self.pack.board
            reached = {at for o in origins[:1] for at in (o, *board.routes(o, reach, flying))}
            found = [at for at in found if at in reached]
        elif places.within is not None:
            reach, away = self.reach(places.within), self._distances(origins)
            if len(origins) == 1 and len(found) == len(away):  # the whole board, in the same order
                found = [at for at, steps in away.items() if steps <= reach]
            else:
                found = [at for at in found if away[at] <= reach] if away else []
        if places.beyond is not None:
            reach, away = self.number(places.beyond), self._distances(origins)
            found = [at for at in found if away[at] > reach] if away else []
        if places.toward:
            found = self._extreme(found, self.places(places.toward), nearest=True)
        if places.away_from:
            found = self._extreme(found, self.places(places.away_from), nearest=False)
        if places.pick in ("nearest", "nearest_by_id", "farthest"):
            found = self._extreme(found, origins, nearest=places.pick != "farthest")
        if places.pick == "nearest_by_id":
            cities = [city.at for city in self.pack.cities.values() if city.at in found]
            return (cities or found)[:1]
        return found

    def _extreme(self, found: list[Hex], origins: list[Hex], nearest: bool) -> list[Hex]:
        away = self._distances(origins)
        if not (found and away):
            return []
        best = (min if nearest else max)(away[at] for at in found)
        return [at for at in found if away[at] == best]

    def _distances(self, origins: list[Hex]) -> dict[Hex, int]:
        return self.pack.board.distances(tuple(origins))

    def _origins(self, of: Places | None) -> list[Hex]:
        return self.places(of) if of else [at for at in [self.origin or self.they.at] if at]

    def _hexes(self, words: Iterable[str]) -> Collection[Hex]:
        return {at for word in words for at in self._hexes_called(word) if at}

    def _hexes_called(self, word: str) -> Iterable[Hex | None]:
        state, cities = self.state, self.pack.cities
        match word:
            case "here":
                return [self.they.at]
            case "chosen":
                return [self.facts.chosen_hex]
            case "written":
                return [self.note_of(self.they).at]
            case "that":
                return [self.facts.that_hex]
            case "this":
                return [self.card_hex()]
            case "path":
                return self.facts.path
            case "marked":
                return [mark.at for mark in state.marks if mark.card == self.card]
            case "opponent":
                return [player.at for player in state.players if player is not self.they]
            case "jabberwocky":
                return [lair.at for lair in state.jabberwockies]
            case "pile":
                return [pile.at for pile in state.piles]
            case "card":
                return [placed.at for placed in state.placed]
            case "shrine":
                return [cities[claim.id].at for claim in state.cities if claim.shrine]
            case "neutral_city":
                return [city.at for city in cities.values() if not claim_on(state, city.id)]
            case "own_city":
                return [cities[c.id].at for c in state.cities if c.owner == self.they.seat]
            case "rival_city":
                return [
                    cities[c.id].at for c in state.cities if c.owner not in (None, self.they.seat)
                ]
        return self.pack.board.called.get(word) or ([cities[word].at] if word in cities else [])

    def city_owner(self, at: Hex) -> Player | None:
        city = self.pack.city_at.get(at)
        return living(self.state, owner_of(self.state, city.id)) if city else None

    @abstractmethod
    def flies(self, player: Player) -> bool: ...


def is_reference(cards: Cards) -> bool:
    """Whether it names particular cards, wherever they are."""
    return (
        bool(cards.kind)
        and REFERENCES.issuperset(cards.kind)
        and not cards.of
        and cards.in_ == "hand"
    )
