"""What the button of each offer says. Its placeholders may name the action's fields."""

from tablejudge.engine.game import resumed
from tablejudge.engine.messages import Message
from tablejudge.engine.offers import Offer
from tablejudge.engine.wire import type_of
from tablejudge.engine.words import Alternatives, Words
from tablejudge.games.chaos_kingdoms import actions
from tablejudge.games.chaos_kingdoms.board import distance
from tablejudge.games.chaos_kingdoms.card_text import sentence
from tablejudge.games.chaos_kingdoms.language import phrases
from tablejudge.games.chaos_kingdoms.question_text import word_view
from tablejudge.games.chaos_kingdoms.rules.flow import prompt
from tablejudge.games.chaos_kingdoms.state import State
from tablejudge.games.chaos_kingdoms.view import ChooseDecision, view_of

PLAIN: dict[type, Message] = {
    actions.PlaceHero: Message("Place your hero on a hex without an icon"),
    actions.Roll: Message("Roll the die"),
    actions.Encounter: Message("Draw an encounter"),
    actions.Search: Message("Search this hex"),
    actions.Heal: Message("Heal one life"),
    actions.BuildShrine: Message("Build a shrine"),
    actions.Pass: Message("Pass"),
}
BATTLES: dict[type, Message] = {
    actions.AttackPlayer: Message("Attack {target.player}"),
    actions.AttackFollower: Message("Attack the follower {card.name}"),
    actions.AttackCity: Message("Attack {city.city}"),
    actions.AttackJabberwocky: Message("Attack {jabberwocky.jabberwocky}"),
    actions.Fight: Message("Fight {card.name}"),
    actions.Defend: Message("Defend"),
}
# By the type of the decision.
ACCEPT = {
    "take": Message("Take {card.name}"),
    "permission": Message("Allow the visit"),
    "trade": Message("Accept the trade"),
}
DECLINE = {
    "take": Message("Leave {card.name}"),
    "permission": Message("Forbid the visit"),
    "trade": Message("Decline the trade"),
    "retaliate": Message("Do not retaliate"),
}
# By the kind of a card's question.
ANSWERS = {
    "player": Message("{question} ({values.player})"),
    "cards": Message("{question} ({values.name})"),
    "hex": Message("{question}"),
    "number": Message("{question} ({values})"),
}


def label_of(offer: Offer, words: Words) -> Message | None:
    action, state = offer.action, words.state
    if isinstance(action, actions.Choose | actions.Accept) and (asked := _question(words)):
        return _answer_to(asked, offer)
    if isinstance(action, actions.Activate) and not offer.choices:
        return _power(action, words)
    if type(action) in BATTLES:
        return _battle(offer, state)
    if isinstance(action, actions.Accept | actions.Decline):
        is_confirming = isinstance(action, actions.Decline) and _question(words)
        return (
            Message("No") if is_confirming else _answer(isinstance(action, actions.Accept), state)
        )
    return PLAIN.get(type(action)) or _with_choices(offer, state)


def _question(words: Words) -> ChooseDecision | None:
    """What a card asks, in words."""
    match = resumed(words.state, words.pack)
    if (asked := prompt(match)) is None or asked.phase != "choose":
        return None
    decision = word_view(view_of(match), words).decision
    return decision if isinstance(decision, ChooseDecision) else None


def _answer_to(asked: ChooseDecision, offer: Offer) -> Message:
    if asked.kind == "confirm":
        return Message("Yes: {question}", question=asked.text)
    values = Alternatives(offer, offer.choices[0].field)
    if asked.kind == "option":
        listed = " ".join(f"[{option}] {asked.options[option]}" for option in values)
        return Message("{question} {listed}", question=asked.text, listed=listed)
    if asked.kind == "order":
        return Message("{question} ({values.name})", question=asked.text, values=list(values))
    return Message(ANSWERS[asked.kind], question=asked.text, values=values)


def _power(action: actions.Activate, words: Words) -> Message:
    """A card may have several powers, so the label says what this one does."""
    ability = words.pack.abilities.by_card[action.source][action.ability]
    if ability.shorthand:
        return Message("Use {source.power}")
    return Message("Use {source.name}: {does}", does=sentence(phrases.ability(ability), words))


def _about(template: str, state: State) -> Message:
    """The template, with the card that is being decided about."""
    return Message(template, card=getattr(state.decision, "card", ""))


def _answer(accepts: bool, state: State) -> Message:
    question = type_of(state.decision) if state.decision else ""
    if label := (ACCEPT if accepts else DECLINE).get(question):
        return _about(label, state)
    return Message("Yes") if accepts else Message("No")


def _battle(offer: Offer, state: State) -> Message:
    action, label = offer.action, BATTLES[type(offer.action)]
    if isinstance(action, actions.Fight):
        label = _about(label, state)
    if getattr(action, "source", None):
        label = Message("{battle}, using {source.name}", battle=label)
    if odds := offer.odds:
        wins = odds.out_of - odds.wins if isinstance(action, actions.Defend) else odds.wins
        percent = round(100 * wins / odds.out_of)
        label = Message("{battle} ({percent}% to win)", battle=label, percent=percent)
    if boosts := Alternatives(offer, "boosts"):
        label = Message("{battle}; may boost with {boosts.name}", battle=label, boosts=boosts)
    return label


def _with_choices(offer: Offer, state: State) -> Message | None:
    def any_of(field: str) -> Alternatives:
        return Alternatives(offer, field)

    def furthest() -> int:
        start = state.players[offer.action.seat].at
        return max(distance(start, to) for to in any_of("to")) if start else 0

    match offer.action:
        case actions.ChooseCharacter():
            return Message(
                "Choose a hero ({heroes.name}) and a faction ({factions.name})",
                heroes=any_of("hero"),
                factions=any_of("faction"),
            )
        case actions.PlaceJabberwocky():
            left = any_of("jabberwocky")
            return Message("Place {left.jabberwocky} on a hex without an icon", left=left)
        case actions.Move() if any_of("to") and furthest():
            return Message("Move up to {steps.hexes}", steps=furthest())
        case actions.Move():
            return Message("Move to {to.place}")
        case actions.Equip(items=items):
            return Message("Use {count} of {held.name}", count=len(items), held=any_of("items"))
        case actions.Activate() if any_of("to"):
            return Message("Jump up to {steps.hexes} with {source.name}", steps=furthest())
        case actions.AskPermission():
            return Message("Ask to visit {cities.city}", cities=any_of("city"))
        case actions.Sell():
            return Message("Sell {loot.name}", loot=any_of("cards"))
        case actions.CashIn():
            return Message("Cash in up to {most} XP for gold attack", most=max(any_of("xp")))
        case actions.OfferTrade(give=[]):
            return Message("Ask {target.player} for {theirs.name}", theirs=any_of("take"))
        case actions.OfferTrade():
            return Message("Offer {target.player} a trade of {mine.name}", mine=any_of("give"))
        case actions.Destroy():
            return Message("Destroy {cards.name} with {source.name}", cards=any_of("card"))
        case actions.Steal():
            return Message("Steal {cards.name} with {source.name}", cards=any_of("card"))
        case actions.Discard(cards=cards):
            return Message("Discard {count} of {held.name}", count=len(cards), held=any_of("cards"))
    return None
