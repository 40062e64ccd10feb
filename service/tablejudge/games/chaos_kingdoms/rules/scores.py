"""Changes to a player's lives, XP and gold attack, each within its bounds."""

from tablejudge.games.chaos_kingdoms.constants import LIVES, MOST_GOLD, MOST_XP
from tablejudge.games.chaos_kingdoms.events.scores import GoldGained, LivesChanged, XpChanged
from tablejudge.games.chaos_kingdoms.rules.position import Match
from tablejudge.games.chaos_kingdoms.state import Player


def change_lives(match: Match, player: Player, by: int) -> None:
    """CK-4.9: nothing heals above 5."""
    if change := min(max(player.lives + by, 0), LIVES) - player.lives:
        player.lives += change
        match.events.append(LivesChanged(player.seat, change, player.lives))


def change_xp(match: Match, player: Player, by: int) -> None:
    """CK-8.11: XP stops at 9,999."""
    if change := min(max(player.xp + by, 0), MOST_XP) - player.xp:
        player.xp += change
        match.events.append(XpChanged(player.seat, change, player.xp))


def gain_gold(match: Match, player: Player, amount: int) -> None:
    """CK-8.11: gold attack stops at 9,999."""
    if change := min(amount, MOST_GOLD - player.gold_attack):
        player.gold_attack += change
        match.events.append(GoldGained(player.seat, change, player.gold_attack))
