"""The state: facts only, each left out at its default."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tablejudge.engine import wire
from tablejudge.engine.wire import MAX_INT, Id, Input, Int, doc, snake_case
from tablejudge.games.chaos_kingdoms.ability_state import (
    MOST_APPLIED,
    MOST_CHANGED_HEXES,
    MOST_PENDING,
    MOST_TOKENS,
    Applied,
    Bonus,
    Counter,
    Happening,
    HexToken,
    Ids,
    Numbers,
    Pending,
    PlacedCard,
    TopCard,
    UsedAbility,
)
from tablejudge.games.chaos_kingdoms.board import ChangedHex, Hex
from tablejudge.games.chaos_kingdoms.constants import ITEM_SLOTS, LIVES, MOST_CITIES, SHRINES_TO_WIN

Reason = Literal["tesseract", "shrines", "last_standing", "round_limit", "card"]


class Options(Struct, omit_defaults=True, forbid_unknown_fields=True, frozen=True):
    """How the game is played."""

    jabberwockies: Annotated[
        Literal["final", "prototype"], doc("Which attack values they have (CK-7.2).")
    ] = "final"
    setup: Annotated[
        Literal["manual", "random"], doc("`random` makes every setup choice by the seed.")
    ] = "manual"
    round_limit: Annotated[
        Annotated[int, Meta(ge=1, le=MAX_INT)] | None,
        doc("A game still open after this round is a draw (CK-1.8)."),
    ] = None
    max_lives: Annotated[
        int, Meta(ge=1, le=20), doc("House rule: the most lives, and those at the start (CK-1.2).")
    ] = LIVES
    item_limit: Annotated[
        int, Meta(ge=1, le=20), doc("House rule: how many items a player holds (CK-4.1).")
    ] = ITEM_SLOTS
    items_in_use: Annotated[
        int, Meta(ge=1, le=20), doc("House rule: how many of them can be used (CK-4.2).")
    ] = ITEM_SLOTS
    actions_per_turn: Annotated[
        int, Meta(ge=1, le=5), doc("House rule: how many actions follow the move (CK-2.1).")
    ] = 1
    shrines_to_win: Annotated[
        int, Meta(ge=1, le=MOST_CITIES), doc("House rule: how many shrines win (CK-1.7).")
    ] = SHRINES_TO_WIN
    allow_adjust: Annotated[
        bool, doc("Allows the action `adjust`, and bonuses in a battle (CK-10.1).")
    ] = False


DEFAULT_OPTIONS = Options()


class HeldItem(Input, gc=False):
    """An item that a player holds or that lies in a pile."""

    card: Id
    charges: Annotated[Int | None, doc("How many are left. Needed if the card has charges.")] = None
    spare: Annotated[bool, doc("Held beyond the three in use (CK-4.6).")] = False


class Holding(Input, kw_only=True):
    """Cards that are together, each kind with the longest-held first."""

    followers: Annotated[Ids, doc("The longest-held first, as with spells and items.")] = []
    spells: Ids = []
    items: Annotated[list[HeldItem], Meta(max_length=1000)] = []
    pieces: Annotated[Ids, doc("`tesseract-1` to `tesseract-4`.")] = []


class Player(Holding):
    """One seat."""

    seat: Annotated[Int, doc("The player's place in `players`, from 0.")]
    hero: Id | None = None
    faction: Id | None = None
    at: Annotated[Hex | None, doc("Left out before placing, and after death.")] = None
    lives: Annotated[Int, doc("0 for a player who is out.")] = LIVES
    xp: Int = 0
    gold_attack: Int = 0
    last_visit: Annotated[Id | None, doc("The city visited on their last turn (CK-8.5).")] = None
    missed_turns: Annotated[Int, doc("How many of their next turns they miss.")] = 0


class Pile(Holding):
    """What a dead player left behind (CK-6.2)."""

    at: Hex


class Claim(Input, gc=False):
    """A city that is held, or that has a shrine."""

    id: Id
    owner: Annotated[Int | None, doc("Left out for a dead player's shrine.")] = None
    shrine: bool = False


class Jabberwocky(Input, gc=False):
    """A Jabberwocky on the board."""

    jabberwocky: Annotated[Int, doc("1 to 4, by rising attack.")]
    at: Hex


class Permission(Input, gc=False):
    """An owner's answer, which holds for this turn (CK-8.13)."""

    city: Id
    granted: bool


class Question(
    Input, tag_field="type", tag=lambda name: snake_case(name).removesuffix("_decision")
):
    """An open decision."""

    seat: Annotated[Int, doc("Who must answer.")]


class FightDecision(Question):
    """The enemy that was drawn must be fought."""

    card: Id
    strength: Annotated[Int | None, doc("Only for a foe that the card's ability calls up.")] = None


