"""What can go wrong with a session, apart from a refusal. The API maps each to HTTP."""


class SessionError(Exception):
    """Its message tells the caller what to change."""


class NotFound(SessionError):
    """There is no such session, or no such seat in it."""


class InvalidToken(SessionError):
    """The token is not one of the session's."""


class Forbidden(SessionError):
    """The token or invite does not allow this."""


class Busy(SessionError):
    """Other writes kept coming first. It is safe to try again."""
