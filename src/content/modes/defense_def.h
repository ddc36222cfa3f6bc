/// Defines defense mode: levels of waves that follow lanes to steal the objective.
#pragma once

#include "content/defs/potion_def.h"
#include "content/defs/terrain_def.h"
#include "content/defs/wave_def.h"
#include "core/vec.h"

namespace totality {

constexpr std::size_t max_lanes = 8;
constexpr std::size_t max_waypoints = 32;

struct LaneDef {
    std::vector<Vec2> waypoints;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::waypoints>("waypoints", {.min = -1024,
                                               .max = 1024,
                                               .unit = "m",
                                               .help = "From the map's edge toward the hearth, which is at [0, 0].",
                                               .max_count = max_waypoints,
                                               .required = true}),
        };
    }
};

struct DefenseLevel {
    std::string name;
    float eclipse = 0;
    TerrainDef terrain{.size = 64, .paths = 0};
    std::vector<LaneDef> lanes;
    Vec2 cauldron{0, -9};
    std::optional<Vec2> shrine;
    std::vector<WaveDef> waves;
    Id<EnemyDef> boss;
    int boss_after = 1;
    WaveDef escort;

    /// The number of waves, plus one for the boss.
    int rounds() const { return static_cast<int>(waves.size()) + 1; }
    const WaveDef& wave_in(int round) const {
        return round == boss_after ? escort : waves[round < boss_after ? round : round - 1];
    }

    template <class S> static constexpr auto fields() {
        constexpr FieldMeta position_meta{.min = -1024, .max = 1024, .unit = "m", .help = "From the hearth."};
        return std::array{
            field<&S::name>("name", text_field),
            field<&S::eclipse>("eclipse", {.min = 0,
                                           .max = 1,
                                           .help = "How far the eclipse has come, which picks its light.",
                                           .part = ContentPart::assets}),
            field<&S::terrain>("terrain", {.help = "Its map."}),
            field<&S::lanes>("lanes", {.help = "The ways that thieves come and go, unless its map draws them.",
                                       .max_count = max_lanes}),
            field<&S::cauldron>("cauldron", position_meta),
            field<&S::shrine>("shrine", position_meta),
            field<&S::waves>("waves", {.max_count = 64}),
            field<&S::boss>("boss", {.help = "It hunts the players, and steals nothing.", .required = true}),
            field<&S::boss_after>("boss_after", {.min = 0, .max = 64, .unit = "waves"}),
            field<&S::escort>("escort", {.help = "The wave that comes with the boss."})};
    }
};

/// Defend the objective through every wave of every level.
struct DefenseDef {
    static constexpr std::string_view variant_name = "vigil";
    std::vector<DefenseLevel> levels;
    float wave_delay = 15;
    float lane_width = 4;
    float carrying_speed = 0.7F;
    std::vector<LootEntry> ingredients;
    std::vector<PotionDef> potions;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::levels>("levels", {.help = "In order.", .max_count = 9, .required = true}),
            field<&S::wave_delay>("quiet", {.min = 0, .max = 600, .unit = "s", .help = "Before each wave."}),
            field<&S::lane_width>("lane_width", {.min = 2, .max = 12, .unit = "m"}),
            field<&S::carrying_speed>(
                "carrying_speed", {.min = 0.05, .max = 2, .help = "Multiplies the speed of a thief with the Ember."}),
            field<&S::ingredients>("ingredients", {.help = "Drawn once at every death.", .max_count = 32}),
            field<&S::potions>("potions", {.max_count = 8}),
        };
    }
};

} // namespace totality
