"""Puts a card's open question, and the abilities that cards have applied, into words."""

from tablejudge.engine.messages import Message
from tablejudge.engine.words import Words
from tablejudge.games.chaos_kingdoms.card_text import sentence
from tablejudge.games.chaos_kingdoms.language import phrases
from tablejudge.games.chaos_kingdoms.language.shapes import Ability
from tablejudge.games.chaos_kingdoms.language.vocabulary import UNTIL
from tablejudge.games.chaos_kingdoms.view import ChooseDecision, View

PROMPTS = {
    "confirm": Message("Yes or no?"),
    "option": Message("Choose an option."),
    "player": Message("Choose a player."),
    "cards": Message("Choose the cards."),
    "hex": Message("Choose a hex."),
    "number": Message("Choose a number."),
    "order": Message("Put the cards in order, the top one first."),
}
# What waits for the answer, by the step of the rules that is interrupted.
SITUATIONS = {
    "rolled": Message("The die shows {amount}."),
    "casting": Message("{about.player} casts {that_card.name}."),
    "encounter": Message("{about.player} meets {that_card.name}."),
    "losing_life": Message("{about.player} is about to lose {amount.lives}."),
    "dying": Message("{about.player} is about to die."),
    "losing_card": Message("{about.player} is about to lose {that_card.name}."),
}


def word_view(view: View, words: Words) -> View:
    """Fill in the view's sentences."""
    for applied in view.applied:
        does = phrases.ability(words.pack.abilities.by_card[applied.card][applied.ability])
        said = Message("“{ability}” {span}", ability=does, span=UNTIL[applied.until])
        applied.text = sentence(said, words)
    if isinstance(asked := view.decision, ChooseDecision):
        _word_question(asked, words.pack.abilities.by_card[asked.card][asked.ability], words)
    return view


def _word_question(asked: ChooseDecision, ability: Ability, words: Words) -> None:
    effect = ability.effects_at(asked.step)[asked.step[-1]] if asked.step else None
    does = phrases.effect(effect) if effect else phrases.ability(ability)
    said = [
        sentence(phrases.headed(Message("{card.name}", card=asked.card), does), words),
        words.say((PROMPTS | effect.PROMPTS if effect else PROMPTS)[asked.kind]),
    ]
    if situation := SITUATIONS.get(asked.interrupts or ""):
        said.insert(0, words.say(situation, asked))
    asked.text = " ".join(said)
    if asked.options:
        asked.options = [words.as_pack_text(word) for word in asked.options]
    elif effect and asked.kind == "option":
        asked.options = [sentence(phrases.effects(one), words) for one in effect.own_branches()]
