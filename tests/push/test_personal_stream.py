"""`GET /v1/events`: all the sessions of one personal token in one stream."""

import json
from contextlib import ExitStack

from tablejudge.sessions.personal_feed import MOST_STREAMS, PersonalFeed
from tablejudge.sessions.repository import SessionRepository
from tests.push.listeners import Stream, personal_token
from tests.sessions.online import CHAOS, Online
from tests.sessions.service import service_with


def listed(stream):
    """The summaries before the first heartbeat."""
    return [json.loads(fields["data"]) for fields in iter(stream.message, {"": ""})]


def test_it_lists_the_unfinished_sessions_and_then_follows_old_and_new(call, served):
    token = personal_token()
    finished, moles, chaos = (
        Online(call, host_token=token),
        Online(call, host_token=token, metadata={"channel": "7"}),
        Online(call, CHAOS, host_token=token),
    )
    finished.close()
    with Stream(served.port, "/v1/events", token) as stream:
        mine = call("GET", "/v1/sessions?status=playing", token).ok["sessions"]
        assert [each | {"now": 0} for each in listed(stream)] == [
            each | {"now": 0} for each in mine
        ]
        assert {each["id"] for each in mine} == {moles.id, chaos.id}

        Online(call).play(1)  # a stranger's
        moles.play(1)
        moved = next(stream)
        assert (moved["id"], moved["version"], moved["metadata"]) == (moles.id, 4, {"channel": "7"})
        assert "view" not in moved
        new = Online(call, join=False, host_token=token)
        assert next(stream)["id"] == new.id
        chaos.close()
        assert next(stream)["status"] == "over"


def test_it_says_when_a_session_is_gone_or_lost(call, served):
    token = personal_token()
    erased, lost = Online(call, host_token=token), Online(call, join=False)
    assert lost.join(lost.invites[0], token=token).ok
    with Stream(served.port, "/v1/events", token) as stream:
        assert len(listed(stream)) == 2
        erased.delete(token)
        assert stream.message() == {"event": "gone", "data": f'{{"id":"{erased.id}"}}'}
        assert lost.post("/seats/0/invite", lost.host).ok
        assert stream.message() == {"event": "gone", "data": f'{{"id":"{lost.id}"}}'}


def test_it_needs_a_personal_token_which_has_only_so_many(call, served):
    assert Stream(served.port, "/v1/events", Online(call).host).answer.status == 401
    token = personal_token()
    with ExitStack() as stack:
        for _ in range(MOST_STREAMS):
            assert listed(stack.enter_context(Stream(served.port, "/v1/events", token))) == []
        assert Stream(served.port, "/v1/events", token).answer.status == 503


def test_a_move_costs_one_read_however_many_sessions_the_token_has(referees, tmp_path, monkeypatch):
    token, reads = personal_token(), []
    with service_with(referees, data_dir=str(tmp_path)) as service:
        games = [Online(service.call, join=False, host_token=token) for _ in range(20)]
        feed = PersonalFeed(SessionRepository(referees.values(), service.sessions))
        messages, heads = feed.stream(token), service.sessions.store.heads
        assert next(messages).count(b"data: ") == 20
        assert next(messages) == b":\n\n"
        monkeypatch.setattr(service.sessions.store, "heads", lambda i: reads.append(i) or heads(i))
        for game in games[:10]:
            assert game.join(game.invites[0]).ok
            assert game.id.encode() in next(messages)
        messages.close()
    # It may look at all of them once more, as the store starts to listen.
    assert sorted(map(len, reads))[:9] == [1] * 9
