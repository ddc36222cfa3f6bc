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

Box CardRow::box(std::size_t index, std::size_t count) const {
    constexpr float max_width = 1098;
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

std::vector<Control> paged_footer(const Page& page, std::vector<Control> buttons,
                                  const std::function<void(int)>& turn_to) {
    if (page.page_count > 1) {
        buttons.insert(buttons.begin(), Control{"‹ Previous", [turn_to, to = page.index - 1] { turn_to(to); }});
        buttons.push_back({"Next ›", [turn_to, to = page.index + 1] { turn_to(to); }});
    }
    return button_row(294, 220, std::move(buttons));
}

} // namespace totality
