#include "sim/crowd/simd_passes.h"

#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/crowd/simd_passes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace totality::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Calls `pass(d, begin, end)` for the rows that fill whole vectors, and then with one lane for the rest.
template <class Pass> HWY_INLINE void in_vectors(const RowChunk& chunk, const Pass& pass) {
    const hn::ScalableTag<float> d;
    const std::size_t vector_end =
        chunk.simd == Simd::best ? chunk.end - (chunk.end - chunk.begin) % hn::Lanes(d) : chunk.begin;
    pass(d, chunk.begin, vector_end);
    pass(hn::CappedTag<float, 1>{}, vector_end, chunk.end);
}

/// Loads the slots as signed integers, so a vacant row gives -1.
template <class D> HWY_INLINE auto slots_at(D /*d*/, const Bodies& bodies, std::size_t row) {
    return hn::BitCast(hn::RebindToSigned<D>{}, hn::LoadU(hn::RebindToUnsigned<D>{}, bodies.slot.data() + row));
}

template <class D> HWY_INLINE auto occupied_at(D d, const Bodies& bodies, std::size_t row) {
    return hn::RebindMask(d, slots_at(d, bodies, row) > hn::Set(hn::RebindToSigned<D>{}, -1));
}

template <class D>
HWY_INLINE std::size_t append_rows(D /*d*/, hn::Mask<D> chosen, std::size_t row, std::uint32_t* into) {
    const hn::RebindToUnsigned<D> du;
    const auto mask = hn::RebindMask(du, chosen);
    hn::StoreU(hn::Compress(hn::Iota(du, 0) + hn::Set(du, static_cast<std::uint32_t>(row)), mask), du, into);
    return hn::CountTrue(du, mask);
}

template <class D> HWY_INLINE auto distance_squared_to(D d, const Bodies& bodies, std::size_t row, Vec2 point) {
    const auto dx = hn::LoadU(d, bodies.x.data() + row) - hn::Set(d, point.x);
    const auto dy = hn::LoadU(d, bodies.y.data() + row) - hn::Set(d, point.y);
    return dx * dx + dy * dy;
}

} // namespace

BodyBounds find_bounds(const RowChunk& chunk) {
    const Bodies& bodies = chunk.bodies;
    BodyBounds found{bodies.position(chunk.begin), bodies.position(chunk.begin)};
    in_vectors(chunk, [&](auto d, std::size_t row, std::size_t end) HWY_ATTR {
        auto left = hn::Set(d, found.low.x);
        auto bottom = hn::Set(d, found.low.y);
        auto right = hn::Set(d, found.high.x);
        auto top = hn::Set(d, found.high.y);
        auto widest_small = hn::Set(d, found.widest_small);
        auto widest = hn::Set(d, found.widest);
        for (; row < end; row += hn::Lanes(d)) {
            const auto x = hn::LoadU(d, bodies.x.data() + row);
            const auto y = hn::LoadU(d, bodies.y.data() + row);
            const auto radius = hn::LoadU(d, bodies.radius.data() + row);
            left = hn::Min(left, x);
            bottom = hn::Min(bottom, y);
            right = hn::Max(right, x);
            top = hn::Max(top, y);
            widest_small = hn::Max(widest_small, hn::IfThenZeroElse(radius > hn::Set(d, max_small_radius), radius));
            widest = hn::Max(widest, radius);
        }
        found = {{hn::GetLane(hn::MinOfLanes(d, left)), hn::GetLane(hn::MinOfLanes(d, bottom))},
                 {hn::GetLane(hn::MaxOfLanes(d, right)), hn::GetLane(hn::MaxOfLanes(d, top))},
                 hn::GetLane(hn::MaxOfLanes(d, widest_small)),
                 hn::GetLane(hn::MaxOfLanes(d, widest))};
    });
    return found;
}

