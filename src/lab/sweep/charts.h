/// Draws charts as HTML and SVG, with no scripts. All labels are escaped.
#pragma once

#include "core/escape_html.h"
#include "core/vec.h"
#include "lab/sweep/statistics.h"
#include <string>

namespace totality {

struct Curve {
    std::string label;
    std::vector<Vec2> points; ///< x is in seconds
};

enum class AxisScale : std::uint8_t { fraction, logarithmic };

std::string line_chart(std::span<const Curve> curves, AxisScale y_scale);

struct BarRow {
    std::string label;
    Estimate length; ///< as fractions of the full width
    std::string value_text;
};

enum class BarStyle : std::uint8_t { plain, with_intervals };

std::string bar_chart(std::span<const BarRow> rows, BarStyle style = BarStyle::plain);

} // namespace totality
