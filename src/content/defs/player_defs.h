/// Defines player characters, their abilities, and pickups.
#pragma once

#include "content/defs/offer_defs.h"
#include "content/defs/perk_def.h"

#include <string>

namespace totality {

struct ModelDef;
struct WeaponDef;

struct Ability {
    std::string name;
    Formula cooldown = 3;
    Formula damage = 0;
    Effects effects;
    Id<ModelDef> icon;
    Id<SoundDef> sound;

    /// A character need not have one.
    bool exists() const { return !name.empty() || !effects.empty(); }

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name", text_field),
            field<&S::cooldown>("cooldown", {.min = 0.1, .max = 600, .unit = "s"}),
            field<&S::damage>("damage", {.min = 0, .max = 1e6, .help = "The base damage of its effects."}),
            field<&S::effects>("effects", {.max_count = max_effects, .inputs = reads::world}),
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
    Tags tags;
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
    std::string trait_text;
    Perk trait;
    Stats stats;
    std::vector<std::string> lore;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name",
                            {.help = "The name shown to players.", .required = true, .part = ContentPart::text}),
            field<&S::description>("description",
                                   {.help = "A line for the character selection screen.", .part = ContentPart::text}),
            field<&S::tags>("tags", tags_meta),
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
            field<&S::trait_text>("trait_text", card_text_meta),
            field<&S::trait>("trait", {.help = "The character's own perk."}),
            field<&S::stats>("stats"),
            field<&S::lore>("lore", {.help = "Passages for the codex. Each rank of mastery reveals one.",
                                     .max_count = 16,
                                     .part = ContentPart::text}),
        };
    }
};

struct PickupDef {
    static constexpr std::string_view kind = "pickups";

    std::string name;
    std::string description;
    Tags tags;
    Formula damage = 0;
    Effects effects;
    std::vector<Trigger> triggers;
    IntFormula price = 0;
    Currency currency;
    bool attracted = false;
    float lifetime = 0;
    float reach = 0;
    Formula hold = 0;
    bool stays = false;
    Id<OfferDef> offer;
    bool precious = false;
    Id<ModelDef> model;
    Color color;
    Id<SoundDef> sound;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name",
                            {.help = "The name shown to players.", .required = true, .part = ContentPart::text}),
            field<&S::description>("description", {.help = "Shown, with its name, to a player who stands near it.",
                                                   .part = ContentPart::text}),
            field<&S::damage>("damage", {.min = 0, .max = 1e6, .help = "The base damage of its effects."}),
            field<&S::effects>("effects", {.help = "The effects of collecting it.",
                                           .max_count = max_effects,
                                           .required = true,
                                           .inputs = reads::world | reads::living_target | reads::at_pickup}),
            field<&S::tags>("tags", tags_meta),
            field<&S::triggers>(
                "triggers",
                {.help = "They see the events that it causes. A timer fires at each one that lies on the ground.",
                 .max_count = max_triggers,
                 .inputs = reads::at_pickup}),
            field<&S::price>("price", {.min = 0,
                                       .max = max_amount,
                                       .help = "It stays on the ground until a player who can pay this touches it.",
                                       .inputs = reads::at_pickup}),
            field<&S::currency>("currency"),
            field<&S::attracted>("attracted", {.help = "It flies to a player within their `magnet`, as a gem does."}),
            field<&S::lifetime>(
                "lifetime", {.min = 0, .max = 36000, .unit = "s", .help = "It vanishes after this long; 0 for never."}),
            field<&S::reach>("reach", {.min = 0,
                                       .max = 100,
                                       .unit = "m",
                                       .help = "A player this near touches it; 0 for the rules' `pickup_reach`."}),
            field<&S::hold>("hold", {.min = 0,
                                     .max = 3600,
                                     .unit = "s",
                                     .help = "How long a player must be touching it, in all.",
                                     .inputs = reads::at_pickup}),
            field<&S::stays>("stays", {.help = "It stays when it is collected. A player must step away and back, or "
                                               "hold it again, to use it again."}),
            field<&S::offer>("offer", {.help = "When it appears, it draws a card from this offer and shows it. `give` "
                                               "with `same` hands it over."}),
            field<&S::precious>(
                "precious", {.help = "The HUD points to it, and ordinary pickups never replace it at the pickup cap."}),
            field<&S::model>("model", asset_field),
            field<&S::color>("color", {.help = "The colour of its glow.", .part = ContentPart::assets}),
            field<&S::sound>("sound", asset_field),
        };
    }
};

} // namespace totality