KeyRange find_keys(const RowChunk& chunk, const GridLayout& layout, std::uint32_t* keys) {
    const Bodies& bodies = chunk.bodies;
    KeyRange range{Bodies::vacant, 0, 0};
    in_vectors(chunk, [&](auto d, std::size_t row, std::size_t end) HWY_ATTR {
        const hn::RebindToSigned<decltype(d)> di;
        const hn::RebindToUnsigned<decltype(d)> du;
        const auto cell_index = [&](const float* at, float origin, int cells) HWY_ATTR {
            const auto cell = (hn::LoadU(d, at) - hn::Set(d, origin)) * hn::Set(d, layout.cells_per_metre);
            return hn::ConvertTo(di, hn::Clamp(cell, hn::Set(d, 1.0F), hn::Set(d, static_cast<float>(cells - 2))));
        };
        auto min_key = hn::Set(du, range.min_key);
        auto max_key = hn::Zero(di);
        std::size_t count = range.count;
        for (; row < end; row += hn::Lanes(d)) {
            const auto line = cell_index(bodies.y.data() + row, layout.origin.y, layout.lines);
            const auto cell =
                line * hn::Set(di, layout.columns) + cell_index(bodies.x.data() + row, layout.origin.x, layout.columns);
            const auto is_large = hn::LoadU(d, bodies.radius.data() + row) > hn::Set(d, max_small_radius);
            const auto occupied = hn::RebindMask(di, occupied_at(d, bodies, row));
            const auto key = hn::IfThenElse(
                occupied, hn::IfThenElse(hn::RebindMask(di, is_large), line + hn::Set(di, layout.cells()), cell),
                hn::Set(di, -1));
            hn::StoreU(hn::BitCast(du, key), du, keys + row);
            min_key = hn::Min(min_key, hn::BitCast(du, key));
            max_key = hn::Max(max_key, key);
            count += hn::CountTrue(di, occupied);
        }
        range = {hn::GetLane(hn::MinOfLanes(du, min_key)),
                 std::max(range.max_key, static_cast<std::uint32_t>(hn::GetLane(hn::MaxOfLanes(di, max_key)))),
                 static_cast<std::uint32_t>(count)};
    });
    return range;
}

void find_thinkers(const RowChunk& chunk, const ThinkSchedule& schedule, RowList& selected) {
    const Bodies& bodies = chunk.bodies;
    std::size_t count = 0;
    in_vectors(chunk, [&](auto d, std::size_t row, std::size_t end) HWY_ATTR {
        const hn::RebindToSigned<decltype(d)> di;
        const auto short_turn = hn::Set(di, schedule.now % schedule.short_period);
        const auto long_turn = hn::Set(di, schedule.now % schedule.long_period);
        for (; row < end; row += hn::Lanes(d)) {
            auto is_near = hn::LoadU(d, bodies.desired_speed.data() + row) == hn::Zero(d);
            for (const Vec2 player : schedule.players)
                is_near =
                    hn::Or(is_near, distance_squared_to(d, bodies, row, player) <= hn::Set(d, square(schedule.near)));
            // The golden ratio spreads any run of slots evenly over the period.
            const auto near = hn::RebindMask(di, is_near);
            const auto fraction = hn::And(hn::And(slots_at(d, bodies, row), hn::Set(di, 0x7FFF)) * hn::Set(di, 40503),
                                          hn::Set(di, 0xFFFF));
            const auto turn = hn::ShiftRight<16>(
                fraction * hn::IfThenElse(near, hn::Set(di, schedule.short_period), hn::Set(di, schedule.long_period)));
            const auto is_due = hn::RebindMask(d, turn == hn::IfThenElse(near, short_turn, long_turn));
            count += append_rows(d, hn::And(is_due, occupied_at(d, bodies, row)), row, selected.rows.data() + count);
        }
    });
    selected.count = count;
}

