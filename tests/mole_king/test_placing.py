"""The bit arithmetic agrees with the rules worked out section by section, for every card shape."""

from itertools import product
from random import Random

import pytest

from tablejudge.games.mole_king.actions import Place
from tablejudge.games.mole_king.game import MoleKing
from tablejudge.games.mole_king.state import Options, Section
from tablejudge.registry.packs import referees_for
from tests.mole_king.playing import plain, turns

SHAPES = [(w, h) for w, h in product(range(1, 5), repeat=2) if (w, h) != (3, 3)]
TURNED = {  # where (x, y) of a w by h card goes
    0: lambda x, y, w, h: (x, y),
    90: lambda x, y, w, h: (h - 1 - y, x),
    180: lambda x, y, w, h: (w - 1 - x, h - 1 - y),
    270: lambda x, y, w, h: (y, w - 1 - x),
}


@pytest.fixture(scope="module")
def referee(tmp_path_factory):
    stream, path = Random(0), tmp_path_factory.mktemp("packs") / "shapes.yaml"
    text = "game: mole-king\nname: shapes\nversion: 1\nstart: . 0 . . / . . . 3\ncards:\n"
    for w, h in SHAPES:
        rows = [" ".join(stream.choices([".", ".", "M", "MN", "2"], k=w)) for _ in range(h)]
        text += f"  - {{id: {w}x{h}, face: {' / '.join(rows)}}}\n"
    path.write_text(text)
    return referees_for([MoleKing()], [path])[0]


def lying(rows, at, rotation):
    sections = {}
    for y, row in enumerate(rows):
        for x, moles in enumerate(row):
            dx, dy = TURNED[rotation](x, y, len(row), len(rows))
            sections[at.x + dx, at.y + dy] = list(moles)
    return sections


class ByHand:
    def __init__(self, match):
        state, served = match.state, match.pack.served
        self.options = state.options
        self.rows = {card.id: card.rows for card in served.cards}
        self.showing, cards = lying(served.start.rows, Section(0, 0), 0), {}
        for card in state.placed:
            sections = lying(self.rows[card.card], card.at, card.rotation)
            self.showing |= sections
            cards |= dict.fromkeys(sections, sections)
        markers = [(p.marker.x, p.marker.y) for p in state.players if p.marker]
        whole = state.options.marker_guards == "card"
        self.guarded = {at for marker in markers for at in (cards[marker] if whole else [marker])}
        colours = [card.card.split("-")[0] for card in state.placed]
        self.endgame = any(colours.count(colour) == 15 for colour in colours)

    def covered(self, action):
        return lying(self.rows[action.card], action.at, action.rotation).keys() & self.showing

    def code(self, action):
        sections = lying(self.rows[action.card], action.at, action.rotation)
        covered, most = self.covered(action), self.options.max_overlap
        edges = [(1, 0), (-1, 0), (0, 1), (0, -1), (0, 0)]
        if not any((x + dx, y + dy) in self.showing for x, y in sections for dx, dy in edges):
            return "not_touching"
        if covered & self.guarded:
            return "under_marker"
        if self.endgame and any(self.showing[at] for at in covered):
            return "mole_guarded"
        return "too_much_overlap" if most is not None and len(covered) > most else None


@pytest.mark.parametrize(
    ("pack", "options"),
    [
        ("standard", Options("section", 1)),
        ("drill", Options("card", 0)),
        ("shapes", Options("section", 5)),
        ("shapes", Options("card")),
    ],
)
def test_offers_verdicts_silver_and_views(referee, pack, options):
    stream, codes, silver = Random(0), set(), None
    bots = ["greedy", "random"]
    for match, action in turns(referee, bots, "by-hand", pack=pack, options=options, first_seat=0):
        hand, view = ByHand(match), plain(referee.view(match, None))
        assert {(s["x"], s["y"]): s["moles"] for s in view["sections"]} == hand.showing
        assert {(s["x"], s["y"]) for s in view["guarded"]} == hand.guarded
        player = view["players"][action.seat]
        assert player["score"] == sum(moles.count(action.seat) for moles in hand.showing.values())
        if not isinstance(action, Place):
            assert player["silver"] == silver
            continue
        silver = player["silver"] + len(hand.covered(action))
        if len(match.state.placed) % 5 and not hand.endgame:
            continue
        offer = stream.choice(referee.offers(match))
        cards, listed, rotations = (choice.one_of for choice in offer.choices)
        xs, ys = (range(min(axis) - 6, max(axis) + 4) for axis in zip(*hand.showing, strict=True))
        legal = []
        for y, x in product(ys, xs):
            tried = Place(
                action.seat, stream.choice(cards), Section(x, y), stream.choice(rotations)
            )
            refusal = referee.verdict(match, tried).refusal
            code = hand.code(tried)
            assert (refusal and refusal.code) == code, tried
            codes.add(code)
            legal += [] if code else [tried.at]
        assert listed == legal
    assert {None, "not_touching", "under_marker", "mole_guarded"} <= codes
    assert ("too_much_overlap" in codes) == (options.max_overlap is not None)


@pytest.mark.parametrize("pack", ["standard", "drill", "shapes"])
def test_each_card_and_rotation_is_in_one_offer(referee, pack):
    match, _ = next(turns(referee, ["random"] * 2, "", pack=pack, table=True))
    offers = referee.offers(match)
    listed = [pair for o in offers for pair in product(o.choices[0].one_of, o.choices[2].one_of)]
    assert sorted(listed) == list(product(match.pack.decks[0], TURNED))
    assert len(offers) == {"standard": 1, "drill": 2, "shapes": 27}[pack]


@pytest.mark.parametrize("far", [2**31 - 1, 1 - 2**31])
def test_a_card_far_away_touches_nothing(referee, far):
    match, action = next(turns(referee, ["random"] * 2, "far"))
    refusal = referee.verdict(match, Place(action.seat, action.card, Section(far, far))).refusal
    assert (refusal.code, refusal.rule) == ("not_touching", "MK-2.3")
