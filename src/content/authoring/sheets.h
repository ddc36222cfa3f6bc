/// Content to and from spreadsheets.
#pragma once

#include "content/authoring/draft.h"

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

    /// `wand, level 2, damage: 10 -> 12`
    std::string text() const;
};

/// Drafts into one layer whatever makes the content agree with the table, and changes no other level's figures.
/// `content` is what the draft resolves to now. Returns every difference that results; nothing if there is a problem.
std::optional<std::vector<SheetChange>> import_sheet(const std::string& kind, const std::filesystem::path& file,
                                                     const Content& content, Draft& draft, std::size_t layer,
                                                     Diagnostics& diagnostics);

} // namespace totality
