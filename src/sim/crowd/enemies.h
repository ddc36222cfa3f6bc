/// The enemy pool. Each enemy has a record in a stable slot, and a row in the sorted bodies.
#pragma once

#include "content/catalog.h"
#include "content/defs/enemy_def.h"
#include "core/tick.h"
#include "protocol/ids.h"
#include "protocol/view.h"
#include "sim/crowd/bodies.h"
#include "sim/crowd/enemy_memory.h"
#include "sim/crowd/status_set.h"

namespace totality {

struct Waypoints;

/// Multipliers on one enemy's definition, fixed when it spawns.
struct SpawnScaling {
    float health = 1;
    float damage = 1;
    float xp = 1;
    bool rounded = false; ///< health and damage are rounded

    float scaled(float value, float factor) const {
        const float exact = value * factor;
        // Never rounded to nothing: health is divided by its maximum.
        return rounded && value >= 1 && exact >= 0.5F ? std::floor(exact + 0.5F) : exact;
    }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::health>("health", {.min = 1e-7, .max = 1e16}),
                          field<&S::damage>("damage", {.min = 0, .max = 1e16}),
                          field<&S::xp>("xp", {.min = 0, .max = 1e4}), field<&S::rounded>("whole")};
    }
};

/// Multipliers that apply to all enemies.
struct HordeScaling {
    float health = 1;
    float speed = 1;
    float count = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::health>("health", {.min = 0.1, .max = 1e4}),
                          field<&S::speed>("speed", {.min = 0, .max = 2}),
                          field<&S::count>("numbers", {.min = 0, .max = 1000})};
    }
};

/// Which system owns an enemy. Enemies that it summons or splits into inherit its group.
enum class SpawnGroup : std::uint8_t {
    horde,     ///< owned by the director, which relocates it if it is left behind
    encounter, ///< must be killed to clear a room or a wave
    sentries,
};
constexpr auto names_of(SpawnGroup /*tag*/) {
    return names("horde", "encounter", "sentries");
}

/// Only the director's enemies sleep when they are left behind.
constexpr std::uint8_t sleep_flag(SpawnGroup group) {
    return group == SpawnGroup::horde ? 0 : TC_BODY_NEVER_SLEEPS;
}

enum class OrderKind : std::uint8_t {
    none,
    patrol,    ///< loops along a route until it sees a player
    march,     ///< follows a route to its end
    formation, ///< keeps its position in a formation
};
constexpr auto names_of(OrderKind /*tag*/) {
    return names("none", "patrol", "march", "rank");
}

/// An order that an enemy follows instead of chasing the players.
struct AiOrder {
    OrderKind kind = OrderKind::none;
    Id<Waypoints> route;
    int formation = 0; ///< the formation's serial number
    Vec2 offset;       ///< forward and left, relative to a march's route or a formation

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("duty"), field<&S::route>("route"), field<&S::formation>("formation"),
                          field<&S::offset>("offset")};
    }
};

/// A request to spawn an enemy at the start of the next tick.
struct Spawn {
    Id<EnemyDef> kind;
    Vec2 at;
    SpawnScaling scaling;
    bool stage_boss = false; ///< a boss that the stage waits to be killed
    SpawnGroup group = SpawnGroup::horde;
    AiOrder order;
    Tick delay; ///< it waits this long, while its place is marked

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", required_field),
                          field<&S::at>("at"),
                          field<&S::scaling>("overrides"),
                          field<&S::stage_boss>("objective"),
                          field<&S::group>("band"),
                          field<&S::order>("post"),
                          field<&S::delay>("delay", {.min = 0, .max = 600})};
    }
};

/// All of an enemy but its body. Most ticks never read it.
struct Enemy {
    Id<EnemyDef> kind; ///< none while the slot is free
    Pose pose = Pose::moving;
    bool stage_boss = false;
    float health = 0;
    float max_health = 0;
    [[no_unique_address]] SpawnScaling scaling; ///< so that the next three fill its padding
    SpawnGroup group = SpawnGroup::horde;
    bool ai_steered = false; ///< steered by its AI state instead of the flow field
    std::uint8_t phase = 1;
    Tick born;
    Tick hit_at = long_ago;
    Tick healable_from;

    std::uint32_t status_index = StatusSet::none;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind"),
                          field<&S::pose>("pose"),
                          field<&S::stage_boss>("objective"),
                          field<&S::group>("band"),
                          field<&S::ai_steered>("led"),
                          field<&S::phase>("phase"),
                          field<&S::health>("health", large_range),
                          field<&S::max_health>("most_health", large_range),
                          field<&S::scaling>("overrides"),
                          field<&S::born>("born"),
                          field<&S::hit_at>("hit_at"),
                          field<&S::healable_from>("curable_from"),

