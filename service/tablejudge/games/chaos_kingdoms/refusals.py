"""Every way to break a rule: its code, which rulebook.yaml explains, and its sentence."""

from tablejudge.engine.refusals import RefusalKind

# Setup
choose_character_first = RefusalKind("setup_order", "First choose a hero and a faction.")
place_hero_next = RefusalKind("setup_order", "The next step of your setup is to place your hero.")
place_jabberwocky_next = RefusalKind(
    "setup_order", "The next step of your setup is to place a Jabberwocky."
)
no_such_hero = RefusalKind("no_such_character", "The pack has no hero {hero.quoted}.{hint}")
no_such_faction = RefusalKind(
    "no_such_character", "The pack has no faction {faction.quoted}.{hint}"
)
hero_taken = RefusalKind("character_taken", "{hero.name} serves another player already.")
faction_taken = RefusalKind("character_taken", "{faction.name} serves another player already.")
jabberwocky_not_left = RefusalKind(
    "jabberwocky_not_left", "That Jabberwocky is not left to place, only {left.jabberwocky}."
)
has_icon = RefusalKind("has_icon", "The hex {at} has an icon: choose a plain or water hex.")
too_close_to_player = RefusalKind(
    "too_close",
    "The hex {at} is {distance.hexes} from another player, and must be at least {minimum}.",
)
too_close_to_jabberwocky = RefusalKind(
    "too_close",
    "The hex {at} is {distance.hexes} from another Jabberwocky, and must be at least {minimum}.",
)

too_many_players = RefusalKind(
    "too_many_players", "The pack has heroes and factions for {most} players, not {players}."
)

# Moving
too_far_for_card = RefusalKind(
    "too_far", "The hex {to} is {distance.hexes} away, and {card.name} lets you move {steps}."
)
off_board = RefusalKind("off_board", "The hex {at} is not on the board.")
on_water = RefusalKind(
    "on_water", "A move that begins on water is one hex, with no roll: just move."
)
roll_first = RefusalKind("roll_first", "Roll the die before you move.")
must_move = RefusalKind("must_move", "A move may not end where it began.")
too_far = RefusalKind("too_far", "The hex {to} is {distance.hexes} away, and you may move {steps}.")
too_far_from_water = RefusalKind(
    "too_far", "The hex {to} is {distance.hexes} away, and a move from water is one hex."
)
too_far_around = RefusalKind(
    "too_far",
    "The hex {to} is {distance.hexes} away by a straight line that leaves the board, and you"
    " may move {steps}.",
)
water_in_the_way = RefusalKind(
    "water_in_the_way",
    "The hex {to} is {distance.hexes} away, but every route of up to {steps} enters water,"
    " which ends the move.",
)

# Encounters
search_instead = RefusalKind("wrong_terrain", "This hex has no icon: search it instead.")
encounter_instead = RefusalKind(
    "wrong_terrain", "This is an adventure hex: draw an encounter instead."
)
no_encounters_in_cities = RefusalKind("wrong_terrain", "There are no encounters in cities.")

