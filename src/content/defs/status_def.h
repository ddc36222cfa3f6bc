/// Defines a status effect: a temporary condition on an enemy.
#pragma once

#include "core/color.h"
#include "core/ids.h"
#include "schema/field.h"

#include <string>

namespace totality {

struct ModelDef;
struct SoundDef;

/// What happens when a status is applied to an enemy that already has it.
enum class Stacking : std::uint8_t {
    strongest, ///< restarts the timer and keeps the higher damage
    add,       ///< restarts the timer and adds the remaining damage of the first to the second
    extend,    ///< adds the durations, up to a limit, and keeps the higher damage
};
constexpr auto names_of(Stacking /*tag*/) {
    return names("strongest", "add", "extend");
}

/// The limit for one enemy. A further status replaces the one closest to expiring.
constexpr std::size_t max_statuses = 6;

struct StatusDef {
    static constexpr std::string_view kind = "statuses";

    std::string name;
    float duration = 3;
    Stacking stacking = Stacking::strongest;
    float max_duration = 6;
    float elite_duration_fraction = 1;
    float damage_fraction_per_second = 0;
    float interval = 0.5F;
    float speed = 1;
    bool stuns = false;
    float damage_taken = 1;
    float damage_dealt = 1;
    Id<ModelDef> model;
    Color color;
    Id<SoundDef> sound;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>(
                "name", {.help = "The verb that cards use: \"burn\".", .required = true, .part = ContentPart::text}),
            field<&S::duration>("duration", {.min = 0.05, .max = 600, .unit = "s"}),
            field<&S::stacking>("stacking", {.help = "What happens when it is applied again."}),
            field<&S::max_duration>(
                "longest",
                {.min = 0.05, .max = 600, .unit = "s", .help = "The maximum duration, when durations add up."}),
            field<&S::elite_duration_fraction>(
                "champion_share",
                {.min = 0, .max = 1, .help = "The fraction of the duration that applies to elites and bosses."}),
            field<&S::damage_fraction_per_second>(
                "share_per_second",
                {.min = 0,
                 .max = 100,
                 .help = "Damage per second, as a fraction of the base damage. It is never critical."}),
            field<&S::interval>("interval",
                                {.min = 0.05, .max = 10, .unit = "s", .help = "How often that damage is dealt."}),
            field<&S::speed>("speed", {.min = 0, .max = 2, .help = "Multiplies the enemy's walking speed."}),
            field<&S::stuns>("holds", {.help = "The enemy cannot move, attack or deal contact damage."}),
            field<&S::damage_taken>("damage_taken", {.min = 0, .max = 10}),
            field<&S::damage_dealt>("damage_dealt", {.min = 0, .max = 10}),
            field<&S::model>("model", {.help = "Shown above affected enemies.", .part = ContentPart::assets}),
            field<&S::color>("color", {.help = "Tints affected enemies.", .part = ContentPart::assets}),
            field<&S::sound>("sound", {.help = "Plays when it is applied.", .part = ContentPart::assets}),
        };
    }
};

} // namespace totality
