/// A player: a body, a build, and the figures that follow from the build.
#pragma once

#include "content/content.h"
#include "sim/weapons/salvo.h"

#include <span>

namespace totality {

struct HeldWeapon {
    Id<WeaponDef> kind;
    int level = 1;
    WeaponLevel figures;
    float wait = 0;        ///< seconds; what a tick overshoots is carried into the next cooldown
    float spare_count = 0; ///< the fraction of a shot left from the last use
    Salvo salvo;
    std::int64_t thousandths_dealt = 0;

    double damage_dealt() const { return static_cast<double>(thousandths_dealt) / 1000; }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind"),
                          field<&S::level>("level"),
                          field<&S::figures>("figures"),
                          field<&S::wait>("wait"),
                          field<&S::spare_count>("spare_count"),
                          field<&S::salvo>("salvo"),
                          field<&S::thousandths_dealt>("thousandths_dealt")};
    }
};

struct Player {
    Id<CharacterDef> character;
    Vec2 position;
    Vec2 step;
    Vec2 facing{0, -1};
    Vec2 travel{0, -1}; ///< the way that it last chose to move
    float radius = 0;
    float health = 0;
    float mana = 0;
    Stats stats;
    std::vector<HeldWeapon> weapons; ///< the primary first
    std::vector<int> stacks;         ///< of each upgrade, by index
    std::vector<std::array<Tick, most_triggers>> triggers_ready;
    Tick ability_used = long_ago;
    Tick ability_ready;
    Tick dash_until;
    Vec2 dash_step;
    Tick safe_until;
    Tick hurt_at = long_ago;
    Id<EnemyDef> last_attacker;
    bool vacuuming = false; ///< every gem is to latch
    int choices_owed = 0;

    bool alive() const { return health > 0; }
    bool dashing(Tick now) const { return now < dash_until; }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::character>("character"),
                          field<&S::position>("position"),
                          field<&S::step>("step"),
                          field<&S::facing>("facing"),
                          field<&S::travel>("travel"),
                          field<&S::radius>("radius"),
                          field<&S::health>("health"),
                          field<&S::mana>("mana"),
                          field<&S::stats>("stats"),
                          field<&S::weapons>("weapons"),
                          field<&S::stacks>("stacks"),
                          field<&S::triggers_ready>("triggers_ready"),
                          field<&S::ability_used>("ability_used"),
                          field<&S::ability_ready>("ability_ready"),
                          field<&S::dash_until>("dash_until"),
                          field<&S::dash_step>("dash_step"),
                          field<&S::safe_until>("safe_until"),
                          field<&S::hurt_at>("hurt_at"),
                          field<&S::last_attacker>("last_attacker"),
                          field<&S::vacuuming>("vacuuming"),
                          field<&S::choices_owed>("choices_owed")};
    }
};

Player new_player(const Content& content, Id<CharacterDef> character, Vec2 position);

/// 0 if it is not held.
int level_of(const Player& player, Id<WeaponDef> weapon);

/// Adds a weapon or raises it by a level, or adds a stack of an upgrade. Health and mana rise with their maximums.
void grant(Player& player, Id<WeaponDef> weapon, const Content& content);
void grant(Player& player, Id<UpgradeDef> upgrade, const Content& content);

/// Returns how much was restored. The dead stay dead.
float heal(Player& player, float amount);

/// The nearest living player; the first, where none lives.
inline PlayerId nearest_player(std::span<const Player> players, Vec2 point) {
    std::size_t best = 0;
    for (std::size_t i = 1; i < players.size(); ++i)
        if (players[i].alive() && (!players[best].alive() || length_squared(players[i].position - point) <
                                                                 length_squared(players[best].position - point)))
            best = i;
    return PlayerId::at(best);
}

/// How far the nearest living player is.
inline float distance_to_party(std::span<const Player> players, Vec2 point) {
    return distance(players[nearest_player(players, point).index].position, point);
}

inline Cylinder body_of(const Player& player, const Catalog<CharacterDef>& characters) {
    return {player.position, player.radius, characters[player.character].height};
}

} // namespace totality
