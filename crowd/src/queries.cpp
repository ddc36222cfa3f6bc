// Spatial queries. The grid finds candidates, and each is then tested exactly.
#include "crowd.h"

using namespace tc;

namespace {

constexpr float max_extent = 1e9F;

bool is_valid_shape(const Capsule& shape) {
    return is_within(shape.from, max_extent) && is_within(shape.to, max_extent) &&
           in_range(shape.radius, 0, max_extent);
}

/// Calls `visit(row)` for each living body that passes `test(row)`, among those near the shape, until it returns false.
template <class Test, class Visit>
void for_each_body(const TcCrowd& crowd, const Capsule& near, Test test, Visit visit) {
    bool goes_on = true;
    const auto scan = [&](RowRange range) {
        for (std::uint32_t row = range.begin; row < range.end && goes_on; ++row)
            if (test(row) && !crowd.is_vacant(row)) goes_on = visit(row);
    };
    crowd.grid.ranges(near, scan);
    scan({crowd.grid.sorted_rows, crowd.rows.size()});
}

template <class Visit> void for_each_touching(const TcCrowd& crowd, const Capsule& shape, Visit visit) {
    const Vec2 along = shape.to - shape.from;
    const float squared = length_squared(along);
    const auto touches = [&](std::uint32_t row) {
        const Vec2 centre = crowd.rows.position(row);
        const Vec2 nearest =
            squared > 0 ? shape.from + along * saturate(dot(centre - shape.from, along) / squared) : shape.from;
        return length_squared(centre - nearest) <= square(shape.radius + crowd.type_at(row).def.radius);
    };
    for_each_body(crowd, shape, touches, visit);
}

/// Keeps the body with the lowest score, among those that a filter allows.
struct BestBody {
    const TcCrowd& crowd;
    TcFilter* filter;
    void* context;
    TcBodyId id{};
    float score = 0;

    bool consider(std::uint32_t row, float candidate) {
        if ((id.generation == 0 || std::pair{candidate, crowd.rows.slot[row]} < std::pair{score, id.slot}) &&
            (filter == nullptr || filter(context, crowd.id_at(row), row))) {
            id = crowd.id_at(row);
            score = candidate;
        }
        return true;
    }
};

} // namespace

TcResult tc_query_circle(const TcCrowd* crowd, TcVec2 centre, float radius, TcVisit* visit, void* context) {
    return tc_query_capsule(crowd, centre, centre, radius, visit, context);
}

TcResult tc_query_capsule(const TcCrowd* crowd, TcVec2 from, TcVec2 to, float radius, TcVisit* visit, void* context) {
    if (crowd == nullptr || visit == nullptr || !is_valid_shape({from, to, radius})) return TC_INVALID_ARGUMENT;
    for_each_touching(*crowd, {from, to, radius},
                      [&](std::uint32_t row) { return visit(context, crowd->id_at(row), row); });
    return TC_OK;
}

TcResult tc_query_box(const TcCrowd* crowd, TcVec2 low, TcVec2 high, TcVisit* visit, void* context) {
    if (crowd == nullptr || visit == nullptr || !is_valid_shape({low, high, 0}) || low.x > high.x || low.y > high.y)
        return TC_INVALID_ARGUMENT;
    // The capsule lies along the box's longer axis, and covers it.
    const Vec2 half = (high - low) * 0.5F;
    const Vec2 inset = half.x < half.y ? Vec2{half.x, 0} : Vec2{0, half.y};
    const auto touches = [&](std::uint32_t row) {
        const Vec2 centre = crowd->rows.position(row);
        const Vec2 nearest{std::clamp(centre.x, low.x, high.x), std::clamp(centre.y, low.y, high.y)};
        return length_squared(centre - nearest) <= square(crowd->type_at(row).def.radius);
    };
    for_each_body(*crowd, {low + inset, high - inset, inset.x + inset.y + 0.01F}, touches,
                  [&](std::uint32_t row) { return visit(context, crowd->id_at(row), row); });
    return TC_OK;
}

