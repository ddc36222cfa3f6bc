/// Defines player stats and weapon stats. Each field's range is also the bound that it is clamped to in play, and its
/// help text is its name on cards.
#pragma once

#include "core/translatable.h"
#include "schema/field.h"

#include <cstdint>

namespace totality {

/// The unit of a stat that is displayed as a percentage.
constexpr std::string_view percent_unit = "times";

constexpr int max_offer_cards = 5;
constexpr int max_build_slots = 12;

struct Stats {
    float health = 100;
    float recovery = 0;
    float armor = 0;
    float damage_taken = 1;
    float speed = 6;
    float drag = 1;
    float mana = 100;
    float mana_recovery = 12;
    float damage = 1;
    float cooldown = 1;
    float ability_cooldown = 1;
    float area = 1;
    float count = 1;
    float duration = 1;
    float critical_chance = 0;
    float critical_damage = 2;
    float magnet = 3;
    float luck = 1;
    float xp = 1;
    float choices = 2;
    float weapon_slots = 6;
    float item_slots = 6;
    float rerolls = 0;
    float skips = 0;
    float banishes = 0;

    // Enemies use the highest value of each of these in the party.
    float enemy_health = 1;
    float enemy_speed = 1;
    float spawn_rate = 1;

    float enemy_shot_speed = 1; ///< the lowest in the party if any is below 1, and otherwise the highest
    float vision = 1;           ///< scales how far this player sees, and changes only what is drawn

