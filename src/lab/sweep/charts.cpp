#include "lab/sweep/charts.h"
#include <algorithm>
#include <array>
#include <cmath>
#include <fmt/format.h>

namespace totality {

std::string as_html(std::string_view text) {
    std::string html;
    for (const char letter : text)
        html += std::string_view{"<>&\"'"}.find(letter) == std::string_view::npos ? std::string(1, letter)
                                                                                  : fmt::format("&#{};", int{letter});
    return html;
}

std::string curves_chart(std::span<const Curve> curves, Ordinate ordinate) {
    constexpr std::array inks{"#B4650A", "#1F6FA8", "#2E8050", "#A8306E", "#6A4FB0", "#0F8C8C", "#8A7A10", "#555566"};
    constexpr float left = 52, right = 520, top = 10, bottom = 220;
    const bool is_share = ordinate == Ordinate::share;
    const auto height = [&](float y) { return is_share ? y : std::log10(std::max(y, 1.0F)); };
    float longest = 60, least = is_share ? 0 : 30, most = 1;
    for (const Curve& curve : curves) {
        for (const Vec2 point : curve.points) {
            longest = std::max(longest, point.x);
            least = std::min(least, std::floor(height(point.y)));
            most = std::max(most, std::ceil(height(point.y)));
        }
    }
    least = std::min(least, most - 1);
    const auto across = [&](float x) { return mix(left, right, x / longest); };
    const auto up = [&](float level) { return mix(bottom, top, (level - least) / (most - least)); };
    std::string svg = R"(<svg viewBox="0 0 540 245" role="img">)";
    for (int line = 0; line <= (is_share ? 4 : static_cast<int>(most - least)); ++line) {
        const float level = least + static_cast<float>(line) / (is_share ? 4.0F : 1.0F);
        svg += fmt::format(
            R"(<path class="grid" d="M{0} {1:.1f}H{2}"/><text x="{3}" y="{1:.1f}" dy="4" text-anchor="end">{4}</text>)",
            left, up(level), right, left - 6,
            is_share ? fmt::format("{:.0f}%", 100 * level) : fmt::format("{:g}", std::pow(10.0F, level)));
    }
    for (int minute = 0; static_cast<float>(60 * minute) <= longest; minute += static_cast<int>(longest / 480) + 1)
        svg += fmt::format(R"(<text x="{:.1f}" y="238" text-anchor="middle">{}:00</text>)",
                           across(static_cast<float>(60 * minute)), minute);
    std::string legend;
    for (std::size_t i = 0; i < curves.size(); ++i) {
        const bool is_named = curves.size() <= inks.size();
        svg += fmt::format(R"(<polyline stroke="{}" points=")", is_named ? inks[i] : "#1F6FA855");
        for (const Vec2 point : curves[i].points)
            svg += fmt::format("{:.1f},{:.1f} ", across(point.x), up(height(point.y)));
        svg += fmt::format(R"("><title>{}</title></polyline>)", as_html(curves[i].label));
        if (is_named)
            legend += fmt::format(R"(<span style="border-color:{}">{}</span>)", inks[i], as_html(curves[i].label));
    }
    return fmt::format(R"({}</svg><p class="legend">{}</p>)", svg, legend);
}

std::string bars_chart(std::span<const BarRow> rows, Bars style) {
    if (rows.empty()) return R"(<p class="note">None.</p>)";
    std::string html = R"(<table class="bars">)";
    for (const auto& [label, length, figure] : rows) {
        const std::string marks =
            style == Bars::plain
                ? fmt::format(R"(<i style="width:{:.1f}%"></i>)", 100 * length.value)
                : fmt::format(R"(<u style="left:{:.1f}%;width:{:.1f}%"></u><b style="left:{:.1f}%"></b>)",
                              100 * length.low, 100 * (length.high - length.low), 100 * length.value);
        html += fmt::format("<tr><th>{}<td><div>{}</div><td>{}\n", as_html(label), marks, as_html(figure));
    }
    return html + "</table>";
}

} // namespace totality
