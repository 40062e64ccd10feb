# Fifty cards, model-written without sight of the language. `flavour` is the card as written.
# Tagged `inexact`: it cannot be written. Tagged `later`: it could not be when the set was new.
game: chaos-kingdoms
name: set-6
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
  - id: caravan-master
    name: "Caravan Master"
    flavour: "+1 attack for every 2 followers he has; starts with the first follower turned up from the encounter deck, which is then reshuffled."
    abilities:
      - {attack: {count: followers, per: 2}}
      - {when: game_start, do: [{gain: {followers: 1}}]}
  - id: dervish
    name: "Dervish"
    attack: 1
    flavour: "+1 attack; wins tied battles instead of rolling again."
    abilities:
      - {allow: win_ties}
  - id: tomb-delver
    name: "Tomb Delver"
    flavour: "when she draws an encounter, she may discard it and draw another by paying 1 XP, once per turn; +2 attack against undead enemies."
    abilities:
      - {when: encounter, may: true, once: turn, if: {not: {any: [{source: tax-collector}, {card: ninth-king, count: {count: counters, cards: that}}]}}, cost: {xp: 1}, do: [cancel, encounter]}
      - {attack: 2, if: {against: undead}}
  - id: teller-of-tales
    name: "[quirky] Teller of a Thousand Tales"
    tags: [inexact]
    flavour: "once per round, when she loses a battle, she may say \"but that is a tale for tomorrow\". Nobody wins or loses yet. Her whole next turn is spent fighting that battle again, wherever her foe now is, with +1 attack for each time she has put it off. She may put off the same battle three times at most."
    abilities:
      - {use: any_time, do: [{manual: See the card.}]}

factions:
  - id: dune-nomads
    name: "Dune Nomads"
    flavour: "+2 movement on any turn they begin on a land hex without an icon; +1 attack in battles they fight on such a hex."
    abilities:
      - {when: turn_start, if: {at: plain}, do: [{apply: {move: 2}, until: turn_end}]}
      - {attack: 1, if: {cause: battle, at: plain}}
  - id: salt-road-guild
    name: "Guild of the Salt Road"
    flavour: "gain 1 XP at the start of your turn for every 2 cities you hold; may visit opponents' cities without permission."
    abilities:
      - {when: turn_start, do: [{gain: {xp: {count: cities, per: 2}}}]}
      - {allow: trespass}
  - id: embalmer-priests
    name: "Embalmer Priests"
    flavour: "heal 2 lives rather than 1 when healing in a city; whenever one of your followers is discarded, gain its XP."
    abilities:
      - {healing: 1}
      - {when: card_lost, if: {card: follower, count: {cards: {kind: that, in: discards}}}, do: [{gain: {xp: {count: xp, cards: that}}}]}
  - id: buried-dynasty
    name: "[quirky] The Buried Dynasty"
    tags: [inexact]
    flavour: "you can take it with you. As your action, bury an item other than a tesseract piece face down under this card; it is out of play. The first time you lose your last life, your killer gains nothing, and you discard all your unburied cards, leaving any pieces on your hex. Then rise on your starting hex with 1 life and 1 more gold attack for each buried item, up to 5 of each. If you buried nothing, you stay dead."
    abilities:
      - {use: any_time, do: [{manual: See the card.}]}

