/// Defines the effects that weapons, abilities, pickups and triggers are made of. An effect is applied on behalf of a
/// player, at a point, optionally to an enemy, with the damage value of whatever caused it.
#pragma once

#include "content/defs/control_effect_defs.h"
#include "content/defs/run_effect_defs.h"
#include "core/color.h"

#include <variant>
#include <vector>

namespace totality {

struct SoundDef;

namespace effect {

struct Damage {
    static constexpr std::string_view variant_name = "damage";

    Formula fraction = 1;
    Formula amount = 0;
    bool direct = true;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::fraction>("share",
                                {.min = 0, .max = 100, .help = "The fraction of the base damage that is dealt."}),
            field<&S::amount>("amount",
                              {.min = 0, .max = 1e30, .help = "Dealt as well as that share. No stat scales it."}),
            field<&S::direct>(
                "direct",
                {.help = "If false, it is like a status's damage: not a hit, never critical, and past armour."}),
        };
    }
};

struct Knockback {
    static constexpr std::string_view variant_name = "knockback";
    Formula distance = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::distance>(
            "distance",
            {.min = -20, .max = 20, .unit = "m", .help = "Before knockback resistance. A negative distance pulls."})};
    }
};

struct ApplyStatus {
    static constexpr std::string_view variant_name = "afflict";
    Id<StatusDef> status;
    Formula fraction = 1;
    IntFormula stacks = 1;
    Formula duration = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::status>("status", {.help = "The status applied to the enemy.", .required = true}),
            field<&S::fraction>(
                "share",
                {.min = 0, .max = 100, .help = "The fraction of the base damage that a damaging status uses."}),
            field<&S::stacks>("stacks", stacks_added_meta),
            field<&S::duration>("duration", status_duration_meta),
        };
    }
};

/// Kills a common enemy whose health is below a threshold.
struct Execute {
    static constexpr std::string_view variant_name = "execute";
    Formula below = 0.2F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::below>("below", {.min = 0, .max = 1, .help = "A fraction of the enemy's full health."})};
    }
};

/// Damages and knocks back every enemy around the point.
struct Blast {
    static constexpr std::string_view variant_name = "blast";
    Formula radius = 2;
    Formula fraction = 1;
    Formula knockback = 0;
    Id<StatusDef> status;
    Color color = rgb(0xFFD27A);
    Id<SoundDef> sound;
    bool breaks = false;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::radius>("radius", {.min = 0.1, .max = 40, .unit = "m", .help = "Grows with the area stat."}),
            field<&S::fraction>("share",
                                {.min = 0, .max = 100, .help = "The fraction of the base damage that is dealt."}),
            field<&S::knockback>("knockback", {.min = -20, .max = 20, .unit = "m"}),
            field<&S::status>("status", {.help = "The status applied to the enemies that it hits."}),
            field<&S::breaks>("breaks", {.help = "It also destroys the props that are `breakable`."}),
            field<&S::color>("color", asset_field),
            field<&S::sound>("sound", asset_field),
        };
    }
};

/// Fires a weapon once from the point, at its first level. Its projectiles ignore the enemy that was hit.
struct Cast {
    static constexpr std::string_view variant_name = "cast";
    Id<WeaponDef> weapon;
    Formula fraction = 1;
    Formula count = 0;
    bool hostile = false;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::weapon>("weapon", {.help = "The weapon to fire.", .required = true}),
            field<&S::fraction>("share",
                                {.min = 0,
                                 .max = 100,
                                 .help = "The fraction of the base damage that replaces the weapon's own damage."}),
            field<&S::count>("count", {.min = 0, .max = max_weapon_shots, .help = "Replaces its count; 0 to keep it."}),
            field<&S::hostile>("hostile", {.help = "It is an enemy's shot, fired at the player."}),
        };
    }
};

/// Telegraphs an area at the point, then damages both players and enemies in it.
struct Hazard {
    static constexpr std::string_view variant_name = "hazard";
    Formula player_damage = 15;
    Formula radius = 2;
    Formula delay = 0.9F;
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
    Formula amount = 10;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::amount>("amount", {.min = 0, .max = 1e6})};
    }
};

/// Costs the player health, ignoring armour, but never the last point.
struct HealthCost {
    static constexpr std::string_view variant_name = "bleed";
    Formula amount = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::amount>("amount", {.min = 0, .max = 1e6})};
    }
};

/// Revives a player who has just died.
struct Revive {
    static constexpr std::string_view variant_name = "revive";
    Formula fraction = 0.5F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::fraction>("share", {.min = 0.01, .max = 1, .help = "The fraction of full health restored."})};
    }
};