class TakeDecision(Question):
    """The follower or item that was drawn may be taken."""

    card: Id
    charges: Annotated[Int | None, doc("Only for an item that was left on a hex with some.")] = None


class DefendDecision(Question):
    """A player under attack may add boosts."""

    attacker: Int
    boosts: Annotated[Ids, doc("The attacker's, which are spent already.")] = []
    retaliation: Annotated[bool, doc("This battle is itself a retaliation.")] = False
    attack_bonus: Bonus = 0
    defence_bonus: Bonus = 0


class RetaliateDecision(Question):
    """A player who was attacked may strike back."""

    attacker: Int


class PermissionDecision(Question):
    """The player whose turn it is asks to visit this seat's city."""

    city: Id


class TradeDecision(Question):
    """The player whose turn it is offers a trade."""

    give: Annotated[Ids, doc("What the player who offers would give.")] = []
    take: Annotated[Ids, doc("What they would take from this seat.")] = []


Decision = (
    FightDecision
    | TakeDecision
    | DefendDecision
    | RetaliateDecision
    | PermissionDecision
    | TradeDecision
)


class State(wire.State, kw_only=True):
    """A game of Chaos Kingdoms. A deck is its cards that are found nowhere else."""

    game: Literal["chaos-kingdoms"]
    options: Options = DEFAULT_OPTIONS
    first_seat: Annotated[Int, doc("A round begins when play reaches or passes this seat.")] = 0
    round: Int = 1
    turn: Annotated[Int, doc("Whose turn it is.")] = 0
    phase: Annotated[
        Literal["setup", "start", "move", "action", "end", "over"],
        doc("How far the turn has come. At `end` the action is spent, but a decision is open."),
    ] = "start"
    roll: Annotated[Int | None, doc("The movement die, in phase `move`.")] = None
    players: Annotated[list[Player], Meta(max_length=64)]
    cities: Annotated[
        list[Claim], Meta(max_length=100), doc("A city that is not listed is neutral.")
    ] = []
    jabberwockies: Annotated[list[Jabberwocky], Meta(max_length=64)] = []
    piles: Annotated[list[Pile], Meta(max_length=64)] = []
    discards: Annotated[Ids, doc("Of both decks, the newest last.")] = []
    decision: Annotated[
        Decision | None, doc("What is asked. A player over the item limit discards before it.")
    ] = None
    equipped: Annotated[bool, doc("The items in use were picked this turn (CK-4.6).")] = False
    activated: Annotated[Ids, doc("The sources used before rolling this turn (CK-4.9).")] = []
    permissions: Annotated[list[Permission], Meta(max_length=100)] = []
    trades_asked: Annotated[
        list[Int], Meta(max_length=64), doc("The seats offered a trade this turn (CK-6.9).")
    ] = []
    actions_taken: Annotated[Int, doc("Counted only where a turn can have several.")] = 0
    passed: Annotated[bool, doc("There, whether the rest of them are given up.")] = False
    visited: Annotated[Id | None, doc("There, the city visited this turn.")] = None
    pending: Annotated[
        list[Pending],
        Meta(max_length=2 * MOST_PENDING),
        doc("What is still to be done, from the front. It waits while a `decision` is open."),
    ] = []
    chain: Annotated[Int, doc("The steps that abilities have taken in this chain (CK-9.7).")] = 0
    applied: Annotated[list[Applied], Meta(max_length=MOST_APPLIED)] = []
    used: Annotated[list[UsedAbility], Meta(max_length=10_000)] = []
    counters: Annotated[list[Counter], Meta(max_length=1200)] = []
    placed: Annotated[list[PlacedCard], Meta(max_length=1000)] = []
    marks: Annotated[list[HexToken], Meta(max_length=MOST_TOKENS)] = []
    deck_top: Annotated[
        list[TopCard], Meta(max_length=1000), doc("Secret. Each deck's next card comes first.")
    ] = []
    extra_turn: Annotated[
        Literal["next", "now"] | None, doc("The player has another turn, or is taking it.")
    ] = None
    more_turns: Annotated[Int, doc("How many extra turns follow that one.")] = 0
    hexes: Annotated[list[ChangedHex], Meta(max_length=MOST_CHANGED_HEXES)] = []
    reversed: Annotated[bool, doc("Play goes anticlockwise (CK-9.11).")] = False
    winners: Annotated[Numbers, doc("The seats that a card has made win (CK-9.11).")] = []
    barred: Annotated[Numbers, doc("Once it is over: the seats that were forbidden to win.")] = []
    happened: Annotated[
        list[Happening], Meta(max_length=200), doc("This turn, as far as some card asks about it.")
    ] = []
