"""For each game: that one move has neither lost nor doubled a card."""

from collections import Counter


def _chaos_cards(view):
    """The cards and pieces that a view shows outside the decks."""
    cards = view["decks"]["encounter"]["discards"] + view["decks"]["loot"]["discards"]
    for holding in view["players"] + view["piles"]:
        cards += holding["followers"] + holding["spells"] + holding["pieces"]
        cards += [item["card"] for item in holding["items"]]
    cards += [f"tesseract-{lair['jabberwocky']}" for lair in view["jabberwockies"]]
    return Counter(
        cards + [one["card"] for one in (*view.get("placed", ()), *view.get("aside", ()))]
    )


def chaos_kingdoms(pack, before, events, after):
    def out(step):
        decision = step["state"].get("decision", {})
        drawn = None if "strength" in decision else decision.get("card")
        return _chaos_cards(step["view"]) + Counter([drawn] if drawn else [])

    decks = {"encounter": pack["encounters"], "loot": pack["loot"]}
    expected = out(before)
    may_return = set()
    for event in events:
        if event["type"] == "card_drawn":
            expected[event["card"]] = 1
        elif event["type"] == "cards_returned":
            may_return |= set(event["cards"])
        elif event["type"] == "jabberwocky_placed":
            expected[f"tesseract-{event['jabberwocky']}"] += 1
        elif event["type"] == "deck_refilled":
            may_return |= {card["id"] for card in decks[event["deck"]]}
    found = out(after)
    # An ability may also fetch a card from a deck, and says so.
    fetching = ("cards_gained", "cards_placed", "cards_set_aside", "cards_discarded", "card_met")
    named = [e.get("cards") or [e["card"]] for e in events if e["type"] in fetching]
    assert max(found.values(), default=1) == 1
    assert set(found - expected) <= {card for cards in named for card in cards}
    assert set(expected - found) <= may_return
    for deck, cards in decks.items():
        outside = sum(found[card["id"]] for card in cards)
        assert after["view"]["decks"][deck]["size"] + outside == len(cards)


def mole_king(pack, before, events, after):
    def placed(step):
        return [placement["card"] for placement in step["view"]["placed"]]

    def hands(step):
        return [card for player in step["state"]["players"] for card in player.get("hand", [])]

    laid = [event["card"] for event in events if event["type"] == "card_placed"]
    drawn = [card for event in events if event["type"] == "cards_seen" for card in event["cards"]]
    assert placed(after) == placed(before) + laid
    if "seed" in after["state"]:
        assert Counter(hands(after) + laid) == Counter(hands(before) + drawn)
    assert max(Counter(placed(after) + hands(after)).values(), default=1) == 1
    for player in after["view"]["players"]:
        own = {card["id"] for card in pack["cards"] if card["colour"] == player["seat"]}
        assert player["hand_size"] + player["deck_size"] == len(own - set(placed(after)))


CONSERVED = {"chaos-kingdoms": chaos_kingdoms, "mole-king": mole_king}
