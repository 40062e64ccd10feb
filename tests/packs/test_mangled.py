"""A mangled pack gets errors or can be played. Nothing else happens."""

import json
import re
from random import Random

import pytest

from tablejudge.parsing.documents import BadDocument
from tests.packs.kit import BURROWS, ISLES, load, play, read
from tests.play.driver import leaves

SAMPLES = pytest.mark.parametrize("sample", [ISLES, BURROWS], ids=["isles", "burrows"])
ODD = [None, "", "0", "1", "20", "100", "-1", "true", "die", "x" * 64, [], {}, [[]], [{}], "M / M"]
POWERS = ["attack", "range", "carry", "boost", "strike", "heal", "stride", "jump", "charges"]
EFFECTS = ["lose_life", "draw_loot", "lose_item", "gain_xp", "go_to_city", "heal", "gain_gold"]
SIGNS = [*"{}[]:,-#&*!|>'\"\t\n\\%@ ~.M0é\u00a0\u2028\ud800", "<<: ", "\n---\n", '"\\ud800"']


def mangle_data(sample, stream):
    data = json.loads(json.dumps(read(sample).data))
    for _ in range(stream.randint(1, 2)):
        places = list(leaves(data))[1:]
        (*way, key), _ = stream.choice(places)
        parent = data
        for step in way:
            parent = parent[step]
        roll = stream.random()
        if roll < 0.2:
            del parent[key]
        elif roll < 0.4:
            parent[key] = json.loads(json.dumps(stream.choice(places)[1]))
        else:
            parent[key] = json.loads(json.dumps(stream.choice(ODD)))
    return json.dumps(data, indent=1)


def mangle_text(sample, stream):
    at = stream.randrange(len(sample))
    text = sample[:at] + stream.choice(SIGNS) + sample[at + stream.randint(0, 3) :]
    return text.encode(errors="surrogatepass")


def redesign(sample, stream):
    """Changes that often pass the check: other terrain, faces, powers and effects."""

    def sometimes(pattern, text, choices, chance):
        return re.sub(pattern, lambda m: choices() if stream.random() < chance else m[0], text)

    if sample is BURROWS:

        def face():
            width, height = stream.randint(1, 4), stream.randint(1, 4)
            rows = (stream.choices([".", "M", "MMMM", "NP", "3"], k=width) for _ in range(height))
            return " / ".join(map(" ".join, rows))

        return sometimes(r"(?<=face: )(\|(\n {6}.*)+|[^}\n]+)", sample, face, 0.7)
    terrain = stream.choice(["~", "~*", ".~*-"])
    text = sometimes(r"(?<= )[.~*](?=\s)", sample, lambda: stream.choice(terrain), 0.6)
    text = sometimes(r"attack: \d", text, lambda: f"{stream.choice(POWERS[:3])}: 100", 0.3)
    text = sometimes("heal: 1|jump: 2|stride: 3", text, lambda: f"{stream.choice(POWERS)}: 20", 0.2)

    def effect():
        who = stream.choice(["drawer", "others", "everyone"])
        return f"{{type: {stream.choice(EFFECTS)}, who: {who}, amount: {stream.choice([1, 100])}}}"

    return sometimes("type: (draw_loot|go_to_city)", text, effect, 0.8)


@SAMPLES
@pytest.mark.parametrize(
    ("mangle", "packs", "moves"),
    [(mangle_data, 60, 25), (mangle_text, 60, 10), (redesign, 10, 100)],
)
def test_a_pack_that_passes_can_be_played(sample, mangle, packs, moves):
    passed = 0
    for seed in range(packs):
        stream = Random(seed)
        try:
            game, pack = load(mangle(sample, stream))
        except BadDocument as bad:
            assert all(re.search(r"pack\.yaml:\d+: \S", line) for line in bad.complaints)
            assert "\ufffd" not in str(bad)
        else:
            passed += 1
            play(game, pack, stream.choice([game.players[0], game.players[-1]]), moves, seed)
    assert passed >= 3
