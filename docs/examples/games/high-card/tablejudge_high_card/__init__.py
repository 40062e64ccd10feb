"""High Card: bid one of your hidden cards for a prize that a twelve-sided die sets."""

from collections.abc import Iterator

from tablejudge import gamekit as kit

DECK = [f"c{number:02}" for number in range(1, 25)]  # in order of rank
HAND = 5
HIDDEN = "?"


class Player(kit.Player):
    hand: list[kit.Id] = []
    bid: kit.Id | None = None
    score: kit.Int = 0


class State(kit.TurnState):
    players: list[Player]
    prize: kit.Count = 0
    spent: list[kit.Id] = []


Match = kit.Match[State, kit.Pack]


class Bid(kit.Action):
    """Lay a card of your hand face up."""

    card: kit.Id


class Dealt(kit.Event):
    cards: list[str]
    sentence = "You are dealt {cards}."


class PrizeRolled(kit.Event):
    prize: int
    sentence = "The prize is {prize}."


class BidMade(kit.Event):
    seat: int
    card: str
    sentence = "{seat} bids {card}."


class PrizeWon(kit.Event):
    seat: int
    prize: int
    sentence = "{seat} wins {prize}."


def playing(state: State) -> list[Player]:
    return [player for player in state.players if not player.resigned]


def cards_in(state: State) -> list[str]:
    bids = [player.bid for player in state.players if player.bid]
    return [*state.spent, *bids, *(card for player in state.players for card in player.hand)]


def draw(match: Match) -> str:
    """The deck is the cards that are nowhere else, so the state holds no order to leak."""
    taken = cards_in(match.state)
    return match.chance.lot([card for card in DECK if card not in taken])


def roll_prize(match: Match) -> None:
    match.state.prize = match.chance.die("prize", sides=12)
    match.events.append(PrizeRolled(match.state.prize))


def award_prize(match: Match) -> None:
    """HC-3: once all have bid, the highest card wins the prize."""
    state = match.state
    if not all(player.bid for player in playing(state)):
        return
    winner = max(playing(state), key=lambda player: player.bid or "")
    winner.score += state.prize
    match.events.append(PrizeWon(winner.seat, state.prize))
    for player in state.players:
        state.spent += [player.bid] if player.bid else []
        player.bid = None
    if winner.hand:
        roll_prize(match)


class BidRule(kit.ActionRule[State, kit.Pack, Bid]):
    action = Bid

    def refusals(self, match: Match, action: Bid) -> Iterator[kit.Refusal]:
        # The same answer wherever else the card is, or the refusal would give that away.
        if action.card not in match.state.players[action.seat].hand:
            yield kit.Refusal("not_in_hand", "HC-2", "That card is not in your hand.")

    def offers(self, match: Match, seat: int) -> Iterator[kit.Offer]:
        hand = match.state.players[seat].hand
        yield kit.Offer(Bid(seat, hand[0]), [kit.Choice("card", list(hand))])

    def perform(self, match: Match, action: Bid) -> None:
        player = match.state.players[action.seat]
        player.hand.remove(action.card)
        player.bid = action.card
        match.events.append(BidMade(action.seat, action.card))
        award_prize(match)
        kit.end_turn(match)


class HighCard(kit.TurnGame[State]):
    id = "high-card"
    name = "High Card"
    players = range(2, 5)
    state = State
    action_rules = (BidRule(),)
    events = (Dealt, PrizeRolled, BidMade, PrizeWon)
    die_sides = 12
    turn_rule = "HC-2"
    win_rule = "HC-4"

    def set_up(self, match: Match) -> None:
        for player in match.state.players:
            for _ in range(HAND):
                player.hand.append(draw(match))
            match.events.append(Dealt(list(player.hand), private_to=player.seat))
        roll_prize(match)

    def resign(self, match: Match, seat: int) -> None:
        super().resign(match, seat)
        award_prize(match)

    def winners(self, match: Match) -> list[int] | None:
        if match.state.players[match.state.turn].hand:
            return None
        best = max(player.score for player in playing(match.state))
        return [player.seat for player in playing(match.state) if player.score == best]

    def hide(self, match: Match, seat: int | None) -> None:
        for player in match.state.players:
            if player.seat != seat:
                player.hand = [HIDDEN] * len(player.hand)

    def deal(self, match: Match, seat: int) -> None:
        for player in match.state.players:
            for index, card in enumerate(player.hand):
                if card == HIDDEN:
                    player.hand[index] = draw(match)

    def state_faults(self, match: Match) -> Iterator[kit.Fault]:
        state, cards = match.state, cards_in(match.state)
        if len(set(cards) & set(DECK)) != len(cards):
            yield kit.Fault("/players", "Each card must be one of c01 to c24, and there only once.")
        if state.prize > 12 or any(player.score > 1000 for player in state.players):
            yield kit.Fault("/prize", "A prize or a score is too high.")
        if len({len(player.hand) + bool(player.bid) for player in playing(state)}) > 1:
            yield kit.Fault("/players", "All who play must have as many cards, bids included.")
        clockwise = sorted(playing(state), key=lambda p: (p.seat - state.turn) % len(state.players))
        bids = [bool(player.bid) for player in clockwise]
        if bids[0] or bids != sorted(bids):
            yield kit.Fault("/turn", "It must be the turn of the next player who has not bid.")
