"""What the things of Mole King are called."""

from tablejudge.engine.messages import Message, Plural
from tablejudge.engine.words import Words
from tablejudge.games.mole_king.constants import COLOURS
from tablejudge.games.mole_king.pack import MolePack
from tablejudge.games.mole_king.state import Token

TOKENS = {"gold": Message("gold"), "silver": Message("silver")}


class MoleWords(Words):
    pack: MolePack

    def unnamed_player(self, seat: int) -> str:
        """A player is their colour."""
        if not 0 <= seat < COLOURS:
            return super().unnamed_player(seat)
        colour = self.as_pack_text(self.pack.served.colours[seat])
        return colour[:1].upper() + colour[1:]

    def as_seat(self, seat: int) -> str:
        return self.as_player(seat)

    def as_token(self, token: Token) -> str:
        return self.say(TOKENS[token])

    def as_sections(self, count: int) -> str:
        return self.say(Plural("{count} section", "{count} sections", count))

    def as_moles(self, count: int) -> str:
        return self.say(Plural("{count} mole", "{count} moles", count))

    def as_cards(self, count: int) -> str:
        return self.say(Plural("{count} card", "{count} cards", count))
