/// What a `TcCrowd` holds.
#pragma once

#include "body_types.h"
#include "flow_field.h"
#include "grid.h"

namespace tc {

/// Maps ids to rows. A free slot's row is `TC_FREE_SLOT` plus the next free slot, so the free list takes no memory.
struct Slots {
    static constexpr std::uint32_t none = TC_FREE_SLOT - 1;

    Memory& memory;
    Buffer<std::uint32_t> row{memory};
    Buffer<std::uint32_t> generation{memory};
    Buffer<std::uint16_t> speed_scale{memory};
    std::uint32_t first_free = none;
};

struct Knockback {
    TcBodyId body;
    Vec2 per_step;
    std::uint32_t steps_left;
};

constexpr std::size_t max_knockbacks = TC_MAX_BODIES;
constexpr std::uint32_t max_knockback_steps = 10000;
constexpr float max_knockback_per_step = 100;

/// Where a target was when its flow fields last followed it.
struct FlowGoal {
    Vec2 position;
    std::uint32_t set_at; ///< a step number
    std::uint32_t is_set;
};

template <class T, std::size_t Count> std::array<T, Count> array_in(Memory& memory) {
    return [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        return std::array<T, Count>{(static_cast<void>(Index), T{memory})...};
    }(std::make_index_sequence<Count>{});
}

} // namespace tc

struct TcCrowd {
    tc::Memory memory;

    // The state, which is saved.
    TcSettings settings = tc_default_settings();
    tc::BodyTypes types{memory};
    tc::Rows rows{memory};
    tc::Slots slots{memory};
    tc::Buffer<tc::Knockback> knockbacks{memory};
    std::uint32_t step_count = 0;
    std::array<tc::FlowGoal, TC_MAX_TARGETS> goals{};
    std::array<tc::WholeMapField, tc::nav_class_count> whole_map_fields =
        tc::array_in<tc::WholeMapField, tc::nav_class_count>(memory);

    // Caches and scratch memory.
    TcBodies view{};
    tc::Rows spare{memory}; ///< sorting and stepping write here, and then swap
    bool has_moved = false; ///< the spare positions are those before the last step
    tc::Buffer<tc::ChunkSummary> summaries{memory};
    tc::Grid grid{memory};
    std::array<tc::LocalField, TC_MAX_TARGETS* tc::nav_class_count> local_fields =
        tc::array_in<tc::LocalField, TC_MAX_TARGETS * tc::nav_class_count>(memory);
    tc::FlowScratch flow_scratch{memory};

    const tc::TypeInfo& type_at(std::uint32_t row) const { return types.info[rows.traits[row].type]; }
    float top_speed(std::uint32_t row) const {
        return std::max(types.top_speeds[rows.traits[row].type],
                        static_cast<float>(rows.pace[row].speed) / tc::speed_unit);
    }
    bool is_vacant(std::uint32_t row) const { return rows.slot[row] == TC_VACANT; }
    TcBodyId id_at(std::uint32_t row) const { return {rows.slot[row], slots.generation[rows.slot[row]]}; }
    bool has(TcBodyId id) const {
        return id.slot < slots.row.size() && slots.generation[id.slot] == id.generation &&
               slots.row[id.slot] < TC_FREE_SLOT;
    }
    tc::LocalField& local_field(std::size_t target, tc::NavClass nav) {
        return local_fields[target * tc::nav_class_count + static_cast<std::size_t>(nav)];
    }

    /// Call after a row is added, vacated, moved or resized.
    void row_changed(std::uint32_t row) {
        if (row / tc::chunk_rows < summaries.size()) summaries[row / tc::chunk_rows].is_current = false;
    }
    /// Call after an array has moved or changed its length.
    void update_view();
    /// Call after the settings or the types have changed.
    void apply_types();
};
