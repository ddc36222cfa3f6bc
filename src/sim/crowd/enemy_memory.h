/// The variables and trigger counters of the enemies that have any.
#pragma once

#include "content/defs/player_facts.h"
#include "protocol/ids.h"
#include "sim/combat/trigger_state.h"

namespace totality {

/// Entries are used from the front, and an unused one has a null id.
struct EnemyMemory {
    static constexpr std::size_t max_entries = 6;

    EnemyHandle enemy;
    bool has_timers = false; ///< it may have a `timer` or a `becomes` trigger
    std::array<VariableValue, max_entries> variables{};
    std::array<TriggerState, max_entries> triggers{};

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::enemy>("enemy"),
            field<&S::has_timers>("has_timers"),
            field<&S::variables>("variables"),
            field<&S::triggers>("triggers"),
        };
    }
};

/// A dead enemy's memory is kept until the next tick, for the triggers that its death fires.
struct EnemyMemories {
    static constexpr std::size_t max_count = 1U << 16U;

    std::vector<EnemyMemory> all;
    std::vector<std::uint32_t> by_slot; ///< an index into `all`, which may be stale

    const EnemyMemory* find(EnemyHandle enemy) const {
        if (!enemy || enemy.slot >= by_slot.size() || by_slot[enemy.slot] >= all.size()) return nullptr;
        return all[by_slot[enemy.slot]].enemy == enemy ? &all[by_slot[enemy.slot]] : nullptr;
    }

    /// Returns null at the limit. Adding one may move the others.
    EnemyMemory* find_or_add(EnemyHandle enemy) {
        if (const EnemyMemory* found = find(enemy)) return &all[found - all.data()];
        if (all.size() >= max_count) return nullptr;
        all.push_back({enemy});
        index(all.size() - 1);
        return &all.back();
    }

    template <class IsAlive> void keep_living(IsAlive is_alive) {
        std::erase_if(all, [&](const EnemyMemory& memory) { return !is_alive(memory.enemy); });
        for (std::size_t i = 0; i < all.size(); ++i) index(i);
    }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::all>("all"), field<&S::by_slot>("by_slot", derived_lookup)};
    }

    void index(std::size_t memory) {
        const std::uint32_t slot = all[memory].enemy.slot;
        if (slot >= by_slot.size()) by_slot.resize(slot + 1);
        by_slot[slot] = static_cast<std::uint32_t>(memory);
    }
};

} // namespace totality
