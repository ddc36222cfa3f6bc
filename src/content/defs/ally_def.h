/// Defines allies: familiars, turrets, orbitals and summons that fight for a player.
#pragma once

#include "content/defs/effect_defs.h"

namespace totality {

struct ModelDef;

enum class AllyMovement : std::uint8_t { follow, orbit, chase, stay };

constexpr auto names_of(AllyMovement /*tag*/) {
    return names("follow", "orbit", "chase", "stay");
}

/// The most allies in a run, of all players.
constexpr std::size_t max_allies = 256;

struct AllyDef {
    static constexpr std::string_view kind = "allies";

    std::string name;
    Tags tags;
    Id<ModelDef> model;
    Color color = rgb(0x9FE8C8);
    Formula health = 0;
    float radius = 0.35F;
    float height = 0.9F;
    bool flies = false;
    bool blocks_shots = false;
    AllyMovement moves = AllyMovement::follow;
    Formula speed = 7;
    float distance = 1.5F;
    float sight = 10;
    bool mimics = false;
    Id<WeaponDef> weapon;
    Formula damage = 0;
    Effects touch;
    Formula interval = 0.5F;
    Effects ending;
    Formula duration = 0;
    IntFormula limit = 32;
    Formula respawn = 10;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name",
                            {.help = "The name shown to players.", .required = true, .part = ContentPart::text}),
            field<&S::tags>("tags", tags_meta),
            field<&S::model>("model", asset_field),
            field<&S::color>("color", {.help = "The colour of the ring at its feet.", .part = ContentPart::assets}),
            field<&S::health>(
                "health",
                {.group = "Body",
                 .min = 0,
                 .max = max_amount,
                 .help = "0 if it cannot be hurt. Otherwise enemies that touch it and their projectiles hurt it."}),
            field<&S::radius>("radius", {.min = 0.1, .max = 5, .unit = "m"}),
            field<&S::height>("height", {.min = 0.1, .max = 10, .unit = "m"}),
            field<&S::flies>("flies", {.help = "It passes over obstacles."}),
            field<&S::blocks_shots>("blocks_shots",
                                    {.help = "Enemies' projectiles end on it, even if it cannot be hurt."}),
            field<&S::moves>("moves", {.group = "Movement", .help = "One that chases follows while it sees no enemy."}),
            field<&S::speed>("speed", {.min = 0, .max = 100, .unit = "m/s"}),
            field<&S::distance>(
                "distance", {.min = 0, .max = 40, .unit = "m", .help = "From the player, when it follows or orbits."}),
            field<&S::sight>(
                "sight",
                {.min = 0, .max = 60, .unit = "m", .help = "It chases enemies within this distance of the player."}),
            field<&S::weapon>(
                "weapon",
                {.group = "Fighting",
                 .help = "Fired whenever it is ready, with the player's stats, at the level of what gave the ally."}),
            field<&S::mimics>(
                "mimics", {.help = "Summoned `as_target`, it has that enemy's size, speed, full health and contact "
                                   "damage in place of its own, and fires the first weapon that the enemy shoots."}),
            field<&S::damage>(
                "damage", {.min = 0, .max = 1e6, .help = "The base damage of its effects.", .inputs = reads::world}),
            field<&S::touch>(
                "touch",
                {.help = "Applied to each enemy that it touches.", .max_count = max_effects, .inputs = reads::on_hit}),
            field<&S::interval>("interval", {.min = 0.05, .max = 60, .unit = "s", .help = "The time between touches."}),
            field<&S::ending>("ending", {.help = "Applied where it falls or its time runs out.",
                                         .max_count = max_effects,
                                         .inputs = reads::world}),
            field<&S::duration>("duration", {.group = "Life",
                                             .min = 0,
                                             .max = 36000,
                                             .unit = "s",
                                             .help = "How long a summoned one lasts; 0 for ever."}),
            field<&S::limit>("limit", {.min = 0,
                                       .max = max_allies,
                                       .help = "The most that one player can have summoned. The oldest makes way."}),
            field<&S::respawn>("respawn", {.min = 0,
                                           .max = 36000,
                                           .unit = "s",
                                           .help = "How soon one that a perk gives comes back after it falls."}),
        };
    }
};

} // namespace totality
