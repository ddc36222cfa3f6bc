/// Measures weapon DPS in the real simulation and compares it with the estimate on each weapon's card.
///
/// A player with base stats, no critical hits and unlimited mana stands on open ground with one weapon, whose condition
/// is treated as true. The targets never die or move. Damage is counted after a warm-up, over whole cooldowns.
#pragma once

#include "content/content.h"
#include "core/workers.h"

#include <span>

namespace totality {

/// The relative error allowed between a measurement and its card. Also the gain that a level needs to count as better.
constexpr float dps_tolerance = 0.02F;

struct DpsRow {
    Id<WeaponDef> weapon;
    int level = 1;
    float range = 0; ///< the range stated on the card
    float card = 0;
    float dummy = 0;      ///< against one dummy at that range, for 120 s or more
    float error = 0;      ///< of `dummy`, as a fraction of `card`
    float crowd = 0;      ///< against 200 dummies spread evenly within 12 m, for 60 s or more
    bool improves = true; ///< beats the previous level on `dummy` or `crowd`, and is worse on neither
    std::string via;      ///< for an unheld weapon: the caster that `level` refers to, or where it is brewed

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

/// The weapons that a player can obtain.
std::vector<Id<WeaponDef>> holdable_weapons(const Content& content);

/// Measures every level of each weapon. A weapon that is only cast or thrown is used once a second, with the damage
/// from each level of each of its casters. Throws BadCommand for a weapon that only enemies use.
DpsReport measure_dps(const Content& content, std::span<const Id<WeaponDef>> weapons, ExecutionOptions execution);

} // namespace totality
