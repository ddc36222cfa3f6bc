// The pressure between small bodies, in 16-bit fixed point.
//
// A body's neighbours lie in three runs of rows, one on each line of the grid. All lanes of a vector read the same
// offsets from their own rows, so a neighbour is one unaligned load. Each lane is masked to its own cells, so every
// vector width adds the same terms in the same order.
//
// The push is the offset times reach / distance - 1. With s = 1 - (distance / reach)², the polynomial 2 s⁴ + s / 2 has
// that factor's slope at first contact and follows its curve, and needs no root. It must keep rising, or bodies under
// pressure pair up. Beyond `deep_overlap` it does not, so those few bodies are left to the float code.

inline constexpr float deep_overlap = 0.9F;
inline constexpr float q15 = 32768;
/// Metres for each unit of fixed-point push. The mass ratio is halved so that it fits.
inline constexpr float metres_per_push = 2 * small_pair_stiffness * max_mass_ratio / fixed_unit;
inline constexpr float metres_per_blockage = metres_per_push * q15 / TC_HEADING_UNIT;

/// Offsets from a lane's own row, from `first` up to but not including `last`.
struct Run {
    std::int32_t first;
    std::int32_t last;
};
using Runs = std::array<Run, 3>;

/// What each body of a chunk needs besides its own entries in the neighbour columns.
struct OwnColumns {
    PerRow<std::int32_t> cell;
    PerRow<std::int16_t> heading_x;
    PerRow<std::int16_t> heading_y;
    PerRow<std::int16_t> inverse_reach_squared; ///< see `OwnShape`
    PerRow<std::int16_t> inverse_mass;
};

HWY_INLINE std::int16_t fixed_gap(const TcCrowd& crowd) {
    return static_cast<std::int16_t>(round_to_int(crowd.settings.gap * fixed_unit));
}

template <class D> HWY_INLINE void write_own_columns(D d, const TcCrowd& crowd, RowRange range, OwnColumns& own) {
    const Ints<D> di;
    const Rows& rows = crowd.rows;
    const Layout layout = crowd.grid.layout;
    PerRow<OwnShape> shapes;
    look_up_types(rows, range, crowd.types.own_shapes, shapes);
    for (std::uint32_t row = range.begin; row < range.end; row += static_cast<std::uint32_t>(hn::Lanes(d))) {
        const std::uint32_t at = row - range.begin;
        hn::Store(cells_of(d, layout, hn::LoadU(d, &rows.x[row]), hn::LoadU(d, &rows.y[row])), di, &own.cell[at]);
        const auto heading = load_bits(d, &rows.heading[row]);
        store_shorts(signed_low_half(heading), &own.heading_x[at]);
        store_shorts(signed_high_half(heading), &own.heading_y[at]);
        const auto shape = load_bits(d, &shapes[at]);
        // At a bottleneck, any overlap counts as deep, so that the float code can give the right of way.
        store_shorts(hn::IfThenElse(lacks(load_bits(d, &rows.traits[row]), at_bottleneck), low_half(shape),
                                    hn::Set(di, INT16_MAX)),
                     &own.inverse_reach_squared[at]);
        store_shorts(signed_high_half(shape), &own.inverse_mass[at]);
    }
}

/// The offsets at which any of `count` consecutive rows has a neighbour. Each row loads the starts of a few cells as
/// one vector, of which only the first and the last are used. That is faster than gathering, or than comparing scalars.
template <std::size_t MaxLanes>
HWY_INLINE Runs neighbour_runs(const Grid& grid, const std::int32_t* cells, std::uint32_t row, std::uint32_t count) {
    const hn::CappedTag<std::int32_t, std::min<std::size_t>(MaxLanes, 8)> d;
    constexpr int width = 2 * cells_per_reach + 1;
    constexpr int last_lane = std::min(width, static_cast<int>(hn::MaxLanes(d)) - 1);
    const std::ptrdiff_t columns = grid.layout.columns;
    const auto* starts = reinterpret_cast<const std::int32_t*>(grid.starts.data()) - cells_per_reach;
    auto own = hn::Set(d, static_cast<std::int32_t>(row));
    auto first_below = hn::Set(d, INT32_MAX);
    auto first_level = first_below;
    auto first_above = first_below;
    auto last_below = hn::Set(d, INT32_MIN);
    auto last_level = last_below;
    auto last_above = last_below;
    const auto widen = [&](auto& first, auto& last, const std::int32_t* left) HWY_ATTR {
        const auto offsets = hn::LoadU(d, left) - own;
        first = hn::Min(first, offsets);
        last = hn::Max(last, last_lane == width ? offsets : hn::LoadU(d, left + width - last_lane) - own);
    };
#pragma GCC unroll 4
    for (std::uint32_t i = 0; i < count; ++i) {
        widen(first_below, last_below, starts + cells[i] - columns);
        widen(first_level, last_level, starts + cells[i]);
        widen(first_above, last_above, starts + cells[i] + columns);
        own = own + hn::Set(d, 1);
    }
    const auto run = [](auto first, auto last) HWY_ATTR {
        return Run{hn::GetLane(first), hn::ExtractLane(last, last_lane)};
    };
    return {run(first_below, last_below), run(first_level, last_level), run(first_above, last_above)};
}

