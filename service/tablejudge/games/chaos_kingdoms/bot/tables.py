"""What the bot knows of a pack before any game: how far things are, and what cards are worth."""

from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from tablejudge.games.chaos_kingdoms.board import Board, Hex
from tablejudge.games.chaos_kingdoms.cards import Effect, Enemy, EventCard, Item, Source, Spell
from tablejudge.games.chaos_kingdoms.language import worth
from tablejudge.games.chaos_kingdoms.language.shapes import Ability
from tablejudge.games.chaos_kingdoms.pack import ChaosPack
from tablejudge.games.chaos_kingdoms.rules.battle import odds_of

ATTACK = 14.0  # a point of attack: 10 XP, and the visit to cash them in
LOOT = 7.0  # a loot card, unseen
LASTING_USES = 4  # a power that never runs out is worth this many single uses
DIE_CHARGES = 3
STEP = 0.27  # of a turn, with one die
STOPPING = 0.45  # of a turn: the part of the roll that is lost on entering water

# For each unit of `amount`. A lost life is counted apart, since its worth depends on the player.
EFFECTS = {
    "heal": 5.0,
    "gain_xp": 1.0,
    "lose_xp": -1.0,
    "gain_gold": ATTACK,
    "draw_loot": LOOT,
    "lose_item": -LOOT,
    "lose_spell": -LOOT / 2,
    "lose_follower": -LOOT,
}


def chance(attack: int, defence: int) -> float:
    """How likely the attacker is to win."""
    odds = odds_of(attack - defence, 0)
    return odds.wins / odds.out_of


@lru_cache(maxsize=512)
def turns_to(board: Board, goal: Hex, flying: bool) -> dict[Hex, float]:
    """About how many turns of travel each hex is from `goal`, water included (CK-2.3, CK-2.4)."""
    water = frozenset() if flying else board.water
    turns: dict[Hex, float] = {}
    queue = [(0.0, goal)]
    while queue:
        so_far, at = heappop(queue)
        if at not in turns:
            turns[at] = so_far
            entering = STEP + STOPPING * (at in water and at != goal)
            for before in board.neighbours[at]:
                if before not in turns:
                    heappush(queue, (so_far + (1.0 if before in water else entering), before))
    return turns


def _one_use(source: Source) -> float:
    worth = 1.8 * (source.boost or 0) + 0.5 * min(source.strike or 0, 8)
    worth += 7.0 * min(source.heal or 0, 2) + 2.0 * source.fly
    worth += 0.6 * (source.stride or 0) + 0.7 * min(source.jump or 0, 12)
    if source.steal:
        worth += 14.0 if source.steal.pieces else 7.0
    return worth + 7.0 * bool(source.destroy)


@lru_cache(maxsize=4096)
def use_of(pack: ChaosPack, card: str, charges: int | None = None) -> float:
    """What a card is worth to a player who uses it. Without `charges`, an item is a new one."""
    if (source := pack.sources.get(card)) is None:  # an enemy who follows
        return 0.0
    uses = 1 if isinstance(source, Spell) else LASTING_USES
    if isinstance(source, Item) and source.charges:
        fresh = DIE_CHARGES if source.charges == "die" else source.charges
        uses = min(fresh if charges is None else charges, LASTING_USES)
    lasting = ATTACK * source.attack + 4.0 * min(source.range - 1, 5) + 1.5 * min(source.carry, 3)
    lasting += sum(worth.ability_worth(ability, uses) for ability in _printed(pack, card))
    return lasting + 6.0 * (source.flight or source.teleportation) + uses * _one_use(source)


def _printed(pack: ChaosPack, card: str) -> list[Ability]:
    return [a for a in pack.abilities.by_card[card] if not (a.shorthand or a.granted or a.on_board)]


@lru_cache(maxsize=4096)
def boost_of(pack: ChaosPack, card: str) -> int:
    """The attack that a source adds to one battle, or about as much as it is worth."""
    boosts = [boost for boost in pack.abilities.boosts.get(card, ()) if not boost.if_]
    return (
        max(round(sum(map(worth.modifiers_worth, boosts)) / ATTACK), 0)
        if _printed(pack, card)
        else pack.sources[card].boost or 0
    )


@lru_cache(maxsize=4096)
def cost_of(pack: ChaosPack, card: str | None) -> float:
    """What is given up by using a power once: a spell, a charge, or nothing."""
    source = pack.sources.get(card or "")
    if source and source.abilities:
        spent = isinstance(source, Spell) or any(
            a.cost and a.use == "in_battle" for a in _printed(pack, source.id)
        )
        return (
            max(pack.xp.get(source.id, 0), 2.0)
            if spent
            else 2.0 * bool(getattr(source, "charges", None))
        )
    if isinstance(source, Spell):
        return max(_one_use(source), source.xp)
    return _one_use(source) / 2 if isinstance(source, Item) and source.charges else 0.0


def worth_of(pack: ChaosPack, card: str, charges: int | None = None) -> float:
    """What a card is worth to whoever gets it, to use or to sell."""
    return max(use_of(pack, card, charges), pack.xp[card])


class Stakes(NamedTuple):
    points: float
    lives_lost: float


def stakes_of(effects: list[Effect]) -> Stakes:
    """What effects do to the player who drew the card."""
    own = [effect for effect in effects if effect.who != "others"]
    points = sum(EFFECTS.get(effect.type, 0.0) * effect.amount for effect in own)
    return Stakes(points, sum(effect.amount for effect in own if effect.type == "lose_life"))


@lru_cache(maxsize=512)
def mean_encounter(pack: ChaosPack, attack: int) -> Stakes:
    """What drawing an encounter brings a player of this attack, over the whole deck."""
    deck, points, lives = pack.decks["encounter"], 0.0, 0.0
    for card in deck:
        face = pack.cards[card]
        points += sum(worth.one_use(a) for a in _printed(pack, card) if a.when == ["drawn"])
        if isinstance(face, Enemy):
            wins = chance(attack, face.strength)
            won, lost = stakes_of(face.on_win), stakes_of(face.on_loss)
            points += wins * (face.xp + LOOT + won.points) + (1 - wins) * lost.points
            lives += wins * won.lives_lost + (1 - wins) * (1 + lost.lives_lost)
        elif isinstance(face, EventCard):
            event = stakes_of(face.effects)
            points, lives = points + event.points, lives + event.lives_lost
        else:
            points += worth_of(pack, card) / (2 if isinstance(face, Item) else 1)  # slots are few
    return Stakes(points / len(deck), lives / len(deck)) if deck else Stakes(0.0, 0.0)
