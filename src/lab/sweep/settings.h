/// A sweep's changes to content fields.
#pragma once

#include "content/content.h"
#include "content/mods.h"

namespace totality {

/// `enemies/shade.health=10,12`. The id may be `*`, a row of a list `[2]` or `[*]`, and a value `x1.25`.
struct FieldSweep {
    std::string field;
    std::vector<std::string> values;
};

/// Both throw BadCommand.
FieldSweep parse_setting(std::string_view text);
/// A layer that makes the change to `content`.
Layer layer_setting(const std::string& field, const std::string& value, const Content& content);

} // namespace totality
