/// Validates the parts of a stage that every game mode shares.
#include "content/modes/mode_content.h"
#include "content/validation/checker.h"
#include "content/validation/validate_authored_maps.h"

#include <fmt/format.h>

namespace totality {

void check_tile(const Checker& checker, Id<PropDef> prop, const std::string& path) {
    checker.require(!prop || checker.content.props[prop].size == 1, path, "must be a prop of size 1");
}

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

    check_stage_perk(checker, stage);
    for (std::size_t i = 0; i < stage.flow.size(); ++i)
        for (std::size_t exit = 0; exit < stage.flow[i].next.size(); ++exit) {
            const std::string& id = stage.flow[i].next[exit].phase;
            checker.require(id.empty() || std::ranges::count(stage.flow, id, &FlowPhase::id) == 1,
                            element_path(element_path("flow", i) + ".next", exit) + ".phase",
                            fmt::format("is {}, which must be the `id` of exactly one phase of this flow", quote(id)));
        }
    const DirectorDef& director = stage.director;
    for (std::size_t i = 0; i < director.phases.size(); ++i)
        checker.require(director.phases[i].target <= director.cap, element_path("director.phases", i) + ".target",
                        fmt::format("is {}, above the cap of {}", director.phases[i].target, director.cap));

    const ModeContent& mode = mode_content(stage);
    checker.require(!stage.terrain.authored_map || mode.uses_stage_terrain(), "terrain.tiled",
                    "is for an Eclipse; a Descent's maps go in its rooms, and a Vigil's in its levels");
    mode.validate(stage, checker);
}

void check_stage_terrain(const Checker& checker, const StageDef& stage) {
    const TerrainDef& terrain = stage.terrain;
    const std::optional<MarkedSpawns>& marked = stage.director.marked;
    const float needed = marked ? marked->nearest + 3 : stage.view_radius + 8;
    if (terrain.authored_map) {
        if (const std::optional<ReachableGround> ground = check_authored_map(checker, terrain, "terrain"))
            checker.require(ground->farthest() >= needed, "terrain.tiled",
                            fmt::format("has open ground only {:.0f} m from its start; enemies need {:.0f} m to "
                                        "appear {}",
                                        ground->farthest(), needed,
                                        marked ? "at their marks. Enlarge it, or lower director.marked.nearest"
                                               : "out of view. Enlarge it, lower view_radius, or use director.marked"));
        return;
    }
    const float min_size = 2 * needed;
    checker.require(static_cast<float>(terrain.size) >= min_size, "terrain.size",
                    fmt::format("is {}; with this {}, enemies need {} m or more to appear{}", terrain.size,
                                marked ? "director.marked.nearest" : "view_radius", min_size,
                                marked ? "" : " out of view"));
    if (!terrain.partition_walls) return;
    check_tile(checker, terrain.partition_walls->wall, "terrain.ramparts.wall");
    check_tile(checker, terrain.partition_walls->gate, "terrain.ramparts.gate");
}

} // namespace totality
