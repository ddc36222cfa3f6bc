/// Draws charts as HTML and SVG, with no scripts. All labels are escaped.
#pragma once

#include "core/vec.h"
#include "lab/sweep/statistics.h"
#include <string>

namespace totality {

std::string as_html(std::string_view text);

struct Curve {
    std::string label;
    std::vector<Vec2> points; ///< x is in seconds
};

enum class Ordinate : std::uint8_t { share, logarithmic };

std::string curves_chart(std::span<const Curve> curves, Ordinate ordinate);

struct BarRow {
    std::string label;
    Estimate length; ///< as fractions of the full width
    std::string figure;
};

enum class Bars : std::uint8_t { plain, with_intervals };

std::string bars_chart(std::span<const BarRow> rows, Bars style = Bars::plain);

} // namespace totality