# Cards and powers
no_spares = RefusalKind("no_spares", "You have no spare: all your items are in use.")
equipped_already = RefusalKind("once_a_turn", "You have picked your items this turn.")
item_used = RefusalKind(
    "item_used", "You have used {card.name} this turn: pick your items before you use any."
)
wrong_count = RefusalKind("wrong_count", "Name exactly {required.items}, not {count}.")
not_held = RefusalKind("not_held", "You do not have {card.quoted}.")
not_your_item = RefusalKind("not_held", "{card.quoted} is not one of your items.{hint}")
not_their_loot = RefusalKind(
    "not_held", "{card.quoted} is not one of the items and spells of {holder.player}.{hint}"
)
named_twice = RefusalKind("named_twice", "{card.name} is named twice.")
spare_item = RefusalKind("spare_item", "{card.name} is a spare, and a spare gives nothing.")
no_charges = RefusalKind("no_charges", "{card.name} has no charge left.")
cannot_boost = RefusalKind("no_such_power", "{card.name} has no power to boost a battle.")
cannot_strike = RefusalKind(
    "no_such_power", "{card.name} has no power to strike; a lasting range applies without `source`."
)
cannot_destroy = RefusalKind("no_such_power", "{card.name} has no power to destroy.")
cannot_steal = RefusalKind("no_such_power", "{card.name} has no power to steal.")
cannot_activate = RefusalKind("no_such_power", "{card.name} has no such power to be used now.")
cannot_jump = RefusalKind("no_such_power", "{card.name} has no power to jump, so name no hex.")
activated_already = RefusalKind("once_a_turn", "You have used {card.name} this turn.")
nothing_to_heal = RefusalKind(
    "no_effect", "{card.name} would do nothing: you have all {lives.lives}."
)
flying_already = RefusalKind("no_effect", "{card.name} would do nothing: you fly already.")
no_stride_from_water = RefusalKind(
    "no_effect", "{card.name} would do nothing: a move from water is one hex."
)
jump_needs_hex = RefusalKind("jump_needs_hex", "{card.name} is a jump: say where to.")
not_loot = RefusalKind("not_loot", "{card.name} is a follower, and followers are not loot.")
piece_bound = RefusalKind("piece_bound", "A tesseract piece cannot be sold, traded or discarded.")

# Battles, theft and trade
out_of_range = RefusalKind(
    "out_of_range", "{target} is {distance.hexes} away and your range is {range}."
)
target_is_you = RefusalKind("no_such_target", "That is you: name a living opponent.")
target_not_in_game = RefusalKind(
    "no_such_target", "This game has no seat {target}: name a living opponent."
)
target_is_out = RefusalKind("no_such_target", "{target.player} is out: name a living opponent.")
no_such_city = RefusalKind("no_such_target", "The board has no city {city.quoted}.{hint}")
no_such_jabberwocky = RefusalKind("no_such_target", "That Jabberwocky is not on the board.")
no_opponent_holds = RefusalKind("no_such_target", "No opponent holds {card.quoted}.")
not_the_attacker = RefusalKind(
    "not_the_attacker", "You may retaliate only against {attacker.player}, who attacked you."
)
not_a_follower = RefusalKind(
    "wrong_kind", "{card.name} is no follower. Loot is attacked only by a power that destroys it."
)
cannot_destroy_kind = RefusalKind(
    "wrong_kind", "{source.name} cannot destroy a card of the kind of {card.name}."
)
piece_indestructible = RefusalKind("piece_bound", "A tesseract piece cannot be destroyed.")
cannot_steal_pieces = RefusalKind("piece_bound", "{source.name} cannot steal a tesseract piece.")
empty_trade = RefusalKind("empty_trade", "A trade needs at least one card.")
trade_offered_already = RefusalKind(
    "once_a_turn", "You have offered {target.player} a trade this turn."
)

# Abilities
forbidden = RefusalKind("forbidden", "Because of {card.name}, {seat} cannot {what}.")
immune = RefusalKind("forbidden", "Because of {card.name}, {seat} is immune to {source.name}.")
disabled = RefusalKind("forbidden", "Because of {card.name}, {source.name} does nothing.")
only_before_rolling = RefusalKind("wrong_phase", "Such a power is used only before rolling.")
used_up = RefusalKind("used_up", "{card.name} works {once}, and has been used.")
wrong_time = RefusalKind("wrong_time", "That power of {card.name} is used {time}.")
condition_unmet = RefusalKind("condition_unmet", "{card.name} works only if: {condition}.")
cannot_pay = RefusalKind("cannot_pay", "{card.name} costs {cost}, and you cannot pay that.")
no_target = RefusalKind("no_effect", "{card.name} would do nothing: there is nothing to choose.")
nothing_to_do = RefusalKind("no_effect", "{card.name} would do nothing now.")
say_yes_or_no = RefusalKind("wrong_answer", "{card.name} asks yes or no: accept or decline.")
answer_in = RefusalKind("wrong_answer", "{card.name} asks you to choose: give `{field}` alone.")
not_an_option = RefusalKind("wrong_answer", "That is not among the choices that {card.name} gives.")
wrong_card_count = RefusalKind(
    "wrong_count", "{card.name} asks for {least} to {most} of the cards, not {count}."
)

