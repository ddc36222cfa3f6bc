/// Defines an enemy type: its body, movement, perception, attacks and drops.
#pragma once

#include "content/defs/attack_def.h"
#include "content/defs/loot_def.h"
#include "core/color.h"

#include "content/defs/ai_def.h"
#include "content/defs/trigger_def.h"
#include "content/defs/visual_def.h"
#include <optional>
#include <string>
#include <vector>

namespace totality {

struct ModelDef;

enum class EnemyRank : std::uint8_t { common, elite, boss };
constexpr auto names_of(EnemyRank /*tag*/) {
    return names("common", "elite", "boss");
}

enum class NavMode : std::uint8_t { flow, path, trample };
constexpr auto names_of(NavMode /*tag*/) {
    return names("flow", "path", "trample");
}

enum class Locomotion : std::uint8_t { walks, swims, hovers };
constexpr auto names_of(Locomotion /*tag*/) {
    return names("walks", "swims", "hovers");
}

struct Movement {
    NavMode nav_mode = NavMode::flow;
    Locomotion locomotion = Locomotion::walks;
    float ring = 0;
    float orbit = 0.5F;
    float orbit_width = 5;
    float jitter = 0.3F;
    float weave = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::nav_mode>(
                "route",
                {.help =
                     "Whether it follows the horde's flow field, finds its own path, or tramples breakable props."}),
            field<&S::locomotion>(
                "gait",
                {.help = "Water slows only walking enemies. Hovering enemies also cross pits and low obstacles."}),
            field<&S::ring>("ring",
                            {.min = 0, .max = 40, .unit = "m", .help = "Its preferred distance from the player."}),
            field<&S::orbit>("orbit",
                             {.min = 0,
                              .max = 4,
                              .help = "How strongly it circles at that distance, where chasing has a strength of 1."}),
            field<&S::orbit_width>(
                "orbit_width",
                {.min = 0.5, .max = 40, .unit = "m", .help = "How far from the ring the circling fades out."}),
            field<&S::jitter>("jitter",
                              {.min = 0, .max = 1, .help = "How much the circling varies between individuals."}),
            field<&S::weave>("weave",
                             {.min = 0,
                              .max = 4,
                              .help = "How strongly it weaves from side to side, where chasing has a strength of 1."}),
        };
    }
};

struct BossPhase {
    float below = 0.5F;
    float speed = 1;
    Id<ModelDef> model;
    Id<VisualDef> attached;
    std::string announcement;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::below>(
                "below",
                {.min = 0, .max = 1, .help = "The fraction of health at which the phase starts.", .required = true}),
            field<&S::speed>("speed", {.min = 0, .max = 4, .help = "Multiplies the enemy's speed."}),
            field<&S::model>("model", {.help = "Its model from then on.", .part = ContentPart::assets}),
            field<&S::attached>("attached",
                                {.help = "Replaces the visual that follows it.", .part = ContentPart::assets}),
            field<&S::announcement>("announcement", text_field),
        };
    }
};

struct EnemyDef {
    static constexpr std::string_view kind = "enemies";

    std::string name;
    std::string description;
    Tags tags;
    EnemyRank rank = EnemyRank::common;
    float health = 10;
    float speed = 3;
    float turn_rate = 540;
    float radius = 0.4F;
    float height = 1.3F;
    float mass = 1;
    float knockback_resistance = 0;
    float armor = 0;
    float touch_damage = 5;
    float xp = 5;
    bool drop_gem = true;
    int score = 10;
    Id<ModelDef> model;
    Color color = rgb(0x9A8CC8);
    Id<SoundDef> death_sound;
    EnemyVisuals visuals;
    Movement movement;
    std::optional<PerceptionDef> senses;
    PatrolDef patrol;
    std::optional<FleeDef> flee;
    std::optional<GuardDef> guard;
    float near_range = 8;
    bool range_flip = false;
    std::optional<action::Summon> split;
    std::vector<LootEntry> loot;
    std::vector<BossPhase> phases;
    std::vector<AttackDef> attacks;
    std::vector<Trigger> triggers;

