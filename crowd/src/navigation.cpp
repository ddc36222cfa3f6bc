#include "navigation.h"

namespace tc {
namespace {

using ClassSet = std::array<bool, nav_class_count>;

/// The classes of the types for which `is_used(index)`.
template <class IsUsed> ClassSet classes_of(const TcCrowd& crowd, const Map& map, IsUsed is_used) {
    ClassSet used{};
    for (std::size_t type = 0; type < crowd.types.size(); ++type)
        if (const auto nav = nav_class_of(crowd.types.defs[type], map); nav && is_used(type))
            used[static_cast<std::size_t>(*nav)] = true;
    return used;
}

ClassSet classes_alive(const TcCrowd& crowd, const Map& map) {
    return classes_of(crowd, map, [&](std::size_t type) { return crowd.types.info[type].bodies > 0; });
}

bool reserve_local_field(TcCrowd& crowd, std::size_t target, NavClass nav) {
    const std::size_t cells = local_field_cells(crowd.settings.flow_radius);
    return crowd.local_field(target, nav).cells.reserve(cells) && crowd.flow_scratch.queue.reserve(cells) &&
           crowd.flow_scratch.visibility.reserve(cells);
}

bool reserve_classes(TcCrowd& crowd, const ClassSet& used, const Map& map, std::size_t targets) {
    for (std::size_t nav = 0; nav < nav_class_count; ++nav) {
        if (!used[nav]) continue;
        if (crowd.settings.whole_map_flow != 0 && !reserve(crowd.whole_map_fields[nav], map)) return false;
        for (std::size_t target = 0; target < targets; ++target)
            if (!reserve_local_field(crowd, target, static_cast<NavClass>(nav))) return false;
    }
    return true;
}

void follow_target(TcCrowd& crowd, std::size_t target, Vec2 position) {
    FlowGoal& goal = crowd.goals[target];
    if (goal.is_set == 0 ||
        (crowd.step_count - goal.set_at >= static_cast<std::uint32_t>(crowd.settings.flow_interval) &&
         length(position - goal.position) >= crowd.settings.flow_shift))
        goal = {position, crowd.step_count, 1};
}

void refresh_local_field(TcCrowd& crowd, std::size_t target, NavClass nav, const Map& map) {
    LocalField& field = crowd.local_field(target, nav);
    const Vec2 goal = crowd.goals[target].position;
    if (crowd.settings.flow_radius > 0 &&
        (field.cells.empty() || !(field.goal == goal) || field.map_revision != map.revision))
        build(field, map, nav, goal, crowd.settings.flow_radius, crowd.flow_scratch);
}

} // namespace

bool reserve_flow_fields(TcCrowd& crowd, const TcCapacity& capacity) {
    const Map map{*capacity.map};
    const auto is_listed = [&](std::size_t type) {
        return capacity.types == nullptr || std::count(capacity.types, capacity.types + capacity.type_count, type) > 0;
    };
    return reserve_classes(crowd, classes_of(crowd, map, is_listed), map, capacity.targets);
}

bool reserve_flow_fields(TcCrowd& crowd, const Scene& scene) {
    return !scene.map || reserve_classes(crowd, classes_alive(crowd, *scene.map), *scene.map, scene.targets.size());
}

void update_flow_fields(TcCrowd& crowd, const Scene& scene) {
    const ClassSet used = scene.map ? classes_alive(crowd, *scene.map) : ClassSet{};
    for (std::size_t i = 0; i < scene.chased_count; ++i)
        follow_target(crowd, scene.chased_targets[i], scene.chased_positions[i]);
    for (std::size_t index = 0; index < nav_class_count; ++index) {
        const auto nav = static_cast<NavClass>(index);
        for (std::size_t i = 0; i < scene.chased_count && used[index]; ++i)
            refresh_local_field(crowd, scene.chased_targets[i], nav, *scene.map);
        if (used[index] && crowd.settings.whole_map_flow != 0 && scene.chased_count > 0)
            advance(crowd.whole_map_fields[index], *scene.map, nav, scene.chased());
        else
            crowd.whole_map_fields[index].clear();
    }
}

} // namespace tc

using namespace tc;

TcResult tc_crowd_route(TcCrowd* crowd, const TcStep* step, uint32_t target, uint16_t type, TcVec2 from,
                        TcVec2* waypoint) {
    if (crowd == nullptr || !is_valid(step) || target >= step->target_count || type >= crowd->types.size() ||
        !is_position(from) || waypoint == nullptr)
        return TC_INVALID_ARGUMENT;
    Vec2 next = step->targets[target].position;
    if (step->map != nullptr) {
        const Map map{*step->map};
        if (const std::optional<NavClass> nav = nav_class_of(crowd->types.info[type].def, map)) {
            if (!reserve_local_field(*crowd, target, *nav)) return TC_OUT_OF_MEMORY;
            follow_target(*crowd, target, next);
            refresh_local_field(*crowd, target, *nav, map);
            next = next_waypoint(crowd->local_field(target, *nav),
                                 crowd->whole_map_fields[static_cast<std::size_t>(*nav)], map, *nav, from, next);
        }
    }
    *waypoint = next;
    return TC_OK;
}
