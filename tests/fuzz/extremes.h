/// Sets content fields to the ends of their allowed ranges.
#pragma once

#include "content/content.h"
#include "core/random.h"
#include <functional>

namespace totality {

/// A number or a list length that has an allowed range.
struct Dial {
    std::string path;
    const About* about = nullptr;
    bool is_length = false;
    std::function<void(bool up)> turn;
};

/// Changing a list length invalidates every other returned field.
std::vector<Dial> dials_of(Content& content);

bool is_accepted(const Content& content);

/// Sets about `fraction` of the fields to their minimum or maximum, skipping changes that make the content invalid.
Content turned_at_random(Content content, float share, Random& random);

} // namespace totality
