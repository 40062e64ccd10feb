"""What a client draws. All is public (CK-4.8), but for the seed, the decks and notes."""

from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Struct

from tablejudge.engine.wire import doc
from tablejudge.games.chaos_kingdoms.ability_state import Counter, HexToken, Note
from tablejudge.games.chaos_kingdoms.board import ChangedHex, Hex
from tablejudge.games.chaos_kingdoms.events.answers import QuestionKind
from tablejudge.games.chaos_kingdoms.pack import ChaosPack, Deck
from tablejudge.games.chaos_kingdoms.rules.answering import open_question
from tablejudge.games.chaos_kingdoms.rules.decks import top_of
from tablejudge.games.chaos_kingdoms.rules.flow import prompt
from tablejudge.games.chaos_kingdoms.rules.movement import steps_allowed
from tablejudge.games.chaos_kingdoms.rules.notes import is_known_to, notes_of
from tablejudge.games.chaos_kingdoms.rules.position import (
    Match,
    cards_out,
    jabberwocky_attack,
)
from tablejudge.games.chaos_kingdoms.rules.run import Run
from tablejudge.games.chaos_kingdoms.rules.setup import jabberwockies_left
from tablejudge.games.chaos_kingdoms.rules.standing import excess_items, max_lives, standing
from tablejudge.games.chaos_kingdoms.rules.turns import actions_left, counts_actions
from tablejudge.games.chaos_kingdoms.state import (
    Decision,
    HeldItem,
    Options,
    Permission,
    Player,
    Question,
)

Phase = Literal[
    "setup",
    "start",
    "move",
    "action",
    "fight",
    "defend",
    "take",
    "permission",
    "trade",
    "retaliate",
    "discard",
    "choose",
    "over",
]


class DiscardDecision(Question):
    """A player over the item limit must discard."""

    count: int


class ChooseDecision(Question):
    """A card asks. `legal` has the possible answers (CK-9.4)."""

    card: str
    kind: QuestionKind
    text: Annotated[str, doc("The question, in words.")]
    ability: Annotated[int, doc("Which of the card's abilities asks.")]
    step: Annotated[list[int], doc("The path to the effect that asks. Empty before its effects.")]
    options: Annotated[list[str], doc("For `option`: each in words, by its number.")] = []
    secret: Annotated[bool, doc("The other players must not see the answer.")] = False
    touches: Annotated[int | None, doc("Whom the effect is done to.")] = None
    interrupts: Annotated[str | None, doc("What waits for the answer: a word of `when`.")] = None
    about: Annotated[int | None, doc("Whom that is about to befall.")] = None
    amount: Annotated[int | None, doc("Its die, or its number of lives.")] = None
    cause: str | None = None
    that_card: Annotated[str | None, doc("The card that it is about.")] = None


class AppliedView(Struct):
    """An ability that a card has put on a player for a time."""

    card: str
    ability: int
    seat: int
    until: str
    text: Annotated[str, doc("What it does, and how long, in words.")]


class NoteView(Struct, omit_defaults=True):
    """A note that a card keeps. Until it is shown, only its writer sees what it says."""

    card: str
    seat: int
    says: Note | None = None


class PlacedView(Struct, gc=False):
    """A card that lies on a hex."""

    card: str
    at: Hex


class AsideView(Struct, gc=False):
    """A card that another card, or it itself, has set aside."""

    card: str
    under: str


class TopCardView(Struct, gc=False):
    """A card that the viewer knows to be near the top of its deck."""

    place: Annotated[int, doc("0 is the next to be drawn.")]
    card: str


class UnplacedJabberwocky(Struct, gc=False):
    """A Jabberwocky that is still to be placed."""

    jabberwocky: int
    attack: int


class ItemView(Struct, gc=False):
    """An item, held or in a pile."""

    card: str
    in_use: bool
    charges: Annotated[int | None, doc("Null for a card without charges.")]


