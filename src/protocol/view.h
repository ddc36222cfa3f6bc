/// The View: everything that the client and bots may know after a tick. Its lists are reused between ticks. A `step` is
/// the displacement in that tick, so the previous position is `position - step`.
#pragma once

#include "core/shapes.h"
#include "core/tick.h"
#include "protocol/offer.h"

#include "protocol/chart.h"
#include "protocol/scene.h"
#include "protocol/score.h"
#include <vector>

namespace totality {

enum class Outcome : std::uint8_t { running, victory, defeat };
constexpr auto names_of(Outcome /*tag*/) {
    return names("running", "victory", "defeat");
}

/// An enemy's phase within an attack.
enum class Pose : std::uint8_t { moving, winding_up, acting, recovering };
constexpr auto names_of(Pose /*tag*/) {
    return names("moving", "winding_up", "acting", "recovering");
}

/// The behaviour of an enemy with senses, in increasing priority.
enum class Wit : std::uint8_t { patrol, search, chase, attack, flee };
constexpr auto names_of(Wit /*tag*/) {
    return names("patrol", "search", "chase", "attack", "flee");
}

struct WeaponView {
    Id<WeaponDef> kind;
    float area = 0;
    float reach = 0;
    bool in_use = true; ///< its condition holds

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", given), field<&S::area>("area"), field<&S::reach>("reach"),
                          field<&S::in_use>("in_use")};
    }
};

struct DamageView {
    Gift source;
    float damage = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::source>("source"), field<&S::damage>("damage", coarse_damage)};
    }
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
    Gift last_cause; ///< set if the last damage came from the party's own build
    Build build;
    int weapon_slots = 0;
    int item_slots = 0;
    Charges charges;
    std::vector<WeaponView> weapons; ///< the primary first
    std::vector<Gift> dormant;       ///< their condition is false, or all their triggers are on cooldown or used up
    std::vector<DamageView> dealt;
    Build satchel;                   ///< the level of each is its count
    std::vector<Id<WeaponDef>> belt; ///< the next to be thrown is first
    float revival = 0;               ///< revived at 1

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::character>("character", given),
                          field<&S::position>("position", fine),
                          field<&S::step>("step", fine),
                          field<&S::facing>("facing", fine),
                          field<&S::health>("health", fine),
                          field<&S::most_health>("most_health"),
                          field<&S::mana>("mana", coarse),
                          field<&S::most_mana>("most_mana"),
                          field<&S::speed>("speed"),
                          field<&S::ability_charge>("ability_charge", fine),
                          field<&S::dashing>("dashing"),
                          field<&S::veiled>("veiled"),
                          field<&S::hurt_at>("hurt_at"),
                          field<&S::last_attacker>("last_attacker"),
                          field<&S::last_cause>("last_cause"),
                          field<&S::build>("build"),
                          field<&S::weapon_slots>("weapon_slots"),
                          field<&S::item_slots>("item_slots"),
                          field<&S::charges>("charges"),
                          field<&S::weapons>("weapons", given),
                          field<&S::dormant>("dormant"),
                          field<&S::dealt>("dealt"),
                          field<&S::satchel>("satchel"),
                          field<&S::belt>("belt", {.filled = true}),
                          field<&S::revival>("revival", fine)};
    }
};

/// Enemies as a structure of arrays: columns of equal length, with one row per enemy.
struct EnemyColumns {
    std::vector<EnemyHandle> handle;
    std::vector<Id<EnemyDef>> kind;
    std::vector<Vec2> position;
    std::vector<Vec2> step;
    std::vector<Vec2> facing;
    std::vector<float> health; ///< as a fraction of the maximum
    std::vector<Tick> born;
    std::vector<Tick> hit_at;
    std::vector<Pose> pose;
    std::vector<Id<StatusDef>> status; ///< an immobilizing status if it has one, otherwise the newest

    std::size_t size() const { return handle.size(); }

    template <class Visit> void each_column(Visit visit) {
        auto& [a, b, c, d, e, f, g, h, i, j] = *this;
        [&](auto&... columns) { (visit(columns), ...); }(a, b, c, d, e, f, g, h, i, j);
    }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::handle>("handle"),
                          field<&S::kind>("kind", {.filled = true}),
                          field<&S::position>("position", to_a_place),
                          field<&S::step>("step", fine),
                          field<&S::facing>("facing", coarse),
                          field<&S::health>("health", fine),
                          field<&S::born>("born"),
                          field<&S::hit_at>("hit_at"),
                          field<&S::pose>("pose"),
                          field<&S::status>("status")};
    }
};

