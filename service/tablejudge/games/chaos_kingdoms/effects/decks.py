"""Effects on the decks, and effects that bring about an encounter or a battle."""

from collections.abc import Iterator
from typing import Annotated

from tablejudge.engine.messages import Message
from tablejudge.games.chaos_kingdoms.ability_state import OpenBattle
from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.constants import MOST_DRAWN
from tablejudge.games.chaos_kingdoms.effects.cards import CardEffect
from tablejudge.games.chaos_kingdoms.language import phrases, worth
from tablejudge.games.chaos_kingdoms.language.shapes import (
    MOST,
    Cards,
    Effect,
    Kinds,
    Number,
    OneOf,
    Places,
    Players,
)
from tablejudge.games.chaos_kingdoms.pack import Deck
from tablejudge.games.chaos_kingdoms.rules.attacks import declare, forbidden_attack
from tablejudge.games.chaos_kingdoms.rules.battle import facts_of
from tablejudge.games.chaos_kingdoms.rules.decks import draw, forget_top, look, refill, top_of
from tablejudge.games.chaos_kingdoms.rules.encounters import draw_encounter, meet
from tablejudge.games.chaos_kingdoms.rules.position import left_in
from tablejudge.games.chaos_kingdoms.rules.powers import boosts_of
from tablejudge.games.chaos_kingdoms.rules.run import Run
from tablejudge.games.chaos_kingdoms.state import FightDecision, Player

DECKS: dict[str, Deck] = {"encounters": "encounter", "loot": "loot"}
DeckWord = Annotated[str, OneOf("decks")]
TopCards = Annotated[dict[DeckWord, Number], "How many of which deck: `{encounters: 3}`."]


def _counts(run: Run, top: dict[str, Number]) -> list[tuple[Deck, int]]:
    return [(DECKS[deck], min(run.number(count), MOST_DRAWN)) for deck, count in top.items()]


def _top_cards(top: dict[str, Number]) -> list[Message]:
    return [
        Message("the top {count} of the {deck.deck}", count=phrases.number(count), deck=DECKS[deck])
        for deck, count in top.items()
    ]


class Look(Effect):
    """See the top cards of a deck, in secret. An empty deck is not refilled for it."""

    look: TopCards

    def do(self, run: Run, plan: None) -> None:
        for deck, count in _counts(run, self.look):
            look(run.match, run.they, deck, count)

    def phrase(self) -> Message:
        return Message("look at {cards}", cards=_top_cards(self.look))


class Reorder(Effect):
    """See the top cards of a deck in secret, and put them back in any order."""

    reorder: TopCards

    def faults(self) -> Iterator[tuple[str, str]]:
        if len(self.reorder) != 1:
            yield "reorder", "Name one deck, such as `{encounters: 3}`."

    def plan(self, run: Run) -> list[str] | None:
        """It looks first. The entry then comes again with how many it saw, and asks."""
        if not run.entry.dice:
            return None
        deck, _ = _counts(run, self.reorder)[0]
        seen = [
            top.card
            for top in top_of(run.state, deck)[: run.entry.dice[0]]
            if run.they.seat in top.seen_by
        ]
        run.chooser = run.they
        return list(run.ask("order", seen, len(seen), len(seen))) if seen else []

    def do(self, run: Run, plan: list[str] | None) -> None:
        deck, count = _counts(run, self.reorder)[0]
        if plan is None:
            look(run.match, run.they, deck, count, reorder=True)
            if run.state.seed is not None and count > 1:
                run.again(dice=[count])
            return
        places = [top for top in top_of(run.state, deck) if top.card in plan]
        for top, card in zip(places, plan, strict=True):
            top.card, top.seen_by = card, [run.they.seat]

    def phrase(self) -> Message:
        return Message(
            "look at {cards} and put them back in any order", cards=_top_cards(self.reorder)
        )

    def worth(self) -> float:
        return 5.0


def _refill_without(run: Run, deck: Deck, shown: list[str]) -> None:
    """CK-3.5, but the cards that were just turned up stay where they are."""
    kept = [card for card in shown if run.pack.deck_of[card] == deck]
    if not left_in(run.match, deck) and len(kept) < sum(
        run.pack.deck_of[card] == deck for card in run.state.discards
    ):
        refill(run.match, deck)
        run.state.discards += kept


class Reveal(Effect):
    """Turn the top cards of a deck face up onto its discards. They are `those` from then on."""

    reveal: TopCards

    def do(self, run: Run, plan: None) -> None:
        shown: list[str] = []
        for deck, count in _counts(run, self.reveal):
            for _ in range(count):
                _refill_without(run, deck, shown)
                if left_in(run.match, deck) and (card := draw(run.match, run.they, deck)):
                    run.state.discards.append(card)
                    shown.append(card)
        run.remember(those=list(dict.fromkeys(shown)))  # a real table may reshuffle sooner

    def phrase(self) -> Message:
        return Message("reveal {cards}", cards=_top_cards(self.reveal))


