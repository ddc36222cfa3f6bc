#include "content/assets/asset.h"
#include "core/utf8.h"
#include "platform/file_info.h"

#include <fmt/format.h>

#include <algorithm>

namespace totality {
namespace {

namespace fs = std::filesystem;

/// In a double-quoted Windows path such as "art\frog.glb", TOML has already read \f and the like as escapes.
fs::path normalize_slashes(const std::string& name) {
    constexpr std::string_view escapes = "\b\f\n\r\t";
    constexpr std::string_view letters = "bfnrt";
    std::string path;
    for (const char character : name) {
        if (const std::size_t escape = escapes.find(character); escape != std::string_view::npos)
            path += {'/', letters[escape]};
        else
            path += character == '\\' ? '/' : character;
    }
    return path;
}

/// A zip's names are unpacked with their accents composed, however the file that refers to them spells them.
fs::path as_stored(const fs::path& from, const std::string& name) {
    std::error_code unreachable;
    const fs::path path = from / normalize_slashes(name);
    const bool is_utf8 = valid_utf8_length(name) == name.size();
    return is_utf8 && !fs::exists(path, unreachable) ? from / normalize_slashes(composed(name)) : path;
}

/// The first part of `path` under `mod` that the disk spells in another case, or empty. Windows would find that file,
/// and the mod would then fail everywhere else.
fs::path miscased_part(const fs::path& path, const fs::path& mod) {
    fs::path reached = mod;
    for (const fs::path& part : path.lexically_relative(mod.lexically_normal()))
        if (reached /= part; part != "." && part != ".." && !has_stored_case(reached)) return reached;
    return {};
}

std::string suggest_file(const fs::path& missing) {
    std::error_code unreachable;
    std::vector<std::string> found;
    for (const fs::directory_entry& entry : fs::directory_iterator(missing.parent_path(), unreachable))
        if (entry.path().extension() != ".toml") found.push_back(entry.path().filename().string());
    std::ranges::sort(found);
    return found.empty()
               ? "; put it in the mod, and give its path from the mod's folder"
               : suggest(missing.filename().string(), std::vector<std::string_view>{found.begin(), found.end()});
}

} // namespace

Asset::Asset(fs::path mod, const SourceLocation& location, const std::string& name, std::size_t& budget)
    : mod_(std::move(mod)), budget_(&budget) {
    const fs::path own = fs::path{*location.file}.parent_path();
    const fs::path relative = normalize_slashes(name);
    std::error_code unreachable;
    const bool is_near = name.starts_with("..") || fs::exists(as_stored(own, name), unreachable) ||
                         (!relative.has_parent_path() && !fs::exists(as_stored(mod_, name), unreachable));
    resolve(is_near ? own : mod_, name, location);
}

fs::path Asset::path_in_mod(const fs::path& from, const std::string& name, const SourceLocation& named_at) const {
    const fs::path relative = normalize_slashes(name);
    fs::path path = as_stored(from, name).lexically_normal();
    if (relative.is_absolute() || name.find(':') != std::string::npos || !is_within(path, mod_))
        throw AssetError{named_at,
                         fmt::format("{} lies outside the mod; copy it into the mod, and name the copy", quote(name))};
    return path;
}

void Asset::resolve(const fs::path& from, const std::string& name, const SourceLocation& named_at) {
    path_ = path_in_mod(from, name, named_at);
    std::error_code unreachable;
    if (const fs::path missing = fs::exists(path_, unreachable) ? miscased_part(path_, mod_) : path_; !missing.empty())
        throw AssetError{named_at, fmt::format("there is no file {}{}", quote(normalize_slashes(name).string()),
                                               suggest_file(missing))};
}

void Asset::require_in_mod(const std::string& name) const {
    path_in_mod(path_.parent_path(), name, file_location(path_.string()));
}

Asset Asset::open_relative(const std::string& name) const {
    Asset other = *this;
    other.resolve(path_.parent_path(), name, file_location(path_.string()));
    return other;
}

std::string Asset::bytes() const {
    Diagnostics diagnostics;
    std::optional<std::string> read = read_bytes(path_, max_asset_bytes, "an asset", diagnostics);
    if (!read) reject(diagnostics.entries().front().message);
    if (read->empty()) reject("is empty; save or export it again");
    if (read->starts_with("version https://git-lfs"))
        reject("is a Git LFS pointer, not the file itself; fetch the file with `git lfs pull`");
    charge(read->size());
    note_read(path_);
    return std::move(*read);
}

void Asset::charge(std::size_t bytes) const {
    charge_asset_budget(*budget_, bytes, file_location(path_.string()));
}

void Asset::reject(const std::string& message, int line) const {
    throw AssetError{{file_location(path_.string()).file, line, 1}, message};
}

void Asset::warn(const std::string& message) const {
    constexpr std::size_t max_warnings = 20;
    if (log_->messages.size() > max_warnings || !log_->messages.insert(message).second) return;
    log_->warnings.warn(file_location(path_.string()), log_->messages.size() <= max_warnings
                                                           ? message
                                                           : "has more problems than are listed; fix these first");
}

std::string lowercase_extension(const fs::path& file) {
    std::string extension = file.extension().string();
    for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return extension;
}

void charge_asset_budget(std::size_t& budget, std::size_t bytes, const SourceLocation& location) {
    const bool affordable = bytes <= budget;
    budget -= std::min(bytes, budget);
    if (!affordable)
        throw AssetError{location, fmt::format("with this, the mods' models, pictures, sounds and maps come to more "
                                               "than {} MiB; use fewer or smaller ones",
                                               asset_budget / mebibyte)};
}

} // namespace totality
