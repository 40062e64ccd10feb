"""Calls every game operation of 0.1.0 through the client that was generated from its contract."""

import sys
from functools import cache
from importlib import import_module

from tablejudge_client import AuthenticatedClient, Client, models

URL = sys.argv[1]


def play(game):
    prefix = game.title().replace("_", "")
    client_of = cache(lambda token: AuthenticatedClient(URL, token) if token else Client(URL))

    def call(name, *path, token=None, body=None, **query):
        if body is not None:
            request = f"{prefix}{name.title().replace('_', '')}Request"
            query["body"] = getattr(models, request).from_dict(body)
        operation = import_module(f"tablejudge_client.api.{game}.{game}_{name}")
        answer = operation.sync_detailed(*path, client=client_of(token), **query)
        assert answer.status_code < 300, (name, answer.content)
        return answer.parsed

    call("get_rules")
    for pack in ("standard", "drill"):
        call("get_pack", pack)
    call("get_game")
    for scenario in call("list_scenarios").scenarios:
        position = {"state": call("get_scenario", scenario.name).state.to_dict()}
        call("inspect", body=position)
    call("render", body=position)
    step = call("new", body={"players": 2})
    position = {"state": step.state.to_dict()}
    move = {"action": call("suggest", body=position | {"bot": "greedy"}).action.to_dict()}
    assert call("validate", body=position | move).valid
    call("apply", body=position | move)

    bots = [{"seat": seat, "bot": "greedy"} for seat in (1, 2)]
    setup = {"players": 3, "seed": "released", "bots": bots, "decision_seconds": 600}
    new = call("create_session", body=setup)
    invite = call("invite", new.id, 0, token=new.host_token).invite
    token, after = call("join_session", new.id, body={"invite": invite}).token, 0
    while True:
        page = call("get_events", new.id, token=token, after=after, wait=5)
        if (after := page.next_after) == page.version and page.outcome:
            break
        if after == page.version and page.legal:
            move = {"version": page.version, "action": page.legal[0].action.to_dict()}
            assert call("validate_in_session", new.id, token=token, body=move).valid
            call("act", new.id, token=token, body=move)
    call("get_session", new.id, token=new.spectator_token)
    call("render_session", new.id, token=token)
    record = call("get_record", new.id, token=token).to_dict()
    assert call("replay", body=record).outcome.winners == page.outcome.winners
    new = call("create_session", body=setup)
    call("close_session", new.id, token=new.host_token)
    call("delete_session", new.id, token=new.host_token)
    print(game)


if __name__ == "__main__":
    play("chaos_kingdoms")
    play("mole_king")
