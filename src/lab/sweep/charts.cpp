#include "lab/sweep/charts.h"
#include <algorithm>
#include <array>
#include <cmath>
#include <fmt/format.h>

namespace totality {

std::string line_chart(std::span<const Curve> curves, AxisScale y_scale) {
    constexpr std::array colors{"#B4650A", "#1F6FA8", "#2E8050", "#A8306E", "#6A4FB0", "#0F8C8C", "#8A7A10", "#555566"};
    constexpr float left = 52, right = 520, top = 10, bottom = 220;
    const bool is_fraction = y_scale == AxisScale::fraction;
    const auto height = [&](float y) { return is_fraction ? y : std::log10(std::max(y, 1.0F)); };
    float max_x = 60, min_y = is_fraction ? 0 : 30, max_y = 1;
    for (const Curve& curve : curves) {
        for (const Vec2 point : curve.points) {
            max_x = std::max(max_x, point.x);
            min_y = std::min(min_y, std::floor(height(point.y)));
            max_y = std::max(max_y, std::ceil(height(point.y)));
        }
    }
    min_y = std::min(min_y, max_y - 1);
    const auto to_x = [&](float x) { return mix(left, right, x / max_x); };
    const auto to_y = [&](float level) { return mix(bottom, top, (level - min_y) / (max_y - min_y)); };
    std::string svg = R"(<svg viewBox="0 0 540 245" role="img">)";
    for (int line = 0; line <= (is_fraction ? 4 : static_cast<int>(max_y - min_y)); ++line) {
        const float level = min_y + static_cast<float>(line) / (is_fraction ? 4.0F : 1.0F);
        svg += fmt::format(
            R"(<path class="grid" d="M{0} {1:.1f}H{2}"/><text x="{3}" y="{1:.1f}" dy="4" text-anchor="end">{4}</text>)",
            left, to_y(level), right, left - 6,
            is_fraction ? fmt::format("{:.0f}%", 100 * level) : fmt::format("{:g}", std::pow(10.0F, level)));
    }
    for (int minute = 0; static_cast<float>(60 * minute) <= max_x; minute += static_cast<int>(max_x / 480) + 1)
        svg += fmt::format(R"(<text x="{:.1f}" y="238" text-anchor="middle">{}:00</text>)",
                           to_x(static_cast<float>(60 * minute)), minute);
    std::string legend;
    for (std::size_t i = 0; i < curves.size(); ++i) {
        const bool is_named = curves.size() <= colors.size();
        svg += fmt::format(R"(<polyline stroke="{}" points=")", is_named ? colors[i] : "#1F6FA855");
        for (const Vec2 point : curves[i].points)
            svg += fmt::format("{:.1f},{:.1f} ", to_x(point.x), to_y(height(point.y)));
        svg += fmt::format(R"("><title>{}</title></polyline>)", escape_html(curves[i].label));
        if (is_named)
            legend +=
                fmt::format(R"(<span style="border-color:{}">{}</span>)", colors[i], escape_html(curves[i].label));
    }
    return fmt::format(R"({}</svg><p class="legend">{}</p>)", svg, legend);
}

std::string bar_chart(std::span<const BarRow> rows, BarStyle style) {
    if (rows.empty()) return R"(<p class="note">None.</p>)";
    std::string html = R"(<table class="bars">)";
    for (const auto& [label, length, value_text] : rows) {
        const std::string marks =
            style == BarStyle::plain
                ? fmt::format(R"(<i style="width:{:.1f}%"></i>)", 100 * length.value)
                : fmt::format(R"(<u style="left:{:.1f}%;width:{:.1f}%"></u><b style="left:{:.1f}%"></b>)",
                              100 * length.low, 100 * (length.high - length.low), 100 * length.value);
        html += fmt::format("<tr><th>{}<td><div>{}</div><td>{}\n", escape_html(label), marks, escape_html(value_text));
    }
    return html + "</table>";
}

} // namespace totality
