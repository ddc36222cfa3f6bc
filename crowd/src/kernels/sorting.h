// The parts of sorting that run in lanes.

template <class D>
HWY_INLINE void add_to_summary(D d, const Rows& rows, const Rows& moved, RowRange range, ChunkSummary& summary) {
    const Ints<D> di;
    auto left = hn::Set(d, summary.low.x);
    auto bottom = hn::Set(d, summary.low.y);
    auto right = hn::Set(d, summary.high.x);
    auto top = hn::Set(d, summary.high.y);
    auto furthest = hn::Set(d, summary.furthest_move);
    auto minus_small = hn::Zero(di);
    auto minus_living = hn::Zero(di);
    for (std::uint32_t row = range.begin; row < range.end; row += static_cast<std::uint32_t>(hn::Lanes(d))) {
        const auto x = hn::LoadU(d, &moved.x[row]);
        const auto y = hn::LoadU(d, &moved.y[row]);
        left = hn::Min(left, x);
        bottom = hn::Min(bottom, y);
        right = hn::Max(right, x);
        top = hn::Max(top, y);
        furthest = hn::Max(furthest, hn::Max(hn::Abs(x - hn::LoadU(d, rows.x.data() + row)),
                                             hn::Abs(y - hn::LoadU(d, rows.y.data() + row))));
        const auto traits = load_bits(d, &rows.traits[row]);
        minus_small = minus_small + hn::VecFromMask(di, lacks(traits, large | vacant));
        minus_living = minus_living + hn::VecFromMask(di, lacks(traits, vacant));
    }
    summary.low = {hn::GetLane(hn::MinOfLanes(d, left)), hn::GetLane(hn::MinOfLanes(d, bottom))};
    summary.high = {hn::GetLane(hn::MaxOfLanes(d, right)), hn::GetLane(hn::MaxOfLanes(d, top))};
    summary.furthest_move = hn::GetLane(hn::MaxOfLanes(d, furthest));
    summary.small += static_cast<std::uint32_t>(-hn::GetLane(hn::SumOfLanes(di, minus_small)));
    summary.large += static_cast<std::uint32_t>(hn::GetLane(hn::SumOfLanes(di, minus_small - minus_living)));
}

template <std::size_t MaxLanes> ChunkSummary summarise(const Rows& rows, const Rows& moved, RowRange range) {
    const Floats<MaxLanes> d;
    const Vec2 first = moved.position(range.begin);
    ChunkSummary summary{.low = first, .high = first, .is_current = true};
    const auto whole = static_cast<std::uint32_t>(range.end - (range.end - range.begin) % hn::Lanes(d));
    add_to_summary(d, rows, moved, {range.begin, whole}, summary);
    add_to_summary(Floats<1>{}, rows, moved, {whole, range.end}, summary);
    return summary;
}

/// The same arithmetic as `Layout::line_at` and `Layout::column_at`. They need no clamp, since the grid was fitted to
/// these rows.
template <class D> HWY_INLINE auto lines_of(D d, const Layout& layout, hn::Vec<D> y) {
    return truncate(Ints<D>{}, (y - hn::Set(d, layout.origin.y)) * hn::Set(d, layout.lines_per_metre));
}

template <class D> HWY_INLINE auto cells_of(D d, const Layout& layout, hn::Vec<D> x, hn::Vec<D> y) {
    const Ints<D> di;
    return lines_of(d, layout, y) * hn::Set(di, layout.columns) +
           truncate(di, (x - hn::Set(d, layout.origin.x)) * hn::Set(d, layout.columns_per_metre()));
}

template <std::size_t MaxLanes>
void write_keys(const Rows& rows, const Layout& grid_layout, RowRange range, PerRow<std::uint32_t>& keys) {
    const Floats<MaxLanes> d;
    const Ints<decltype(d)> di;
    const Layout layout = grid_layout;
    const float* xs = rows.x.data();
    const float* ys = rows.y.data();
    for (std::uint32_t row = range.begin; row < range.end; row += static_cast<std::uint32_t>(hn::Lanes(d))) {
        const auto y = hn::LoadU(d, ys + row);
        const auto traits = load_bits(d, &rows.traits[row]);
        const auto key =
            hn::IfThenElse(lacks(traits, large), cells_of(d, layout, hn::LoadU(d, xs + row), y),
                           lines_of(d, layout, y) + hn::Set(di, static_cast<std::int32_t>(layout.cells())));
        static_assert(vacant << flags_shift == std::int32_t{1} << 31 && no_key == 0xFFFFFFFF);
        hn::Store(hn::Or(key, hn::ShiftRight<31>(traits)), di,
                  reinterpret_cast<std::int32_t*>(keys.data() + (row - range.begin)));
    }
}

