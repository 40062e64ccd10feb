"""Opens a store as a worker does."""

import secrets
from contextlib import ExitStack, closing, contextmanager

import pytest

from tablejudge.settings import Settings
from tablejudge.storage.opening import open_store
from tablejudge.storage.subscriptions import Waiters
from tests.support.server import wait_until


@contextmanager
def opened(**settings):
    """The store, with its `waiters` as one more attribute."""
    waiters = Waiters(100)
    with closing(open_store(Settings(**settings), waiters)) as store:
        store.waiters = waiters
        yield store


@pytest.fixture
def worker(store_settings):
    """Each call opens the store as one more worker would."""
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(opened(**store_settings | settings))


@pytest.fixture
def store(worker):
    return worker()


def new(store, **options):
    id = secrets.token_hex(16)
    assert store.create(id, b"head 1", b"entry 1", **options)
    return id


@contextmanager
def waiting_for(store, *keys):
    """A waiter for each key, once the store has stopped waking them for having begun to listen."""
    with ExitStack() as stack:
        first = []
        for key in keys:
            stack.enter_context(store.waiters.entered(key, lambda _: None))
            first.append(store.waiters.changed(key))
        for key in keys:
            store.watch(key)
        assert all(changed.wait(30) for changed in first)
        wait_until(lambda: not any(store.waiters.changed(key).wait(0.05) for key in keys), "quiet")
        yield store.waiters
