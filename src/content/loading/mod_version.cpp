#include "content/loading/mod_version.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace totality {
namespace {

struct VersionNumber {
    std::array<unsigned, 4> parts{};
    std::size_t given = 0;
};

void skip_version_padding(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(" vV"), text.size()));
}

/// Takes the numbers at the front of the text.
VersionNumber take_version(std::string_view& text) {
    VersionNumber version;
    skip_version_padding(text);
    while (version.given < version.parts.size()) {
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), version.parts[version.given]);
        if (error != std::errc{}) break;
        ++version.given;
        text.remove_prefix(end - text.data());
        if (!text.starts_with('.')) break;
        text.remove_prefix(1);
    }
    skip_version_padding(text);
    return version;
}

} // namespace

std::optional<bool> meets_requirement(std::string_view version, std::string_view requirement) {
    const VersionNumber own = take_version(version);
    bool is_met = true;
    for (skip_version_padding(requirement); !requirement.empty(); skip_version_padding(requirement)) {
        const std::string_view sign = requirement.substr(0, requirement.find_first_not_of("<=>"));
        requirement.remove_prefix(sign.size());
        const VersionNumber wanted = take_version(requirement);
        // Only the parts that are asked for count, so that "=1.4" is met by 1.4.2.
        VersionNumber compared = own;
        std::fill(compared.parts.begin() + static_cast<std::ptrdiff_t>(wanted.given), compared.parts.end(), 0);
        constexpr std::array<std::string_view, 7> signs{"", ">=", ">", "<=", "<", "=", "=="};
        if (wanted.given == 0 || std::ranges::count(signs, sign) == 0) return std::nullopt;
        is_met = is_met && (compared.parts == wanted.parts  ? sign.empty() || sign.ends_with('=')
                            : compared.parts > wanted.parts ? sign.empty() || sign.starts_with('>')
                                                            : sign.starts_with('<'));
        if (requirement.starts_with(',')) requirement.remove_prefix(1);
    }
    return is_met;
}

bool is_written_for(std::string_view version, std::string_view requirement) {
    requirement.remove_prefix(std::min(requirement.find_first_not_of("<=> "), requirement.size()));
    const VersionNumber wanted = take_version(requirement);
    const VersionNumber own = take_version(version);
    return wanted.given > 0 && wanted.parts[0] == own.parts[0] && wanted.parts[1] == own.parts[1];
}

} // namespace totality
