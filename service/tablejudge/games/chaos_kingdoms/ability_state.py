"""The parts of the state that abilities need. They point into the pack, and never copy effects."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tablejudge.engine.wire import Id, Input, Int, doc
from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.constants import LONGEST_WORD, MOST_PLAYERS

MOST_PENDING = 500
MOST_ANSWERS = 64
MOST_APPLIED = MOST_TOKENS = MOST_CHANGED_HEXES = 100
UNSEEN = "?"  # stands for a secret in what one seat knows; no id is spelt so

Ids = Annotated[list[Id], Meta(max_length=1000)]
Numbers = Annotated[list[Int], Meta(max_length=32)]
Bonus = Annotated[
    int, Meta(ge=-100, le=100), doc("Added to that side for this battle. Needs `allow_adjust`.")
]
Foe = Literal["player", "enemy", "follower", "city", "jabberwocky"]
RuleStep = Literal[
    "encounter",
    "casting",
    "rolled",
    "battle",
    "losing_life",
    "dying",
    "losing_card",
    "power",
    "attack",
    "verdict",
    "battle_over",
    "retaliation",
    "move_roll",
    "search_roll",
    "charge_roll",
    "card_roll",
    "next_turn",
]


class Dice(Struct, gc=False):
    """One roll of both dice."""

    attacker: int
    defender: int


class OpenBattle(Input, gc=False):
    """A battle that is declared, and not yet decided."""

    attacker: Int
    against: Foe
    defender: Annotated[Int | None, doc("The player who is attacked.")] = None
    card: Annotated[Id | None, doc("The enemy or the follower.")] = None
    city: Id | None = None
    jabberwocky: Int | None = None
    strength: Annotated[Int | None, doc("Of a foe that the ability of `card` calls up.")] = None
    source: Annotated[Id | None, doc("What lends the attack its range.")] = None
    boosts: Ids = []
    defence_boosts: Ids = []
    attack_bonus: Bonus = 0
    defence_bonus: Bonus = 0
    rolls: Annotated[list[Dice], Meta(max_length=1000), doc("The ties so far.")] = []
    winner: Annotated[Literal["attacker", "defender"] | None, doc("If a card decides.")] = None


class Note(Input, gc=False):
    """What a player has chosen in secret, or their last bid (CK-9.10)."""

    seat: Int
    target: Int | None = None
    cards: Ids = []
    at: Hex | None = None
    number: Annotated[Int | None, doc("For a word: its place in the list, from 1.")] = None
    word: Annotated[str, Meta(max_length=LONGEST_WORD)] | None = None
    shown: bool = False


class Memory(Input, kw_only=True, gc=False):
    """What an ability has chosen and rolled so far."""

    owner: Annotated[Int | None, doc("Who applied the ability, or left its card on a hex.")] = None
    chosen_player: Int | None = None
    chosen_cards: Ids = []
    chosen_hex: Hex | None = None
    chosen_number: Int | None = None
    die: Annotated[Int | None, doc("The total of its last roll.")] = None
    notes: Annotated[list[Note], Meta(max_length=MOST_PLAYERS), doc("Secret unless shown.")] = []


class Facts(Memory, kw_only=True):
    """What the words of an ability refer to."""

    that_player: Int | None = None
    opponent: Annotated[Int | None, doc("The other player in it: a killer, thief or target.")] = (
        None
    )
    that_card: Id | None = None
    that_hex: Hex | None = None
    path: Annotated[list[Hex], Meta(max_length=1000), doc("Of a move: the hexes entered.")] = []
    those: Annotated[Ids, doc("The cards that its last effect drew or moved.")] = []
    amount: Int | None = None
    cause: Annotated[Id | None, doc("A word of the condition `cause`.")] = None
    source: Annotated[Id | None, doc("The card that brought it about.")] = None
    against: Annotated[Foe | None, doc("In a battle: the kind of foe.")] = None
    attacking: bool | None = None
    foe_attack: Annotated[Int | None, doc("In a battle: that of a foe who is no player.")] = None
    boosts: Annotated[Ids, doc("In a battle: those of this side.")] = []


class Answer(Input, gc=False):
    """One choice, as the action `choose` has it. Yes is the option 1, and no is 0."""

    option: Int | None = None
    target: Int | None = None
    cards: Ids = []
    at: Hex | None = None
    number: Int | None = None


class Pending(Facts, kw_only=True):
    """An ability that is under way, or with `rule` a step of the rules that waits for some."""

    seat: Annotated[Int, doc("Whose ability it is, or whom the rule's step befalls.")]
    card: Id | None = None
    ability: Annotated[Int, doc("Which of the card's abilities, from 0.")] = 0
    step: Annotated[
        Numbers,
        doc("A path into `do`: an effect, its branch, an effect. Empty before `do` has begun."),
    ] = []
    they: Annotated[Int | None, doc("Whom the effect touches, if not `seat`.")] = None
    only: Annotated[bool, doc("This entry is for one effect and one player of its `who`.")] = False
    copied: Annotated[bool, doc("Another card copies this power, so it costs nothing.")] = False
    answers: Annotated[list[Answer], Meta(max_length=MOST_ANSWERS), doc("For this effect.")] = []
    via: Annotated[
        list[Annotated[str, Meta(max_length=80)]],
        Meta(max_length=MOST_PENDING),
        doc("The abilities that led to it, as `card/number`. They do not answer it."),
    ] = []
    rule: RuleStep | None = None
    announced: Annotated[bool, doc("The abilities that interrupt it are ahead of it.")] = False
    cancelled: bool = False
    dice: Annotated[Numbers, doc("The dice that the step waits with.")] = []
    slot: Annotated[Int, doc("For `rolled`: which of the waiting step's `dice` it is.")] = 0
    battle: OpenBattle | None = None


class Applied(Memory, kw_only=True):
    """An ability that a card has put on a player for a time."""

    card: Id
    ability: Annotated[Int, doc("Those inside `apply` are numbered after the card's own.")]
    seat: Int
    until: Annotated[Id, doc("A word of `until`.")]
    times: Annotated[Int, doc("How often that must come.")] = 1
    waiting: Annotated[bool, doc("It begins with the player's next turn.")] = False


class UsedAbility(Input, gc=False):
    """An ability with `once` that cannot be used again yet."""

    card: Id
    ability: Int = 0
    seat: Annotated[Int | None, doc("Only for one that several players can have.")] = None


class Counter(Input, gc=False):
    """The counters on a card."""

    card: Id
    count: Int


class PlacedCard(Input, gc=False):
    """A card that an ability has left on a hex, or has set aside."""

    card: Id
    at: Hex | None = None
    owner: Annotated[Int | None, doc("Who left it.")] = None
    charges: Annotated[Int | None, doc("Of an item that has been held.")] = None
    under: Annotated[Id | None, doc("In place of `at`: the card that has set it aside.")] = None


class HexToken(Input, gc=False):
    """A token that a card has put on a hex."""

    card: Id
    at: Hex


class TopCard(Input, gc=False):
    """A card whose place on top of its deck is fixed."""

    deck: Literal["encounter", "loot"]
    card: Id
    seen_by: Numbers = []


class Happening(Input, gc=False):
    """Something that befell a player this turn."""

    seat: Int
    what: Annotated[Id, doc("A word of `when`, or `steps` or `roll`.")]
    amount: Int = 0
