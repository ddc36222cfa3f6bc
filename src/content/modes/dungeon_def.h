/// Defines dungeon mode: floors of rooms, each ending in a boss.
#pragma once

#include "content/defs/room_def.h"
#include "content/defs/terrain_def.h"

namespace totality {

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
            field<&S::patrols>(
                "patrols", {.help = "What walks the corridors, and the rooms that have no fight.", .max_count = 32}),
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

/// Descend through floors of rooms, and defeat the last floor's boss.
struct DungeonDef {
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
                                {.min = 4, .max = 40, .unit = "m", .help = "The shortest distance between two rooms."}),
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

/// Whether a room may fill a slot that does not name a specific room.
inline bool room_fits_slot(const RoomDef& room, const RoomSlot& slot, const FloorDef& floor) {
    return room.weight > 0 && room.type == slot.type && (room.tier == 0 || room.tier == floor.tier);
}

} // namespace totality
