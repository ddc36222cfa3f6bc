// Choosing who steers, and turning pressure into movement.

template <std::size_t MaxLanes>
void select_due(const TcCrowd& crowd, const Scene& scene, RowRange range, RowList& due) {
    const Floats<MaxLanes> d;
    const Ints<decltype(d)> di;
    const Rows& rows = crowd.rows;
    // Each slot has a phase from 0 to 65535, and steers when the step's window of phases reaches it.
    const auto window = [&](std::int32_t interval) {
        const auto turn = static_cast<std::int32_t>(crowd.step_count % static_cast<std::uint32_t>(interval));
        return Run{(turn << 16) / interval, ((turn + 1) << 16) / interval};
    };
    const Run near = window(crowd.settings.near_interval);
    const Run far = window(crowd.settings.far_interval);
    const auto near_squared = hn::Set(d, square(crowd.settings.near_distance));
    select_rows(d, range, due, [&](std::uint32_t row) HWY_ATTR {
        auto is_near = low_half(load_bits(d, &rows.pace[row])) == hn::Zero(di); // so that a standing body starts soon
        for (const Vec2 target : scene.chased()) {
            const auto dx = hn::LoadU(d, &rows.x[row]) - hn::Set(d, target.x);
            const auto dy = hn::LoadU(d, &rows.y[row]) - hn::Set(d, target.y);
            is_near = hn::Or(is_near, hn::RebindMask(di, dx * dx + dy * dy <= near_squared));
        }
        // The golden ratio spreads any run of slots evenly.
        const auto phase = low_half(hn::And(load_bits(d, &rows.slot[row]), hn::Set(di, 0x7FFF)) * hn::Set(di, 40503));
        const auto is_early = phase < hn::IfThenElse(is_near, hn::Set(di, near.first), hn::Set(di, far.first));
        const auto has_begun = phase < hn::IfThenElse(is_near, hn::Set(di, near.last), hn::Set(di, far.last));
        const auto is_free = lacks(load_bits(d, &rows.traits[row]), TC_BODY_MANUAL | TC_BODY_PINNED);
        return hn::And(hn::AndNot(is_early, has_begun), is_free);
    });
}

template <std::size_t MaxLanes>
void list_near_walls(const TcCrowd& crowd, const Map& scene_map, RowRange range, RowList& near_walls) {
    const Floats<MaxLanes> d;
    const Ints<decltype(d)> di;
    const Map map = scene_map;
    // A position off the map is clamped to a tile at its edge, which has no room.
    PerRow<std::int32_t> tiles;
    const auto tile = [&](const float* at, std::int32_t first, std::int32_t count) HWY_ATTR {
        const auto index =
            hn::Floor(hn::LoadU(d, at) * hn::Set(d, map.tiles_per_metre)) - hn::Set(d, static_cast<float>(first));
        return truncate(di, hn::Clamp(index, hn::Zero(d), hn::Set(d, static_cast<float>(count - 1))));
    };
    const std::uint32_t count = range.end - range.begin;
    for (std::uint32_t at = 0; at < count; at += static_cast<std::uint32_t>(hn::Lanes(d)))
        hn::Store(tile(&crowd.rows.y[range.begin + at], map.first_y, map.height) * hn::Set(di, map.width) +
                      tile(&crowd.rows.x[range.begin + at], map.first_x, map.width),
                  di, &tiles[at]);
#pragma GCC unroll 8
    for (std::size_t at = 0; at < count; ++at) tiles[at] = map.tiles[tiles[at]];

    select_rows(d, range, near_walls, [&](std::uint32_t row) HWY_ATTR {
        const auto clearance = hn::ShiftRight<clearance_shift>(hn::Load(di, &tiles[row - range.begin]));
        const auto room = hn::ConvertTo(d, clearance - hn::Set(di, 1)) * hn::Set(d, map.tile_size);
        const auto moved = hn::Abs(hn::LoadU(d, &crowd.spare.x[row]) - hn::LoadU(d, &crowd.rows.x[row])) +
                           hn::Abs(hn::LoadU(d, &crowd.spare.y[row]) - hn::LoadU(d, &crowd.rows.y[row]));
        const auto radius = load_shorts(d, &crowd.grid.neighbours.radius[row]) * hn::Set(d, 1 / fixed_unit);
        const auto traits = load_bits(d, &crowd.rows.traits[row]);
        const auto is_near = hn::Or(hn::RebindMask(di, room < radius + moved), hn::Not(lacks(traits, large)));
        return hn::And(is_near, lacks(traits, vacant));
    });
}

