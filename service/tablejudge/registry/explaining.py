"""`explain`, with the words of the rulebook that a match is played by."""

from tablejudge.engine import explaining
from tablejudge.engine.game import AnyMatch
from tablejudge.engine.messages import DEFAULT_READER, Reader
from tablejudge.engine.referee import Referee
from tablejudge.engine.wire import Action
from tablejudge.registry.rulebooks import rulebook_of


def explain(
    referee: Referee, match: AnyMatch, action: Action, reader: Reader = DEFAULT_READER
) -> explaining.Explanation:
    options = getattr(match.state, "options", None)
    rulebook = rulebook_of(referee.game, match.state.rules, reader.language, options)
    texts = {rule.id: rule.text for rule in rulebook.rules}
    return explaining.explain(referee, match, action, texts, reader)
