#include "content/loading/zipped_mod.h"

#include "content/loading/load_content.h"
#include "content/loading/zip_reader.h"
#include "platform/files.h"

#include <fmt/format.h>

#include <fstream>
#include <set>

namespace totality {
namespace {

namespace fs = std::filesystem;

/// Such as .DS_Store, and the folder in which macOS keeps each file's attributes.
bool is_archiver_metadata(const fs::path& path) {
    return std::ranges::any_of(
        path, [](const fs::path& part) { return part.string().starts_with('.') || part == "__MACOSX"; });
}

/// The folders in the zip that could be a mod, because they hold a mod.toml or a kind's definitions. Only the least
/// deep are returned.
std::set<fs::path> mod_roots_in(std::span<const ZipReader::Entry> entries) {
    const std::vector<std::string_view> kinds = content_kinds();
    std::set<fs::path> roots;
    for (const ZipReader::Entry& entry : entries) {
        const fs::path folder = entry.path.parent_path();
        if (entry.path.filename() == "mod.toml")
            roots.insert(folder);
        else if (entry.path.extension() == ".toml" && std::ranges::count(kinds, folder.filename().string()) > 0)
            roots.insert(folder.parent_path());
    }
    const auto depth_of = [](const fs::path& root) { return std::ranges::distance(root); };
    const auto least = std::ranges::min_element(roots, {}, depth_of);
    if (least != roots.end())
        std::erase_if(roots, [&, depth = depth_of(*least)](const fs::path& root) { return depth_of(root) > depth; });
    return roots;
}

} // namespace

bool is_zipped_mod(const fs::path& mod) {
    std::error_code unreachable;
    return fs::is_regular_file(mod, unreachable);
}

void require_editable(const fs::path& mod) {
    if (is_zipped_mod(mod))
        throw FileError{mod.string(), "is not a folder, so it cannot be edited; if it is a zip, unpack it first"};
}

ZippedMod::ZippedMod(const fs::path& zip, Diagnostics& diagnostics) : default_name_(zip.stem().string()) {
    const ZipReader reader{zip};
    std::vector<ZipReader::Entry> entries = reader.entries();
    std::erase_if(entries, [](const ZipReader::Entry& entry) { return is_archiver_metadata(entry.path); });
    const std::set<fs::path> roots = mod_roots_in(entries);
    if (roots.empty())
        throw FileError{zip.string(), "holds no mod: it has no mod.toml, and no file such as enemies/ID.toml"};
    if (roots.size() > 1)
        throw FileError{zip.string(),
                        fmt::format("holds several mods, such as {} and {}; zip each by itself",
                                    quote(roots.begin()->generic_string()), quote(roots.rbegin()->generic_string()))};
    const fs::path& root = *roots.begin();
    if (!root.empty()) default_name_ = root.filename().string();
    diagnostics.show_folder_as(folder().string(), (root.empty() ? zip : zip / root).string());

    for (const ZipReader::Entry& entry : entries) {
        const fs::path within = entry.path.lexically_relative(root);
        if (*within.begin() == "..") continue; // such as a readme beside the mod's folder
        const fs::path file = folder() / within;
        std::error_code error;
        if (fs::exists(file, error))
            throw FileError{zip.string(), "has two entries named " + quote(entry.path.generic_string())};
        if (entry.has_guessed_name &&
            !std::ranges::all_of(within.string(), [](unsigned char byte) { return byte < 0x80; }))
            diagnostics.warn(file_location(file.string()),
                             "has a name that the zip does not store as UTF-8, so its letters are a guess");
        fs::create_directories(file.parent_path(), error);
        if (!(std::ofstream{file, std::ios::binary} << reader.read(entry)).flush())
            throw FileError{zip.string(), fmt::format("its entry {} cannot be unpacked into {}",
                                                      quote(entry.path.generic_string()), folder().string())};
    }
}

} // namespace totality