class PlayerView(Struct, omit_defaults=True):
    """One seat, with all that follows from its cards."""

    seat: int
    hero: str | None
    faction: str | None
    at: Hex | None
    lives: int
    xp: int
    red_attack: int
    gold_attack: int
    attack: int
    range: Annotated[int, doc("How far a battle reaches without a `source`.")]
    flies: Annotated[bool, doc("By flight or by teleportation.")]
    item_limit: int
    followers: list[str]
    spells: list[str]
    items: list[ItemView]
    pieces: list[str]
    last_visit: Annotated[str | None, doc("The city visited on their last turn.")]
    missed_turns: Annotated[int, doc("How many of their next turns they miss.")] = 0
    max_lives: Annotated[int | None, doc("Only where cards can change it.")] = None


class CityView(Struct, frozen=True, gc=False):
    """A city of the board."""

    id: str
    at: Hex
    owner: int | None
    shrine: bool


class JabberwockyView(Struct, gc=False):
    """A Jabberwocky that is on the board."""

    jabberwocky: int
    attack: int
    at: Hex


class PileView(Struct):
    """What a dead player left behind."""

    at: Hex
    followers: list[str]
    spells: list[str]
    items: list[ItemView]
    pieces: list[str]


class DeckView(Struct, omit_defaults=True):
    """A deck and its discards."""

    size: int
    discards: Annotated[list[str], doc("The newest last.")]
    top: list[TopCardView] = []


class Decks(Struct):
    """The two decks."""

    encounter: DeckView
    loot: DeckView


class View(Struct, omit_defaults=True):
    """A position, complete and with its derived values."""

    phase: Annotated[Phase, doc("What the seat to act is asked.")]
    round: Annotated[int, doc("0 during setup.")]
    turn: Annotated[int, doc("Whose turn it is. Another seat may be the one to act.")]
    first_seat: int
    options: Options
    roll: Annotated[int | None, doc("The movement die, between the roll and the move.")]
    steps: Annotated[int | None, doc("How far the move may go, once that is known.")]
    decision: Annotated[
        Decision | DiscardDecision | ChooseDecision | None, doc("What is being decided.")
    ]
    permissions: Annotated[list[Permission], doc("The answers given this turn.")]
    players: list[PlayerView]
    cities: list[CityView]
    jabberwockies: list[JabberwockyView]
    piles: list[PileView]
    decks: Decks
    applied: list[AppliedView] = []
    placed: list[PlacedView] = []
    aside: list[AsideView] = []
    hexes: Annotated[list[ChangedHex], doc("Those that differ from the pack's.")] = []
    counters: list[Counter] = []
    marks: list[HexToken] = []
    notes: list[NoteView] = []
    reversed: Annotated[bool, doc("Play goes anticlockwise.")] = False
    actions_left: Annotated[int | None, doc("Only where a turn can have several.")] = None
    jabberwockies_to_place: list[UnplacedJabberwocky] = []


