#include "content/loading/definition_files.h"

#include "content/assets/asset.h"
#include "content/edits/transaction.h"
#include "core/utf8.h"
#include "schema/json.h"
#include "schema/read_file.h"
#include "schema/toml.h"

#include <algorithm>

#include <fmt/core.h>
#include <map>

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

/// Tiled and Aseprite also save .json files.
bool is_asset_json(const fs::path& file) {
    if (file.extension() != ".json") return false;
    Diagnostics ignored;
    const std::string text = read_bytes(file, max_asset_bytes, "", ignored).value_or("");
    return text.find("\"tilewidth\"") != std::string::npos || text.find("\"frames\"") != std::string::npos;
}

struct DefinitionFolderReader {
    fs::path root; ///< canonical, with every symlink resolved
    std::vector<DefinitionFile>& sources;
    Diagnostics& diagnostics;
    Value manifest;
    std::map<std::pair<std::string, std::string>, fs::path> files; ///< by kind and id

    void reject(const fs::path& path, std::string_view message) {
        diagnostics.error(file_location(path.string()), message);
    }

    /// Skips hidden files, which editors and archivers leave behind, and rejects symlinks that lead out of the folder.
    std::vector<fs::path> children(const fs::path& folder) {
        std::vector<fs::path> found;
        std::error_code list_error;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, list_error)) {
            const std::string name = entry.path().filename().string();
            if (name.starts_with('.') || name == "__MACOSX") continue;
            std::error_code link_error;
            const fs::path real = fs::canonical(entry.path(), link_error);
            if (link_error)
                reject(entry.path(), "cannot be read: " + link_error.message());
            else if (std::ranges::mismatch(root, real).in1 != root.end())
                reject(entry.path(), "is a link that leads out of its mod");
            else
                found.push_back(entry.path());
        }
        if (list_error) reject(folder, "cannot be read: " + list_error.message());
        std::ranges::sort(found);
        return found;
    }

    Value parse(const fs::path& file) {
        std::optional<std::string> text = read_bytes(file, max_definition_bytes, "a definition", diagnostics);
        return text ? parse_toml(std::move(*text), file_location(file.string()), diagnostics).value_or(Value{})
                    : Value{};
    }

    /// A folder with no TOML files is taken to hold only a mod's assets.
    bool contains_toml(const fs::path& folder, int depth) {
        return depth < max_nesting_depth && std::ranges::any_of(children(folder), [&](const fs::path& child) {
                   return fs::is_directory(child) ? !fs::is_symlink(child) && contains_toml(child, depth + 1)
                                                  : looks_like_toml(child);
               });
    }

    void add_definition(const fs::path& file, const std::string& kind, const fs::path& subfolder) {
        const std::string id = file.stem().string();
        if (const auto [first, is_new] = files.try_emplace({kind, id}, file); is_new)
            sources.push_back({kind, id, parse(file), subfolder});
        else
            reject(file, fmt::format("has the same id as {}; a folder is no part of an id, so rename one",
                                     first->second.string()));
    }

    void read_kind(const fs::path& folder, const std::string& kind, const fs::path& subfolder) {
        constexpr std::array<std::string_view, 7> wrong_extensions{"",      ".tml",  ".tom", ".tmol",
                                                                   ".json", ".yaml", ".yml"};
        constexpr std::array<std::string_view, 6> assets{".glb", ".gltf", ".wav", ".ogg", ".tmx", ".tmj"};
        std::vector<fs::path> asset_files;
        const std::size_t first = sources.size();
        for (const fs::path& file : children(folder)) {
            if (fs::is_directory(file)) {
                if (!contains_toml(file, 0)) continue;
                if (fs::is_symlink(file) || std::ranges::distance(subfolder) >= max_nesting_depth)
                    reject(file, "is a link, or is nested too deep, so its definitions are not read");
                else
                    read_kind(file, kind, subfolder / file.filename());
            } else if (file.extension() == ".toml" && is_id(file.stem().string())) {
                add_definition(file, kind, subfolder);
            } else if (std::ranges::count(assets, file.extension().string()) > 0) {
                asset_files.push_back(file);
            } else if (is_license_file(file) ||
                       (file.filename().string().starts_with("README") && !looks_like_toml(file)) ||
                       is_asset_json(file)) {
                continue;
            } else if (looks_like_toml(file) || std::ranges::count(wrong_extensions, file.extension().string()) > 0) {
                reject(file, "name it ID.toml, where ID has only small letters, digits, _ and -");
            }
        }
        std::string named;
        for (const DefinitionFile& source : std::span{sources}.subspan(asset_files.empty() ? sources.size() : first))
            named += to_json(source.table);
        named += composed(named); // as a zip's names are unpacked
        for (const fs::path& file : asset_files)
            if (const std::string name = file.filename().string(); named.find(name) == std::string::npos)
                diagnostics.warn(file_location(file.string()),
                                 fmt::format("is used by no definition here; name it in one, as {} = {}",
                                             file.extension().string().starts_with(".tm") ? "tiled" : "file",
                                             quote(name)));
    }

    void read_top(const fs::path& path, std::span<const std::string_view> kinds) {
        const std::string name = path.filename().string();
        if (name == "mod.toml") {
            manifest = parse(path);
        } else if (!fs::is_directory(path)) {
            if (looks_like_toml(path)) reject(path, "a definition belongs in the folder of its kind, as KIND/ID.toml");
        } else if (std::ranges::find(kinds, name) != kinds.end()) {
            read_kind(path, name, {});
        } else {
            const std::vector<fs::path> inside = children(path);
            const auto is_kind = [&](const fs::path& child) {
                return fs::is_directory(child) && std::ranges::count(kinds, child.filename().string()) > 0 &&
                       contains_toml(child, 0);
            };
            if (std::ranges::any_of(inside, is_kind))
                reject(path, "is a mod within a mod, which is not read; give this folder to --mod");
            else if (contains_toml(path, 0))
                reject(path, fmt::format("unknown kind {}{}", quote(name), suggest(name, kinds)));
        }
    }
};

} // namespace

