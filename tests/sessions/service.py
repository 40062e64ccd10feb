"""The application in process, with its sessions and their clock in the test's hands."""

import time
from contextlib import contextmanager

from tablejudge.api.app import create_app
from tablejudge.server.wiring import open_sessions
from tablejudge.settings import Settings
from tests.sessions.online import in_process


class Service:
    def __init__(self, referees, settings):
        self.now = None  # set it to stop the clock
        self.sessions = open_sessions(settings)
        self.sessions.clock = lambda: self.now or time.time()
        self.app = create_app(list(referees.values()), settings, self.sessions)
        self.call = in_process(self.app)

    def stop_clock(self):
        self.now = float(int(time.time()))
        return self.now


@contextmanager
def service_with(referees, **settings):
    service = Service(referees, Settings(access_log="off", **settings))
    try:
        yield service
    finally:
        service.sessions.store.close()
