"""A pack's abilities, in the tables that the rules look them up in."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from tablejudge.games.chaos_kingdoms.language.shapes import (
    Ability,
    Choosing,
    Condition,
    Count,
    Players,
    parts,
)

# Keys that are looked up together, in one pass over what a player has.
RANGE = {"range", "extra_range", "max_range"}
TOGETHER = {
    "standing": {"attack", "carry", "flight", "forbid fly", "no_attack_from", "disable", *RANGE},
    "totals": {
        *("attack", "foe_attack", "no_attack_from", "battle_dice"),
        *("boost", "city_bonus", "allow win_ties", "lose_ties", "lowest_wins"),
    },
    "reach": RANGE,
    "movement": {"move", "min_move", "max_move", "forbid move"},
}
REACHING = {*RANGE, "forbid cast", "forbid use", "disable"}
FIXED = ("attack", "carry", "range", "items_in_use")

ByCard = dict[str, list[Ability]]


class Fixed(Struct, gc=False):
    """What a card gives its holder whatever the position, which needs no working out."""

    attack: int = 0
    carry: int = 0
    range: int = 0
    items_in_use: int = 0
    flight: bool = False


class Group(Struct):
    """The abilities of one modifier or one moment, by how they come to touch a player."""

    own: ByCard = {}  # the player holds the card, or meets it
    watching: ByCard = {}  # anyone holds it, and its `who` names the player
    on_board: ByCard = {}
    activated: ByCard = {}  # the card is in the state's `activated`
    boosts: ByCard = {}
    granted: set[tuple[str, int]] = set()  # by card and number: those inside an `apply`
    can_be_disabled: bool = False


def is_fixed(ability: Ability) -> bool:
    always_on = not (ability.use or ability.when or ability.granted or ability.on_board)
    return always_on and not (ability.if_ or ability.who)


def needs_battle(ability: Ability) -> bool:
    """Whether it does nothing outside a battle."""
    test = ability.if_
    tests_battle = test and (test.against or test.attacking is not None or test.retaliating)
    return bool(tests_battle) or ability.use == "in_battle"


def _asks_about_foe(ability: Ability) -> bool:
    return any(
        (isinstance(part, Condition) and bool(part.against or part.card or part.hex or part.cause))
        or (isinstance(part, Condition) and (part.attacking, part.retaliating) != (None, None))
        or (isinstance(part, Condition) and "foe_attack" in part.facts)
        or (isinstance(part, Players) and "opponent" in part.who)
        or (isinstance(part, Count) and part.count == "foe_attack")
        for part in parts(ability)
    )


class AbilityIndex:
    def __init__(
        self, by_card: Mapping[str, list[Ability]], held: frozenset[str], spells: frozenset[str]
    ) -> None:
        self.by_card = by_card
        self.fixed = {card: Fixed() for card in held}
        self.groups: dict[str, Group] = {}
        self.powers: ByCard = {}  # those that `activate` uses
        self.boosts: ByCard = {}
        self.strikes: dict[str, int] = {}
        self.shorthand: dict[str, dict[str, Ability]] = {"steal": {}, "destroy": {}}
        everything = [ability for abilities in by_card.values() for ability in abilities]
        for ability in everything:
            self._add(ability, ability.card in held and ability.card not in spells)
        written = [ability for ability in everything if not ability.shorthand]
        self.scripted = bool(written)
        self.forbidden = {word for ability in written for word in ability.forbid}
        for key, group in self.groups.items():
            group.can_be_disabled = key != "disable" and "disable" in self.groups
        self.when = {  # the groups of triggers, by their moment
            moment: self.groups[f"when {moment}"] for a in everything for moment in a.when
        }
        self.fliers = {card for card, fixed in self.fixed.items() if fixed.flight}
        self.uses = {ability.use for powers in self.powers.values() for ability in powers}
        self.copyable = {
            card: power
            for card, powers in self.powers.items()
            for power in reversed(powers)
            if power.do and not (power.granted or power.on_board or power.shorthand == "jump")
        }
        self.lowers_limit = any(
            isinstance(carry := a.modifiers.get("carry", 0), Count) or carry < 0 for a in written
        )
        self.manual = {  # the cards with text that only people can carry out
            a.card for a in everything if a.do and any(hasattr(part, "manual") for part in parts(a))
        }
        watchers = [ability.who for ability in written if "rolled" in ability.when]
        self.dice_watched_by_condition = any(isinstance(p, Condition) for p in parts(watchers))
        shapes = list(parts(written))
        self.words = {word for part in shapes if isinstance(part, Choosing) for word in part.word}
        self.recruits = any(hasattr(part, "recruit") for part in shapes)
        if self.recruits:  # CK-9.12: an enemy who follows gives nothing
            self.fixed = {card: Fixed() for card in by_card} | self.fixed
        self.adds_slots = any(fixed.items_in_use for fixed in self.fixed.values())
        # What the state must remember of a turn, because some card asks about it.
        self.remembered: set[str] = set()
        for part in shapes:
            if isinstance(part, Condition):
                self.remembered.update(part.this_turn, {"steps", "roll"}.intersection(part.facts))
            elif isinstance(part, Count) and part.count in ("steps", "roll"):
                self.remembered.add(part.count)

    def _add(self, ability: Ability, lasting: bool) -> None:
        card = ability.card
        if lasting and is_fixed(ability):
            ability = self._without_fixed(ability)
        keys = ability.keys()
        if ability.use == "in_battle":
            if isinstance(reach := ability.modifiers.get("range"), int):
                self.strikes[card] = max(reach, self.strikes.get(card, 0))
            if keys := [key for key in keys if key != "range"]:
                self.boosts.setdefault(card, []).append(ability)
        elif ability.shorthand in self.shorthand:
            self.shorthand[ability.shorthand][card] = ability
        elif ability.use:
            self.powers.setdefault(card, []).append(ability)
        together = [name for name, members in TOGETHER.items() if members.intersection(keys)]
        if "standing" in together and (
            needs_battle(ability)
            or not (ability.granted or ability.on_board or ability.card in self.fixed)
        ):
            together.remove("standing")
        if REACHING.intersection(keys) and _asks_about_foe(ability):
            together.append("reach by foe")
        for key in (*keys, *together, *(f"when {moment}" for moment in ability.when)):
            self._file(self.groups.setdefault(key, Group()), ability)
        if ability.use and (ability.granted or ability.on_board):
            self._file(self.groups.setdefault("use", Group()), ability)

    def _without_fixed(self, ability: Ability) -> Ability:
        """Move what needs no working out to `fixed`, and return the rest of the ability."""
        fixed, rest = self.fixed[ability.card], {}
        for name, number in ability.modifiers.items():
            stays = ability.always and name in ("attack", "range")  # `fixed` skips a spare
            if name not in FIXED or stays or not isinstance(number, int):
                rest[name] = number
            elif name == "range":
                fixed.range = max(fixed.range, number)
            else:
                setattr(fixed, name, getattr(fixed, name) + number)
        fixed.flight |= ability.flight and not ability.always
        return replace(ability, modifiers=rest, flight=ability.flight and ability.always)

    @staticmethod
    def _file(group: Group, ability: Ability) -> None:
        if ability.granted:
            group.granted.add((ability.card, ability.number))
            return
        if ability.on_board:
            table = group.on_board
        elif ability.use:
            table = group.boosts if ability.use == "in_battle" else group.activated
        else:
            table = group.watching if ability.who else group.own
        table.setdefault(ability.card, []).append(ability)
