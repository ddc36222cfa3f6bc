/// Defines a potion, which a player brews from ingredients and throws.
#pragma once

#include "content/defs/loot_def.h"

namespace totality {

struct WeaponDef;

/// A potion recipe: two or more ingredients, and the weapon that is thrown.
struct PotionDef {
    Id<WeaponDef> weapon;
    std::vector<Id<PickupDef>> ingredients;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::weapon>("weapon",
                              {.help = "Used once, at its first level, toward the aim point.", .required = true}),
            field<&S::ingredients>("ingredients", {.help = "Pickups whose effect is `gather`. One may be named twice.",
                                                   .max_count = 4,
                                                   .required = true}),
        };
    }
};

} // namespace totality
