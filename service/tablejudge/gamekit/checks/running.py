"""Plays the games that the checks look at, and shortens one that fails."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from itertools import cycle, product
from random import Random
from typing import Any

from msgspec import inspect

from tablejudge.engine.game import AnyMatch
from tablejudge.engine.packs import STANDARD
from tablejudge.engine.records import RecordedMove
from tablejudge.engine.referee import Referee, Setup
from tablejudge.engine.refusals import Refused
from tablejudge.engine.wire import MAX_MOVES
from tablejudge.gamekit.checks.failures import Broken, CheckFailed, require
from tablejudge.gamekit.checks.guesses import Guesser
from tablejudge.gamekit.checks.mangling import is_played, mangled_states
from tablejudge.gamekit.checks.playing import choose, encode, plain, played
from tablejudge.gamekit.checks.steps import STEP_CHECKS, Step
from tablejudge.parsing.sheets.columns import members_of
from tablejudge.registry.tracebacks import described

NO_CRASH = "no rule crashes"
MANGLED = "mangled states are refused or playable"
ENDING = "games end"
LONGEST_SAMPLE = 350  # moves of one game, so that several setups get their turn
RESIGNING = 0.004
OTHER_SEEDS = 60  # tried for a shorter failure
MOST_CUTS = 400


@dataclass
class Run:
    """One game, as far as it has been played."""

    setup: Setup
    moves: list[RecordedMove] = field(default_factory=list)
    states: list[Any] = field(default_factory=list)
    failed: str | None = None  # the name of a check
    error: Exception | None = None

    def record(self) -> dict[str, Any]:
        setup = {key: value for key, value in asdict(self.setup).items() if value}
        return {"setup": plain(setup), "moves": plain(self.moves)}


def check_referee(referee: Referee, moves: int, passed: Callable[[str], object]) -> None:
    """Run every check, or raise `CheckFailed`."""
    setups, states, count = _setups(referee), [], 0
    while count < moves:
        run = _run(referee, next(setups), [*STEP_CHECKS], min(LONGEST_SAMPLE, moves // 4 + 1))
        if run.failed:
            run = _shortest(referee, run, setups)
            assert run.failed and run.error
            raise CheckFailed(run.failed, _described(run.error), run.record()) from run.error
        count += len(run.states)
        states += [*run.states[:2], *run.states[2 :: len(run.states) // 4 + 1], run.states[-1]]
    for name in STEP_CHECKS:
        passed(name)
    _check_mangled(referee, states[:: len(states) // 60 + 1], moves)
    passed(MANGLED)
    for players in {referee.game.players[0], referee.game.players[-1]}:
        _check_ending(referee, Setup(players, "ending", rules=referee.game.revisions[-1]))
    passed(ENDING)


def _setups(referee: Referee) -> Iterator[Setup]:
    """For ever: each number of players, revision, pack and house rule, seeded and at a table."""
    game = referee.game
    kinds = [*product(referee.packs.by_id, game.revisions, [False, True], game.players)]
    Random(0).shuffle(kinds)
    standard = referee.packs.find(STANDARD).id
    house_rules = cycle([None, *_house_rules(game.shapes.options)])
    for number, (pack, rules, table, players) in enumerate(cycle(kinds), 1):
        seed = None if table else str(number)
        setup = Setup(players, seed, table, pack=pack, rules=rules, options=next(house_rules))
        # The standard pack must begin with a seed, so its run reports why it does not.
        if _begins(referee, setup) or (not table and pack == standard):
            yield setup


def _house_rules(options: Any) -> Iterator[Any]:
    """The options with one changed, for each that is a yes or no or one of a few values."""
    info = inspect.type_info(options)
    assert isinstance(info, inspect.StructType)
    for option in info.fields:
        for member in members_of(option.type):
            values = getattr(member, "values", [True, False] * isinstance(member, inspect.BoolType))
            for value in values:
                if value != option.default and option.name != "allow_adjust":
                    yield options(**{option.name: value})


def _begins(referee: Referee, setup: Setup) -> bool:
    """A game whose setup takes chance has no table form, and a pack may seat fewer players."""
    try:
        referee.begin(setup)
    except Refused:
        return False
    except Exception:  # the run reports it
        return True
    return True


def _run(
    referee: Referee,
    setup: Setup,
    checks: Sequence[str],
    most: int,
    script: Sequence[RecordedMove] | None = None,
    number: int = 0,
) -> Run:
    """Play the script as far as it is legal, or else at random. Stop at the first failure."""
    run, stream = Run(setup), Random(f"{setup}{number}")
    guesser, check = Guesser(referee, Random(number)), NO_CRASH
    try:
        match = referee.begin(setup)
        same = encode(match.state) == encode(referee.begin(setup).state)
        check = "replays agree"
        require(same, "The same setup gave two states. Take all chance from `match.chance`.")
        step = Step(referee, match, None, None, stream, guesser)
        while True:
            run.states.append(plain(match.state))
            for check in checks:
                # A stream of the position's own, so that a shortened game meets the same guesses.
                guesser.stream = Random(encode(match.state))
                STEP_CHECKS[check](step._replace(stream=guesser.stream))
            check = NO_CRASH
            if len(run.moves) >= most or referee.to_act(match) is None:
                return run
            if (after := _next(referee, match, run, script, stream)) is None:
                return run
            step, match = Step(referee, after, match, run.moves[-1], stream, guesser), after
    except Exception as error:
        run.failed, run.error = check if isinstance(error, Broken) else NO_CRASH, error
        return run


def _next(
    referee: Referee,
    match: AnyMatch,
    run: Run,
    script: Sequence[RecordedMove] | None,
    stream: Random,
) -> AnyMatch | None:
    if script is None:
        action = choose(referee, match, stream, resigning=RESIGNING)
        run.moves.append(RecordedMove(action))
        match, run.moves[-1].chance = played(referee, match, action, stream)
        return match
    run.moves.append(move := script[len(run.moves)])
    match = match.copy()
    try:
        referee.play(match, move.action, move.chance)
    except Refused:
        return None
    return match


def _shortest(referee: Referee, run: Run, setups: Iterator[Setup]) -> Run:
    """Look for the same failure earlier in other games, and then leave moves out."""
    checks = [name for name in STEP_CHECKS if run.failed in (name, NO_CRASH)]

    def better(other: Run) -> bool:
        same = (other.failed, type(other.error)) == (run.failed, type(run.error))
        return same and len(other.moves) < len(run.moves)

    for number in range(1, OTHER_SEEDS + 1):
        if run.moves and better(
            other := _run(referee, next(setups), checks, len(run.moves), None, number)
        ):
            run = other
    cuts, size = 0, len(run.moves) // 2
    while size and cuts < MOST_CUTS:
        for start in range(len(run.moves) - size + 1)[: MOST_CUTS - cuts]:
            script, cuts = [*run.moves[:start], *run.moves[start + size :]], cuts + 1
            if better(other := _run(referee, run.setup, checks, len(script), script)):
                run, size = other, min(size, len(other.moves))
                break
        else:
            size = size // 2 if size > 6 else size - 1
    return run


def _check_mangled(referee: Referee, states: list[Any], count: int) -> None:
    stream, failures = Random(0), []
    for path, state in mangled_states(states, count, stream):
        try:
            is_played(referee, state, stream)
        except Exception as error:
            failures.append((len(encode(state)), path, state, error))
    if failures:
        _, path, state, cause = min(failures, key=lambda failure: failure[0])
        field = "/".join(map(str, ["", *path]))
        detail = f"With {field} changed, the state is accepted but cannot be played on."
        mend = "Refuse such a state in `state_faults`, or in `check_state` of a plain Game."
        detail = f"{detail} {_described(cause)}\n{mend}"
        raise CheckFailed(MANGLED, detail, {"state": state}) from cause


def _check_ending(referee: Referee, setup: Setup) -> None:
    """By the game's own bot, since a long game may need purpose to end."""
    bot, stream, run = [*referee.bots][-1], Random(0), Run(setup)
    try:
        match = referee.begin(setup)
        while referee.to_act(match) is not None and len(run.moves) < MAX_MOVES:
            run.moves.append(RecordedMove(referee.suggest(match, bot, stream)))
            referee.play(match, run.moves[-1].action)
    except Exception as error:
        raise CheckFailed(NO_CRASH, _described(error), run.record()) from error
    if referee.to_act(match) is not None:
        detail = f"Played by `{bot}`, the game still goes on after {MAX_MOVES:,} moves."
        raise CheckFailed(ENDING, detail, run.record())


def _described(error: Exception) -> str:
    if isinstance(error, Broken):
        return str(error)
    return described(error)
