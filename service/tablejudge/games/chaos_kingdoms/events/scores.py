"""Changes to a player's lives, XP and gold attack."""

from tablejudge.engine.messages import Message
from tablejudge.engine.turns import SeatEvent


class LivesChanged(SeatEvent):
    """A player lost or regained lives."""

    change: int
    lives: int

    @property
    def sentence(self) -> str:
        if self.change > 0:
            return Message("{seat} regains {change.lives} and has {lives}.")
        return Message("{seat} loses {lost.lives} and has {lives}.", lost=-self.change)


class XpChanged(SeatEvent):
    """A player gained, spent or lost XP."""

    change: int
    xp: int

    @property
    def sentence(self) -> str:
        if self.change > 0:
            return Message("{seat} gains {change} XP and has {xp}.")
        return Message("{seat} parts with {lost} XP and has {xp}.", lost=-self.change)


class GoldGained(SeatEvent):
    """A player gained gold attack."""

    change: int
    gold_attack: int

    sentence = "{seat} gains {change} gold attack and has {gold_attack}."
