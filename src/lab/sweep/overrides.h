/// Parses a sweep's `--set` overrides and applies them to content fields.
#pragma once

#include "content/authoring/pending_edits.h"

namespace totality {

/// For example `enemies/shade.health=10,12`. The id may be `*`, a list index `[2]` or `[*]`, and a value a multiplier
/// such as `x1.25`.
struct FieldOverride {
    std::string field;
    std::vector<std::string> values;
};

/// All of these throw BadCommand.
FieldOverride parse_override(std::string_view text);
/// Writes the override into one of the packs, given the content that they now resolve to.
void apply_override(const std::string& field, const std::string& value, const Content& content, PendingEdits& edits,
                    std::size_t pack);
/// Builds a content pack that applies the override to `content`.
ContentPack pack_for_override(const std::string& field, const std::string& value, const Content& content);

} // namespace totality
