"""All that holds for the built-in packs holds for any pack that passes its check.

Set RANDOM_PACKS to try more of them.
"""

import json
import os
from random import Random

import pytest

from tablejudge.engine.chance import Seeded
from tablejudge.engine.offers import any_of, covers
from tablejudge.engine.packs import PackSet
from tablejudge.engine.referee import Referee, Setup
from tablejudge.engine.wire import Resign
from tablejudge.games.chaos_kingdoms.rules.notes import notes_of
from tablejudge.games.chaos_kingdoms.state import Options
from tests.packs.kit import load
from tests.play.conservation import chaos_kingdoms as check_cards_are_conserved
from tests.play.driver import advance, plain
from tests.play.random_packs import PackMaker

MOVES = 120


def check_offers(referee, match, offers, stream):
    for offer in offers:
        assert (verdict := referee.verdict(match, offer.action)).valid, (offer, verdict)
        assert verdict.odds == offer.odds
        assert referee.verdict(match, any_of(offer, stream)).valid
    default = referee.default_action(match)
    assert any(covers(offer, default) for offer in offers)


def check_stale_offers(referee, match, offers, stale):
    """What was legal earlier is legal now exactly if it is listed."""
    for action in stale:
        assert referee.verdict(match, action).valid == any(covers(o, action) for o in offers), (
            action
        )


def check_nothing_leaks(referee, match, seat):
    guess = referee.known_to(match, seat)
    guess.chance = Seeded(match.copy().state, "guess")
    referee.game.deal(guess, seat)
    assert referee.view(guess, seat) == referee.view(match, seat)


def check_odds(odds, events):
    """The totals that were promised are those that are fought with."""
    battle = next((event for event in events if event["type"] == "battle"), None)
    if odds and battle and not odds.excludes:
        assert (battle["attack"], battle["defence"]) == (odds.attack, odds.defence)


@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_PACKS", 12))))
def test_a_random_pack_is_played_by_the_rules(seed):
    stream, packs, table = Random(seed), PackSet(), seed % 3 == 2
    game, pack = load(json.dumps(PackMaker(stream).pack()))
    packs.by_id[pack.id] = pack
    referee, served, stale = Referee(game, packs), plain(pack.served), []
    options = Options(max_lives=9, actions_per_turn=1 + seed % 2, items_in_use=1 + seed % 3)
    match = referee.begin(Setup(3, None if table else str(seed), table, 0, pack.name, 2, options))
    for _ in range(MOVES):
        step = referee.step(match, [])
        before = plain(step)
        if step.outcome:
            break
        check_offers(referee, match, step.legal, stream)
        check_stale_offers(referee, match, step.legal, stream.sample(stale, min(len(stale), 4)))
        if match.state.deck_top or any(notes_of(match.state)):
            check_nothing_leaks(referee, match, stream.randrange(3))
        stale += [any_of(offer, stream) for offer in step.legal]
        action = referee.suggest(match, stream.choice(["random", "random", "greedy"]), stream)
        if stream.random() < 0.003:
            action = Resign(step.to_act)
        odds = referee.verdict(match, action).odds
        assert plain(match.state) == before["state"], "looking changed the state"
        match, events = advance(referee, match.state, action, stream)
        after = plain(referee.step(match, events))
        check_odds(odds, after["events"])
        check_cards_are_conserved(served, before, after["events"], after)
