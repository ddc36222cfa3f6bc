/// Validates stages and their floors, levels and waves.
#include "content/checker.h"
#include "core/match.h"

#include <fmt/format.h>

namespace totality {
namespace {

void check_tile(const Checker& checker, Id<PropDef> prop, const std::string& path) {
    checker.require(!prop || checker.content.props[prop].size == 1, path, "must be a prop of size 1");
}

void check_terrain(const Checker& checker, const TerrainDef& terrain, const std::string& path) {
    if (!terrain.ramparts) return;
    check_tile(checker, terrain.ramparts->wall, path + ".ramparts.wall");
    check_tile(checker, terrain.ramparts->gate, path + ".ramparts.gate");
}

void check_slots(const Checker& checker, const FloorDef& floor, const std::vector<RoomSlot>& slots,
                 const std::string& path, bool ends_in_boss) {
    const Catalog<RoomDef>& rooms = checker.content.rooms;
    for (std::size_t i = 0; i < slots.size(); ++i) {
        const RoomSlot& slot = slots[i];
        const RoomType type = slot.room ? rooms[slot.room].type : slot.type;
        checker.require(
            slot.room || std::ranges::any_of(rooms.defs, [&](const RoomDef& room) { return suits(room, slot, floor); }),
            element(path, i), fmt::format("asks for a {} room, and tier {} has none", name_of(type), floor.tier));
        const bool last = ends_in_boss && i + 1 == slots.size();
        checker.require((type == RoomType::boss) == last, element(path, i),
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

void check_wave(const Checker& checker, const WaveDef& wave, const VigilLevel& level, const std::string& row) {
    checker.require(wave.entries.empty() || wave.batches.total == 0, row + ".total",
                    "is for a table of enemies, and this wave has listed entries");
    checker.require(wave.batches.enemies.empty() == (wave.batches.total == 0),
                    row + (wave.batches.total == 0 ? ".enemies" : ".total"), "needs both `enemies` and a `total`");
    for (const int lane : wave.lanes)
        checker.require(lane <= std::ssize(level.lanes), row + ".lanes",
                        fmt::format("names lane {}, and the level has {}", lane, level.lanes.size()));
}

void check_level(const Checker& checker, const VigilLevel& level, const std::string& row) {
    int border = 0;
    for (const Id<PropDef> prop : level.terrain.border)
        border = std::max(border, prop ? checker.content.props[prop].size : 0);
    const auto check_place = [&](Vec2 place, int margin, const std::string& path) {
        const int most = level.terrain.size / 2 - (level.terrain.drawing ? 0 : border + margin);
        checker.require(
            std::max(std::abs(place.x), std::abs(place.y)) <= static_cast<float>(most), path,
            fmt::format("has [{}, {}], outside this setting; expected at most {} m each way", place.x, place.y, most));
    };
    constexpr int largest_setting = 256;
    checker.require(level.terrain.size <= largest_setting, row + ".terrain.size",
                    fmt::format("is more than the {} m that a level may have", largest_setting));
    checker.require(!level.terrain.ramparts, row + ".terrain.ramparts",
                    "would cross the lanes; only an Eclipse has them");
    checker.require(!level.lanes.empty(), row + ".lanes",
                    "needs at least one lane; in Tiled, draw a line of the class \"lane\"");
    if (level.terrain.drawing) check_drawing(checker, level.terrain, row + ".terrain", 0, &level);
    for (std::size_t i = 0; i < level.lanes.size(); ++i) {
        constexpr float shortest_lane = 8;
        const std::string path = element(row + ".lanes", i) + ".waypoints";
        const std::vector<Vec2>& waypoints = level.lanes[i].waypoints;
        checker.require(!waypoints.empty() && length(waypoints.front()) >= shortest_lane, path,
                        fmt::format("must start at least {} m from the hearth", shortest_lane));
        for (const Vec2 waypoint : waypoints) check_place(waypoint, 2, path);
    }
    check_place(level.cauldron, 5, row + ".cauldron");
    if (level.shrine) check_place(*level.shrine, 4, row + ".shrine");
    checker.require(level.boss_after <= std::ssize(level.waves), row + ".boss_after",
                    fmt::format("is {}, and the level has only {} waves", level.boss_after, level.waves.size()));
    for (std::size_t i = 0; i < level.waves.size(); ++i)
        check_wave(checker, level.waves[i], level, element(row + ".waves", i));
    check_wave(checker, level.escort, level, row + ".escort");
}

void check_vigil(const Checker& checker, const stage_kind::Vigil& vigil) {
    checker.require(!vigil.levels.empty(), "goal.levels", "needs at least one level");
    for (std::size_t i = 0; i < vigil.levels.size(); ++i)
        check_level(checker, vigil.levels[i], element("goal.levels", i));
    const auto is_kept = [&](Id<PickupDef> pickup) {
        return !pickup || std::ranges::any_of(checker.content.pickups[pickup].effects, [](const Effect& effect) {
            return std::holds_alternative<effect::Gather>(effect);
        });
    };
    for (std::size_t i = 0; i < vigil.potions.size(); ++i)
        checker.require(std::ranges::all_of(vigil.potions[i].ingredients, is_kept),
                        element("goal.potions", i) + ".ingredients",
                        "names a pickup that cannot be kept; give it the effect \"gather\"");
}

} // namespace

void check(const Checker& checker, const StageDef& stage, Id<StageDef> /*id*/) {
    checker.require(!stage.lights.empty(), "lights", "needs at least one entry");
    const auto check_order = [&](const auto& rows, const char* key) {
        for (std::size_t i = 1; i < rows.size(); ++i)
            checker.require(rows[i].at > rows[i - 1].at, element(key, i) + ".at",
                            "must be more than in the entry before");
    };
    check_order(stage.lights, "lights");
    check_order(stage.camera, "camera");
    check_order(stage.boons, "boons");

    const DirectorDef& director = stage.director;
    for (std::size_t i = 0; i < director.phases.size(); ++i)
        checker.require(director.phases[i].target <= director.cap, element("director.phases", i) + ".target",
                        fmt::format("is {}, above the cap of {}", director.phases[i].target, director.cap));

    checker.require(!stage.terrain.drawing || std::holds_alternative<stage_kind::Eclipse>(stage.goal), "terrain.tiled",
                    "is for an Eclipse; a Descent's maps go in its rooms, and a Vigil's in its levels");
    match(
        stage.goal,
        [&](const stage_kind::Eclipse&) {
            if (stage.terrain.drawing)
                return check_drawing(checker, stage.terrain, "terrain", stage.view_radius, nullptr);
            const float least_size = 2 * stage.view_radius + 16;
            checker.require(static_cast<float>(stage.terrain.size) >= least_size, "terrain.size",
                            fmt::format("is {}; with this view_radius, enemies need {} m or more to appear out of view",
                                        stage.terrain.size, least_size));
            check_terrain(checker, stage.terrain, "terrain");
        },
        [&](const stage_kind::Descent& descent) {
            checker.require(!descent.floors.empty(), "goal.floors", "needs at least one floor");
            for (std::size_t i = 0; i < descent.floors.size(); ++i)
                check_floor(checker, descent.floors[i], element("goal.floors", i));
        },
        [&](const stage_kind::Vigil& vigil) { check_vigil(checker, vigil); });
}

} // namespace totality
