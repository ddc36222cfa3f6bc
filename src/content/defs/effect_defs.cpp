#include "content/defs/effect_defs.h"

namespace totality {

std::vector<const Effect*> all_effects(const Effects& effects) {
    std::vector<const Effect*> found;
    for (const Effect& effect : effects) {
        found.push_back(&effect);
        each_inner_list(
            effect, [&](const Effects& inner) { std::ranges::copy(all_effects(inner), std::back_inserter(found)); });
    }
    return found;
}

} // namespace totality
