/// The stored records of a sweep: its manifest and the result of each run. Content is named by id, so they can be read
/// without loading the content.
///
/// A sweep has bots play many runs. An axis is a parameter that it varies, such as the stage or one field of a weapon.
/// An arm is one value for each axis. Every arm plays the same seeds, so that arms can be compared run by run.
#pragma once

#include "content/defs/pacing_def.h"
#include "protocol/view.h"
#include "schema/field.h"

#include <string>
#include <vector>

namespace totality {

constexpr std::size_t max_sweep_list = 1U << 17U;
constexpr int max_sweep_runs = 10'000'000;
/// Small enough for any JSON or CSV reader to represent exactly.
constexpr std::int64_t max_sweep_seed = 999'999'999'999;

struct ArmRecord {
    std::vector<std::string> values; ///< one for each axis, in the manifest's order
    std::string flags;               ///< the command-line flags that select this arm alone
    std::string content_hash;        ///< of the content that the arm plays, before any change made for one seed

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::values>("values"), field<&S::flags>("flags"),
                          field<&S::content_hash>("content_hash")};
    }
};

struct IdAndName {
    std::string id; ///< KIND/ID
    std::string name;
    std::string rarity; ///< a card's, by name

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::id>("id"), field<&S::name>("name"), field<&S::rarity>("rarity")};
    }
};

struct StagePacing {
    std::string stage;
    PacingDef targets;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::stage>("stage"), field<&S::targets>("targets")};
    }
};

/// Part `index` of `count`, counted from 1, of a sweep that is split across machines.
struct Shard {
    int index = 1;
    int count = 1;

    bool contains(int run) const { return run % count == index - 1; }
    /// How many of `total` runs belong to this shard.
    int run_count(int total) const { return total / count + (index <= total % count ? 1 : 0); }

    friend bool operator==(Shard, Shard) = default;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::index>("index"), field<&S::count>("count")};
    }
};

/// All arms play one seed before the next, so a sweep that is interrupted or extended still compares equal seeds.
struct Manifest {
    int version = 1;
    int simulation_version = 0;
    std::int64_t seed = 1; ///< the first
    int runs = 0;          ///< per arm
    int seed_stride = 0;   ///< the offset between consecutive arms' first seeds; 0 except in the tuner's search
    Shard shard;
    std::string conditions; ///< the command-line flags common to all arms; see conditions.h
    std::vector<std::string> axes;
    std::vector<ArmRecord> arms;
    std::vector<IdAndName> names; ///< display names for the ids in the results
    std::vector<StagePacing> pacing;

    int total() const { return runs * static_cast<int>(arms.size()); }
    std::size_t arm_of(int run) const { return static_cast<std::size_t>(run) % arms.size(); }
    std::int64_t seed_of(int run) const { return seed + run / std::ssize(arms) + run % std::ssize(arms) * seed_stride; }
    bool varies(std::size_t axis) const {
        return std::ranges::any_of(arms,
                                   [&](const ArmRecord& arm) { return arm.values[axis] != arms.front().values[axis]; });
    }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::version>("version"),
                          field<&S::simulation_version>("simulation_version"),
                          field<&S::seed>("seed"),
                          field<&S::runs>("runs"),
                          field<&S::seed_stride>("seed_stride", {.min = 0, .max = max_sweep_runs}),
                          field<&S::shard>("shard"),
                          field<&S::conditions>("conditions"),
                          field<&S::axes>("axes"),
                          field<&S::arms>("arms", {.max_count = max_sweep_list}),
                          field<&S::names>("names", {.max_count = max_sweep_list}),
                          field<&S::pacing>("pacing", {.max_count = max_sweep_list})};
    }
};

/// 30 seconds of a run; the last may be shorter. `enemies`, `health`, `xp` and `level` are as of its end.
struct Interval {
    static constexpr int seconds = 30;

