"""What the benchmark sends: positions and records from games that bots played."""

from dataclasses import dataclass
from random import Random

from tablejudge.engine.referee import Setup
from tests.play.driver import plain

GAMES_PLAYED = 15
MOST_MOVES = 3000


@dataclass
class Played:
    setup: dict
    states: list  # the one before each move
    actions: list

    @property
    def record(self):
        return {"setup": self.setup, "moves": [{"action": action} for action in self.actions]}


def play(referee, setup, choose, most):
    match, game = referee.begin(Setup(**setup)), Played(setup, [], [])
    while referee.to_act(match) is not None and len(game.actions) < most:
        action = choose(match)
        game.states.append(plain(match.state))
        game.actions.append(plain(action))
        referee.play(match, action)
    return game


def bot_games(referee, **setup):
    """Games of `greedy` against itself, for every number of players in turn."""
    stream, seatings = Random(0), referee.game.players
    bot = "greedy" if "greedy" in referee.bots else "random"
    return [
        play(
            referee,
            {"players": seatings[number % len(seatings)], "seed": f"bench-{number}"} | setup,
            lambda match: referee.suggest(match, bot, stream),
            MOST_MOVES,
        )
        for number in range(GAMES_PLAYED)
    ]


def mid_game_moves(games, each=20):
    """Bodies for `apply`, from the middle third of each game."""
    stream = Random(0)
    bodies = [
        {"state": game.states[index], "action": game.actions[index]}
        for game in games
        for index in stream.choices(
            range(len(game.actions) // 3, len(game.actions) * 2 // 3), k=each
        )
    ]
    stream.shuffle(bodies)
    return bodies


def longest_record(referees, moves):
    """The game id and a record of `moves` moves: players who only ever time out."""
    for referee in referees:
        game = play(referee, {"players": 4, "seed": "long"}, referee.default_action, moves)
        if len(game.actions) == moves:
            return referee.game.id, game.record
    raise AssertionError(f"No game lasts {moves} moves")
