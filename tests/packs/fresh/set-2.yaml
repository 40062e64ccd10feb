# Fifty cards, model-written without sight of the language. `flavour` is the card as written.
# Tagged `inexact`: it cannot be written. Tagged `later`: it could not be when the set was new.
game: chaos-kingdoms
name: set-2
version: 1

map: |
  - - - - . * . . A . . * . - - - -
   - - - . . . ~ . . * . . . - - -
  - - - B . * ~ . . . . C . * - - -
   - - . . . . ~ * . . . . . . - -
  - - * . . D . ~ . . * . ~ ~ . - -
   - . . * . . ~ . E . . ~ * ~ . -
  - . ~ . . * . ~ . . . . ~ . . F -
   G ~ ~ . . . ~ ~ * . . . . * . .
  . . ~ * . H . ~ * ~ . . I . . . *
   * . . . . . . ~ ~ ~ . * . . ~ ~
  - . . . * . . . . . ~ . . . ~ * -
   - . J . . ~ . * . . ~ ~ . . . -
  - - . . * ~ ~ . K . * . ~ L . - -
   - - * . . ~ * . . . . . ~ . - -
  - - - . . . . . . . * . . ~ - - -
   - - - . M . * . . . . N . - - -
  - - - - * . . . . * . . . - - - -

cities:
  - {mark: A, id: ashford, name: Ashford}
  - {mark: B, id: brackenhold, name: Brackenhold}
  - {mark: C, id: crowmarket, name: Crowmarket}
  - {mark: D, id: dunmere, name: Dunmere}
  - {mark: E, id: emberwick, name: Emberwick}
  - {mark: F, id: farwatch, name: Farwatch}
  - {mark: G, id: gullhaven, name: Gullhaven}
  - {mark: H, id: hollowgate, name: Hollowgate}
  - {mark: I, id: ironvale, name: Ironvale}
  - {mark: J, id: juniper, name: Juniper}
  - {mark: K, id: kingsbarrow, name: Kingsbarrow}
  - {mark: L, id: lanternport, name: Lanternport}
  - {mark: M, id: mistfall, name: Mistfall}
  - {mark: N, id: nettlecombe, name: Nettlecombe}

heroes:
  - id: pirate-queen
    name: "Pirate Queen"
    attack: 1
    flavour: "+1 attack. When she beats a player in battle, she may take one of their loot cards instead of a life."
    abilities: [{when: losing_life, who: others, may: true, if: {cause: battle, player: opponent, count: {cards: {kind: loot, of: that_player}}}, do: [cancel, {take: {kind: loot, of: that_player}}]}]
  - id: smuggler
    name: "Smuggler"
    flavour: "visits other players' cities without permission, and may visit the same city on consecutive turns."
    abilities: [{allow: [trespass, revisit]}]
  - id: underwriter
    name: "Underwriter"
    flavour: "may sell any player a policy for whatever XP they agree. The next time that player loses a life, the Underwriter must pay them 6 XP or lose the life in their place."
    abilities: [{use: any_time, choose: opponent, do: [{choose: {number: {count: xp, of: chosen}, from: 0}}, {who: chosen, may: true, pay: {xp: chosen}, then: [{who: you, gain: {xp: chosen}}, {apply: {when: losing_life, do: [{who: owner, either: [{give: {xp: 6}, to: you}, {redirect: owner}]}]}, until: fired}]}]}]

factions:
  - id: merfolk
    name: "Merfolk"
    flight: true
    flavour: "treat water as any other hex, and have +2 attack while on it. -1 movement when starting more than 3 hexes from water."
    abilities: [{attack: 2, if: {at: water}}, {move: -1, if: {count: {count: distance, hexes: water}, is: 4+}}]
  - id: merchant-league
    name: "Merchant League"
    flavour: "start with 10 XP, and cash in at 8 XP for each gold attack. Gain 2 XP whenever another player visits a city of yours."
    abilities: [{when: game_start, do: [{gain: {xp: 10}}]}, {gold_price: -2}, {when: visit, who: others, if: {hex: own_city}, do: [{gain: {xp: 2}}]}]
  # It replaces the death, so the cards are discarded and there is no killer.
  - id: ghost-fleet
    name: "Ghost Fleet"
    tags: [later]
    flavour: "the first time you die, stay in the game as a ghost ship on the nearest water, with 1 life, no cards and no way onto land. Beat any player in battle within 3 turns to return with 3 lives; otherwise you are out."
    abilities: [{when: dying, once: game, do: [cancel, {pay: {cards: {kind: [loot, follower], pick: all}}}, {go: {is: water, pick: nearest}}, {apply: {forbid: enter, if: {not: {hex: water}}}, until: game_end}, {apply: {forbid: fly}, until: game_end}, {apply: {when: won, if: {against: player}, do: [{dispel: this}, {set: {lives: 3}}]}, until: game_end}, {apply: {when: turn_end, do: [{gain: {counters: 1}}, {if: {counters: 3+}, times: 2, do: [{lose: {lives: lives}}]}]}, next_turn: true, until: game_end}]}]

