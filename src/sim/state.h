/// The complete state of a run. Content, State and Commands determine the next State, bit for bit. Only the tick, the
/// view and the hash see all of it.
#pragma once

#include "core/hash.h"
#include "protocol/debug_command.h"
#include "protocol/player_setup.h"
#include "protocol/score.h"
#include "sim/ai/ai_state.h"
#include "sim/allies/ally.h"
#include "sim/combat/blasts.h"
#include "sim/combat/damage.h"
#include "sim/combat/hazards.h"
#include "sim/effects/effect_context.h"
#include "sim/loot/barrels.h"
#include "sim/loot/gems.h"
#include "sim/modes/game_mode.h"
#include "sim/progression/cutscene_state.h"
#include "sim/progression/flow_state.h"
#include "sim/progression/levels.h"
#include "sim/progression/shrines.h"
#include "sim/weapons/projectiles.h"

namespace totality {

/// Raise this whenever the same content, config and commands would give a different state or hash. A replay can be
/// verified only by the version that recorded it.
constexpr int simulation_version = 2;

/// What one player brings from the stage before.
struct CarriedPlayer {
    Id<CharacterDef> character;
    Build build;
    std::vector<VariableValue> variables;
    int levels = 0; ///< level-ups; like the chests and offers, earned but not yet offered
    std::vector<int> chests;
    std::vector<Id<OfferDef>> offers;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::character>("character"), field<&S::build>("build"),
            field<&S::variables>("variables"), field<&S::levels>("levels", {.min = 0, .max = 1e6}),
            field<&S::chests>("chests"),       field<&S::offers>("offers", {.non_null = true}),
        };
    }
};

/// The options chosen before a run begins.
struct RunConfig {
    Id<StageDef> stage;
    std::vector<Id<CharacterDef>> characters; ///< one for each player
    std::uint64_t seed = 1;
    Mortality mortality = Mortality::mortal;
    Build starting_items; ///< given to every player, ignoring slot limits
    Id<DifficultyDef> difficulty;
    bool assist = false;
    Build meta_upgrades;             ///< and chosen abilities
    std::vector<GrantableId> locked; ///< not yet unlocked, so never offered
    bool sandbox = false;            ///< accepts debug commands
    std::vector<GrantableId> banned; ///< never offered, even to a player who starts with it
    std::vector<VariableValue> profile_variables;
    std::vector<CarriedPlayer> carried; ///< from the stage before
    int level = 1;                      ///< the party's, at the start
    std::vector<Id<HandicapDef>> handicaps;
    Id<ChallengeDef> challenge;
    int daily = 0;                ///< above 0, it is the daily run of this many days since 1970
    std::int64_t rival_score = 0; ///< above 0, it is a friend's run, with their unlocks and meta upgrades
    bool taken_over = false;      ///< it began as a replay

    /// Whether the config holds all that a player brings, whatever their profile has.
    bool ignores_profiles() const { return challenge || daily > 0 || rival_score > 0; }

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
                          field<&S::banned>("banned"),
                          field<&S::profile_variables>("profile_variables"),
                          field<&S::carried>("carried"),
                          field<&S::level>("level", {.min = 1, .max = max_party_level}),
                          field<&S::handicaps>("handicaps", {.max_count = 256, .non_null = true}),
                          field<&S::challenge>("challenge"),
                          field<&S::daily>("daily", {.min = 0, .max = 1e6}),
                          field<&S::rival_score>("rival_score", {.min = 0, .max = 1e18}),
                          field<&S::taken_over>("taken_over")};
    }
};

/// Sets all that the challenge decides. The seed, the number of players and assist are kept.
RunConfig with_challenge(RunConfig config, Id<ChallengeDef> challenge, const Content& content);

/// One random stream per purpose, so that extra draws from one do not affect the others.
struct RngStreams {
    Random spawns, placement, loot, offers, combat, attacks;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::spawns>("spawns"), field<&S::placement>("places"), field<&S::loot>("loot"),
                          field<&S::offers>("offers"), field<&S::combat>("combat"),    field<&S::attacks>("attacks")};
    }
};

/// A copy is cheap, and may go to another thread: the map and the explored map are shared until they change. While a
/// copy is held, a tick that changes one of those allocates. Assigning to a State reuses its buffers.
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
    std::uint32_t last_pickup_serial = 0;
    Barrels barrels;
    Shrines shrines;
    RunProgress progress;
    Offers offers;
    Director director;
    GameMode mode;
    Allies allies;
    std::vector<ScheduledEffects> scheduled;
    FlowState flow;
    CutsceneState cutscene;
    debug::Toggles toggles;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::config>("setup"),
                          field<&S::now>("now"),
                          field<&S::outcome>("outcome"),
                          field<&S::random>("random"),
                          field<&S::terrain>("terrain"),
                          field<&S::players>("players"),
                          field<&S::explored_map>("chart"),
                          field<&S::enemies>("enemies"),
                          field<&S::ai_states>("minds"),
                          field<&S::projectiles>("projectiles"),
                          field<&S::hazards>("hazards"),
                          field<&S::blasts>("blasts"),
                          field<&S::gems>("gems"),
                          field<&S::pickups>("pickups"),
                          field<&S::last_pickup_serial>("pickups_seen"),
                          field<&S::barrels>("barrels"),
                          field<&S::shrines>("shrines"),
                          field<&S::progress>("progress"),
                          field<&S::offers>("offers"),
                          field<&S::director>("director"),
                          field<&S::mode>("goal"),
                          field<&S::allies>("allies"),
                          field<&S::scheduled>("scheduled"),
                          field<&S::flow>("flow"),
                          field<&S::cutscene>("cutscene"),
                          field<&S::toggles>("allowed")};
    }
};

/// Generates the map, and reserves every pool.
State new_run(const Content& content, const RunConfig& config);

/// Gives a new player what their character held in the stage before. Players with one character take its builds in
/// the order of their seats. Returns false if nobody had that character.
bool take_carried_build(Player& player, PlayerId seat, const RunConfig& config, const Content& content);

/// Gives a new player what the config gives everyone, and what they bring from their profile.
void grant_starting_items(Player& player, const RunConfig& config, const PlayerSetup& own, const Content& content);

/// The stage that follows a victory, or null if there is none.
const NextStage* next_stage_of(const State& state, const Content& content);

/// Sets the stage of `config` to the one that follows this won run, with all that the party carries into it.
void carry_into_next_stage(const State& state, const Content& content, RunConfig& config);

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