bool is_license_file(const fs::path& file) {
    std::string name = file.filename().string();
    for (char& letter : name) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    const std::string extension = lowercase_extension(file);
    constexpr auto not_notices =
        names(".png", ".jpg", ".jpeg", ".glb", ".gltf", ".bin", ".json", ".tmx", ".tmj", ".tsx", ".wav", ".ogg",
              ".opus", ".flac", ".mp3", ".ttf", ".otf", ".psd", ".ase", ".aseprite", ".blend", ".zip");
    const auto has_word = [&](std::string_view word) {
        const std::size_t at = name.find(word);
        return at == 0 || (at != std::string::npos && std::isalpha(static_cast<unsigned char>(name[at - 1])) == 0);
    };
    return std::ranges::count(not_notices, extension) == 0 && !looks_like_toml(file) &&
           std::ranges::any_of(names("AUTHORS", "COPYING", "CREDITS", "LICENCE", "LICENSE", "NOTICE", "OFL"), has_word);
}

bool is_id(std::string_view name) {
    return !name.empty() && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string_view::npos;
}

Value read_definition_folder(const fs::path& folder, std::span<const std::string_view> kinds,
                             std::vector<DefinitionFile>& sources, Diagnostics& diagnostics) {
    try {
        if (!fs::is_directory(folder)) {
            diagnostics.error(file_location(folder.string()),
                              folder.extension() == ".zip" ? "there is no such file" : "there is no such folder");
            return {};
        }
        recover_edit(folder, diagnostics);
        DefinitionFolderReader reader{fs::canonical(folder), sources, diagnostics};
        for (const fs::path& path : reader.children(folder)) reader.read_top(path, kinds);
        return reader.manifest;
    } catch (const fs::filesystem_error& error) {
        diagnostics.error(file_location(error.path1().string()), "cannot be read: " + error.code().message());
        return {};
    }
}

} // namespace totality
