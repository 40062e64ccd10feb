"""Redraws the pictures under docs/images: `python -m tests.drawings.samples`."""

from pathlib import Path

import msgspec

from tablejudge.engine.referee import Setup
from tablejudge.games import GAMES
from tablejudge.registry.packs import referees_for

IMAGES = Path(__file__).parents[2] / "docs" / "images"
# Players, options, and how many moves the bots make.
GAMES_SHOWN = {"chaos-kingdoms": (5, {"setup": "random"}, 420), "mole-king": (4, {}, 96)}

if __name__ == "__main__":
    for referee in referees_for(GAMES):
        game = referee.game
        players, options, moves = GAMES_SHOWN[game.id]
        options = msgspec.convert(options, game.shapes.options)
        match = referee.begin(Setup(players, "gallery", options=options))
        for _ in range(moves):
            referee.play(match, referee.suggest(match, "greedy"))
        drawing = referee.render(match, referee.to_act(match))
        (IMAGES / f"{game.id}.svg").write_text(drawing + "\n", encoding="utf-8")
