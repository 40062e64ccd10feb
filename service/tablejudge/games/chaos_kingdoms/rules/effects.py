"""What the effects of events and enemies do."""

from collections.abc import Sequence

from tablejudge.games.chaos_kingdoms.cards import Effect
from tablejudge.games.chaos_kingdoms.events.cards import ManualEffect
from tablejudge.games.chaos_kingdoms.rules.death import lose_lives
from tablejudge.games.chaos_kingdoms.rules.holdings import discard, draw_loot
from tablejudge.games.chaos_kingdoms.rules.movement import go
from tablejudge.games.chaos_kingdoms.rules.position import Match, clockwise, hex_of
from tablejudge.games.chaos_kingdoms.rules.scores import change_lives, change_xp, gain_gold
from tablejudge.games.chaos_kingdoms.rules.turns import win
from tablejudge.games.chaos_kingdoms.state import Player


def resolve_effects(match: Match, drawer: Player, card: str, effects: Sequence[Effect]) -> None:
    """CK-3.6: living players one at a time, clockwise from the drawer, with a win check each."""
    for effect in effects:
        for player in clockwise(match.state, drawer.seat):
            if win(match.state):
                return
            if effect.who == "everyone" or (effect.who == "drawer") == (player is drawer):
                _touch(match, player, card, effect)


def _touch(match: Match, player: Player, card: str, effect: Effect) -> None:
    amount = effect.amount
    match effect.type:
        case "heal":
            change_lives(match, player, amount)
        case "lose_life":
            lose_lives(match, player, amount)
        case "gain_xp":
            change_xp(match, player, amount)
        case "lose_xp":
            change_xp(match, player, -amount)
        case "gain_gold":
            gain_gold(match, player, amount)
        case "draw_loot":
            for _ in range(amount):
                draw_loot(match, player)
        case "lose_item":
            discard(match, player, [item.card for item in player.items[-amount:]], "effect")
        case "lose_spell":
            discard(match, player, player.spells[-amount:], "effect")
        case "lose_follower":
            discard(match, player, player.followers[-amount:], "effect")
        case "go_to_city":
            away, city = match.pack.cities_from[hex_of(player)][0]
            if away:
                go(match, player, match.pack.cities[city].at, "effect")
        case "manual":
            match.events.append(ManualEffect(player.seat, card, effect.text or ""))