/// A blocked body stops pushing forward. This, rather than stiffer separation, keeps a large crowd from collapsing.
template <std::size_t MaxLanes>
void integrate(TcCrowd& crowd, const Scene& scene, RowRange range, const Pressure<std::int16_t>& fixed,
               const Pressure<float>& exact, RowList& near_walls) {
    const Floats<MaxLanes> d;
    const Ints<decltype(d)> di;
    const TcSettings settings = crowd.settings;
    Rows& rows = crowd.rows;
    PerRow<float> top_speeds;
    look_up_types(rows, range, crowd.types.top_speeds, top_speeds);
    const auto zero = hn::Zero(d);
    const auto one = hn::Set(d, 1.0F);
    for (std::uint32_t row = range.begin; row < range.end; row += static_cast<std::uint32_t>(hn::Lanes(d))) {
        const std::uint32_t at = row - range.begin;
        const auto traits = load_bits(d, &rows.traits[row]);
        const auto pace = load_bits(d, &rows.pace[row]);
        const auto heading = load_bits(d, &rows.heading[row]);
        const auto heading_x = hn::ConvertTo(d, signed_low_half(heading)) * hn::Set(d, 1.0F / TC_HEADING_UNIT);
        const auto heading_y = hn::ConvertTo(d, signed_high_half(heading)) * hn::Set(d, 1.0F / TC_HEADING_UNIT);
        const auto desired_speed = hn::ConvertTo(d, low_half(pace)) * hn::Set(d, 1 / speed_unit);
        const auto top = hn::Max(hn::Load(d, &top_speeds[at]), desired_speed);
        const auto push_speed = [&](const PerRow<std::int16_t>& coarse, const PerRow<float>& fine) HWY_ATTR {
            return (load_shorts(d, &coarse[at]) * hn::Set(d, metres_per_push) + hn::Load(d, &fine[at])) *
                   hn::Set(d, settings.stiffness);
        };

        const auto blocked = hn::Max(load_shorts(d, &fixed.blockage[at]) * hn::Set(d, metres_per_blockage),
                                     hn::Load(d, &exact.blockage[at])) *
                             hn::Set(d, 1 / settings.block_depth);
        const auto speed = desired_speed * hn::Max(one - blocked, zero);
        // A blocked body moves sideways, always to the same side, so a jam rotates. This stops at `crush_depth`.
        const auto headroom = (hn::Set(d, settings.crush_depth / settings.block_depth) - blocked) * hn::Set(d, 2.0F);
        const auto lateral =
            desired_speed * hn::Set(d, settings.swirl) * hn::Clamp(hn::Min(blocked * blocked, headroom), zero, one);
        const auto velocity_x = heading_x * speed - heading_y * lateral + push_speed(fixed.push_x, exact.push_x);
        const auto velocity_y = heading_y * speed + heading_x * lateral + push_speed(fixed.push_y, exact.push_y);
        const auto per_top_speed =
            hn::IfThenElseZero(hn::RebindMask(d, lacks(traits, TC_BODY_PINNED)),
                               one / hn::Max(hn::Sqrt(velocity_x * velocity_x + velocity_y * velocity_y), top));

        const auto seconds = per_top_speed * top * hn::Set(d, settings.time_step);
        const auto moved = [&](const Buffer<float>& from, auto velocity) HWY_ATTR {
            return hn::Clamp(hn::LoadU(d, &from[row]) + velocity * seconds, hn::Set(d, -TC_MAX_COORDINATE),
                             hn::Set(d, TC_MAX_COORDINATE));
        };
        hn::StoreU(moved(rows.x, velocity_x), d, &crowd.spare.x[row]);
        hn::StoreU(moved(rows.y, velocity_y), d, &crowd.spare.y[row]);

        const auto forward = hn::Clamp((velocity_x * heading_x + velocity_y * heading_y) * per_top_speed, zero, one);
        const auto before = hn::ConvertTo(d, signed_high_half(pace));
        const auto progress =
            truncate(di, before + (forward * hn::Set(d, progress_unit) - before) * hn::Set(d, settings.smoothing) +
                             hn::Set(d, 0.5F));
        hn::StoreU(hn::Or(hn::ShiftLeft<16>(progress), low_half(pace)), di,
                   reinterpret_cast<std::int32_t*>(&rows.pace[row]));
    }
    near_walls.count = 0;
    if (scene.map) list_near_walls<MaxLanes>(crowd, *scene.map, range, near_walls);
}
