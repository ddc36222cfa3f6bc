/// Explosions. A large one expands over several ticks, which makes it visible and spreads its cost.
#pragma once

#include "protocol/event.h"
#include "sim/combat/combat_budget.h"
#include "sim/tick_context.h"

namespace totality {

struct Blast {
    DamageSource source;
    Vec2 centre;
    Vec2 direction; ///< of the knockback for an enemy exactly at the centre
    float damage = 0;
    float knockback = 0;
    Id<StatusDef> status;
    std::uint32_t pending_count = 0; ///< enemies that it has not hit yet
    ShotInfo shot;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::source>("credit"),
                          field<&S::centre>("centre"),
                          field<&S::direction>("way", direction_range),
                          field<&S::damage>("damage", large_range),
                          field<&S::knockback>("knockback", {.min = -20, .max = 20}),
                          field<&S::status>("status"),
                          field<&S::pending_count>("doomed"),
                          field<&S::shot>("shot")};
    }
};

struct PendingBlastHit {
    EnemyHandle enemy;
    Tick hits_at;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::enemy>("enemy"), field<&S::hits_at>("at")};
    }
};

struct Blasts {
    /// Blasts beyond this number hit their whole area immediately.
    static constexpr std::size_t max_expanding = 16;

    std::vector<Blast> expanding;
    std::vector<PendingBlastHit> pending_hits; ///< grouped by blast, in the same order

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::expanding>("rolling"), field<&S::pending_hits>("doomed")};
    }
};

/// The enemy's knockback resistance reduces the distance. Does nothing to a dead enemy.
void knock_back(Enemies& enemies, EnemyHandle handle, Vec2 direction, float distance, const Content& content);

/// Hits every enemy now within `radius` once: near ones immediately, and the rest when the blast front reaches the
/// position that they had at the explosion.
void explode(Blast blast, float radius, Blasts& blasts, Enemies& enemies, const TickContext& context,
             CombatBudget& budget, std::vector<Capsule>& swept, std::vector<EnemyDamage>& enemy_damage,
             std::vector<StatusRequest>& statuses);

/// Applies the pending hits whose time has come.
void update_blasts(Blasts& blasts, Enemies& enemies, const TickContext& context, std::vector<EnemyDamage>& enemy_damage,
                   std::vector<StatusRequest>& statuses);

} // namespace totality
