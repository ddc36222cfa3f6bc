/// Defines a visual effect, and where weapons and enemies use one. Play depends on none of it.
#pragma once

#include "core/color.h"
#include "core/ids.h"
#include "schema/field.h"

#include <optional>
#include <vector>

namespace totality {

struct ModelDef;
struct SoundDef;

/// A flat shape that fits a circle.
enum class Glyph : std::uint8_t {
    glow,
    disc,
    ring,
    wave,
    dashes,
    star,
    diamond,
    cross,
    teeth,
    rays,
    spiral,
    cracks,
    sigil,
    petals,
    crescent,
    snowflake,
    claws,
    splat
};
constexpr auto names_of(Glyph /*tag*/) {
    return names("glow", "disc", "ring", "wave", "dashes", "star", "diamond", "cross", "teeth", "rays", "spiral",
                 "cracks", "sigil", "petals", "crescent", "snowflake", "claws", "splat");
}

constexpr FieldMeta visual_life_meta{.min = 0.05, .max = 20, .unit = "s"};
constexpr FieldMeta visual_delay_meta{.min = 0, .max = 20, .unit = "s"};
constexpr FieldMeta glyph_points_meta{.min = 1, .max = 48, .help = "How many points, arms or dashes the shape has."};
constexpr FieldMeta glows_meta{.help = "It adds light. If false, it covers what is behind it, and so can be dark."};

struct Emitter {
    Glyph shape = Glyph::glow;
    int points = 4;
    Id<ModelDef> model;
    float count = 8;
    Color color;
    std::optional<Color> end_color;
    bool glows = true;
    float size = 0.2F;
    float end_size = 0.3F;
    float life = 0.5F;
    float delay = 0;
    float spread = 0;
    bool on_rim = false;
    float height = 0.6F;
    float speed = 0;
    float rise = 0;
    float swirl = 0;
    float gravity = 0;
    float drag = 0;
    float spin = 0;

    template <class S> static constexpr auto fields() {
        const auto speed_of = [](std::string_view help) {
            return FieldMeta{.min = -100, .max = 100, .unit = "m/s", .help = help};
        };
        return std::array{
            field<&S::shape>("shape", {.help = "It faces the camera."}),
            field<&S::points>("points", glyph_points_meta),
            field<&S::model>("model", {.help = "Drawn in place of the shape."}),
            field<&S::count>("count", {.min = 0, .max = 200, .help = "Particles; if it is attached, in each second."}),
            field<&S::color>("color"),
            field<&S::end_color>("end_color"),
            field<&S::glows>("glows", glows_meta),
            field<&S::size>("size", {.min = 0.01, .max = 10, .unit = "m", .help = "A particle's radius."}),
            field<&S::end_size>("end_size", {.min = 0, .max = 20, .help = "Multiplies its size by the end."}),
            field<&S::life>("life", visual_life_meta),
            field<&S::delay>("delay", visual_delay_meta),
            field<&S::spread>("spread",
                              {.min = 0, .max = 100, .unit = "areas", .help = "The disc that they start in."}),
            field<&S::on_rim>("on_rim", {.help = "They start on that disc's edge."}),
            field<&S::height>("height", {.min = 0, .max = 50, .unit = "m", .help = "Where they start."}),
            field<&S::speed>("speed", speed_of("Outward.")),
            field<&S::rise>("rise", speed_of("Upward.")),
            field<&S::swirl>("swirl", speed_of("Anticlockwise about the centre.")),
            field<&S::gravity>("gravity", {.min = -100, .max = 100, .unit = "m/s²"}),
            field<&S::drag>("drag", {.min = 0, .max = 20, .unit = "/s"}),
            field<&S::spin>("spin", {.min = -3600, .max = 3600, .unit = "degrees/s"})};
    }
};

struct Decal {
    Glyph shape = Glyph::ring;
    int points = 6;
    float width = 0.08F;
    Color color;
    float opacity = 0.8F;
    bool glows = true;
    float radius = 1;
    float start = 1;
    float life = 0.5F;
    float delay = 0;
    float spin = 0;
    bool over_crowd = false;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::shape>("shape"),
            field<&S::points>("points", glyph_points_meta),
            field<&S::width>("width", {.min = 0.005, .max = 1, .help = "Of its lines, as a fraction of its radius."}),
            field<&S::color>("color"),
            field<&S::opacity>("opacity", {.min = 0, .max = 1}),
            field<&S::glows>("glows", glows_meta),
            field<&S::radius>("radius", {.min = 0.01, .max = 100, .unit = "areas"}),
            field<&S::start>("start",
                             {.min = 0, .max = 10, .help = "It grows or shrinks from this much of its radius."}),
            field<&S::life>("life", visual_life_meta),
            field<&S::delay>("delay", visual_delay_meta),
            field<&S::spin>("spin", {.min = -3600, .max = 3600, .unit = "degrees/s"}),
            field<&S::over_crowd>("over_crowd", {.help = "It is drawn over enemies, which suits thin shapes."})};
    }
};