def view_of(match: Match, viewer: int | None = None) -> View:
    state = match.state
    question = prompt(match)
    phase: Phase = question.phase if question else "over"  # type: ignore[assignment]
    decision: Decision | DiscardDecision | ChooseDecision | None = state.decision
    if question and phase == "discard":
        decision = DiscardDecision(question.seat, excess_items(match, state.players[question.seat]))
    elif phase == "choose":
        decision = _choice(match)
    moving = state.phase in ("start", "move")
    view = View(
        phase,
        0 if state.phase == "setup" else state.round,
        state.turn,
        state.first_seat,
        state.options,
        state.roll,
        steps_allowed(match, state.players[state.turn]) if moving else None,
        decision,
        state.permissions,
        [_player(match, player) for player in state.players],
        _cities(match),
        [
            JabberwockyView(lair.jabberwocky, jabberwocky_attack(state, lair.jabberwocky), lair.at)
            for lair in state.jabberwockies
        ],
        [
            PileView(pile.at, pile.followers, pile.spells, _items(pile.items, False), pile.pieces)
            for pile in state.piles
        ],
        _decks(match, viewer),
    )
    if match.pack.abilities.scripted or state.counters:
        view.applied = [AppliedView(a.card, a.ability, a.seat, a.until, "") for a in state.applied]
        view.placed = [PlacedView(p.card, p.at) for p in state.placed if p.at]
        view.aside = [AsideView(p.card, p.under) for p in state.placed if p.under]
        view.hexes = state.hexes
        view.counters, view.marks = state.counters, state.marks
        view.notes, view.reversed = _notes(match, viewer), state.reversed
    if state.phase == "setup":
        left = jabberwockies_left(state)
        view.jabberwockies_to_place = [
            UnplacedJabberwocky(n, jabberwocky_attack(state, n)) for n in left
        ]
    elif state.phase != "over" and counts_actions(match):
        view.actions_left = max(actions_left(match), state.phase == "action")
    return view


def _notes(match: Match, viewer: int | None) -> list[NoteView]:
    views = []
    for card, note in notes_of(match.state):
        view = NoteView(card, note.seat, note if is_known_to(note, viewer) else None)
        if view not in views:
            views.append(view)
    return views


def _choice(match: Match) -> ChooseDecision:
    """Its sentences are left for `question_text`, which knows the reader."""
    card, asked = open_question(match)
    entry = match.state.pending[0]
    run = Run(match, entry, looking=True)
    choice = ChooseDecision(
        asked.seat, card, asked.kind, "", entry.ability, entry.step, touches=run.they.seat
    )
    choice.secret, choice.options = asked.secret, list(asked.words)
    if step := run.interrupted():
        choice.interrupts, choice.about, choice.amount = step.rule, step.seat, step.amount or 0
        choice.cause, choice.that_card = step.cause, step.that_card
    return choice


def _items(items: list[HeldItem], held: bool) -> list[ItemView]:
    views = []
    for item in items:  # for so few, a loop takes half the time of a comprehension
        views.append(ItemView(item.card, held and not item.spare, item.charges))
    return views


def _player(match: Match, player: Player) -> PlayerView:
    derived = standing(match, player)
    return PlayerView(
        player.seat,
        player.hero,
        player.faction,
        player.at,
        player.lives,
        player.xp,
        derived.red_attack,
        player.gold_attack,
        derived.red_attack + player.gold_attack,
        derived.range,
        derived.flies,
        derived.item_limit,
        player.followers,
        player.spells,
        _items(player.items, True),
        player.pieces,
        player.last_visit,
        player.missed_turns,
        max_lives(match, player) if "max_lives" in match.pack.abilities.groups else None,
    )


def _cities(match: Match) -> list[CityView]:
    cities = _neutral_cities(match.pack).copy()
    for claim in match.state.cities:
        cities[claim.id] = CityView(claim.id, cities[claim.id].at, claim.owner, claim.shrine)
    return list(cities.values())


@lru_cache(maxsize=64)
def _neutral_cities(pack: ChaosPack) -> dict[str, CityView]:
    return {city.id: CityView(city.id, city.at, None, False) for city in pack.cities.values()}


def _decks(match: Match, viewer: int | None) -> Decks:
    state, deck_of = match.state, match.pack.deck_of
    out = list(map(deck_of.get, cards_out(state)))

    def deck(name: Deck) -> DeckView:
        size = len(match.pack.decks[name]) - out.count(name)
        view = DeckView(size, [card for card in state.discards if deck_of[card] == name])
        if state.deck_top:
            watchers = range(len(state.players)) if viewer is None else [viewer]
            view.top = [
                TopCardView(place, top.card)
                for place, top in enumerate(top_of(state, name))
                if all(seat in top.seen_by for seat in watchers)
            ]
        return view

    return Decks(deck("encounter"), deck("loot"))
