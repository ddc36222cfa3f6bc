/// Parses a sweep's `--set` overrides and applies them to content fields.
#pragma once

#include "content/content.h"
#include "content/loading/content_pack.h"

namespace totality {

/// For example `enemies/shade.health=10,12`. The id may be `*`, a list index `[2]` or `[*]`, and a value a multiplier
/// such as `x1.25`.
struct FieldOverride {
    std::string field;
    std::vector<std::string> values;
};

/// Both functions throw BadCommand.
FieldOverride parse_override(std::string_view text);
/// Builds a content pack that applies the override to `content`.
ContentPack pack_for_override(const std::string& field, const std::string& value, const Content& content);

} // namespace totality
