#include "grid.h"

namespace tc {

std::array<int, 2> Grid::columns_under(const Capsule& shape, int line) const {
    constexpr float slack = 0.02F;
    const float margin = shape.radius + small_radius + 1.5F * drift + slack;
    const float middle = layout.origin.y + (static_cast<float>(line) + 0.5F) * layout.line_height();
    const float half = layout.line_height() / 2 + slack;
    const Vec2 along = shape.to - shape.from;

    // The part of the segment that is near enough to the line, widened by as much of the margin as is left there.
    std::array<float, 2> fractions{0, 1};
    if (std::abs(along.y) > slack)
        fractions = {saturate((middle - half - margin - shape.from.y) / along.y),
                     saturate((middle + half + margin - shape.from.y) / along.y)};
    const float short_of = std::max(std::abs(middle - shape.from.y - along.y / 2) - std::abs(along.y) / 2 - half, 0.0F);
    const float reach = std::sqrt(std::max(square(margin) - square(short_of), 0.0F));
    const auto [left, right] =
        std::minmax({shape.from.x + along.x * fractions[0], shape.from.x + along.x * fractions[1]});
    return {layout.column_at(left - reach), layout.column_at(right + reach)};
}

} // namespace tc
