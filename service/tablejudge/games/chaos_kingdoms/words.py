"""What the things of Chaos Kingdoms are called."""

from tablejudge.engine.messages import Message, Plural
from tablejudge.engine.words import Words
from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.constants import JABBERWOCKY_ATTACK, PIECES
from tablejudge.games.chaos_kingdoms.pack import ChaosPack, Deck
from tablejudge.games.chaos_kingdoms.state import State

DECKS = {"encounter": Message("encounter deck"), "loot": Message("loot deck")}


class ChaosWords(Words):
    pack: ChaosPack
    state: State

    def unnamed_player(self, seat: int) -> str:
        """A player is their hero. Only one who resigns during setup ever loses that name."""
        players = self.state.players
        hero = players[seat].hero if 0 <= seat < len(players) else None
        return self.as_name(hero) if hero else super().unnamed_player(seat)

    def as_name(self, id: str) -> str:
        if id in PIECES:
            return self.say(Message("tesseract piece {number}", number=PIECES.index(id) + 1))
        return super().as_name(id)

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