encounters:
  - id: press-gang
    kind: enemy
    name: "Press Gang"
    strength: 4
    xp: 4
    flavour: "enemy, attack 4, 4 XP. If you lose, discard a follower instead of a life; with no follower, miss your next turn."
    abilities: [{when: losing_life, do: [cancel, {lose: {followers: 1}, else: [{miss_turns: 1}]}]}]
  - id: reef-shark
    kind: enemy
    name: "Reef Shark"
    strength: 3
    xp: 4
    flavour: "enemy, attack 3, 4 XP. It has +1 attack for each life you are below 5."
    abilities: [{foe_attack: lives_lost}]
  - id: kraken
    kind: enemy
    name: "Kraken"
    strength: 7
    xp: 14
    flavour: "enemy, attack 11, or 7 if you are neither on nor next to water; 14 XP. If you lose, also discard your most valuable item."
    abilities: [{foe_attack: 4, if: {count: {hexes: {is: water, within: 1}}}}, {when: lost, do: [{discard: {kind: item, pick: dearest}}]}]
  - id: corsair-captain
    kind: enemy
    name: "Corsair Captain"
    strength: 6
    xp: 6
    flavour: "enemy, attack 6, 6 XP. You may pay her 4 XP to avoid the fight; if you beat her, draw 1 extra loot."
    abilities: [{when: drawn, may: true, cost: {xp: 4}, do: [cancel]}, {loot: 1}]
  - id: giant-crab
    kind: enemy
    name: "Giant Crab"
    strength: 5
    xp: 4
    tags: [later]
    flavour: "enemy, attack 5, 4 XP. It wins ties."
    abilities: [{lose_ties: true}]
  - id: drowned-crew
    kind: enemy
    name: "Drowned Crew"
    strength: 5
    xp: 6
    flavour: "enemy, attack 5, 6 XP. If you lose, you are also dragged to the nearest water hex."
    abilities: [{when: lost, do: [{go: {is: water, pick: nearest}}]}]
  - id: the-white-whale
    kind: enemy
    name: "The White Whale"
    strength: 12
    xp: 20
    tags: [inexact]
    flavour: "enemy, attack 12, 20 XP. If you lose, keep this card: you have a lasting +2 against it for each defeat, must fight it again whenever you end a move on water, and cannot win the game until it is dead."
    abilities: [{when: drawn, do: [{manual: See the card.}]}]
  - id: hermit-crab-colossus
    kind: enemy
    name: "Hermit Crab Colossus"
    strength: 6
    xp: 7
    flavour: "enemy, attack 6, 7 XP. If you lose, it moves into the nearest city without a shrine, which turns neutral and cannot be visited until someone beats the Crab there."
    abilities: [{when: lost, do: [{choose: {hex: {is: city, but: shrine, pick: nearest}}}, {abandon: chosen}, {place: this, at: chosen}]}, {on_board: true, forbid: visit}]
  - id: navigator
    kind: follower
    name: "Navigator"
    strength: 1
    xp: 3
    flavour: "follower, attack 1, 3 XP. Roll two dice for movement and use the higher."
    abilities: [{when: rolled, if: {cause: move}, do: [roll, {if: {die: {above: amount}}, change_to: die}]}]
  - id: quartermaster
    kind: follower
    name: "Quartermaster"
    strength: 3
    xp: 3
    flavour: "follower, attack 3, 3 XP. You may carry 1 more item and use 4 at once."
    abilities: [{carry: 1, items_in_use: 1}]
  - id: pearl-diver
    kind: follower
    name: "Pearl Diver"
    strength: 1
    xp: 2
    flavour: "follower, attack 1, 2 XP. Gain 2 XP whenever you end your move on water."
    abilities: [{when: moved, if: {cause: [move, jump], at: water}, do: [{gain: {xp: 2}}]}]
  - id: parrot
    kind: follower
    name: "Parrot"
    strength: 1
    xp: 2
    tags: [inexact]
    flavour: "follower, attack 1, 2 XP. It remembers the last spell anyone cast; once, you may cast that spell yourself by repeating its name in a parrot's voice, and then the Parrot flies off."
    abilities: [{use: any_time, do: [{manual: See the card.}]}]
  # One mutiny each time the total rises above the attack. The counter says that it has been fought.
  - id: ambitious-first-mate
    kind: follower
    name: "Ambitious First Mate"
    strength: 4
    xp: 5
    attack: 3
    tags: [later]
    flavour: "follower, attack 4, 5 XP; gives +3 attack. If your followers' own attack values ever total more than your attack, they mutiny: fight them all as one enemy, and discard them all if you lose."
    abilities:
      - {when: gained, do: [{set: {counters: 0}}]}
      - {when: [card_gained, card_lost, moved, captured, lost, visit, used, turn_start, turn_end], who: everyone, do: [{if: {counters: 1, count: {count: strength, cards: follower}, is: {at_most: attack}}, set: {counters: 0}}, {if: {counters: 0, count: {count: strength, cards: follower}, is: {above: attack}}, do: [{set: {counters: 1}}, {fight: {count: strength, cards: follower}}]}]}
      - {attack: -3, no_attack_from: follower, loot: 1, if: {against: this}}
      - {when: lost, if: {against: this}, do: [{discard: {kind: follower, pick: all}}]}
  - id: hurricane
    kind: event
    name: "Hurricane"
    flavour: "every player on water loses 1 life and is washed to the nearest land hex."
    abilities: [{when: drawn, do: [{who: {if: {at: water}}, do: [{lose: {lives: 1}}, {go: {but: water, pick: nearest}}]}]}]
  - id: trade-winds
    kind: event
    name: "Trade Winds"
    flavour: "every player gains 2 XP for each city they hold, or 4 for each port."
    abilities: [{when: drawn, do: [{who: everyone, gain: {xp: {count: cities, times: 2, plus: {hexes: {is: own_city, within: 1, of: water}, times: 2}}}}]}]
  - id: customs-inspection
    kind: event
    name: "Customs Inspection"
    flavour: "every player pays 1 XP for each item they hold, and discards any item they cannot pay for."
    abilities: [{when: drawn, do: [{who: everyone, do: [{lose: {items: {count: xp, times: -1, plus: items}}}, {lose: {xp: items}}]}]}]
  - id: wreck-on-the-rocks
    kind: event
    name: "Wreck on the Rocks"
    flavour: "roll a die: 1 lose a life, 2-3 gain 3 XP, 4-5 draw a loot card, 6 draw two."
    abilities: [{when: drawn, do: [{roll: {1: [{lose: {lives: 1}}], 2-3: [{gain: {xp: 3}}], 4-5: [{gain: {loot: 1}}], 6: [{gain: {loot: 2}}]}}]}]
  - id: market-crash
    kind: event
    name: "Market Crash"
    flavour: "until the end of your next turn, all loot sells for half its XP, rounded down."
    abilities: [{when: drawn, do: [{apply: {who: everyone, sale_xp: {count: xp, cards: that, times: -1, per: 2, round_up: true}}, until: next_turn_end}]}]
  # The counters count the players who have spoken since the last bid, and are 9 once the candle is out.
  - id: auction-by-candle
    kind: event
    name: "Auction by Candle"
    tags: [later]
    flavour: "turn up 2 loot cards and bid XP for the pair in turn, rolling a die after each bid. On a 1 the candle goes out, and the last bidder pays and takes them; if everyone passes first, the highest bidder does."
    abilities: [{when: drawn, do: [{reveal: {loot: 2}}, {set: {counters: 0}}, {times: 4, do: [{if: {counters: {below: {players: everyone}}}, times: 10, do: [{who: {if: {counters: {below: {players: everyone}}}}, if: {counters: {below: {players: everyone}}}, gain: {counters: 1}, then: [{if: {not: {player: chosen}}, may: true, choose: {number: xp, from: {count: chosen, plus: 1}}, then: [{choose: {player: they}}, {set: {counters: 1}}, {roll: {1: [{set: {counters: 9}}]}}]}]}]}]}, {who: chosen, pay: {xp: chosen}, then: [{take: those}]}]}]
  # Each player's note is their share, or 21 once they have walked the plank. The proposer's share is what is left.
  - id: dividing-the-booty
    kind: event
    name: "Dividing the Booty"
    tags: [later]
    flavour: "propose how to split 20 XP among the players, and everyone votes. If fewer than half agree, you walk the plank to the nearest water, get nothing, and the next player proposes."
    abilities: [{when: drawn, do: [{set: {counters: 0}}, {who: everyone, write: {number: 0, from: 0}}, show, {who: everyone, if: {counters: 0-20}, do: [{choose: {player: they}}, {set: {counters: 20}}, {who: {who: others, if: {written: 0-20}}, do: [{by: chosen, choose: {number: counters, from: 0}}, {write: {number: chosen, from: chosen}}, {lose: {counters: chosen}}]}, {write: {number: counters, from: counters}}, show, {set: {counters: 0}}, {who: everyone, choose: {word: [agree, refuse]}, then: [{if: {chosen: 1}, gain: {counters: 2}}]}, {if: {counters: {at_least: {players: everyone}}}, do: [{who: {if: {written: 0-20}}, gain: {xp: written}}, {set: {counters: 21}}], else: [{go: {is: water, pick: nearest}}, {write: {number: 21, from: 21}}, show]}]}]}]
  - id: that-was-no-island
    kind: event
    name: "That Was No Island"
    flavour: "your hex is the back of a giant turtle; mark it. At the start of each of your turns you steer it 1 hex, carrying everyone on it, until someone fights a battle there and it dives, costing each rider a life."
    abilities: [{when: drawn, do: [stay]}, {on_board: true, when: turn_start, who: owner, do: [{choose: {hex: {within: 1, of: this}}}, {who: {within: 0, of: this}, go: chosen}, {place: this, at: chosen}]}, {on_board: true, when: battle, do: [{who: {within: 0, of: this}, lose: {lives: 1}}, {discard: this}]}]
  - id: the-moon-drinks-the-sea
    kind: event
    name: "The Moon Drinks the Sea"
    flavour: "for one round all water is dry land, where searches succeed on 3-6. Then the sea returns, and everyone still on the seabed loses 2 lives."
    abilities: [{when: drawn, do: [{who: everyone, apply: {flight: true}, until: your_next_turn}, {who: everyone, apply: {search: 3, if: {at: water}}, until: your_next_turn}, {apply: {when: turn_start, do: [{who: {if: {at: water}}, lose: {lives: 2}}]}, until: fired}]}]

