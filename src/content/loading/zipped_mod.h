/// A mod that is a zip file. It is unpacked into a temporary folder, and read from there as any other mod is.
#pragma once

#include "platform/temporary_folder.h"
#include "schema/diagnostics.h"

namespace totality {

/// Whether a mod's path names a file, which can only be a zip.
bool is_zipped_mod(const std::filesystem::path& mod);

/// Throws `FileError` if the mod is a zip, since only a folder can be written into.
void require_editable(const std::filesystem::path& mod);

class ZippedMod {
public:
    /// Throws `FileError`. From here on, `diagnostics` names the unpacked files as if the zip were their folder.
    ZippedMod(const std::filesystem::path& zip, Diagnostics& diagnostics);

    /// Holds the mod's own files, without any folder that the zip has round them.
    const std::filesystem::path& folder() const { return temporary_.path(); }
    /// The name of that outer folder, or else of the zip.
    const std::string& default_name() const { return default_name_; }

private:
    TemporaryFolder temporary_{"totality-mod-"};
    std::string default_name_;
};

} // namespace totality
