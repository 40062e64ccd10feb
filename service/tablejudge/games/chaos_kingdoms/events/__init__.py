"""The events. What players hold is public (CK-4.8), but for `cards_seen` and `note_written`."""

from tablejudge.engine.turns import GameStarted, TurnStarted
from tablejudge.games.chaos_kingdoms.events import (
    abilities,
    answers,
    battles,
    cards,
    cities,
    scores,
    turns,
)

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
    | abilities.AbilityTriggered
    | answers.QuestionAsked
    | answers.QuestionAnswered
    | answers.NoteWritten
    | answers.NoteShown
    | abilities.DieRolled
    | abilities.DieChanged
    | abilities.Cancelled
    | abilities.EffectApplied
    | abilities.EffectEnded
    | abilities.CountersChanged
    | abilities.ChargesChanged
    | abilities.GoldLost
    | abilities.CardMet
    | abilities.CardsPlaced
    | abilities.CardsSetAside
    | abilities.CardsReturned
    | abilities.DeckSeen
    | abilities.CardsSeen
    | abilities.JabberwockyMoved
    | abilities.TerrainChanged
    | abilities.CityMoved
    | abilities.HexMarked
    | abilities.ShrineRazed
    | abilities.TurnMissed
    | abilities.TurnsChanged
    | abilities.OrderReversed
    | abilities.ChainCut
    | abilities.Adjusted
)
