/// Defines player characters, their abilities, and pickups.
#pragma once

#include "content/defs/perk_def.h"

#include <string>

namespace totality {

struct ModelDef;
struct WeaponDef;

struct Ability {
    std::string name;
    float cooldown = 3;
    float damage = 0;
    Effects effects;
    Id<ModelDef> icon;
    Id<SoundDef> sound;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name", text_field),
            field<&S::cooldown>("cooldown", {.min = 0.1, .max = 600, .unit = "s"}),
            field<&S::damage>("damage", {.min = 0, .max = 1e6, .help = "The base damage of its effects."}),
            field<&S::effects>("effects", {.max_count = max_effects}),
            field<&S::icon>("icon", asset_field),
            field<&S::sound>("sound", asset_field),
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
    std::string description;
    int order = 100;
    Id<ModelDef> model;
    float radius = 0.4F;
    float height = 1.7F;
    float muzzle_height = 1;
    float turn_rate = 900;
    Turning turning = Turning::always;
    Id<WeaponDef> primary;
    std::vector<Id<WeaponDef>> starters;
    Ability ability;
    std::string trait_name;
    Perk trait;
    Stats stats;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name",
                            {.help = "The name shown to players.", .required = true, .part = ContentPart::text}),
            field<&S::description>("description",
                                   {.help = "A line for the character selection screen.", .part = ContentPart::text}),
            field<&S::order>(
                "order", {.min = 0, .max = 1e6, .help = "The sort order on that screen.", .part = ContentPart::assets}),
            field<&S::model>("model", {.group = "Body", .part = ContentPart::assets}),
            field<&S::radius>("radius", {.min = 0.1, .max = 0.5, .unit = "m"}),
            field<&S::height>("height", {.min = 0.5, .max = 4, .unit = "m"}),
            field<&S::muzzle_height>(
                "muzzle_height",
                {.min = 0.2, .max = 4, .unit = "m", .help = "Horizontal shots pass over anything lower."}),
            field<&S::turn_rate>("turn_rate", {.min = 10, .max = 10000, .unit = "degrees/s"}),
            field<&S::turning>(
                "turning",
                {.help = "When the body faces the aim point; otherwise it faces the direction of movement."}),
            field<&S::primary>("primary",
                               {.group = "Arsenal", .help = "The weapon that the fire button uses.", .required = true}),
            field<&S::starters>("starters",
                                {.help = "Automatic weapons held from the start.", .max_count = 6, .non_null = true}),
            field<&S::ability>("ability"),
            field<&S::trait_name>("trait_name", text_field),
            field<&S::trait>("trait", {.help = "The character's own perk."}),
            field<&S::stats>("stats"),
        };
    }
};

struct PickupDef {
    static constexpr std::string_view kind = "pickups";

    std::string name;
    float damage = 0;
    Effects effects;
    bool precious = false;
    Id<ModelDef> model;
    Color color;
    Id<SoundDef> sound;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name",
                            {.help = "The name shown to players.", .required = true, .part = ContentPart::text}),
            field<&S::damage>("damage", {.min = 0, .max = 1e6, .help = "The base damage of its effects."}),
            field<&S::effects>("effects",
                               {.help = "The effects of collecting it.", .max_count = max_effects, .required = true}),
            field<&S::precious>(
                "precious", {.help = "The HUD points to it, and ordinary pickups never replace it at the pickup cap."}),
            field<&S::model>("model", asset_field),
            field<&S::color>("color", {.help = "The colour of its glow.", .part = ContentPart::assets}),
            field<&S::sound>("sound", asset_field),
        };
    }
};

} // namespace totality