# Corrections
bonus_not_allowed = RefusalKind(
    "adjust_not_allowed", "A bonus is a correction, which needs the option `allow_adjust`."
)
not_during_setup = RefusalKind("cannot_adjust", "Corrections begin when the setup is done.")
nothing_to_adjust = RefusalKind("cannot_adjust", "The correction changes nothing and has no note.")
out_of_bounds = RefusalKind(
    "cannot_adjust", "`{field}` must be from {least} to {most}, not {value}."
)
cannot_hold = RefusalKind(
    "cannot_adjust", "The pack has no card {card.quoted} that a player can hold.{hint}"
)
revive_needs_hex = RefusalKind(
    "cannot_adjust", "{target.player} is out: to bring them back, set both `lives` and `at`."
)
card_undecided = RefusalKind("cannot_adjust", "{card.name} has just been drawn: answer that first.")
has_no_charges = RefusalKind("cannot_adjust", "Nobody holds {card.quoted} as an item with charges.")
no_counters = RefusalKind("cannot_adjust", "The pack has no {card.quoted} to put counters on.")
holder_lacks = RefusalKind("not_held", "{seat} does not have {card.quoted}.{hint}")

# Cities
visited_this_turn = RefusalKind("once_a_turn", "You have visited {city.city} this turn.")
not_whole_price = RefusalKind(
    "not_whole_tens", "Each gold attack costs you {price} XP, and {xp} is no multiple of that."
)
own_city = RefusalKind("own_city", "{city.city} is yours already.")
shrine_protects = RefusalKind(
    "has_shrine", "{city.city} has a shrine, so it can never be attacked."
)
city_limit = RefusalKind("city_limit", "You hold {cities} cities, and nobody holds more.")
not_in_city = RefusalKind("not_in_city", "A visit is made on a city's hex.")
visited_last_turn = RefusalKind("visited_last_turn", "You visited {city.city} on your last turn.")
ask_permission_first = RefusalKind(
    "no_permission", "A visit to {city.city} needs the permission of {owner.player}: ask first."
)
permission_refused = RefusalKind(
    "no_permission",
    "A visit to {city.city} needs the permission of {owner.player}, who has refused it.",
)
no_permission_needed = RefusalKind(
    "no_permission_needed", "No other player holds {city.city}, so a visit needs no permission."
)
not_arrived = RefusalKind(
    "not_in_city", "After the move you may ask only on arrival, and you are not in {city.city}."
)
asked_already = RefusalKind("once_a_turn", "You have asked about {city.city} this turn.")
healthy_already = RefusalKind(
    "no_effect", "The visit would do nothing: you have all {lives.lives}."
)
nothing_to_sell = RefusalKind("no_effect", "The visit would do nothing: no card is named.")
nothing_to_cash_in = RefusalKind(
    "no_effect", "The visit would do nothing: cash in at least {minimum} XP."
)
gold_at_limit = RefusalKind(
    "no_effect", "The visit would do nothing: gold attack stops at {limit}."
)
not_whole_tens = RefusalKind("not_whole_tens", "XP is cashed in whole tens, and {xp} is not.")
not_enough_xp = RefusalKind("not_enough_xp", "That takes {required} XP, and you have {xp}.")
not_your_city = RefusalKind(
    "not_your_city", "A shrine is built in your own city, and {city.city} is not."
)
has_shrine = RefusalKind("has_shrine", "{city.city} has a shrine already.")
not_enough_attack = RefusalKind(
    "not_enough_attack", "A shrine takes {required} attack, and you have {attack}."
)
