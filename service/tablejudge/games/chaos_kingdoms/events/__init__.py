"""The events. What players hold is public (CK-4.8), so none of them is private."""

from tablejudge.engine.turns import GameStarted, TurnStarted
from tablejudge.games.chaos_kingdoms.events import battles, cards, cities, scores, turns

Event = (
    GameStarted
    | turns.CharacterChosen
    | turns.HeroPlaced
    | turns.JabberwockyPlaced
    | TurnStarted
    | cards.Equipped
    | cards.PowerUsed
    | turns.Rolled
    | turns.Moved
    | turns.Searched
    | cards.CardDrawn
    | cards.DeckRefilled
    | cards.DeckEmpty
    | cards.ItemCharged
    | cards.CardsGained
    | cards.CardsDiscarded
    | cards.ManualEffect
    | scores.LivesChanged
    | scores.XpChanged
    | scores.GoldGained
    | battles.AttackDeclared
    | battles.Battle
    | battles.RetaliationDeclined
    | turns.DecisionLapsed
    | turns.Died
    | cards.PileDropped
    | cities.CityCaptured
    | cities.CitiesAbandoned
    | cities.CityVisited
    | cities.ShrineBuilt
    | cities.PermissionAsked
    | cities.PermissionAnswered
    | cards.TradeOffered
    | cards.TradeAnswered
    | turns.Passed
    | turns.GameOver
)