                          field<&S::status_index>("ailing", derived_field)};
    }
};

static_assert(sizeof(Enemy) == 44);

struct Enemies {
    Bodies bodies;
    std::vector<Enemy> slots; ///< indexed by the slot of each one's body
    std::vector<Spawn> pending_spawns;
    std::vector<StatusSet> status_sets;
    EnemyMemories memories;
    HordeScaling horde_scaling;
    int capacity = 0; ///< for living enemies plus pending spawns; a stage boss may exceed it
    Tick frozen_until;

    int alive_count() const { return static_cast<int>(bodies.columns().body_count); }
    int population() const { return alive_count() + static_cast<int>(pending_spawns.size()); }
    /// Whether so many spawns are pending that summons fail and waves wait.
    bool spawn_queue_full() const { return pending_spawns.size() >= 4096; }
    bool frozen(Tick now) const { return now < frozen_until; }

    StatusModifiers status_modifiers(const Enemy& enemy) const {
        return enemy.status_index == StatusSet::none ? StatusModifiers{} : status_sets[enemy.status_index].modifiers;
    }

    /// An enemy's maximum health, after scaling.
    float full_health(const EnemyDef& def, const SpawnScaling& scaling) const {
        return scaling.scaled(def.health, scaling.health) * horde_scaling.health;
    }

    /// Applies an enemy's scaling and statuses to a damage value from its definition.
    float damage_of(const Enemy& enemy, float value) const {
        return enemy.scaling.scaled(value, enemy.scaling.damage) * status_modifiers(enemy).damage_dealt;
    }

    /// By rank, or by an affix. A boss counts.
    bool is_elite(const Enemy& enemy, const EnemyDef& def) const {
        return def.rank != EnemyRank::common || status_modifiers(enemy).elite;
    }

    /// Null for a stale handle.
    Enemy* find(EnemyHandle handle) { return is_alive(handle) ? &slots[handle.slot] : nullptr; }
    const Enemy* find(EnemyHandle handle) const { return is_alive(handle) ? &slots[handle.slot] : nullptr; }
    bool is_alive(EnemyHandle handle) const { return bodies.is_alive(handle); }

    bool occupied(std::size_t row) const { return bodies.occupied(row); }
    const Enemy& at(std::size_t row) const { return slots[bodies.slot(row)]; }
    EnemyHandle handle_at(std::size_t row) const { return bodies.handle_in(bodies.slot(row)); }

    // These take a living enemy.
    Vec2 position(EnemyHandle handle) const { return bodies.position(bodies.row_of(handle)); }
    Vec2 heading(EnemyHandle handle) const { return bodies.heading(bodies.row_of(handle)); }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::bodies>("crowd"),
                          field<&S::slots>("slots"),
                          field<&S::pending_spawns>("arriving"),
                          field<&S::status_sets>("ailing"),
                          field<&S::memories>("memories"),
                          field<&S::horde_scaling>("temper"),
                          field<&S::capacity>("capacity", derived_field),
                          field<&S::frozen_until>("frozen_until")};
    }
};

/// An estimate of how many enemies are in combat at once, used to reserve AI states, statuses and queues. It is not a
/// limit: a list that needs more grows, and drops nothing.
constexpr std::size_t max_engaged_enemies(int capacity) {
    return std::min<std::size_t>(capacity, 2400) + 1;
}

/// Reserves memory for the pool's capacity, and for the flow fields that lead those kinds to that many players.
void reserve(Enemies& enemies, const TcMap& map, std::span<const Id<EnemyDef>> kinds, std::size_t players);

/// Queues a spawn, unless the pool is full.
bool queue_spawn(Enemies& enemies, const Spawn& spawn);

/// Creates an enemy immediately. Queries find it after the next sort.
EnemyHandle spawn_now(Enemies& enemies, const Spawn& spawn, const EnemyDef& def, Tick now);

/// Living enemies keep their fraction of maximum health.
void set_horde_scaling(Enemies& enemies, const HordeScaling& horde_scaling, const Catalog<EnemyDef>& defs);

/// Removes a living enemy immediately, with no reward and no event.
void despawn(Enemies& enemies, EnemyHandle handle);

/// Counts a group's living enemies and pending spawns.
int count_group(const Enemies& enemies, SpawnGroup group);

/// Removes a group's living enemies and pending spawns.
void despawn_group(Enemies& enemies, SpawnGroup group);

/// Knocks an enemy back by `displacement` over `duration`, overriding any knockback in progress.
void add_knockback(Enemies& enemies, EnemyHandle handle, Vec2 displacement, Tick duration);

} // namespace totality
