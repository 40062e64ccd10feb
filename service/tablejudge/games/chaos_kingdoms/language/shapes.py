"""The shapes that abilities are read into. They are data; `rules/scope.py` gives them meaning."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import astuple

from tablejudge.engine.messages import Message
from tablejudge.games.chaos_kingdoms.constants import LONGEST_WORD
from tablejudge.games.chaos_kingdoms.language.vocabulary import ABOUT_THIS_CARD, INTERRUPTS

if TYPE_CHECKING:
    from tablejudge.games.chaos_kingdoms.rules.run import Run

MOST = 9_999  # no number in an ability, or worked out from one, is further from 0


class OneOf(NamedTuple):
    """Marks text that must be a word of the vocabulary of this name."""

    vocabulary: str


Kinds = list[Annotated[str, OneOf("kinds")]]
PlaceWords = list[Annotated[str, OneOf("places")]]


class Shape(Struct, kw_only=True):
    """A file may give the fields that have a description, and the keys of `REST`.

    A key that Python reserves, such as `if`, is a field with `_` at its end.
    """

    SHORT: ClassVar[str] = ""  # the field that a bare word, number or list stands for
    REST: ClassVar[str] = ""  # the field that collects the keys of a vocabulary

    def faults(self) -> Iterator[tuple[str, str]]:
        """What makes no sense, though each part is well-formed: the key, and what to do."""
        return iter(())


class Players(Shape):
    """Some of the living players, clockwise."""

    SHORT = "who"

    who: Annotated[list[Annotated[str, OneOf("players")]], "Any of these."] = []
    but: Annotated[Players | None, "Without these."] = None
    within: Annotated[Number | None, "No further away than this."] = None
    of: Annotated[Places | None, "What `within` is measured from. By default, here."] = None
    if_: Annotated[Condition | None, "Tested for each of them."] = None
    most: Annotated[Count | None, "Only those who have the most of this."] = None
    least: Annotated[Count | None, "Only those who have the least of this."] = None
    random: Annotated[bool, "Where one player is needed, chance picks."] = False


class Cards(Shape):
    """Some cards. A tesseract piece is among them only if `kind` names it.

    Only `take` and `give` move a piece.
    """

    SHORT = "kind"

    kind: Annotated[Kinds, "Any of these kinds, ids and tags."] = []
    but: Annotated[Kinds, "None of these."] = []
    of: Annotated[Players | None, "Who holds them. Each effect has its default."] = None
    in_: Annotated[str, OneOf("zones"), "Where they are."] = "hand"
    at: Annotated[Places | None, "With `in: board`: where they lie."] = None
    if_: Annotated[Condition | None, "Tested for each, as the card `that`."] = None
    count: Annotated[Number | None, "How many. By default one, or all that a word names."] = None
    up_to: Annotated[bool, "Fewer may be chosen, or none."] = False
    pick: Annotated[str, OneOf("card_picks"), "Which, if more would fit."] = "choose"


class Places(Shape):
    """Some hexes. A city, a Jabberwocky or a pile is named by its hex."""

    SHORT = "is_"

    is_: Annotated[PlaceWords, "Any of these. By default, any hex."] = []
    but: Annotated[PlaceWords, "None of these."] = []
    player: Annotated[Players | None, "Where one of these players stands."] = None
    held_by: Annotated[Players | None, "A city of one of these players."] = None
    within: Annotated[Number | None, "No further away than this."] = None
    beyond: Annotated[Number | None, "Further away than this."] = None
    of: Annotated[Places | None, "What distances are measured from. By default, here."] = None
    walk: Annotated[bool, "`within` goes from one hex, by a route that stops at water."] = False
    line: Annotated[bool, "In a straight line from one hex."] = False
    toward: Annotated[Places | None, "Only those that are nearest to one of these."] = None
    away_from: Annotated[Places | None, "Only those that are farthest from these."] = None
    pick: Annotated[str, OneOf("place_picks"), "Which, if more would fit."] = "choose"


class Count(Shape):
    """A number that is worked out: a fact, `times`, `per`, `plus`, then the bounds."""

    SHORT = "count"

    count: Annotated[str | None, OneOf("facts"), "The fact."] = None
    of: Annotated[Players | None, "Whose fact it is. Those of several are added up."] = None
    cards: Annotated[Cards | None, "Count these cards, or add up their fact."] = None
    hexes: Annotated[
        Places | None, "Count these, or take the `distance` to the nearest: 9,999 if none."
    ] = None
    players: Annotated[Players | None, "Count these players."] = None
    times: Annotated[Number, "Multiply by this."] = 1
    per: Annotated[int, "Divide by this, rounding towards 0."] = 1
    round_up: Annotated[bool, "Round away from 0 instead."] = False
    plus: Annotated[Number, "Add this."] = 0
    at_least: Annotated[Number | None, "No less than this."] = None
    at_most: Annotated[Number | None, "No more than this."] = None

    def faults(self) -> Iterator[tuple[str, str]]:
        if not (self.count or self.cards or self.hexes or self.players):
            yield "", "Say what is counted: add `count`, `cards`, `hexes` or `players`."
        if self.per < 1:
            yield "per", "Must be 1 or more."
        if self.cards and self.count not in (None, *CARD_FACTS):
            yield "count", f"Cards have only these facts: {', '.join(CARD_FACTS)}."
        if self.hexes and self.count not in (None, "distance"):
            yield "count", "Hexes have only the fact `distance`."


CARD_FACTS = ("xp", "attack", "strength", "charges", "counters")
Number: TypeAlias = int | Count


class Test(Shape):
    """What a number must be. Written short as `3`, `1-2`, `5+`, `odd` or `even`."""

    SHORT = "is_"

    is_: Annotated[Number | None, "Exactly this."] = None
    at_least: Annotated[Number | None, "This or more."] = None
    at_most: Annotated[Number | None, "This or less."] = None
    above: Annotated[Number | None, "More than this."] = None
    below: Annotated[Number | None, "Less than this."] = None
    odd: Annotated[bool | None, "Odd if true, even if false."] = None


class Condition(Shape):
    """It holds if all of its parts do. Any fact is a key too, with a test: `lives: 1-2`."""

    REST = "facts"

    facts: dict[Annotated[str, OneOf("facts")], Test] = {}
    who: Annotated[Players | None, "The rest holds for at least one of these."] = None
    count: Annotated[Count | None, "A number to test with `is`."] = None
    is_: Annotated[Test | None, "The test for `count`. By default, 1 or more."] = None
    has: Annotated[Kinds, "The player has such a hero, faction or card."] = []
    using: Annotated[
        Kinds, "The player has such a card in use, or boosts the battle with one."
    ] = []
    at: Annotated[Places | None, "The player stands on such a hex."] = None
    player: Annotated[Players | None, "The player is one of these."] = None
    flying: Annotated[bool | None, "The player flies. In a modifier, only if they always do."] = (
        None
    )
    this_turn: Annotated[
        list[Annotated[str, OneOf("afterwards")]], "One of these befell the player this turn."
    ] = []
    against: Annotated[Kinds, "The foe in the battle is of such a kind."] = []
    attacking: Annotated[bool | None, "In a battle: true attacks, false defends."] = None
    retaliating: Annotated[bool | None, "In a battle: it is a retaliation."] = None
    card: Annotated[Kinds, "The card that it is about is of such a kind."] = []
    hex: Annotated[Places | None, "The hex that it is about is one of these."] = None
    cause: Annotated[list[Annotated[str, OneOf("causes")]], "It came about in such a way."] = []
    source: Annotated[Kinds, "A card of such a kind brought it about."] = []
    not_: Annotated[Condition | None, "This does not hold."] = None
    any: Annotated[list[Condition], "At least one of these holds."] = []
    all: Annotated[list[Condition], "All of these hold."] = []

    def faults(self) -> Iterator[tuple[str, str]]:
        if self.is_ and not self.count:
            yield "is", "`is` tests a number: add `count`. For a kind of hero, use `has`."


class Amounts(Shape):
    """Any of `lives`, `xp`, `gold`, `loot`, `items`, `spells`, `followers`, `counters` and
    `charges`, each with a number."""

    REST = "amounts"

    amounts: dict[Annotated[str, OneOf("amounts")], Number] = {}
    cards: Annotated[Cards | None, "For `lose`, `give` and a cost: these cards too."] = None

    def faults(self) -> Iterator[tuple[str, str]]:
        if not (self.amounts or self.cards):
            yield "", "Say how much of what, such as `{xp: 5}`."
        for name, number in self.amounts.items():
            if isinstance(number, int) and number < 0:
                yield name, "An amount is never below 0: swap `gain` and `lose` instead."


THEN, ELSE, FIRST_BRANCH = 0, 1, 2


class Effect(Shape, kw_only=True):
    """One thing that an ability does. A subclass's first field is its keyword.

    `plan` asks whatever must be chosen, and changes nothing. `do` then carries the plan out.
    """

    INTERRUPTS: ClassVar[tuple[str, ...]] = ()  # if any, it works only at these moments
    OUTLIVES_PLAYER: ClassVar[bool] = False  # it is done even if whom it touches has died
    PROMPTS: ClassVar[dict[str, Message]] = {}  # by kind of question, where the usual one misleads

    who: Annotated[Players | None, "It touches each of these in turn, as `they`."] = None
    by: Annotated[Players | None, "Who makes its choices. By default, whom it touches."] = None
    if_: Annotated[Condition | None, "It is done only if this holds."] = None
    may: Annotated[bool, "Ask first."] = False
    then: Annotated[list[Effect], "What follows if it was done."] = []
    else_: Annotated[list[Effect], "What follows if it was not, or could not be."] = []

    @classmethod
    def keyword(cls) -> str:
        """The first field of its own. A base class of effects has none."""
        return "".join(cls.__match_args__[:1]).removesuffix("_")

    def is_possible(self, run: Run) -> bool:
        """Whether it would do anything."""
        return True

    def is_affordable(self, run: Run) -> bool:
        """Whether it can be done in full, as a cost or as an option must be."""
        return True

    def plan(self, run: Run) -> Any:
        return None

    def do(self, run: Run, plan: Any) -> None:
        raise NotImplementedError

    def after_dice(self, run: Run) -> None:
        """Go on, once the dice that `do` rolled can no longer be changed."""

    def phrase(self) -> Message:
        """What the card says."""
        raise NotImplementedError

    def worth(self) -> float:
        """Roughly what it is worth to the player whom it touches, in XP."""
        return 0.0

    def own_branches(self) -> Sequence[list[Effect]]:
        return ()

    def branches(self) -> list[list[Effect]]:
        return [self.then, self.else_, *self.own_branches()]


class Choosing(Shape):
    """What is to be chosen: exactly one of these. A word such as `opponent` is short for it."""

    player: Annotated[Players | None, "A player, who is then `chosen`."] = None
    cards: Annotated[Cards | None, "Cards, which are then `chosen`, as is their holder."] = None
    hex: Annotated[Places | None, "A hex, which is then `chosen`, as is a city's owner."] = None
    number: Annotated[Number | None, "A number up to this, which is then `chosen`."] = None
    from_: Annotated[Number, "The lowest number."] = 1
    word: Annotated[list[str], "One of these. Its place, from 1, is then `chosen`."] = []

    def faults(self) -> Iterator[tuple[str, str]]:
        if [self.player, self.cards, self.hex, self.number, self.word or None].count(None) != 4:
            yield "", "Choose exactly one of `player`, `cards`, `hex`, `number` and `word`."
        if not all(0 < len(word) <= LONGEST_WORD and word.isprintable() for word in self.word):
            yield "word", f"Each has 1 to {LONGEST_WORD} characters, and none that is invisible."


class Ability(Shape):
    """A power (`use`), a trigger (`when`), or else modifiers that are always on."""

    REST = "modifiers"

    modifiers: dict[Annotated[str, OneOf("modifiers")], Number] = {}
    flight: Annotated[bool, "Modifier: water is like any other hex."] = False
    lose_ties: Annotated[bool, "Modifier: the foe wins a tied battle."] = False
    lowest_wins: Annotated[bool, "Modifier: the lower total wins the player's battles."] = False
    forbid: Annotated[list[Annotated[str, OneOf("forbidden")]], "Modifier: cannot do these."] = []
    allow: Annotated[list[Annotated[str, OneOf("allowed")]], "Modifier: may do these."] = []
    no_attack_from: Annotated[Kinds, "Modifier: such cards and cities give no attack."] = []
    disable: Annotated[Kinds, "Modifier: such cards do nothing but carry."] = []
    immune: Annotated[Kinds, "Modifier: the effects of such cards pass by, but for `disable`."] = []
    use: Annotated[str | None, OneOf("uses"), "Makes it a power, used at this time."] = None
    when: Annotated[list[Annotated[str, OneOf("moments")]], "Makes it a trigger."] = []
    who: Annotated[Players | None, "Whom a modifier touches, or a trigger watches."] = None
    if_: Annotated[Condition | None, "It works only while this holds."] = None
    may: Annotated[bool, "A trigger asks first."] = False
    once: Annotated[str | None, OneOf("once"), "How often it works."] = None
    choose: Annotated[Choosing | None, "Its target, named before the cost is paid."] = None
    cost: Annotated[Amounts | None, "What must be paid in full. `discard` is this card."] = None
    do: Annotated[list[Effect], "Its effects, in order."] = []
    always: Annotated[bool, "It works even while the item is a spare."] = False
    on_board: Annotated[bool, "It works while the card lies on a hex, for `who` is there."] = False

    # Set when the pack is built.
    card: str = ""
    number: int = 0
    granted: bool = False  # it is inside an `apply`
    shorthand: str = ""  # the key of the card that stands for it
    weight: int = 1  # how many steps of a chain each of its effects counts for

    def faults(self) -> Iterator[tuple[str, str]]:
        if self.use and self.when:
            yield "when", "An ability has `use` or `when`: write two abilities."
        elif self.when:
            yield from self._trigger_faults()
        elif self.use:
            yield from self._power_faults()
        elif given := [k for k in ("do", "may", "once", "choose", "cost") if getattr(self, k)]:
            yield given[0], f"`{given[0]}` needs `use` or `when`: say when the ability works."
        elif not self.keys():
            yield "", "It does nothing: give it a modifier such as `attack`, or `use` or `when`."
        for effect in self._own_effects(self.do):
            if effect.INTERRUPTS and not (self.when and set(self.when) <= set(effect.INTERRUPTS)):
                moments = ", ".join(effect.INTERRUPTS)
                yield "do", f"`{effect.keyword()}` works only with `when`: {moments}."

    def _own_effects(self, effects: list[Effect]) -> Iterator[Effect]:
        for effect in effects:
            yield effect
            for branch in effect.branches():
                yield from self._own_effects(branch)

    def _trigger_faults(self) -> Iterator[tuple[str, str]]:
        if keys := self.keys():
            yield keys[0].split()[0], "A trigger has no modifier: put it in `do`, inside `apply`."
        elif not self.do:
            yield "when", "Say what happens then: add `do`."
        if len({moment in INTERRUPTS for moment in self.when}) > 1:
            yield "when", "Some of these come before the event and some after: write two abilities."
        if self.who and ABOUT_THIS_CARD.intersection(self.when):
            yield "who", "This moment is about the card itself: put `who` on an effect instead."

    def _power_faults(self) -> Iterator[tuple[str, str]]:
        if not (self.do or self.keys()):
            yield "use", "Say what it does: add `do` or a modifier."
        if self.may:
            yield "may", "A power is used by choice anyway: remove it."
        if self.who and not self.on_board:
            yield "who", "A power is its holder's: put `who` on an effect instead."
        if self.use != "in_battle":
            return
        cost = self.cost or Amounts()
        own_cost = cost.cards in (None, Cards(kind=["this"])) and cost.amounts.keys() <= {
            "counters"
        }
        numbers = [*cost.amounts.values(), self.modifiers.get("range", 0)]
        plain = all(isinstance(number, int) for number in numbers)
        if self.do or self.choose or self.on_board or not (own_cost and plain):
            detail = "`in_battle` takes modifiers, and costs only `discard` or a number of counters"
            yield "use", f"{detail}, so that the odds are known. For more, use `when: battle`."

    def keys(self) -> list[str]:
        """The names that its modifiers are looked up by."""
        flags = ("flight", "lose_ties", "lowest_wins", "no_attack_from", "disable", "immune")
        return [
            *self.modifiers,
            *(flag for flag in flags if getattr(self, flag)),
            *(f"forbid {word}" for word in self.forbid),
            *(f"allow {word}" for word in self.allow),
        ]

    def effects_at(self, step: Sequence[int]) -> list[Effect]:
        """The list that a path leads to: an effect, its branch, an effect in that, and so on."""
        effects = self.do
        for depth in range(1, len(step), 2):
            effects = effects[step[depth - 1]].branches()[step[depth]]
        return effects


def parts(value: object) -> Iterator[Shape]:
    """Every shape in a value, in printed order, each before those inside it."""
    left = [value]
    while left:
        value = left.pop()
        if isinstance(value, Shape):
            yield value
            left += filter(None, reversed(astuple(value)))
        elif isinstance(value, list):
            left += reversed(value)
        elif isinstance(value, dict):
            left += reversed(value.values())
