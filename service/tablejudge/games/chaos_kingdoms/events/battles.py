"""Attacks and their dice."""

from typing import Annotated, Literal

from msgspec import Struct

from tablejudge.engine import wire
from tablejudge.engine.messages import Message, Plural
from tablejudge.engine.turns import SeatEvent
from tablejudge.engine.wire import doc
from tablejudge.games.chaos_kingdoms.ability_state import Dice


class Combatant(Struct, omit_defaults=True):
    """One side of a battle."""

    kind: Literal["player", "enemy", "follower", "city", "jabberwocky"]
    name: Annotated[str, doc("As the pack has it, whatever `lang` and `names` say.")]
    seat: Annotated[int | None, doc("The player, or the owner of the follower or city.")] = None
    card: str | None = None
    city: str | None = None
    jabberwocky: int | None = None

    @property
    def mention(self) -> Message:
        """How a sentence names this side."""
        if self.kind == "player":
            return Message("{seat}", seat=self.seat)
        if self.kind == "city":
            return Message("{city.city}", city=self.city)
        if self.kind == "jabberwocky":
            return Message("{number.jabberwocky}", number=self.jabberwocky)
        return Message("{card.name}", card=self.card)


class Part(Struct, omit_defaults=True, gc=False):
    """One term of a total."""

    kind: Literal[
        "hero",
        "faction",
        "follower",
        "item",
        "cities",
        "gold",
        "boost",
        "city_bonus",
        "strength",
        "ability",
        "bonus",
    ]
    value: int
    source: Annotated[str | None, doc("The id of the card, character or city.")] = None


class AttackDeclared(SeatEvent):
    """A player was attacked, and may add boosts before the dice."""

    target: int

    sentence = "{seat} attacks {target.player}, who may add boosts."


class Battle(wire.Event):
    """A battle was rolled out."""

    attacker: Combatant
    defender: Combatant
    attack: Annotated[int, doc("The attacker's total before the dice.")]
    defence: Annotated[int, doc("The defender's total before the dice.")]
    attack_parts: list[Part]
    defence_parts: list[Part]
    rolls: Annotated[list[Dice], doc("Every roll, ties included. None if a card decided.")]
    winner: Literal["attacker", "defender"]

    @property
    def sentence(self) -> str:
        if not self.rolls:
            sides = [self.attacker.mention, self.defender.mention]
            winner, loser = sides if self.winner == "attacker" else sides[::-1]
            return Message("{winner} beats {loser} without dice.", winner=winner, loser=loser)
        last, ties = self.rolls[-1], len(self.rolls) - 1
        side = "{who} ({total} + {die})"
        attacker = Message(side, who=self.attacker.mention, total=self.attack, die=last.attacker)
        defender = Message(side, who=self.defender.mention, total=self.defence, die=last.defender)
        after = Plural(" after {count} tie", " after {count} ties", ties) if ties else ""
        values = {"attacker": attacker, "defender": defender, "after": after}
        if self.winner == "attacker":
            return Message("{attacker} beats {defender}{after}.", **values)
        return Message("{attacker} loses to {defender}{after}.", **values)


class RetaliationDeclined(SeatEvent):
    """A player chose not to strike back."""

    sentence = "{seat} does not retaliate."
