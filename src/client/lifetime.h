/// The age of a visual effect, and capped lists of such effects.
#pragma once

#include "core/vec.h"

#include <vector>

namespace totality {

/// The duration and age of an effect, in seconds. The age of one that is delayed starts below 0.
struct Lifetime {
    float length = 1;
    float age = 0;

    bool has_begun() const { return age >= 0; }
    float elapsed_fraction() const { return saturate(age / length); }
    float remaining_fraction() const { return 1 - elapsed_fraction(); }
};

template <class T> void add_capped(std::vector<T>& list, std::size_t max_count, const T& item) {
    if (list.size() < max_count) list.push_back(item);
}

/// Ages each item's `life`, and removes those that have ended.
template <class T> void age_all(std::vector<T>& list, float seconds) {
    for (T& item : list) item.life.age += seconds;
    std::erase_if(list, [](const T& item) { return item.life.remaining_fraction() <= 0; });
}

} // namespace totality