template <std::size_t MaxLanes>
std::uint32_t exclusive_sum(std::uint32_t* counts, std::size_t size, std::uint32_t total) {
    std::size_t i = 0;
#if HWY_TARGET != HWY_SCALAR
    if constexpr (MaxLanes > 1) {
        const hn::FixedTag<std::uint32_t, 4> d;
        auto before = hn::Set(d, total);
        for (; i + 4 <= size; i += 4) {
            const auto own = hn::LoadU(d, counts + i);
            const auto pairs = own + hn::ShiftLeftLanes<1>(d, own);
            const auto sums = pairs + hn::ShiftLeftLanes<2>(d, pairs);
            hn::StoreU(before + sums - own, d, counts + i);
            before = before + hn::Broadcast<3>(sums);
        }
        total = hn::GetLane(before);
    }
#endif
    for (; i < size; ++i) total += std::exchange(counts[i], total);
    return total;
}

/// Few rows change places from one step to the next, so most of a vector comes from one vector of the old rows, and is
/// moved with a shuffle. The strays are then moved one by one.
template <std::size_t MaxLanes>
void permute(const Rows& from, const PerRow<std::uint32_t>& sources, RowRange range, Rows& to) {
    const Floats<MaxLanes> d;
    const Ints<decltype(d)> di;
    constexpr auto lanes = static_cast<std::int32_t>(hn::MaxLanes(d));
    std::array<const std::int32_t*, column_count> old_columns{};
    std::array<std::int32_t*, column_count> new_columns{};
    std::size_t listed = 0;
    each_column(
        [&](const auto& old_column, auto& new_column) {
            old_columns[listed] = reinterpret_cast<const std::int32_t*>(old_column.data());
            new_columns[listed++] = reinterpret_cast<std::int32_t*>(&new_column[range.begin]);
        },
        from, to);

    const std::uint32_t count = range.end - range.begin;
    std::uint32_t shuffled = 0;
    RowList strays;
    if constexpr (lanes >= 4) {
        shuffled = count - count % lanes;
        select_rows(d, {0, shuffled}, strays, [&](std::uint32_t at) HWY_ATTR {
            // The median of three guesses at where the vector starts, since any one row may be a stray.
            const auto guess = [&](std::int32_t lane) { return static_cast<std::int32_t>(sources[at + lane]) - lane; };
            const std::int32_t a = guess(0);
            const std::int32_t b = guess(lanes / 2);
            const std::int32_t first = std::max(std::min(a, b), std::min(std::max(a, b), guess(lanes - 1)));
            const auto offsets = load_bits(d, &sources[at]) - hn::Set(di, first);
            const auto within = hn::And(offsets, hn::Set(di, lanes - 1));
            const auto shuffle = hn::IndicesFromVec(di, within);
#pragma GCC unroll 6
            for (std::size_t i = 0; i < column_count; ++i) {
                if (at % rows_per_line == 0) prefetch(new_columns[i], at + chunk_rows);
                hn::StoreU(hn::TableLookupLanes(hn::LoadU(di, old_columns[i] + first), shuffle), di,
                           new_columns[i] + at);
            }
            return within != offsets;
        });
    }
    for (std::uint32_t at = shuffled; at < count; ++at) strays.rows[strays.count++] = at;
    for (const std::size_t at : strays) {
        const std::size_t source = sources[at];
#pragma GCC unroll 6
        for (std::size_t i = 0; i < column_count; ++i)
            std::memcpy(new_columns[i] + at, old_columns[i] + source, sizeof(std::int32_t));
    }
}

template <std::size_t MaxLanes>
void write_neighbour_columns(const Rows& rows, const BodyTypes& types, RowRange range, Grid& grid) {
    const Layout layout = grid.layout;
    NeighbourColumns& to = grid.neighbours;
    PerRow<FixedShape> shapes;
    look_up_types(rows, range, types.shapes, shapes);
    within_range(Floats<MaxLanes>{}, range, [&](auto d, std::uint32_t row) HWY_ATTR {
        const Ints<decltype(d)> di;
        const auto x = hn::LoadU(d, rows.x.data() + row);
        const auto y = hn::LoadU(d, rows.y.data() + row);
        const auto shape = load_bits(d, &shapes[row - range.begin]);
        const auto progress = signed_high_half(load_bits(d, &rows.pace[row]));
        store_shorts(signed_low_half(truncate(di, x * hn::Set(d, fixed_unit))), &to.x[row]);
        store_shorts(signed_low_half(truncate(di, y * hn::Set(d, fixed_unit))), &to.y[row]);
        store_shorts(signed_low_half(cells_of(d, layout, x, y)), &to.cell[row]);
        store_shorts(low_half(shape), &to.radius[row]);
        store_shorts(signed_high_half(shape), &to.mass[row]);
        store_shorts(hn::Set(di, static_cast<std::int32_t>(progress_unit)) - progress, &to.standing[row]);
        const auto heading = load_bits(d, &rows.heading[row]);
        store_shorts(hn::Or(hn::ShiftLeft<8>(hn::ShiftRight<24>(heading)),
                            hn::And(hn::ShiftRight<8>(heading), hn::Set(di, 0xFF))),
                     &to.heading[row]);
    });
}
