"""What `simulate --cards` counts in Chaos Kingdoms."""

from collections.abc import Iterator, Sequence

from tablejudge.bots.facts import CardFact, CardInfo, Death, Fact, Observer
from tablejudge.engine.wire import Event, type_of
from tablejudge.games.chaos_kingdoms.events.abilities import AbilityTriggered
from tablejudge.games.chaos_kingdoms.events.battles import Battle
from tablejudge.games.chaos_kingdoms.events.cards import CardDrawn, CardsGained, PowerUsed
from tablejudge.games.chaos_kingdoms.events.turns import CharacterChosen, Died
from tablejudge.games.chaos_kingdoms.pack import ChaosPack
from tablejudge.games.chaos_kingdoms.rules.position import Match
from tablejudge.games.chaos_kingdoms.state import State

LASTING_PARTS = ("hero", "faction", "follower", "item")  # a boost is a power, and counted as one
DEFENDERS = {"city": "a city", "jabberwocky": "a Jabberwocky", "follower": "a follower"}


class ChaosObserver(Observer[State, ChaosPack]):
    def cards(self, pack: ChaosPack) -> Iterator[CardInfo]:
        kinds = dict.fromkeys(pack.heroes, "hero") | dict.fromkeys(pack.factions, "faction")
        kinds |= {card.id: type_of(card) for card in pack.cards.values() if not card.copy_of}
        for card, kind in kinds.items():
            yield CardInfo(card, pack.names[card], kind, card in pack.abilities.manual)

    def facts(self, match: Match, events: Sequence[Event]) -> Iterator[Fact]:
        pack, battle = match.pack, None
        original = {card.id: card.copy_of or card.id for card in pack.cards.values()}
        original |= {character: character for character in pack.characters}
        for event in events:
            if isinstance(event, Battle):
                battle = event
            elif isinstance(event, Died):
                yield Death(event.seat, _cause(event, battle, pack))
            for fact in _card_facts(event):
                if fact.card in original:  # a tesseract piece is no card of the pack
                    yield fact._replace(card=original[fact.card])


def _card_facts(event: Event) -> Iterator[CardFact]:
    """A card is used when its power is, when its ability fires, and when it adds to a battle."""
    match event:
        case CharacterChosen():
            yield from (CardFact("held", event.seat, card) for card in (event.hero, event.faction))
        case CardDrawn():
            yield CardFact("drawn", event.seat, event.card)
        case CardsGained():
            yield from (CardFact("held", event.seat, card) for card in event.cards)
        case PowerUsed():
            yield CardFact("used", event.seat, event.source)
        case AbilityTriggered():
            yield CardFact("used", event.seat, event.card)
        case Battle():
            sides = (event.attacker, event.attack_parts), (event.defender, event.defence_parts)
            for side, parts in sides:
                for part in parts:
                    if side.seat is not None and part.source and part.kind in LASTING_PARTS:
                        yield CardFact("used", side.seat, part.source)


def _cause(death: Died, last_battle: Battle | None, pack: ChaosPack) -> str:
    if death.resigned:
        return "resigning"
    if death.card:
        return pack.names[death.card]
    return DEFENDERS.get(last_battle.defender.kind if last_battle else "", "another player")
