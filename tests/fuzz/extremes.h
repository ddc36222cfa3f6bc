/// Content at the ends of its ranges.
#pragma once

#include "content/content.h"
#include "core/random.h"
#include <functional>

namespace totality {

/// One number, or one list's length, that has a range.
struct Dial {
    std::string path;
    const About* about = nullptr;
    bool is_length = false;
    std::function<void(bool up)> turn;
};

/// Turning a length spoils every other dial.
std::vector<Dial> dials_of(Content& content);

bool is_accepted(const Content& content);

/// Turns about `share` of the dials, each to one end, but for those at which the content would be refused.
Content turned_at_random(Content content, float share, Random& random);

} // namespace totality
