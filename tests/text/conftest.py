from copy import copy

import pytest

from tablejudge.text.catalogues import load_languages


@pytest.fixture(scope="session")
def speaking(referees):
    """Each game's referee, with its languages."""
    found = {id: copy(referee) for id, referee in referees.items()}
    for referee in found.values():
        referee.languages = load_languages(referee.game)
    return found