encounters:
  - id: jackal-pack
    kind: enemy
    name: "Jackal Pack"
    strength: 2
    xp: 3
    flavour: "enemy, attack 2, 3 XP. It has +2 attack if you have no followers."
    abilities:
      - {foe_attack: 2, if: {followers: 0}}
  - id: giant-scorpion
    kind: enemy
    name: "Giant Scorpion"
    strength: 4
    xp: 4
    flavour: "enemy, attack 4, 4 XP. If you lose, you also move only 1 hex on your next turn."
    abilities:
      - {when: lost, do: [{apply: {max_move: 1}, next_turn: true, until: turn_end}, {apply: {when: turn_start, do: [{gain: {counters: 1}, card: camel-with-opinions}]}, next_turn: true, until: turn_end}]}
  - id: dune-raiders
    kind: enemy
    name: "Dune Raiders"
    strength: 5
    xp: 5
    flavour: "enemy, attack 5, 5 XP. Before the dice you may pay 3 XP to discard them without a battle; you gain no XP or loot."
    abilities:
      - {when: drawn, may: true, cost: {xp: 3}, do: [cancel]}
  - id: mummified-guard
    kind: enemy
    name: "Mummified Guard"
    strength: 5
    xp: 6
    tags: [undead]
    flavour: "undead enemy, attack 5, 6 XP. Spells cannot be cast in this battle."
    abilities:
      - {forbid: cast}
  - id: great-sandworm
    kind: enemy
    name: "Great Sandworm"
    strength: 8
    xp: 9
    flavour: "enemy, attack 8, 9 XP. If you lose, the player on your left also moves you to any land hex within 4."
    abilities:
      - {when: lost, do: [{go: {but: water, within: 4}, by: left}]}
  - id: ninth-king
    kind: enemy
    name: "The Ninth King, Unburied"
    strength: 11
    xp: 12
    tags: [undead]
    flavour: "undead enemy, attack 11, 12 XP. If you win, also gain 1 gold attack. If not defeated he stays on this hex."
    abilities:
      - {when: won, do: [{gain: {gold: 1}}]}
      - {when: lost, do: [{place: this, at: that}, {stay: true, if: {lives: 0}}, {who: everyone, set: {counters: 1}}]}
  - id: sphinx
    kind: enemy
    name: "[quirky] Sphinx Who Has Run Out of Riddles"
    strength: 8
    xp: 8
    flavour: "enemy, attack 8, 8 XP. Instead of fighting, you may ask her one: hide a die with any face up, and the player on your left, as the Sphinx, has three guesses at it. If they all miss, you have beaten her. If one hits, you have lost, and the guesser gains 3 XP."
    abilities:
      - {when: battle, may: true, do: [{set: {counters: 0}}, {write: {number: 6}}, {times: 3, do: [{if: {counters: 0}, choose: {number: 6}, by: left, then: [{check: {written: chosen}, right: [{gain: {counters: 1}}]}]}]}, show, {if: {counters: 0}, win_battle: true, else: [{win_battle: false}, {who: left, gain: {xp: 3}}]}, {set: {counters: 0}}]}
  - id: nested-sarcophagus
    kind: enemy
    name: "[quirky] Nested Sarcophagus"
    strength: 2
    xp: 2
    tags: [undead]
    flavour: "undead enemy, attack 2, 2 XP. Each time you beat it, either stop or open the next lid and fight it again at once with 3 more attack and double the XP, up to four battles in all. When you stop, gain the XP of the last battle only, and one loot card per battle won. If you lose, lose a life and gain nothing."
    abilities:
      - {win_xp: -2, loot: -1}
      - {when: drawn, do: [{set: {counters: 0}}]}
      - {when: won, do: [{gain: {counters: 1}}, {if: {counters: 1-3}, may: true, fight: {count: counters, times: 3, plus: 2}, else: [{remember: 1}, {times: counters, do: [{remember: {count: chosen, times: 2}}]}, {gain: {xp: chosen}}, {times: counters, do: [{if: {using: crowbar}, reveal: {loot: 2}, then: [{take: {kind: those, count: 1}}], else: [{gain: {loot: 1}}]}]}]}]}
  - id: tax-collector
    kind: enemy
    name: "[quirky] The Late King's Tax Collector"
    strength: 4
    xp: 4
    tags: [undead]
    flavour: "undead enemy, attack 4, 4 XP. If you lose, lose no life; put half your XP, rounded up, on this card and pass it to the player on your left, who must fight it as their next action. It has +1 attack for each time it has been passed. Whoever beats it also takes all the XP on it."
    abilities:
      - {wounds: -1, foe_attack: {hexes: marked}}
      - {when: lost, do: [{remember: {count: xp, per: 2, round_up: true}}, {lose: {xp: chosen}}, {gain: {counters: chosen}}, {mark: {is: edge, but: marked, pick: nearest_by_id}}, {set_aside: this}, {who: left, do: [{apply: {forbid: act}, until: game_end}, {apply: {when: passed, do: [{dispel: this}, {meet: this}]}, until: game_end}]}]}
      - {when: won, do: [{gain: {xp: counters}}, {set: {counters: 0}}, {times: {hexes: marked, per: 10, round_up: true}, do: [{for_each: {hex: marked}, do: [{unmark: chosen}]}]}]}
  - id: caravan-guard
    kind: follower
    name: "Caravan Guard"
    strength: 4
    xp: 4
    attack: 1
    flavour: "follower, attack 4, 4 XP. Gives +1 attack, or +3 when another player attacks you."
    abilities:
      - {attack: 2, if: {against: player, attacking: false}}
  - id: dune-guide
    kind: follower
    name: "Dune Guide"
    strength: 1
    xp: 2
    flavour: "follower, attack 1, 2 XP. When you search a hex without an icon, you draw an encounter on 4-6."
    abilities:
      - {search: 2}
  - id: spice-factor
    kind: follower
    name: "Spice Factor"
    strength: 1
    xp: 3
    flavour: "follower, attack 1, 3 XP. Whenever you visit a city, first gain 2 XP."
    abilities:
      - {when: visit, if: {cause: [heal, sell, cash_in, build_shrine]}, do: [{gain: {xp: 2}}]}
      - {use: as_visit, if: {xp: 8+}, do: [{gain: {xp: 2}}, {choose: {number: {count: xp, per: 10}}}, {pay: {xp: {count: chosen, times: 10}}, then: [{gain: {gold: chosen}}]}]}
      - {use: as_visit, if: {xp: 8-9, attack: 10+, at: {is: own_city, but: shrine}}, do: [{gain: {xp: 2}}, {pay: {xp: 10}, then: [{build: here}]}]}
  - id: clay-ushabti
    kind: follower
    name: "Clay Ushabti"
    strength: 2
    xp: 2
    flavour: "follower, attack 2, 2 XP. When you lose a battle, you may discard it instead of losing a life."
    abilities:
      - {when: losing_life, may: true, if: {cause: battle}, cost: discard, do: [cancel]}
  - id: camel-with-opinions
    kind: follower
    name: "[quirky] Camel with Opinions"
    strength: 3
    xp: 3
    flavour: "follower, attack 3, 3 XP. Gives +2 movement. When you roll a 1 to move, the player on your right makes the move for you. When you roll a 6, it spits: one adjacent opponent of your choice drops an item of their choice on their hex, and the first player to end a move there may take it."
    abilities:
      - {move: 2}
      - {when: [turn_start, gained], do: [{set: {counters: 0}}, {apply: {when: rolled, once: turn, if: {cause: move, amount: 1, has: this}, do: [{remember: 3}, {if: {has: dune-nomads, at: plain}, remember: 5}, {if: {counters: 1+}, remember: 1}, {go: {within: chosen, walk: true}, by: right}, end_move]}, until: turn_end}, {apply: {when: rolled, once: turn, if: {cause: move, amount: 6, has: this}, choose: {player: {who: others, within: 1}}, do: [{who: chosen, may: true, if: {count: {count: counters, cards: canopic-jar}}, pay: {cards: canopic-jar}, then: [{copy: those}]}, {who: chosen, set_aside: item, then: [{choose: {cards: those}}, {choose: {hex: here}}, {mark: here}]}, {who: everyone, if: {count: {cards: {kind: those, in: aside}}}, apply: {when: moved, if: {at: {is: marked, within: 0, of: chosen}, count: {cards: {kind: chosen, in: aside}}}, do: [{may: true, take: chosen, else: [{discard: chosen}]}, {unmark: chosen}, {who: everyone, if: {count: {hexes: marked}, is: 0}, dispel: this}]}, until: game_end}]}, until: turn_end}]}
  - id: boy-king
    kind: follower
    name: "[quirky] Boy King, Three Thousand Years Old"
    strength: 1
    xp: 6
    attack: 3
    flavour: "follower, attack 1, 6 XP. Gives +3 attack. When he joins you, the player on your left points to a city he demands to see. If you have not visited it by the end of your third turn after this, he storms off to that player, and the demand is made afresh. If you have, he stays and makes no more demands."
    abilities:
      - {when: gained, if: {has: this}, do: [{set: {counters: 0}}, {if: {source: caravan-master, player: active}, set: {counters: 1}}, {choose: city, by: left}, {do: [{if: {count: {hexes: {is: ashford, within: 0, of: chosen}}}, remember: 1}, {if: {count: {hexes: {is: brackenhold, within: 0, of: chosen}}}, remember: 2}, {if: {count: {hexes: {is: crowmarket, within: 0, of: chosen}}}, remember: 3}, {if: {count: {hexes: {is: dunmere, within: 0, of: chosen}}}, remember: 4}, {if: {count: {hexes: {is: emberwick, within: 0, of: chosen}}}, remember: 5}, {if: {count: {hexes: {is: farwatch, within: 0, of: chosen}}}, remember: 6}, {if: {count: {hexes: {is: gullhaven, within: 0, of: chosen}}}, remember: 7}]}, {do: [{if: {count: {hexes: {is: hollowgate, within: 0, of: chosen}}}, remember: 8}, {if: {count: {hexes: {is: ironvale, within: 0, of: chosen}}}, remember: 9}, {if: {count: {hexes: {is: juniper, within: 0, of: chosen}}}, remember: 10}, {if: {count: {hexes: {is: kingsbarrow, within: 0, of: chosen}}}, remember: 11}, {if: {count: {hexes: {is: lanternport, within: 0, of: chosen}}}, remember: 12}, {if: {count: {hexes: {is: mistfall, within: 0, of: chosen}}}, remember: 13}, {if: {count: {hexes: {is: nettlecombe, within: 0, of: chosen}}}, remember: 14}]}, {choose: {player: left}}, {apply: {when: visit, if: {any: [{any: [{chosen: 1, at: ashford}, {chosen: 2, at: brackenhold}, {chosen: 3, at: crowmarket}, {chosen: 4, at: dunmere}, {chosen: 5, at: emberwick}, {chosen: 6, at: farwatch}, {chosen: 7, at: gullhaven}]}, {any: [{chosen: 8, at: hollowgate}, {chosen: 9, at: ironvale}, {chosen: 10, at: juniper}, {chosen: 11, at: kingsbarrow}, {chosen: 12, at: lanternport}, {chosen: 13, at: mistfall}, {chosen: 14, at: nettlecombe}]}]}, do: [{dispel: this}]}, until: game_end}, {apply: {when: turn_end, do: [{gain: {counters: 1}}, {if: {counters: 3}, do: [{give: {cards: this}, to: chosen, else: [{give: {cards: this}, to: left}]}]}]}, next_turn: true, until: game_end}]}
      - {when: leaves, do: [{dispel: this}]}
  - id: sandstorm
    kind: event
    name: "Sandstorm"
    flavour: "until the end of your next turn, no battle or spell reaches further than an adjacent hex, and flight does not work."
    abilities:
      - {when: drawn, do: [{apply: {who: everyone, max_range: 1, max_power_range: 1, forbid: fly}, until: next_turn_end}, {who: others, apply: {max_range: 1, max_power_range: 1, forbid: fly}, until: your_next_turn}]}
  - id: salt-caravan
    kind: event
    name: "The Salt Caravan"
    flavour: "starting with you, each player may sell one loot card as if in a city, for 2 more XP than usual."
    abilities:
      - {when: drawn, do: [{who: everyone, may: true, pay: {loot: 1}, then: [{gain: {xp: {count: xp, cards: those, plus: 2}}}, {if: {at: rival_city, count: {cards: {kind: those, if: {card: bale-of-silk}}}}, gain: {xp: 6}}]}]}
  - id: unsealed-tomb
    kind: event
    name: "Unsealed Tomb"
    flavour: "you may enter. If you do, roll a die: 1-2 lose a life, 3-5 draw a loot card, 6 draw 2 loot cards."
    abilities:
      - {when: drawn, may: true, do: [{roll: {1-2: [{lose: {lives: 1}}], 3-5: [{gain: {loot: 1}}], 6: [{gain: {loot: 2}}]}}]}
  - id: merciless-noon
    kind: event
    name: "Merciless Noon"
    flavour: "every player who is not in a city, or on or adjacent to water, loses 1 life. This cannot take a player's last life."
    abilities:
      - {when: drawn, do: [{who: everyone, if: {lives: 2+, not: {at: city}, count: {hexes: {is: water, within: 1}}, is: 0}, lose: {lives: 1}}]}
  - id: auction-of-grave-goods
    kind: event
    name: "[quirky] Auction of Grave Goods"
    flavour: "draw a loot card and look at it, then describe it to the table; you may lie. Each opponent secretly bids XP. The highest bidder pays you their bid and takes the card; you settle ties. If nobody bids, keep it."
    abilities:
      - {when: drawn, do: [{if: {count: {cards: {kind: loot, in: deck}}, is: 0}, shuffle: loot}, {look: {loot: 1}}, {who: others, write: {number: xp, from: 0}}, show, {choose: {player: {who: others, if: {written: 1+}, most: written}}, then: [{who: chosen, do: [{give: {xp: written}, to: you}, {gain: {loot: 1}}]}], else: [{gain: {loot: 1}}]}]}
  - id: funeral-by-clerical-error
    kind: event
    name: "[quirky] Funeral by Clerical Error"
    tags: [inexact]
    flavour: "you have been declared dead. Until the end of your second turn after this, other players cannot attack or target you, and you cannot visit cities or win the game. Each opponent who says a few kind words about you now gains 2 XP from your estate, while your XP lasts."
    abilities:
      - {when: drawn, do: [{manual: See the card.}]}
  - id: roped-together
    kind: event
    name: "[quirky] Roped Together"
    flavour: "choose an opponent. Until the end of your second turn after this, whenever one of you finishes a move, the other is dragged to an adjacent hex of the mover's choice and takes no action there. Meanwhile you cannot battle each other, and both of you gain the XP for any enemy either one beats."
    abilities:
      - {when: drawn, do: [{choose: opponent}, {apply: {when: moved, who: [you, chosen], do: [{who: {who: [you, chosen], but: that_player}, do: [{choose: {hex: {within: 1, beyond: 0, of: {player: that_player}}}, by: that_player}, {go: chosen}]}]}, until: next_turn_end, times: 2}, {apply: {who: [you, chosen], forbid: attack, if: {against: player, who: opponent, player: [you, chosen]}}, until: next_turn_end, times: 2}, {apply: {when: won, who: [you, chosen], if: {against: enemy, not: {against: nested-sarcophagus}}, do: [{who: {who: [you, chosen], but: that_player}, gain: {xp: {count: xp, cards: that}}}]}, until: next_turn_end, times: 2}, {apply: {when: xp_gained, who: [you, chosen], if: {source: nested-sarcophagus}, do: [{who: {who: [you, chosen], but: that_player}, gain: {xp: amount}}]}, until: next_turn_end, times: 2}]}

