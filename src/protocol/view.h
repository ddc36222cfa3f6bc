/// All that may be drawn or known after a tick. Its lists are reused from one tick to the next.
/// A `step` is how far a thing moved in that tick, so it was at `position - step` when the tick began.
#pragma once

#include "core/shapes.h"
#include "core/tick.h"
#include "protocol/names.h"
#include "schema/field.h"

#include <vector>

namespace totality {

enum class Outcome : std::uint8_t { running, victory, defeat };
constexpr auto names_of(Outcome /*tag*/) {
    return names("running", "victory", "defeat");
}

/// Where an enemy is in an attack routine.
enum class Pose : std::uint8_t { moving, winding_up, acting, recovering };
constexpr auto names_of(Pose /*tag*/) {
    return names("moving", "winding_up", "acting", "recovering");
}

/// One choice of a level-up: a weapon, an upgrade, or with neither, a rest.
struct Card {
    Id<WeaponDef> weapon;
    Id<UpgradeDef> upgrade;

    friend bool operator==(Card, Card) = default;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::weapon>("weapon"), field<&S::upgrade>("upgrade")};
    }
};

struct Offer {
    PlayerId player; ///< none when nothing is on offer
    std::vector<Card> cards;
    int serial = 0; ///< tells one offer from the next

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::player>("player"), field<&S::cards>("cards"), field<&S::serial>("serial")};
    }
};

struct WeaponView {
    Id<WeaponDef> kind;
    int level = 1;
    float area = 0;
    double damage_dealt = 0;
};

struct PlayerView {
    Id<CharacterDef> character;
    Vec2 position;
    Vec2 step;
    Vec2 facing;
    float health = 0;
    float most_health = 0;
    float mana = 0;
    float most_mana = 0;
    float speed = 0;
    float ability_charge = 0; ///< 1 when ready
    bool dashing = false;
    Tick hurt_at;
    Id<EnemyDef> last_attacker;
    std::vector<WeaponView> weapons; ///< the primary first
    std::vector<int> stacks;         ///< of each upgrade, by index

    int level_of(Id<WeaponDef> weapon) const {
        const auto held = std::ranges::find(weapons, weapon, &WeaponView::kind);
        return held == weapons.end() ? 0 : held->level;
    }
};

/// Columns of equal length, one row an enemy.
struct EnemyColumns {
    std::vector<EnemyHandle> handle;
    std::vector<Id<EnemyDef>> kind;
    std::vector<Vec2> position;
    std::vector<Vec2> step;
    std::vector<Vec2> facing;
    std::vector<float> health; ///< as a share
    std::vector<Tick> born;
    std::vector<Tick> hit_at;
    std::vector<Pose> pose;

    std::size_t size() const { return handle.size(); }

    template <class Visit> void each_column(Visit visit) {
        auto& [a, b, c, d, e, f, g, h, i] = *this;
        [&](auto&... columns) { (visit(columns), ...); }(a, b, c, d, e, f, g, h, i);
    }
};

/// An elite or a boss, wherever it is.
struct ChampionView {
    Id<EnemyDef> kind;
    Vec2 position;
    float health = 0; ///< as a share
};

struct ProjectileView {
    std::uint32_t serial = 0;
    Id<WeaponDef> weapon;
    bool hostile = false;
    Vec3 position;
    Vec3 step;
    float radius = 0;
};

/// Ground that is about to be hit, in exactly this shape.
struct WarningView {
    Capsule shape;
    float progress = 0; ///< 1 at the strike
};

struct BeamView {
    Ray ray;
    float radius = 0;
    bool live = false; ///< false while it is only a warning
};

struct GemView {
    Vec2 position;
    Vec2 step;
    std::int64_t worth = 0;
    Tick born;
};

struct PickupView {
    Id<PickupDef> kind;
    Vec2 position;
};

struct View {
    Tick now;
    Outcome outcome = Outcome::running;
    float eclipse = 0; ///< the share of the way to totality
    Tick frozen_for;
    int level = 1;
    float level_progress = 0;
    std::int64_t kills = 0;
    std::int64_t score = 0;
    int enemies_alive = 0;
    Offer offer;
    std::vector<PlayerView> players;
    EnemyColumns enemies;
    std::vector<ChampionView> champions;
    std::vector<ProjectileView> projectiles;
    std::vector<WarningView> warnings;
    std::vector<BeamView> beams;
    std::vector<GemView> gems;
    std::vector<PickupView> pickups;
};

} // namespace totality
