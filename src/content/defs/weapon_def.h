/// Defines a weapon: targeting, fire pattern, motion and effects, with stats for each level. Enemies use weapons too.
#pragma once

#include "content/defs/perk_def.h"
#include "content/defs/projectile_motion_defs.h"

#include <string>

namespace totality {

struct ModelDef;

enum class Targeting : std::uint8_t { aimed, ahead, nearest, farthest, strongest, random };
constexpr auto names_of(Targeting /*tag*/) {
    return names("aimed", "ahead", "nearest", "farthest", "strongest", "random");
}

namespace pattern {

/// Fires one shot, whatever the count.
struct Single {
    static constexpr std::string_view variant_name = "single";
    template <class S> static constexpr auto fields() { return no_fields; }
};

/// One shot always goes straight, so a fan with an even count is offset by half a step to one side.
struct Fan {
    static constexpr std::string_view variant_name = "fan";
    float spread = 30;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::spread>(
            "spread", {.min = 0, .max = 360, .unit = "degrees", .help = "The angle from the first shot to the last."})};
    }
};

struct Burst {
    static constexpr std::string_view variant_name = "burst";
    float gap = 0.18F;
    float spread = 18;
    bool flat = false;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::gap>("gap", {.min = 0,
                                   .max = 5,
                                   .unit = "s",
                                   .help = "The time between shots; less if they would not fit in the cooldown."}),
            field<&S::spread>("spread", {.min = 0,
                                         .max = 170,
                                         .unit = "degrees",
                                         .help = "The width and height of the cone in which shots scatter."}),
            field<&S::flat>("flat", {.help = "Shots scatter only horizontally."}),
        };
    }
};

struct Ring {
    static constexpr std::string_view variant_name = "ring";
    template <class S> static constexpr auto fields() { return no_fields; }
};

} // namespace pattern

using FirePattern = std::variant<pattern::Single, pattern::Fan, pattern::Burst, pattern::Ring>;

/// The angle of one shot out of `count`, in radians to the left of the aim, before random spread.
float shot_angle(const FirePattern& pattern, int shot, int count);

/// Seconds between the shots of one use.
float shot_interval(const FirePattern& pattern, int count, float cooldown);

/// How strongly each player stat scales a weapon: the weapon's stat is multiplied by 1 + weight * (stat - 1).
struct WeaponScaling {
    float damage = 1;
    float cooldown = 1;
    float area = 1;
    float count = 1;
    float duration = 1;

    template <class S> static constexpr auto fields() {
        constexpr FieldMeta weight{.min = 0, .max = 4};
        return std::array{field<&S::damage>("damage", weight), field<&S::cooldown>("cooldown", weight),
                          field<&S::area>("area", weight), field<&S::count>("count", weight),
                          field<&S::duration>("duration", weight)};
    }
};

struct WeaponDef {
    static constexpr std::string_view kind = "weapons";

    std::string name;
    std::string description;
    float weight = 10;
    Condition when;
    Targeting targeting = Targeting::nearest;
    float turn = 0;
    FirePattern pattern = pattern::Fan{};
    Motion motion = motion::Straight{};
    Effects effects{effect::Damage{}};
    Effects ending;
    std::vector<Trigger> triggers;
    WeaponScaling scaling;
    float rated_at = 0.5F;
    Id<ModelDef> model;
    Id<ModelDef> icon;
    float size = 0;
    float hover_height = 0;
    Color color = rgb(0xFFD27A);
    Id<SoundDef> sound;
    Id<SoundDef> landing_sound;
    std::vector<WeaponStats> levels;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name",
                            {.help = "The name shown to players.", .required = true, .part = ContentPart::text}),
            field<&S::description>("description", {.help = "A line for its card. Its stats are added from the levels.",
                                                   .part = ContentPart::text}),
            field<&S::weight>("weight",
                              {.min = 0, .max = 1e6, .help = "How often it is offered as a new weapon; 0 for never."}),
            field<&S::when>("when", {.group = "Use", .help = "It fires only while this holds."}),
            field<&S::targeting>(
                "targeting",
                {.help = "It fires toward the aim point, in the direction of movement, or at an enemy in range."}),
            field<&S::turn>(
                "turn", {.min = -180, .max = 180, .unit = "degrees", .help = "Rotates that direction to the left."}),
            field<&S::pattern>("pattern"),
            field<&S::motion>("motion"),
            field<&S::effects>("effects",
                               {.group = "Effects", .help = "Applied to each enemy hit.", .max_count = max_effects}),
            field<&S::ending>("ending", {.help = "Applied where a projectile ends.", .max_count = max_effects}),
            field<&S::triggers>(
                "triggers", {.help = "Fired by its own kills and critical hits, with its damage as their base damage.",
                             .max_count = max_triggers}),
            field<&S::scaling>("scaling"),
            field<&S::rated_at>("rated_at",
                                {.min = 0.05,
                                 .max = 0.95,
                                 .help = "The fraction of its range at which its card estimates a shot's damage."}),
            field<&S::model>(
                "model",
                {.group = "Look and sound", .help = "The model of its projectile.", .part = ContentPart::assets}),
            field<&S::icon>("icon", {.help = "If not given, its model.", .part = ContentPart::assets}),
            field<&S::size>("size", {.min = 0,
                                     .max = 10,
                                     .unit = "m",
                                     .help = "The model's radius; 0 to match the area that it hits.",
                                     .part = ContentPart::assets}),
            field<&S::hover_height>("hover_height", {.min = 0,
                                                     .max = 10,
                                                     .unit = "m",
                                                     .help = "How far above its position the model is drawn.",
                                                     .part = ContentPart::assets}),
            field<&S::color>("color", {.help = "The colour of its glow.", .part = ContentPart::assets}),
            field<&S::sound>("sound", {.help = "Plays each time that it fires.", .part = ContentPart::assets}),
            field<&S::landing_sound>("landing_sound",
                                     {.help = "Plays when a lob or a mine detonates.", .part = ContentPart::assets}),
            field<&S::levels>("levels", {.group = "Figures",
                                         .help = "Its stats at each level; a row names only what changes.",
                                         .max_count = 20,
                                         .required = true,
                                         .by_row = true}),
        };
    }
};

} // namespace totality
