"""`verify` on the record of a game with an uploaded pack."""

import pytest

from tablejudge.games import GAMES
from tablejudge.registry.packs import referees_for
from tablejudge.sessions.verifying import CannotJudge, verify_record


def test_a_record_without_its_uploaded_pack_asks_for_the_file():
    referees = {referee.game.id: referee for referee in referees_for(GAMES)}
    setup = {"players": 2, "seed": "a", "rules": 1, "pack": f"box-{'0' * 24}@1"}
    with pytest.raises(CannotJudge, match="was uploaded: give its file with --pack"):
        verify_record(referees, {"game": "mole-king", "setup": setup, "moves": []}, None, None)
