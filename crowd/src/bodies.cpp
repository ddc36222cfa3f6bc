// Creating, reading and changing single bodies.
#include "steering.h"

using namespace tc;

namespace {

constexpr float max_speed_scale = 32;
constexpr auto unit_speed_scale = static_cast<std::uint16_t>(speed_scale_unit);

/// Checks the arguments, and then calls `change(row)`.
template <class Crowd, class Change> TcResult with_body(Crowd* crowd, TcBodyId id, bool is_valid_call, Change change) {
    if (crowd == nullptr || !is_valid_call) return TC_INVALID_ARGUMENT;
    if (!crowd->has(id)) return TC_INVALID_BODY;
    change(crowd->slots.row[id.slot]);
    return TC_OK;
}

bool make_room_for_a_body(TcCrowd& crowd) {
    const std::size_t rows = crowd.rows.size() + 1;
    const std::size_t slots = crowd.slots.row.size() + (crowd.slots.first_free == Slots::none ? 1 : 0);
    bool fits = crowd.slots.row.grow(slots) && crowd.slots.generation.grow(slots) &&
                crowd.slots.speed_scale.grow(slots) &&
                (!crowd.has_moved || (crowd.spare.x.grow(rows) && crowd.spare.y.grow(rows)));
    each_column([&](auto& column) { fits = fits && column.grow(rows); }, crowd.rows);
    return fits;
}

std::uint32_t take_slot(Slots& slots) {
    if (slots.first_free != Slots::none)
        return std::exchange(slots.first_free, slots.row[slots.first_free] - TC_FREE_SLOT);
    slots.row.push_back(0);
    slots.generation.push_back(0);
    slots.speed_scale.push_back(unit_speed_scale);
    return static_cast<std::uint32_t>(slots.row.size() - 1);
}

std::optional<Map> optional_map(const TcMap* map) {
    return map != nullptr ? std::optional{Map{*map}} : std::nullopt;
}

} // namespace

TcResult tc_body_create(TcCrowd* crowd, const TcBodyDef* def, TcBodyId* id) {
    if (crowd == nullptr || def == nullptr || !is_position(def->position) || def->type >= crowd->types.size() ||
        def->flags > public_flags || !in_range(def->side, -2, 2))
        return TC_INVALID_ARGUMENT;
    if (crowd->view.body_count == TC_MAX_BODIES || crowd->rows.size() == 2 * TC_MAX_BODIES ||
        !make_room_for_a_body(*crowd)) {
        crowd->update_view();
        return TC_OUT_OF_MEMORY;
    }
    Rows& rows = crowd->rows;
    const std::uint32_t row = rows.size();
    const std::uint32_t slot = take_slot(crowd->slots);
    crowd->slots.row[slot] = row;
    crowd->slots.generation[slot] = std::max(crowd->slots.generation[slot] + 1, 1U);

    TypeInfo& type = crowd->types.info[def->type];
    const Vec2 position = clamp_position(def->position);
    rows.x.push_back(position.x);
    rows.y.push_back(position.y);
    rows.slot.push_back(slot);
    rows.heading.push_back({TC_HEADING_UNIT, 0});
    rows.pace.push_back({});
    rows.traits.push_back({def->type, static_cast<std::int8_t>(std::round(def->side * side_unit)), def->flags});
    rows.traits[row].set(large, type.is_large);
    if (crowd->has_moved) {
        crowd->spare.x.push_back(position.x);
        crowd->spare.y.push_back(position.y);
    }
    ++type.bodies;
    ++crowd->view.body_count;
    crowd->grid.is_fresh = false;
    crowd->row_changed(row);
    crowd->update_view();
    if (id != nullptr) *id = crowd->id_at(row);
    return TC_OK;
}

TcResult tc_body_destroy(TcCrowd* crowd, TcBodyId id) {
    return with_body(crowd, id, true, [&](std::uint32_t row) {
        --crowd->types.info[crowd->rows.traits[row].type].bodies;
        --crowd->view.body_count;
        crowd->rows.slot[row] = TC_VACANT;
        crowd->rows.traits[row] = {0, 0, vacant_flags};
        if (crowd->grid.is_fresh) crowd->grid.neighbours.mass[row] = 0;
        crowd->row_changed(row);
        crowd->slots.row[id.slot] = TC_FREE_SLOT + std::exchange(crowd->slots.first_free, id.slot);
        crowd->slots.speed_scale[id.slot] = unit_speed_scale;
    });
}

bool tc_body_is_valid(const TcCrowd* crowd, TcBodyId id) {
    return crowd != nullptr && crowd->has(id);
}

