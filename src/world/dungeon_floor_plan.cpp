#include "world/dungeon_floor_plan.h"

namespace totality {
namespace {

/// Adds a room beside one of those from `first` up to `last`. Returns whether there was a free cell.
bool add_beside(FloorPlan& plan, std::size_t first, std::size_t last, Random& random) {
    std::vector<PlannedRoom> options;
    for (std::size_t parent = first; parent < last; ++parent) {
        for (const Tile dir : std::span{neighbours}.first(4)) {
            const Tile cell = plan.rooms[parent].cell + dir;
            if (std::min(cell.x, cell.y) >= 0 && std::max(cell.x, cell.y) < plan.side &&
                std::ranges::count(plan.rooms, cell, &PlannedRoom::cell) == 0)
                options.push_back({{}, cell, parent, dir});
        }
    }
    if (!options.empty()) plan.rooms.push_back(options[random.below(static_cast<int>(options.size()))]);
    return !options.empty();
}

bool try_layout(FloorPlan& plan, const FloorDef& floor, Random& random) {
    const int x = random.below(plan.side);
    plan.rooms = {{.cell = {x, random.below(plan.side)}}};
    for (std::size_t i = 1; i < floor.path.size(); ++i)
        if (!add_beside(plan, i - 1, i, random)) return false;
    for (std::size_t i = 0; i < floor.branches.size(); ++i)
        if (!add_beside(plan, floor.path.size() > 3 ? 1 : 0, floor.path.size() - 1, random)) return false;
    return true;
}

} // namespace

FloorPlan plan_floor(const FloorDef& floor, const Catalog<RoomDef>& rooms, Random& random) {
    // A random walk may trap itself, so the grid grows until one succeeds. A straight path has room for every branch.
    constexpr int tries_at_each_size = 200;
    FloorPlan plan;
    while (plan.side * plan.side < std::ssize(floor.path) + std::ssize(floor.branches) + 2) ++plan.side;
    for (int tried = 1; !try_layout(plan, floor, random); ++tried)
        if (tried % tries_at_each_size == 0) ++plan.side;

    for (std::size_t i = 0; i < plan.rooms.size(); ++i) {
        const RoomSlot& slot = i < floor.path.size() ? floor.path[i] : floor.branches[i - floor.path.size()];
        const auto draw = [&](bool again) {
            return draw_weighted(random, rooms.defs, [&](const RoomDef& room) {
                const bool used =
                    std::ranges::count(plan.rooms, Id<RoomDef>::at(&room - rooms.defs.data()), &PlannedRoom::kind) > 0;
                return room_fits_slot(room, slot, floor) && (again || !used) ? room.weight : 0;
            });
        };
        const std::optional<std::size_t> fresh = draw(false);
        plan.rooms[i].kind = slot.room ? slot.room : Id<RoomDef>::at(fresh ? *fresh : draw(true).value_or(0));
    }
    return plan;
}

} // namespace totality
