// Plays online against a bot: every game through the routes for any game, and then
// Chaos Kingdoms through its own. docs/guides/clients.md says how to build it.
package main

import (
	"context"
	"fmt"
	"net/http"
	"os"

	tj "play/client"
)

var nobody = context.Background()

func must[T any](answer T, _ *http.Response, err error) T {
	if err != nil {
		panic(err)
	}
	return answer
}

func playAny(api *tj.AnyGameAPIService, game string) {
	setup := tj.CreateSessionRequest{Bots: []tj.BotSeat{{Seat: 1, Bot: "greedy"}}}
	setup.SetPlayers(2)
	setup.SetSeed("go")
	session := must(api.CreateSession(nobody, game).CreateSessionRequest(setup).Execute())
	joining := tj.JoinSessionRequest{}
	joining.SetInvite(session.Seats[0].Invite)
	seat := must(api.JoinSession(nobody, game, session.Id).JoinSessionRequest(joining).Execute())
	me := context.WithValue(nobody, tj.ContextAccessToken, seat.Token)
	for after := int32(0); ; {
		page := must(api.GetEvents(me, game, session.Id).After(after).Wait(30).Execute())
		for _, event := range page.Events {
			fmt.Println(event.Text)
		}
		if after = page.NextAfter; after < page.Version {
			continue
		}
		if outcome := page.Outcome.Get(); outcome != nil {
			fmt.Printf("%s is over: %s\n", game, outcome.Reason)
			return
		}
		if len(page.Legal) > 0 {
			move := tj.ActRequest{Version: page.Version, Action: page.Legal[0].Action}
			must(api.Act(me, game, session.Id).ActRequest(move).Execute())
		}
	}
}

func playChaosKingdoms(api *tj.ChaosKingdomsAPIService) {
	setup := tj.ChaosKingdomsCreateSessionRequest{Bots: []tj.ChaosKingdomsBotSeat{{Seat: 1, Bot: "greedy"}}}
	setup.SetPlayers(2)
	setup.SetSeed("go")
	session := must(api.ChaosKingdomsCreateSession(nobody).ChaosKingdomsCreateSessionRequest(setup).Execute())
	joining := tj.ChaosKingdomsJoinSessionRequest{}
	joining.SetInvite(session.Seats[0].Invite)
	seat := must(api.ChaosKingdomsJoinSession(nobody, session.Id).ChaosKingdomsJoinSessionRequest(joining).Execute())
	me := context.WithValue(nobody, tj.ContextAccessToken, seat.Token)
	for after := int32(0); ; {
		page := must(api.ChaosKingdomsGetEvents(me, session.Id).After(after).Wait(30).Execute())
		for _, event := range page.Events {
			if battle := event.ChaosKingdomsBattle; battle != nil {
				fmt.Printf("Battle: %d against %d\n", battle.Attack, battle.Defence)
			}
		}
		if after = page.NextAfter; after < page.Version {
			continue
		}
		if page.Outcome.Get() != nil {
			fmt.Printf("Over in round %d\n", page.View.Round)
			return
		}
		if len(page.Legal) > 0 {
			move := tj.ChaosKingdomsActRequest{Version: page.Version, Action: page.Legal[0].Action}
			must(api.ChaosKingdomsAct(me, session.Id).ChaosKingdomsActRequest(move).Execute())
		}
	}
}

func main() {
	config := tj.NewConfiguration()
	config.Servers = tj.ServerConfigurations{{URL: os.Args[1]}}
	client := tj.NewAPIClient(config)
	for _, game := range must(client.ServiceAPI.ListGames(nobody).Execute()).Games {
		playAny(client.AnyGameAPI, game.Id)
	}
	playChaosKingdoms(client.ChaosKingdomsAPI)
}
