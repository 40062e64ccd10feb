"""Puts the shapes of the language into words, as messages that any reader's language can say."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce

from msgspec.structs import replace

from tablejudge.engine.messages import Message, Plural
from tablejudge.games.chaos_kingdoms.language import vocabulary
from tablejudge.games.chaos_kingdoms.language.shapes import (
    Ability,
    Amounts,
    Cards,
    Choosing,
    Condition,
    Count,
    Effect,
    Number,
    Places,
    Players,
    Test,
)
from tablejudge.games.chaos_kingdoms.language.vocabulary import FACTS, KINDS, PLACES, REFERENCES

NOTHING = Message("nothing happens")
COUNTED = (
    *("lives", "lives_lost", "items", "spells", "loot", "followers", "pieces", "cities", "shrines"),
    *("steps", "jabberwockies", "counters", "charges", "votes", "agreeing"),
)
PLURALS = [FACTS[fact] for fact in COUNTED]


def commas(parts: Iterable[Message]) -> Message:
    return reduce(lambda a, b: Message("{first}, {second}", first=a, second=b), parts)


def semicolons(parts: Iterable[Message]) -> Message:
    return reduce(lambda a, b: Message("{first}; {second}", first=a, second=b), parts)


def headed(head: Message, body: Message) -> Message:
    return Message("{head}: {body}", head=head, body=body)


def _all(parts: Sequence[Message]) -> Message:
    return Message("{parts}", parts=list(parts))


def either(parts: Iterable[Message]) -> Message:
    return Message("{parts.either}", parts=list(parts))


def _with(main: Message, details: Iterable[Message]) -> Message:
    listed = list(details)
    return Message("{main} ({details})", main=main, details=commas(listed)) if listed else main


def kinds(words: Sequence[str]) -> Message:
    return either(KINDS.get(word) or Message("{id.name}", id=word) for word in words)


def number(value: Number) -> Message:
    if isinstance(value, int):
        return Message("{number}", number=value)
    said = _counted(value)
    if value.times != 1:
        said = Message("{times} × {what}", times=number(value.times), what=said)
    if value.per != 1:
        said = Message("{what} ÷ {per}", what=said, per=value.per)
    if value.plus != 0:
        said = Message("{what} + {more}", what=said, more=number(value.plus))
    details = [Message("rounded up")] * value.round_up
    details += _bounds(Test(at_least=value.at_least, at_most=value.at_most))
    return _with(said, details)


def _counted(count: Count) -> Message:
    if count.players:
        return Message("the number of {what}", what=players(count.players))
    fact = FACTS.get(count.count or "")
    what = some_cards(count.cards) if count.cards else places(count.hexes) if count.hexes else None
    if what and not fact:
        return Message("the number of {what}", what=what)
    assert fact is not None
    whose = what or (players(count.of) if count.of else None)
    return _with(fact, [whose] if whose else [])


def signed(value: Number) -> Message:
    if isinstance(value, int):
        return Message("{number}", number=f"{value:+}")
    return Message("+[{number}]", number=number(value))


def _how_many(value: Number) -> Message:
    return number(value) if isinstance(value, int) else Message("[{number}]", number=number(value))


def players(shape: Players) -> Message:
    named = [vocabulary.PLAYERS[word] for word in shape.who or ["everyone"]]
    return _with(_all(named), _player_details(shape))


def one_player(shape: Players) -> Message:
    """Where one of them is picked."""
    if shape.who in ([], ["everyone"], ["others"]):
        main = Message("an opponent") if shape.who == ["others"] else Message("a player")
        return _with(main, _player_details(shape))
    return players(shape)


def _player_details(shape: Players) -> Iterator[Message]:
    if shape.but:
        yield Message("except {what}", what=players(shape.but))
    if shape.within is not None:
        yield _within(shape.within)
    if shape.of:
        yield Message("measured from {place}", place=places(shape.of))
    if shape.if_:
        yield condition(shape.if_)
    if shape.most:
        yield Message("with the most {what}", what=number(shape.most))
    if shape.least:
        yield Message("with the least {what}", what=number(shape.least))
    if shape.random:
        yield Message("one at random")


def _within(reach: Number) -> Message:
    if isinstance(reach, int):
        return Message("within {reach.hexes}", reach=reach)
    return Message("within {reach} hexes", reach=_how_many(reach))


def some_cards(shape: Cards, main: Message | None = None) -> Message:
    """The cards that fit, without saying how many."""
    return _with(main or _kind_of(shape), _card_details(shape))


def _kind_of(shape: Cards) -> Message:
    return kinds(shape.kind) if shape.kind else Message("card")


def cards(shape: Cards) -> Message:
    what = _kind_of(shape)
    if shape.pick == "all":
        return some_cards(shape, Message("every {what}", what=what))
    if shape.count is None and shape.kind and REFERENCES.issuperset(shape.kind):
        return some_cards(shape)
    count = _how_many(1 if shape.count is None else shape.count)
    count = Message("up to {count}", count=count) if shape.up_to else count
    if shape.kind and REFERENCES.issuperset(shape.kind):
        return some_cards(shape, Message("{count} of {what}", count=count, what=what))
    if shape.count in (None, 1):
        return some_cards(shape, Message("{count} {what}", count=count, what=what))
    return some_cards(shape, Message("{times} × {what}", times=count, what=what))


def _card_details(shape: Cards) -> Iterator[Message]:
    if shape.but:
        yield Message("except {what}", what=kinds(shape.but))
    if shape.of:
        yield Message("held by {whom}", whom=one_player(shape.of))
    if shape.in_ != "hand":
        yield vocabulary.ZONES[shape.in_]
    if shape.at:
        yield Message("on {place}", place=places(shape.at))
    if shape.if_:
        yield condition(shape.if_)
    if shape.pick not in ("choose", "all"):
        yield vocabulary.CARD_PICKS[shape.pick]


def _place_words(words: Sequence[str]) -> Message:
    return either(PLACES.get(word) or Message("{id.city}", id=word) for word in words)


def places(shape: Places) -> Message:
    return _with(_place_words(shape.is_) if shape.is_ else Message("a hex"), _place_details(shape))


def _place_details(shape: Places) -> Iterator[Message]:
    if shape.but:
        yield Message("except {what}", what=_place_words(shape.but))
    if shape.player:
        yield Message("with {whom} on it", whom=one_player(shape.player))
    if shape.held_by:
        yield Message("held by {whom}", whom=one_player(shape.held_by))
    if shape.within is not None:
        yield _within(shape.within)
    if shape.beyond is not None:
        yield Message("more than {reach} away", reach=_how_many(shape.beyond))
    if shape.of:
        yield Message("measured from {place}", place=places(shape.of))
    if shape.walk:
        yield Message("on foot")
    if shape.line:
        yield Message("in a straight line")
    if shape.toward:
        yield Message("toward {place}", place=places(shape.toward))
    if shape.away_from:
        yield Message("away from {place}", place=places(shape.away_from))
    if shape.pick != "choose":
        yield vocabulary.PLACE_PICKS[shape.pick]


def _bounds(test: Test) -> Iterator[Message]:
    if test.is_ is not None:
        yield number(test.is_)
    if test.at_least is not None and test.at_most is not None:
        lowest, highest = number(test.at_least), number(test.at_most)
        yield Message("{lowest} to {highest}", lowest=lowest, highest=highest)
    elif test.at_least is not None:
        yield Message("at least {number}", number=number(test.at_least))
    elif test.at_most is not None:
        yield Message("at most {number}", number=number(test.at_most))
    if test.above is not None:
        yield Message("more than {number}", number=number(test.above))
    if test.below is not None:
        yield Message("less than {number}", number=number(test.below))
    if test.odd is not None:
        yield Message("odd") if test.odd else Message("even")


def _tested(what: Message, test: Test) -> Message:
    bounds = _all([*_bounds(test)] or [FACTS["all"]])
    if what in PLURALS:
        what = Message("the number of {what}", what=what)
    return Message("{what} is {test}", what=what, test=bounds)


def condition(shape: Condition) -> Message:
    said = _all([*_tests(shape)] or [Message("always")])
    return _with(said, [Message("for {whom}", whom=one_player(shape.who))] if shape.who else [])


def _tests(test: Condition) -> Iterator[Message]:
    if test.against:
        yield Message("against {what}", what=kinds(test.against))
    if test.attacking is not None:
        yield Message("attacking") if test.attacking else Message("defending")
    if test.retaliating is not None:
        yield Message("in a retaliation") if test.retaliating else Message("in no retaliation")
    if test.cause:
        yield Message("through {what}", what=either(vocabulary.CAUSES[word] for word in test.cause))
    if test.source:
        yield Message("through {what}", what=kinds(test.source))
    if test.card:
        yield Message("it concerns {what}", what=kinds(test.card))
    if test.hex:
        yield Message("it concerns {what}", what=places(test.hex))
    yield from (_tested(FACTS[fact], wanted) for fact, wanted in test.facts.items())
    if test.count:
        yield _tested(number(test.count), test.is_ or Test(at_least=1))
    if test.has:
        yield Message("having {what}", what=kinds(test.has))
    if test.using:
        yield Message("using {what}", what=kinds(test.using))
    if test.at:
        yield Message("on {place}", place=places(test.at))
    if test.player:
        yield Message("being {whom}", whom=one_player(test.player))
    if test.flying is not None:
        yield Message("flying") if test.flying else Message("not flying")
    if test.this_turn:
        moments = either(vocabulary.MOMENTS[moment] for moment in test.this_turn)
        yield Message("{moment} this turn", moment=moments)
    if test.not_:
        yield Message("not ({condition})", condition=condition(test.not_))
    if test.any:
        yield Message("({condition})", condition=either(map(condition, test.any)))
    yield from map(condition, test.all)


def _amount(name: str, value: Number) -> Message:
    if not isinstance(value, int):
        if value == Count(count="all"):
            return Message("all {what}", what=FACTS[name])
        return Message("{count} {what}", count=_how_many(value), what=FACTS[name])
    return {
        "lives": Plural("{count} life", "{count} lives", value),
        "loot": Plural("{count} loot card", "{count} loot cards", value),
        "items": Plural("{count} item", "{count} items", value),
        "spells": Plural("{count} spell", "{count} spells", value),
        "followers": Plural("{count} follower", "{count} followers", value),
        "counters": Plural("{count} counter", "{count} counters", value),
        "charges": Plural("{count} charge", "{count} charges", value),
    }.get(name) or Message("{count} {what}", count=value, what=FACTS[name])


def amounts(shape: Amounts) -> Message:
    listed = [_amount(name, value) for name, value in shape.amounts.items()]
    return _all([*listed, cards(shape.cards)] if shape.cards else listed)


def choice(shape: Choosing) -> Message:
    if shape.player:
        return Message("choose {what}", what=one_player(shape.player))
    if shape.cards:
        return Message("choose {what}", what=cards(shape.cards))
    if shape.hex:
        return Message("choose {what}", what=places(shape.hex))
    if shape.word:
        words = (Message("“{word.pack_text}”", word=word) for word in shape.word)
        return Message("choose {what}", what=either(words))
    lowest, highest = number(shape.from_), number(shape.number or 0)
    return Message("choose a number from {lowest} to {highest}", lowest=lowest, highest=highest)


def effects(listed: Sequence[Effect]) -> Message:
    if not listed:
        return NOTHING
    return reduce(
        lambda a, b: Message("{first}, then {second}", first=a, second=b), map(effect, listed)
    )


def effect(shape: Effect) -> Message:
    said = _with(
        shape.phrase(), [Message("chosen by {whom}", whom=one_player(shape.by))] if shape.by else []
    )
    if shape.may:
        said = Message("if you wish, {effect}", effect=said)
    if shape.if_:
        said = Message("if {condition}, {effect}", condition=condition(shape.if_), effect=said)
    if shape.then:
        said = Message("{effect} (if so, {more})", effect=said, more=effects(shape.then))
    if shape.else_:
        said = Message("{effect} (otherwise {more})", effect=said, more=effects(shape.else_))
    return headed(players(shape.who), said) if shape.who else said


def _modifiers(shape: Ability) -> Iterator[Message]:
    for name, value in shape.modifiers.items():
        said = signed(value) if name in vocabulary.ADDED else _how_many(value)
        yield vocabulary.MODIFIERS[name](said)
    if shape.flight:
        yield Message("flight")
    if shape.lose_ties:
        yield Message("the foe wins tied battles")
    if shape.lowest_wins:
        yield Message("the lower total wins a battle")
    if shape.forbid:
        yield Message("cannot {what}", what=either(vocabulary.FORBIDDEN[w] for w in shape.forbid))
    if shape.allow:
        yield Message("may {what}", what=_all([vocabulary.ALLOWED[word] for word in shape.allow]))
    if shape.no_attack_from:
        yield Message("no {what} gives attack", what=kinds(shape.no_attack_from))
    if shape.disable:
        yield Message("no {what} has any effect", what=kinds(shape.disable))
    if shape.immune:
        yield Message("immune to any {what}", what=kinds(shape.immune))


def ability(shape: Ability) -> Message:
    """When it works, then what it does."""
    body = [_all(modifiers)] if (modifiers := [*_modifiers(shape)]) else []
    if shape.choose:
        body.append(choice(shape.choose))
    if shape.cost == Amounts(cards=Cards(kind=["this"])):
        body.append(Message("discard {cards}", cards=KINDS["this"]))
    elif shape.cost:
        body.append(Message("give up {cost}", cost=amounts(shape.cost)))
    if shape.do:
        body.append(effects(shape.do))
    said = semicolons(body or [NOTHING])
    if shape.if_ and shape.keys() and shape.if_ == Condition(against=shape.if_.against):
        said = Message("{effect} {condition}", effect=said, condition=condition(shape.if_))
        shape = replace(shape, if_=None)
    if shape.may:
        said = Message("if you wish, {effect}", effect=said)
    head = [*_circumstances(shape)]
    return headed(commas(head), said) if head else said


def _circumstances(shape: Ability) -> Iterator[Message]:
    if shape.on_board:
        yield (
            Message("while this lies on a hex") if shape.who else Message("on the hex of this card")
        )
    if shape.always:
        yield Message("even as a spare")
    if shape.who:
        yield Message("for {whom}", whom=players(shape.who))
    if shape.once:
        yield vocabulary.ONCE[shape.once]
    if shape.use:
        yield vocabulary.USES[shape.use]
    if shape.when:
        yield either(vocabulary.MOMENTS[moment] for moment in shape.when)
    if shape.if_:
        yield Message("if {condition}", condition=condition(shape.if_))
