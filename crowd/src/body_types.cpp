#include "body_types.h"

#include "grid.h"

namespace tc {

namespace {

struct FieldCheck {
    const char* name;
    bool is_valid;
};

const char* first_invalid(std::initializer_list<FieldCheck> checks) {
    const auto* failed = std::ranges::find(checks, false, &FieldCheck::is_valid);
    return failed != checks.end() ? failed->name : nullptr;
}

} // namespace

void derive(BodyTypes& types, const TcSettings& settings) {
    constexpr float min_top_speed = 0.01F;
    while (types.info.size() < types.defs.size()) types.info.push_back({});
    types.info.resize(types.defs.size());
    types.top_speeds.resize(0);
    for (std::size_t i = 0; i < types.size(); ++i) {
        TypeInfo& type = types.info[i];
        const TcBodyType& def = type.def = types.defs[i];
        const auto turn_in = [&](int steps) {
            const float angle = def.turn_rate * settings.time_step * static_cast<float>(steps);
            return angle >= pi ? Vec2{-2, 0} : unit_vector(angle);
        };
        type.max_turn = {turn_in(1), turn_in(settings.near_interval), turn_in(settings.far_interval)};
        type.is_large = def.radius > settings.small_radius;
        types.top_speeds.push_back(std::clamp(def.speed * settings.speed_scale, min_top_speed, TC_MAX_SPEED));
    }
}

void fit_to_neighbours(BodyTypes& types, float gap) {
    constexpr float q15 = 32768;
    constexpr float lightest_mass = 32;
    constexpr int max_mass = INT16_MAX / 2;
    float bodies = 0;
    float sum_of_radii = 0;
    float lightest = 1e9F;
    for (const TypeInfo& type : types.info) {
        if (type.is_large || type.bodies == 0) continue;
        bodies += static_cast<float>(type.bodies);
        sum_of_radii += static_cast<float>(type.bodies) * type.def.radius;
        lightest = std::min(lightest, type.def.mass);
    }
    const float mean_radius = sum_of_radii / std::max(bodies, 1.0F);

    types.shapes.resize(0);
    types.own_shapes.resize(0);
    for (const TcBodyType& def : types.defs) {
        // The mass is rounded to match its inverse, so that two equal bodies always push at full strength.
        const float mass = std::clamp(def.mass / lightest * lightest_mass + 0.5F, 1.0F, float{max_mass});
        const int inverse_mass = max_mass / static_cast<int>(mass);
        const float reach = (def.radius + mean_radius + gap) * fixed_unit;
        types.shapes.push_back({static_cast<std::int16_t>(round_to_int(std::min(def.radius, 1.0F) * fixed_unit)),
                                static_cast<std::int16_t>(max_mass / inverse_mass)});
        types.own_shapes.push_back({static_cast<std::int16_t>(round_to_int(q15 * q15 / square(reach))),
                                    static_cast<std::int16_t>(inverse_mass)});
    }
}

} // namespace tc

using namespace tc;

const char* tc_invalid_setting(const TcSettings* settings) {
    if (settings == nullptr) return "settings";
    return first_invalid({{"time_step", in_range(settings->time_step, 0.001F, 0.1F)},
                          {"speed_scale", in_range(settings->speed_scale, 0, 16)},
                          {"gap", in_range(settings->gap, 0, 1)},
                          {"stiffness", in_range(settings->stiffness, 0, 100)},
                          {"block_depth", in_range(settings->block_depth, 0.01F, 2)},
                          {"swirl", in_range(settings->swirl, -1, 1)},
                          {"crush_depth", in_range(settings->crush_depth, 0.01F, 2)},
                          {"smoothing", in_range(settings->smoothing, 0.001F, 1)},
                          {"small_radius", in_range(settings->small_radius, 0.05F, 0.85F)},
                          {"near_distance", in_range(settings->near_distance, 0, 1e9F)},
                          {"sleep_distance", in_range(settings->sleep_distance, 0, 1e9F)},
                          {"near_interval", in_range(settings->near_interval, 1, 1000)},
                          {"far_interval", in_range(settings->far_interval, 1, 1000)},
                          {"flow_radius", in_range(settings->flow_radius, 0, 1000)},
                          {"flow_interval", in_range(settings->flow_interval, 0, 1000)},
                          {"flow_shift", in_range(settings->flow_shift, 0, 1000)},
                          {"whole_map_flow", in_range(settings->whole_map_flow, 0, 1)}});
}

const char* tc_invalid_type_field(const TcBodyType* type) {
    if (type == nullptr) return "type";
    return first_invalid({{"radius", in_range(type->radius, 0.05F, 16)},
                          {"mass", in_range(type->mass, 0.001F, 1e9F)},
                          {"speed", in_range(type->speed, 0, TC_MAX_SPEED)},
                          {"turn_rate", in_range(type->turn_rate, 0, 1e4F)},
                          {"ring", in_range(type->ring, 0, 1000)},
                          {"orbit", in_range(type->orbit, 0, 100)},
                          {"orbit_width", in_range(type->orbit_width, 0.01F, 1000)},
                          {"weave", in_range(type->weave, 0, 100)},
                          {"flags", type->flags <= (TC_TYPE_FLIES | TC_TYPE_SWIMS | TC_TYPE_IGNORES_FLOW)}});
}

TcSettings tc_default_settings() {
    return {.time_step = 1.0F / 60,
            .speed_scale = 1,
            .gap = 0.2F,
            .stiffness = 10,
            .block_depth = 0.15F,
            .swirl = 0.14F,
            .crush_depth = 0.3F,
            .smoothing = 0.05F,
            .small_radius = 0.56F,
            .near_distance = 50,
            .sleep_distance = 1e9F,
            .near_interval = 4,
            .far_interval = 16,
            .flow_radius = 48,
            .flow_interval = 18,
            .flow_shift = 1,
            .whole_map_flow = 1};
}

TcBodyType tc_default_body_type() {
    return {.radius = 0.4F, .mass = 1, .speed = 3, .turn_rate = 10, .orbit_width = 5};
}
