/// All that may be drawn or known after a tick. Its lists are reused from one tick to the next.
/// A `step` is how far a thing moved in that tick, so it was at `position - step` when the tick began.
#pragma once

#include "core/shapes.h"
#include "core/tick.h"
#include "protocol/offer.h"

#include "protocol/chart.h"
#include "protocol/scene.h"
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

/// What an enemy with senses is about, in rising priority.
enum class Wit : std::uint8_t { patrol, search, chase, attack, flee };
constexpr auto names_of(Wit /*tag*/) {
    return names("patrol", "search", "chase", "attack", "flee");
}

struct WeaponView {
    Id<WeaponDef> kind;
    float area = 0;
    float reach = 0;
    bool in_use = true; ///< its condition holds
};

struct DamageView {
    Gift source;
    double damage = 0;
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
    bool veiled = false;

    Tick hurt_at;
    Id<EnemyDef> last_attacker;
    Gift last_cause; ///< where the last harm was of the party's own making
    Build build;
    int weapon_slots = 0;
    int item_slots = 0;
    Charges charges;
    std::vector<WeaponView> weapons; ///< the primary first
    std::vector<Gift> dormant; ///< items whose condition does not hold, or whose triggers are all resting or spent
    std::vector<DamageView> dealt;
    Build satchel;                   ///< ingredients, each with its count
    std::vector<Id<WeaponDef>> belt; ///< potions, the next to be thrown first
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
    std::vector<Id<StatusDef>> status; ///< one that holds it, or else its newest

    std::size_t size() const { return handle.size(); }

    template <class Visit> void each_column(Visit visit) {
        auto& [a, b, c, d, e, f, g, h, i, j] = *this;
        [&](auto&... columns) { (visit(columns), ...); }(a, b, c, d, e, f, g, h, i, j);
    }
};

/// An elite or a boss, wherever it is.
struct ChampionView {
    Id<EnemyDef> kind;
    Vec2 position;
    float health = 0; ///< as a share
};

/// An enemy with senses. It is among the columns too.
struct WatcherView {
    Id<EnemyDef> kind;
    Vec2 position;
    Vec2 step;
    Vec2 facing;
    Wit wit = Wit::patrol;
    Tick roused; ///< when it last came to see a player
};

struct ProjectileView {
    std::uint32_t serial = 0;
    Id<WeaponDef> weapon;
    bool hostile = false;
    Vec3 position;
    Vec3 step;
    Vec2 goal;        ///< where a lob lands, or a beam ends
    float radius = 0; ///< that it strikes within
    Tick born;
    Tick dies;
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

struct ShrineView {
    Vec2 position;
    float radius = 0;
    float progress = 0; ///< 1 at the capture
    bool lit = true;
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
    std::int64_t coins = 0;
    int captures = 0;
    int enemies_alive = 0;
    Offer offer;
    std::vector<PlayerView> players;
    EnemyColumns enemies;
    std::vector<ChampionView> champions;
    std::vector<WatcherView> watchers;
    std::vector<ProjectileView> projectiles;
    std::vector<WarningView> warnings;
    std::vector<BeamView> beams;
    std::vector<GemView> gems;
    std::vector<PickupView> pickups; ///< the precious ones wherever they are
    std::vector<Vec2> barrels;
    std::vector<ShrineView> shrines; ///< all that no fog of war hides
    Scene scene;
    Chart chart;
};

} // namespace totality
