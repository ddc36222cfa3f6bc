/// Breaks text into lines, by the Unicode line breaking algorithm.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

namespace totality {

using MeasureText = std::function<float(std::string_view)>;

enum class LongWords : std::uint8_t { cut, kept };

/// A line is wider than `width` only if it is one word that is a little too wide, and can be shrunk to fit. A much
/// wider one, or a phrase in a script with no spaces that needs a dictionary, such as Thai, is cut between letters.
std::vector<std::string_view> wrap_text(std::string_view text, float width, const MeasureText& measure,
                                        LongWords long_words = LongWords::cut);

} // namespace totality