/// Whether the rows that a vector would read span so many cells that 16 bits cannot tell them apart.
HWY_INLINE bool cells_may_wrap(const TcCrowd& crowd, std::int64_t first_row, std::int64_t last_row) {
    const Layout& layout = crowd.grid.layout;
    if (layout.cells() <= 0xFFFF) return false;
    const float height = crowd.rows.y[std::min<std::int64_t>(last_row, crowd.grid.small_rows() - 1)] -
                         crowd.rows.y[std::max<std::int64_t>(first_row, 0)];
    return (height * layout.lines_per_metre + 5) * static_cast<float>(layout.columns) > 0xFFFF;
}

/// Returns the lanes that are in a deep overlap.
template <class D>
HWY_INLINE auto add_pressure(D d, const TcCrowd& crowd, const OwnColumns& own, std::uint32_t row, std::uint32_t at,
                             const Runs& runs, Pressure<std::int16_t>& pressure) {
    const hn::RebindToUnsigned<D> du;
    const NeighbourColumns& columns = crowd.grid.neighbours;
    const std::int16_t* xs = &columns.x[row];
    const std::int16_t* ys = &columns.y[row];
    const std::int16_t* cells = &columns.cell[row];
    const std::int16_t* radii = &columns.radius[row];
    const std::int16_t* masses = &columns.mass[row];
    const std::int16_t* standing = &columns.standing[row];
    const auto unsigned_square = [du](auto value)
                                     HWY_ATTR { return hn::BitCast(du, hn::MulFixedPoint15(value, value)); };

    const auto x = hn::LoadU(d, xs);
    const auto y = hn::LoadU(d, ys);
    const auto own_reach = hn::LoadU(d, radii) + hn::Set(d, fixed_gap(crowd));
    const auto max_mass = hn::LoadU(d, masses) + hn::LoadU(d, masses);
    const auto heading_x = hn::LoadU(d, &own.heading_x[at]);
    const auto heading_y = hn::LoadU(d, &own.heading_y[at]);
    const auto inverse_reach_squared = hn::LoadU(d, &own.inverse_reach_squared[at]);
    const auto inverse_mass = hn::LoadU(d, &own.inverse_mass[at]);
    auto push_x = hn::Zero(d);
    auto push_y = hn::Zero(d);
    auto against_heading = hn::Zero(d);
    auto deepest = hn::Zero(d);

    for (int line = 0; line < 3; ++line) {
        // Subtracting this maps a lane's own cells to the lowest signed values, so that one comparison finds them.
        const int shift = (line - 1) * crowd.grid.layout.columns - cells_per_reach + 0x8000;
        const auto first_cell = hn::LoadU(d, cells) + hn::Set(d, static_cast<std::int16_t>(shift));
        // Offset 0 is the body itself.
        const auto [first, last] = runs[line];
        for (std::ptrdiff_t offset = first + (first == 0 ? 1 : 0); offset < last; offset += offset == -1 ? 2 : 1) {
            const auto is_own =
                hn::LoadU(d, cells + offset) - first_cell < hn::Set(d, INT16_MIN + 2 * cells_per_reach + 1);
            const auto dx = x - hn::LoadU(d, xs + offset);
            const auto dy = y - hn::LoadU(d, ys + offset);
            const auto reach_squared =
                unsigned_square(hn::IfThenElseZero(is_own, own_reach + hn::LoadU(d, radii + offset)));
            const auto inside = hn::BitCast(
                d, hn::SaturatedSub(hn::SaturatedSub(reach_squared, unsigned_square(dx)), unsigned_square(dy)));
            deepest = hn::Max(deepest, inside);
            auto s = inside * inverse_reach_squared;
            // It overflows only in a deep overlap, whose sums are discarded. Scalar code must still not square -32768.
            if constexpr (hn::MaxLanes(D{}) == 1) s = hn::Max(s, hn::Zero(d));
            const auto mass_ratio = hn::Min(hn::LoadU(d, masses + offset), max_mass) * inverse_mass;
            const auto s2 = hn::MulFixedPoint15(s, s);
            const auto factor = hn::SaturatedAdd(hn::MulFixedPoint15(s2, s2), hn::ShiftRight<2>(s));
            const auto weight = hn::MulFixedPoint15(factor, mass_ratio);
            const auto away_x = hn::MulFixedPoint15(dx, weight);
            const auto away_y = hn::MulFixedPoint15(dy, weight);
            push_x = hn::SaturatedAdd(push_x, away_x);
            push_y = hn::SaturatedAdd(push_y, away_y);
            const auto along = hn::MulFixedPoint15(away_x, heading_x) + hn::MulFixedPoint15(away_y, heading_y);
            against_heading = hn::Min(against_heading, hn::MulFixedPoint15(along, hn::LoadU(d, standing + offset)));
        }
    }
    // Either s is deep, or it overflowed, or the body is so far below the mean size that s cannot tell.
    const auto deepest_s = hn::BitCast(du, deepest * inverse_reach_squared);
    const auto excess = hn::Or(hn::SaturatedSub(deepest_s, hn::Set(du, static_cast<std::uint16_t>(deep_overlap * q15))),
                               hn::MulHigh(hn::BitCast(du, deepest), hn::BitCast(du, inverse_reach_squared)));
    const auto own_reach_squared = hn::BitCast(d, unsigned_square(own_reach + hn::LoadU(d, radii)));
    const auto is_deep =
        hn::Or(hn::BitCast(d, excess) != hn::Zero(d),
               deepest > hn::MulFixedPoint15(own_reach_squared, hn::Set(d, static_cast<std::int16_t>(0.97F * q15))));
    hn::StoreU(hn::IfThenZeroElse(is_deep, push_x), d, &pressure.push_x[at]);
    hn::StoreU(hn::IfThenZeroElse(is_deep, push_y), d, &pressure.push_y[at]);
    hn::StoreU(hn::IfThenZeroElse(is_deep, hn::Zero(d) - against_heading), d, &pressure.blockage[at]);
    return is_deep;
}

