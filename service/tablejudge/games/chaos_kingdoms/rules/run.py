"""An ability while it is carried out: what it may ask, and of whom."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from tablejudge.engine.chance import SIDES
from tablejudge.games.chaos_kingdoms.ability_state import Answer, Pending
from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.constants import MOST_DRAWN
from tablejudge.games.chaos_kingdoms.events.answers import QuestionKind
from tablejudge.games.chaos_kingdoms.language.shapes import (
    FIRST_BRANCH,
    Cards,
    Effect,
    Number,
    Places,
    Players,
)
from tablejudge.games.chaos_kingdoms.rules.modifiers import free_to, is_immune, total
from tablejudge.games.chaos_kingdoms.rules.position import Match, Standing, holder_of, living
from tablejudge.games.chaos_kingdoms.rules.powers import power_range
from tablejudge.games.chaos_kingdoms.rules.scope import Scope
from tablejudge.games.chaos_kingdoms.rules.selection import THEY, is_reference
from tablejudge.games.chaos_kingdoms.rules.standing import max_lives, standing
from tablejudge.games.chaos_kingdoms.rules.triggers import first
from tablejudge.games.chaos_kingdoms.state import Player

T = TypeVar("T")
NO, YES = 0, 1
FIELDS: dict[QuestionKind, str] = {
    "confirm": "option",
    "option": "option",
    "player": "target",
    "cards": "cards",
    "order": "cards",
    "hex": "at",
    "number": "number",
}
RANKINGS = {
    "dearest": ("xp", -1),
    "cheapest": ("xp", 1),
    "strongest": ("strength", -1),
    "weakest": ("strength", 1),
}


class Question(NamedTuple):
    seat: int
    kind: QuestionKind
    options: Sequence[Any]
    least: int  # of the cards
    most: int
    place: int  # among the entry's answers
    secret: bool
    words: Sequence[str]  # of the options, if the card lists words

    def admits(self, answer: Answer) -> bool:
        value = getattr(answer, FIELDS[self.kind])
        if FIELDS[self.kind] != "cards":
            return value in self.options
        distinct = set(value)
        return self.least <= len(distinct) == len(value) <= self.most and distinct <= set(
            self.options
        )


class Waiting(Exception):
    """The ability cannot go on: it has this question, or with None it is only being looked at."""

    def __init__(self, question: Question | None) -> None:
        self.question = question


class Run(Scope):
    """One entry of `pending`. Its answers so far are used again, in order, each time it is run."""

    secret = False  # its question is answered in secret

    def __init__(self, match: Match, entry: Pending, looking: bool = False) -> None:
        players = match.state.players
        they = players[entry.seat if entry.they is None else entry.they]
        super().__init__(match, entry.card or "", players[entry.seat], entry, they)
        self.entry, self.looking = entry, looking
        self.ability = match.pack.abilities.by_card[self.card][entry.ability]
        self.chooser: Player | None = they if they.lives else None
        self._answered = 0

    def standing(self, player: Player) -> Standing:
        return standing(self.match, player)

    def max_lives(self, player: Player) -> int:
        return max_lives(self.match, player)

    def fact(self, fact: str, player: Player) -> int:
        if fact == "foe_attack" and self.facts.against:
            return super().fact(fact, player) + total(self.match, player, fact, self.facts)
        return super().fact(fact, player)

    def reach(self, within: Number) -> int:
        printed = self.number(within)
        return (
            power_range(self.match, self.you, self.card, printed) if self.ability.use else printed
        )

    def effect(self) -> Effect:
        return self.ability.effects_at(self.entry.step)[self.entry.step[-1]]

    def player_behind(self) -> Player | None:
        """CK-9.2: who answers for what the ability does. Nobody does for an encounter."""
        if self.card not in self.pack.sources or "drawn" in self.ability.when:
            return None
        return living(self.state, self.you.seat if self.facts.owner is None else self.facts.owner)

    def interrupted(self) -> Pending | None:
        """The step of the rules that waits for this ability."""
        step = next((entry for entry in self.state.pending if entry.announced), None)
        moments = ["encounter" if moment == "drawn" else moment for moment in self.ability.when]
        return step if step and step.rule in moments else None

    # Going on

    def branch(self, number: int) -> Pending | None:
        """The entry for one of the current effect's branches, unless that is empty."""
        if not self.effect().branches()[number]:
            return None
        step = [*self.entry.step, number, 0]
        return replace(self.entry, step=step, only=False, answers=[], rule=None, dice=[])

    def enter(self, number: int, they: Player | None = None) -> None:
        """Do that branch next."""
        if entry := self.branch(number):
            first(self.match, replace(entry, they=they.seat) if they else entry)

    def again(self, dice: list[int]) -> None:
        """Do the current effect once more next, with these numbers."""
        first(
            self.match, replace(self.entry, they=self.they.seat, only=True, answers=[], dice=dice)
        )

    def remember(self, **memory: Any) -> None:
        """Let the rest of the ability know what was chosen, rolled or moved."""
        this = self.entry
        for entry in (this, *self.state.pending):
            if entry.step and (entry.card, entry.ability, entry.seat) == (
                this.card,
                this.ability,
                this.seat,
            ):
                own = self._given_to_round(entry)
                for name, value in memory.items():
                    if name != own:
                        setattr(entry, name, value)

    def _given_to_round(self, entry: Pending) -> str | None:
        """What a round of `for_each` that is still to come has been given as `chosen`."""
        step = entry.step
        if entry is self.entry or entry.only or step[-2:] != [FIRST_BRANCH, 0]:
            return None
        each = getattr(self.ability.effects_at(step[:-2])[step[-3]], "for_each", None)
        return each and ("chosen_hex" if each.hex else "chosen_cards")

    # Asking

    def ask(
        self,
        kind: QuestionKind,
        options: Sequence[Any],
        least: int = 1,
        most: int = 1,
        random: bool = False,
        words: Sequence[str] = (),
    ) -> Any:
        """CK-9.4: a single possible answer is taken unasked, and so is the first for the dead."""
        listed = FIELDS[kind] == "cards"
        single = len(options) == 1 if kind != "cards" else least == len(options) or not most
        if single or not (self.chooser or random):
            return list(options[:least]) if listed else options[0]
        seat = (self.chooser or self.you).seat
        question = Question(seat, kind, options, least, most, self._answered, self.secret, words)
        answers, index = self.entry.answers, self._answered
        if index >= len(answers) or not question.admits(answers[index]):
            if self.looking:
                raise Waiting(None if random else question)
            self.entry.answers = answers = answers[:index]
            if not random:
                raise Waiting(question)
            answers.append(Answer(**{FIELDS[kind]: self._draw(options, most, listed)}))
        self._answered += 1
        return getattr(answers[index], FIELDS[kind])

    def _draw(self, options: Sequence[Any], count: int, listed: bool) -> Any:
        left = list(options)
        drawn = [left.pop(self._lot(len(left))) for _ in range(count)]
        return drawn if listed else drawn[0]

    def _lot(self, outcomes: int) -> int:
        """CK-9.4: a real table rolls dice for it, and again if they show too much."""
        if self.state.seed is not None:
            return self.match.chance.lot(range(outcomes))
        while True:
            value, faces = 0, 1
            while faces < outcomes:
                die = self.match.chance.die("pick", seat=self.they.seat, card=self.card)
                value, faces = value * SIDES + die - 1, faces * SIDES
            if value < faces - faces % outcomes:
                return value % outcomes

    def confirm(self) -> bool:
        return bool(self.ask("confirm", (NO, YES)))

    # Picking

    def targets(self, players: Players) -> list[Player]:
        found = self.players(players)
        if "immune" not in self.pack.abilities.groups:
            return found
        return [player for player in found if not is_immune(self.match, player, self)]

    def pick_player(self, among: list[Player], random: bool = False) -> Player:
        seat: int = self.ask("player", [player.seat for player in among], random=random)
        return self.state.players[seat]

    def pick_hex(self, among: list[Hex], places: Places) -> Hex:
        at: Hex = self.ask("hex", among, random=places.pick == "random")
        return at

    def card_options(self, cards: Cards, holders: Players = THEY, unless: str = "") -> list[str]:
        """The cards that fit, but for those whose holder is immune or is forbidden `unless`."""
        found = [card for card in self.cards(cards, holders) if card not in self.pack.characters]
        abilities = self.pack.abilities
        if unless not in abilities.forbidden and "immune" not in abilities.groups:
            return found
        return [
            card
            for card in found
            if not (holder := holder_of(self.state, card))
            or (
                free_to(self.match, holder, unless, [card])
                and not is_immune(self.match, holder, self)
            )
        ]

    def wanted(self, cards: Cards, options: list[str]) -> int:
        if cards.count is not None:
            return max(self.number(cards.count), 0)
        return len(options) if cards.pick == "all" or is_reference(cards) else 1

    def pick_cards(self, options: list[str], cards: Cards) -> list[str]:
        count = min(self.wanted(cards, options), len(options))
        if cards.pick in ("newest", "oldest"):
            return options[len(options) - count :] if cards.pick == "newest" else options[:count]
        if cards.pick in RANKINGS and count:
            fact, sign = RANKINGS[cards.pick]
            rank = {card: sign * self.card_fact(card, fact) for card in options}
            last = sorted(rank.values())[count - 1]
            sure = [card for card in options if rank[card] < last]
            tied = [card for card in options if rank[card] == last]
            return sure + list(self.ask("cards", tied, count - len(sure), count - len(sure)))
        random = cards.pick == "random"
        if random and count < len(options):
            count = min(count, MOST_DRAWN)
        least = 0 if cards.up_to and not random else count
        return list(self.ask("cards", options, least, count, random))
