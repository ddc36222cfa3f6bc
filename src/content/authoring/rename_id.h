/// Renames a definition's id, and updates every reference to it.
#pragma once

#include "content/authoring/pending_edits.h"
#include "schema/id_registry.h"

namespace totality {

struct DefReference {
    DefName user;
    KeyPath path;
};

/// The fields of other definitions that name this one, in formulas too.
std::vector<DefReference> references_to(std::span<const ContentPack> packs, const DefName& def);

/// Each returns an error message, or an empty string if the id is acceptable.
std::string new_id_error(const IdRegistry& registry, const DefName& def);
std::string rename_error(const PendingEdits& edits, const Content& content, const DefName& def,
                         const std::string& new_id);

/// Adds edits that move every file with that id and update every reference to it, in every pack. Text that merely
/// equals the id is left alone. Each mod that has such a file records the rename in its mod.toml, so that its players'
/// profiles can follow.
void add_rename_edits(PendingEdits& edits, const std::string& kind, const std::string& id, const std::string& new_id);

} // namespace totality
