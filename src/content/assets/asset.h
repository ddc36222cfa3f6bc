/// Opens the model, audio and map files that a mod names. No path opened through an Asset can leave that mod.
#pragma once

#include "schema/read_file.h"

#include <set>
#include <stdexcept>

namespace totality {

constexpr std::uintmax_t max_asset_bytes = 64 * mebibyte;

struct AssetError : std::runtime_error {
    AssetError(SourceLocation where, const std::string& message)
        : std::runtime_error(message), location(std::move(where)) {}
    SourceLocation location;
};

/// A field of a definition does not suit the file that the definition names.
struct SettingError : std::runtime_error {
    SettingError(std::string field, const std::string& message) : std::runtime_error(message), key(std::move(field)) {}
    std::string key;
};

/// Every member throws `AssetError` on failure.
class Asset {
public:
    /// Resolves the file that a definition names at `location`, relative to the definition's folder or else to the
    /// mod's. `budget` is the number of bytes that may still be read, through this asset and the files that it refers
    /// to.
    Asset(std::filesystem::path mod, const SourceLocation& location, const std::string& name, std::size_t& budget);

    /// Opens a file that this one refers to, relative to this one's folder.
    Asset open_relative(const std::string& name) const;
    /// Rejects a name that leads out of the mod, whether or not its file is needed.
    void require_in_mod(const std::string& name) const;
    std::string bytes() const;
    const std::filesystem::path& path() const { return path_; }
    [[noreturn]] void reject(const std::string& message, int line = 0) const;
    /// Warns of an unsupported feature that changes the result, or of damage that the rest of the file survives.
    void warn(const std::string& message) const;
    /// The warnings for this file and for every file opened through it.
    const Diagnostics& warnings() const { return log_->warnings; }
    const std::vector<std::filesystem::path>& files_read() const { return log_->files; }

    // For a reader that has the result already, to have the effects that reading would.
    void add_warnings(const Diagnostics& warnings) const { log_->warnings.add(warnings); }
    void note_read(const std::filesystem::path& file) const { log_->files.push_back(file); }
    void charge(std::size_t bytes) const;

private:
    struct Log {
        Diagnostics warnings;
        std::set<std::string> messages;
        std::vector<std::filesystem::path> files;
    };

    std::filesystem::path path_in_mod(const std::filesystem::path& from, const std::string& name,
                                      const SourceLocation& named_at) const;
    void resolve(const std::filesystem::path& from, const std::string& name, const SourceLocation& named_at);

    std::filesystem::path mod_;
    std::filesystem::path path_;
    std::size_t* budget_;
    std::shared_ptr<Log> log_ = std::make_shared<Log>();
};

/// Subtracts `bytes` from the budget that all assets of one load share. Throws `AssetError` if it runs out.
void charge_asset_budget(std::size_t& budget, std::size_t bytes, const SourceLocation& location);
constexpr std::size_t asset_budget = 384 * mebibyte;

/// With its dot.
std::string lowercase_extension(const std::filesystem::path& file);

} // namespace totality
