/// Validates stages and their floors, levels and waves.
#include "content/validation/checker.h"
#include "core/match.h"

#include <fmt/format.h>

namespace totality {
namespace {

void check_tile(const Checker& checker, Id<PropDef> prop, const std::string& path) {
    checker.require(!prop || checker.content.props[prop].size == 1, path, "must be a prop of size 1");
}

void check_terrain(const Checker& checker, const TerrainDef& terrain, const std::string& path) {
    if (!terrain.partition_walls) return;
    check_tile(checker, terrain.partition_walls->wall, path + ".ramparts.wall");
    check_tile(checker, terrain.partition_walls->gate, path + ".ramparts.gate");
}

void check_slots(const Checker& checker, const FloorDef& floor, const std::vector<RoomSlot>& slots,
                 const std::string& path, bool ends_in_boss) {
    const Catalog<RoomDef>& rooms = checker.content.rooms;
    for (std::size_t i = 0; i < slots.size(); ++i) {
        const RoomSlot& slot = slots[i];
        const RoomType type = slot.room ? rooms[slot.room].type : slot.type;
        checker.require(
            slot.room ||
                std::ranges::any_of(rooms.defs, [&](const RoomDef& room) { return room_fits_slot(room, slot, floor); }),
            element_path(path, i), fmt::format("asks for a {} room, and tier {} has none", name_of(type), floor.tier));
        const bool last = ends_in_boss && i + 1 == slots.size();
        checker.require((type == RoomType::boss) == last, element_path(path, i),
                        last ? "must be a boss room, as it ends the path" : "is a boss room, which only ends a path");
    }
}

void check_floor(const Checker& checker, const FloorDef& floor, const std::string& row) {
    checker.require(floor.path.size() >= 2, row + ".path", "needs at least an entrance and a boss room");
    checker.require(floor.branches.size() <= floor.path.size(), row + ".branches",
                    "has more rooms than the path that they branch from");
    check_slots(checker, floor, floor.path, row + ".path", true);
    check_slots(checker, floor, floor.branches, row + ".branches", false);
    for (const auto& [key, prop] : {std::pair{".wall", floor.wall},
                                    {".door", floor.door},
                                    {".pillar", floor.pillar},
                                    {".cover", floor.cover},
                                    {".pit", floor.pit},
                                    {".ornament", floor.ornament}})
        check_tile(checker, prop, row + key);
}

void check_wave(const Checker& checker, const WaveDef& wave, const DefenseLevel& level, const std::string& row) {
    checker.require(wave.entries.empty() || wave.batches.total == 0, row + ".total",
                    "is for a table of enemies, and this wave has listed entries");
    checker.require(wave.batches.enemies.empty() == (wave.batches.total == 0),
                    row + (wave.batches.total == 0 ? ".enemies" : ".total"), "needs both `enemies` and a `total`");
    for (const int lane : wave.lanes)
        checker.require(lane <= std::ssize(level.lanes), row + ".lanes",
                        fmt::format("names lane {}, and the level has {}", lane, level.lanes.size()));
}

void check_level(const Checker& checker, const DefenseLevel& level, const std::string& row) {
    int border = 0;
    for (const Id<PropDef> prop : level.terrain.border)
        border = std::max(border, prop ? checker.content.props[prop].size : 0);
    const auto check_position = [&](Vec2 position, int margin, const std::string& path) {
        const int max_offset = level.terrain.size / 2 - (level.terrain.authored_map ? 0 : border + margin);
        checker.require(std::max(std::abs(position.x), std::abs(position.y)) <= static_cast<float>(max_offset), path,
                        fmt::format("has [{}, {}], outside this setting; expected at most {} m each way", position.x,
                                    position.y, max_offset));
    };
    constexpr int max_level_size = 256;
    checker.require(level.terrain.size <= max_level_size, row + ".terrain.size",
                    fmt::format("is more than the {} m that a level may have", max_level_size));
    checker.require(!level.terrain.partition_walls, row + ".terrain.ramparts",
                    "would cross the lanes; only an Eclipse has them");
    checker.require(!level.lanes.empty(), row + ".lanes",
                    "needs at least one lane; in Tiled, draw a line of the class \"lane\"");
    if (level.terrain.authored_map) check_authored_map(checker, level.terrain, row + ".terrain", 0, &level);
    for (std::size_t i = 0; i < level.lanes.size(); ++i) {
        constexpr float min_lane_length = 8;
        const std::string path = element_path(row + ".lanes", i) + ".waypoints";
        const std::vector<Vec2>& waypoints = level.lanes[i].waypoints;
        checker.require(!waypoints.empty() && length(waypoints.front()) >= min_lane_length, path,
                        fmt::format("must start at least {} m from the hearth", min_lane_length));
        for (const Vec2 waypoint : waypoints) check_position(waypoint, 2, path);
    }
    check_position(level.cauldron, 5, row + ".cauldron");
    if (level.shrine) check_position(*level.shrine, 4, row + ".shrine");
    checker.require(level.boss_after <= std::ssize(level.waves), row + ".boss_after",
                    fmt::format("is {}, and the level has only {} waves", level.boss_after, level.waves.size()));
    for (std::size_t i = 0; i < level.waves.size(); ++i)
        check_wave(checker, level.waves[i], level, element_path(row + ".waves", i));
    check_wave(checker, level.escort, level, row + ".escort");
}

void check_defense(const Checker& checker, const stage_kind::Defense& defense) {
    checker.require(!defense.levels.empty(), "goal.levels", "needs at least one level");
    for (std::size_t i = 0; i < defense.levels.size(); ++i)
        check_level(checker, defense.levels[i], element_path("goal.levels", i));
    const auto is_ingredient = [&](Id<PickupDef> pickup) {
        return !pickup || std::ranges::any_of(checker.content.pickups[pickup].effects, [](const Effect& effect) {
            return std::holds_alternative<effect::CollectIngredient>(effect);
        });
    };
    for (std::size_t i = 0; i < defense.potions.size(); ++i)
        checker.require(std::ranges::all_of(defense.potions[i].ingredients, is_ingredient),
                        element_path("goal.potions", i) + ".ingredients",
                        "names a pickup that cannot be kept; give it the effect \"gather\"");
}

} // namespace

void check(const Checker& checker, const StageDef& stage, Id<StageDef> /*id*/) {
    checker.require(!stage.lights.empty(), "lights", "needs at least one entry");
    const auto check_order = [&](const auto& rows, const char* key) {
        for (std::size_t i = 1; i < rows.size(); ++i)
            checker.require(rows[i].at > rows[i - 1].at, element_path(key, i) + ".at",
                            "must be more than in the entry before");
    };
    check_order(stage.lights, "lights");
    check_order(stage.camera, "camera");
    check_order(stage.timed_buffs, "boons");

    const DirectorDef& director = stage.director;
    for (std::size_t i = 0; i < director.phases.size(); ++i)
        checker.require(director.phases[i].target <= director.cap, element_path("director.phases", i) + ".target",
                        fmt::format("is {}, above the cap of {}", director.phases[i].target, director.cap));

    checker.require(!stage.terrain.authored_map || std::holds_alternative<stage_kind::Survival>(stage.mode),
                    "terrain.tiled",
                    "is for an Eclipse; a Descent's maps go in its rooms, and a Vigil's in its levels");
    match(
        stage.mode,
        [&](const stage_kind::Survival&) {
            if (stage.terrain.authored_map)
                return check_authored_map(checker, stage.terrain, "terrain", stage.view_radius, nullptr);
            const float min_size = 2 * stage.view_radius + 16;
            checker.require(static_cast<float>(stage.terrain.size) >= min_size, "terrain.size",
                            fmt::format("is {}; with this view_radius, enemies need {} m or more to appear out of view",
                                        stage.terrain.size, min_size));
            check_terrain(checker, stage.terrain, "terrain");
        },
        [&](const stage_kind::Dungeon& dungeon) {
            checker.require(!dungeon.floors.empty(), "goal.floors", "needs at least one floor");
            for (std::size_t i = 0; i < dungeon.floors.size(); ++i)
                check_floor(checker, dungeon.floors[i], element_path("goal.floors", i));
        },
        [&](const stage_kind::Defense& defense) { check_defense(checker, defense); });
}

} // namespace totality
