/// Finds characters that no font can draw, without drawing anything.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace totality {

class FontCoverage {
public:
    /// `own_fonts` are the bytes of a game's fonts, which must outlive this.
    explicit FontCoverage(std::vector<std::string_view> own_fonts = {}) : own_fonts_(std::move(own_fonts)) {}

    /// A built-in font that is not installed is assumed to have all of its blocks.
    std::optional<char32_t> first_missing(std::string_view text);

private:
    bool has(char32_t character);

    std::vector<std::string_view> own_fonts_;
    std::set<char32_t> found_;
    std::map<std::string_view, std::string> built_in_; ///< their bytes, by name
};

} // namespace totality
