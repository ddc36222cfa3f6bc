// Each SIMD lane is one body. Its neighbours lie in three runs of rows, one per line of the grid. All lanes of a vector
// read the same offsets from their own rows, so a neighbour is one unaligned load. This also visits pairs that are out
// of range, but they add exactly zero and offsets ascend, so every width adds the same terms in the same order.

#include "sim/crowd/separation_kernel.h"

#include "core/tick.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/crowd/separation_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace totality::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Offsets from a lane's own row, from `first` up to but not including `last`.
struct Run {
    std::int32_t first;
    std::int32_t last;
};
using Runs = std::array<Run, 3>;

/// An integer estimate and one Newton step: within 0.2%, and unlike the hardware's estimate, the same everywhere.
template <class D> HWY_INLINE hn::Vec<D> inverse_sqrt(D d, hn::Vec<D> value) {
    const hn::RebindToSigned<D> di;
    const auto guess = hn::BitCast(d, hn::Set(di, 0x5F375A86) - hn::ShiftRight<1>(hn::BitCast(di, value)));
    return guess * (hn::Set(d, 1.5F) - hn::Set(d, 0.5F) * value * guess * guess);
}

/// The offsets at which any lane has a neighbour, ascending and without repeats.
template <class D> HWY_INLINE Runs neighbour_runs(D /*d*/, const SpatialGrid& grid, std::size_t row) {
    const hn::RebindToSigned<D> di;
    const auto cells = hn::LoadU(di, grid.cell_of() + row);
    const auto own = hn::Iota(di, static_cast<std::int32_t>(row));
    Runs runs{};
    for (int line = 0; line < 3; ++line) {
        const auto left = cells + hn::Set(di, (line - 1) * grid.columns() - 1);
        const auto first = hn::GatherIndex(di, grid.starts(), left) - own;
        const auto last = hn::GatherIndex(di, grid.starts() + 3, left) - own;
        runs[line] = {hn::GetLane(hn::MinOfLanes(di, first)), hn::GetLane(hn::MaxOfLanes(di, last))};
        if (line > 0) runs[line].first = std::max(runs[line].first, runs[line - 1].last);
    }
    return runs;
}

template <class D> HWY_INLINE void add_pressure(D d, const KernelJob& job, std::size_t row, const Runs& runs) {
    // A 1 mm offset, opposite for the two bodies of a pair, separates bodies at the same position.
    constexpr std::array<Vec2, 4> biases{{{0, 0.001F}, {0.001F, 0}, {-0.0007F, 0.0007F}, {0.0007F, 0.0007F}}};
    const float* xs = job.bodies.x.data() + row;
    const float* ys = job.bodies.y.data() + row;
    const float* radii = job.bodies.radius.data() + row;
    const float* masses = job.bodies.mass.data() + row;
    const float* forward_ratio = job.bodies.forward_ratio.data() + row;

    const auto one = hn::Set(d, 1.0F);
    const auto x = hn::LoadU(d, xs);
    const auto y = hn::LoadU(d, ys);
    const auto reach = hn::LoadU(d, radii) + hn::Set(d, job.rules.gap);
    const auto inverse_mass = one / hn::LoadU(d, masses);
    const auto back_x = hn::Neg(hn::LoadU(d, job.bodies.heading_x.data() + row));
    const auto back_y = hn::Neg(hn::LoadU(d, job.bodies.heading_y.data() + row));
    auto push_x = hn::LoadU(d, job.bodies.delta_x.data() + row);
    auto push_y = hn::LoadU(d, job.bodies.delta_y.data() + row);
    auto blockage = hn::LoadU(d, job.forward_ratio.data() + row);

    for (const Run run : runs) {
        for (std::int32_t offset = run.first; offset < run.last; ++offset) {
            if (offset == 0) continue;
            const Vec2 bias = offset < 0 ? biases[-offset & 3] : -biases[offset & 3];
            const auto dx = x - hn::LoadU(d, xs + offset) + hn::Set(d, bias.x);
            const auto dy = y - hn::LoadU(d, ys + offset) + hn::Set(d, bias.y);
            const auto squared = dx * dx + dy * dy + hn::Set(d, 1e-12F);
            const auto depth_over_distance =
                hn::Max((reach + hn::LoadU(d, radii + offset)) * inverse_sqrt(d, squared) - one, hn::Zero(d));
            const auto weight =
                depth_over_distance * hn::Min(hn::LoadU(d, masses + offset) * inverse_mass, hn::Set(d, max_mass_ratio));
            const auto away_x = dx * weight;
            const auto away_y = dy * weight;
            push_x = push_x + away_x;
            push_y = push_y + away_y;
            blockage =
                hn::Max(blockage, (away_x * back_x + away_y * back_y) * (one - hn::LoadU(d, forward_ratio + offset)));
        }
    }
    hn::StoreU(push_x, d, job.bodies.delta_x.data() + row);
    hn::StoreU(push_y, d, job.bodies.delta_y.data() + row);
    hn::StoreU(blockage, d, job.forward_ratio.data() + row);
}

