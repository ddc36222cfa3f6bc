// Creating, configuring and copying a crowd.
#include "crowd.h"

#include "navigation.h"
#include "sort.h"

#include <cstdlib>
#include <new>

using namespace tc;

namespace {

/// Calls `visit(to, from)` for each array that a copy takes.
template <class Visit> void each_copied_array(TcCrowd& to, const TcCrowd& from, Visit visit) {
    visit(to.types.defs, from.types.defs);
    visit(to.types.info, from.types.info);
    visit(to.types.shapes, from.types.shapes);
    visit(to.types.own_shapes, from.types.own_shapes);
    visit(to.types.top_speeds, from.types.top_speeds);
    each_column(visit, to.rows, from.rows);
    visit(to.slots.row, from.slots.row);
    visit(to.slots.generation, from.slots.generation);
    visit(to.slots.speed_scale, from.slots.speed_scale);
    visit(to.knockbacks, from.knockbacks);
    for (std::size_t i = 0; i < nav_class_count; ++i) {
        visit(to.whole_map_fields[i].cells, from.whole_map_fields[i].cells);
        visit(to.whole_map_fields[i].next, from.whole_map_fields[i].next);
        visit(to.whole_map_fields[i].queue, from.whole_map_fields[i].queue);
    }
    for (std::size_t i = 0; i < from.local_fields.size(); ++i)
        visit(to.local_fields[i].cells, from.local_fields[i].cells);
    visit(to.summaries, from.summaries);
    if (from.grid.is_fresh) { // the next step may rely on it
        visit(to.grid.starts, from.grid.starts);
        each_neighbour_column(visit, to.grid.neighbours, from.grid.neighbours);
    }
    if (!from.has_moved) return;
    visit(to.spare.x, from.spare.x);
    visit(to.spare.y, from.spare.y);
}

} // namespace

void TcCrowd::update_view() {
    static_assert(sizeof(TcTraits) == sizeof(Traits));
    const Rows& before = has_moved ? spare : rows;
    view = {view.body_count,
            rows.size(),
            rows.x.data(),
            rows.y.data(),
            before.x.data(),
            before.y.data(),
            rows.heading.data(),
            reinterpret_cast<const TcTraits*>(rows.traits.data()),
            rows.slot.data(),
            static_cast<std::uint32_t>(slots.row.size()),
            slots.row.data(),
            slots.generation.data(),
            static_cast<std::uint32_t>(types.size()),
            types.defs.data()};
}

void TcCrowd::apply_types() {
    derive(types, settings);
    for (Traits& traits : rows.traits)
        traits.set(large, (traits.flags & vacant) == 0 && types.info[traits.type].is_large);
    summaries.resize(0);
    grid.invalidate();
}

const char* tc_result_text(TcResult result) {
    switch (result) {
        case TC_OK: return "no error";
        case TC_INVALID_ARGUMENT: return "an argument is null or out of range";
        case TC_INVALID_BODY: return "the body does not exist";
        case TC_OUT_OF_MEMORY: return "out of memory";
        case TC_INVALID_DATA: return "the data is not a saved crowd that this version can read";
        case TC_UNSUPPORTED: return "this processor lacks the instruction set";
    }
    return "unknown error";
}

TcResult tc_crowd_create(const TcAllocator* allocator, TcCrowd** crowd) {
    constexpr TcAllocator standard{[](void*, std::size_t size) { return std::malloc(size); },
                                   [](void*, void* memory, std::size_t) { std::free(memory); }, nullptr};
    const TcAllocator chosen = allocator != nullptr ? *allocator : standard;
    if (crowd == nullptr || chosen.allocate == nullptr || chosen.release == nullptr) return TC_INVALID_ARGUMENT;
    void* block = chosen.allocate(chosen.context, sizeof(TcCrowd));
    if (block == nullptr) return TC_OUT_OF_MEMORY;
    auto* made = new (block) TcCrowd{{chosen}};
    const TcBodyType type = tc_default_body_type();
    const TcResult result = tc_crowd_set_types(made, &type, 1);
    if (result == TC_OK)
        *crowd = made;
    else
        tc_crowd_destroy(made);
    return result;
}

void tc_crowd_destroy(TcCrowd* crowd) {
    if (crowd == nullptr) return;
    const TcAllocator allocator = crowd->memory.allocator;
    crowd->~TcCrowd();
    allocator.release(allocator.context, crowd, sizeof(TcCrowd));
}

TcResult tc_crowd_get_settings(const TcCrowd* crowd, TcSettings* settings) {
    if (crowd == nullptr || settings == nullptr) return TC_INVALID_ARGUMENT;
    *settings = crowd->settings;
    return TC_OK;
}