    Tick ends;
    int enemies = 0;
    float arrived = 0; ///< total health of the enemies that spawned
    float dealt = 0;   ///< damage
    float taken = 0;   ///< damage
    float health = 0;
    std::int64_t xp = 0;
    int level = 1;
    float tick_median_ms = 0;
    float tick_p99_ms = 0;
    float frame_median_ms = 0; ///< 0 unless frames were rendered
    float frame_p99_ms = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::ends>("ends"),
                          field<&S::enemies>("enemies"),
                          field<&S::arrived>("arrived"),
                          field<&S::dealt>("dealt"),
                          field<&S::taken>("taken"),
                          field<&S::health>("health"),
                          field<&S::xp>("xp"),
                          field<&S::level>("level"),
                          field<&S::tick_median_ms>("tick_median_ms"),
                          field<&S::tick_p99_ms>("tick_p99_ms"),
                          field<&S::frame_median_ms>("frame_median_ms"),
                          field<&S::frame_p99_ms>("frame_p99_ms")};
    }
};

struct GrantableRecord {
    std::string id; ///< KIND/ID
    int offered = 0;
    int picked = 0;
    int level = 0; ///< at the end of the run
    float damage = 0;
    std::optional<float> gained_at; ///< seconds; empty for what the character starts with
    bool forced = false;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::id>("id"),        field<&S::offered>("offered"), field<&S::picked>("picked"),
                          field<&S::level>("level"),  field<&S::damage>("damage"),   field<&S::gained_at>("gained_at"),
                          field<&S::forced>("forced")};
    }
};

/// All in seconds except `fodder_hits`. A value is empty if the event never happened in the run.
struct Pacing {
    std::optional<float> first_kill;
    std::optional<float> first_level;
    std::optional<float> level_gap; ///< the median time between level-ups
    std::optional<float> longest_level_gap;
    std::optional<float> first_evolution;
    std::optional<float> fodder_hits; ///< hits per kill, for the most killed enemy kind
    std::optional<float> elite_fight; ///< the median, from the first hit to the kill
    std::optional<float> boss_fight;  ///< the median, from its arrival to its death

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::first_kill>("first_kill"),
                          field<&S::first_level>("first_level"),
                          field<&S::level_gap>("level_gap"),
                          field<&S::longest_level_gap>("longest_level_gap"),
                          field<&S::first_evolution>("first_evolution"),
                          field<&S::fodder_hits>("fodder_hits"),
                          field<&S::elite_fight>("elite_fight"),
                          field<&S::boss_fight>("boss_fight")};
    }
};

struct RunResult {
    int run = 0;
    Outcome outcome = Outcome::running;
    Tick ticks;
    std::string state_hash;
    std::int64_t kills = 0;
    std::int64_t score = 0;
    int level = 1;
    int peak_enemies = 0;
    int captures = 0; ///< of shrines
    float damage_taken = 0;
    std::string killed_by;   ///< KIND/ID
    bool boss_alive = false; ///< at the end of the run
    Pacing pacing;
    std::vector<GrantableRecord> grantables; ///< the first player's
    std::vector<Interval> timeline;
    std::string setup_hash; ///< of the arm and seed, so that `Journal` can reject another sweep's runs; empty from 0.1

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::run>("run"),
                          field<&S::outcome>("outcome"),
                          field<&S::ticks>("ticks"),
                          field<&S::state_hash>("state_hash"),
                          field<&S::kills>("kills"),
                          field<&S::score>("score"),
                          field<&S::level>("level"),
                          field<&S::peak_enemies>("peak_enemies"),
                          field<&S::captures>("captures"),
                          field<&S::damage_taken>("damage_taken"),
                          field<&S::killed_by>("killed_by"),
                          field<&S::boss_alive>("boss_abroad"),
                          field<&S::pacing>("pacing"),
                          field<&S::grantables>("gifts", {.max_count = max_sweep_list}),
                          field<&S::timeline>("timeline", {.max_count = max_sweep_list}),
                          field<&S::setup_hash>("setup_hash")};
    }
};

} // namespace totality
