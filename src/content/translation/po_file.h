/// Reads and writes gettext's .po and .pot files.
#pragma once

#include "schema/read_file.h"

namespace totality {

constexpr std::uintmax_t max_po_bytes = 16 * mebibyte;
constexpr std::string_view pot_first_line =
    "# A template for translators. It is generated, so start a new CODE.po from it.\n";

struct PoEntry {
    std::string context;
    std::string id;                        ///< the source text; empty for the file's header
    std::string plural_id;                 ///< empty unless it has plural forms
    std::vector<std::string> translations; ///< one, or one for each plural form
    std::vector<std::string> notes;        ///< comments for the translator
    bool is_fuzzy = false;                 ///< marked as needing work
    SourceLocation location;               ///< of its translation

    bool is_header() const { return id.empty() && context.empty(); }
};

/// An entry with an error is reported and left out. Obsolete entries are left out too.
std::vector<PoEntry> parse_po(std::string_view text, const SourceLocation& file, Diagnostics& diagnostics);
std::vector<PoEntry> read_po(const std::filesystem::path& file, Diagnostics& diagnostics);

/// The value of a line such as "Language: de" in a header entry, or empty.
std::string header_value(const PoEntry& header, std::string_view key);

/// A template: the entries with no translations, after a header for `project`.
std::string pot_text(std::span<const PoEntry> entries, std::string_view project);

} // namespace totality
