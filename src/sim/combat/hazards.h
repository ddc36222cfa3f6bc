/// Delayed area attacks placed by a player's own perk. They damage both players and enemies in the telegraphed shape.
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

/// Does nothing if the same source already has as many hazards as the rules allow.
void mark_hazard(std::vector<Hazard>& hazards, const effect::Hazard& effect, const Impact& impact, const Arena& arena);

/// Applies the hazards whose delay has ended. Hazards of a pact that was replaced are removed without damage.
void run_hazards(std::vector<Hazard>& hazards, const Arena& arena);

} // namespace totality
