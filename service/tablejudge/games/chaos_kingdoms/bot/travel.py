"""The first half of a turn: getting ready, using powers before the roll, and moving."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from msgspec.structs import replace

from tablejudge.engine.chance import SIDES
from tablejudge.engine.offers import Offer
from tablejudge.engine.wire import Action
from tablejudge.games.chaos_kingdoms.actions import Activate, AskPermission, Equip, Move, Roll
from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.bot.hex_values import Survey
from tablejudge.games.chaos_kingdoms.bot.tables import cost_of
from tablejudge.games.chaos_kingdoms.bot.valuation import DESPERATE, Valuation, where
from tablejudge.games.chaos_kingdoms.cards import Source

LONGEST_STRIDE = 12  # that is looked at, which bounds the routes that the board keeps


def start(valuation: Valuation, offers: list[Offer], stream: Random) -> Action:
    """Each preparation is offered once a turn, so they come to an end."""
    if preparation := next(_preparations(valuation, offers), None):
        return preparation
    onward = next(offer for offer in offers if isinstance(offer.action, Roll | Move))
    powers = [offer for offer in offers if _moves(valuation, offer)]
    if powers and (power := _best_power(valuation, powers, stream)):
        return power
    return move(valuation, [onward], stream) if onward.choices else onward.action


def move(valuation: Valuation, offers: list[Offer], stream: Random) -> Action:
    return Move(
        valuation.seat, _best_hex(Survey(valuation), offers[0].choices[0].one_of or (), stream)
    )


def _best_hex(survey: Survey, hexes: Iterable[Hex], stream: Random) -> Hex:
    worth = {at: survey.worth(at) for at in hexes}
    best = max(worth.values())
    return stream.choice([at for at in worth if worth[at] == best])


def _source(valuation: Valuation, offer: Offer) -> Source:
    return valuation.pack.sources[offer.action.source]


def _moves(valuation: Valuation, offer: Offer) -> bool:
    if not isinstance(offer.action, Activate):
        return False
    source = _source(valuation, offer)
    return bool(source.jump or source.stride or source.fly)


def _free_stride(valuation: Valuation, source: Source) -> int:
    """A longer move that costs nothing is always taken: moving less is allowed (CK-2.2)."""
    return source.stride if source.stride and not cost_of(valuation.pack, source.id) else 0


def _preparations(valuation: Valuation, offers: list[Offer]) -> Iterator[Action]:
    me = valuation.me
    for offer in offers:
        action = offer.action
        if isinstance(action, Equip):
            best = valuation.items_by_use()[: len(action.items)]
            if not all(item.in_use for item in best):
                yield Equip(me.seat, [item.card for item in best])
        elif isinstance(action, Activate) and (lives := _source(valuation, offer).heal):
            wasted = me.lives + lives > valuation.max_lives and me.lives > DESPERATE
            cost = cost_of(valuation.pack, action.source)
            if not cost or (valuation.healing(lives) > cost and not wasted):
                yield action
        elif isinstance(action, Activate) and _free_stride(valuation, _source(valuation, offer)):
            yield action
        elif isinstance(action, AskPermission) and me.lives <= DESPERATE:
            _, nearest = valuation.pack.cities_from(where(me))[0]
            if nearest in (offer.choices[0].one_of or ()):
                yield AskPermission(me.seat, nearest)


def _best_power(valuation: Valuation, offers: Sequence[Offer], stream: Random) -> Action | None:
    """The jump, longer move or flight that gains most over a plain roll, if any gains at all."""
    survey, flies = Survey(valuation), valuation.me.flies
    stride = sum(_free_stride(valuation, source) for source in valuation.sources)
    plain = mean_move(valuation, survey, stride, flies)
    best: Action | None = None
    most = 0.0
    for offer in offers:
        source, action = _source(valuation, offer), offer.action
        if source.jump:
            action = replace(action, to=_best_hex(survey, offer.choices[0].one_of or (), stream))
            worth = survey.worth(action.to)
        else:
            worth = mean_move(valuation, survey, stride + (source.stride or 0), flies or source.fly)
        if (gain := worth - plain - cost_of(valuation.pack, source.id)) > most:
            best, most = action, gain
    return best


def mean_move(valuation: Valuation, survey: Survey, stride: int, flying: bool) -> float:
    """The worth of the best hex in reach, on average over the die."""
    board, here = valuation.pack.board, where(valuation.me)
    if here in board.water and not flying:
        return max(map(survey.worth, board.neighbours[here]))  # CK-2.4
    best: dict[int, float] = {}
    for at, steps in board.routes(here, SIDES + min(stride, LONGEST_STRIDE), flying).items():
        roll, worth = max(steps - stride, 1), survey.worth(at)
        best[roll] = max(worth, best.get(roll, worth))
    rolls = range(1, SIDES + 1)
    return sum(max(best[least] for least in best if least <= roll) for roll in rolls) / SIDES
