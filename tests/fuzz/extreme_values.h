/// Sets content fields to the ends of their allowed ranges.
#pragma once

#include "content/content.h"
#include "core/random.h"
#include <functional>

namespace totality {

/// A number or a list length that has an allowed range.
struct RangedField {
    std::string path;
    const FieldMeta* meta = nullptr;
    bool is_length = false;
    std::function<void(bool to_max)> set_extreme;
};

/// Changing a list length invalidates every other returned field.
std::vector<RangedField> ranged_fields_of(Content& content);

bool is_valid_content(const Content& content);

/// Sets about `fraction` of the fields to their minimum or maximum, skipping changes that make the content invalid.
Content with_random_extremes(Content content, float fraction, Random& random);

} // namespace totality