class Shuffle(Effect):
    """Shuffle a deck's discards back into it."""

    shuffle: Annotated[DeckWord, "`encounters` or `loot`."]

    def do(self, run: Run, plan: None) -> None:
        forget_top(run.state, DECKS[self.shuffle])
        refill(run.match, DECKS[self.shuffle])

    def phrase(self) -> Message:
        return Message("shuffle the discards into the {deck.deck}", deck=DECKS[self.shuffle])


class Encounter(Effect):
    """Draw an encounter and resolve it, wherever the player stands."""

    encounter: Annotated[bool, "Written alone, as `encounter`."] = True
    kind: Annotated[Kinds, "Draw until one of these comes."] = []

    def do(self, run: Run, plan: None) -> None:
        deck = run.pack.decks["encounter"]
        only = [card for card in deck if run.is_kind(card, self.kind)] if self.kind else None
        draw_encounter(run.match, run.they, only)

    def phrase(self) -> Message:
        if self.kind:
            return Message("encounter the next {what} of the deck", what=phrases.kinds(self.kind))
        return Message("draw an encounter")

    def worth(self) -> float:
        return 6.0


class Meet(CardEffect):
    """Encounter a particular card as if it had been drawn."""

    meet: Annotated[Cards, "Which. If there are several, only the first."]

    def which(self) -> Cards:
        return self.meet

    def options(self, run: Run) -> list[str]:
        return [card for card in super().options(run) if run.pack.deck_of[card] == "encounter"]

    def do(self, run: Run, plan: list[str]) -> None:
        for card in plan[:1]:
            meet(run.match, run.they, card)

    def phrase(self) -> Message:
        return Message("encounter {cards}", cards=phrases.cards(self.meet))

    def worth(self) -> float:
        return 6.0


class Fight(Effect):
    """Fight a foe that this card calls up. It gives no XP or loot, and losing costs a life.

    Say what else follows with `when: won` and `when: lost`.
    """

    fight: Annotated[Number, "Its attack."]

    def do(self, run: Run, plan: None) -> None:
        strength = max(0, min(run.number(self.fight), MOST))
        run.state.decision = FightDecision(run.they.seat, run.card, strength)

    def phrase(self) -> Message:
        return Message("fight a foe with attack {attack}", attack=phrases.number(self.fight))

    def worth(self) -> float:
        return -worth.LIFE / 3


class _BattleEffect(Effect, kw_only=True):
    PROMPTS = {"cards": Message("Choose the boosts for this battle.")}

    def foe(self, run: Run) -> OpenBattle:
        raise NotImplementedError

    def plan(self, run: Run) -> OpenBattle:
        battle, run.chooser = self.foe(run), run.they
        boosts = boosts_of(run.match, run.they, facts_of(run.match, battle))
        battle.boosts = sorted(run.ask("cards", boosts, 0, len(boosts)))
        return battle

    def do(self, run: Run, plan: OpenBattle) -> None:
        declare(run.match, plan, plan.boosts)


class FightJabberwocky(_BattleEffect):
    """Battle a Jabberwocky at any distance, for its piece, even if attacks are forbidden."""

    fight_jabberwocky: Annotated[Places, "Where it is."]

    def _lairs(self, run: Run) -> dict[Hex, int]:
        hexes = run.places(self.fight_jabberwocky)
        return {lair.at: lair.jabberwocky for lair in run.state.jabberwockies if lair.at in hexes}

    def is_possible(self, run: Run) -> bool:
        return bool(self._lairs(run))

    def foe(self, run: Run) -> OpenBattle:
        lairs = self._lairs(run)
        at = run.pick_hex(sorted(lairs), self.fight_jabberwocky)
        return OpenBattle(run.they.seat, "jabberwocky", jabberwocky=lairs[at])

    def phrase(self) -> Message:
        return Message(
            "fight the Jabberwocky on {place}", place=phrases.places(self.fight_jabberwocky)
        )

    def worth(self) -> float:
        return -worth.LIFE / 3


class Battle(_BattleEffect):
    """Battle a player at any distance."""

    battle: Annotated[Players, "Whom."]

    def _foes(self, run: Run) -> list[Player]:
        return [
            foe
            for foe in run.targets(self.battle)
            if foe is not run.they
            and not any(forbidden_attack(run.match, OpenBattle(run.they.seat, "player", foe.seat)))
        ]

    def is_possible(self, run: Run) -> bool:
        return bool(self._foes(run))

    def foe(self, run: Run) -> OpenBattle:
        foe = run.pick_player(self._foes(run), self.battle.random)
        return OpenBattle(run.they.seat, "player", foe.seat)

    def phrase(self) -> Message:
        return Message("battle {whom}", whom=phrases.one_player(self.battle))

    def worth(self) -> float:
        return 1.0
