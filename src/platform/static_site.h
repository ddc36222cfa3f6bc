/// Maps the path of an HTTP request to a file of a static site.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace totality {

struct SiteFile {
    std::filesystem::path path;
    std::string_view content_type;
};

/// `path` has no query. Returns none unless it names a plain file in `site` that is not hidden. Names may have only
/// letters, digits and "-_.", so nothing needs decoding.
std::optional<SiteFile> find_site_file(const std::filesystem::path& site, std::string_view path);

} // namespace totality
