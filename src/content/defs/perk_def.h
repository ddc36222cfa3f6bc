/// Defines perks: stat modifiers plus triggers. Traits, upgrades, items, party buffs and both sides of a pact are
/// perks.
#pragma once

#include "content/defs/fire_pattern_defs.h"
#include "content/defs/projectile_motion_defs.h"
#include "content/defs/trigger_def.h"

#include <optional>

namespace totality {

constexpr FieldMeta modifier_add_meta{.min = -1e6, .max = 1e6, .help = "Added before anything is multiplied."};
constexpr FieldMeta modifier_multiply_meta{.min = 0, .max = 100};

/// Modifies one stat of the player, or one of their variables.
struct Modifier {
    std::optional<Stat> stat;
    Id<VariableDef> variable;
    Formula add = 0;
    Formula multiply = 1;
    float gain = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::stat>("stat", {.help = "The stat to change."}),
            field<&S::variable>("variable", {.help = "Or a variable, which makes that a stat of the mod's own."}),
            field<&S::add>("add", modifier_add_meta),
            field<&S::multiply>("multiply", modifier_multiply_meta),
            field<&S::gain>("gain", {.min = 0,
                                     .max = 100,
                                     .help = "Last of all, multiplies the difference that modifiers have made to the "
                                             "stat; for a variable, their `add`s."}),
        };
    }
};

/// Modifies one stat of the matching weapons. Applied after the player's stats.
struct WeaponModifier {
    WeaponRole role = WeaponRole::any;
    Id<WeaponDef> weapon;
    BoolFormula when;
    WeaponStat stat{};
    Formula add = 0;
    Formula multiply = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::role>("role"),
            field<&S::weapon>("weapon", {.help = "Only this weapon and its evolutions."}),
            field<&S::when>("when", {.help = "Only weapons for which this holds, such as `weapon.blade`."}),
            field<&S::stat>("figure", {.help = "The weapon stat to change.", .required = true}),
            field<&S::add>("add", modifier_add_meta),
            field<&S::multiply>("multiply", modifier_multiply_meta),
        };
    }
};

/// Changes how the matching held weapons behave. If several replace the same thing, the last in the build does.
/// Only the first `WeaponForm::max_changes` apply to one weapon.
struct WeaponChange {
    WeaponRole role = WeaponRole::any;
    Id<WeaponDef> weapon;
    BoolFormula when;
    std::optional<Targeting> targeting;
    std::optional<FirePattern> pattern;
    std::optional<Motion> motion;
    Effects effects;
    Effects ending;
    Effects flight;
    Id<WeaponChange> id; ///< where `ContentIndex` keeps a copy
    GrantableId owner;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::role>("role"),
            field<&S::weapon>("weapon", {.help = "Only this weapon and its evolutions."}),
            field<&S::when>("when", {.help = "Only weapons for which this holds."}),
            field<&S::targeting>("targeting", {.help = "Replaces theirs."}),
            field<&S::pattern>("pattern", {.help = "Replaces theirs."}),
            field<&S::motion>("motion", {.help = "Replaces theirs."}),
            field<&S::effects>("effects", {.help = "Applied to each enemy hit, after their own.",
                                           .max_count = max_effects,
                                           .inputs = reads::on_hit}),
            field<&S::ending>("ending", {.help = "Applied where a projectile ends.",
                                         .max_count = max_effects,
                                         .inputs = reads::in_weapon | reads::event | reads::world}),
            field<&S::flight>("flight", {.help = "Applied where each projectile is, at the weapon's `flight_interval`.",
                                         .max_count = max_effects,
                                         .inputs = reads::in_weapon | reads::event | reads::world}),
            field<&S::id>("id", derived_lookup),
            field<&S::owner>("owner", derived_lookup),
        };
    }
};

/// Allies that stay for as long as a perk is held.
struct AllyGrant {
    Id<AllyDef> ally;
    IntFormula count = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::ally>("ally", {.help = "The kind of ally.", .required = true}),
            field<&S::count>("count", {.min = 0, .max = 64}),
        };
    }
};

struct Perk {
    Condition when;
    std::vector<Modifier> modifiers;
    std::vector<WeaponModifier> weapon_modifiers;
    std::vector<WeaponChange> weapon_changes;
    std::vector<AllyGrant> allies;
    std::vector<Trigger> triggers;

    /// Whether it has anything that its condition governs.
    bool has_passives() const {
        return !modifiers.empty() || !weapon_modifiers.empty() || !weapon_changes.empty() || !allies.empty();
    }
    bool is_empty() const { return !has_passives() && triggers.empty(); }

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::when>("when", {.help = "All but the triggers apply only while this holds."}),
            field<&S::modifiers>("modifiers", {.max_count = 16}),
            field<&S::weapon_modifiers>("weapon_modifiers", {.max_count = 16, .inputs = reads::weapon}),
            field<&S::weapon_changes>("weapon_changes", {.max_count = 8, .inputs = reads::weapon}),
            field<&S::allies>("allies", {.max_count = 8}),
            field<&S::triggers>("triggers", triggers_meta),
        };
    }
};

} // namespace totality
