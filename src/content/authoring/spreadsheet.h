/// Exports content to CSV spreadsheets, and imports it from them.
#pragma once

#include "content/authoring/pending_edits.h"
#include "platform/output_policy.h"

namespace totality {

enum class DecimalMark : std::uint8_t { point, comma };

/// Writes a row for each definition, or for each of its levels. With a decimal comma, semicolons separate the cells.
std::string export_sheet(std::string_view kind, const Content& content, std::span<const ContentPack> packs,
                         DecimalMark mark);

struct SheetChange {
    std::string id;
    int level = 0; ///< 0 for a field of the definition itself
    std::string field;
    Value before;
    Value after;
    bool inherited = false; ///< not in the table, but inherited from a value that is
    bool pinned = false;    ///< unchanged, but written so that it does not inherit a change

    /// `wand, level 2, damage: 10 -> 12`
    std::string text() const;
};

/// Adds the edits to one pack that make the content match the table, without changing the stats of other levels.
/// `content` is what `edits` currently resolves to. Returns every value that changes or is written, or nullopt on
/// error. Stale cells (see `stale_cells`) are skipped with a warning, unless `overwrite` is Overwrite::anything.
std::optional<std::vector<SheetChange>> import_sheet(const std::string& kind, const std::filesystem::path& file,
                                                     const Content& content, PendingEdits& edits, std::size_t pack,
                                                     Diagnostics& diagnostics,
                                                     Overwrite overwrite = Overwrite::same_kind);

} // namespace totality
