/// Measures weapons in the real simulation, and holds them to their cards.
///
/// A player with plain stats, no criticals and endless mana stands on open ground with one weapon, whose condition is
/// taken to hold. The targets never die or move. Damage is counted after a warm-up, over whole cooldowns.
#pragma once

#include "content/content.h"
#include "core/workers.h"

#include <span>

namespace totality {

/// How far a measurement may be from its card; and by how much more than the last a level must do to count as better.
constexpr float dps_tolerance = 0.02F;

struct DpsRow {
    Id<WeaponDef> weapon;
    int level = 1;
    float range = 0; ///< the card's stated one
    float card = 0;
    float dummy = 0;      ///< against one dummy at that range, for 120 s or more
    float error = 0;      ///< of `dummy`, as a share of `card`
    float crowd = 0;      ///< against 200 dummies spread evenly within 12 m, for 60 s or more
    bool improves = true; ///< on the level before: against one or the other, and at no cost against either
    std::string via;      ///< for a weapon that nobody holds: what casts it, whose level this is, or what brews it

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::weapon>("weapon"), field<&S::level>("level"),       field<&S::range>("range"),
                          field<&S::card>("card"),     field<&S::dummy>("dummy"),       field<&S::error>("error"),
                          field<&S::crowd>("crowd"),   field<&S::improves>("improves"), field<&S::via>("via")};
    }
};

struct DpsReport {
    float worst_error = 0;
    int off_card = 0; ///< rows beyond the tolerance
    int not_improving = 0;
    std::vector<DpsRow> rows;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::worst_error>("worst_error"), field<&S::off_card>("off_card"),
                          field<&S::not_improving>("not_improving"), field<&S::rows>("rows")};
    }
};

/// Those that a player can come to hold.
std::vector<Id<WeaponDef>> holdable_weapons(const Content& content);

/// Every level of each. One that is only cast or thrown is used once a second, with the damage that each level of each
/// of its casters gives it. Throws BadCommand for one that only enemies use.
DpsReport measure_dps(const Content& content, std::span<const Id<WeaponDef>> weapons, Execution execution);

} // namespace totality
