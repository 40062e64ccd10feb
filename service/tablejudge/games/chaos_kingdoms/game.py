"""Chaos Kingdoms as the engine sees it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tablejudge.engine import wire
from tablejudge.engine.cooperation import cooperative_yield
from tablejudge.engine.forecast import Forecast
from tablejudge.engine.game import Game, Prompt, Shapes
from tablejudge.engine.offers import Offer
from tablejudge.engine.refusals import Fault, Refusal
from tablejudge.engine.wire import Outcome
from tablejudge.engine.words import Words
from tablejudge.games.chaos_kingdoms import explaining
from tablejudge.games.chaos_kingdoms.actions import Action, Decline, Pass
from tablejudge.games.chaos_kingdoms.board import Hex
from tablejudge.games.chaos_kingdoms.bot.greedy import greedy
from tablejudge.games.chaos_kingdoms.bot.hints import ChaosHints
from tablejudge.games.chaos_kingdoms.card_text import text_of
from tablejudge.games.chaos_kingdoms.checks.pack import pack_faults
from tablejudge.games.chaos_kingdoms.checks.state import state_faults
from tablejudge.games.chaos_kingdoms.constants import FEWEST_PLAYERS, MOST_PLAYERS
from tablejudge.games.chaos_kingdoms.drawing.map import render
from tablejudge.games.chaos_kingdoms.events import Event
from tablejudge.games.chaos_kingdoms.language.compiling import abilities_of, reader_for
from tablejudge.games.chaos_kingdoms.observer import ChaosObserver
from tablejudge.games.chaos_kingdoms.pack import ChaosPack, ChaosPackFile, Pack, size_of
from tablejudge.games.chaos_kingdoms.rules import (
    activating,
    adjusting,
    answering,
    attack_board,
    attack_players,
    death,
    decks,
    encounters,
    flow,
    movement,
    notes,
    permission,
    preparing,
    setup,
    steal_destroy,
    trade,
    turns,
    visits,
)
from tablejudge.games.chaos_kingdoms.rules.position import Match
from tablejudge.games.chaos_kingdoms.state import Options, Player, Reason, State
from tablejudge.games.chaos_kingdoms.view import View, view_of
from tablejudge.games.chaos_kingdoms.words import ChaosWords


class ChaosKingdoms(Game[State, ChaosPack]):
    id = "chaos-kingdoms"
    name = "Chaos Kingdoms"
    players = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
    folder = Path(__file__).parent
    revisions = (1, 2)
    turn_rule = "CK-2.7"
    end_rules = dict.fromkeys(turns.WINS, "CK-1.7") | {"round_limit": "CK-1.8", "card": "CK-9.11"}
    shapes = Shapes(
        state=State,
        options=Options,
        action=Action,
        event=Event,
        view=View,
        reason=Reason,
        choice_value=str | int | Hex,
        pack_file=ChaosPackFile,
        served_pack=Pack,
    )
    action_rules = (
        *setup.SETUP_RULES,
        movement.RollRule(),
        movement.MoveRule(),
        preparing.EquipRule(),
        activating.ActivateRule(),
        preparing.DiscardRule(),
        encounters.EncounterRule(),
        encounters.SearchRule(),
        encounters.FightRule(),
        encounters.TakeCardRule(),
        encounters.LeaveCardRule(),
        visits.HealRule(),
        visits.SellRule(),
        visits.CashInRule(),
        visits.BuildShrineRule(),
        permission.AskPermissionRule(),
        permission.GrantPermissionRule(),
        permission.RefusePermissionRule(),
        trade.OfferTradeRule(),
        trade.AcceptTradeRule(),
        trade.DeclineTradeRule(),
        *flow.COUNTER_BATTLES,
        attack_board.AttackCityRule(),
        attack_board.AttackJabberwockyRule(),
        steal_destroy.StealRule(),
        attack_players.DefendRule(),
        attack_players.DeclineRetaliationRule(),
        turns.PassRule(),
        answering.ChooseRule(),
        answering.SayYesRule(),
        answering.SayNoRule(),
    )
    adjust_rule = adjusting.AdjustRule()
    bots = {"greedy": greedy}
    search_hints = ChaosHints()
    observer = ChaosObserver()
    words = ChaosWords

    def pack_faults(self, file: ChaosPackFile) -> Iterable[Fault]:
        return pack_faults(file)

    def build_pack(self, file: ChaosPackFile) -> ChaosPack:
        reader, size = reader_for(file), size_of(file)
        pack = ChaosPack(file, lambda card: abilities_of(card, reader, size))
        words = ChaosWords(pack)
        for card in pack.without_text.values():
            cooperative_yield()
            card.text = text_of(card, words)
        return pack

    def empty_state(self, header: dict[str, Any], players: int, options: Options) -> State:
        seats = [Player(seat=seat, lives=options.max_lives) for seat in range(players)]
        return State(**header, options=options, phase="setup", players=seats)

    def begin(self, match: Match, first_seat: int) -> None:
        setup.begin(match, first_seat)
        flow.settle(match)

    def check_state(self, match: Match) -> list[Fault]:
        state = match.state
        if faults := state_faults(match):
            return faults
        state.cities = [claim for claim in state.cities if claim.shrine or claim.owner is not None]
        return []

    def is_playing(self, state: State, seat: int) -> bool:
        return state.players[seat].lives > 0

    def traits(self, match: Match, seat: int) -> dict[str, str]:
        player = match.state.players[seat]
        chosen = {"hero": player.hero, "faction": player.faction}
        return {trait: value for trait, value in chosen.items() if value}

    def prompt(self, match: Match) -> Prompt | None:
        return flow.prompt(match)

    def outcome(self, match: Match) -> Outcome | None:
        return turns.outcome_of(match) if match.state.phase == "over" else None

    def resign(self, match: Match, seat: int) -> None:
        death.resign(match, match.state.players[seat])

    def settle(self, match: Match) -> None:
        flow.settle(match)

    def default_action(self, match: Match, offers: list[Offer]) -> wire.Action:
        # Every other default is the first offer: the roll, no boosts, the newest items.
        last = offers[-1].action
        action: wire.Action = last if isinstance(last, Pass | Decline) else offers[0].action
        return action

    def view(self, match: Match, viewer: int | None) -> View:
        return view_of(match, viewer)

    def refusals_ahead(self, match: Match, action: wire.Action, rule: Any) -> Iterable[Refusal]:
        return explaining.refusals_ahead(match, action, rule)

    def forecast(
        self, match: Match, action: wire.Action, rule: Any, words: Words
    ) -> Forecast | None:
        return explaining.forecast(match, action, rule, words)

    def sees_more(self, match: Match, seat: int) -> bool:
        has_looked = any(seat in top.seen_by for top in match.state.deck_top)
        return has_looked or any(note.seat == seat for _, note in notes.notes_of(match.state))

    def hide(self, match: Match, seat: int) -> None:
        decks.hide(match, seat)
        notes.hide(match.state, seat)

    def deal(self, match: Match, seat: int) -> None:
        decks.deal(match)
        notes.deal(match.state)

    def render(self, view: View, words: ChaosWords, coordinates: bool) -> str:
        return render(view, words, coordinates)