    /// What it looks like in a phase, counting from 1. A phase that names no `look` keeps the one before.
    template <class Def> Id<Def> in_phase(int phase, Id<Def> BossPhase::*look, Id<Def> first) const {
        for (int i = std::min(phase - 1, static_cast<int>(phases.size())); i > 0; --i)
            if (phases[i - 1].*look) return phases[i - 1].*look;
        return first;
    }

    /// No flow field fits a body over two tiles wide, so such an enemy uses pathfinding instead.
    bool uses_flow_field() const { return movement.nav_mode == NavMode::flow && radius <= 1; }

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name",
                            {.help = "The name shown to players.", .required = true, .part = ContentPart::text}),
            field<&S::description>("description", {.help = "Advice on fighting it. A boss's is shown when it arrives.",
                                                   .part = ContentPart::text}),
            field<&S::tags>("tags", tags_meta),
            field<&S::rank>("rank", {.help = "Elites and bosses show a health bar."}),
            field<&S::health>("health", {.group = "Body", .min = 0.01, .max = 1e9}),
            field<&S::speed>("speed", {.min = 0, .max = 30, .unit = "m/s"}),
            field<&S::turn_rate>("turn_rate", {.min = 10, .max = 10000, .unit = "degrees/s"}),
            field<&S::radius>("radius", {.min = 0.1, .max = 6, .unit = "m"}),
            field<&S::height>("height",
                              {.min = 0.1,
                               .max = 20,
                               .unit = "m",
                               .help = "A horizontal shot passes over an enemy shorter than the muzzle height."}),
            field<&S::mass>(
                "mass",
                {.min = 0.05, .max = 1000, .help = "Heavier bodies push lighter ones aside, and slow a player more."}),
            field<&S::knockback_resistance>("knockback_resistance", {.min = 0, .max = 1}),
            field<&S::armor>("armor",
                             {.min = 0,
                              .max = 0.95,
                              .help = "The fraction of each direct hit that it blocks. Status damage ignores it."}),
            field<&S::touch_damage>("touch_damage", {.min = 0, .max = 1e6}),
            field<&S::xp>("xp", {.group = "Worth", .min = 0, .max = 1e6}),
            field<&S::drop_gem>("drop_gem", {.help = "If false, its XP is granted immediately."}),
            field<&S::score>("score", {.min = 0, .max = 1e6}),
            field<&S::model>("model", {.group = "Look and sound", .part = ContentPart::assets}),
            field<&S::color>("color",
                             {.help = "Its accent colour, used for its death particles.", .part = ContentPart::assets}),
            field<&S::death_sound>("death_sound", asset_field),
            field<&S::visuals>("visuals", asset_field),
            field<&S::movement>("movement", {.group = "Mind"}),
            field<&S::senses>("senses", {.help = "If set, it patrols, looks for players, alerts others and searches."}),
            field<&S::patrol>("patrol"),
            field<&S::flee>("flee"),
            field<&S::guard>("guard"),
            field<&S::near_range>("near_range",
                                  {.group = "Fighting",
                                   .min = 0,
                                   .max = 100,
                                   .unit = "m",
                                   .help = "The distance that separates its near attacks from its far attacks."}),
            field<&S::range_flip>("range_flip",
                                  {.help = "Swaps the distances at which its near and far attacks are used."}),
            field<&S::split>("split", {.help = "The enemies that spawn when it dies."}),
            field<&S::loot>("loot", {.help = "One entry is drawn when it dies.", .max_count = 32}),
            field<&S::phases>("phases", {.help = "The second phase and later ones.", .max_count = max_boss_phases - 1}),
            field<&S::attacks>("attacks", {.help = "Tried in turn.", .max_count = max_attacks}),
            field<&S::triggers>("triggers", {.help = "They see the events whose target it is.",
                                             .max_count = max_triggers,
                                             .inputs = reads::target}),
        };
    }
};

} // namespace totality
