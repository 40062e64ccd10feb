game: chaos-kingdoms
preface: >-
  A rule of kind `game` is the game's own, as taught for its Kickstarter prototype. A `ruling` is
  ours, where the game is silent or unclear. Every die has six sides. Distance is hex distance and
  ignores terrain. Chaos Kingdoms belongs to its makers; this rulebook, its rulings and our packs
  are unofficial.
rules:
  - id: CK-1.1
    section: Setup and winning
    kind: game
    text: >-
      2 to 6 players. There are two shuffled decks, encounters and loot. A first player is chosen;
      play goes clockwise.
  - id: CK-1.2
    section: Setup and winning
    kind: game
    text: >-
      In turn order each player does all of this before the next begins: picks a hero and a faction,
      takes {max_lives} lives and 5 city tokens, picks a starting hex, and places a Jabberwocky of
      their choice if any of the 4 is left.
  - id: CK-1.3
    section: Setup and winning
    kind: game
    text: >-
      A starting hex has no icon and is at least 5 hexes from every player already placed.
  - id: CK-1.4
    section: Setup and winning
    kind: game
    text: >-
      A Jabberwocky's hex has no icon and is at least 5 hexes from every other Jabberwocky.
  - id: CK-1.5
    section: Setup and winning
    kind: game
    text: >-
      Jabberwockies left after the last player's setup are placed by going on clockwise.
  - id: CK-1.6
    section: Setup and winning
    kind: ruling
    text: >-
      Each hero and faction serves one player, so a pack seats as many players as it has of both.
      Players start with no experience (XP), gold attack or cards. Water is a hex without an icon.
      No distance is kept between players and Jabberwockies. Where no hex is far enough, that one
      placement's distance shrinks until one is.
  - id: CK-1.7
    section: Setup and winning
    kind: game
    text: >-
      The first player to hold all 4 tesseract pieces, have {shrines_to_win} shrines or be the last
      one alive wins at once.
  - id: CK-1.8
    section: Setup and winning
    kind: ruling
    text: >-
      A win is checked after every change, also out of turn and before any discard. If one change
      meets two conditions, the reason is the first in CK-1.7. Round 1 follows setup, and a new one
      begins when play reaches or passes the first player's seat. Under the option `round_limit`, a
      game still open after that round is a draw, with no winners.
  - id: CK-2.1
    section: The turn and movement
    kind: game
    text: >-
      A turn is a move, then the action from the hex reached. Actions a turn: {actions_per_turn}.
  - id: CK-2.2
    section: The turn and movement
    kind: game
    text: >-
      Roll a die and move up to that many hexes. The move may not end where it began.
  - id: CK-2.3
    section: The turn and movement
    kind: game
    text: >-
      Entering water ends the move.
  - id: CK-2.4
    section: The turn and movement
    kind: game
    text: >-
      A move that begins on water is one hex.
  - id: CK-2.5
    section: The turn and movement
    kind: game
    text: >-
      With flight or teleportation, from a hero, a faction or an effect, water is like any other
      hex.
  - id: CK-2.6
    section: The turn and movement
    kind: ruling
    text: >-
      Moving is compulsory and acting is not. Where a turn has several actions, at most one is a
      visit, and passing gives up the rest. No die is rolled for the one-hex move. Nothing on the
      board blocks a route, and hexes are shared freely. Teleportation waives the water rules and no
      more, unless its card says so. A route stays on the board.
  - id: CK-2.7
    section: The turn and movement
    kind: ruling
    until: 1
    text: >-
      Only the seat that is asked may act, and only in answer to what is asked. Any living player
      may resign at any time, which is a death without a killer. One who resigns during setup frees
      their hero and faction and is skipped; placed Jabberwockies stay.
  - id: CK-2.7
    section: The turn and movement
    kind: ruling
    since: 2
    text: >-
      Only the seat that is asked may act, and only in answer to what is asked. Any living player
      may resign at any time, which is a death. It has a killer only in a declared battle (CK-6.3).
      One who resigns during setup frees their hero and faction and is skipped; placed Jabberwockies
      stay.
  - id: CK-3.1
    section: Encounters
    kind: game
    text: >-
      On an adventure hex (any icon but a city's), draw one encounter card. There are no encounters
      in cities.
  - id: CK-3.2
    section: Encounters
    kind: game
    text: >-
      On a hex without an icon, roll a die to search: a 6 draws an encounter card, and anything else
      finds nothing. Either way it was the turn's action.
  - id: CK-3.3
    section: Encounters
    kind: game
    text: >-
      An event is resolved by its text. A follower or item may be taken at once. An enemy must be
      fought.
  - id: CK-3.4
    section: Encounters
    kind: game
    text: >-
      Beating an enemy gives its XP and one loot card: a spell, or an item, which is gained like any
      other. Losing costs a life. The card may add an effect on a win or a loss. It is discarded
      either way.
  - id: CK-3.5
    section: Encounters
    kind: ruling
    text: >-
      The order is XP or life, loot (taken without asking), the card's effect, then the item limit.
      A declined card is discarded. A card is discarded to the deck it came from. A draw from an
      empty deck first refills it from its discards; with none, nothing is drawn.
  - id: CK-3.6
    section: Encounters
    kind: ruling
    text: >-
      The effect of an event or an enemy asks no choice and draws no encounter, unless it is an
      ability (CK-9.3). It touches living players one at a time, clockwise from the drawer, with a
      win check after each. A card's effects are resolved in their printed order, each for all whom
      it touches before the next, and go on if the drawer has died. An effect that takes cards takes
      the newest. A player whom an effect carries to another hex collects piles as at the end of a
      move. Of cities equally near, the first by id is the nearest.
  - id: CK-4.1
    section: Cards and attack
    kind: game
    text: >-
      Followers and spells are unlimited. A player holds at most {item_limit} items.
  - id: CK-4.2
    section: Cards and attack
    kind: game
    text: >-
      Some effects let a player carry more items, but only {items_in_use} can be used.
  - id: CK-4.3
    section: Cards and attack
    kind: game
    text: >-
      Attack is red plus gold. Red comes from the hero, faction, followers, items in use and cities
      held, and leaves with its source. Gold is permanent.
  - id: CK-4.4
    section: Cards and attack
    kind: game
    text: >-
      Some items get charges when collected, for example one die's worth. Each use spends one. With
      none left, the effect cannot be used.
  - id: CK-4.5
    section: Cards and attack
    kind: ruling
    text: >-
      A player over the item limit, by any cause and on anyone's turn, at once discards exactly the
      excess, for no XP. If that lowers the limit, they are asked again.
  - id: CK-4.6
    section: Cards and attack
    kind: ruling
    until: 1
    text: >-
      A new item is in use if fewer than {items_in_use} are, and when one in use leaves, the
      longest-held spare takes its place. Cards leave before others arrive, and those gained
      together arrive in id order. A player with spares may pick the {items_in_use} in use once a
      turn, before rolling. A spare gives nothing, except that a carrying effect always counts; it
      can be sold, traded, stolen or destroyed.
  - id: CK-4.6
    section: Cards and attack
    kind: ruling
    since: 2
    text: >-
      A new item is in use if fewer than {items_in_use} are, and when one in use leaves, the
      longest-held spare takes its place. Cards leave before others arrive, and those gained
      together arrive in id order. A player with spares may pick the {items_in_use} in use once a
      turn, before rolling and before using the power of any item, since a later swap would use one
      item too many (CK-4.2). A spare gives nothing, except that a carrying effect always counts; it
      can be sold, traded, stolen or destroyed.
  - id: CK-4.7
    section: Cards and attack
    kind: ruling
    text: >-
      Charges are rolled when the card is taken from a deck, before any discard, and travel with it.
      An empty item keeps its slot, its uncharged effects and its price.
  - id: CK-4.8
    section: Cards and attack
    kind: ruling
    text: >-
      "Loot" is spells, and items from either deck. Followers are not loot. What players hold is
      public.
  - id: CK-4.9
    section: Cards and attack
    kind: ruling
    text: >-
      A spell is discarded when cast. A power that is neither a boost nor an action (healing, flight
      for the turn, a longer move, a jump) is used before rolling, each source once a turn, and is
      refused if it would do nothing. A jump replaces the roll and the move. A longer move does not
      lift CK-2.4. Nothing heals above {max_lives}. A jump goes by distance, over water and gaps
      alike, and may not end where it began.
  - id: CK-4.10
    section: Cards and attack
    kind: ruling
    text: >-
      So that a turn stays quick to judge, nobody holds more than 30 followers, 30 spells or 30
      items. A card gained past that is discarded. The pack `standard` has fewer.
  - id: CK-5.1
    section: Battle
    kind: game
    text: >-
      Each side adds one die to its attack, and the higher total wins. On a tie both dice are rolled
      again until there is a winner.
  - id: CK-5.2
    section: Battle
    kind: game
    text: >-
      Before the dice a player may add card effects and cast any number of spells.
  - id: CK-5.3
    section: Battle
    kind: ruling
    text: >-
      The attacker commits boosts, then a defending player who has any, then the dice are rolled. A
      boost lasts the battle, rerolls included. An item gives one use a battle. A hopeless battle is
      legal. An attack's `source` lends its range if that is the longer, and is spent either way; it
      adds to the total only if it is also named as a boost. A battle once declared is fought even
      if a third player's resignation changes what the two hold; the totals are those when the dice
      are rolled.
  - id: CK-5.4
    section: Battle
    kind: game
    text: >-
      A battle reaches the same or an adjacent hex, or further with a ranged weapon, spell or
      effect. Range 100 reaches the whole board.
  - id: CK-5.5
    section: Battle
    kind: game
    text: >-
      When two players battle, the loser loses a life and the winner gains nothing.
  - id: CK-5.6
    section: Battle
    kind: game
    text: >-
      A player attacked inside a city has +5, or +10 instead if the city is their own.
  - id: CK-5.7
    section: Battle
    kind: game
    text: >-
      An opponent's follower may be attacked alone. It fights with its own attack value and no help.
      If beaten it is discarded, and the attacker gains its XP and no loot. An attacker who loses,
      loses a life.
  - id: CK-5.8
    section: Battle
    kind: game
    text: >-
      An opponent's loot is attacked only by a spell or effect that targets it, without dice. The
      card is destroyed and the attacker gains its XP.
  - id: CK-5.9
    section: Battle
    kind: game
    until: 1
    text: >-
      A player who was attacked, or whose follower or item was, may at once start a counter-battle
      against the attacker, if they have the range. Any spell or effect that targets a follower or
      item counts as such an attack.
  - id: CK-5.9
    section: Battle
    kind: game
    since: 2
    text: >-
      A player who was attacked, or whose follower or item was, may at once start a counter-battle
      against the attacker, if they have the range. Any spell or effect that targets a follower or
      item counts as such an attack, except the stealing of loot (CK-6.7).
  - id: CK-5.10
    section: Battle
    kind: ruling
    text: >-
      Retaliation is offered whoever won, if both still live and the defender has a legal battle of
      any of the three forms (CK-5.5, 5.7, 5.8). Destroying a spell provokes it too, and `destroy`
      may name a follower if its source says so. It costs no turn and cannot itself be retaliated
      against. Attack and range are worked out anew, and the city bonus goes to whoever is now
      attacked. A ranged attacker who loses still loses a life. A `destroy` reaches as far as its
      source says, whatever the player's own range.
  - id: CK-5.11
    section: Battle
    kind: ruling
    text: >-
      A follower's attack value, which defends it, is separate from the attack it grants. It gets no
      city bonus.
  - id: CK-5.12
    section: Battle
    kind: ruling
    text: >-
      After a battle the order is: the result; any death, with its XP, cities and cards, as one
      change; the win check; discards, clockwise from the player whose turn it is; retaliation,
      judged on the position then.
  - id: CK-6.1
    section: Death, theft and trade
    kind: game
    text: >-
      A player with no lives is out. Whoever took the last life gains 20 XP.
  - id: CK-6.2
    section: Death, theft and trade
    kind: game
    text: >-
      The killer takes the dead player's followers, items and spells if within 1 hex. Otherwise they
      stay on that hex for the first player to come within 1 hex.
  - id: CK-6.3
    section: Death, theft and trade
    kind: ruling
    until: 1
    text: >-
      The killer is the other player in the fatal battle, even as defender or a follower's owner,
      but not as a city's owner. A death without a killer leaves the cards on the hex. Tesseract
      pieces go with the cards.
  - id: CK-6.3
    section: Death, theft and trade
    kind: ruling
    since: 2
    text: >-
      The killer is the other player in the fatal battle, even as defender or a follower's owner,
      but not as a city's owner. Whoever resigns from a declared battle between two players is
      killed by the other, so resigning takes no reward away. A death without a killer leaves the
      cards on the hex. Tesseract pieces go with the cards.
  - id: CK-6.4
    section: Death, theft and trade
    kind: ruling
    until: 1
    text: >-
      A player collects a pile, for free, by ending a move within 1 hex. If players are already that
      close when it falls, the nearest takes it, ties going clockwise from the player whose turn it
      is.
  - id: CK-6.4
    section: Death, theft and trade
    kind: ruling
    since: 2
    text: >-
      A player collects a pile, for free, by ending a move within 1 hex. Passing by collects
      nothing: a move names its end and not its route, so to come within 1 hex (CK-6.2) is to stop
      there, which a shorter move always allows. If players are already that close when it falls,
      the nearest takes it, ties going clockwise from the player whose turn it is.
  - id: CK-6.5
    section: Death, theft and trade
    kind: ruling
    text: >-
      A dead player's cities become neutral. Those with shrines stay immune, belong to nobody and
      are open to all. A death cancels every open decision that the dead player is party to;
      committed boosts stay spent and a drawn card is discarded. Other decisions go on, or lapse if
      no longer legal. If it was the dead player's turn, it then ends.
  - id: CK-6.6
    section: Death, theft and trade
    kind: game
    text: >-
      Loot can be stolen only with a hero, faction or card that grants stealing, as that card
      directs.
  - id: CK-6.7
    section: Death, theft and trade
    kind: ruling
    text: >-
      Stealing is the turn's action. It is not a battle: no dice, XP or retaliation. It reaches as
      far as its source says.
  - id: CK-6.8
    section: Death, theft and trade
    kind: game
    text: >-
      As an action, a player may trade loot with an opponent within 1 hex. Red attack moves with the
      cards.
  - id: CK-6.9
    section: Death, theft and trade
    kind: ruling
    text: >-
      A trade needs the other's consent and at least one card; gifts are trades. A declined offer
      does not use the action. Each opponent may be asked once a turn. An offer that lapses (CK-6.5)
      does not use the action either.
  - id: CK-7.1
    section: Jabberwockies and the tesseract
    kind: game
    text: >-
      Each Jabberwocky guards one piece. Beating it in battle takes it off the board and puts the
      piece among the winner's items. Losing costs a life.
  - id: CK-7.2
    section: Jabberwockies and the tesseract
    kind: game
    text: >-
      Their attack is 4, 6, 8 and 10; in the prototype (an option) 10, 15, 20 and 25.
  - id: CK-7.3
    section: Jabberwockies and the tesseract
    kind: game
    text: >-
      A piece cannot be destroyed. It can be stolen like loot, unless the stealing card says
      otherwise.
  - id: CK-7.4
    section: Jabberwockies and the tesseract
    kind: ruling
    text: >-
      A Jabberwocky is attacked at the range of any battle, never moves or retaliates, and gives no
      XP or loot. A piece nevertheless takes no item slot and cannot be sold, traded or discarded.
  - id: CK-8.1
    section: Cities and shrines
    kind: game
    text: >-
      A visit, made on the city's hex, is exactly one of: heal, sell, cash in.
  - id: CK-8.2
    section: Cities and shrines
    kind: game
    text: >-
      Heal: regain one life for free, never above {max_lives}.
  - id: CK-8.3
    section: Cities and shrines
    kind: game
    text: >-
      Sell: discard any number of loot cards for their XP.
  - id: CK-8.4
    section: Cities and shrines
    kind: game
    until: 1
    text: >-
      Cash in: exchange any amount of XP for gold attack, 1 for every 10.
  - id: CK-8.4
    section: Cities and shrines
    kind: game
    since: 2
    text: >-
      Cash in: exchange XP for gold attack, 1 for every 10. Any number of whole tens may be cashed
      (CK-8.11).
  - id: CK-8.5
    section: Cities and shrines
    kind: game
    text: >-
      A player may not visit the same city on two consecutive turns.
  - id: CK-8.6
    section: Cities and shrines
    kind: game
    text: >-
      A city is attacked from an adjacent hex or within weapon range. It has attack 5, or 10 when
      held by a player. Losing costs a life. Winning captures it.
  - id: CK-8.7
    section: Cities and shrines
    kind: game
    text: >-
      Each city held gives 1 red attack. Nobody holds more than 5.
  - id: CK-8.8
    section: Cities and shrines
    kind: game
    text: >-
      Visiting another player's city needs their permission, which may be asked before moving.
  - id: CK-8.9
    section: Cities and shrines
    kind: game
    text: >-
      To build a shrine, visit your own city with at least 10 attack and spend 10 XP.
  - id: CK-8.10
    section: Cities and shrines
    kind: game
    text: >-
      A city with a shrine can never be attacked.
  - id: CK-8.11
    section: Cities and shrines
    kind: ruling
    text: >-
      Building is a fourth kind of visit, one shrine a city. The 10 attack is red plus gold, without
      boosts, and is not spent. A visit that would do nothing is refused, and XP is cashed in whole
      tens. XP and gold attack stop at 9,999.
  - id: CK-8.12
    section: Cities and shrines
    kind: ruling
    text: >-
      A city may be attacked from its own hex. Attacking your own city, or a sixth, is illegal. An
      owner inside adds nothing, loses no life and cannot retaliate. A shrine does not protect a
      player standing there.
  - id: CK-8.13
    section: Cities and shrines
    kind: ruling
    text: >-
      Permission is for the visit, not for entering. It is asked before rolling or on arrival, once
      a turn for each city, and the answer holds for that turn. A refusal does not use the action.
      After the move, only the city reached may be asked about.
  - id: CK-9.1
    section: Card abilities
    kind: ruling
    text: >-
      A modifier holds while its card is held and is no spare. Additions add up, and of ranges and
      bounds the furthest counts. What one card forbids, no other allows. A modifier that counts
      attack or range counts only the modifiers that always hold. A move is at least 1 hex, and a
      player who can go nowhere stays. An item that cannot be discarded goes over the item limit
      only if the others are too few. Nobody is immune to their own cards. Lives above the most go
      when the card that allowed them does.
  - id: CK-9.2
    section: Card abilities
    kind: ruling
    text: >-
      A power is used at the time that it names. One that takes no action is used once a turn. It is
      refused if its condition fails, its cost cannot be paid in full, or it would do nothing.
      Nobody pays with their last life. The target is named first; then the spell or charge is
      spent, the cost is paid, and the effects follow. A power's modifiers last for the turn, or for
      the battle. Whoever takes a last life with a card of their own is the killer.
  - id: CK-9.3
    section: Card abilities
    kind: ruling
    text: >-
      A trigger that interrupts something acts before it happens, and the latest interrupt acts
      first. Other triggers wait until the ability or the step that set them off has finished. A
      trigger's condition is judged when its turn comes, and one that would do nothing is skipped. A
      trigger of a spell casts it, and an optional one of a charged item spends a charge. What is
      cancelled sets nothing more off. A cancelled spell stays spent; an attack that needed its
      range is lost.
  - id: CK-9.4
    section: Card abilities
    kind: ruling
    text: >-
      A choice is made by the player whom the effect touches, unless the card names another. A
      single possible answer is taken unasked. With none, the effect is skipped. Discards over the
      item limit come before any question. At a real table, a random pick is made with dice.
  - id: CK-9.5
    section: Card abilities
    kind: ruling
    text: >-
      Nobody chooses the order. An enemy's triggers come first, then the players' clockwise from
      whose turn it is: hero, faction, followers, items and spells, each the longest-held first, in
      printed order. Applied abilities and cards on hexes follow. When a card is drawn, the players'
      triggers come before its own. An effect on several players goes clockwise from the card's
      holder, with a win check after each step.
  - id: CK-9.6
    section: Card abilities
    kind: ruling
    text: >-
      An applied ability lasts until its moment has come, or its player is out. "The end of the
      turn" is that of the affected player's current or next turn. A missed turn sets nothing off,
      but counts as a turn. An extra turn gives no further one. A card that leaves play loses its
      counters.
  - id: CK-9.7
    section: Card abilities
    kind: ruling
    text: >-
      No ability answers what it has set off itself, even indirectly. After 500 steps in one chain,
      the rest of its abilities are skipped. An effect draws or picks at random at most 10 cards,
      and repeats at most 10 times. Lives, charges and a changed die stop at 99, actions and missed
      turns at 9, extra battle dice at 3 and applied abilities at 100.
  - id: CK-9.8
    section: Card abilities
    kind: ruling
    text: >-
      A card that is left on a hex stays there. An encounter on that hex, of any terrain, meets it
      in place of a draw, unless it is no enemy and works from the board. Only the player who looks
      at the top of a deck sees it; at a real table, the look is only announced. A deck that is
      searched, or drawn from for one kind of card, is shuffled.
  - id: CK-9.9
    section: Card abilities
    kind: ruling
    text: >-
      Abilities change a battle's dice after all have fallen, before a tie is judged. Odds are
      exact, with every modifier counted, provided that the defender adds nothing and none of the
      cards that they list as excluded acts.
  - id: CK-9.10
    section: Card abilities
    kind: ruling
    text: >-
      Only its writer sees a secret note, until the card shows it. Before that it counts only where
      the card checks it. Players who write at the same time are asked in turn, clockwise. In an
      auction each bid is higher than the last, and whoever passes is out of it. It ends when all
      but the highest bidder have passed, or after 63 bids and passes.
  - id: CK-9.11
    section: Card abilities
    kind: ruling
    text: >-
      A card may make players win at once, ahead of every win of CK-1.7. A card may reverse the
      order of turns; left, right and every other clockwise order then stay as they are. Where the
      lower total wins a battle, the best of several dice is the lowest.
  - id: CK-9.12
    section: Card abilities
    kind: ruling
    text: >-
      An enemy that a card makes a follower keeps its attack value and its XP, and loses its
      abilities. It gives no attack of its own.
  - id: CK-9.13
    section: Card abilities
    kind: ruling
    text: >-
      A card may change a hex's terrain, or move a city with whoever is in it. The change lasts
      until a card makes another. At most 100 hexes are changed in a game. Cards that a card has set
      aside are public and held by nobody, and are discarded when it leaves play.
  - id: CK-10.1
    section: Corrections
    kind: ruling
    text: >-
      Under the option `allow_adjust`, any living player may correct the position after setup, at
      any time. A correction uses no action. A death by it has no killer, and the discards and the
      win that follow are settled as usual. It sets off no trigger, except those that a card has for
      being gained. One that would leave an impossible position is refused.
  - id: CK-10.2
    section: Corrections
    kind: ruling
    text: >-
      Under the same option, an attack or a fight may add a bonus, also below 0, to either side for
      that battle.
refusals:
  - code: setup_order
    meaning: Another step of the player's setup comes first.
  - code: no_such_character
    meaning: The pack has no such hero or faction.
  - code: character_taken
    meaning: The hero or faction serves another player.
  - code: jabberwocky_not_left
    meaning: The Jabberwocky is placed already, or is not one of the four.
  - code: off_board
    meaning: The hex is not on the board.
  - code: has_icon
    meaning: A hero or Jabberwocky is placed only on a hex without an icon.
  - code: too_close
    meaning: The hex is too near another player or Jabberwocky.
  - code: on_water
    meaning: A player on water moves one hex without rolling.
  - code: roll_first
    meaning: The die has not been rolled for this move.
  - code: must_move
    meaning: The move or jump would end where it began.
  - code: too_far
    meaning: The hex is further than the move may go.
  - code: water_in_the_way
    meaning: Every route that is short enough enters water before its end.
  - code: wrong_terrain
    meaning: An encounter needs an adventure hex, and a search a hex without an icon.
  - code: no_spares
    meaning: All of the player's items are in use already.
  - code: once_a_turn
    meaning: This has been done in this turn already.
  - code: wrong_count
    meaning: Too many or too few items are named.
  - code: not_held
    meaning: The card, hero or faction is not the player's, or not of the kind that is asked for.
  - code: named_twice
    meaning: A list names a card twice.
  - code: spare_item
    meaning: The item is a spare, and gives nothing.
  - code: no_charges
    meaning: The item has no charge left.
  - code: no_such_power
    meaning: The source cannot be used in this way.
  - code: no_effect
    meaning: The power or the visit would do nothing.
  - code: jump_needs_hex
    meaning: A jump was activated without `to`.
  - code: no_such_target
    meaning: There is no such living opponent, city or Jabberwocky, or no opponent holds the card.
  - code: out_of_range
    meaning: The target is further away than the attack, power or trade reaches.
  - code: wrong_kind
    meaning: The card is not of a kind that this attack or source can hit.
  - code: not_the_attacker
    meaning: A retaliation is aimed at someone other than the attacker.
  - code: not_loot
    meaning: A follower cannot be sold, traded or stolen.
  - code: piece_bound
    meaning: A tesseract piece cannot be destroyed, sold, traded or discarded, or stolen by this source.
  - code: empty_trade
    meaning: The trade has no card in it.
  - code: own_city
    meaning: The city is the attacker's own.
  - code: has_shrine
    meaning: The city has a shrine, so it can be neither attacked nor built in.
  - code: city_limit
    meaning: The attacker holds five cities already.
  - code: not_in_city
    meaning: The player is not on the city's hex.
  - code: visited_last_turn
    meaning: The player visited this city on their last turn.
  - code: no_permission
    meaning: The city's owner has not allowed the visit.
  - code: no_permission_needed
    meaning: No other player holds the city.
  - code: not_whole_tens
    meaning: XP is cashed in whole tens.
  - code: not_enough_xp
    meaning: The player has too little XP.
  - code: not_your_city
    meaning: A shrine is built only in the player's own city.
  - code: not_enough_attack
    meaning: A shrine takes 10 attack.
  - code: too_many_players
    meaning: The pack has too few heroes or factions for so many players.
  - code: item_used
    meaning: In revision 2, the items in use are picked before any of their powers is used.
  - code: forbidden
    meaning: A card's ability forbids it. The facts name the card.
  - code: used_up
    meaning: The ability works once in some period, and has been used.
  - code: wrong_time
    meaning: The power is used at another point of the turn.
  - code: condition_unmet
    meaning: The power's condition does not hold.
  - code: cannot_pay
    meaning: The power's cost cannot be paid in full.
  - code: wrong_answer
    meaning: The action is no possible answer to the card's question.
  - code: cannot_adjust
    meaning: The correction names a value or a card that cannot be, or comes during setup.
