/// A player's stats, and the modifiers that change them. Each stat's range in the table is also its bound in play, and
/// its help is its name on a card.
#pragma once

#include "schema/field.h"

#include <cstdint>

namespace totality {

/// The unit of a stat that players read as a percentage.
constexpr std::string_view share_unit = "times";

struct Stats {
    float health = 100;
    float recovery = 0;
    float armour = 0;
    float speed = 6;
    float mana = 100;
    float mana_recovery = 12;
    float damage = 1;
    float cooldown = 1;
    float area = 1;
    float count = 1;
    float critical_chance = 0;
    float critical_damage = 2;
    float magnet = 3;
    float luck = 1;
    float choices = 2;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::health>("health", {.min = 1, .max = 1e6, .help = "Health"}),
            field<&S::recovery>("recovery", {.min = 0, .max = 1e4, .unit = "/s", .help = "Healing"}),
            field<&S::armour>("armour", {.min = 0, .max = 0.8, .unit = share_unit, .help = "Harm blocked"}),
            field<&S::speed>("speed", {.min = 0.5, .max = 20, .unit = "m/s", .help = "Speed"}),
            field<&S::mana>("mana", {.min = 1, .max = 1e6, .help = "Mana"}),
            field<&S::mana_recovery>("mana_recovery", {.min = 0, .max = 1e4, .unit = "/s", .help = "Mana flow"}),
            field<&S::damage>("damage", {.min = 0.1, .max = 1000, .unit = share_unit, .help = "Damage"}),
            field<&S::cooldown>("cooldown", {.min = 0.1, .max = 10, .unit = share_unit, .help = "Cooldowns"}),
            field<&S::area>("area", {.min = 0.25, .max = 5, .unit = share_unit, .help = "Area"}),
            field<&S::count>("count", {.min = 0.25, .max = 8, .unit = share_unit, .help = "Projectiles"}),
            field<&S::critical_chance>("critical_chance",
                                       {.min = 0, .max = 1, .unit = share_unit, .help = "Critical chance"}),
            field<&S::critical_damage>("critical_damage",
                                       {.min = 1, .max = 100, .unit = share_unit, .help = "Critical damage"}),
            field<&S::magnet>("magnet", {.min = 0.5, .max = 100, .unit = "m", .help = "Pickup reach"}),
            field<&S::luck>("luck", {.min = 0, .max = 20, .unit = share_unit, .help = "Luck"}),
            field<&S::choices>("choices", {.min = 2, .max = 5, .help = "Cards offered"}),
        };
    }
};

/// A row of the table above.
enum class Stat : std::uint8_t {};

constexpr auto names_of(Stat /*tag*/) {
    constexpr auto rows = Stats::fields<Stats>();
    std::array<std::string_view, rows.size()> keys;
    for (std::size_t i = 0; i < rows.size(); ++i) keys[i] = rows[i].key;
    return keys;
}

struct Modifier {
    Stat stat{};
    float add = 0;
    float multiply = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::stat>("stat", {.help = "The stat to change.", .required = true}),
            field<&S::add>("add", {.min = -1e6, .max = 1e6, .help = "Added before anything is multiplied."}),
            field<&S::multiply>("multiply", {.min = 0, .max = 100}),
        };
    }
};

} // namespace totality