TcResult tc_body_get(const TcCrowd* crowd, TcBodyId id, TcBody* body) {
    return with_body(crowd, id, body != nullptr, [&](std::uint32_t row) {
        const Traits traits = crowd->rows.traits[row];
        const Vec2 position = crowd->rows.position(row);
        const Vec2 before{crowd->view.previous_x[row], crowd->view.previous_y[row]};
        *body = {position,
                 crowd->rows.direction(row),
                 (position - before) * (1 / crowd->settings.time_step),
                 crowd->type_at(row).def.radius,
                 crowd->type_at(row).def.mass,
                 static_cast<float>(traits.side) / side_unit,
                 static_cast<float>(crowd->slots.speed_scale[id.slot]) / speed_scale_unit,
                 traits.type,
                 static_cast<std::uint8_t>(traits.flags & public_flags)};
    });
}

TcResult tc_body_set_position(TcCrowd* crowd, TcBodyId id, TcVec2 position) {
    return with_body(crowd, id, is_position(position), [&](std::uint32_t row) {
        const Vec2 jump = position - crowd->rows.position(row);
        crowd->rows.set_position(row, clamp_position(position));
        if (crowd->has_moved) crowd->spare.set_position(row, clamp_position(position));
        crowd->grid.drift += std::max(std::abs(jump.x), std::abs(jump.y));
        crowd->grid.is_fresh = false;
        crowd->row_changed(row);
    });
}

TcResult tc_body_set_type(TcCrowd* crowd, TcBodyId id, uint16_t type) {
    return with_body(crowd, id, crowd != nullptr && type < crowd->types.size(), [&](std::uint32_t row) {
        Traits& traits = crowd->rows.traits[row];
        TypeInfo& from = crowd->types.info[std::exchange(traits.type, type)];
        TypeInfo& to = crowd->types.info[type];
        --from.bodies;
        ++to.bodies;
        if (crowd->grid.is_fresh) crowd->grid.neighbours.mass[row] = crowd->types.shapes[type].mass;
        if (from.def.radius == to.def.radius) return;
        traits.set(large, to.is_large);
        crowd->grid.invalidate();
        crowd->row_changed(row);
    });
}

TcResult tc_body_set_flags(TcCrowd* crowd, TcBodyId id, uint8_t flags) {
    return with_body(crowd, id, flags <= public_flags, [&](std::uint32_t row) {
        crowd->rows.traits[row].set(public_flags, false);
        crowd->rows.traits[row].set(flags, true);
    });
}

TcResult tc_body_set_speed_scale(TcCrowd* crowd, TcBodyId id, float scale) {
    return with_body(crowd, id, in_range(scale, 0, max_speed_scale), [&](std::uint32_t row) {
        crowd->slots.speed_scale[id.slot] = static_cast<std::uint16_t>(round_to_int(scale * speed_scale_unit));
        crowd->rows.traits[row].set(has_speed_scale, crowd->slots.speed_scale[id.slot] != unit_speed_scale);
    });
}

TcResult tc_body_knock_back(TcCrowd* crowd, TcBodyId id, TcVec2 displacement, uint32_t steps) {
    if (crowd == nullptr || !in_range(steps, 1, max_knockback_steps)) return TC_INVALID_ARGUMENT;
    const Vec2 per_step{displacement.x / static_cast<float>(steps), displacement.y / static_cast<float>(steps)};
    if (!is_within(per_step, max_knockback_per_step)) return TC_INVALID_ARGUMENT;
    if (!crowd->has(id)) return TC_INVALID_BODY;
    Buffer<Knockback>& knockbacks = crowd->knockbacks;
    if (knockbacks.size() == max_knockbacks || !knockbacks.grow(knockbacks.size() + 1)) return TC_OUT_OF_MEMORY;
    knockbacks.push_back({id, per_step, steps});
    return TC_OK;
}

TcResult tc_body_set_motion(TcCrowd* crowd, TcBodyId id, TcVec2 heading, float speed) {
    return with_body(crowd, id, is_within(heading, 1e9F) && in_range(speed, 0, TC_MAX_SPEED), [&](std::uint32_t row) {
        crowd->rows.heading[row] = pack_heading(normalize_or(heading, crowd->rows.direction(row)));
        crowd->rows.pace[row].speed = pack_speed(speed);
        crowd->rows.traits[row].set(has_heading, true);
    });
}

TcResult tc_body_steer(TcCrowd* crowd, TcBodyId id, const TcMap* map, TcVec2 desired, TcVec2 look, float speed_factor) {
    const bool is_valid_call = (map == nullptr || is_valid(map)) && is_within(desired, 1e3F) && is_within(look, 1e9F) &&
                               in_range(speed_factor, 0, 1e3F);
    return with_body(crowd, id, is_valid_call,
                     [&](std::uint32_t row) { steer(*crowd, row, optional_map(map), desired, look, speed_factor); });
}

TcResult tc_body_chase(TcCrowd* crowd, TcBodyId id, const TcMap* map, TcVec2 target, TcVec2 waypoint) {
    return with_body(crowd, id, (map == nullptr || is_valid(map)) && is_position(target) && is_position(waypoint),
                     [&](std::uint32_t row) { chase(*crowd, row, optional_map(map), target, waypoint); });
}
