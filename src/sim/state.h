/// The complete state of a run. Content, State and Commands determine the next State, bit for bit. Only the tick, the
/// view and the hash see all of it.
#pragma once

#include "core/hash.h"
#include "protocol/debug_command.h"
#include "protocol/score.h"
#include "sim/ai/ai_state.h"
#include "sim/combat/blasts.h"
#include "sim/combat/damage.h"
#include "sim/combat/hazards.h"
#include "sim/loot/barrels.h"
#include "sim/loot/gems.h"
#include "sim/modes/game_mode.h"
#include "sim/progression/levels.h"
#include "sim/progression/shrines.h"
#include "sim/weapons/projectiles.h"

namespace totality {

/// Raise this whenever the same content, config and commands would give a different state or hash. A replay can be
/// verified only by the version that recorded it.
constexpr int simulation_version = 2;

/// The options chosen before a run begins.
struct RunConfig {
    Id<StageDef> stage;
    std::vector<Id<CharacterDef>> characters; ///< one for each player
    std::uint64_t seed = 1;
    Mortality mortality = Mortality::mortal;
    Build starting_items; ///< given to every player, ignoring slot limits
    Id<DifficultyDef> difficulty;
    bool assist = false;
    Build meta_upgrades;
    std::vector<GrantableId> locked; ///< not yet unlocked, so never offered
    bool sandbox = false;            ///< accepts debug commands
    std::vector<GrantableId> banned; ///< never offered, even to a player who starts with it

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::stage>("stage", required_field),
                          field<&S::characters>("characters", required_field),
                          field<&S::seed>("seed"),
                          field<&S::mortality>("mortality"),
                          field<&S::starting_items>("gifts"),
                          field<&S::difficulty>("difficulty"),
                          field<&S::assist>("assist"),
                          field<&S::meta_upgrades>("keepsakes"),
                          field<&S::locked>("withheld"),
                          field<&S::sandbox>("sandbox"),
                          field<&S::banned>("banned")};
    }
};

/// One random stream per purpose, so that extra draws from one do not affect the others.
struct RngStreams {
    Random spawns, placement, loot, offers, combat, attacks;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::spawns>("spawns"), field<&S::placement>("places"), field<&S::loot>("loot"),
                          field<&S::offers>("offers"), field<&S::combat>("combat"),    field<&S::attacks>("attacks")};
    }
};

/// A copy is cheap, and may go to another thread: the map and the explored map are shared until they
/// change. While a copy is held, a tick that changes one of those allocates. Assigning to a State reuses its buffers.
struct State {
    RunConfig config;
    Tick now;
    Outcome outcome = Outcome::running;
    RngStreams random;
    Terrain terrain;
    std::vector<Player> players;
    ExploredMap explored_map;
    Enemies enemies;
    AiStates ai_states;
    Projectiles projectiles;
    std::vector<Hazard> hazards;
    Blasts blasts;
    Gems gems;
    std::vector<Pickup> pickups;
    Barrels barrels;
    Shrines shrines;
    RunProgress progress;
    Offers offers;
    Director director;
    GameMode mode;
    debug::Toggles toggles;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::config>("setup"),       field<&S::now>("now"),
                          field<&S::outcome>("outcome"),    field<&S::random>("random"),
                          field<&S::terrain>("terrain"),    field<&S::players>("players"),
                          field<&S::explored_map>("chart"), field<&S::enemies>("enemies"),
                          field<&S::ai_states>("minds"),    field<&S::projectiles>("projectiles"),
                          field<&S::hazards>("hazards"),    field<&S::blasts>("blasts"),
                          field<&S::gems>("gems"),          field<&S::pickups>("pickups"),
                          field<&S::barrels>("barrels"),    field<&S::shrines>("shrines"),
                          field<&S::progress>("progress"),  field<&S::offers>("offers"),
                          field<&S::director>("director"),  field<&S::mode>("goal"),
                          field<&S::toggles>("allowed")};
    }
};

/// Generates the map, and reserves every pool.
State new_run(const Content& content, const RunConfig& config);

/// Gives a new player what the config gives everyone, with these meta upgrades and locks.
void grant_starting_items(Player& player, const RunConfig& config, const Build& meta_upgrades,
                          std::span<const GrantableId> locked, const Content& content);

/// Reserves the memory that a tick could need, and stops sharing what a tick could change. Call it on a loaded or
/// copied state before playing it.
void reserve_pools(State& state, const Content& content);

/// The most enemies that may be alive or about to spawn.
int enemy_capacity(const StageDef& stage);

/// That seat, and then the others whose players share its camera.
std::vector<PlayerId> seats_sharing_camera(const State& state, PlayerId seat);

/// Stays true during endless play after a victory.
bool has_won(const State& state);
Score score_of(const State& state, const Content& content);

// These tables are slow to compile, so only state.cpp instantiates them.
extern template const Type& type_of<RunConfig>();
extern template const Type& type_of<State>();
extern template const Type& type_of<Terrain>();

Hash state_hash(const State& state);
Hash bodies_hash(const Bodies& bodies);

} // namespace totality
