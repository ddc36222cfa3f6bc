/// Blasts. A great one rolls outward, so that it is seen to carve a horde and no one tick pays for it all.
#pragma once

#include "sim/combat/arena.h"

namespace totality {

struct Blast {
    Credit credit;
    Vec2 centre;
    Vec2 way; ///< that one on the very centre is thrown
    float damage = 0;
    float knockback = 0;
    Id<StatusDef> status;
    std::uint32_t doomed = 0; ///< how many it has still to reach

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
    /// Any more strike all their ground at once.
    static constexpr std::size_t most_rolling = 16;

    std::vector<Blast> rolling;
    std::vector<Doomed> doomed; ///< blast by blast

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::rolling>("rolling"), field<&S::doomed>("doomed")};
    }
};

/// Less its resistance. Does nothing to the dead.
void knock_back(EnemyHandle handle, Vec2 way, float distance, const Arena& arena);

/// Everyone within `radius` now is struck once: the near at once, and the rest as its front comes to where they stood.
void set_off(Blast blast, float radius, Blasts& blasts, const Arena& arena);

/// Strikes those whose time has come.
void roll_on(Blasts& blasts, const Arena& arena);

} // namespace totality
