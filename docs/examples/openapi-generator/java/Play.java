// Plays online against a bot: every game through the routes for any game, and then
// Chaos Kingdoms through its own. docs/guides/clients.md says how to build it.
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.*;
import org.openapitools.client.model.*;

public class Play {
  static String url;

  static ApiClient clientWith(String token) {
    var client = new ApiClient();
    client.updateBaseUri(url);
    if (token != null) client.setRequestInterceptor(r -> r.header("Authorization", "Bearer " + token));
    return client;
  }

  static void playAny(String game) throws ApiException {
    var api = new AnyGameApi(clientWith(null));
    var bot = new BotSeat().seat(1).bot("greedy");
    var setup = new CreateSessionRequest().players(2).seed("java").addBotsItem(bot);
    var session = api.createSession(
        AnyGameApi.APICreateSessionRequest.newBuilder().game(game).createSessionRequest(setup).build());
    var id = session.getId();
    var joining = new JoinSessionRequest().invite(session.getSeats().get(0).getInvite());
    var seat = api.joinSession(
        AnyGameApi.APIJoinSessionRequest.newBuilder().game(game).id(id).joinSessionRequest(joining).build());
    api = new AnyGameApi(clientWith(seat.getToken()));
    for (int after = 0; ; ) {
      var page = api.getEvents(
          AnyGameApi.APIGetEventsRequest.newBuilder().game(game).id(id).after(after).waitSeconds(30).build());
      for (var event : page.getEvents()) System.out.println(event.getText());
      after = page.getNextAfter();
      if (after < page.getVersion()) continue;
      if (page.getOutcome() != null) {
        System.out.println(game + " is over: " + page.getOutcome().getReason());
        return;
      }
      if (!page.getLegal().isEmpty()) {
        var move = new ActRequest().version(page.getVersion()).action(page.getLegal().get(0).getAction());
        api.act(AnyGameApi.APIActRequest.newBuilder().game(game).id(id).actRequest(move).build());
      }
    }
  }

  static void playChaosKingdoms() throws ApiException {
    var api = new ChaosKingdomsApi(clientWith(null));
    var bot = new ChaosKingdomsBotSeat().seat(1).bot(ChaosKingdomsBotSeat.BotEnum.GREEDY);
    var setup = new ChaosKingdomsCreateSessionRequest().players(2).seed("java").addBotsItem(bot);
    var session = api.chaosKingdomsCreateSession(
        ChaosKingdomsApi.APIChaosKingdomsCreateSessionRequest.newBuilder()
            .chaosKingdomsCreateSessionRequest(setup).build());
    var id = session.getId();
    var joining = new ChaosKingdomsJoinSessionRequest().invite(session.getSeats().get(0).getInvite());
    var seat = api.chaosKingdomsJoinSession(
        ChaosKingdomsApi.APIChaosKingdomsJoinSessionRequest.newBuilder()
            .id(id).chaosKingdomsJoinSessionRequest(joining).build());
    api = new ChaosKingdomsApi(clientWith(seat.getToken()));
    for (int after = 0; ; ) {
      var page = api.chaosKingdomsGetEvents(
          ChaosKingdomsApi.APIChaosKingdomsGetEventsRequest.newBuilder()
              .id(id).after(after).waitSeconds(30).build());
      for (var event : page.getEvents()) {
        if (event.getActualInstance() instanceof ChaosKingdomsBattle battle) {
          System.out.println("Battle: " + battle.getAttack() + " against " + battle.getDefence());
        }
      }
      after = page.getNextAfter();
      if (after < page.getVersion()) continue;
      if (page.getOutcome() != null) {
        System.out.println("Over in round " + page.getView().getRound());
        return;
      }
      if (!page.getLegal().isEmpty()) {
        var move = new ChaosKingdomsActRequest()
            .version(page.getVersion()).action(page.getLegal().get(0).getAction());
        api.chaosKingdomsAct(ChaosKingdomsApi.APIChaosKingdomsActRequest.newBuilder()
            .id(id).chaosKingdomsActRequest(move).build());
      }
    }
  }

  public static void main(String[] args) throws ApiException {
    url = args[0];
    for (var game : new ServiceApi(clientWith(null)).listGames().getGames()) playAny(game.getId());
    playChaosKingdoms();
  }
}