inline void separate_singly(const TcCrowd& crowd, const OwnColumns& own, RowRange rows, std::uint32_t first_row,
                            Pressure<std::int16_t>& pressure, RowList& deep) {
    const hn::CappedTag<std::int16_t, 1> d;
    for (std::uint32_t row = rows.begin; row < rows.end; ++row) {
        const Runs runs = neighbour_runs<1>(crowd.grid, &own.cell[row - first_row], row, 1);
        if (!hn::AllFalse(d, add_pressure(d, crowd, own, row, row - first_row, runs, pressure)))
            deep.rows[deep.count++] = row;
    }
}

template <std::size_t MaxLanes>
void separate(const TcCrowd& crowd, RowRange range, Pressure<std::int16_t>& pressure, RowList& deep) {
    OwnColumns own;
    write_own_columns(Floats<MaxLanes>{}, crowd, range, own);
    deep.count = 0;
    const hn::CappedTag<std::int16_t, MaxLanes> d;
    constexpr auto lanes = static_cast<std::uint32_t>(hn::MaxLanes(d));
    if constexpr (lanes == 1) return separate_singly(crowd, own, range, range.begin, pressure, deep);

    // Finding all the runs first lets the processor resolve each loop's length long before it reaches the end.
    std::array<Runs, chunk_rows / 8> all_runs;
    const std::uint32_t count = range.end - range.begin;
    for (std::uint32_t at = 0; at < count; at += lanes)
        all_runs[at / lanes] =
            neighbour_runs<MaxLanes>(crowd.grid, &own.cell[at], range.begin + at, std::min(lanes, count - at));

    for (std::uint32_t at = 0; at < count; at += lanes) {
        const Runs& runs = all_runs[at / lanes];
        const RowRange rows{range.begin + at, std::min(range.begin + at + lanes, range.end)};
        if (cells_may_wrap(crowd, std::int64_t{rows.begin} + runs[0].first, std::int64_t{rows.end} + runs[2].last)) {
            separate_singly(crowd, own, rows, range.begin, pressure, deep);
        } else if (const auto is_deep = add_pressure(d, crowd, own, rows.begin, at, runs, pressure);
                   !hn::AllFalse(d, is_deep)) {
            std::array<std::int16_t, lanes> flags;
            hn::StoreU(hn::VecFromMask(d, is_deep), d, flags.data());
            for (std::uint32_t row = rows.begin; row < rows.end; ++row) {
                deep.rows[deep.count] = row;
                deep.count += flags[row - rows.begin] & 1;
            }
        }
    }
}
