"""Says whether a store can be written, and logs each change."""

import logging
from collections.abc import Callable

from tablejudge.storage.store import State, StoreDown, StoreFull, StoreUnwritable

MESSAGES: dict[State, str] = {
    "ok": "The store can be written again",
    "full": "The store is nearly full, so new sessions are refused",
    "unwritable": "The store cannot be written",
    "unreachable": "The store cannot be reached",
}

log = logging.getLogger(__name__)


class Health:
    def __init__(self, try_a_write: Callable[[], None]) -> None:
        self._try_a_write = try_a_write
        self._logged: State = "ok"

    def state(self) -> State:
        try:
            self._try_a_write()
        except StoreFull as error:
            return self._found("full", error)
        except StoreUnwritable as error:
            return self._found("unwritable", error)
        except StoreDown as error:
            return self._found("unreachable", error)
        return self._found("ok", None)

    def _found(self, state: State, cause: Exception | None) -> State:
        if state != self._logged:
            self._logged = state
            if cause:
                log.error(MESSAGES[state], extra={"cause": str(cause)})
            else:
                log.info(MESSAGES[state])
        return state
