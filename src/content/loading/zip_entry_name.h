/// Decodes a zip entry's name, however the tool that made the zip stored it.
#pragma once

#include <string>
#include <string_view>

namespace totality {

struct ZipEntryName {
    std::string text;        ///< UTF-8, with composed accents and forward slashes
    bool is_guessed = false; ///< it was not stored as UTF-8
};

ZipEntryName decode_zip_entry_name(std::string stored, std::string_view extra_fields);

} // namespace totality
