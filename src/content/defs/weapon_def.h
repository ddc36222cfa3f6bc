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
            "spread", {.min = 0, .max = 360, .unit = "degrees", .help = "From the first shot to the last."})};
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
                                   .help = "Between shots; less where they would not fit in the cooldown."}),
            field<&S::spread>("spread", {.min = 0,
                                         .max = 170,
                                         .unit = "degrees",
                                         .help = "The width and height of the cone that shots stray in."}),
            field<&S::flat>("flat", {.help = "They stray only sideways."}),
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
            field<&S::name>("name", {.help = "What players call it.", .required = true}),
            field<&S::description>("description", {.help = "A line for its card. Figures are added from the levels."}),
            field<&S::weight>("weight",
                              {.min = 0, .max = 1e6, .help = "How often it is offered as a new weapon; 0 for never."}),
            field<&S::when>("when", {.group = "Use", .help = "It is used only while this holds."}),
            field<&S::targeting>("targeting",
                                 {.help = "Toward the aim point, the way of travel, or one of the enemies in range."}),
            field<&S::turn>("turn", {.min = -180, .max = 180, .unit = "degrees", .help = "To the left of that."}),
            field<&S::pattern>("pattern"),
            field<&S::motion>("motion"),
            field<&S::effects>(
                "effects",
                {.group = "Effects", .help = "What happens to each enemy struck.", .max_count = max_effects}),
            field<&S::ending>("ending", {.help = "What happens where a projectile ends.", .max_count = max_effects}),
            field<&S::triggers>("triggers", {.help = "On its own kills and criticals, with its own damage figure.",
                                             .max_count = max_triggers}),
            field<&S::scaling>("scaling"),
            field<&S::rated_at>(
                "rated_at",
                {.min = 0.05, .max = 0.95, .help = "The share of its range at which its card rates a shot."}),
            field<&S::model>("model", {.group = "Look and sound", .help = "What flies, stands or circles."}),
            field<&S::icon>("icon", {.help = "If not given, its model."}),
            field<&S::size>(
                "size",
                {.min = 0, .max = 10, .unit = "m", .help = "The model's radius; 0 for as large as it strikes."}),
            field<&S::hover_height>(
                "hover_height",
                {.min = 0, .max = 10, .unit = "m", .help = "How high above its place the model is drawn."}),
            field<&S::color>("color", {.help = "Of its glow."}),
            field<&S::sound>("sound", {.help = "Of each use."}),
            field<&S::landing_sound>("landing_sound", {.help = "Of a lob or a mine going off."}),
            field<&S::levels>("levels", {.group = "Figures",
                                         .help = "Its figures at each level; a row names only what changes.",
                                         .max_count = 20,
                                         .required = true,
                                         .by_row = true}),
        };
    }
};

} // namespace totality
