/// The View: everything that the client and bots may know after a tick. Its lists are reused between ticks. A `step` is
/// the displacement in that tick, so the previous position is `position - step`.
#pragma once

#include "core/shapes.h"
#include "core/tick.h"
#include "protocol/offer.h"

#include "content/defs/player_facts.h"
#include "protocol/explored_map.h"
#include "protocol/mode_view.h"
#include "protocol/score.h"
#include <vector>

namespace totality {

struct CutsceneDef;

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
enum class AlertState : std::uint8_t { patrol, search, chase, attack, flee };
constexpr auto names_of(AlertState /*tag*/) {
    return names("patrol", "search", "chase", "attack", "flee");
}

struct WeaponView {
    Id<WeaponDef> kind;
    float area = 0;
    float reach = 0;
    bool in_use = true; ///< its condition holds
    Id<WeaponChange> motion_change;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", required_field), field<&S::area>("area"), field<&S::reach>("reach"),
                          field<&S::in_use>("in_use"), field<&S::motion_change>("motion_change")};
    }
};

struct DamageView {
    GrantableId source;
    float damage = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::source>("source"), field<&S::damage>("damage", quantized_coarse_damage)};
    }
};

/// A variable that the HUD shows.
struct GaugeView {
    Id<VariableDef> variable;
    Id<WeaponDef> weapon;
    float value = 0;
    float max = 0;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::variable>("variable", required_field),
            field<&S::weapon>("weapon"),
            field<&S::value>("value", {.min = -max_formula_value, .max = max_formula_value}),
            field<&S::max>("max", {.min = -max_formula_value, .max = max_formula_value}),
        };
    }
};

/// A status on a player, or an item that the use button sets off.
struct TimerView {
    GrantableId source;
    float fraction = 0; ///< of a status's time that is left; for an item, 1 when it is ready

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::source>("source", required_field),
            field<&S::fraction>("fraction", quantized_fine),
        };
    }
};

struct PlayerView {
    Id<CharacterDef> character;
    Vec2 position;
    Vec2 step;
    Vec2 facing;
    float health = 0;
    float max_health = 0;
    float mana = 0;
    float max_mana = 0;
    float speed = 0;
    float vision = 1;
    float ability_charge = 0; ///< 1 when ready
    bool dashing = false;
    bool invulnerable = false;

    Tick hurt_at;
    Id<EnemyDef> last_attacker;
    GrantableId last_cause; ///< set if the last damage came from the party's own build
    Build build;
    int weapon_slots = 0;
    int item_slots = 0;
    OfferCharges charges;
    std::vector<WeaponView> weapons; ///< the primary first
    std::vector<GrantableId>
        inactive_items; ///< their condition is false, or all their triggers are on cooldown or used up
    std::vector<DamageView> damage_dealt;
    Build ingredients;                  ///< the level of each is its count
    std::vector<Id<WeaponDef>> potions; ///< the next to be thrown is first
    float revive_progress = 0;          ///< revived at 1
    PlayerFacts facts;                  ///< filled only for content that has formulas
    std::vector<GaugeView> gauges;
    std::vector<TimerView> statuses;
    std::vector<TimerView> actives;

    bool has_something_to_use() const { return !potions.empty() || !actives.empty(); }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::character>("character", required_field),
                          field<&S::position>("position", quantized_fine),
                          field<&S::step>("step", quantized_fine),
                          field<&S::facing>("facing", quantized_fine),
                          field<&S::health>("health", quantized_fine),
                          field<&S::max_health>("most_health"),
                          field<&S::mana>("mana", quantized_coarse),
                          field<&S::max_mana>("most_mana"),
                          field<&S::speed>("speed"),
                          field<&S::vision>("vision", {.min = 0.1, .max = 1}),
                          field<&S::ability_charge>("ability_charge", quantized_fine),
                          field<&S::dashing>("dashing"),
                          field<&S::invulnerable>("veiled"),
                          field<&S::hurt_at>("hurt_at"),
                          field<&S::last_attacker>("last_attacker"),
                          field<&S::last_cause>("last_cause"),
                          field<&S::build>("build"),
                          field<&S::weapon_slots>("weapon_slots"),
                          field<&S::item_slots>("item_slots"),
                          field<&S::charges>("charges"),
                          field<&S::weapons>("weapons", required_field),
                          field<&S::inactive_items>("dormant"),
                          field<&S::damage_dealt>("dealt"),
                          field<&S::ingredients>("satchel"),
                          field<&S::potions>("belt", {.non_null = true}),
                          field<&S::revive_progress>("revival", quantized_fine),
                          field<&S::facts>("facts"),
                          field<&S::gauges>("gauges"),
                          field<&S::statuses>("statuses"),
                          field<&S::actives>("actives")};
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
    std::vector<Tick> spawned_at;
    std::vector<Tick> hit_at;
    std::vector<Pose> pose;
    std::vector<Id<StatusDef>> status; ///< an immobilizing status if it has one, otherwise the newest

    std::size_t size() const { return handle.size(); }

    template <class Visit> void each_column(Visit visit) {
        each_column_with(*this, [&](auto& column, const auto&) { visit(column); });
    }
    /// Calls `visit` with each column, and the same column of `other`.
    template <class Visit> void each_column_with(const EnemyColumns& other, Visit visit) {
        auto& [a, b, c, d, e, f, g, h, i, j] = *this;
        const auto& [k, l, m, n, o, p, q, r, s, t] = other;
        visit(a, k), visit(b, l), visit(c, m), visit(d, n), visit(e, o);
        visit(f, p), visit(g, q), visit(h, r), visit(i, s), visit(j, t);
    }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::handle>("handle"),
                          field<&S::kind>("kind", {.non_null = true}),
                          field<&S::position>("position", quantized_position),
                          field<&S::step>("step", quantized_fine),
                          field<&S::facing>("facing", quantized_coarse),
                          field<&S::health>("health", quantized_fine),
                          field<&S::spawned_at>("born"),
                          field<&S::hit_at>("hit_at"),
                          field<&S::pose>("pose"),
                          field<&S::status>("status")};
    }
};

