"""Mole King as the engine sees it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from tablejudge import gamekit
from tablejudge.engine.game import Game, Shapes
from tablejudge.gamekit import Fault, Offer, Prompt
from tablejudge.games.mole_king import guessing
from tablejudge.games.mole_king.actions import Action, EndTurn
from tablejudge.games.mole_king.bot.greedy import greedy
from tablejudge.games.mole_king.bot.hints import MoleHints
from tablejudge.games.mole_king.checks.pack import pack_faults
from tablejudge.games.mole_king.checks.state import state_faults
from tablejudge.games.mole_king.constants import COLOURS, FEWEST_PLAYERS
from tablejudge.games.mole_king.drawing.table import render
from tablejudge.games.mole_king.events import Event
from tablejudge.games.mole_king.observer import MoleObserver
from tablejudge.games.mole_king.options import REVISIONS, Options, shortest, with_rulings
from tablejudge.games.mole_king.pack import MolePack, MolePackFile, Pack
from tablejudge.games.mole_king.rules import correcting, finishing, placing, turns
from tablejudge.games.mole_king.rules.position import Match
from tablejudge.games.mole_king.state import Player, Reason, Section, State
from tablejudge.games.mole_king.view import View, view_of
from tablejudge.games.mole_king.words import MoleWords


class MoleKing(Game[State, MolePack]):
    id = "mole-king"
    name = "Mole King"
    players = range(FEWEST_PLAYERS, COLOURS + 1)
    folder = Path(__file__).parent
    revisions = REVISIONS
    turn_rule = "MK-1.4"
    end_rules = {"most_moles": "MK-3.2", "last_standing": "MK-1.4"}
    shapes = Shapes(
        state=State,
        options=Options,
        action=Action,
        event=Event,
        view=View,
        reason=Reason,
        choice_value=str | int | Section,
        pack_file=MolePackFile,
        served_pack=Pack,
    )
    action_rules = (placing.PlaceRule(), finishing.PayRule(), finishing.EndTurnRule())
    adjust_rule = correcting.AdjustRule()
    bots = {"greedy": greedy}
    search_hints = MoleHints()
    observer = MoleObserver()
    words = MoleWords

    def pack_faults(self, file: MolePackFile) -> Iterable[Fault]:
        return pack_faults(file)

    def build_pack(self, file: MolePackFile) -> MolePack:
        return MolePack(file)

    def empty_state(self, header: dict[str, Any], players: int, options: Options) -> State:
        seats = [Player(seat, options.starting_gold) for seat in range(players)]
        return State(**header, options=shortest(header["rules"], options), players=seats)

    def begin(self, match: Match, first_seat: int) -> None:
        turns.begin(match, first_seat)

    def check_state(self, match: Match) -> list[Fault]:
        match.state.options = shortest(match.state.rules, match.state.options)
        return state_faults(match)

    def rule_values(self, revision: int, options: Options) -> dict[str, object]:
        values = asdict(with_rulings(revision, options))
        limits = {
            f"{name}_shown": values[name] for name in ("max_overlap", "silver_supply", "max_silver")
        }
        return values | {name: "∞" if most is None else most for name, most in limits.items()}

    def is_playing(self, state: State, seat: int) -> bool:
        return not state.players[seat].resigned

    def prompt(self, match: Match) -> Prompt | None:
        state = match.state
        return None if state.phase == "over" else Prompt(state.turn, state.phase)

    def outcome(self, match: Match) -> gamekit.Outcome | None:
        return turns.outcome_of(match) if match.state.phase == "over" else None

    def resign(self, match: Match, seat: int) -> None:
        turns.resign(match, seat)

    def default_action(self, match: Match, offers: list[Offer]) -> gamekit.Action:
        first: gamekit.Action = offers[0].action
        return EndTurn(first.seat) if match.state.phase == "finish" else first

    def view(self, match: Match, viewer: int | None) -> View:
        return view_of(match, viewer)

    def hide(self, match: Match, seat: int) -> None:
        guessing.hide(match, seat)

    def deal(self, match: Match, seat: int) -> None:
        guessing.deal(match, seat)

    def render(self, view: View, words: MoleWords, coordinates: bool) -> str:
        return render(view, words, coordinates)
