/// A model, a recording or a map that a mod names. Nothing reached through one lies outside that mod.
#pragma once

#include "schema/file_bytes.h"

#include <stdexcept>

namespace totality {

constexpr std::uintmax_t largest_asset = 32 * mebibyte;

struct BadAsset : std::runtime_error {
    BadAsset(Place where, const std::string& cause) : std::runtime_error(cause), place(std::move(where)) {}
    Place place;
};

/// Everything here throws BadAsset.
class Asset {
public:
    /// The file that a definition names at `place`: from the definition's own folder, or from the mod's.
    /// `budget` is the bytes that may yet be read, through this and through all that it leads to.
    Asset(const Place& place, const std::string& name, std::size_t& budget);

    /// A file that this one names.
    Asset beside(const std::string& name) const;
    /// Refuses a name that leads out of the mod, whether or not its file is needed.
    void require_in_mod(const std::string& name) const;
    std::string bytes() const;
    const std::filesystem::path& path() const { return path_; }
    [[noreturn]] void refuse(const std::string& cause, int line = 0) const;
    /// Names what changes the result and cannot be applied, or damage that the rest of the file survives.
    void warn(const std::string& cause) const;
    /// Of this file, and of all that it leads to.
    const Diagnostics& warnings() const { return *warnings_; }

private:
    std::filesystem::path path_in_mod(const std::filesystem::path& from, const std::string& name,
                                      const Place& named_at) const;
    void seek(const std::filesystem::path& from, const std::string& name, const Place& named_at);

    std::filesystem::path mod_;
    std::filesystem::path path_;
    std::size_t* budget_;
    std::shared_ptr<Diagnostics> warnings_ = std::make_shared<Diagnostics>();
};

/// Takes `bytes` from what all the assets of one load may cost together.
void spend(std::size_t& budget, std::size_t bytes, const Place& place);
constexpr std::size_t asset_budget = 128 * mebibyte;

} // namespace totality
