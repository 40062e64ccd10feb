import json
from functools import cache

from click.testing import CliRunner

from tablejudge.cli.conform import conform
from tablejudge.conformance.reading import read_cases, shipped_folders
from tablejudge.conformance.runner import Answer
from tablejudge.games import GAMES
from tablejudge.registry.packs import referees_for

# A file of a team's own, up to its first case, which is on line 13.
HEAD = """\
format: 1
game: mole-king
positions:
  default:
    game: mole-king
    format: 1
    rules: 1
    pack: standard@1
    players: [{seat: 0}, {seat: 1}]
  trio:
    players: {2: {seat: 2}}
cases:
"""
PLACE = "{type: place, seat: 0, card: red-full, at: {x: 1, y: 0}}"


def case(step, rest="", name="ours-1", rules="MK-2.4"):
    """Five lines, of which the last is the step."""
    return (
        f"  - id: {name}\n    title: Ours\n    rules: [{rules}]\n    steps:\n      - {step}\n{rest}"
    )


def written(folder, *cases, name="ours.yaml"):
    path = folder / name
    path.write_text(HEAD + "".join(cases), encoding="utf-8")
    return path


@cache
def shipped():
    referees = {referee.game.id: referee for referee in referees_for(GAMES)}
    return read_cases(shipped_folders(referees.values()), referees)


def command(*arguments, **environment):
    return CliRunner().invoke(conform, list(map(str, arguments)), env=environment)


def altering(transport, alter):
    """A transport whose answers `alter` has changed in place."""

    def post(path, body):
        status, content = transport(path, body)
        answer = json.loads(content)
        alter(answer)
        return Answer(status, json.dumps(answer).encode())

    return post
