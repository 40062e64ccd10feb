"""Plays online against a bot: every game through the routes for any game, and then
Chaos Kingdoms through its own. docs/guides/clients.md says how to build it."""

import sys

import tablejudge_client as tj


def client_with(token: str | None = None) -> tj.ApiClient:
    return tj.ApiClient(tj.Configuration(host=sys.argv[1], access_token=token))


def play_any(game: str) -> None:
    api = tj.AnyGameApi(client_with())
    bots = [tj.BotSeat(seat=1, bot="greedy")]
    session = api.create_session(game, tj.CreateSessionRequest(players=2, seed="py", bots=bots))
    seat = api.join_session(game, session.id, tj.JoinSessionRequest(invite=session.seats[0].invite))
    api, after = tj.AnyGameApi(client_with(seat.token)), 0
    while True:
        page = api.get_events(game, session.id, after=after, wait=30)
        for event in page.events:
            print(event.text)
        if (after := page.next_after) < page.version:
            continue
        if page.outcome:
            print(f"{game} is over: {page.outcome.reason}")
            return
        if page.legal:
            move = tj.ActRequest(version=page.version, action=page.legal[0].action)
            api.act(game, session.id, move)


def play_chaos_kingdoms() -> None:
    api = tj.ChaosKingdomsApi(client_with())
    bots = [tj.ChaosKingdomsBotSeat(seat=1, bot="greedy")]
    setup = tj.ChaosKingdomsCreateSessionRequest(players=2, seed="py", bots=bots)
    session = api.chaos_kingdoms_create_session(setup)
    joining = tj.ChaosKingdomsJoinSessionRequest(invite=session.seats[0].invite)
    seat = api.chaos_kingdoms_join_session(session.id, joining)
    api, after = tj.ChaosKingdomsApi(client_with(seat.token)), 0
    while True:
        page = api.chaos_kingdoms_get_events(session.id, after=after, wait=30)
        for event in (each.actual_instance for each in page.events):
            if isinstance(event, tj.ChaosKingdomsBattle):
                print(f"Battle: {event.attack} against {event.defence}")
        if (after := page.next_after) < page.version:
            continue
        if page.outcome:
            print(f"Over in round {page.view.round}")
            return
        if page.legal:
            move = tj.ChaosKingdomsActRequest(version=page.version, action=page.legal[0].action)
            api.chaos_kingdoms_act(session.id, move)


for summary in tj.ServiceApi(client_with()).list_games().games:
    play_any(summary.id)
play_chaos_kingdoms()
