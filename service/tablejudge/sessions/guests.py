"""What a session's token may do outside its session, on a server with API keys or a rate limit."""

from tablejudge.engine.refusals import Refused
from tablejudge.sessions.errors import SessionError
from tablejudge.sessions.repository import SessionRepository


def admits(repository: SessionRepository, token: str, id: str, pack: str | None = None) -> bool:
    """Whether the token is one of the session's, and any `pack` is the one that it plays with."""
    try:
        session = repository.load(id)
        session.caller(token)
        return pack is None or session.referee.packs.find(pack).id == session.match.state.pack
    except (SessionError, Refused):
        return False


def seat_of(repository: SessionRepository, token: str, id: str) -> int | None:
    """The seat that the token plays, if it plays one."""
    try:
        return repository.load(id).caller(token).seat
    except (SessionError, Refused):
        return None
