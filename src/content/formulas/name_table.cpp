/// Lists the names that formulas can use.
#include "content/formulas/names.h"
#include "core/translatable.h"

namespace totality {
namespace {

constexpr FormulaType a_number = FormulaType::number;
constexpr FormulaType a_boolean = FormulaType::boolean;

constexpr NameInfo fixed_name_table[] = {
    {"player.health", a_number, reads::player, "Health now. `stat.health` is the maximum",
     translatable_in("formula", "your health"), Reading::health},
    {"player.health_share", a_number, reads::player, "From 0 to 1", translatable_in("formula", "your share of health"),
     Reading::health_share},
    {"player.mana", a_number, reads::player, "Mana at the start of the tick", translatable_in("formula", "your mana"),
     Reading::mana},
    {"player.mana_share", a_number, reads::player, "From 0 to 1", translatable_in("formula", "your share of mana"),
     Reading::mana_share},
    {"player.coins", a_number, reads::player, "Picked up in this run", translatable_in("formula", "your coins"),
     Reading::coins},
    {"player.moving", a_boolean, reads::player, "", translatable_in("formula", "you are moving"), Reading::moving},
    {"player.moving_for", a_number, reads::player, "Seconds without stopping",
     translatable_in("formula", "seconds on the move"), Reading::moving_for},
    {"player.still_for", a_number, reads::player, "Seconds within `combat.still_radius` of one spot",
     translatable_in("formula", "seconds stood still"), Reading::still_for},
    {"player.walked", a_number, reads::player, "Metres in this run", translatable_in("formula", "metres walked"),
     Reading::walked},
    {"player.firing", a_boolean, reads::player, "The fire button is held", translatable_in("formula", "you are firing"),
     Reading::firing},
    {"player.firing_for", a_number, reads::player, "Seconds for which it has been",
     translatable_in("formula", "seconds of fire held"), Reading::firing_for},
    {"player.dashing", a_boolean, reads::player, "", translatable_in("formula", "you are dashing"), Reading::dashing},
    {"player.ability_ready", a_boolean, reads::player, "", translatable_in("formula", "your ability is ready"),
     Reading::ability_ready},
    {"player.since_ability", a_number, reads::player, "Seconds",
     translatable_in("formula", "seconds since your ability"), Reading::since_ability},
    {"player.since_hurt", a_number, reads::player, "Seconds", translatable_in("formula", "seconds unhurt"),
     Reading::since_hurt},
    {"player.enemies_near", a_number, reads::player, "Within `combat.near_radius`",
     translatable_in("formula", "foes near you"), Reading::enemies_near},
    {"player.x", a_number, reads::player, "Metres east", translatable_in("formula", "your position east"),
     Reading::player_x},
    {"player.y", a_number, reads::player, "Metres north", translatable_in("formula", "your position north"),
     Reading::player_y},
    {"time", a_number, reads::player, "Seconds since the run began", translatable_in("formula", "seconds played"),
     Reading::time},
    {"run.level", a_number, reads::player, "The party's level", translatable_in("formula", "your level"),
     Reading::party_level},
    {"run.kills", a_number, reads::player, "By the party", translatable_in("formula", "foes slain"), Reading::kills},
    {"run.enemies", a_number, reads::player, "Alive now", translatable_in("formula", "foes alive"), Reading::enemies},
    {"run.elites", a_number, reads::player, "Alive now", translatable_in("formula", "elites alive"), Reading::elites},
    {"run.bosses", a_number, reads::player, "Alive now", translatable_in("formula", "bosses alive"), Reading::bosses},
    {"run.players", a_number, reads::player, "", translatable_in("formula", "players"), Reading::players},
    {"run.captures", a_number, reads::player, "Shrines captured", translatable_in("formula", "shrines captured"),
     Reading::captures},
    {"phase.number", a_number, reads::player, "How many phases of the stage's flow have begun",
     translatable_in("formula", "the phase number"), Reading::phase_number},
    {"phase.time", a_number, reads::player, "Seconds since this one began",
     translatable_in("formula", "seconds into the phase"), Reading::phase_time},
    {"phase.done", a_boolean, reads::player, "The last phase has ended",
     translatable_in("formula", "the last phase is over"), Reading::flow_done},
    {"self.level", a_number, reads::self, "The level, copies or rank of the formula's owner",
     translatable_in("formula", "its level"), Reading::self_level},
    {"self.stacks", a_number, reads::self, "The same, for a status", translatable_in("formula", "its stacks"),
     Reading::self_level},
    {"self.strength", a_number, reads::self, "Its strength at that level", translatable_in("formula", "its strength"),
     Reading::self_strength},
    {"weapon.level", a_number, reads::weapon, "Or its copies", translatable_in("formula", "the weapon's level"),
     Reading::weapon_level},
    {"weapon.primary", a_boolean, reads::weapon, "", translatable_in("formula", "it is your primary"),
     Reading::weapon_primary},
    {"weapon.number", a_number, reads::weapon, "As `card.number`", translatable_in("formula", "the weapon"),
     Reading::weapon_number},
    {"target.health", a_number, reads::target, "0 once it is dead", translatable_in("formula", "the foe's health"),
     Reading::target_health},
    {"target.max_health", a_number, reads::target, "", translatable_in("formula", "the foe's full health"),
     Reading::target_max_health},
    {"target.health_share", a_number, reads::target, "From 0 to 1",
     translatable_in("formula", "the foe's share of health"), Reading::target_health_share},
    {"target.alive", a_boolean, reads::target, "False if the event has no enemy",
     translatable_in("formula", "the foe lives"), Reading::target_alive},
    {"target.elite", a_boolean, reads::target, "By rank or by affix. A boss is not one",
     translatable_in("formula", "the foe is an elite"), Reading::target_elite},
    {"target.boss", a_boolean, reads::target, "", translatable_in("formula", "the foe is a boss"),
     Reading::target_boss},
    {"target.distance", a_number, reads::target, "Metres from the player",
     translatable_in("formula", "the foe's distance"), Reading::target_distance},
    {"target.facing", a_number, reads::target, "1 if it faces the player, and -1 if it has its back to them",
     translatable_in("formula", "the foe's facing"), Reading::target_facing},
    {"target.in_view", a_boolean, reads::target, "It is within the player's overhead view",
     translatable_in("formula", "the foe is in view"), Reading::target_in_view},
    {"target.number", a_number, reads::target, "A number for its kind, to keep in a variable and compare",
     translatable_in("formula", "the foe's kind"), Reading::target_number},
    {"target.age", a_number, reads::target, "Seconds since it spawned", translatable_in("formula", "the foe's age"),
     Reading::target_age},
    {"target.xp", a_number, reads::target, "As its definition gives it", translatable_in("formula", "the foe's XP"),
     Reading::target_xp},
    {"target.damage", a_number, reads::target, "Its contact damage", translatable_in("formula", "the foe's damage"),
     Reading::target_damage},
    {"target.statuses", a_number, reads::target, "How many different ones it has, apart from affixes",
     translatable_in("formula", "statuses on the foe"), Reading::target_statuses},
    {"event.amount", a_number, reads::event, "Damage, healing, XP, coins, stacks, a price or seconds; see each event",
     translatable_in("formula", "the amount"), Reading::amount},
    {"hit.damage", a_number, reads::event, "The same, by a clearer name",
     translatable_in("formula", "the hit's damage"), Reading::amount},
    {"hit.critical", a_boolean, reads::event, "", translatable_in("formula", "the hit is critical"), Reading::critical},
    {"hit.over_time", a_boolean, reads::event, "", translatable_in("formula", "it is damage over time"),
     Reading::over_time},
    {"hit.overkill", a_number, reads::event, "For a kill, the damage beyond what was needed",
     translatable_in("formula", "the excess damage"), Reading::overkill},
    {"hit.number", a_number, reads::event, "1 for the first enemy that a shot hits, 2 for the next, and so on",
     translatable_in("formula", "foes that the shot has hit"), Reading::hit_number},
    {"hit.travelled", a_number, reads::event, "Metres", translatable_in("formula", "metres that the shot flew"),
     Reading::travelled},
    {"hit.depth", a_number, reads::event, "0 for a weapon itself, and 1 more for each trigger or echo that led to it",
     translatable_in("formula", "the length of the chain"), Reading::depth},
    {"hit.by_ally", a_boolean, reads::event, "", translatable_in("formula", "an ally dealt it"), Reading::by_ally},
    {"hit.facing", a_number, reads::event,
     "1 if the shot strikes the target's front, -1 if its back, and 0 if there is no shot",
     translatable_in("formula", "the side that is struck"), Reading::hit_facing},
    {"source.self", a_boolean, reads::event,
     "The formula's owner caused the event, or is the card or status that it is about",
     translatable_in("formula", "this caused it"), Reading::source_self},
    {"base_damage", a_number, reads::world, "Of the effects that are running",
     translatable_in("formula", "the base damage"), Reading::base_damage},
    {"step", a_number, reads::world, "Counts from 0 in `repeat`, `after` and the `each_` effects",
     translatable_in("formula", "the step"), Reading::step},
    {"point.distance", a_number, reads::world, "Metres from the player to the effect's point",
     translatable_in("formula", "the distance from you"), Reading::point_distance},
    {"point.x", a_number, reads::world, "Metres east", translatable_in("formula", "its position east"),
     Reading::point_x},
    {"point.y", a_number, reads::world, "Metres north", translatable_in("formula", "its position north"),
     Reading::point_y},
    {"point.heading", a_number, reads::world,
     "The effects' direction, in degrees to the left of east, from -180 to 180",
     translatable_in("formula", "its heading"), Reading::point_heading},
    {"run.gem_xp", a_number, reads::world, "The XP that lies on the ground",
     translatable_in("formula", "XP on the ground"), Reading::gem_xp},
    {"xp_to_level", a_number, reads::world, "The XP that the next level still needs",
     translatable_in("formula", "the XP for a level"), Reading::xp_to_level},
    {"card.level", a_number, reads::card, "The level or the copies held; 0 if it is new",
     translatable_in("formula", "the card's level"), Reading::card_level},
    {"card.maxed", a_boolean, reads::card, "", translatable_in("formula", "the card is at its last level"),
     Reading::card_maxed},
    {"card.price", a_number, reads::card, "Its own `price`", translatable_in("formula", "the card's price"),
     Reading::card_price},
    {"card.weight", a_number, reads::card, "Its weight in an ordinary level-up",
     translatable_in("formula", "the card's weight"), Reading::card_weight},
    {"card.number", a_number, reads::card,
     "A number for its id, to keep in a variable and compare. It is never 0, and no mod changes it",
     translatable_in("formula", "the card"), Reading::card_number},
    {"card.rarity", a_number, reads::card, "The same for its own rarity; 0 if it has none",
     translatable_in("formula", "the card's rarity"), Reading::card_rarity},
    {"offer.rerolls", a_number, reads::offer, "Paid rerolls in this visit",
     translatable_in("formula", "rerolls so far"), Reading::offer_rerolls},
    {"offer.purchases", a_number, reads::offer, "In this visit", translatable_in("formula", "purchases so far"),
     Reading::offer_purchases},
    {"pickup.age", a_number, reads::pickup, "Seconds on the ground", translatable_in("formula", "the pickup's age"),
     Reading::pickup_age},
    {"test.won", a_boolean, reads::scenario, "The run is won", "", Reading::test_won},
    {"test.lost", a_boolean, reads::scenario, "The run is lost", "", Reading::test_lost},
    {"test.damage", a_number, reads::scenario, "All that the first player has dealt", "", Reading::test_damage},
    {"test.projectiles", a_number, reads::scenario, "The players', in flight", "", Reading::test_projectiles},
    {"test.enemy_shots", a_number, reads::scenario, "The enemies'", "", Reading::test_enemy_shots},
    {"test.pickups", a_number, reads::scenario, "On the ground", "", Reading::test_pickups},
    {"test.xp", a_number, reads::scenario, "All that has been collected", "", Reading::test_xp},
    {"test.cards", a_number, reads::scenario, "In the open offer; 0 if there is none", "", Reading::test_cards},
    {"test.price", a_number, reads::scenario, "Of the card in question", "", Reading::test_price},
    {"test.card_levels", a_number, reads::scenario, "The levels that it would give", "", Reading::test_card_levels},

};

constexpr NameInfo name_pattern_table[] = {
    {"stat.NAME", a_number, reads::player, "A stat of the player: any key of `characters.stats`"},
    {"var.ID", a_number, reads::player,
     "A variable. A weapon's is that of the weapon in question, or else the primary; an enemy's is the target's, and a "
     "pickup's is that of the pickup in question"},
    {"var.ID.max", a_number, reads::player, "Its maximum"},
    {"const.ID", a_number, reads::self, "A constant"},
    {"player.WORD", a_boolean, reads::player, "The character, or a status on the player, has that id or tag"},
    {"player.stacks.WORD", a_number, reads::player, "The stacks of such statuses"},
    {"stage.WORD", a_boolean, reads::player, "The stage has that id or tag"},
    {"phase.ID", a_boolean, reads::player, "That phase of the flow is running"},
    {"count(SET)", a_number, reads::player,
     "How many are held, counting copies. A set is `tag.WORD`, `KIND` or `KIND.WORD`, such as `tag.blade`, `weapons` "
     "or `allies.crow`"},
    {"distinct(SET)", a_number, reads::player, "The same, counting each once"},
    {"level(SET)", a_number, reads::player, "Their levels added up"},
    {"has(SET)", a_boolean, reads::player, "Any is held"},
    {"weapon.FIGURE", a_number, reads::weapon_stats,
     "A stat of the weapon after all modifiers: any key of `weapons.levels`"},
    {"weapon.base.FIGURE", a_number, reads::weapon, "A key of `weapons.levels`, as the row of its level gives it"},
    {"weapon.WORD", a_boolean, reads::weapon, "The weapon has that id, tag, rarity or slot"},
    {"target.WORD", a_boolean, reads::target, "The enemy, or a status on it, has that id or tag"},
    {"target.stacks.WORD", a_number, reads::target, "The stacks of such statuses"},
    {"source.WORD", a_boolean, reads::event,
     "The weapon, item, pickup or other thing that caused the event has that id, tag or kind"},
    {"status.WORD", a_boolean, reads::event, "The status that the event is about has that id or tag"},
    {"ally.WORD", a_boolean, reads::event, "The ally that the event or `each_ally` is about has that id or tag"},
    {"card.WORD", a_boolean, reads::card, "The card has that id, tag, kind, rarity or slot"},
    {"pickup.WORD", a_boolean, reads::pickup, "The pickup has that id or tag"},
    {"random()", a_number, reads::world, "From 0 up to 1. `random(a, b)` is from a up to b"},
    {"chance(p)", a_boolean, reads::world, "True with that probability. Luck does not change it"},
    {"enemies_within(r)", a_number, reads::world, "Enemies within r metres, at most 40, of the effect's point"},
};

} // namespace

std::span<const NameInfo> fixed_names() {
    return fixed_name_table;
}

std::span<const NameInfo> name_patterns() {
    return name_pattern_table;
}

std::string_view where_available(std::uint16_t input) {
    switch (input) {
        case reads::self: return "anywhere";
        case reads::player: return "outside a status's figures for an enemy and `levels.cost`";
        case reads::weapon:
            return "where there is a weapon in question: in a weapon, a weapon modifier or change, `each_weapon`, or "
                   "an event that a weapon causes";
        case reads::weapon_stats:
            return "in a weapon's `when`, and in effects and triggers that have a weapon in question";
        case reads::target:
            return "where there is a target enemy: in a hit's effects, `each_enemy`, or an event that has one";
        case reads::event: return "in a trigger, or in a weapon's effects";
        case reads::world: return "in effects, triggers and a stage's flow, and not in modifiers";
        case reads::card: return "in an offer, in `give` and `take`, or in an event or a pickup that has a card";
        case reads::offer: return "in an offer";
        case reads::pickup:
            return "where there is a pickup in question: in a pickup, `each_pickup`, or an event about one";
        default: return "in a scenario";
    }
}

} // namespace totality