/// Makes the player immune to all damage for a time.
struct Invulnerability {
    static constexpr std::string_view variant_name = "veil";
    Formula duration = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::duration>("duration", {.min = 0, .max = 60, .unit = "s"})};
    }
};

/// Reduces the remaining cooldown of the player's ability.
struct ReduceAbilityCooldown {
    static constexpr std::string_view variant_name = "refresh";
    Formula by = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::by>("by", {.min = 0, .max = 600, .unit = "s"})};
    }
};

/// Reduces the remaining cooldown of every weapon.
struct ReduceWeaponCooldowns {
    static constexpr std::string_view variant_name = "reload";
    Formula by = 1;
    bool only = false;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::by>("by", {.min = 0, .max = 600, .unit = "s"}),
                          field<&S::only>("only", {.help = "Only the weapon in question."})};
    }
};

struct Mana {
    static constexpr std::string_view variant_name = "mana";

    Formula amount = 10;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::amount>("amount", {.min = -1e6, .max = 1e6})};
    }
};

/// Freezes every enemy, including those that spawn while it lasts.
struct FreezeAll {
    static constexpr std::string_view variant_name = "freeze_all";
    Formula duration = 3;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::duration>("duration", {.min = 0, .max = 60, .unit = "s"})};
    }
};

/// Attracts every gem on the ground.
struct Vacuum {
    static constexpr std::string_view variant_name = "vacuum";
    Formula radius = 0;
    bool destroys = false;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::radius>("radius",
                              {.min = 0, .max = 3000, .unit = "m", .help = "Around the point; 0 for everywhere."}),
            field<&S::destroys>("destroys", {.help = "The gems vanish instead, and give nothing."})};
    }
};

/// Moves the player through enemies without taking damage.
struct Dash {
    static constexpr std::string_view variant_name = "dash";
    Formula distance = 5;
    Formula duration = 0.2F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::distance>("distance", {.min = 0, .max = 30, .unit = "m"}),
            field<&S::duration>("duration", {.min = 0.05, .max = 2, .unit = "s"}),
        };
    }
};

struct Coins {
    static constexpr std::string_view variant_name = "coins";
    IntFormula amount = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::amount>("amount", {.min = -1e6, .max = 1e6})};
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
    IntFormula rewards = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::rewards>(
            "gifts", {.min = 1, .max = 5, .help = "The number of rewards. Luck may add two, up to five in all."})};
    }
};

} // namespace effect

/// A struct, so that effects can hold lists of effects.
struct Effect
    : std::variant<effect::Damage, effect::Knockback, effect::ApplyStatus, effect::Execute, effect::Blast, effect::Cast,
                   effect::Hazard, effect::FreezeAll, effect::Heal, effect::HealthCost, effect::Revive,
                   effect::Invulnerability, effect::Mana, effect::ReduceAbilityCooldown, effect::ReduceWeaponCooldowns,
                   effect::Dash, effect::Vacuum, effect::Coins, effect::CollectIngredient, effect::Chest,
                   effect::SetVariable, effect::AddToVariable, effect::ChangeEvent, effect::CancelEvent, effect::Signal,
                   effect::If, effect::Choose, effect::Repeat, effect::After, effect::At, effect::EachEnemy,
                   effect::EachPlayer, effect::EachWeapon, effect::EachAlly, effect::Buff, effect::Cleanse,
                   effect::Hurt, effect::Xp, effect::Give, effect::Take, effect::OpenOffer, effect::Teleport,
                   effect::Echo, effect::Summon, effect::Dismiss, effect::SpawnEnemy, effect::HealEnemy,
                   effect::RemoveEnemy, effect::Drop, effect::Deflect, effect::Announce, effect::NextPhase, effect::Win,
                   effect::Lose, effect::EachPickup, effect::RemovePickup, effect::ChangeShot> {
    using Alternatives = variant;
    using variant::variant;
};

/// Calls `visit(Effects)` for each list directly inside an effect.
template <class Visit> void each_inner_list(const Effect& effect, Visit visit) {
    std::visit(
        [&](const auto& held) {
            if constexpr (requires { held.effects; }) visit(held.effects);
            if constexpr (requires { held.otherwise; }) visit(held.otherwise);
            if constexpr (requires { held.options; })
                for (const effect::Option& option : held.options) visit(option.effects);
        },
        effect);
}

/// Every effect in the list, at any depth, each before those inside it.
std::vector<const Effect*> all_effects(const Effects& effects);

/// At any depth.
template <class Variant> bool has_effect(const Effects& effects) {
    return std::ranges::any_of(effects, [](const Effect& effect) {
        bool found = std::holds_alternative<Variant>(effect);
        each_inner_list(effect, [&](const Effects& inner) { found = found || has_effect<Variant>(inner); });
        return found;
    });
}

} // namespace totality
