#include "lab/sweep/charts.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace totality {

std::string page_head(std::string_view title) {
    return R"(<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><title>Totality: )" +
           escape_html(title) + R"(</title>
<style>
body{font:15px/1.45 system-ui,sans-serif;color:#26222E;background:#FBF8F1;max-width:1120px;margin:2em auto;padding:0 1em}
h1,h2{font-family:"EB Garamond",Georgia,serif;font-weight:500;margin:1.2em 0 .3em}h1{font-size:2.4em}
h2{font-size:1.8em;border-bottom:1px solid #C9A050}h3{font-size:1em;margin:1.2em 0 0}
.note{color:#6A6474;font-size:.88em;margin:.1em 0 .6em}li{margin:.3em 0}li:first-child{font-weight:600}
.pair{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(440px,100%),1fr));gap:0 3em}
table{border-collapse:collapse;width:100%;font-variant-numeric:tabular-nums}
th{font-weight:400;text-align:left;overflow-wrap:anywhere}td,th{padding:2px 10px 2px 0}
.bars th{width:32%}.bars td:last-child{width:9.5em;white-space:nowrap;text-align:right}
.bars div{position:relative;height:12px;background:#EEE8DA}.bars i,.bars u,.bars b{position:absolute;height:12px}
.bars i{background:#C9903A}.bars u{background:#E2BE7C}.bars b{width:3px;margin:-2px -1px;height:16px;background:#26222E}
svg{width:100%;font-size:11px;fill:#6A6474}.grid{stroke:#E4DDCC}polyline{fill:none;stroke-width:2}
.legend{margin:0;font-size:.88em}.legend span{border-left:14px solid;padding:0 1.2em 0 .4em;display:inline-block}
.off{color:#B02020;font-weight:600}code{display:block;font-size:.82em;background:#EEE8DA;padding:.4em .6em;
margin-bottom:.6em;overflow-wrap:anywhere;user-select:all}
</style>
)";
}

std::string html_section(std::string_view heading, std::string_view note, std::string_view html) {
    return fmt::format(R"(<section><h3>{}</h3><p class="note">{}</p>{}</section>)", heading, note, html);
}

std::string line_chart(std::span<const Curve> curves, AxisScale y_scale, TimeUnit x_unit) {
    constexpr std::array colors{"#B4650A", "#1F6FA8", "#2E8050", "#A8306E", "#6A4FB0", "#0F8C8C", "#8A7A10", "#555566"};
    constexpr float left = 52, right = 520, top = 10, bottom = 220;
    const bool is_linear = y_scale != AxisScale::logarithmic;
    const bool in_runs = x_unit == TimeUnit::runs;
    const auto height = [&](float y) { return is_linear ? y : std::log10(std::max(y, 1.0F)); };
    float max_x = in_runs ? 1 : 60, min_y = is_linear ? 0 : 30, max_y = 1;
    for (const Curve& curve : curves) {
        for (const Vec2 point : curve.points) {
            max_x = std::max(max_x, point.x);
            min_y = std::min(min_y, std::floor(height(point.y)));
            max_y = std::max(max_y, std::ceil(height(point.y)));
        }
    }
    min_y = std::min(min_y, max_y - 1);
    if (y_scale == AxisScale::count) {
        const float step = std::pow(10.0F, std::max(std::floor(std::log10(max_y / 4)), 0.0F));
        max_y = 4 * step * std::ceil(max_y / 4 / step);
    }
    const auto to_x = [&](float x) { return mix(left, right, x / max_x); };
    const auto to_y = [&](float level) { return mix(bottom, top, (level - min_y) / (max_y - min_y)); };
    std::string svg = R"(<svg viewBox="0 0 540 245" role="img">)";
    for (int line = 0; line <= (is_linear ? 4 : static_cast<int>(max_y - min_y)); ++line) {
        const float level = min_y + static_cast<float>(line) * (is_linear ? max_y / 4 : 1);
        svg += fmt::format(
            R"(<path class="grid" d="M{0} {1:.1f}H{2}"/><text x="{3}" y="{1:.1f}" dy="4" text-anchor="end">{4}</text>)",
            left, to_y(level), right, left - 6,
            y_scale == AxisScale::fraction ? fmt::format("{:.0f}%", 100 * level)
                                           : fmt::format("{:g}", is_linear ? level : std::pow(10.0F, level)));
    }
    const int unit = in_runs ? 1 : 60;
    const int stride =
        in_runs && max_x > 8 ? 5 * (static_cast<int>(max_x / 65) + 1) : static_cast<int>(max_x / 480) + 1;
    for (int mark = 0; static_cast<float>(unit * mark) <= max_x; mark += stride)
        svg += fmt::format(R"(<text x="{:.1f}" y="238" text-anchor="middle">{}{}</text>)",
                           to_x(static_cast<float>(unit * mark)), mark, in_runs ? "" : ":00");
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