/// A common enemy that is too far away, in too large a horde, to need more than a dot.
struct DistantEnemy {
    Vec2 position;
    Id<EnemyDef> kind;
    std::array<std::int8_t, 2> facing{}; ///< of any length

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::position>("position"), field<&S::kind>("kind"), field<&S::facing>("facing")};
    }
};

/// An elite or a boss. It is listed at any distance.
struct EliteView {
    Id<EnemyDef> kind;
    Vec2 position;
    float health = 0;    ///< as a fraction of the maximum
    Id<StatusDef> affix; ///< that makes it an elite
    int phase = 1;
    float airborne = 0; ///< the fraction of a boss's fall that is left
    Vec2 leap_from;     ///< its own position, if it falls from the sky

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", required_field),
                          field<&S::position>("position", quantized_position),
                          field<&S::health>("health", quantized_fine),
                          field<&S::affix>("affix"),
                          field<&S::phase>("phase", {.min = 1, .max = 255}),
                          field<&S::airborne>("airborne", quantized_fine),
                          field<&S::leap_from>("leap_from", quantized_position)};
    }
};

/// An enemy with senses. It is also in the enemy columns.
struct SentryView {
    Id<EnemyDef> kind;
    Vec2 position;
    Vec2 step;
    Vec2 facing;
    AlertState alert_state = AlertState::patrol;
    Tick alerted_at; ///< when it last spotted a player

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", required_field), field<&S::position>("position", quantized_position),
                          field<&S::step>("step", quantized_fine), field<&S::facing>("facing", quantized_fine),
                          field<&S::alert_state>("wit"),           field<&S::alerted_at>("roused")};
    }
};

struct ProjectileView {
    std::uint32_t serial = 0;
    Id<WeaponDef> weapon;
    bool hostile = false;
    Vec3 position;
    Vec3 step;
    Vec2 end_point;   ///< where a lob lands, or a beam ends
    float radius = 0; ///< of its hit area
    Tick spawned_at;
    Tick expires_at;
    Id<WeaponChange> motion_change;
    PlayerId owner;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::serial>("serial"),
                          field<&S::weapon>("weapon", required_field),
                          field<&S::hostile>("hostile"),
                          field<&S::position>("position", quantized_position),
                          field<&S::step>("step", quantized_fine),
                          field<&S::end_point>("goal", quantized_position),
                          field<&S::radius>("radius", quantized_position),
                          field<&S::spawned_at>("born"),
                          field<&S::expires_at>("dies"),
                          field<&S::motion_change>("motion_change"),
                          field<&S::owner>("owner")};
    }
};

/// The exact area that an attack is about to hit.
struct TelegraphView {
    Capsule shape;
    float progress = 0; ///< hits at 1

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::shape>("shape", quantized_position),
                          field<&S::progress>("progress", quantized_fine)};
    }
};

struct BeamView {
    Ray ray;
    float radius = 0;
    bool live = false; ///< false while it is only a telegraph

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::ray>("ray", quantized_fine), field<&S::radius>("radius"), field<&S::live>("live")};
    }
};

