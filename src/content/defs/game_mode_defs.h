/// Defines the three game modes (survival, dungeon and defense) and their parts.
#pragma once

#include "content/defs/room_def.h"
#include "content/defs/terrain_def.h"
#include "core/vec.h"

namespace totality {

struct WeaponDef;

/// Endless play after a survival victory. Each lap spawns the boss again.
struct EndlessDef {
    float lap = 120;
    float health = 0.6F;
    float damage = 0.25F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::lap>("lap", {.min = 1, .max = 36000, .unit = "s"}),
            field<&S::health>("health", {.min = 0, .max = 100, .help = "Each lap adds this share to enemies' health."}),
            field<&S::damage>("damage", {.min = 0, .max = 100, .help = "And this to their damage."}),
        };
    }
};

/// A slot in a floor's layout, filled by a named room or by any room of a type.
struct RoomSlot {
    RoomType type = RoomType::combat;
    Id<RoomDef> room;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::type>("type", {.help = "Any room of this type and of the floor's tier."}),
            field<&S::room>("room", {.help = "Or this one."}),
        };
    }
};

struct FloorDef {
    std::string name;
    int tier = 1;
    Id<EnemyDef> boss;
    std::vector<RoomSlot> path;
    std::vector<RoomSlot> branches;
    std::vector<SpawnEntry> patrols;
    int patrol_size = 2;
    float xp = 1;
    Id<PropDef> wall, door, pillar, cover, pit, ornament;

    template <class S> static constexpr auto fields() {
        constexpr FieldMeta tile{.help = "The prop for this part of every room. It must be one tile wide.",
                                 .required = true};
        return std::array{
            field<&S::name>("name", text_field),
            field<&S::tier>("tier", {.min = 1, .max = 100}),
            field<&S::boss>("boss", {.help = "What waits in its last room.", .required = true}),
            field<&S::path>("path",
                            {.help = "The rooms from its entrance to its boss.", .max_count = 20, .required = true}),
            field<&S::branches>("branches", {.help = "Rooms to one side of those.", .max_count = 12}),
            field<&S::patrols>("patrols",
                               {.help = "What walks the corridors, and the rooms that are no fight.", .max_count = 32}),
            field<&S::patrol_size>("patrol_size", {.min = 0, .max = 8}),
            field<&S::xp>("xp",
                          {.min = 0, .max = 1000, .help = "Multiplies what its rooms' enemies and its patrols yield."}),
            field<&S::wall>("wall", tile),
            field<&S::door>("door", tile),
            field<&S::pillar>("pillar", tile),
            field<&S::cover>("cover", tile),
            field<&S::pit>("pit", tile),
            field<&S::ornament>("ornament", tile)};
    }
};

/// Each value is round(base * (1 + rate * depth)), where depth counts rooms from the first floor's entrance.
struct DepthRates {
    float count = 0;
    float health = 0;
    float damage = 0;

    template <class S> static constexpr auto fields() {
        constexpr FieldMeta rate{.min = 0, .max = 10, .unit = "a room"};
        return std::array{field<&S::count>("count", rate), field<&S::health>("health", rate),
                          field<&S::damage>("damage", rate)};
    }
};

/// A potion recipe: two or more ingredients, and the weapon that is thrown.
struct PotionDef {
    Id<WeaponDef> weapon;
    std::vector<Id<PickupDef>> ingredients;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::weapon>("weapon",
                              {.help = "Used once, at its first level, toward the aim point.", .required = true}),
            field<&S::ingredients>("ingredients", {.help = "Pickups whose effect is `gather`. One may be named twice.",
                                                   .max_count = 4,
                                                   .required = true}),
        };
    }
};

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
            field<&S::terrain>("terrain", {.help = "Its setting."}),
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

namespace stage_kind {

/// Survive until totality, then defeat the boss.
struct Survival {
    static constexpr std::string_view variant_name = "eclipse";
    float totality = 600;
    Id<EnemyDef> boss;
    EndlessDef endless;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::totality>("totality", {.min = 1, .max = 360000, .unit = "s", .help = "When the sun is covered."}),
            field<&S::boss>("boss", {.help = "What totality brings.", .required = true}),
            field<&S::endless>("endless"),
        };
    }
};

/// Descend through floors of rooms, and defeat the last floor's boss.
struct Dungeon {
    static constexpr std::string_view variant_name = "descent";
    std::vector<FloorDef> floors;
    DepthRates depth;
    int corridor = 8;
    float spawn_clearance = 4;
    float fountain = 0.6F;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::floors>("floors", {.help = "From the top.", .max_count = 9, .required = true}),
            field<&S::depth>("depth"),
            field<&S::corridor>("corridor",
                                {.min = 4, .max = 40, .unit = "m", .help = "The shortest between two rooms."}),
            // The maximum is the most clearance that the smallest room can give.
            field<&S::spawn_clearance>(
                "berth", {.min = 1,
                          .max = 8,
                          .unit = "m",
                          .help = "A room's enemies appear no nearer its entry. A boss appears in the middle."}),
            field<&S::fountain>("fountain",
                                {.min = 0, .max = 1, .help = "The share of health that one restores, once."}),
        };
    }
};

/// Defend the objective through every wave of every level.
struct Defense {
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

} // namespace stage_kind

using GameModeDef = std::variant<stage_kind::Survival, stage_kind::Dungeon, stage_kind::Defense>;

/// The boss whose defeat wins the stage.
inline Id<EnemyDef> last_boss(const GameModeDef& kind) {
    if (const auto* dungeon = std::get_if<stage_kind::Dungeon>(&kind)) return dungeon->floors.back().boss;
    if (const auto* defense = std::get_if<stage_kind::Defense>(&kind)) return defense->levels.back().boss;
    return std::get<stage_kind::Survival>(kind).boss;
}

/// Whether a room may fill a slot that does not name a specific room.
inline bool room_fits_slot(const RoomDef& room, const RoomSlot& slot, const FloorDef& floor) {
    return room.weight > 0 && room.type == slot.type && (room.tier == 0 || room.tier == floor.tier);
}

} // namespace totality
