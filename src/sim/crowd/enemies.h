/// The enemy pool. Each enemy has a record in a stable slot, and a row in the sorted bodies.
#pragma once

#include "content/catalog.h"
#include "content/enemy_def.h"
#include "core/tick.h"
#include "protocol/names.h"
#include "protocol/view.h"
#include "sim/crowd/ailing.h"
#include "sim/crowd/bodies.h"

namespace totality {

struct Waypoints;

/// Multipliers on one enemy's definition, fixed when it spawns.
struct Overrides {
    float health = 1;
    float damage = 1;
    float xp = 1;
    bool whole = false; ///< health and damage are rounded

    float scaled(float figure, float by) const {
        return whole && figure >= 1 ? std::floor(figure * by + 0.5F) : figure * by;
    }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::health>("health", {.min = 1e-7, .max = 1e16}),
                          field<&S::damage>("damage", {.min = 0, .max = 1e16}),
                          field<&S::xp>("xp", {.min = 0, .max = 1e4}), field<&S::whole>("whole")};
    }
};

/// Multipliers that apply to all enemies.
struct Temper {
    float health = 1;
    float speed = 1;
    float numbers = 1;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::health>("health", {.min = 0.1, .max = 1e4}),
                          field<&S::speed>("speed", {.min = 0, .max = 2}),
                          field<&S::numbers>("numbers", {.min = 0, .max = 1000})};
    }
};

/// Which system owns an enemy. Enemies that it summons or splits into inherit its group.
enum class Band : std::uint8_t {
    horde,     ///< owned by the director, which relocates it if it is left behind
    encounter, ///< must be killed to clear a room or a wave
    sentries,
};
constexpr auto names_of(Band /*tag*/) {
    return names("horde", "encounter", "sentries");
}

enum class Duty : std::uint8_t {
    none,
    patrol, ///< loops along a route until it sees a player
    march,  ///< follows a route to its end
    rank,   ///< keeps its position in a formation
};
constexpr auto names_of(Duty /*tag*/) {
    return names("none", "patrol", "march", "rank");
}

/// An order that an enemy follows instead of chasing the players.
struct Post {
    Duty duty = Duty::none;
    Id<Waypoints> route;
    int formation = 0; ///< the formation's serial number
    Vec2 offset;       ///< forward and left, relative to a march's route or a formation

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::duty>("duty"), field<&S::route>("route"), field<&S::formation>("formation"),
                          field<&S::offset>("offset")};
    }
};

/// A request to spawn an enemy at the start of the next tick.
struct Spawn {
    Id<EnemyDef> kind;
    Vec2 at;
    Overrides overrides;
    bool objective = false; ///< a boss that the stage waits to be killed
    Band band = Band::horde;
    Post post;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind", given),    field<&S::at>("at"),     field<&S::overrides>("overrides"),
                          field<&S::objective>("objective"), field<&S::band>("band"), field<&S::post>("post")};
    }
};

constexpr Tick long_ago{-1000000};

/// Fits one cache line, because a large horde is visited in body order, which is random access by slot.
struct alignas(64) Enemy {
    std::uint32_t generation = 0;
    Id<EnemyDef> kind; ///< none while the slot is free
    Pose pose = Pose::moving;
    bool objective = false;
    Band band = Band::horde;
    bool led = false; ///< steered by its AI state instead of the flow field
    int phase = 1;
    float health = 0;
    float most_health = 0;
    float side = 1;
    Overrides overrides;
    Tick born;
    Tick thought_at = long_ago;
    Tick hit_at = long_ago;
    Tick curable_from;

    std::uint32_t ailing = Ailing::none;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::generation>("generation"),
                          field<&S::kind>("kind"),
                          field<&S::pose>("pose"),
                          field<&S::objective>("objective"),
                          field<&S::band>("band"),
                          field<&S::led>("led"),
                          field<&S::phase>("phase"),
                          field<&S::health>("health", inflated),
                          field<&S::most_health>("most_health", inflated),
                          field<&S::side>("side"),
                          field<&S::overrides>("overrides"),
                          field<&S::born>("born"),
                          field<&S::thought_at>("thought_at"),
                          field<&S::hit_at>("hit_at"),
                          field<&S::curable_from>("curable_from"),

                          field<&S::ailing>("ailing")};
    }
};

static_assert(sizeof(Enemy) == 64);

/// A knockback in progress. If an enemy has two, the later one applies.
struct Shove {
    EnemyHandle enemy;
    Vec2 step;
    Tick until;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::enemy>("enemy"), field<&S::step>("step", {.min = -40, .max = 40}),
                          field<&S::until>("until")};
    }
};

