#include "content/sources.h"

#include "schema/toml.h"

#include <algorithm>
#include <fstream>
#include <sstream>

#include <fmt/core.h>

namespace totality {
namespace {

namespace fs = std::filesystem;

/// Whether someone meant this as a definition: `bat.toml`, `bat.TOML` or `bat.toml.txt`, but not `bat.toml~`.
bool looks_like_toml(const fs::path& file) {
    std::string name = file.filename().string();
    std::ranges::transform(name, name.begin(),
                           [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
    return name.ends_with(".toml") || name.ends_with(".toml.txt");
}

struct Reader {
    fs::path root; ///< with every link followed
    std::vector<Source>& sources;
    Diagnostics& diagnostics;
    Value manifest;

    void refuse(const fs::path& path, std::string_view cause) { diagnostics.error(whole_file(path.string()), cause); }

    /// Leaves out hidden files, which editors and archives scatter, and refuses links that lead out of the folder.
    std::vector<fs::path> children(const fs::path& folder) {
        std::vector<fs::path> found;
        std::error_code problem;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, problem)) {
            if (entry.path().filename().string().starts_with('.')) continue;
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
        if (!fs::is_regular_file(file)) {
            refuse(file, "is not a plain file");
        } else if (fs::file_size(file) > largest_definition) {
            refuse(file, fmt::format("is {} bytes; a definition may have at most 4 MiB", fs::file_size(file)));
        } else if (std::ifstream in{file, std::ios::binary}) {
            std::ostringstream text;
            text << in.rdbuf();
            return parse_toml(text.str(), whole_file(file.string()), diagnostics).value_or(Value{});
        } else {
            refuse(file, "cannot be opened");
        }
        return {};
    }

    void read_kind(const fs::path& folder) {
        constexpr std::array<std::string_view, 7> slips{"", ".tml", ".tom", ".tmol", ".json", ".yaml", ".yml"};
        for (const fs::path& file : children(folder)) {
            if (fs::is_directory(file)) {
                refuse(file, fmt::format("folders are not read here; put its files in {}", folder.string()));
            } else if (file.extension() == ".toml" && is_id(file.stem().string())) {
                sources.push_back({folder.filename().string(), file.stem().string(), parse(file)});
            } else if (looks_like_toml(file) || std::ranges::count(slips, file.extension().string()) > 0) {
                refuse(file, "name it ID.toml, where ID has only small letters, digits, _ and -");
            }
        }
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
            else if (std::ranges::any_of(inside, looks_like_toml))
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
        Reader reader{fs::canonical(folder), sources, diagnostics};
        for (const fs::path& path : reader.children(folder)) reader.read_top(path, kinds);
        return reader.manifest;
    } catch (const fs::filesystem_error& error) {
        diagnostics.error(whole_file(error.path1().string()), "cannot be read: " + error.code().message());
        return {};
    }
}

} // namespace totality
