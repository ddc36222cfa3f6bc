#include "sim/crowd/crowd_setup.h"

#include "core/trig.h"

#include <cstring>

namespace totality {
namespace {

TcBodyType body_type_of(const EnemyDef& def) {
    const Movement& movement = def.movement;
    const std::uint32_t flags = (movement.locomotion == Locomotion::hovers ? TC_TYPE_FLIES : 0) |
                                (movement.locomotion == Locomotion::swims ? TC_TYPE_SWIMS : 0) |
                                (def.uses_flow_field() ? 0 : TC_TYPE_IGNORES_FLOW);
    return {def.radius,           def.mass,       def.speed, radians(def.turn_rate), movement.ring, movement.orbit,
            movement.orbit_width, movement.weave, flags};
}

/// Calls `visit(kind, attack, dash)` for each dash, in the order of their body types.
template <class Visit> void each_dash(const Catalog<EnemyDef>& defs, Visit visit) {
    for (std::size_t kind = 0; kind < defs.size(); ++kind)
        for (int attack = 0; attack < std::ssize(defs.defs[kind].attacks); ++attack)
            if (const auto* dash = std::get_if<action::Dash>(&defs.defs[kind].attacks[attack].action))
                visit(Id<EnemyDef>::at(kind), attack, *dash);
}

std::vector<TcBodyType> body_types_of(const Catalog<EnemyDef>& defs) {
    std::vector<TcBodyType> types;
    std::ranges::transform(defs.defs, std::back_inserter(types), body_type_of);
    each_dash(defs, [&](Id<EnemyDef> kind, int, const action::Dash& dash) {
        types.push_back(body_type_of(defs[kind]));
        types.back().mass *= dash.mass;
    });
    types.resize(std::clamp<std::size_t>(types.size(), 1, TC_MAX_TYPES), tc_default_body_type());
    return types;
}

TcSettings crowd_settings(const RulesDef& rules, const StageDef& stage, const HordeScaling& scaling) {
    return {.time_step = tick_seconds,
            .speed_scale = scaling.speed,
            .gap = rules.crowd.gap,
            .stiffness = rules.crowd.stiffness,
            .block_depth = rules.crowd.block_depth,
            .swirl = rules.crowd.swirl,
            .crush_depth = rules.crowd.crush_depth,
            .smoothing = rules.crowd.smoothing,
            .small_radius = tc_default_settings().small_radius,
            .near_distance = stage.view_radius,
            .sleep_distance = awake_distance(stage, rules.ai),
            .near_interval = rules.ai.full_every,
            .far_interval = rules.ai.full_every * rules.ai.simple_every,
            .flow_radius = static_cast<int>(stage.view_radius + stage.director.ring_width) + 4,
            .flow_interval = ticks(rules.ai.path_interval).count,
            .flow_shift = rules.ai.path_goal_shift,
            .whole_map_flow = stage.director.recalls ? 0 : 1};
}

} // namespace

float awake_distance(const StageDef& stage, const AiRules& rules) {
    if (!stage.director.recalls) return 1e9F;
    return stage.view_radius + stage.director.view_padding + stage.director.ring_width + rules.straggler_beyond;
}

std::uint16_t body_type_during(int attack, Id<EnemyDef> kind, const Catalog<EnemyDef>& defs) {
    std::size_t type = kind.index;
    if (!std::holds_alternative<action::Dash>(defs[kind].attacks[attack].action)) return kind.index;
    std::size_t next = defs.size();
    each_dash(defs, [&](Id<EnemyDef> dasher, int dash_attack, const action::Dash&) {
        if (dasher == kind && dash_attack == attack && next < TC_MAX_TYPES) type = next;
        ++next;
    });
    return static_cast<std::uint16_t>(type);
}

void configure_crowd(Enemies& enemies, const Content& content, const StageDef& stage) {
    TcCrowd* crowd = enemies.bodies.crowd();
    const TcSettings settings = crowd_settings(content.rules(), stage, enemies.horde_scaling);
    check_crowd(tc_crowd_set_settings(crowd, &settings));

    const std::vector<TcBodyType> types = body_types_of(content.enemies);
    const TcBodies& columns = enemies.bodies.columns();
    const bool has_same_types = columns.type_count == types.size() &&
                                std::memcmp(columns.types, types.data(), std::span{types}.size_bytes()) == 0;
    const auto each_body = [&](auto visit) {
        for (std::size_t row = 0; row < columns.row_count; ++row)
            if (enemies.occupied(row))
                visit(to_crowd(enemies.handle_at(row)), enemies.at(row), columns.traits[row].type);
    };
    if (!has_same_types) {
        each_body([&](TcBodyId id, const Enemy&, std::uint16_t) { check_crowd(tc_body_set_type(crowd, id, 0)); });
        check_crowd(tc_crowd_set_types(crowd, types.data(), static_cast<std::uint32_t>(types.size())));
    }
    each_body([&](TcBodyId id, const Enemy& enemy, std::uint16_t type) {
        // The next tick sets the type of an enemy that is in the middle of an action.
        if (!has_same_types || type < content.enemies.size() || enemy.pose != Pose::acting)
            check_crowd(tc_body_set_type(crowd, id, enemy.kind.index));
    });
}

} // namespace totality
