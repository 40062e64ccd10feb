"""All chance, from one of two sources: a seed, or the dice and cards of a real table."""

import secrets
from collections import deque
from collections.abc import Collection, Sequence
from functools import cache
from hashlib import sha256
from typing import Annotated, Any, Protocol, TypeVar

from msgspec import Meta, defstruct

from tablejudge.engine.messages import Message
from tablejudge.engine.refusals import Need, Refusal, RefusalKind, Refused, refused, suggestion
from tablejudge.engine.wire import MAX_INT, Id, Input, State
from tablejudge.engine.wording import plural

T = TypeVar("T")
SIDES = 6
MAX_SIDES = 1000
BLOCK = 64  # bytes, of SHA-256
INNER_PAD, OUTER_PAD = (bytes(byte ^ pad for byte in range(256)) for pad in (0x36, 0x5C))

card_unavailable = RefusalKind(
    "card_unavailable", "{card.quoted} is in neither the {deck} deck nor its discards.{hint}"
)
impossible_die = RefusalKind(
    "impossible_die", "This die has {sides} sides, so it cannot show {die}."
)
NOT_IN_THIS_DECK = Message(" It is held, in the other deck, or no card's id.")


class TableChance(Input):
    """What the real dice and decks gave, in the order that it is needed."""

    dice: Annotated[list[Annotated[int, Meta(ge=1, le=SIDES)]], Meta(max_length=256)] = []
    cards: Annotated[list[Id], Meta(max_length=256)] = []


@cache
def table_chance(most_sides: int) -> type[TableChance]:
    """`TableChance` for a game whose largest die has so many sides."""
    if most_sides == SIDES:
        return TableChance
    dice = Annotated[list[Annotated[int, Meta(ge=1, le=most_sides)]], Meta(max_length=256)]
    fields: Any = [("dice", dice, [])]
    shape: Any = defstruct("TableChance", fields, bases=(TableChance,))
    shape.__doc__ = TableChance.__doc__
    return shape  # type: ignore[no-any-return]


class Chance(Protocol):
    def die(self, purpose: str, sides: int = SIDES, **about: Any) -> int:
        """Roll a die. `about` holds fields of `Need`, to prompt a person with."""

    def card(self, deck: str, left: Sequence[str], discards: Collection[str], seat: int) -> str:
        """Draw one of `left`, which is sorted. A table that reshuffled names one of `discards`."""

    def lot(self, options: Sequence[T]) -> T:
        """Leave a choice to the seed."""


def new_seed() -> str:
    return secrets.token_hex(32)


def commitment_to(seed: str) -> str:
    return sha256(b"commit:" + seed.encode()).hexdigest()


def keyed_hash(seed: str, message: bytes) -> bytes:
    """HMAC-SHA256, as RFC 2104 has it. The module `hmac` takes twice as long."""
    key = seed.encode()
    key = (sha256(key).digest() if len(key) > BLOCK else key).ljust(BLOCK, b"\0")
    inner = sha256(key.translate(INNER_PAD) + message).digest()
    return sha256(key.translate(OUTER_PAD) + inner).digest()


def draw(seed: str, number: int, outcomes: int) -> int:
    """Draw `number` of a seed, from 0 to `outcomes` - 1."""
    return int.from_bytes(keyed_hash(seed, b"draw:%d" % number)) % outcomes


class Seeded:
    """Chance that follows from a state's seed, counted in the state's `draws`."""

    def __init__(self, state: State, seed: str) -> None:
        self._state = state
        self._seed = seed

    def _next(self, outcomes: int) -> int:
        number = self._state.draws
        self._state.draws = (number + 1) & MAX_INT  # wraps, so that the state stays in bounds
        return draw(self._seed, number, outcomes)

    def die(self, purpose: str, sides: int = SIDES, **about: Any) -> int:
        return self._next(sides) + 1

    def card(self, deck: str, left: Sequence[str], discards: Collection[str], seat: int) -> str:
        return self.lot(left)

    def lot(self, options: Sequence[T]) -> T:
        return options[self._next(len(options))]


class Table:
    """Chance that the request brings, for one action."""

    def __init__(self, given: TableChance | None = None) -> None:
        self._dice = deque(given.dice if given else ())
        self._cards = deque(given.cards if given else ())

    def die(self, purpose: str, sides: int = SIDES, **about: Any) -> int:
        if not self._dice:
            need = Need("die", purpose, sides=None if sides == SIDES else sides, **about)
            whose = f"the {need.side}'s die" if need.side else "a die"
            raise _required(need, f"Roll {whose} for the {purpose}, add it to chance.dice")
        if (die := self._dice.popleft()) > sides:
            raise Refused(impossible_die(None, die=die, sides=sides))
        return die

    def card(self, deck: str, left: Sequence[str], discards: Collection[str], seat: int) -> str:
        if not self._cards:
            need = Need("card", seat=seat, deck=deck, one_of=list(left))
            raise _required(need, f"Draw from the {deck} deck, add the card's id to chance.cards")
        card = self._cards.popleft()
        if card not in left and card not in discards:
            hint = suggestion(card, left, 0.8) or NOT_IN_THIS_DECK
            raise Refused(card_unavailable(None, card=card, deck=deck, hint=hint))
        return card

    def lot(self, options: Sequence[T]) -> T:
        raise refused(
            "seed_not_allowed",
            "A table game has no seed to choose by: leave out `table`, or the random option.",
        )

    def check_used_up(self) -> None:
        dice, cards = len(self._dice), len(self._cards)
        if dice or cards:
            spare = f"{plural(dice, 'die', 'dice')} and {plural(cards, 'card')}"
            detail = f"The action leaves {spare} of `chance` unused: send only what it needs."
            raise refused("chance_left_over", detail, dice=dice, cards=cards)


def _required(need: Need, what_to_do: str) -> Refused:
    detail = f"{what_to_do} and send the request again."
    return Refused(Refusal("chance_required", None, detail, needs=need))
