"""Puts a card's effects into words, so that its text cannot disagree with what it does."""

from collections.abc import Iterator, Sequence

from tablejudge.engine.wording import plural
from tablejudge.games.chaos_kingdoms.board import hexes
from tablejudge.games.chaos_kingdoms.cards import (
    Effect,
    Enemy,
    EventCard,
    Follower,
    Item,
    Named,
    Source,
    Spell,
)

WHO = {"drawer": "you", "others": "all other players", "everyone": "all players"}
WHOLE_BOARD = 100


def text_of(card: Named) -> str:
    sentences = [sentence[0].upper() + sentence[1:] for sentence in _sentences(card)]
    if not sentences and isinstance(card, Item) and card.xp:
        return f"No effect, but sells for {card.xp} XP."
    return " ".join(s if s[-1] in ".!?。" else f"{s}." for s in sentences) or "No effect."


def _sentences(card: Named) -> Iterator[str]:
    if isinstance(card, Enemy):
        yield f"fights with attack {card.strength}"
        yield from (f"if you win, {_effect(effect)}" for effect in card.on_win)
        yield from (f"if you lose, {_effect(effect)}" for effect in card.on_loss)
    if isinstance(card, EventCard):
        yield from map(_effect, card.effects)
    if isinstance(card, Source):
        yield from _lasting(card)
        yield from _powers(card)
    if isinstance(card, Follower):
        yield f"defends itself with attack {card.strength}"
    if isinstance(card, Item) and card.charges:
        die = "as many charges as a die shows"
        yield f"comes with {die if card.charges == 'die' else plural(card.charges, 'charge')}"


def _reach(reach: int) -> str:
    return "anywhere on the board" if reach == WHOLE_BOARD else f"within {hexes(reach)}"


def _either(words: Sequence[str]) -> str:
    *most, last = dict.fromkeys(words)
    return f"{', '.join(most)} or {last}" if most else last


def _lasting(source: Source) -> Iterator[str]:
    if source.attack:
        yield f"+{source.attack} attack"
    if source.range > 1:
        yield f"you can attack {_reach(source.range)}"
    if source.flight or source.teleportation:
        yield f"{'flight' if source.flight else 'teleportation'}: water does not slow you"
    if source.carry:
        yield f"you can carry {plural(source.carry, 'more item')}"


def _powers(source: Source) -> Iterator[str]:
    use = "cast this to" if isinstance(source, Spell) else "you may"
    if isinstance(source, Item) and source.charges:
        use = "spend a charge to"
    strike = f"attack a target {_reach(source.strike or 0)}"
    boost = f"gain +{source.boost} attack for one battle"
    if source.strike and source.boost:
        yield f"{use} {strike}, to {boost}, or both"
    elif source.strike or source.boost:
        yield f"{use} {strike if source.strike else boost}"
    if destroy := source.destroy:
        kinds = _either(destroy.targets)
        yield f"as an action, {use} destroy an opponent's {kinds} {_reach(destroy.range)}"
    if steal := source.steal:
        what = "an item, a spell or a tesseract piece" if steal.pieces else "an item or a spell"
        yield f"as an action, {use} steal {what} from an opponent {_reach(steal.range)}"
    if source.heal:
        yield f"before rolling, {use} regain {plural(source.heal, 'life', 'lives')}"
    if source.fly:
        yield f"before rolling, {use} fly for the turn"
    if source.stride:
        yield f"before rolling, {use} add {hexes(source.stride)} to your move"
    if source.jump:
        to = "on the board" if source.jump == WHOLE_BOARD else _reach(source.jump)
        yield f"instead of rolling, {use} jump to any hex {to}"
    if source.manual:
        yield f"before rolling, {use} do this: {source.manual}"


def _effect(effect: Effect) -> str:
    amount, who = effect.amount, WHO[effect.who]
    if effect.type == "manual":
        return f"{who} do this: {effect.text}"
    lives = plural(amount, "life", "lives")

    def newest(kind: str) -> str:
        whose = "your" if effect.who == "drawer" else "their"
        return (
            f"lose {whose} newest {kind}"
            if amount == 1
            else f"lose {whose} {amount} newest {kind}s"
        )

    does = {
        "heal": f"regain {lives}",
        "lose_life": f"lose {lives}",
        "gain_xp": f"gain {amount} XP",
        "lose_xp": f"lose {amount} XP",
        "gain_gold": f"gain {amount} gold attack",
        "draw_loot": f"draw {plural(amount, 'loot card')}",
        "lose_item": newest("item"),
        "lose_spell": newest("spell"),
        "lose_follower": newest("follower"),
        "go_to_city": "are carried to the nearest city",
    }
    return f"{who} {does[effect.type]}"
