/// Who plays, and what they can gain: characters, upgrades and pickups.
#pragma once

#include "content/effects.h"
#include "content/stats.h"

#include <string>

namespace totality {

struct ModelDef;
struct WeaponDef;

struct Ability {
    std::string name;
    float cooldown = 3;
    float damage = 0;
    Effects effects;
    Id<SoundDef> sound;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name"),
            field<&S::cooldown>("cooldown", {.min = 0.1, .max = 600, .unit = "s"}),
            field<&S::damage>("damage", {.min = 0, .max = 1e6, .help = "The damage figure of its effects."}),
            field<&S::effects>("effects", {.most = 8}),
            field<&S::sound>("sound"),
        };
    }
};

enum class Turning : std::uint8_t { always, while_aiming };
constexpr auto names_of(Turning /*tag*/) {
    return names("always", "while_aiming");
}

struct CharacterDef {
    static constexpr std::string_view kind = "characters";

    std::string name;
    Id<ModelDef> model;
    float radius = 0.4F;
    float height = 1.7F;
    float muzzle_height = 1;
    float turn_rate = 900;
    Turning turning = Turning::always;
    Id<WeaponDef> primary;
    std::vector<Id<WeaponDef>> starters;
    Ability ability;
    Stats stats;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name", {.help = "What players call them.", .required = true}),
            field<&S::model>("model"),
            field<&S::radius>("radius", {.min = 0.1, .max = 0.5, .unit = "m"}),
            field<&S::height>("height", {.min = 0.5, .max = 4, .unit = "m"}),
            field<&S::muzzle_height>(
                "muzzle_height", {.min = 0.2, .max = 4, .unit = "m", .help = "Level shots pass over anything lower."}),
            field<&S::turn_rate>("turn_rate", {.min = 10, .max = 10000, .unit = "degrees/s"}),
            field<&S::turning>("turning",
                               {.help = "When the body faces the aim point; otherwise it faces the way of travel."}),
            field<&S::primary>("primary", {.help = "The weapon that the fire button uses.", .required = true}),
            field<&S::starters>("starters",
                                {.help = "Automatic weapons held from the start.", .most = 6, .filled = true}),
            field<&S::ability>("ability"),
            field<&S::stats>("stats"),
        };
    }
};

struct UpgradeDef {
    static constexpr std::string_view kind = "upgrades";

    std::string name;
    std::string description;
    float weight = 10;
    int stacks = 5;
    std::vector<Id<UpgradeDef>> requires_upgrades;
    std::vector<Modifier> modifiers;
    std::vector<Trigger> triggers;
    Id<ModelDef> model;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name", {.help = "What players call it.", .required = true}),
            field<&S::description>("description", {.help = "A line for its card. Figures are added from the rest."}),
            field<&S::weight>("weight", {.min = 0, .max = 1e6, .help = "How often it is offered; 0 for never."}),
            field<&S::stacks>("stacks", {.min = 1, .max = 99, .help = "How many times it can be taken."}),
            field<&S::requires_upgrades>("requires",
                                         {.help = "Upgrades that must be held first.", .most = 8, .filled = true}),
            field<&S::modifiers>("modifiers", {.help = "Applied once for each stack.", .most = 16}),
            field<&S::triggers>("triggers", {.most = most_triggers}),
            field<&S::model>("model", {.help = "Its icon."}),
        };
    }
};

struct PickupDef {
    static constexpr std::string_view kind = "pickups";

    std::string name;
    float damage = 0;
    Effects effects;
    Id<ModelDef> model;
    Color color;
    Id<SoundDef> sound;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name", {.help = "What players call it.", .required = true}),
            field<&S::damage>("damage", {.min = 0, .max = 1e6, .help = "The damage figure of its effects."}),
            field<&S::effects>("effects", {.help = "What taking it does.", .most = 8, .required = true}),
            field<&S::model>("model"),
            field<&S::color>("color", {.help = "Of its glow."}),
            field<&S::sound>("sound"),
        };
    }
};

} // namespace totality