loot:
  - id: sunsteel-khopesh
    kind: item
    name: "Sunsteel Khopesh"
    attack: 2
    xp: 4
    flavour: "+2 attack, or +4 against undead enemies. Sells for 4 XP."
    abilities:
      - {attack: 2, if: {against: undead}}
  - id: racing-camel
    kind: item
    name: "Racing Camel"
    xp: 3
    flavour: "roll two dice for your move and use the higher. Sells for 3 XP."
    abilities:
      - {when: rolled, if: {cause: move}, do: [roll, {change_to: {count: die, at_least: amount}}]}
  - id: bale-of-silk
    kind: item
    name: "Bale of Silk"
    xp: 4
    flavour: "sells for 4 XP, or 10 XP in a city held by an opponent."
    abilities:
      - {sale_xp: 6, always: true, if: {card: this, at: rival_city}}
  - id: oasis-waterskin
    kind: item
    name: "Oasis Waterskin"
    charges: 2
    xp: 2
    flavour: "2 charges. At the start of your turn you may spend a charge to heal 1 life. Refill it to 2 charges whenever you end a move on water. Sells for 2 XP."
    abilities:
      - {when: turn_start, may: true, do: [{gain: {lives: 1}}]}
      - {when: moved, if: {at: water, charges: 0-1}, do: [{set: {charges: 2}}]}
  - id: scarab-amulet
    kind: item
    name: "Scarab Amulet"
    xp: 5
    flavour: "when you would lose your last life, discard this instead and move to the nearest city. Sells for 5 XP."
    abilities:
      - {when: dying, cost: discard, do: [cancel, {go: {is: city, pick: nearest}}]}
  - id: scorpion-tail-sling
    kind: item
    name: "Scorpion-Tail Sling"
    range: 2
    xp: 3
    flavour: "attack at range 2. A player you beat in battle has -2 attack until the end of their next turn. Sells for 3 XP."
    abilities:
      - {when: won, if: {against: player}, do: [{who: opponent, apply: {attack: -2}, until: next_turn_end}]}
  - id: crowbar
    kind: item
    name: "Tomb Robber's Crowbar"
    xp: 3
    flavour: "when you draw loot for beating an enemy, draw 2, keep one and discard the other. Sells for 3 XP."
    abilities:
      - {loot: -1, if: {against: enemy}}
      - {when: won, if: {against: enemy, not: {against: nested-sarcophagus}}, do: [{reveal: {loot: 2}}, {take: {kind: those, count: 1}}]}
  - id: djinn-lamp
    kind: item
    name: "[quirky] Lamp of the Pedantic Djinn"
    xp: 5
    flavour: "as your action, discard this and wish aloud for one of these: 12 XP, 3 loot cards, or healing to 5 lives. You get your wish. The player on your left then chooses \"for whom else\": one opponent, themselves included, who gets half of it, rounded down. Sells for 5 XP."
    abilities:
      - {use: as_action, cost: discard, do: [{either: [[{gain: {xp: 12}}, {choose: opponent, by: left}, {who: chosen, gain: {xp: 6}}], [{gain: {loot: 3}}, {choose: opponent, by: left}, {who: chosen, gain: {loot: 1}}], [{remember: {count: lives, times: -1, plus: 5, at_least: 0}}, {gain: {lives: chosen}}, {choose: opponent, by: left}, {who: chosen, gain: {lives: {count: chosen, per: 2}}}]]}]}
  - id: kings-hourglass
    kind: item
    name: "[quirky] The King's Hourglass"
    xp: 4
    flavour: "when you gain this, note your hex, lives and XP. At the start of any later turn of yours you may discard it to return all three to what you noted. You keep your cards and gold attack. Sells for 4 XP."
    abilities:
      - {when: gained, if: {has: this}, do: [{choose: {hex: here}}, {remember: xp}, {set: {counters: lives}}, {apply: {when: turn_start, may: true, if: {using: this}, cost: discard, do: [{go: chosen}, {if: {counters: {above: {count: lives, at_least: 5}}}, apply: {max_lives: {count: counters, plus: -5}}, until: healed}, {set: {lives: counters, xp: chosen}}]}, until: game_end}]}
      - {when: leaves, do: [{dispel: this}]}
  - id: canopic-jar
    kind: item
    name: "[quirky] Canopic Jar"
    xp: 2
    flavour: "when you gain this, you may move one of your lives onto it, but not your last. That life does not count towards your limit of 5, and goes wherever the Jar goes. Whoever holds the Jar may discard it at any time to take the life, even as a sixth. If the Jar is destroyed or sold, the life is gone. Sells for 2 XP."
    abilities:
      - {when: gained, may: true, if: {has: this}, cost: {lives: 1}, do: [{gain: {counters: 1}}]}
      - {use: any_time, if: {counters: 1+}, cost: discard, do: &jar-life [{dispel: this}, {apply: {max_lives: counters}, until: healed}, {apply: {max_lives: {count: lives, plus: -5, at_least: 0}}, until: game_end}, {gain: {lives: counters}}, {set: {counters: 0}}]}
      - {when: [encounter, casting, rolled, battle, losing_life], who: everyone, may: true, always: true, if: {counters: 1+, has: this}, cost: discard, do: *jar-life}
      - {when: [turn_start, moved, turn_end], who: everyone, may: true, always: true, if: {counters: 1+, has: this}, cost: discard, do: *jar-life}
      - {when: losing_card, may: true, always: true, if: {counters: 1+, card: this, cause: [stolen, destroyed]}, cost: discard, do: *jar-life}
      - {when: leaves, if: {counters: 1+, count: {cards: {kind: this, in: discards}}}, do: [{if: {cause: over_limit}, do: *jar-life}, {set: {counters: 0}}]}
  - id: flat-packed-oasis
    kind: item
    name: "[quirky] Flat-Packed Oasis"
    xp: 3
    flavour: "as your action, put this card on an empty adjacent hex with no icon. That hex is water for the rest of the game, and any player who ends a move there heals 1 life and pays you 1 XP if they have it. Sells for 3 XP."
    abilities:
      - {use: as_action, choose: {hex: {is: [plain, water], within: 1, but: [here, opponent, jabberwocky, pile, card]}}, do: [{place: this, at: chosen}, {change_hex: chosen, to: water}]}
      - {on_board: true, when: moved, do: [{gain: {lives: 1}}, {give: {xp: 1}, to: owner}]}
  - id: sand-blast
    kind: spell
    name: "Sand Blast"
    flavour: "cast before the dice in your battle; your foe has -3 attack for that battle, or -5 if it is an enemy card."
    abilities:
      - {use: in_battle, foe_attack: -3}
      - {use: in_battle, foe_attack: -2, if: {against: enemy}}
  - id: quicksand
    kind: spell
    name: "Quicksand"
    flavour: "range 5, target player cannot move on their next turn; they take their action from the hex they are on."
    abilities:
      - {use: as_action, choose: {player: {who: others, within: 5}}, do: [{who: chosen, apply: {forbid: [move, jump, enter]}, next_turn: true, until: turn_end}]}
  - id: ride-the-sirocco
    kind: spell
    name: "Ride the Sirocco"
    flavour: "cast after your action; move up to 4 more hexes, with flight. You take no action where you land."
    abilities:
      - {when: turn_end, may: true, do: [{apply: {flight: true}, until: turn_end}, {if: {at: water, flying: false}, go: {within: 1}, else: [{go: {within: 4, walk: true}}]}]}
  - id: curse-of-thirst
    kind: spell
    name: "Curse of Thirst"
    flavour: "range 6, target player cannot heal until they end a move on water."
    abilities:
      - {use: as_action, choose: {player: {who: others, within: 6}}, do: [{who: chosen, do: [{apply: {forbid: heal, if: {count: {count: counters, cards: {kind: canopic-jar, in: discards}}, is: 0}}, until: game_end}, {apply: {when: moved, if: {at: water}, do: [{dispel: this}]}, until: game_end}]}]}
  - id: exhume
    kind: spell
    name: "Exhume"
    flavour: "take an item of your choice from the loot discard pile."
    abilities:
      - {use: any_time, do: [{take: {kind: item, in: discards}}]}
  - id: plague-of-locusts
    kind: spell
    name: "Plague of Locusts"
    flavour: "range 3, target player discards a follower or an item, their choice. If they have neither, they lose 1 life."
    abilities:
      - {use: as_action, choose: {player: {who: others, within: 3}}, do: [{who: chosen, discard: {kind: [follower, item]}, else: [{lose: {lives: 1}}]}]}
  - id: mirage
    kind: spell
    name: "[quirky] Mirage"
    tags: [inexact]
    flavour: "cast on your turn. Put two coins on hexes within 3 of you, remove your figure, and secretly write down which coin is you. Anyone who attacks or targets you must pick a coin; if they pick wrong, their action or spell is wasted. After the first pick, or at the start of your next turn, reveal the truth and put your figure there."
    abilities:
      - {use: any_time, do: [{manual: See the card.}]}
  - id: wandering-dunes
    kind: spell
    name: "[quirky] Wandering Dunes"
    flavour: "choose a city with no shrine and no player in it, and move it up to 3 hexes to an empty land hex with no icon. Its owner keeps it. The hex it left has no icon for the rest of the game."
    abilities:
      - {use: as_action, choose: {hex: {is: city, but: [shrine, opponent, here], within: 100}}, do: [{move_city: chosen, to: {is: plain, within: 3, but: [here, opponent, pile, card]}}]}
  - id: strike-the-name
    kind: spell
    name: "[quirky] Strike the Name from the Stone"
    tags: [inexact]
    flavour: "name any item or spell. Every player, you included, discards all copies of it. For the rest of the game, anyone who says that name aloud loses 1 XP. Tesseract pieces cannot be named."
    abilities:
      - {use: any_time, do: [{manual: See the card.}]}
