/// The status effects on one enemy. Only enemies with a status have this record.
#pragma once

#include "content/status_def.h"
#include "core/tick.h"
#include "sim/credit.h"

#include <span>

namespace totality {

struct Dose {
    Id<StatusDef> status;
    Tick until;
    Tick pays; ///< when `pending_damage` is next applied
    float per_second = 0;
    float owed = 0;
    Credit credit;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::status>("status"),       field<&S::until>("until"),
                          field<&S::pays>("pays"),           field<&S::per_second>("per_second", inflated),
                          field<&S::owed>("owed", inflated), field<&S::credit>("credit")};
    }
};

/// The combined effect of all of an enemy's statuses.
struct Plight {
    float speed = 1;
    float damage_taken = 1;
    float damage_dealt = 1;
    bool held = false;

    template <class S> static constexpr auto fields() {
        constexpr About factor{.min = 0, .max = greatest_plain_figure};
        return std::array{field<&S::speed>("speed", factor), field<&S::damage_taken>("damage_taken", factor),
                          field<&S::damage_dealt>("damage_dealt", factor), field<&S::held>("held")};
    }
};

struct Ailing {
    static constexpr std::uint32_t none = 0xFFFFFFFF;

    EnemyHandle enemy;
    Plight plight;
    Tick unholdable_until;
    std::uint32_t count = 0;
    std::array<Dose, most_statuses> room{};

    std::span<Dose> doses() { return std::span{room}.first(count); }
    std::span<const Dose> doses() const { return std::span{room}.first(count); }
    bool has(Id<StatusDef> status) const { return std::ranges::count(doses(), status, &Dose::status) > 0; }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::enemy>("enemy"), field<&S::plight>("plight"),
                          field<&S::unholdable_until>("unholdable_until"), field<&S::count>("count"),
                          field<&S::room>("room")};
    }
};

} // namespace totality
