#include "client/ui/layout.h"

namespace totality {

std::vector<Control> button_row(float y, float width, std::vector<Control> controls) {
    float x = -(width + 12) * static_cast<float>(controls.size() - 1) / 2;
    for (Control& control : controls) {
        control.box = Box::centred_at({x, y}, {width, 44});
        x += width + 12;
    }
    return controls;
}

std::vector<Control> button_column(Vec2 first, float width, std::vector<Control> controls) {
    constexpr float pitch = 47;
    for (Control& control : controls) {
        control.box = Box::centred_at(first, {width, pitch - 6});
        first.y += pitch;
    }
    return controls;
}

std::vector<Control> joined_controls(std::initializer_list<std::vector<Control>> lists) {
    std::vector<Control> controls;
    for (const std::vector<Control>& list : lists) controls.insert(controls.end(), list.begin(), list.end());
    return controls;
}

Box compact_area(const CanvasShape& shape) {
    return shape.bounds().grown(-10);
}

Box back_box(const CanvasShape& shape) {
    if (!shape.is_compact()) return {{-556, 320}, {-430, 358}};
    return compact_area(shape).cut_top(touch_size).cut_left(104);
}

Box grid_cell(Box area, int columns, float row_height, int index) {
    const Vec2 pitch{(area.size().x + grid_gap) / static_cast<float>(columns), row_height};
    const auto [row, column] = std::div(index, columns);
    const Vec2 corner = area.low + Vec2{pitch.x * static_cast<float>(column), pitch.y * static_cast<float>(row)};
    return {corner, corner + pitch - Vec2{grid_gap, grid_gap}};
}

Box cut_grid(Box& area, int columns, float row_height, std::size_t count) {
    const std::size_t rows = (count + columns - 1) / columns;
    return area.cut_top(row_height * static_cast<float>(rows));
}

std::vector<Control> button_grid(Box& area, int columns, std::vector<Control> controls) {
    for (int first = 0; first < std::ssize(controls); first += columns) {
        const int count = std::min(columns, static_cast<int>(controls.size()) - first);
        const Box row = area.cut_top(touch_row);
        for (int i = 0; i < count; ++i) controls[first + i].box = grid_cell(row, count, touch_row, i);
    }
    return controls;
}

Box CardRow::box(std::size_t index, std::size_t count) const {
    constexpr float max_width = 1098;
    if (count > max_in_row) {
        const std::size_t first_row = (count + 1) / 2;
        const CardRow half{y + (index < first_row ? -0.31F : 0.29F) * height, 0.57F * height, max_pitch, fill};
        return half.box(index % first_row, first_row);
    }
    const auto cards = static_cast<float>(count);
    const float pitch = std::min(max_width / cards, max_pitch);
    return Box::centred_at({(static_cast<float>(index) - (cards - 1) / 2) * pitch, y}, {fill * pitch, height});
}

Page page_of(std::size_t item_count, int per_page, int index) {
    const auto count = static_cast<int>(item_count);
    const int pages = std::max((count + per_page - 1) / per_page, 1);
    index = (index + pages) % pages;
    return {index, pages, index * per_page, std::min(per_page, count - index * per_page)};
}

ListLayout compact_list_layout(const CanvasShape& shape, Box area) {
    Box left = shape.is_portrait() ? area.cut_top(std::max(5.4F * touch_row, 0.52F * area.size().y))
                                   : area.cut_left(0.56F * area.size().x);
    const Box footer = left.cut_bottom(touch_size);
    return {left, footer, area.grown(-12)};
}

} // namespace totality
