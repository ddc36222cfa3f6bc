/// The status effects on one enemy. Only enemies with a status have this record.
#pragma once

#include "content/defs/status_def.h"
#include "core/tick.h"
#include "sim/damage_source.h"

#include <span>

namespace totality {

struct StatusInstance {
    Id<StatusDef> status;
    Tick until;
    Tick next_damage_at; ///< when `pending_damage` is next applied
    float damage_per_second = 0;
    float pending_damage = 0;
    DamageSource source;
    int stacks = 1;
    Tick duration; ///< as last applied, for each stack that fades

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::status>("status"),
                          field<&S::until>("until"),
                          field<&S::next_damage_at>("pays"),
                          field<&S::damage_per_second>("per_second", large_range),
                          field<&S::pending_damage>("owed", large_range),
                          field<&S::source>("credit"),
                          field<&S::stacks>("stacks", {.min = 1, .max = max_status_stacks}),
                          field<&S::duration>("duration")};
    }
};

/// The combined effect of all of an enemy's statuses.
struct StatusModifiers {
    float speed = 1;
    float damage_taken = 1;
    float damage_dealt = 1;
    float armor = 0;
    bool stunned = false;
    bool frightened = false;
    bool elite = false;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::speed>("speed"),
                          field<&S::damage_taken>("damage_taken"),
                          field<&S::damage_dealt>("damage_dealt"),
                          field<&S::armor>("armor"),
                          field<&S::stunned>("held"),
                          field<&S::frightened>("frightened"),
                          field<&S::elite>("elite")};
    }
};

struct StatusSet {
    static constexpr std::uint32_t none = 0xFFFFFFFF;

    EnemyHandle enemy;
    StatusModifiers modifiers;
    Tick stun_immune_until;
    std::uint32_t count = 0;
    std::array<StatusInstance, max_statuses> storage{};

    std::span<StatusInstance> instances() { return std::span{storage}.first(count); }
    std::span<const StatusInstance> instances() const { return std::span{storage}.first(count); }
    bool has(Id<StatusDef> status) const {
        return std::ranges::count(instances(), status, &StatusInstance::status) > 0;
    }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::enemy>("enemy"), field<&S::modifiers>("plight", derived_field),
                          field<&S::stun_immune_until>("unholdable_until"), field<&S::count>("count"),
                          field<&S::storage>("room")};
    }
};

} // namespace totality