struct VisualLight {
    Color color;
    float radius = 5;
    float life = 0.4F;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::color>("color"), field<&S::radius>("radius", {.min = 1, .max = 40, .unit = "m"}),
                          field<&S::life>("life", {.min = 0.3, .max = 20, .unit = "s"})};
    }
};

struct Pillar {
    Color color;
    float height = 10;
    float width = 0.6F;
    float life = 0.6F;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::color>("color"), field<&S::height>("height", {.min = 0.1, .max = 60, .unit = "m"}),
                          field<&S::width>("width", {.min = 0.02, .max = 10, .unit = "m"}),
                          field<&S::life>("life", visual_life_meta)};
    }
};

struct Distortion {
    float radius = 1;
    float strength = 0.3F;
    float life = 0.5F;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::radius>("radius", {.min = 0.01, .max = 100, .unit = "areas"}),
                          field<&S::strength>(
                              "strength", {.min = 0, .max = 3, .unit = "m", .help = "How far it shifts the picture."}),
                          field<&S::life>("life", visual_life_meta)};
    }
};

struct VisualDef {
    static constexpr std::string_view kind = "visuals";
    static constexpr ContentPart part = ContentPart::assets;

    std::vector<Emitter> emitters;
    std::vector<Decal> decals;
    std::optional<VisualLight> light;
    std::optional<Pillar> pillar;
    std::optional<Distortion> distortion;
    float shake = 0;
    Id<SoundDef> sound;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::emitters>("emitters", {.help = "Each throws out particles.", .max_count = 8}),
            field<&S::decals>("decals", {.help = "Shapes on the ground.", .max_count = 8}),
            field<&S::light>("light", {.help = "Lights the ground and the models around it."}),
            field<&S::pillar>("pillar", {.help = "An upright shaft of light."}),
            field<&S::distortion>("distortion", {.help = "A ring that bends the picture, at high quality."}),
            field<&S::shake>("shake", {.min = 0, .max = 1, .help = "How hard it shakes the screen."}),
            field<&S::sound>("sound")};
    }
};

struct Trail {
    Color color;
    std::optional<Color> end_color;
    bool glows = true;
    float width = 0.2F;
    float life = 0.3F;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::color>("color"), field<&S::end_color>("end_color"),
                          field<&S::glows>("glows", glows_meta),
                          field<&S::width>("width", {.min = 0.01, .max = 5, .unit = "m"}),
                          field<&S::life>("life", {.min = 0.05, .max = 3, .unit = "s"})};
    }
};

/// The area of each is the weapon's, except for `impact`, whose area is 1 m.
struct WeaponVisuals {
    Id<VisualDef> fire;
    Id<VisualDef> attached;
    Id<VisualDef> impact;
    Id<VisualDef> landing;
    std::optional<Trail> trail;
    float flare = 1;
    Glyph hostile_shape = Glyph::disc;
    int hostile_points = 5;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::fire>("fire", {.help = "Plays where it fires."}),
            field<&S::attached>("attached",
                                {.help = "Follows each shot, a beam's end, or an aura. It replaces the plain "
                                         "ring of a wave, a pool or an aura."}),
            field<&S::impact>("impact", {.help = "Plays on an enemy that it hits. Its area is 1 m."}),
            field<&S::landing>("landing", {.help = "Replaces the plain blast of a lob or a mine."}),
            field<&S::trail>("trail", {.help = "A ribbon behind each shot, or along a hitscan or a chain."}),
            field<&S::flare>("flare", {.min = 0.1, .max = 12, .help = "Widens a beam's glow toward its end."}),
            field<&S::hostile_shape>("hostile_shape", {.help = "The shape of its shots when an enemy fires it."}),
            field<&S::hostile_points>("hostile_points", glyph_points_meta)};
    }
};

/// The area of each visual is the enemy's radius, except for `landing`.
struct EnemyVisuals {
    float size_variation = 0.06F;
    float shade_variation = 0;
    std::optional<bool> marked;
    Id<VisualDef> attached;
    Id<VisualDef> landing;
    Id<VisualDef> death;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::size_variation>(
                "size_variation", {.min = 0, .max = 0.5, .help = "How much the drawn size of a common one varies."}),
            field<&S::shade_variation>("shade_variation",
                                       {.min = 0, .max = 0.9, .help = "How much darker a common one may be drawn."}),
            field<&S::marked>("marked", {.help = "It is brighter, and has a pointer over it. If not given, a common "
                                                 "enemy that shoots is marked."}),
            field<&S::attached>("attached", {.help = "Follows an elite or a boss. Its area is the enemy's radius."}),
            field<&S::landing>("landing",
                               {.help = "Plays where a boss lands. Its area is the ground that is cleared."}),
            field<&S::death>("death", {.help = "Its area is the enemy's radius."})};
    }
};

} // namespace totality
