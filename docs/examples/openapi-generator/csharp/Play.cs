// Plays online against a bot: every game through the routes for any game, and then
// Chaos Kingdoms through its own. docs/guides/clients.md says how to build it.
using Microsoft.Extensions.DependencyInjection;
using Tablejudge.Api;
using Tablejudge.Client;
using Tablejudge.Extensions;
using Tablejudge.Model;

T Api<T>(string token = "none") where T : notnull
{
    var services = new ServiceCollection().AddLogging();
    services.AddApi(options =>
    {
        options.AddTokens(new BearerToken(token, timeout: TimeSpan.FromMilliseconds(1)));
        options.AddApiHttpClients(client => client.BaseAddress = new Uri(args[0]));
    });
    return services.BuildServiceProvider().GetRequiredService<T>();
}

async Task PlayAny(string game)
{
    var api = Api<IAnyGameApi>();
    var bots = new List<BotSeat> { new(seat: 1, bot: "greedy") };
    var setup = new CreateSessionRequest(players: 2, seed: "csharp", bots: bots);
    var session = (await api.CreateSessionAsync(game, setup)).Created()!;
    var joining = new JoinSessionRequest(invite: session.Seats[0].Invite);
    api = Api<IAnyGameApi>((await api.JoinSessionAsync(game, session.Id, joining)).Ok()!.Token);
    for (var after = 0; ;)
    {
        var page = (await api.GetEventsAsync(game, session.Id, after: after, wait: 30)).Ok()!;
        foreach (var happened in page.Events) Console.WriteLine(happened.Text);
        after = page.NextAfter;
        if (after < page.VarVersion) continue;
        if (page.Outcome != null)
        {
            Console.WriteLine($"{game} is over: {page.Outcome.Reason}");
            return;
        }
        if (page.Legal.Count == 0) continue;
        var move = new ActRequest(varVersion: page.VarVersion, action: page.Legal[0].Action);
        var answer = await api.ActAsync(game, session.Id, move);
        if (!answer.IsOk) throw new Exception(answer.RawContent);
    }
}

async Task PlayChaosKingdoms()
{
    var api = Api<IChaosKingdomsApi>();
    var bots = new List<ChaosKingdomsBotSeat> { new(seat: 1, bot: ChaosKingdomsBotSeat.BotEnum.Greedy) };
    var setup = new ChaosKingdomsCreateSessionRequest(players: 2, seed: "csharp", bots: bots);
    var session = (await api.ChaosKingdomsCreateSessionAsync(setup)).Created()!;
    var joining = new ChaosKingdomsJoinSessionRequest(invite: session.Seats[0].Invite);
    api = Api<IChaosKingdomsApi>((await api.ChaosKingdomsJoinSessionAsync(session.Id, joining)).Ok()!.Token);
    for (var after = 0; ;)
    {
        var page = (await api.ChaosKingdomsGetEventsAsync(session.Id, after: after, wait: 30)).Ok()!;
        foreach (var happened in page.Events)
        {
            if (happened.ChaosKingdomsBattle is { } battle)
                Console.WriteLine($"Battle: {battle.Attack} against {battle.Defence}");
        }
        after = page.NextAfter;
        if (after < page.VarVersion) continue;
        if (page.Outcome != null)
        {
            Console.WriteLine($"Over in round {page.View.Round}");
            return;
        }
        if (page.Legal.Count == 0) continue;
        var move = new ChaosKingdomsActRequest(varVersion: page.VarVersion, action: page.Legal[0].Action);
        var answer = await api.ChaosKingdomsActAsync(session.Id, move);
        if (!answer.IsOk) throw new Exception(answer.RawContent);
    }
}

foreach (var game in (await Api<IServiceApi>().ListGamesAsync()).Ok()!.Games) await PlayAny(game.Id);
await PlayChaosKingdoms();
