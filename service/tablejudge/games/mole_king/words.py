"""What the things of Mole King are called."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct, structs

from tablejudge.gamekit import Action, Message, Offer, Plural, Words
from tablejudge.games.mole_king.actions import Place
from tablejudge.games.mole_king.constants import COLOURS
from tablejudge.games.mole_king.labels import label_of
from tablejudge.games.mole_king.pack import MolePack
from tablejudge.games.mole_king.state import Token

TOKENS = {"gold": Message("gold"), "silver": Message("silver")}


class MoleWords(Words):
    pack: MolePack

    verbs = {
        "place": Message("place, play, put, lay"),
        "pay": Message("pay, buy"),
        "end_turn": Message("end, end turn, done, pass, marker, mark"),
    }
    keywords = {"rotation": Message("turned, rotated, rotate, r")}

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

    def served_pack(self) -> Struct:
        colours = [self.as_pack_text(colour) for colour in self.pack.served.colours]
        return structs.replace(super().served_pack(), colours=colours)

    def label(self, offer: Offer) -> str | None:
        return label_of(offer, self.state)

    def known_values(self, field: str, seat: int) -> Iterable[Any]:
        if field == "card":
            return self.pack.decks[seat] if seat < COLOURS else ()
        return super().known_values(field, seat)

    def aliases(self, field: str, value: Any) -> Sequence[str]:
        if field == "card" and value in self.pack.colour_of:
            # `red-pair-2` is also `pair-2`, and like its copies `red-pair` and `pair`.
            short = value[len(self.pack.served.colours[self.pack.colour_of[value]]) + 1 :]
            return [short, *(re.sub(r"-\d+$", "", name) for name in (value, short))]
        return [self.as_token(value)] if value in TOKENS else super().aliases(field, value)

    def interchangeable(self, one: Action, other: Action) -> bool:
        if not (isinstance(one, Place) and isinstance(other, Place)):
            return False
        faces = [self.pack.faces[action.card][action.rotation] for action in (one, other)]
        return one.at == other.at and faces[0] == faces[1]
