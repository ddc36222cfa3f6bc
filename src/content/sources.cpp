#include "content/sources.h"

#include "content/assets/asset.h"
#include "content/edits/transaction.h"
#include "schema/file_bytes.h"
#include "schema/json.h"
#include "schema/toml.h"

#include <algorithm>

#include <fmt/core.h>

namespace totality {
namespace {

namespace fs = std::filesystem;

/// Whether the file was meant as a definition: `bat.toml`, `bat.TOML` or `bat.toml.txt`, but not `bat.toml~`.
bool looks_like_toml(const fs::path& file) {
    std::string name = file.filename().string();
    std::ranges::transform(name, name.begin(),
                           [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
    return name.ends_with(".toml") || name.ends_with(".toml.txt");
}

/// Downloaded art often comes with these files.
bool is_notice(const fs::path& file) {
    constexpr std::array<std::string_view, 7> names{"AUTHORS", "COPYING", "CREDITS", "LICENCE",
                                                    "LICENSE", "NOTICE",  "README"};
    return !looks_like_toml(file) && std::ranges::any_of(names, [&](std::string_view name) {
        return file.filename().string().starts_with(name);
    });
}

/// Tiled also saves its maps and tilesets as .json.
bool is_tiled_json(const fs::path& file) {
    Diagnostics unheard;
    return file.extension() == ".json" &&
           read_bytes(file, largest_asset, "", unheard).value_or("").find("\"tilewidth\"") != std::string::npos;
}

struct Reader {
    fs::path root; ///< canonical, with every symlink resolved
    std::vector<Source>& sources;
    Diagnostics& diagnostics;
    Value manifest;

    void refuse(const fs::path& path, std::string_view cause) { diagnostics.error(whole_file(path.string()), cause); }

    /// Skips hidden files, which editors and archivers leave behind, and rejects symlinks that lead out of the folder.
    std::vector<fs::path> children(const fs::path& folder) {
        std::vector<fs::path> found;
        std::error_code problem;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, problem)) {
            const std::string name = entry.path().filename().string();
            if (name.starts_with('.') || name == "__MACOSX") continue;
            std::error_code broken;
            const fs::path real = fs::canonical(entry.path(), broken);
            if (broken)
                refuse(entry.path(), "cannot be read: " + broken.message());
            else if (std::ranges::mismatch(root, real).in1 != root.end())
                refuse(entry.path(), "is a link that leads out of its mod");
            else
                found.push_back(entry.path());
        }
        if (problem) refuse(folder, "cannot be read: " + problem.message());
        std::ranges::sort(found);
        return found;
    }

    Value parse(const fs::path& file) {
        std::optional<std::string> text = read_bytes(file, largest_definition, "a definition", diagnostics);
        return text ? parse_toml(std::move(*text), whole_file(file.string()), diagnostics).value_or(Value{}) : Value{};
    }

    /// A folder with no TOML files is taken to hold only a mod's assets.
    bool holds_toml(const fs::path& folder, int depth) {
        return depth < deepest_nesting && std::ranges::any_of(children(folder), [&](const fs::path& child) {
                   return fs::is_directory(child) ? !fs::is_symlink(child) && holds_toml(child, depth + 1)
                                                  : looks_like_toml(child);
               });
    }

    void read_kind(const fs::path& folder) {
        constexpr std::array<std::string_view, 7> slips{"", ".tml", ".tom", ".tmol", ".json", ".yaml", ".yml"};
        constexpr std::array<std::string_view, 6> assets{".glb", ".gltf", ".wav", ".ogg", ".tmx", ".tmj"};
        std::vector<fs::path> loose;
        const std::size_t first = sources.size();
        for (const fs::path& file : children(folder)) {
            if (fs::is_directory(file)) {
                if (holds_toml(file, 0))
                    refuse(file, fmt::format("folders are not read here; put its files in {}", folder.string()));
            } else if (file.extension() == ".toml" && is_id(file.stem().string())) {
                sources.push_back({folder.filename().string(), file.stem().string(), parse(file)});
            } else if (std::ranges::count(assets, file.extension().string()) > 0) {
                loose.push_back(file);
            } else if (is_notice(file) || is_tiled_json(file)) {
                continue;
            } else if (looks_like_toml(file) || std::ranges::count(slips, file.extension().string()) > 0) {
                refuse(file, "name it ID.toml, where ID has only small letters, digits, _ and -");
            }
        }
        std::string named;
        for (const Source& source : std::span{sources}.subspan(loose.empty() ? sources.size() : first))
            named += to_json(source.table);
        for (const fs::path& file : loose)
            if (const std::string name = file.filename().string(); named.find(name) == std::string::npos)
                diagnostics.warn(whole_file(file.string()),
                                 fmt::format("is used by no definition here; name it in one, as {} = {}",
                                             file.extension().string().starts_with(".tm") ? "tiled" : "file",
                                             quote(name)));
    }

    void read_top(const fs::path& path, std::span<const std::string_view> kinds) {
        const std::string name = path.filename().string();
        if (name == "mod.toml") {
            manifest = parse(path);
        } else if (!fs::is_directory(path)) {
            if (looks_like_toml(path)) refuse(path, "a definition belongs in the folder of its kind, as KIND/ID.toml");
        } else if (std::ranges::find(kinds, name) != kinds.end()) {
            read_kind(path);
        } else {
            const std::vector<fs::path> inside = children(path);
            const auto is_kind = [&](const fs::path& child) {
                return fs::is_directory(child) && std::ranges::count(kinds, child.filename().string()) > 0;
            };
            if (std::ranges::any_of(inside, is_kind))
                refuse(path, "is a mod within a mod, which is not read; give this folder to --mod");
            else if (holds_toml(path, 0))
                refuse(path, fmt::format("unknown kind {}{}", quote(name), suggest(name, kinds)));
        }
    }
};

} // namespace

bool is_id(std::string_view name) {
    return !name.empty() && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string_view::npos;
}

Value read_folder(const fs::path& folder, std::span<const std::string_view> kinds, std::vector<Source>& sources,
                  Diagnostics& diagnostics) {
    try {
        if (!fs::is_directory(folder)) {
            diagnostics.error(whole_file(folder.string()), "there is no such folder");
            return {};
        }
        recover_edit(folder, diagnostics);
        Reader reader{fs::canonical(folder), sources, diagnostics};
        for (const fs::path& path : reader.children(folder)) reader.read_top(path, kinds);
        return reader.manifest;
    } catch (const fs::filesystem_error& error) {
        diagnostics.error(whole_file(error.path1().string()), "cannot be read: " + error.code().message());
        return {};
    }
}

} // namespace totality