TcResult tc_crowd_set_settings(TcCrowd* crowd, const TcSettings* settings) {
    if (crowd == nullptr || tc_invalid_setting(settings) != nullptr) return TC_INVALID_ARGUMENT;
    const TcSettings old = std::exchange(crowd->settings, *settings);
    if (old.flow_radius != settings->flow_radius)
        for (LocalField& field : crowd->local_fields) field.cells.resize(0);
    if (old.gap != settings->gap || old.small_radius != settings->small_radius)
        crowd->apply_types();
    else
        derive(crowd->types, crowd->settings);
    return TC_OK;
}

TcResult tc_crowd_set_types(TcCrowd* crowd, const TcBodyType* types, uint32_t count) {
    if (crowd == nullptr || types == nullptr || !in_range(count, 1, TC_MAX_TYPES) ||
        !std::all_of(types, types + count,
                     [](const TcBodyType& type) { return tc_invalid_type_field(&type) == nullptr; }))
        return TC_INVALID_ARGUMENT;
    for (std::size_t i = count; i < crowd->types.size(); ++i)
        if (crowd->types.info[i].bodies > 0) return TC_INVALID_ARGUMENT;
    const bool fits = crowd->types.reserve(count);
    if (fits) {
        crowd->types.defs.assign({types, count});
        crowd->apply_types();
    }
    crowd->update_view();
    return fits ? TC_OK : TC_OUT_OF_MEMORY;
}

TcResult tc_crowd_reserve(TcCrowd* crowd, const TcCapacity* capacity) {
    if (crowd == nullptr || capacity == nullptr || capacity->rows > 2 * TC_MAX_BODIES ||
        capacity->knockbacks > max_knockbacks || capacity->targets > TC_MAX_TARGETS ||
        (capacity->map != nullptr && !is_valid(capacity->map)) ||
        (capacity->types != nullptr && std::any_of(capacity->types, capacity->types + capacity->type_count,
                                                   [&](std::uint16_t type) { return type >= crowd->types.size(); })))
        return TC_INVALID_ARGUMENT;
    const std::size_t rows = capacity->rows;
    bool fits = crowd->slots.row.reserve(rows) && crowd->slots.generation.reserve(rows) &&
                crowd->slots.speed_scale.reserve(rows) && crowd->knockbacks.reserve(capacity->knockbacks);
    each_column([&](auto& column) { fits = fits && column.reserve(rows); }, crowd->rows);
    fits = fits && reserve_sort(*crowd, rows) && (capacity->map == nullptr || reserve_flow_fields(*crowd, *capacity));
    crowd->update_view();
    return fits ? TC_OK : TC_OUT_OF_MEMORY;
}

TcResult tc_crowd_copy(TcCrowd* to, const TcCrowd* from) {
    if (to == nullptr || from == nullptr) return TC_INVALID_ARGUMENT;
    if (to == from) return TC_OK;
    // Some arrays of types are filled only by a step, which expects room for them.
    bool fits = to->types.reserve(from->types.size()) && (!from->grid.is_fresh || reserve_sort(*to, from->rows.size()));
    each_copied_array(*to, *from, [&](auto& target, const auto& source) {
        fits = fits && (target.empty() ? target.reserve(source.size()) : target.grow(source.size()));
    });
    if (fits) {
        each_copied_array(*to, *from, [](auto& target, const auto& source) { target.assign(source); });
        to->settings = from->settings;
        to->slots.first_free = from->slots.first_free;
        to->step_count = from->step_count;
        to->goals = from->goals;
        for (std::size_t i = 0; i < nav_class_count; ++i) to->whole_map_fields[i].area = from->whole_map_fields[i].area;
        for (std::size_t i = 0; i < from->local_fields.size(); ++i) {
            to->local_fields[i].area = from->local_fields[i].area;
            to->local_fields[i].goal = from->local_fields[i].goal;
            to->local_fields[i].map_revision = from->local_fields[i].map_revision;
        }
        to->view.body_count = from->view.body_count;
        to->has_moved = from->has_moved;
        to->grid.layout = from->grid.layout;
        to->grid.small_radius = from->grid.small_radius;
        to->grid.large_radius = from->grid.large_radius;
        to->grid.drift = 0;
        to->grid.is_fresh = from->grid.is_fresh;
        to->grid.sorted_rows = from->grid.is_fresh ? from->grid.sorted_rows : 0;
    }
    if (to->grid.is_fresh) pad_cells(*to);
    to->update_view();
    return fits ? TC_OK : TC_OUT_OF_MEMORY;
}

const TcBodies* tc_crowd_bodies(const TcCrowd* crowd) {
    return crowd != nullptr ? &crowd->view : nullptr;
}