struct GemView {
    Vec2 position;
    Vec2 step;
    std::int64_t xp = 0;
    Tick spawned_at;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::position>("position", quantized_coarse), field<&S::step>("step", quantized_fine),
                          field<&S::xp>("worth"), field<&S::spawned_at>("born")};
    }
};

struct PickupView {
    Id<PickupDef> kind;
    Vec2 position;
    int price = 0; ///< for the nearest player
    GrantableId card;
    float progress = 0; ///< of holding it

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", required_field), field<&S::position>("position", quantized_position),
                          field<&S::price>("price"), field<&S::card>("card"),
                          field<&S::progress>("progress", quantized_fine)};
    }
};

struct AllyView {
    std::uint32_t serial = 0;
    Id<AllyDef> kind;
    Id<EnemyDef> look; ///< set if it is drawn as an enemy
    Vec2 position;
    Vec2 step;
    Vec2 facing;
    float health = 1;
    Tick spawned_at;
    Tick hurt_at;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::serial>("serial"),
            field<&S::kind>("kind", required_field),
            field<&S::look>("look"),
            field<&S::position>("position", quantized_fine),
            field<&S::step>("step", quantized_fine),
            field<&S::facing>("facing", quantized_fine),
            field<&S::health>("health", quantized_fine),
            field<&S::spawned_at>("born"),
            field<&S::hurt_at>("hurt_at"),
        };
    }
};

struct ShrineView {
    Vec2 position;
    float radius = 0;
    float progress = 0; ///< captured at 1
    bool lit = true;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::position>("position"), field<&S::radius>("radius"),
                          field<&S::progress>("progress", quantized_fine), field<&S::lit>("lit")};
    }
};

/// Where an enemy is about to appear.
struct SpawnMarkView {
    Vec2 position;
    float radius = 0;
    Tick due;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::position>("position", quantized_position),
                          field<&S::radius>("radius", quantized_fine), field<&S::due>("due")};
    }
};

/// A cutscene that is interrupting the run.
struct CutsceneView {
    Id<CutsceneDef> playing;
    Tick began;
    std::array<bool, max_players> skips{}; ///< who has asked to skip it
    Tick safe_until;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::playing>("playing"), field<&S::began>("began"), field<&S::skips>("skips"),
                          field<&S::safe_until>("safe_until")};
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
    Offers offers;
    std::vector<PlayerView> players;
    EnemyColumns enemies;
    std::vector<DistantEnemy> distant_enemies; ///< not in the columns
    std::vector<EliteView> elites;
    std::vector<SentryView> sentries;
    std::vector<ProjectileView> projectiles;
    std::vector<TelegraphView> telegraphs;
    std::vector<BeamView> beams;
    std::vector<GemView> gems;
    std::vector<PickupView> pickups; ///< precious ones are listed at any distance
    std::vector<Vec2> barrels;
    std::vector<ShrineView> shrines; ///< all that are not under fog of war
    std::vector<AllyView> allies;
    std::vector<SpawnMarkView> spawn_marks;
    Tick phase_ends_at;      ///< 0 if the phase of the flow has no time limit
    Id<StageDef> next_stage; ///< once the run is won
    CutsceneView cutscene;
    ModeView mode;
    ExploredMap explored_map;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::now>("now"),
                          field<&S::outcome>("outcome"),
                          field<&S::eclipse>("eclipse", {.quantum = 1.0F / 4096}),
                          field<&S::frozen_for>("frozen_for"),
                          field<&S::level>("level"),
                          field<&S::level_progress>("level_progress", quantized_fine),
                          field<&S::kills>("kills"),
                          field<&S::score>("score"),
                          field<&S::coins>("coins"),
                          field<&S::captures>("captures"),
                          field<&S::enemies_alive>("enemies_alive"),
                          field<&S::offers>("offers"),
                          field<&S::players>("players", required_field),
                          field<&S::enemies>("enemies"),
                          field<&S::distant_enemies>("distant_enemies", derived_field),
                          field<&S::elites>("champions"),
                          field<&S::sentries>("watchers"),
                          field<&S::projectiles>("projectiles"),
                          field<&S::telegraphs>("warnings"),
                          field<&S::beams>("beams"),
                          field<&S::gems>("gems"),
                          field<&S::pickups>("pickups"),
                          field<&S::barrels>("barrels"),
                          field<&S::shrines>("shrines"),
                          field<&S::allies>("allies"),
                          field<&S::spawn_marks>("spawn_marks"),
                          field<&S::phase_ends_at>("phase_ends"),
                          field<&S::next_stage>("next_stage"),
                          field<&S::cutscene>("cutscene"),
                          field<&S::mode>("scene"),
                          field<&S::explored_map>("chart")};
    }
};

} // namespace totality
