#include "platform/static_site.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace totality {

std::optional<SiteFile> find_site_file(const std::filesystem::path& site, std::string_view path) {
    const auto is_allowed = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
               std::string_view{"-_./"}.find(letter) != std::string_view::npos;
    };
    if (site.empty() || !path.starts_with('/') || !std::ranges::all_of(path, is_allowed) ||
        path.find("/.") != std::string_view::npos || path.find("//") != std::string_view::npos)
        return std::nullopt;
    std::filesystem::path file = site / path.substr(1);
    if (path.ends_with('/')) file /= "index.html";
    if (std::error_code error; !is_regular_file(file, error)) return std::nullopt;

    constexpr std::array<std::array<std::string_view, 2>, 8> types{{{".html", "text/html; charset=utf-8"},
                                                                    {".js", "text/javascript"},
                                                                    {".css", "text/css"},
                                                                    {".json", "application/json"},
                                                                    {".wasm", "application/wasm"},
                                                                    {".png", "image/png"},
                                                                    {".svg", "image/svg+xml"},
                                                                    {".txt", "text/plain; charset=utf-8"}}};
    for (const auto& [extension, type] : types)
        if (file.extension() == extension) return SiteFile{file, type};
    return SiteFile{file, "application/octet-stream"};
}

} // namespace totality
