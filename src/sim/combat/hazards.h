/// Ground that a player's own perk has marked. It strikes players and enemies alike, in just the shape marked.
#pragma once

#include "sim/combat/arena.h"

namespace totality {

struct Hazard {
    Credit credit;
    Capsule shape;
    Tick began;
    Tick strikes;
    float harm = 0;
    float damage = 0;
    Id<SoundDef> sound;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::credit>("credit"),       field<&S::shape>("shape"),
                          field<&S::began>("began"),         field<&S::strikes>("strikes"),
                          field<&S::harm>("harm", inflated), field<&S::damage>("damage", inflated),
                          field<&S::sound>("sound")};
    }
};

/// Does nothing where the same source has marked as many as the rules allow.
void mark_hazard(std::vector<Hazard>& hazards, const effect::Hazard& effect, const Impact& impact, const Arena& arena);

/// Strikes those that are due. Those of a Decree that has been replaced go without a blow.
void run_hazards(std::vector<Hazard>& hazards, const Arena& arena);

} // namespace totality
