"""Changes to a player's lives, XP and gold attack, each within its bounds."""

from tablejudge.games.chaos_kingdoms.ability_state import Counter, Facts
from tablejudge.games.chaos_kingdoms.constants import MOST_GOLD, MOST_XP
from tablejudge.games.chaos_kingdoms.events.abilities import CountersChanged, GoldLost
from tablejudge.games.chaos_kingdoms.events.scores import GoldGained, LivesChanged, XpChanged
from tablejudge.games.chaos_kingdoms.language.shapes import MOST
from tablejudge.games.chaos_kingdoms.rules.modifiers import forbidder
from tablejudge.games.chaos_kingdoms.rules.position import Match, counters_on
from tablejudge.games.chaos_kingdoms.rules.standing import max_lives
from tablejudge.games.chaos_kingdoms.rules.triggers import notify
from tablejudge.games.chaos_kingdoms.state import Player


def set_lives(match: Match, player: Player, lives: int) -> None:
    if change := lives - player.lives:
        player.lives = lives
        match.events.append(LivesChanged(player.seat, change, lives))


def heal(match: Match, player: Player, lives: int, cause: str = "effect") -> None:
    """CK-4.9: nothing heals above the most lives."""
    regained = min(lives, max_lives(match, player) - player.lives)
    if regained > 0 and not forbidder(match, player, "heal", Facts(cause=cause)):
        set_lives(match, player, player.lives + regained)
        notify(match, "healed", player, amount=regained, cause=cause)


def change_xp(match: Match, player: Player, by: int) -> int:
    """CK-8.11: XP stops at 9,999. Returns the change."""
    if change := min(max(player.xp + by, 0), MOST_XP) - player.xp:
        player.xp += change
        match.events.append(XpChanged(player.seat, change, player.xp))
    if change < 0:
        notify(match, "xp_lost", player, amount=-change)
    return change


def gain_xp(match: Match, player: Player, xp: int, cause: str = "effect") -> None:
    if xp > 0 and not forbidder(match, player, "gain_xp", Facts(cause=cause)):
        notify(match, "xp_gained", player, amount=change_xp(match, player, xp), cause=cause)


def change_gold(match: Match, player: Player, by: int) -> None:
    """CK-8.11: gold attack stops at 9,999."""
    if change := min(max(player.gold_attack + by, 0), MOST_GOLD) - player.gold_attack:
        player.gold_attack += change
        changed = GoldGained if change > 0 else GoldLost
        match.events.append(changed(player.seat, change, player.gold_attack))


def change_counters(match: Match, card: str, by: int) -> None:
    state = match.state
    before = counters_on(state, card)
    if (count := min(max(before + by, 0), MOST)) != before:
        others = [counter for counter in state.counters if counter.card != card]
        state.counters = [*others, Counter(card, count)] if count else others
        match.events.append(CountersChanged(card, count))