TcResult tc_query_nearest(const TcCrowd* crowd, TcVec2 point, float radius, TcFilter* filter, void* context,
                          TcHit* hit) {
    radius = std::min(radius, max_extent);
    if (crowd == nullptr || hit == nullptr || !is_valid_shape(disc(point, radius))) return TC_INVALID_ARGUMENT;
    BestBody best{*crowd, filter, context};
    const auto squared_to = [&](std::uint32_t row) { return length_squared(crowd->rows.position(row) - point); };
    // In a dense crowd the answer is close by, so the search starts small and widens.
    for (float searched = std::min(radius, 3.0F);; searched = std::min(radius, searched * 3)) {
        for_each_body(
            *crowd, disc(point, searched), [&](std::uint32_t row) { return squared_to(row) <= square(searched); },
            [&](std::uint32_t row) { return best.consider(row, squared_to(row)); });
        if (best.id.generation != 0 || searched == radius) break;
    }
    *hit = {best.id, std::sqrt(best.score)};
    return TC_OK;
}

TcResult tc_query_ray(const TcCrowd* crowd, TcVec2 from, TcVec2 to, TcFilter* filter, void* context, TcHit* hit) {
    if (crowd == nullptr || hit == nullptr || !is_valid_shape({from, to, 0})) return TC_INVALID_ARGUMENT;
    BestBody best{*crowd, filter, context};
    const Vec2 direction = normalize_or(to - from, {1, 0});
    for_each_touching(*crowd, {from, to, 0}, [&](std::uint32_t row) {
        const Vec2 offset = crowd->rows.position(row) - from;
        const float half_chord_squared =
            square(crowd->type_at(row).def.radius) - square(dot(offset, left_of(direction)));
        return best.consider(row,
                             std::max(dot(offset, direction) - std::sqrt(std::max(half_chord_squared, 0.0F)), 0.0F));
    });
    *hit = {best.id, best.score};
    return TC_OK;
}

TcResult tc_query_excess(const TcCrowd* crowd, uint32_t per_square_metre, uint32_t large_bodies, TcVisit* visit,
                         void* context) {
    if (crowd == nullptr || visit == nullptr || !crowd->grid.is_fresh || !in_range(per_square_metre, 1, 1000000))
        return TC_INVALID_ARGUMENT;
    const Grid& grid = crowd->grid;
    bool goes_on = true;
    const auto visit_rows = [&](std::uint64_t begin, std::uint64_t end) {
        for (std::uint64_t row = begin; row < end && goes_on; ++row)
            if (const auto at = static_cast<std::uint32_t>(row); !crowd->is_vacant(at))
                goes_on = visit(context, crowd->id_at(at), at);
    };
    // Checking every `limit`th row is enough: an overfull cell cannot fit between two of them.
    const float area = std::max(square(grid.layout.line_height()) / cells_per_reach, 1.0F);
    const auto limit = static_cast<std::uint64_t>(static_cast<float>(per_square_metre) * area);
    for (std::uint64_t row = limit; row < grid.small_rows(); row += limit) {
        const Buffer<std::int16_t>& cells = grid.neighbours.cell;
        cells.prefetch(row + 8 * limit);
        // An overfull cell also holds the row this far before or after.
        const std::uint64_t step = std::min<std::uint64_t>(limit / 2, 8);
        if (cells[row] != cells[row - step] && cells[row] != cells[row + step]) continue;
        const Vec2 at = crowd->rows.position(static_cast<std::uint32_t>(row));
        const std::uint32_t* cell =
            &grid.starts[grid.layout.line_at(at.y) * grid.layout.columns + grid.layout.column_at(at.x)];
        visit_rows(std::max(cell[0] + limit, row), std::min<std::uint64_t>(cell[1], row + limit));
    }
    visit_rows(std::uint64_t{grid.small_rows()} + large_bodies, grid.sorted_rows);
    return TC_OK;
}