/// An elite or a boss. It is listed at any distance.
struct ChampionView {
    Id<EnemyDef> kind;
    Vec2 position;
    float health = 0; ///< as a fraction of the maximum

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", given), field<&S::position>("position", to_a_place),
                          field<&S::health>("health", fine)};
    }
};

/// An enemy with senses. It is also in the enemy columns.
struct WatcherView {
    Id<EnemyDef> kind;
    Vec2 position;
    Vec2 step;
    Vec2 facing;
    Wit wit = Wit::patrol;
    Tick roused; ///< when it last spotted a player

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", given), field<&S::position>("position", to_a_place),
                          field<&S::step>("step", fine),  field<&S::facing>("facing", fine),
                          field<&S::wit>("wit"),          field<&S::roused>("roused")};
    }
};

struct ProjectileView {
    std::uint32_t serial = 0;
    Id<WeaponDef> weapon;
    bool hostile = false;
    Vec3 position;
    Vec3 step;
    Vec2 goal;        ///< where a lob lands, or a beam ends
    float radius = 0; ///< of its hit area
    Tick born;
    Tick dies;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::serial>("serial"),
                          field<&S::weapon>("weapon", given),
                          field<&S::hostile>("hostile"),
                          field<&S::position>("position", to_a_place),
                          field<&S::step>("step", fine),
                          field<&S::goal>("goal", to_a_place),
                          field<&S::radius>("radius", to_a_place),
                          field<&S::born>("born"),
                          field<&S::dies>("dies")};
    }
};

/// The exact area that an attack is about to hit.
struct WarningView {
    Capsule shape;
    float progress = 0; ///< hits at 1

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::shape>("shape", to_a_place), field<&S::progress>("progress", fine)};
    }
};

struct BeamView {
    Ray ray;
    float radius = 0;
    bool live = false; ///< false while it is only a telegraph

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::ray>("ray", fine), field<&S::radius>("radius"), field<&S::live>("live")};
    }
};

struct GemView {
    Vec2 position;
    Vec2 step;
    std::int64_t worth = 0;
    Tick born;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::position>("position", coarse), field<&S::step>("step", fine),
                          field<&S::worth>("worth"), field<&S::born>("born")};
    }
};

struct PickupView {
    Id<PickupDef> kind;
    Vec2 position;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", given), field<&S::position>("position", to_a_place)};
    }
};

struct ShrineView {
    Vec2 position;
    float radius = 0;
    float progress = 0; ///< captured at 1
    bool lit = true;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::position>("position"), field<&S::radius>("radius"),
                          field<&S::progress>("progress", fine), field<&S::lit>("lit")};
    }
};

struct View {
    Tick now;
    Outcome outcome = Outcome::running;
    float eclipse = 0; ///< how dark the sky is: 0 to 1 at totality
    Tick frozen_for;
    int level = 1;
    float level_progress = 0;
    std::int64_t kills = 0;
    Score score;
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
    std::vector<PickupView> pickups; ///< precious ones are listed at any distance
    std::vector<Vec2> barrels;
    std::vector<ShrineView> shrines; ///< all that are not under fog of war
    Scene scene;
    Chart chart;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::now>("now"),
                          field<&S::outcome>("outcome"),
                          field<&S::eclipse>("eclipse", {.grain = 1.0F / 4096}),
                          field<&S::frozen_for>("frozen_for"),
                          field<&S::level>("level"),
                          field<&S::level_progress>("level_progress", fine),
                          field<&S::kills>("kills"),
                          field<&S::score>("score"),
                          field<&S::coins>("coins"),
                          field<&S::captures>("captures"),
                          field<&S::enemies_alive>("enemies_alive"),
                          field<&S::offer>("offer"),
                          field<&S::players>("players", given),
                          field<&S::enemies>("enemies"),
                          field<&S::champions>("champions"),
                          field<&S::watchers>("watchers"),
                          field<&S::projectiles>("projectiles"),
                          field<&S::warnings>("warnings"),
                          field<&S::beams>("beams"),
                          field<&S::gems>("gems"),
                          field<&S::pickups>("pickups"),
                          field<&S::barrels>("barrels"),
                          field<&S::shrines>("shrines"),
                          field<&S::scene>("scene"),
                          field<&S::chart>("chart")};
    }
};

} // namespace totality
