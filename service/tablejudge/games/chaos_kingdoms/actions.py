"""The actions, as clients send them."""

from typing import Annotated

from msgspec import Meta

from tablejudge.engine import wire
from tablejudge.engine.wire import Id, Input, Int, Resign, Seat, doc
from tablejudge.games.chaos_kingdoms.ability_state import Bonus, Counter, Ids
from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.state import Claim, HeldItem

Boosts = Annotated[Ids, doc("The spells and charged items added to the battle.")]


class ChooseCharacter(wire.Action):
    """Pick a hero and a faction (CK-1.2)."""

    hero: Id
    faction: Id


class PlaceHero(wire.Action):
    """Pick a starting hex (CK-1.3)."""

    at: Hex


class PlaceJabberwocky(wire.Action):
    """Put a Jabberwocky on the board (CK-1.4)."""

    jabberwocky: Int
    at: Hex


class Roll(wire.Action):
    """Roll the die for the move (CK-2.2)."""


class Move(wire.Action):
    """Move to a hex (CK-2.2)."""

    to: Hex


class Equip(wire.Action):
    """Pick the three items in use (CK-4.6)."""

    items: Ids


class Activate(wire.Action):
    """Use a power (CK-4.9, CK-9.2)."""

    source: Id
    to: Annotated[Hex | None, doc("Only for a card with the key `jump`.")] = None
    ability: Annotated[Int, doc("Which of the card's abilities, from 0.")] = 0


class AskPermission(wire.Action):
    """Ask a city's owner to allow a visit this turn (CK-8.8)."""

    city: Id


class Encounter(wire.Action):
    """Draw an encounter on an adventure hex (CK-3.1)."""


class Search(wire.Action):
    """Roll for an encounter on a hex without an icon (CK-3.2)."""


class Heal(wire.Action):
    """Regain a life in a city (CK-8.2)."""


class Sell(wire.Action):
    """Discard loot in a city for its XP (CK-8.3)."""

    cards: Ids


class CashIn(wire.Action):
    """Exchange XP for gold attack in a city (CK-8.4)."""

    xp: Int


class BuildShrine(wire.Action):
    """Build a shrine in your own city (CK-8.9)."""


class OfferTrade(wire.Action):
    """Offer a trade of loot to an opponent within 1 hex (CK-6.8)."""

    target: Seat
    give: Ids = []
    take: Ids = []


class Attack(wire.Action, kw_only=True):
    """What the four attacks have in common."""

    source: Annotated[Id | None, doc("A ranged strike that lends its range, and is spent.")] = None
    boosts: Boosts = []
    attack_bonus: Bonus = 0
    defence_bonus: Bonus = 0


class AttackPlayer(Attack):
    """Battle another player (CK-5.5)."""

    target: Seat


class AttackFollower(Attack):
    """Battle an opponent's follower alone (CK-5.7)."""

    card: Id


class AttackCity(Attack):
    """Battle a city to capture it (CK-8.6)."""

    city: Id


class AttackJabberwocky(Attack):
    """Battle a Jabberwocky for its piece (CK-7.1)."""

    jabberwocky: Int


class Destroy(wire.Action):
    """Destroy an opponent's card, without dice (CK-5.8)."""

    source: Id
    card: Id


class Steal(wire.Action):
    """Steal an opponent's loot or piece (CK-6.6)."""

    source: Id
    card: Id


class Pass(wire.Action):
    """End the turn without acting (CK-2.6)."""


class Fight(wire.Action):
    """Fight the enemy that was drawn (CK-3.3)."""

    boosts: Boosts = []
    attack_bonus: Bonus = 0
    defence_bonus: Bonus = 0


class Defend(wire.Action):
    """Answer an attack, with or without boosts (CK-5.3)."""

    boosts: Boosts = []


class Accept(wire.Action):
    """Take the card drawn, grant the permission, agree to the trade, or say yes to a card."""


class Decline(wire.Action):
    """Leave the card drawn, forgo retaliation, or say no to a player or a card."""


class Discard(wire.Action):
    """Discard the items over the limit (CK-4.5)."""

    cards: Ids


class Choose(wire.Action):
    """Answer a card's question, in the one field that its offer has a choice for (CK-9.4)."""

    option: Int | None = None
    target: Seat | None = None
    cards: Ids = []
    at: Hex | None = None
    number: Int | None = None


class NewValues(Input):
    """What a correction gives a player. A field that is left out stays as it is."""

    lives: Int | None = None
    xp: Int | None = None
    gold_attack: Int | None = None
    at: Hex | None = None
    missed_turns: Int | None = None


class JabberwockyPlace(Input):
    """Where a correction puts a Jabberwocky."""

    jabberwocky: Int
    at: Annotated[Hex | None, doc("If left out, it is beaten: `target` gets its piece.")] = None


class Adjust(wire.Adjust):
    """Correct the position (CK-10.1). It needs the option `allow_adjust`, and is never listed."""

    target: Annotated[Seat | None, doc("The player who is corrected. By default, `seat`.")] = None
    set: NewValues | None = None
    add_cards: Annotated[Ids, doc("Cards or pieces that `target` gets, wherever they are.")] = []
    remove_cards: Annotated[Ids, doc("Cards that `target` discards.")] = []
    charges: Annotated[list[HeldItem], Meta(max_length=100), doc("New charges of items.")] = []
    counters: Annotated[list[Counter], Meta(max_length=100), doc("New counters of cards.")] = []
    cities: Annotated[
        list[Claim], Meta(max_length=100), doc("Each replaces that city's owner and shrine.")
    ] = []
    jabberwockies: Annotated[list[JabberwockyPlace], Meta(max_length=4)] = []


Action = (
    ChooseCharacter
    | PlaceHero
    | PlaceJabberwocky
    | Roll
    | Move
    | Equip
    | Activate
    | AskPermission
    | Encounter
    | Search
    | Heal
    | Sell
    | CashIn
    | BuildShrine
    | OfferTrade
    | AttackPlayer
    | AttackFollower
    | AttackCity
    | AttackJabberwocky
    | Destroy
    | Steal
    | Pass
    | Fight
    | Defend
    | Accept
    | Decline
    | Discard
    | Choose
    | Resign
    | Adjust
)