void find_within(const RowChunk& chunk, Vec2 centre, float radius, RowList& selected) {
    const Bodies& bodies = chunk.bodies;
    std::size_t count = 0;
    in_vectors(chunk, [&](auto d, std::size_t row, std::size_t end) HWY_ATTR {
        for (; row < end; row += hn::Lanes(d)) {
            const auto reach = hn::LoadU(d, bodies.radius.data() + row) + hn::Set(d, radius);
            const auto touches = distance_squared_to(d, bodies, row, centre) <= reach * reach;
            if (!hn::AllFalse(d, touches))
                count +=
                    append_rows(d, hn::And(touches, occupied_at(d, bodies, row)), row, selected.rows.data() + count);
        }
    });
    selected.count = count;
}

void move_clear(const RowChunk& chunk, Bodies& bodies, const Terrain& terrain, RowList& selected) {
    // The gather reads four tiles at once. A position off the map is clamped to an edge tile, which is never clear.
    const auto* clearances = reinterpret_cast<const std::int32_t*>(terrain.clearances.data());
    const auto last_tile = static_cast<std::int32_t>(terrain.clearances.size()) - 4;
    const int half = terrain.half_size;
    const std::array columns{bodies.x.data(), bodies.y.data(), bodies.delta_x.data(), bodies.delta_y.data()};
    std::size_t count = 0;
    in_vectors(chunk, [&](auto d, std::size_t row, std::size_t end) HWY_ATTR {
        const hn::RebindToSigned<decltype(d)> di;
        const auto tile = [&](auto at) HWY_ATTR {
            return hn::Clamp(hn::ConvertTo(di, hn::Floor(at)) + hn::Set(di, half), hn::Zero(di),
                             hn::Set(di, 2 * half - 1));
        };
        for (; row < end; row += hn::Lanes(d)) {
            const auto x = hn::LoadU(d, columns[0] + row);
            const auto y = hn::LoadU(d, columns[1] + row);
            const auto delta_x = hn::LoadU(d, columns[2] + row);
            const auto delta_y = hn::LoadU(d, columns[3] + row);
            const auto index = hn::Min(tile(y) * hn::Set(di, 2 * half) + tile(x), hn::Set(di, last_tile));
            const auto clearance = hn::And(hn::GatherOffset(di, clearances, index), hn::Set(di, 0xFF));
            const auto may_meet = hn::ConvertTo(d, clearance - hn::Set(di, 1)) <
                                  hn::LoadU(d, bodies.radius.data() + row) + hn::Abs(delta_x) + hn::Abs(delta_y);
            const auto near_wall = hn::And(may_meet, occupied_at(d, bodies, row));
            hn::StoreU(hn::IfThenElse(near_wall, x, x + delta_x), d, columns[0] + row);
            hn::StoreU(hn::IfThenElse(near_wall, y, y + delta_y), d, columns[1] + row);
            count += append_rows(d, near_wall, row, selected.rows.data() + count);
        }
    });
    selected.count = count;
}

} // namespace totality::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace totality {

HWY_EXPORT(find_bounds);
HWY_EXPORT(find_keys);
HWY_EXPORT(find_thinkers);
HWY_EXPORT(find_within);
HWY_EXPORT(move_clear);

BodyBounds bounds_of_chunk(const RowChunk& chunk) {
    return HWY_DYNAMIC_DISPATCH(find_bounds)(chunk);
}

KeyRange write_keys(const RowChunk& chunk, const GridLayout& layout, std::uint32_t* keys) {
    return HWY_DYNAMIC_DISPATCH(find_keys)(chunk, layout, keys);
}

void select_thinkers(const RowChunk& chunk, const ThinkSchedule& schedule, RowList& selected) {
    HWY_DYNAMIC_DISPATCH(find_thinkers)(chunk, schedule, selected);
}

void select_within(const RowChunk& chunk, Vec2 centre, float radius, RowList& selected) {
    HWY_DYNAMIC_DISPATCH(find_within)(chunk, centre, radius, selected);
}

void move_unobstructed(const RowChunk& chunk, Bodies& bodies, const Terrain& terrain, RowList& selected) {
    HWY_DYNAMIC_DISPATCH(move_clear)(chunk, bodies, terrain, selected);
}

} // namespace totality
#endif
