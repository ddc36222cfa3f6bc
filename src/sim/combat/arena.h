/// The references that combat systems need, and the queues through which they communicate.
#pragma once

#include "protocol/event.h"
#include "sim/crowd/queries.h"
#include "sim/players/player.h"
#include "world/terrain.h"

namespace totality {

struct FightQueues {
    /// Bounds the memory that any content can use in one tick. Once it is reached, further attacks hit nothing.
    static constexpr std::size_t most_reached = 1U << 19U;

    std::vector<Shot> shots;
    std::vector<Impact> impacts;
    std::vector<Hit> hits;
    std::vector<Harm> harms;
    std::vector<Boon> boons;
    std::vector<Death> deaths;
    std::vector<Happening> happenings;
    std::vector<Capsule> swept; ///< areas that the party's attacks covered
    int casts = 0;              ///< in this tick
    std::size_t reached = 0;    ///< enemies hit by the party's attacks in this tick

    bool is_spent() const { return reached >= most_reached; }

    /// Calls `visit(row)` for each enemy that overlaps the shape, unless the tick is over budget.
    template <class Visit> void reach(const Horde& horde, const Capsule& shape, Visit visit) {
        if (is_spent()) return;
        horde.within(shape, [&](std::size_t row) {
            ++reached;
            visit(row);
        });
    }
};

/// Queues the event if its player has a trigger for that type of event.
inline void report(FightQueues& queues, std::span<const Player> players, const Happening& happening) {
    if (happening.credit.player && players[happening.credit.player.index].awaits(happening.occasion))
        queues.happenings.push_back(happening);
}

struct Arena {
    const Content& content;
    const Terrain& terrain;
    Enemies& enemies;
    const Horde& horde; ///< spatial queries over `enemies`
    std::span<Player> players;
    Tick now;
    Random& random;
    FightQueues& queues;
    Events& events;

    const CombatRules& rules() const { return content.rules().combat; }

    /// Queues a trigger event about a living enemy.
    void report_on(EnemyHandle handle, Occasion occasion, const Credit& credit, Id<StatusDef> status = {}) const {
        const Enemy& enemy = enemies.slots[handle.slot];
        report(queues, players, {occasion, credit, enemies.position(handle), handle, enemy.kind, enemy.ailing, status});
    }
};

} // namespace totality