struct Enemies {
    Bodies bodies;
    std::vector<Enemy> slots;
    std::vector<std::uint32_t> rows; ///< of each slot's body
    std::vector<Gait> gaits;         ///< by slot
    std::vector<std::uint32_t> free_slots;
    std::vector<Shove> shoved;
    std::vector<Spawn> arriving;
    std::vector<Ailing> ailing;
    Temper temper;
    int capacity = 0;                       ///< for living enemies plus pending spawns; a stage boss may exceed it
    std::array<int, passages> by_passage{}; ///< living enemies in each navigation class
    Tick frozen_until;

    int& sharing_passage(std::uint32_t slot) {
        return by_passage[static_cast<std::size_t>(passage_of(gaits[slot], bodies.radius[rows[slot]]))];
    }
    int alive() const { return static_cast<int>(slots.size() - free_slots.size()); }
    int population() const { return alive() + static_cast<int>(arriving.size()); }
    /// Whether so many spawns are pending that summons fail and waves wait.
    bool is_thronged() const { return arriving.size() >= 4096; }
    bool frozen(Tick now) const { return now < frozen_until; }

    Plight plight(const Enemy& enemy) const {
        return enemy.ailing == Ailing::none ? Plight{} : ailing[enemy.ailing].plight;
    }

    /// An enemy's maximum health, after scaling.
    float full_health(const EnemyDef& def, const Overrides& overrides) const {
        return overrides.scaled(def.health, overrides.health) * temper.health;
    }

    /// Applies an enemy's scaling and statuses to a damage value from its definition.
    float damage_of(const Enemy& enemy, float figure) const {
        return enemy.overrides.scaled(figure, enemy.overrides.damage) * plight(enemy).damage_dealt;
    }

    /// Null for a stale handle.
    Enemy* find(EnemyHandle handle) { return lives(handle) ? &slots[handle.slot] : nullptr; }
    const Enemy* find(EnemyHandle handle) const { return lives(handle) ? &slots[handle.slot] : nullptr; }
    bool lives(EnemyHandle handle) const {
        return handle.slot < slots.size() && slots[handle.slot].generation == handle.generation &&
               slots[handle.slot].kind;
    }

    bool occupied(std::size_t row) const { return bodies.slot[row] != Bodies::vacant; }
    const Enemy& at(std::size_t row) const { return slots[bodies.slot[row]]; }
    EnemyHandle handle_at(std::size_t row) const { return {bodies.slot[row], at(row).generation}; }
    Vec2 position(EnemyHandle handle) const { return bodies.position(rows[handle.slot]); }

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::bodies>("bodies"), field<&S::slots>("slots"),           field<&S::rows>("rows"),
            field<&S::gaits>("gaits"),   field<&S::by_passage>("by_passage"), field<&S::free_slots>("free_slots"),
            field<&S::shoved>("shoved"), field<&S::arriving>("arriving"),     field<&S::ailing>("ailing"),
            field<&S::temper>("temper"), field<&S::capacity>("capacity"),     field<&S::frozen_until>("frozen_until")};
    }
};

/// An estimate of how many enemies are in combat at once, used to reserve AI states, statuses and queues. It is not a
/// limit: a list that needs more grows, and drops nothing.
constexpr std::size_t most_engaged(int capacity) {
    return std::min<std::size_t>(capacity, 2400) + 1;
}

/// The body rows to reserve. Dead enemies keep their rows until the next sort, by which time others have spawned.
constexpr std::size_t most_rows(int capacity) {
    return static_cast<std::size_t>(capacity) + 1 + most_engaged(capacity);
}

/// Reserves memory for the pool's capacity.
void reserve(Enemies& enemies);

/// Queues a spawn, unless the pool is full.
bool order_spawn(Enemies& enemies, const Spawn& spawn);

/// Creates an enemy immediately. Queries find it after the next sort.
EnemyHandle admit(Enemies& enemies, const Spawn& spawn, const EnemyDef& def, Tick now);

/// Living enemies keep their fraction of maximum health.
void set_temper(Enemies& enemies, const Temper& temper, const Catalog<EnemyDef>& defs);

/// Removes a living enemy immediately, with no reward and no event.
void despawn(Enemies& enemies, EnemyHandle handle);

/// Counts a group's living enemies and pending spawns.
int count_band(const Enemies& enemies, Band band);

/// Removes a group's living enemies and pending spawns.
void disband(Enemies& enemies, Band band);

/// Knocks an enemy back by `displacement` over `duration`, overriding any knockback in progress.
void shove(Enemies& enemies, EnemyHandle handle, Vec2 displacement, Tick now, Tick duration);

/// Replaces the move that the crowd step planned for each enemy that is being knocked back.
void apply_shoves(Enemies& enemies, Tick now);

} // namespace totality
