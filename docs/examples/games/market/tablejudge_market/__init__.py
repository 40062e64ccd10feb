"""Market: roll for goods and sell them. It shows phases, house rules and a pack of cards."""

from collections.abc import Iterator
from typing import Annotated, Literal

from tablejudge import gamekit as kit

MOST = 3


class Good(kit.Input):
    id: kit.Slug
    name: kit.Name
    value: kit.Count = 1
    rare: bool = False


class PackFile(kit.PackFile):
    goods: list[Good]


class Options(kit.Options):
    goal: Annotated[kit.Count, kit.doc("The coins that win.")] = 20
    double_rare: Annotated[bool, kit.doc("Rare goods pay double.")] = False


class Player(kit.Player):
    hand: list[kit.Id] = []
    coins: kit.Count = 0


class State(kit.TurnState):
    players: list[Player]
    options: Options = Options()
    phase: Literal["roll", "sell"] = "roll"


Match = kit.Match[State, kit.Pack]


class Roll(kit.Action):
    """Roll for one of the goods."""


class Sell(kit.Action):
    """Sell goods, and end the turn."""

    goods: list[kit.Id]


class Pass(kit.Action):
    """Sell nothing, and end the turn."""


class Rolled(kit.Event):
    seat: int
    die: int
    sentence = "{seat} rolls {die}."


class Took(kit.Event):
    seat: int
    good: str
    sentence = "{seat} takes {good.name}."


class Sold(kit.Event):
    seat: int
    goods: list[str]
    coins: int
    sentence = "{seat} sells {goods.name} for {coins}."


class Passed(kit.Event):
    seat: int
    sentence = "{seat} passes."


def held(state: State) -> list[str]:
    return [good for player in state.players for good in player.hand]


def price(good: Good, options: Options) -> int:
    return good.value * (2 if options.double_rare and good.rare else 1)


class RollRule(kit.ActionRule[State, kit.Pack, Roll]):
    action = Roll
    phases = ("roll",)

    def perform(self, match: Match, action: Roll) -> None:
        die = match.chance.die("goods", sides=8, seat=action.seat)
        match.events.append(Rolled(action.seat, die))
        left = sorted({good.id for good in match.pack.file.goods} - set(held(match.state)))
        if die >= 3 and left:  # M-1
            good = match.chance.card("goods", left, [], action.seat)
            match.state.players[action.seat].hand.append(good)
            match.events.append(Took(action.seat, good))
        match.state.phase = "sell"


class SellRule(kit.ActionRule[State, kit.Pack, Sell]):
    action = Sell
    phases = ("sell",)

    def refusals(self, match: Match, action: Sell) -> Iterator[kit.Refusal]:
        own = set(action.goods) & set(match.state.players[action.seat].hand)
        if not 1 <= len(own) == len(action.goods) <= MOST:
            detail = kit.Message("Name 1 to {most} of your goods, each once.", most=MOST)
            yield kit.Refusal("wrong_goods", "M-2", detail)

    def offers(self, match: Match, seat: int) -> Iterator[kit.Offer]:
        if hand := match.state.players[seat].hand:
            goods = kit.Choice("goods", some_of=list(hand), min=1, max=min(MOST, len(hand)))
            yield kit.Offer(Sell(seat, hand[:1]), [goods])

    def perform(self, match: Match, action: Sell) -> None:
        player, options = match.state.players[action.seat], match.state.options
        sold = [good for good in match.pack.file.goods if good.id in action.goods]
        coins = sum(price(good, options) for good in sold)
        player.hand = [good for good in player.hand if good not in action.goods]
        player.coins = min(player.coins + coins, options.goal)  # so that it stays a `Count`
        match.events.append(Sold(action.seat, action.goods, coins))
        kit.end_turn(match)


class PassRule(kit.ActionRule[State, kit.Pack, Pass]):
    action = Pass
    phases = ("sell",)

    def perform(self, match: Match, action: Pass) -> None:
        match.events.append(Passed(action.seat))
        kit.end_turn(match)


class Market(kit.TurnGame[State]):
    id = "market"
    name = "Market"
    players = range(2, 5)
    state = State
    action_rules = (RollRule(), SellRule(), PassRule())
    events = (Rolled, Took, Sold, Passed)
    pack_file = PackFile
    die_sides = 8
    turn_rule = "M-1"
    win_rule = "M-3"

    def begin_turn(self, match: Match) -> None:
        match.state.phase = "roll"

    def resign(self, match: Match, seat: int) -> None:
        match.state.players[seat].hand = []  # or the others could run out of goods
        super().resign(match, seat)

    def winners(self, match: Match) -> list[int] | None:
        return [p.seat for p in match.state.players if p.coins >= match.state.options.goal] or None

    def state_faults(self, match: Match) -> Iterator[kit.Fault]:
        goods = held(match.state)
        if len(set(goods) & match.pack.names.keys()) != len(goods):
            yield kit.Fault("/players", "Each of the goods must be in the pack, and held once.")
