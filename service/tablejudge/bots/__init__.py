"""The bots that play any game, and what a game may lend to them and to a simulation."""

from tablejudge.bots.search import search
from tablejudge.engine.referee import Planner

PLANNERS: dict[str, Planner] = {"search": search}
