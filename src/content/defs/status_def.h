/// Defines a status effect: a condition on an enemy or a player. A permanent one on an enemy is an affix.
#pragma once

#include "content/defs/perk_def.h"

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
    std::string text;
    Tags tags;
    Formula duration = 3;
    bool permanent = false;
    IntFormula max_stacks = 1;
    bool fades = false;
    BoolFormula takes_hold;
    Stacking stacking = Stacking::strongest;
    float max_duration = 6;
    float elite_duration_fraction = 1;
    Formula damage_fraction_per_second = 0;
    float interval = 0.5F;
    Formula speed = 1;
    bool stuns = false;
    bool frightens = false;
    Formula damage_taken = 1;
    Formula damage_dealt = 1;
    Formula armor = 0;
    float health = 1;
    float xp = 1;
    bool elite = false;
    Id<ModelDef> model;
    Color color;
    Id<SoundDef> sound;
    Perk perk;

    template <class S> static constexpr auto fields() {
        constexpr std::uint16_t on_applying = reads::world | reads::target | reads::weapon;
        constexpr std::uint16_t stacks_only = reads::only | reads::self;
        return with_inlined<&S::perk>(
            field<&S::name>(
                "name", {.help = "The verb that cards use: \"burn\".", .required = true, .part = ContentPart::text}),
            field<&S::text>("text", card_text_meta), field<&S::tags>("tags", tags_meta),
            field<&S::duration>(
                "duration", {.group = "Time and stacks", .min = 0.05, .max = 600, .unit = "s", .inputs = on_applying}),
            field<&S::permanent>("permanent", {.help = "It never runs out."}),
            field<&S::max_stacks>(
                "max_stacks",
                {.min = 1,
                 .max = max_status_stacks,
                 .help = "Each stack adds the change that a plain number makes, and as much damage again.",
                 .inputs = on_applying}),
            field<&S::fades>(
                "fades", {.help = "When its time runs out it loses one stack, not all, and the time starts again."}),
            field<&S::takes_hold>(
                "takes_hold",
                {.help = "It can be applied only while this holds, such as `not target.boss`.", .inputs = on_applying}),
            field<&S::stacking>("stacking", {.help = "What happens when it is applied again."}),
            field<&S::max_duration>(
                "longest",
                {.min = 0.05, .max = 600, .unit = "s", .help = "The maximum duration, when durations add up."}),
            field<&S::elite_duration_fraction>(
                "champion_share",
                {.min = 0, .max = 1, .help = "The fraction of the duration that applies to elites and bosses."}),
            field<&S::damage_fraction_per_second>(
                "share_per_second",
                {.group = "On an enemy",
                 .min = 0,
                 .max = 100,
                 .help = "Damage per second, as a fraction of the base damage. It is never critical.",
                 .inputs = on_applying}),
            field<&S::interval>("interval",
                                {.min = 0.05, .max = 10, .unit = "s", .help = "How often that damage is dealt."}),
            field<&S::speed>(
                "speed", {.min = 0, .max = 8, .help = "Multiplies the enemy's walking speed.", .inputs = stacks_only}),
            field<&S::stuns>("holds", {.help = "The enemy cannot move, attack or deal contact damage."}),
            field<&S::frightens>("frightens", {.help = "The enemy runs from the nearest player."}),
            field<&S::damage_taken>("damage_taken", {.min = 0, .max = 1000, .inputs = stacks_only}),
            field<&S::damage_dealt>("damage_dealt", {.min = 0, .max = 1000, .inputs = stacks_only}),
            field<&S::armor>("armor", {.min = -10,
                                       .max = 1,
                                       .help = "Added to the fraction of each hit that the enemy blocks.",
                                       .inputs = stacks_only}),
            field<&S::health>("health",
                              {.min = 0.01, .max = 1e4, .help = "A permanent one multiplies the enemy's health."}),
            field<&S::xp>("xp", {.min = 0, .max = 1e4, .help = "A permanent one multiplies the enemy's XP."}),
            field<&S::elite>(
                "elite",
                {.help = "The enemy counts as an elite, and shows a health bar with this name before its own."}),
            field<&S::model>("model", {.group = "Look, and its perk",
                                       .help = "Shown above affected enemies, and as a player's icon.",
                                       .part = ContentPart::assets}),
            field<&S::color>("color", {.help = "Tints affected enemies.", .part = ContentPart::assets}),
            field<&S::sound>("sound", {.help = "Plays when it is applied.", .part = ContentPart::assets}));
    }
};

} // namespace totality
