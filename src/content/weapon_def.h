/// A weapon is targeting + pattern + motion + effects, with a table of levels. Enemies shoot with weapons too.
#pragma once

#include "content/effects.h"

#include <string>

namespace totality {

struct ModelDef;

enum class Targeting : std::uint8_t { aimed, nearest, ahead };
constexpr auto names_of(Targeting /*tag*/) {
    return names("aimed", "nearest", "ahead");
}

namespace pattern {

/// One shot, whatever the count.
struct Single {
    static constexpr std::string_view verb = "single";
    template <class S> static constexpr auto fields() { return no_fields; }
};

struct Fan {
    static constexpr std::string_view verb = "fan";
    float spread = 30;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::spread>(
            "spread", {.min = 0, .max = 360, .unit = "degrees", .help = "From the first shot to the last."})};
    }
};

struct Burst {
    static constexpr std::string_view verb = "burst";
    float gap = 0.18F;
    float spread = 18;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::gap>("gap", {.min = 0, .max = 5, .unit = "s", .help = "Between shots."}),
            field<&S::spread>("spread", {.min = 0,
                                         .max = 170,
                                         .unit = "degrees",
                                         .help = "The width and height of the cone that shots stray in."}),
        };
    }
};

struct Ring {
    static constexpr std::string_view verb = "ring";
    template <class S> static constexpr auto fields() { return no_fields; }
};

} // namespace pattern

using Pattern = std::variant<pattern::Single, pattern::Fan, pattern::Burst, pattern::Ring>;

namespace motion {

/// Strikes at once along a ray, as far as the range.
struct Hitscan {
    static constexpr std::string_view verb = "hitscan";
    template <class S> static constexpr auto fields() { return no_fields; }
};

struct Straight {
    static constexpr std::string_view verb = "straight";
    template <class S> static constexpr auto fields() { return no_fields; }
};

/// Thrown over obstacles, to land at the range. Strikes what it passes above.
struct Arc {
    static constexpr std::string_view verb = "arc";
    float height = 2;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::height>("height", {.min = 0, .max = 20, .unit = "m", .help = "Of the top of the throw."})};
    }
};

/// Circles its owner at the range.
struct Orbit {
    static constexpr std::string_view verb = "orbit";
    float rehit = 0.5F;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::rehit>(
            "rehit",
            {.min = 0.05, .max = 10, .unit = "s", .help = "Before one of them can strike the same enemy again."})};
    }
};

/// Strikes everything within the area round its owner.
struct Aura {
    static constexpr std::string_view verb = "aura";
    template <class S> static constexpr auto fields() { return no_fields; }
};

} // namespace motion

using Motion = std::variant<motion::Hitscan, motion::Straight, motion::Arc, motion::Orbit, motion::Aura>;

/// A weapon's figures. A field's help is its name on a card.
struct WeaponLevel {
    float damage = 10;
    float cooldown = 1;
    float count = 1;
    float area = 0.3F;
    float range = 12;
    float speed = 12;
    float duration = 3;
    float mana = 0;
    int pierce = 0;
    int bounce = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::damage>("damage", {.min = 0, .max = 1e7, .help = "Damage"}),
            field<&S::cooldown>("cooldown", {.min = 0.02, .max = 600, .unit = "s", .help = "Cooldown"}),
            field<&S::count>("count", {.min = 0.25, .max = 128, .help = "Count"}),
            field<&S::area>("area", {.min = 0, .max = 40, .unit = "m", .help = "Radius"}),
            field<&S::range>("range", {.min = 0.5, .max = 100, .unit = "m", .help = "Range"}),
            field<&S::speed>("speed", {.min = 0.5, .max = 200, .unit = "m/s", .help = "Speed"}),
            field<&S::duration>("duration", {.min = 0.05, .max = 60, .unit = "s", .help = "Lasts"}),
            field<&S::mana>("mana", {.min = 0, .max = 1e6, .help = "Mana cost"}),
            field<&S::pierce>("pierce", {.min = 0, .max = 1e6, .help = "Pierces"}),
            field<&S::bounce>("bounce", {.min = 0, .max = 100, .help = "Wall bounces"}),
        };
    }
};

/// How much of each player stat a weapon feels: its figure is multiplied by 1 + weight * (stat - 1).
struct Scaling {
    float damage = 1;
    float cooldown = 1;
    float area = 1;
    float count = 1;

    template <class S> static constexpr auto fields() {
        constexpr About weight{.min = 0, .max = 4};
        return std::array{field<&S::damage>("damage", weight), field<&S::cooldown>("cooldown", weight),
                          field<&S::area>("area", weight), field<&S::count>("count", weight)};
    }
};

struct WeaponDef {
    static constexpr std::string_view kind = "weapons";

    std::string name;
    std::string description;
    float weight = 10;
    Targeting targeting = Targeting::nearest;
    Pattern pattern = pattern::Fan{};
    Motion motion = motion::Straight{};
    Effects effects{effect::Damage{}};
    Scaling scaling;
    Id<ModelDef> model;
    Color color = rgb(0xFFD27A);
    Id<SoundDef> sound;
    std::vector<WeaponLevel> levels;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name", {.help = "What players call it.", .required = true}),
            field<&S::description>("description", {.help = "A line for its card. Figures are added from the levels."}),
            field<&S::weight>("weight",
                              {.min = 0, .max = 1e6, .help = "How often it is offered as a new weapon; 0 for never."}),
            field<&S::targeting>("targeting",
                                 {.help = "Toward the aim point, the nearest enemy in range, or the way of travel."}),
            field<&S::pattern>("pattern"),
            field<&S::motion>("motion"),
            field<&S::effects>("effects", {.help = "What happens to each enemy struck.", .most = 8}),
            field<&S::scaling>("scaling"),
            field<&S::model>("model", {.help = "Its projectile and its icon."}),
            field<&S::color>("color", {.help = "Of its glow."}),
            field<&S::sound>("sound", {.help = "Of each use."}),
            field<&S::levels>("levels", {.help = "Its figures at each level; a row names only what changes.",
                                         .most = 20,
                                         .required = true,
                                         .by_row = true}),
        };
    }
};

} // namespace totality
