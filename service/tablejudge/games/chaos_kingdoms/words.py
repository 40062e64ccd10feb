"""What the things of Chaos Kingdoms are called."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct, structs

from tablejudge.engine.messages import ENGLISH, Message, Plural
from tablejudge.engine.offers import Offer
from tablejudge.engine.words import Words
from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.card_text import text_of
from tablejudge.games.chaos_kingdoms.cards import Named
from tablejudge.games.chaos_kingdoms.constants import JABBERWOCKIES, JABBERWOCKY_ATTACK, PIECES
from tablejudge.games.chaos_kingdoms.labels import label_of
from tablejudge.games.chaos_kingdoms.lexicon import KEYWORDS, VERBS
from tablejudge.games.chaos_kingdoms.pack import ChaosPack, Deck
from tablejudge.games.chaos_kingdoms.question_text import word_view
from tablejudge.games.chaos_kingdoms.state import State
from tablejudge.games.chaos_kingdoms.view import View

DECKS = {"encounter": Message("encounter deck"), "loot": Message("loot deck")}


class ChaosWords(Words):
    pack: ChaosPack
    state: State

    verbs = VERBS
    keywords = KEYWORDS

    def unnamed_player(self, seat: int) -> str:
        """A player is their hero. Only one who resigns during setup ever loses that name."""
        players = self.state.players
        hero = players[seat].hero if 0 <= seat < len(players) else None
        return self.as_name(hero) if hero else super().unnamed_player(seat)

    def as_name(self, id: str) -> str:
        if id in PIECES:
            return self.say(Message("tesseract piece {number}", number=PIECES.index(id) + 1))
        copied = getattr(self.pack.cards.get(id), "copy_of", None)
        return super().as_name(copied or id)

    def as_city(self, city: str) -> str:
        return self.as_pack_text(self.pack.cities[city].name, city)

    def as_place(self, at: Hex) -> str:
        """A hex, after the name of its city if it has one."""
        city = self.pack.city_at.get(at)
        return f"{self.as_city(city.id)} {at}" if city else str(at)

    def jabberwocky_attack(self, number: int) -> int:
        return JABBERWOCKY_ATTACK[self.state.options.jabberwockies][number - 1]

    def as_jabberwocky(self, number: int) -> str:
        """A Jabberwocky is known by its attack, which the board shows."""
        return self.say(Message("Jabberwocky {attack}", attack=self.jabberwocky_attack(number)))

    def as_deck(self, deck: Deck) -> str:
        return self.say(DECKS[deck])

    def as_hexes(self, count: int) -> str:
        return self.say(Plural("{count} hex", "{count} hexes", count))

    def as_lives(self, count: int) -> str:
        return self.say(Plural("{count} life", "{count} lives", count))

    def as_charges(self, count: int) -> str:
        return self.say(Plural("{count} charge", "{count} charges", count))

    def as_items(self, count: int) -> str:
        return self.say(Plural("{count} item", "{count} items", count))

    def as_power(self, source: str) -> str:
        """A source with what it does."""
        card = self.pack.sources.get(source) or self.pack.cards[source]
        return f"{self.as_name(source)}: {self._text(card)}"

    def _text(self, card: Named) -> str:
        if card.id not in self.pack.without_text:
            return self.as_pack_text(card.text or "")
        return card.text if card.text and self.language is ENGLISH else text_of(card, self)

    def view(self, view: View) -> View:
        return word_view(view, self) if self.pack.abilities.scripted else view

    def served_pack(self) -> Struct:
        served = self.pack.served
        sections = {
            section: [self._card(card) for card in getattr(served, section)]
            for section in ("heroes", "factions", "encounters", "loot")
        }
        cities = [self.translated(city, "name") for city in self.pack.cities.values()]
        return structs.replace(super().served_pack(), cities=cities, **sections)

    def _card(self, card: Named) -> Named:
        translated = self.translated(card, "name", "flavour", "manual")
        translated.text = self._text(card)
        return translated

    def label(self, offer: Offer) -> str | None:
        return label_of(offer, self)

    def numbering(self, field: str) -> Mapping[int, int]:
        if field != "jabberwocky":
            return {}
        return {number: self.jabberwocky_attack(number) for number in JABBERWOCKIES}

    def known_values(self, field: str, seat: int) -> Iterable[Any]:
        own: dict[str, Iterable[Any]] = {
            "hero": self.pack.heroes,
            "faction": self.pack.factions,
            "city": self.pack.cities,
            "id": self.pack.cities,
            "to": self.pack.city_at,
            "at": self.pack.city_at,
            "jabberwocky": JABBERWOCKIES,
        }
        return own[field] if field in own else super().known_values(field, seat)

    def aliases(self, field: str, value: Any) -> Sequence[str]:
        if field in ("city", "id") and value in self.pack.cities:
            return self.as_city(value), self.pack.cities[value].name
        if value in self.pack.city_at:
            city = self.pack.city_at[value].id
            return city, *self.aliases("city", city)
        if field == "jabberwocky":
            return self.as_jabberwocky(value), f"j{self.jabberwocky_attack(value)}"
        aliases = super().aliases(field, value)
        if field in self.seat_fields and value < len(self.state.players):
            return *aliases, *self.aliases("hero", self.state.players[value].hero)
        return aliases
