/// Explosions. A large one expands over several ticks, which makes it visible and spreads its cost.
#pragma once

#include "sim/combat/arena.h"

namespace totality {

struct Blast {
    Credit credit;
    Vec2 centre;
    Vec2 way; ///< of the knockback for an enemy exactly at the centre
    float damage = 0;
    float knockback = 0;
    Id<StatusDef> status;
    std::uint32_t doomed = 0; ///< enemies that it has not hit yet

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::credit>("credit"),
                          field<&S::centre>("centre"),
                          field<&S::way>("way", unit_part),
                          field<&S::damage>("damage", inflated),
                          field<&S::knockback>("knockback", {.min = -20, .max = 20}),
                          field<&S::status>("status"),
                          field<&S::doomed>("doomed")};
    }
};

struct Doomed {
    EnemyHandle enemy;
    Tick at;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::enemy>("enemy"), field<&S::at>("at")};
    }
};

struct Blasts {
    /// Blasts beyond this number hit their whole area immediately.
    static constexpr std::size_t most_rolling = 16;

    std::vector<Blast> rolling;
    std::vector<Doomed> doomed; ///< grouped by blast, in the same order

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::rolling>("rolling"), field<&S::doomed>("doomed")};
    }
};

/// The enemy's knockback resistance reduces the distance. Does nothing to a dead enemy.
void knock_back(EnemyHandle handle, Vec2 way, float distance, const Arena& arena);

/// Hits every enemy now within `radius` once: near ones immediately, and the rest when the blast front reaches the
/// position that they had at the explosion.
void set_off(Blast blast, float radius, Blasts& blasts, const Arena& arena);

/// Applies the pending hits whose time has come.
void roll_on(Blasts& blasts, const Arena& arena);

} // namespace totality
