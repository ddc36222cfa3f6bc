/// The complete state of a run. Content, State and Commands determine the next State, bit for bit. Only the tick, the
/// view and the hash see all of it.
#pragma once

#include "core/hash.h"
#include "protocol/meddling.h"
#include "protocol/score.h"
#include "sim/ai/minds.h"
#include "sim/combat/blasts.h"
#include "sim/combat/damage.h"
#include "sim/combat/hazards.h"
#include "sim/loot/barrels.h"
#include "sim/loot/gems.h"
#include "sim/progression/levels.h"
#include "sim/progression/shrines.h"
#include "sim/stages/goal.h"
#include "sim/weapons/projectiles.h"

namespace totality {

/// Raise this whenever the same content, config and commands would give a different state or hash. A replay can be
/// verified only by the version that recorded it.
constexpr int simulation_version = 2;

/// The options chosen before a run begins.
struct Setup {
    Id<StageDef> stage;
    std::vector<Id<CharacterDef>> characters; ///< one for each player
    std::uint64_t seed = 1;
    Mortality mortality = Mortality::mortal;
    Build gifts; ///< given to every player, ignoring slot limits
    Id<DifficultyDef> difficulty;
    bool assist = false;
    Build keepsakes;
    std::vector<Gift> withheld; ///< not yet unlocked, so never offered
    bool sandbox = false;       ///< accepts debug commands
    std::vector<Gift> banned;   ///< never offered, even to a player who starts with it

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::stage>("stage", given), field<&S::characters>("characters", given),
                          field<&S::seed>("seed"),          field<&S::mortality>("mortality"),
                          field<&S::gifts>("gifts"),        field<&S::difficulty>("difficulty"),
                          field<&S::assist>("assist"),      field<&S::keepsakes>("keepsakes"),
                          field<&S::withheld>("withheld"),  field<&S::sandbox>("sandbox"),
                          field<&S::banned>("banned")};
    }
};

/// One random stream per purpose, so that extra draws from one do not affect the others.
struct Streams {
    Random spawns, places, loot, offers, combat, attacks;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::spawns>("spawns"), field<&S::places>("places"), field<&S::loot>("loot"),
                          field<&S::offers>("offers"), field<&S::combat>("combat"), field<&S::attacks>("attacks")};
    }
};

struct State {
    Setup setup;
    Tick now;
    Outcome outcome = Outcome::running;
    Streams random;
    Terrain terrain;
    std::vector<Player> players;
    Chart chart;
    Trails trails;
    Enemies enemies;
    Minds minds;
    Projectiles projectiles;
    std::vector<Hazard> hazards;
    Blasts blasts;
    Gems gems;
    std::vector<Pickup> pickups;
    Barrels barrels;
    Shrines shrines;
    Progress progress;
    Offer offer;
    Director director;
    Goal goal;
    meddle::Allow allowed;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::setup>("setup"),
                          field<&S::now>("now"),
                          field<&S::outcome>("outcome"),
                          field<&S::random>("random"),
                          field<&S::terrain>("terrain"),
                          field<&S::players>("players"),
                          field<&S::chart>("chart"),
                          field<&S::trails>("trails"),
                          field<&S::enemies>("enemies"),
                          field<&S::minds>("minds"),
                          field<&S::projectiles>("projectiles"),
                          field<&S::hazards>("hazards"),
                          field<&S::blasts>("blasts"),
                          field<&S::gems>("gems"),
                          field<&S::pickups>("pickups"),
                          field<&S::barrels>("barrels"),
                          field<&S::shrines>("shrines"),
                          field<&S::progress>("progress"),
                          field<&S::offer>("offer"),
                          field<&S::director>("director"),
                          field<&S::goal>("goal"),
                          field<&S::allowed>("allowed")};
    }
};

/// Generates the map, and reserves every pool.
State new_run(const Content& content, const Setup& setup);

/// Reserves the memory that a tick could need. Call it on a loaded state, which has none reserved.
void reserve_pools(State& state, const Content& content);

/// The reach of the flow field around each player, in tiles.
int trail_reach(const StageDef& stage);

/// Stays true during endless play after a victory.
bool has_won(const State& state);
Score score_of(const State& state, const Content& content);

/// The distances from the party within which enemies run full AI, and any AI.
Detail detail_of(const StageDef& stage, const ThinkingRules& rules);

// These tables are slow to compile, so only state.cpp instantiates them.
extern template const Type& type_of<Setup>();
extern template const Type& type_of<State>();
extern template const Type& type_of<Terrain>();

Hash state_hash(const State& state);
Hash bodies_hash(const Bodies& bodies);

} // namespace totality
