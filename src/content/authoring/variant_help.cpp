#include "content/authoring/variant_help.h"

#include "content/defs/effect_defs.h"
#include "content/defs/projectile_motion_defs.h"

#include <algorithm>
#include <span>

namespace totality {
namespace {

using VariantHelp = std::pair<std::string_view, std::string_view>;

constexpr VariantHelp effect_help[] = {
    {"damage", "Hurts the target by a share of the base damage"},
    {"knockback", "Pushes the target along the direction"},
    {"afflict", "Puts a status on the target"},
    {"execute", "Kills a common target whose health is low enough"},
    {"blast", "Damages every enemy around the point"},
    {"cast", "Fires another weapon once from the point, at its first level and with the base damage. Its shots pass "
             "through the target. For it to follow the direction, give it `targeting = \"ahead\"`"},
    {"hazard", "Marks an area, and then damages both players and enemies in it"},
    {"freeze_all", "Freezes every enemy, including those that spawn meanwhile"},
    {"heal", "Heals the player. Strength scales a plain amount"},
    {"bleed", "Costs the player health, past armour and triggers, but never the last point"},
    {"revive", "In a `fall` trigger, revives the player. Strength scales a plain share"},
    {"veil", "Makes the player immune to all damage"},
    {"mana", "Adds mana. Strength scales a plain amount"},
    {"refresh", "Shortens what is left of the ability's cooldown"},
    {"reload", "Shortens what is left of every weapon's cooldown"},
    {"dash", "Moves the player along the direction, through enemies and unharmed"},
    {"vacuum", "Draws in gems, and pickups that are `attracted`"},
    {"coins", "Adds or takes coins"},
    {"gather", "In a pickup, keeps it as a potion's ingredient"},
    {"chest", "Opens an offer of an evolution, if one is ready, and of levels for what is held"},
    {"set", "Sets a variable. Any modifiers still apply on top"},
    {"add", "Adds to a variable"},
    {"change", "Changes the event that is about to happen"},
    {"cancel", "Stops the event that is about to happen"},
    {"signal", "Raises an event that you name"},
    {"if", "Runs one list or the other"},
    {"choose", "Runs one list, drawn by weight"},
    {"repeat", "Runs effects several times, at once"},
    {"after", "Runs effects later, at the same point and on the same target"},
    {"at", "Runs effects at another point, or in another direction. The point stays on the map"},
    {"each_enemy", "Runs effects on each enemy in a disc, a sector or a box"},
    {"each_player", "Runs effects for each living player"},
    {"each_weapon", "Runs effects with each held weapon as the weapon in question, and its damage as the base damage"},
    {"each_ally", "Runs effects at each of the player's allies"},
    {"each_pickup", "Runs effects at each pickup near the point, with it as the pickup in question"},
    {"buff", "Puts a status on the player"},
    {"cleanse", "Removes stacks of a status, with no `expire` or `buff_end` event"},
    {"hurt", "Damages the player as an enemy would. It can kill"},
    {"xp", "Gives the party XP"},
    {"give", "Adds a card to the build, whether or not there is a free slot"},
    {"take", "Removes levels of a card. The primary keeps its first"},
    {"offer", "Opens a choice of cards or a shop"},
    {"teleport", "Moves the player to the point; put it inside `at`"},
    {"echo", "Fires the weapon in question, or else the primary, once more from the point, for free. Its shots pass "
             "through the target"},
    {"shot", "Changes the projectile whose hit or `flight` this is, for the rest of its life"},
    {"summon", "Makes allies at the point"},
    {"dismiss", "Ends allies, oldest first"},
    {"spawn", "Makes enemies"},
    {"mend", "Heals the target, or scales it for the rest of its life"},
    {"remove", "Removes the target, with no kill and no reward. A boss that the stage waits for stays"},
    {"drop", "Puts pickups at the point"},
    {"remove_pickup", "Removes the pickup in question"},
    {"deflect", "Destroys or reflects enemies' projectiles around the point"},
    {"announce", "Shows a banner"},
    {"next_phase", "Ends the current phase of the flow"},
    {"win", "Wins the run"},
    {"lose", "Loses the run"},
};
static_assert(std::size(effect_help) == std::variant_size_v<Effect::Alternatives>);

constexpr VariantHelp motion_help[] = {
    {"hitscan", "Hits at once along a ray, up to the range"},
    {"chain", "Hits the first enemy along a ray, and jumps to as many others as its `pierce`"},
    {"aura", "Hits at once everything within the area around its owner"},
    {"straight", "Flies in a line, which its keys can bend"},
    {"homing", "Turns toward the nearest enemy that it has not hit"},
    {"arc", "Is thrown over obstacles, hitting what it passes above"},
    {"boomerang", "Flies out to the range and back, hitting everything"},
    {"orbit", "Circles its owner at the range"},
    {"wave", "A ring that grows to the area's radius, hitting everything once"},
    {"beam", "Hits everything between its owner and the range or a wall"},
    {"lob", "Flies over everything, and hits the area where it lands"},
    {"mine", "Waits for an enemy, and hits the area"},
    {"pool", "Hits the area at an interval"},
    {"sentry", "Runs its effects where it stands at an interval, with no target"},
    {"box", "Hits at once everything in a box that runs to the range, and is twice the area wide"},
};
static_assert(std::size(motion_help) == std::variant_size_v<Motion>);

} // namespace

std::string_view variant_help(std::string_view list, std::string_view name) {
    std::span<const VariantHelp> table;
    if (list == "effects") table = effect_help;
    if (list == "motions") table = motion_help;
    const auto found = std::ranges::find(table, name, &VariantHelp::first);
    return found != table.end() ? found->second : std::string_view{};
}

} // namespace totality
