"""What the numbers of an ability come to, and whether its conditions hold, in one position."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablejudge.games.chaos_kingdoms.board import distance
from tablejudge.games.chaos_kingdoms.cards import Source
from tablejudge.games.chaos_kingdoms.language.shapes import MOST, Condition, Count, Number, Test
from tablejudge.games.chaos_kingdoms.rules.position import (
    Standing,
    cities_of,
    counters_on,
    fixed_standing,
    item_of,
    lasting_sources,
    living,
    shrines_of,
    sources_of,
)
from tablejudge.games.chaos_kingdoms.rules.selection import Selection
from tablejudge.games.chaos_kingdoms.state import Player

AT_LEAST_ONE = Test(at_least=1)


class Scope(Selection):
    """CK-9.1: for a modifier, attack and range count only the modifiers that always hold."""

    def standing(self, player: Player) -> Standing:
        return fixed_standing(self.match, player)

    def max_lives(self, player: Player) -> int:
        return self.state.options.max_lives

    def flies(self, player: Player) -> bool:
        return self.standing(player).flies

    def number(self, number: Number) -> int:
        if isinstance(number, int):
            return number
        scaled = self._counted(number) * self.number(number.times)
        whole, rest = divmod(abs(scaled), number.per)
        whole += number.round_up and rest > 0
        result = (whole if scaled > 0 else -whole) + self.number(number.plus)
        if number.at_least is not None:
            result = max(result, self.number(number.at_least))
        if number.at_most is not None:
            result = min(result, self.number(number.at_most))
        return max(-MOST, min(result, MOST))

    def _counted(self, count: Count) -> int:
        if count.cards:
            cards = self.cards(count.cards)
            return sum(self.card_fact(c, count.count) for c in cards) if count.count else len(cards)
        if count.hexes:
            hexes, here = self.places(count.hexes), self.they.at
            if not count.count:
                return len(hexes)
            return min((distance(here, at) for at in hexes if here), default=MOST)
        if count.players:
            return len(self.players(count.players))
        whose = self.players(count.of) if count.of else [self.they]
        return sum(self.fact(count.count or "", player) for player in whose)

    def card_fact(self, card: str, fact: str) -> int:
        if fact == "counters":
            return counters_on(self.state, card)
        if fact == "charges":
            items = (item_of(player, card) for player in self.state.players)
            return sum(item.charges or 0 for item in items if item)
        face = self.pack.cards.get(card)
        if fact == "attack" and isinstance(face, Source):
            return self.pack.abilities.fixed[card].attack
        return int(getattr(face, "xp" if fact == "xp" else "strength", 0))

    def fact(self, fact: str, player: Player) -> int:
        state, facts = self.state, self.facts
        match fact:
            case "lives" | "xp":
                return int(getattr(player, fact))
            case "gold":
                return player.gold_attack
            case "items" | "spells" | "followers" | "pieces":
                return len(getattr(player, fact))
            case "loot":
                return len(player.items) + len(player.spells)
            case "lives_lost":
                return max(self.max_lives(player) - player.lives, 0)
            case "attack":
                return self.standing(player).red_attack + player.gold_attack
            case "range":
                return self.standing(player).range
            case "cities":
                return len(cities_of(state, player))
            case "shrines":
                return shrines_of(state, player)
            case "distance":
                start = self.card_hex() or self.you.at
                return distance(start, player.at) if start and player.at else MOST
            case "steps" | "roll":
                return sum(
                    h.amount for h in state.happened if (h.seat, h.what) == (player.seat, fact)
                )
            case "round":
                return min(state.round, MOST)
            case "jabberwockies":
                return len(state.jabberwockies)
            case "counters" | "charges":
                return self.card_fact(self.card, fact)
            case "strength":
                return self.card_fact(facts.that_card or self.card, fact)
            case "foe_attack":
                foe = living(state, facts.opponent) if facts.against == "player" else None
                return self.fact("attack", foe) if foe else facts.foe_attack or 0
            case "die":
                return facts.die or 0
            case "amount":
                return facts.amount or 0
            case "chosen":
                return facts.chosen_number or 0
            case "written":
                return self.note_of(player).number or 0
            case "votes":
                return sum(note.target == player.seat for note in self.notes())
            case "agreeing":
                own = replace(self.note_of(player), shown=True)
                return sum(replace(n, seat=own.seat, shown=True) == own for n in self.notes())
        return MOST  # `all`

    def passes(self, value: int, test: Test) -> bool:
        number = self.number
        return (
            (test.is_ is None or value == number(test.is_))
            and (test.at_least is None or value >= number(test.at_least))
            and (test.at_most is None or value <= number(test.at_most))
            and (test.above is None or value > number(test.above))
            and (test.below is None or value < number(test.below))
            and test.odd in (None, value % 2 == 1)
        )

    def holds(self, condition: Condition | None) -> bool:
        if condition is None:
            return True
        if condition.who:
            whom = self.players(condition.who)
            return any(all(self.touching(player)._tests(condition)) for player in whom)
        return all(self._tests(condition))

    def _tests(self, test: Condition) -> Iterator[bool]:
        facts, they = self.facts, self.they
        if test.against:
            yield self._foe_is(test.against)
        if test.attacking is not None:
            yield facts.attacking is test.attacking
        if test.retaliating is not None:
            attacker = facts.that_player if facts.attacking else facts.opponent
            between_players = facts.against in ("player", "follower")
            retaliation = between_players and attacker != self.state.turn
            yield facts.against is not None and retaliation == test.retaliating
        if test.cause:
            yield facts.cause in test.cause
        if test.card:
            yield self.is_kind(facts.that_card, test.card)
        if test.source:
            yield self.is_kind(facts.source, test.source)
        for fact, wanted in test.facts.items():
            yield self.passes(self.fact(fact, they), wanted)
        if test.count:
            yield self.passes(self.number(test.count), test.is_ or AT_LEAST_ONE)
        if test.has:
            yield any(
                self.is_kind(card, test.has) for card in sources_of(they) + they.pieces if card
            )
        if test.using:
            yield any(self.is_kind(c, test.using) for c in lasting_sources(they) + facts.boosts)
        if test.at:
            yield they.at in self.places(test.at)
        if test.hex:
            yield facts.that_hex in self.places(test.hex)
        if test.player:
            yield any(player is they for player in self.touching(self.you).players(test.player))
        if test.flying is not None:
            yield self.flies(they) == test.flying
        if test.this_turn:
            yield any(h.seat == they.seat and h.what in test.this_turn for h in self.state.happened)
        if test.not_:
            yield not self.holds(test.not_)
        if test.any:
            yield any(map(self.holds, test.any))
        yield from map(self.holds, test.all)

    def _foe_is(self, kinds: list[str]) -> bool:
        """By its kind, or by the id or a tag of its card, or of a player's hero or faction."""
        facts = self.facts
        if facts.against == "player" and facts.opponent is not None:
            foe = self.state.players[facts.opponent]
            return "player" in kinds or any(self.is_kind(c, kinds) for c in (foe.hero, foe.faction))
        return facts.against in kinds or bool(
            facts.against and self.is_kind(facts.that_card, kinds)
        )
