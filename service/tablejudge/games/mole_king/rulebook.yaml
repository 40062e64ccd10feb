game: mole-king
preface: >-
  A rule of kind `game` is the game's own, from its published description. A `ruling` is ours,
  where that is silent or unclear. The real cards' faces and shape are not public, so the
  `standard` pack is our own work. Mole King belongs to its makers; this rulebook, its rulings and
  our packs are unofficial. Revision 2 changes three rulings, MK-2.5, MK-2.9 and MK-3.5, and
  none of the game's own rules. Under revision 1 a card can bury a whole card, which also pays for
  the next placement. So silver is never short, only the last turns count, and the seat matters too
  much. We chose the rulings of revision 2 by simulation. Under them each seat wins 0.7 to 1.3 of
  its share among 2, 3 or 4 `greedy` bots, and hoarding silver does not pay. Each gives its reason.
rules:
  - id: MK-1.1
    section: Setup
    kind: game
    text: >-
      Each player takes the 15 cards of a colour, {starting_gold} gold and a marker, and draws
      {hand_size} cards. The starting card lies in the middle.
  - id: MK-1.2
    section: Setup
    kind: game
    text: >-
      The first player is chosen by lot.
  - id: MK-1.3
    section: Setup
    kind: ruling
    text: >-
      2 to 4 players, as the components imply. Each draws from their own shuffled deck. Hands and
      decks are secret; their sizes, the tokens and the table are public. Play goes clockwise. In a
      table game the hands are physical: no draw is asked for, and a seat may place any card of its
      colour not yet played.
  - id: MK-1.4
    section: Setup
    kind: ruling
    text: >-
      Only the seat that is asked may act, and only in answer to what is asked. A player may resign
      at any time: their turn ends, later ones are skipped, their marker leaves, their cards stay,
      and they cannot win. The last player left wins. A player who resigns draws no more cards.
  - id: MK-1.5
    section: Setup
    kind: ruling
    text: >-
      House rules: a pack may give each colour 1 to 60 cards, the same number for all. A player
      with fewer cards than a hand holds them all. The options `hand_size`, `starting_gold` and
      `silver_price` replace the game's own 4 cards, 1 gold and 4 silver.
  - id: MK-1.6
    section: Setup
    kind: ruling
    text: >-
      Under the option `allow_adjust`, any player still in may correct any player's gold and
      silver, at any time until the end. The turn goes on as it was. Gold stops at 99, and silver
      comes from the supply and goes back to it. A correction moves no card.
  - id: MK-2.1
    section: A turn
    kind: game
    text: >-
      Return: a turn starts by taking your marker back.
  - id: MK-2.2
    section: A turn
    kind: game
    text: >-
      Placement: place one card from your hand, not diagonally.
  - id: MK-2.3
    section: A turn
    kind: ruling
    text: >-
      A card is a grid of sections. It is laid on top, on the grid, in any of four rotations, and
      must cover a section or share an edge with one: touching corners is not enough. The table has
      no edge, so placing is always possible, and it is compulsory.
  - id: MK-2.4
    section: A turn
    kind: game
    text: >-
      Acquisition: gain 1 silver for each section covered.
  - id: MK-2.5
    until: 1
    section: A turn
    kind: ruling
    text: >-
      A covered position pays once, whatever it shows and however deep the stack. Silver does not
      run out, except under the options `silver_supply` (here {silver_supply_shown}) and
      `max_silver`, the most that a player holds (here {max_silver_shown}). Under the option
      `max_overlap` (here {max_overlap_shown}), a card may cover at most that many sections.
  - id: MK-2.5
    since: 2
    section: A turn
    kind: ruling
    text: >-
      A card may cover at most {max_overlap} sections (`max_overlap`), so that moles laid early can
      last. A covered position pays once, whatever it shows and however deep the stack. There is
      {silver_supply} silver in all (`silver_supply`): the box has 20 tokens, and we take 4 of them
      to be the gold. A player holds at most {max_silver} silver (`max_silver`), so that nobody wins
      by hoarding the supply. Silver that the supply lacks, or that would pass the limit, is not
      gained and not owed. Silver that is paid goes back to the supply. A player who resigns keeps
      theirs.
  - id: MK-2.6
    section: A turn
    kind: game
    text: >-
      Payment: pay 1 gold or {silver_price} silver to place and acquire one more time.
  - id: MK-2.7
    section: A turn
    kind: ruling
    text: >-
      One extra placement a turn, and only with a card in hand. Silver just gained may be spent.
      Nothing is drawn in between.
  - id: MK-2.8
    section: A turn
    kind: game
    text: >-
      Preoccupancy: as the turn's last act you may put your marker on the card you placed last, not
      necessarily on your own mole.
  - id: MK-2.9
    until: 1
    section: A turn
    kind: ruling
    text: >-
      Nobody may cover the section under a marker; under the option `marker_guards: card`, any
      section of that card. Here it guards the `{marker_guards}`. A marker does not score.
  - id: MK-2.9
    since: 2
    section: A turn
    kind: ruling
    text: >-
      Nobody may cover any section of the card under a marker; under the option
      `marker_guards: section`, only the section under it. Here it guards the `{marker_guards}`.
      Guarding the whole card helps the early seats, whose cards more rivals can attack. A marker
      does not score.
  - id: MK-2.10
    section: A turn
    kind: game
    text: >-
      Replenishment: draw back up to {hand_size} cards.
  - id: MK-3.1
    section: The end
    kind: game
    text: >-
      Once a player has used all their cards, the others may no longer cover a section that holds
      any mole.
  - id: MK-3.2
    section: The end
    kind: game
    text: >-
      Play then goes on until the last player in turn order has had their turn.
  - id: MK-3.3
    section: The end
    kind: ruling
    text: >-
      "All their cards" is hand and deck. Once anyone has run out, the game ends when play would
      reach or pass the first player's seat, resigned or not; so if the last in turn order runs out,
      it ends with that turn. MK-3.1 guards visible moles, one's own included. Empty sections still
      pay, and extra placements may still be bought. The endgame goes on even if the player who ran
      out resigns. The last turn ends like any other, with the marker and the draw.
  - id: MK-3.4
    section: The end
    kind: game
    text: >-
      The player with the most moles of their colour wins.
  - id: MK-3.5
    until: 1
    section: The end
    kind: ruling
    text: >-
      Only visible moles count, those under markers too, and only players still in are ranked. A tie
      is a shared win. Under the option `tiebreak: tokens`, leftover tokens break it first, a gold
      counting {silver_price}; under `turn_order`, the earliest in turn order wins it. Here it is
      `{tiebreak}`. A mole of a colour that nobody plays, or whose player has resigned, wins
      nothing, but MK-3.1 guards it like any other.
  - id: MK-3.5
    since: 2
    section: The end
    kind: ruling
    text: >-
      Only visible moles count, those under markers too, and only players still in are ranked. A tie
      goes to the earliest in turn order, since the later seats' moles face fewer attacks. Under the
      option `tiebreak: shared` it is a shared win; under `tokens`, leftover tokens break it first,
      a gold counting {silver_price}. Here it is `{tiebreak}`. A mole of a colour that nobody plays,
      or whose player has resigned, wins nothing, but MK-3.1 guards it like any other.
refusals:
  - code: not_in_hand
    meaning: The card is not in the seat's hand or, at a table, not an unplayed card of its colour.
  - code: not_touching
    meaning: The card would neither cover a section nor share an edge with one.
  - code: under_marker
    meaning: The card would cover a section that a marker guards.
  - code: mole_guarded
    meaning: A player has run out of cards, and the card would cover a mole.
  - code: too_much_overlap
    meaning: The card would cover more sections than MK-2.5 allows.
  - code: already_paid
    meaning: This turn's extra placement has been bought.
  - code: empty_hand
    meaning: The player has no card to place, so cannot buy a placement.
  - code: cannot_pay
    meaning: The player has no gold, or fewer than {silver_price} silver.
  - code: not_on_last_card
    meaning: The marker is not on the card that the player placed last.
  - code: no_such_target
    meaning: A correction names a seat that the game does not have.