    template <class S> static constexpr auto fields() {
        constexpr auto percent_stat = [](double min, double max, std::string_view name) {
            return FieldMeta{.min = min, .max = max, .unit = percent_unit, .help = name};
        };
        return std::array{
            field<&S::health>("health", {.min = 1, .max = 1e6, .help = translatable_in("stat", "Health")}),
            field<&S::recovery>("recovery",
                                {.min = 0, .max = 1e4, .unit = "/s", .help = translatable_in("stat", "Regeneration")}),
            field<&S::armor>("armor", percent_stat(0, 0.8, translatable_in("stat", "Harm blocked"))),
            field<&S::damage_taken>("harm", percent_stat(0.1, 10, translatable_in("stat", "Harm taken"))),
            field<&S::speed>("speed", {.min = 0.5, .max = 20, .unit = "m/s", .help = translatable_in("stat", "Speed")}),
            field<&S::drag>("drag", percent_stat(0, 10, translatable_in("stat", "Slowed by bodies"))),
            field<&S::mana>("mana", {.min = 1, .max = 1e6, .help = "Mana"}),
            field<&S::mana_recovery>("mana_recovery", {.min = 0, .max = 1e4, .unit = "/s", .help = "Mana flow"}),
            field<&S::damage>("damage", percent_stat(0.1, 1000, translatable_in("stat", "Damage"))),
            field<&S::cooldown>("cooldown", percent_stat(0.1, 10, translatable_in("stat", "Cooldowns"))),
            field<&S::ability_cooldown>("ability_cooldown",
                                        percent_stat(0.1, 10, translatable_in("stat", "Ability's cooldown"))),
            field<&S::area>("area", percent_stat(0.25, 5, translatable_in("stat", "Area"))),
            field<&S::count>("count", percent_stat(0.25, 8, translatable_in("stat", "Projectiles"))),
            field<&S::duration>("duration", percent_stat(0.25, 5, translatable_in("stat", "Duration"))),
            field<&S::critical_chance>("critical_chance",
                                       percent_stat(0, 1, translatable_in("stat", "Critical chance"))),
            field<&S::critical_damage>("critical_damage",
                                       percent_stat(1, 100, translatable_in("stat", "Critical damage"))),
            field<&S::magnet>("magnet",
                              {.min = 0.5, .max = 100, .unit = "m", .help = translatable_in("stat", "Pickup reach")}),
            field<&S::luck>("luck", percent_stat(0.1, 20, translatable_in("stat", "Luck"))),
            field<&S::xp>("xp", percent_stat(0.1, 20, translatable_in("stat", "Experience"))),
            field<&S::choices>("choices",
                               {.min = 1, .max = max_offer_cards, .help = translatable_in("stat", "Cards offered")}),
            field<&S::weapon_slots>(
                "weapon_slots", {.min = 0, .max = max_build_slots, .help = translatable_in("stat", "Weapon slots")}),
            field<&S::item_slots>("item_slots",
                                  {.min = 0, .max = max_build_slots, .help = translatable_in("stat", "Item slots")}),
            field<&S::rerolls>("rerolls", {.min = 0, .max = 999, .help = translatable_in("stat", "Rerolls earned")}),
            field<&S::skips>("skips", {.min = 0, .max = 999, .help = translatable_in("stat", "Skips earned")}),
            field<&S::banishes>("banishes", {.min = 0, .max = 999, .help = translatable_in("stat", "Banishes earned")}),
            field<&S::enemy_health>("enemy_health", percent_stat(0.1, 100, translatable_in("stat", "Enemies' health"))),
            field<&S::enemy_speed>("enemy_speed", percent_stat(0.25, 2, translatable_in("stat", "Enemies' speed"))),
            field<&S::spawn_rate>("spawn_rate", percent_stat(0.1, 10, translatable_in("stat", "Enemies' numbers"))),
            field<&S::enemy_shot_speed>("enemy_shot_speed",
                                        percent_stat(0.05, 4, translatable_in("stat", "Enemies' shot speed"))),
            field<&S::vision>("vision", percent_stat(0.1, 1, translatable_in("stat", "Vision"))),
        };
    }
};

/// The index of a field of `Stats`.
enum class Stat : std::uint8_t {};

constexpr auto names_of(Stat /*tag*/) {
    return keys_of<Stats>();
}

constexpr float max_weapon_damage = 1e7F;
constexpr float min_weapon_shots = 0.25F;
constexpr int max_weapon_shots = 128;

/// A weapon's stats at one level. Each field's help text is its name on cards.
struct WeaponStats {
    float damage = 10;
    float cooldown = 1;
    float count = 1;
    float area = 0.3F;
    float range = 12;
    float speed = 12;
    float duration = 3;
    float mana = 0;
    int pierce = 0;
    int bounce = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::damage>("damage",
                              {.min = 0, .max = max_weapon_damage, .help = translatable_in("stat", "Damage")}),
            field<&S::cooldown>("cooldown",
                                {.min = 0.02, .max = 600, .unit = "s", .help = translatable_in("stat", "Cooldown")}),
            field<&S::count>(
                "count", {.min = min_weapon_shots, .max = max_weapon_shots, .help = translatable_in("stat", "Count")}),
            field<&S::area>("area", {.min = 0, .max = 40, .unit = "m", .help = translatable_in("stat", "Radius")}),
            field<&S::range>("range", {.min = 0, .max = 100, .unit = "m", .help = translatable_in("stat", "Range")}),
            field<&S::speed>("speed",
                             {.min = 0.5, .max = 200, .unit = "m/s", .help = translatable_in("stat", "Speed")}),
            field<&S::duration>("duration",
                                {.min = 0.05, .max = 60, .unit = "s", .help = translatable_in("stat", "Duration")}),
            field<&S::mana>("mana", {.min = 0, .max = 1e6, .help = "Mana cost"}),
            field<&S::pierce>("pierce", {.min = 0, .max = 1e6, .help = translatable_in("stat", "Extra targets")}),
            field<&S::bounce>("bounce", {.min = 0, .max = 100, .help = translatable_in("stat", "Wall bounces")}),
        };
    }
};

/// The index of a field of `WeaponStats`.
enum class WeaponStat : std::uint8_t {};

constexpr auto names_of(WeaponStat /*tag*/) {
    return keys_of<WeaponStats>();
}

} // namespace totality
