/// Content to and from spreadsheets.
#pragma once

#include "content/authoring/draft.h"
#include "platform/output.h"

namespace totality {

enum class DecimalMark : std::uint8_t { point, comma };

/// A row for each definition, or for each level of one. With a decimal comma, cells are parted by semicolons.
std::string export_sheet(std::string_view kind, const Content& content, DecimalMark mark);

struct SheetChange {
    std::string id;
    int level = 0; ///< 0 for a field of the definition itself
    std::string field;
    Value before;
    Value after;
    bool inherited = false; ///< the table does not give it, and it follows from what does
    bool pinned = false;    ///< it stays the same, and is written so that it does not follow a change

    /// `wand, level 2, damage: 10 -> 12`
    std::string text() const;
};

/// Drafts into one layer whatever makes the content agree with the table, and changes no other level's figures.
/// `content` is what the draft resolves to now. Returns every value that changes or is written; nothing if there is an
/// error. Cells that predate a mod's tuning (sheet_age.h) are skipped with a warning, unless `overwrite` allows
/// anything.
std::optional<std::vector<SheetChange>> import_sheet(const std::string& kind, const std::filesystem::path& file,
                                                     const Content& content, Draft& draft, std::size_t layer,
                                                     Diagnostics& diagnostics,
                                                     Overwrite overwrite = Overwrite::own_kind);

} // namespace totality
