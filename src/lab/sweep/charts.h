/// Draws report pages and their charts as HTML and SVG, with no scripts. All labels are escaped.
#pragma once

#include "core/escape_html.h"
#include "core/vec.h"
#include "lab/sweep/statistics.h"

#include <string>

namespace totality {

/// The start of a report page: its doctype, title and style sheet.
std::string page_head(std::string_view title);
/// The arguments are HTML, and are not escaped.
std::string html_section(std::string_view heading, std::string_view note, std::string_view html);

struct Curve {
    std::string label;
    std::vector<Vec2> points;
};

enum class AxisScale : std::uint8_t { fraction, count, logarithmic };
enum class TimeUnit : std::uint8_t { seconds, runs };

std::string line_chart(std::span<const Curve> curves, AxisScale y_scale, TimeUnit x_unit = TimeUnit::seconds);

struct BarRow {
    std::string label;
    Estimate length; ///< as fractions of the full width
    std::string value_text;
};

enum class BarStyle : std::uint8_t { plain, with_intervals };

std::string bar_chart(std::span<const BarRow> rows, BarStyle style = BarStyle::plain);

} // namespace totality