loot:
  - id: cutlass
    kind: item
    name: "Cutlass"
    attack: 1
    xp: 3
    flavour: "+1 attack, or +3 while you are on water or a coast. Sells for 3 XP."
    abilities: [{attack: 2, if: {count: {hexes: {is: water, within: 1}}}}]
  - id: brace-of-pistols
    kind: item
    name: "Brace of Pistols"
    charges: 2
    boost: 3
    strike: 2
    flavour: "2 charges; spend one for +3 attack at range 2 in one battle. Reload both whenever you visit a city."
    abilities: [{when: visit, do: [{set: {charges: 2}}]}]
  - id: sloop
    kind: item
    name: "Sloop"
    flight: true
    xp: 6
    flavour: "water does not end your move, and you roll as usual when you start on it, with +2 movement. Sells for 6 XP."
    abilities: [{move: 2, if: {at: water}}]
  - id: whalers-harpoon
    kind: item
    name: "Whaler's Harpoon"
    attack: 1
    range: 2
    flavour: "+1 attack, attack at range 2. When you beat a player with it, you may pull them onto your hex."
    abilities: [{when: won, may: true, if: {against: player}, do: [{who: opponent, go: {player: you}}]}]
  - id: merchants-scales
    kind: item
    name: "Merchant's Scales"
    xp: 3
    flavour: "gain 2 extra XP for each loot card you sell. Sells for 3 XP."
    abilities: [{sale_xp: 2}]
  - id: iron-strongbox
    kind: item
    name: "Iron Strongbox"
    xp: 4
    flavour: "your other items and your spells cannot be stolen; -1 movement. Sells for 4 XP."
    abilities: [{move: -1}, {forbid: be_stolen, if: {card: loot, not: {card: this}}}]
  - id: cask-of-rum
    kind: item
    name: "Cask of Rum"
    charges: die
    boost: 2
    flavour: "1d6 charges. Spend a charge for +2 attack in one battle; you have -2 movement on your next turn, to a minimum of 1."
    abilities: [{when: used, if: {card: this}, do: [{apply: {move: -2}, next_turn: true, until: turn_end}]}]
  - id: black-pearl
    kind: item
    name: "Black Pearl"
    xp: 8
    flavour: "does nothing. Sells for 8 XP, or 14 XP in another player's city."
    abilities: [{sale_xp: 6, always: true, if: {card: this, at: rival_city}}]
  - id: letter-of-marque
    kind: item
    name: "Letter of Marque"
    flavour: "gain 4 XP whenever you beat another player in battle. Discard it if you attack a city."
    abilities: [{when: won, if: {against: player}, do: [{gain: {xp: 4}}]}, {when: battle, if: {against: city}, do: [{discard: this}]}]
  # The word is said by a second ability, whose `show` does not know the hex.
  - id: torn-treasure-map
    kind: item
    name: "Torn Treasure Map"
    tags: [later]
    flavour: "when you take this, the player on your left secretly writes down a land hex within 6 of you, and must say 'warmer' or 'colder' after each of your moves. End a move there to discard the Map and draw 3 loot."
    abilities:
      - {when: gained, do: [{who: everyone, dispel: this}, {by: left, write: {hex: {within: 6, but: water}}}, {apply: {when: moved, if: {has: this, cause: [move, jump]}, do: [{check: {at: written}, right: [show, {dispel: this}, {pay: {cards: this}}, {gain: {loot: 3}}], wrong: [{check: {hex: {within: {count: distance, hexes: written}, of: written}}, right: [{set: {counters: 1}}], wrong: [{set: {counters: 2}}]}]}]}, until: game_end}]}
      - {when: gained, do: [{apply: {when: moved, if: {has: this, cause: [move, jump]}, do: [{who: left, if: {counters: 2}, write: {word: [warmer]}, else: [{write: {word: [colder]}}]}, show]}, until: game_end}]}
  # Its last price is 10 less its counters.
  - id: the-bottle-imp
    kind: item
    name: "The Bottle Imp"
    tags: [later]
    flavour: "+5 attack, and cannot be discarded or sold to a city; it can only be sold to a player, for less XP than its last price, starting at 10. Its holder loses 2 lives whenever any Jabberwocky is slain."
    abilities:
      - {attack: 5}
      - {forbid: [sell, trade, discard], if: {card: this}, always: true}
      - {when: losing_card, if: {card: this, cause: effect}, always: true, do: [cancel]}
      - {use: any_time, always: true, if: {counters: 0-9}, choose: opponent, do: [{choose: {number: {count: counters, times: -1, plus: 9}, from: 0}}, {who: chosen, if: {xp: {at_least: chosen}}, may: true, do: [{give: {xp: chosen}, to: you}, {set: {counters: {count: chosen, times: -1, plus: 10}}}, {who: you, give: {cards: this}, to: chosen}]}]}
      - {when: won, who: everyone, if: {against: jabberwocky}, always: true, do: [{lose: {lives: 2}}]}
  - id: wheel-of-ripening-cheese
    kind: item
    name: "Wheel of Ripening Cheese"
    xp: 1
    flavour: "sells for 1 XP, plus 2 for each turn you have held it. From the fifth turn on, one of your followers leaves each turn because of the smell."
    abilities: [{when: gained, do: [{set: {counters: 0}}]}, {sale_xp: {count: counters, times: 2}, always: true, if: {card: this}}, {when: turn_start, always: true, do: [{gain: {counters: 1}}, {if: {counters: 5+}, lose: {followers: 1}}]}]
  - id: fair-wind
    kind: spell
    name: "Fair Wind"
    xp: 2
    flavour: "+3 movement this turn, and water is like any other hex. Sells for 2 XP."
    abilities: [{use: before_roll, move: 3, flight: true}]
  - id: tidal-wave
    kind: spell
    name: "Tidal Wave"
    xp: 5
    flavour: "every opponent on water or a coast within 5 hexes loses 1 life. Sells for 5 XP."
    abilities: [{use: as_action, do: [{who: {who: others, within: 5, if: {count: {hexes: {is: water, within: 1}}}}, lose: {lives: 1}}]}]
  - id: sirens-call
    kind: spell
    name: "Siren's Call"
    xp: 3
    flavour: "range 6, move target player up to 3 hexes toward you. Sells for 3 XP."
    abilities: [{use: as_action, choose: {player: {who: others, within: 6}}, do: [{choose: {number: 3}}, {who: chosen, by: you, go: {within: chosen, toward: {player: you}}}]}]
  - id: sea-fog
    kind: spell
    name: "Sea Fog"
    xp: 4
    flavour: "until your next turn, nobody can attack you or target you with a spell. Sells for 4 XP."
    abilities: [{use: any_time, do: [{apply: {forbid: be_attacked, immune: spell}, until: your_next_turn}]}]
  - id: midas-touch
    kind: spell
    name: "Midas Touch"
    xp: 3
    flavour: "discard one of your items and gain twice its XP, wherever you are. Sells for 3 XP."
    abilities: [{use: any_time, cost: {items: 1}, do: [{gain: {xp: {count: xp, cards: those, times: 2}}}]}]
  - id: embargo
    kind: spell
    name: "Embargo"
    xp: 3
    flavour: "choose a city; nobody may visit it for 2 rounds. Sells for 3 XP."
    abilities: [{use: any_time, choose: city, do: [{who: everyone, apply: {forbid: visit, if: {at: chosen}}, until: your_next_turn, times: 2}]}]
  # The two talk, and then each names the cards, XP and cities that they give. If both confirm, the caster is `chosen`.
  - id: parley
    kind: spell
    name: "Parley"
    tags: [later]
    flavour: "cast when a player attacks you; the two of you have one minute to agree any exchange of cards, XP or cities instead of the battle. With no deal, you both lose a life."
    abilities: [{when: battle, may: true, if: {against: player, attacking: false}, do: [cancel, {who: [you, opponent], write: {cards: {kind: [loot, follower], but: the-bottle-imp, count: all, up_to: true}}, else: [{write: {number: 0, from: 0}}]}, show, {choose: {number: xp, from: 0}, then: [{set: {counters: chosen}}]}, {who: opponent, choose: {number: xp, from: 0}}, {who: [you, opponent], for_each: {hex: own_city}, do: [{may: true, mark: chosen}]}, {may: true, choose: {player: opponent}}, {who: chosen, may: true, choose: {player: you}}, {if: {player: chosen}, do: [{who: opponent, give: {xp: chosen, cards: written}, to: you}, {give: {xp: counters, cards: written}, to: opponent}]}, {if: {player: chosen}, times: 3, do: [{for_each: {hex: marked}, do: [{who: [you, opponent], if: {cities: 0-4, count: {hexes: {is: chosen, but: own_city}}}, unmark: chosen, then: [{raze: chosen, then: [{capture: chosen}, {build: chosen}], else: [{capture: chosen}]}]}]}]}, {for_each: {hex: marked}, do: [{unmark: chosen}]}, {if: {not: {player: chosen}}, do: [{who: [you, opponent], lose: {lives: 1}}]}]}]
  - id: the-black-spot
    kind: spell
    name: "The Black Spot"
    flavour: "slide this to any player. The first player to beat them in battle gains 10 XP; if nobody has after 3 rounds, it comes back to you and stays until you are beaten."
    abilities: [{use: any_time, choose: opponent, do: [{who: chosen, apply: {when: lost, if: {against: player}, do: [{who: opponent, gain: {xp: 10}}, {who: everyone, dispel: this}]}, until: game_end}, {apply: {when: turn_start, do: [{gain: {counters: 1}}, {if: {counters: 3}, do: [{who: everyone, dispel: this}, {apply: {when: lost, if: {against: player}, do: [{who: opponent, gain: {xp: 10}}]}, until: fired}]}]}, until: game_end}]}]
  - id: ship-in-a-bottle
    kind: spell
    name: "Ship in a Bottle"
    tags: [inexact]
    flavour: "range 3, take target player's figure off the board and stand it on this card. They escape to your hex when they roll 5-6 at the start of their turn or pay you 5 XP, and can do nothing else until then."
    abilities: [{use: any_time, do: [{manual: See the card.}]}]
  - id: fools-gold
    kind: spell
    name: "Fool's Gold"
    flavour: "gain 20 XP now. At the start of your third turn from now pay back 20 XP, losing 1 life for each full 5 you are short."
    abilities: [{use: any_time, do: [{gain: {xp: 20}}, {apply: {when: turn_start, do: [{gain: {counters: 1}}, {if: {counters: 3}, lose: {lives: {count: xp, times: -1, per: 5, round_up: true, plus: 4}, xp: 20}}]}, until: fired, times: 3}]}]
