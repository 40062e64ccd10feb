"""Effects that exchange what two players have, or a player's hero or faction."""

from typing import Annotated

from tablejudge.engine.messages import Message
from tablejudge.games.chaos_kingdoms.effects.amounts import change_amount
from tablejudge.games.chaos_kingdoms.effects.cards import CardEffect
from tablejudge.games.chaos_kingdoms.events.turns import CharacterChosen
from tablejudge.games.chaos_kingdoms.language import phrases
from tablejudge.games.chaos_kingdoms.language.shapes import Cards, Effect, OneOf, Players
from tablejudge.games.chaos_kingdoms.language.vocabulary import KIND_OF_AMOUNT, SWAPPED
from tablejudge.games.chaos_kingdoms.rules.holdings import fill_slots, give_up, receive
from tablejudge.games.chaos_kingdoms.rules.movement import go
from tablejudge.games.chaos_kingdoms.rules.position import cards_of, hex_of
from tablejudge.games.chaos_kingdoms.rules.run import Run
from tablejudge.games.chaos_kingdoms.rules.scores import set_lives
from tablejudge.games.chaos_kingdoms.rules.setup import free_characters
from tablejudge.games.chaos_kingdoms.state import Player

ROLES = {"heroes": "hero", "factions": "faction"}


def _play_as(run: Run, player: Player, role: str, character: str) -> None:
    setattr(player, role, character)
    fill_slots(run.match, player)
    run.match.events.append(CharacterChosen(player.seat, player.hero or "", player.faction or ""))


class Swap(Effect):
    """Exchange places with another player, or all that both have of something."""

    swap: Annotated[Players, "With whom."]
    what: Annotated[str, OneOf("swapped"), "What is exchanged."] = "places"

    def _partners(self, run: Run) -> list[Player]:
        return [player for player in run.targets(self.swap) if player is not run.they]

    def is_possible(self, run: Run) -> bool:
        return bool(self._partners(run))

    def plan(self, run: Run) -> Player:
        return run.pick_player(self._partners(run), self.swap.random)

    def do(self, run: Run, plan: Player) -> None:
        match, pairs = run.match, ((run.they, plan), (plan, run.they))
        if self.what == "places":
            for player, to in [(player, hex_of(other)) for player, other in pairs]:
                go(match, player, to, "effect")
        elif role := ROLES.get(self.what):
            for player, character in [(player, getattr(other, role)) for player, other in pairs]:
                _play_as(run, player, role, character)
        elif kind := KIND_OF_AMOUNT.get(self.what):
            gone = [
                give_up(
                    match,
                    giver,
                    [c for c in cards_of(giver) if run.is_kind(c, [kind])],
                    "trade",
                    other.seat,
                )
                for giver, other in pairs
            ]
            for (giver, other), cards in zip(pairs, gone, strict=True):
                receive(match, other, cards, "trade", giver.seat)
        else:
            for player, number in [(player, run.fact(self.what, other)) for player, other in pairs]:
                if self.what == "lives":
                    set_lives(match, player, min(number, run.max_lives(player)))
                else:
                    change_amount(
                        run.touching(player), self.what, number - run.fact(self.what, player), []
                    )

    def phrase(self) -> Message:
        whom = phrases.one_player(self.swap)
        return Message("swap {what} with {whom}", what=SWAPPED[self.what], whom=whom)

    def worth(self) -> float:
        return 2.0


class Become(CardEffect):
    """Play on as a hero or a faction that serves nobody. The one that is given up is `those`."""

    become: Annotated[Cards, "Which: `hero`, `faction`, an id or a tag."]

    def which(self) -> Cards:
        return self.become

    def options(self, run: Run) -> list[str]:
        free = free_characters(run.match, "hero") + free_characters(run.match, "faction")
        return [card for card in free if run.is_kind(card, self.become.kind)]

    def do(self, run: Run, plan: list[str]) -> None:
        for character in plan[:1]:
            role = "hero" if character in run.pack.heroes else "faction"
            run.remember(those=[getattr(run.they, role)])
            _play_as(run, run.they, role, character)

    def phrase(self) -> Message:
        return Message("play on as {cards}", cards=phrases.cards(self.become))
