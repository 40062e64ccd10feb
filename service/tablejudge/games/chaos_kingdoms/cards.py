"""Heroes, factions and cards, as a pack's file has them."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from tablejudge.engine.packs import Name, Prose, Slug
from tablejudge.engine.wire import ALWAYS, doc, snake_case

Amount = Annotated[int, Meta(ge=0, le=100)]
Reach = Annotated[int, Meta(ge=1, le=100)]
Few = Annotated[int, Meta(ge=1, le=20)]
Target = Literal["item", "spell", "follower"]


class Effect(Struct, omit_defaults=True):
    """Something that an event or an enemy does to players, without asking (CK-3.6)."""

    type: Literal[
        "heal",
        "lose_life",
        "gain_xp",
        "lose_xp",
        "gain_gold",
        "draw_loot",
        "lose_item",
        "lose_spell",
        "lose_follower",
        "go_to_city",
        "manual",
    ]
    amount: Annotated[Reach, doc("How many lives, points or cards.")] = 1
    who: Annotated[Literal["drawer", "others", "everyone"], doc("Whom it touches.")] = "drawer"
    text: Annotated[Prose | None, doc("For `manual`: what the players are to do.")] = None


Effects = Annotated[list[Effect], Meta(max_length=8)]


class Destroying(Struct, omit_defaults=True):
    """The power to destroy an opponent's card without dice (CK-5.8)."""

    range: Reach
    targets: Annotated[list[Target], Meta(min_length=1, max_length=3), doc("The kinds it hits.")]


class Stealing(Struct, omit_defaults=True):
    """The power to steal an opponent's loot (CK-6.6)."""

    range: Reach
    pieces: Annotated[bool, doc("Whether it takes tesseract pieces too (CK-7.3).")] = True


class Named(Struct, kw_only=True, omit_defaults=True):
    """Anything in a pack that has an id."""

    id: Slug
    name: Name
    flavour: Annotated[Prose | None, doc("Colour, with no bearing on play.")] = None
    text: Annotated[
        Prose | None, doc("What it does, in words. Written from its effects if left out.")
    ] = None
    tags: Annotated[
        list[Slug], Meta(max_length=8), doc("Words of your own, for abilities to name it by.")
    ] = []
    abilities: Annotated[
        list[dict[str, Any]], Meta(max_length=8), doc("What it does, in the language of abilities.")
    ] = []
    copies: Annotated[Few, doc("In a file: how many of this card the deck has.")] = 1
    copy_of: Annotated[
        Slug | None, doc("In a served pack: the card that this one is a copy of.")
    ] = None


class Source(Named, kw_only=True):
    """Whatever a player can have that gives effects: lasting ones, and powers that are used."""

    attack: Annotated[Amount, doc("Lasting: red attack (CK-4.3).")] = 0
    range: Annotated[Reach, doc("Lasting: how far every battle reaches (CK-5.4).")] = 1
    flight: Annotated[bool, doc("Lasting: water is like any other hex (CK-2.5).")] = False
    teleportation: Annotated[bool, doc("Lasting: the same as `flight` (CK-2.6).")] = False
    carry: Annotated[Amount, doc("Lasting: more items may be held (CK-4.2).")] = 0
    boost: Annotated[Reach | None, doc("Power: attack added to one battle (CK-5.2).")] = None
    strike: Annotated[Reach | None, doc("Power: the range lent to one attack (CK-5.4).")] = None
    destroy: Destroying | None = None
    steal: Stealing | None = None
    heal: Annotated[Few | None, doc("Power, before rolling: lives regained (CK-4.9).")] = None
    fly: Annotated[bool, doc("Power, before rolling: flight for the turn (CK-4.9).")] = False
    stride: Annotated[Few | None, doc("Power, before rolling: hexes added to the move.")] = None
    jump: Annotated[Reach | None, doc("Power, in place of the move: go up to this far.")] = None
    manual: Annotated[Prose | None, doc("Power, before rolling: only emits this text.")] = None


LASTING = ("attack", "range", "flight", "teleportation", "carry")
BEFORE_ROLLING = ("heal", "fly", "stride", "jump", "manual")
POWERS = ("boost", "strike", "destroy", "steal", *BEFORE_ROLLING)


class Character(Source):
    """A hero or a faction."""


class HeldCard(Source, kw_only=True, tag_field="kind", tag=snake_case):
    """A card that a player can hold."""

    xp: Annotated[Amount, doc("What selling, beating or destroying it gives.")] = 0


class Follower(HeldCard, kw_only=True):
    """A companion, found as an encounter."""

    strength: Annotated[Amount, doc("The attack value that it defends itself with (CK-5.11).")]


class Item(HeldCard, kw_only=True):
    """Loot that takes a slot. If it has charges, each use of a power spends one."""

    charges: Annotated[
        Few | Literal["die"] | None, doc("How many it comes with; `die` for one die's worth.")
    ] = None


class Spell(HeldCard):
    """Loot that is discarded when its power is used."""


class Enemy(Named, kw_only=True, tag_field="kind", tag=snake_case):
    """An encounter that must be fought."""

    strength: Annotated[Amount, doc("Its attack.")]
    xp: Annotated[Amount, doc("What beating it gives.")] = 0
    on_win: Annotated[Effects, doc("What follows if the player wins.")] = []
    on_loss: Annotated[Effects, doc("What follows if the player loses.")] = []


class EventCard(Named, kw_only=True, tag_field="kind", tag="event"):
    """An encounter that is resolved by its text."""

    effects: Annotated[Effects, doc("What it does, unless `abilities` say so."), ALWAYS] = field(
        default_factory=lambda: []  # noqa: PIE807 - msgspec would leave a plain default out
    )


EncounterCard = Enemy | Follower | Item | EventCard
LootCard = Item | Spell
