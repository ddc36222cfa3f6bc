/// Defines the effects that weapons, abilities, pickups and triggers are made of. An effect is applied on behalf of a
/// player, at a point, optionally to an enemy, with the damage value of whatever caused it.
#pragma once

#include "core/color.h"
#include "core/ids.h"
#include "schema/field.h"

#include <variant>
#include <vector>

namespace totality {

struct SoundDef;
struct StatusDef;
struct WeaponDef;

namespace effect {

struct Damage {
    static constexpr std::string_view variant_name = "damage";
    float fraction = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::fraction>(
            "share", {.min = 0, .max = 100, .help = "The fraction of the base damage that is dealt."})};
    }
};

struct Knockback {
    static constexpr std::string_view variant_name = "knockback";
    float distance = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::distance>(
            "distance",
            {.min = -20, .max = 20, .unit = "m", .help = "Before knockback resistance. A negative distance pulls."})};
    }
};

struct ApplyStatus {
    static constexpr std::string_view variant_name = "afflict";
    Id<StatusDef> status;
    float fraction = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::status>("status", {.help = "The status applied to the enemy.", .required = true}),
            field<&S::fraction>(
                "share",
                {.min = 0, .max = 100, .help = "The fraction of the base damage that a damaging status uses."}),
        };
    }
};

/// Kills a common enemy whose health is below a threshold.
struct Execute {
    static constexpr std::string_view variant_name = "execute";
    float below = 0.2F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::below>("below", {.min = 0, .max = 1, .help = "A fraction of the enemy's full health."})};
    }
};

/// Damages and knocks back every enemy around the point.
struct Blast {
    static constexpr std::string_view variant_name = "blast";
    float radius = 2;
    float fraction = 1;
    float knockback = 0;
    Id<StatusDef> status;
    Color color = rgb(0xFFD27A);
    Id<SoundDef> sound;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::radius>("radius", {.min = 0.1, .max = 40, .unit = "m", .help = "Grows with the area stat."}),
            field<&S::fraction>("share",
                                {.min = 0, .max = 100, .help = "The fraction of the base damage that is dealt."}),
            field<&S::knockback>("knockback", {.min = -20, .max = 20, .unit = "m"}),
            field<&S::status>("status", {.help = "The status applied to the enemies that it hits."}),
            field<&S::color>("color", asset_field),
            field<&S::sound>("sound", asset_field),
        };
    }
};

/// Fires a weapon once from the point, at its first level. Its projectiles ignore the enemy that was hit.
struct Cast {
    static constexpr std::string_view variant_name = "cast";
    Id<WeaponDef> weapon;
    float fraction = 1;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::weapon>("weapon", {.help = "The weapon to fire.", .required = true}),
            field<&S::fraction>("share",
                                {.min = 0,
                                 .max = 100,
                                 .help = "The fraction of the base damage that replaces the weapon's own damage."}),
        };
    }
};

/// Telegraphs an area at the point, then damages both players and enemies in it.
struct Hazard {
    static constexpr std::string_view variant_name = "hazard";
    float player_damage = 15;
    float radius = 2;
    float delay = 0.9F;
    Id<SoundDef> warning_sound;
    Id<SoundDef> sound;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::player_damage>(
                "harm", {.min = 0, .max = 1e6, .help = "The damage to a player. Enemies take the base damage."}),
            field<&S::radius>("radius", {.min = 0.2, .max = 30, .unit = "m"}),
            field<&S::delay>(
                "delay", {.min = 0.3, .max = 10, .unit = "s", .help = "How long the warning lasts before the hit."}),
            field<&S::warning_sound>("warning_sound", asset_field),
            field<&S::sound>("sound", asset_field),
        };
    }
};

struct Heal {
    static constexpr std::string_view variant_name = "heal";
    float amount = 10;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::amount>("amount", {.min = 0, .max = 1e6})};
    }
};

/// Costs the player health, ignoring armour, but never the last point.
struct HealthCost {
    static constexpr std::string_view variant_name = "bleed";
    float amount = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::amount>("amount", {.min = 0, .max = 1e6})};
    }
};

/// Revives a player who has just died.
struct Revive {
    static constexpr std::string_view variant_name = "revive";
    float fraction = 0.5F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::fraction>("share", {.min = 0.01, .max = 1, .help = "The fraction of full health restored."})};
    }
};

/// Makes the player immune to all damage for a time.
struct Invulnerability {
    static constexpr std::string_view variant_name = "veil";
    float duration = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::duration>("duration", {.min = 0, .max = 60, .unit = "s"})};
    }
};

/// Reduces the remaining cooldown of the player's ability.
struct ReduceAbilityCooldown {
    static constexpr std::string_view variant_name = "refresh";
    float by = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::by>("by", {.min = 0, .max = 600, .unit = "s"})};
    }
};

/// Reduces the remaining cooldown of every weapon.
struct ReduceWeaponCooldowns {
    static constexpr std::string_view variant_name = "reload";
    float by = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::by>("by", {.min = 0, .max = 600, .unit = "s"})};
    }
};

struct Mana {
    static constexpr std::string_view variant_name = "mana";
    float amount = 10;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::amount>("amount", {.min = 0, .max = 1e6})};
    }
};

/// Freezes every enemy, including those that spawn while it lasts.
struct FreezeAll {
    static constexpr std::string_view variant_name = "freeze_all";
    float duration = 3;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::duration>("duration", {.min = 0, .max = 60, .unit = "s"})};
    }
};

/// Attracts every gem on the ground.
struct Vacuum {
    static constexpr std::string_view variant_name = "vacuum";

    template <class S> static constexpr auto fields() { return no_fields; }
};

/// Moves the player through enemies without taking damage.
struct Dash {
    static constexpr std::string_view variant_name = "dash";
    float distance = 5;
    float duration = 0.2F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::distance>("distance", {.min = 0, .max = 30, .unit = "m"}),
            field<&S::duration>("duration", {.min = 0.05, .max = 2, .unit = "s"}),
        };
    }
};

struct Coins {
    static constexpr std::string_view variant_name = "coins";
    int amount = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::amount>("amount", {.min = 0, .max = 1e6})};
    }
};

/// Stores the pickup that caused it as a potion ingredient.
struct CollectIngredient {
    static constexpr std::string_view variant_name = "gather";
    template <class S> static constexpr auto fields() { return no_fields; }
};

/// Opens a chest, which gives an evolution if a recipe is ready, and levels for what is held.
struct Chest {
    static constexpr std::string_view variant_name = "chest";
    int rewards = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::rewards>(
            "gifts", {.min = 1, .max = 5, .help = "The number of rewards. Luck may add two, up to five in all."})};
    }
};

} // namespace effect

using Effect =
    std::variant<effect::Damage, effect::Knockback, effect::ApplyStatus, effect::Execute, effect::Blast, effect::Cast,
                 effect::Hazard, effect::FreezeAll, effect::Heal, effect::HealthCost, effect::Revive,
                 effect::Invulnerability, effect::Mana, effect::ReduceAbilityCooldown, effect::ReduceWeaponCooldowns,
                 effect::Dash, effect::Vacuum, effect::Coins, effect::CollectIngredient, effect::Chest>;
using Effects = std::vector<Effect>;

constexpr std::size_t max_effects = 8;

template <class Variant> bool has_effect(const Effects& effects) {
    return std::ranges::any_of(effects, [](const Effect& effect) { return std::holds_alternative<Variant>(effect); });
}

} // namespace totality
