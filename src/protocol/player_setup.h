/// What a player brings from their own profile when they join a run that has begun.
#pragma once

#include "content/defs/player_facts.h"
#include "protocol/ids.h"

namespace totality {

struct PlayerSetup {
    Id<CharacterDef> character;
    Build meta_upgrades;             ///< and chosen abilities
    std::vector<GrantableId> locked; ///< not yet unlocked, so never offered
    std::vector<VariableValue> variables;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::character>("character", required_field), field<&S::meta_upgrades>("keepsakes"),
                          field<&S::locked>("withheld"), field<&S::variables>("variables")};
    }
};

} // namespace totality