/// A blocked body stops pushing forward. This, rather than stiffer separation, keeps a large crowd from collapsing.
template <class D> HWY_INLINE void compute_delta(D d, const KernelJob& job, std::size_t row) {
    const auto load = [&](const auto& column) HWY_ATTR { return hn::LoadU(d, column.data() + row); };
    const auto zero = hn::Zero(d);
    const auto one = hn::Set(d, 1.0F);
    const auto heading_x = load(job.bodies.heading_x);
    const auto heading_y = load(job.bodies.heading_y);
    const auto top = load(job.bodies.top_speed);
    const auto stiffness = hn::Set(d, job.rules.stiffness);

    const auto blocked = load(job.forward_ratio) * hn::Set(d, 1 / job.rules.block_depth);
    const auto desired_speed = load(job.bodies.desired_speed);
    const auto speed = desired_speed * hn::Max(one - blocked, zero);

    // A blocked body moves sideways, always to the same side, so a jam rotates. This stops at `crush_depth`.
    const auto headroom = (hn::Set(d, job.rules.crush_depth / job.rules.block_depth) - blocked) * hn::Set(d, 2.0F);
    const auto lateral =
        desired_speed * hn::Set(d, job.rules.swirl) * hn::Clamp(hn::Min(blocked * blocked, headroom), zero, one);
    const auto velocity_x = heading_x * speed - heading_y * lateral + load(job.bodies.delta_x) * stiffness;
    const auto velocity_y = heading_y * speed + heading_x * lateral + load(job.bodies.delta_y) * stiffness;
    const auto limit = top / hn::Max(hn::Sqrt(velocity_x * velocity_x + velocity_y * velocity_y), top);
    // Adding zero turns -0 into 0, which is all that the widths could otherwise disagree on.
    hn::StoreU(velocity_x * limit * hn::Set(d, tick_seconds) + zero, d, job.bodies.delta_x.data() + row);
    hn::StoreU(velocity_y * limit * hn::Set(d, tick_seconds) + zero, d, job.bodies.delta_y.data() + row);

    // The floor keeps a standing body's progress from decaying into denormals, which are slow.
    const auto forward = hn::Max((velocity_x * heading_x + velocity_y * heading_y) * limit / top, hn::Set(d, 1e-6F));
    const auto before = load(job.bodies.forward_ratio);
    hn::StoreU(before + (hn::Min(forward, one) - before) * hn::Set(d, job.rules.smoothing), d,
               job.forward_ratio.data() + row);
}

} // namespace

void one_lane(const KernelJob& job, std::size_t begin, std::size_t end) {
    const hn::CappedTag<float, 1> d;
    for (std::size_t row = begin; row < end; ++row) {
        if (row < job.grid.small_count()) {
            const auto own = static_cast<std::int32_t>(row);
            const std::int32_t* middle = job.grid.starts() + job.grid.cell_of()[row];
            const auto line = [&](int shift) { return Run{middle[shift - 1] - own, middle[shift + 2] - own}; };
            add_pressure(d, job, row, {line(-job.grid.columns()), line(0), line(job.grid.columns())});
        }
        compute_delta(d, job, row);
    }
}

void all_lanes(const KernelJob& job, std::size_t begin, std::size_t end) {
    const hn::ScalableTag<float> d;
    const std::size_t lanes = hn::Lanes(d);
    const std::size_t small = job.grid.small_count();
    std::size_t row = begin;
    for (; row + lanes <= std::min(end, small); row += lanes) {
        const Runs runs = neighbour_runs(d, job.grid, row);
        const auto at = static_cast<std::ptrdiff_t>(row);
        if (at + runs[0].first < 0 || at + runs[2].last - 1 > static_cast<std::ptrdiff_t>(small - lanes)) {
            one_lane(job, row, row + lanes); // a load would run off an end of the columns
        } else {
            add_pressure(d, job, row, runs);
            compute_delta(d, job, row);
        }
    }
    one_lane(job, row, end);
}

const char* target_name() {
    return hwy::TargetName(HWY_TARGET);
}

} // namespace totality::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace totality {

HWY_EXPORT(all_lanes);
HWY_EXPORT(target_name);

void run_separation_kernel(const KernelJob& job, std::size_t begin, std::size_t end, Simd simd) {
    if (simd == Simd::best)
        HWY_DYNAMIC_DISPATCH(all_lanes)(job, begin, end);
    else
        HWY_STATIC_DISPATCH(one_lane)(job, begin, end);
}

const char* best_simd_name() {
    return HWY_DYNAMIC_DISPATCH(target_name)();
}

} // namespace totality
#endif
