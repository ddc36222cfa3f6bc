#include "sim/state.h"

#include "content/rules/stage_roster.h"
#include "schema/describe.h"
#include "schema/encode.h"
#include "sim/crowd/crowd_setup.h"
#include "sim/modes/fog_of_war.h"
#include "sim/players/player_stats.h"
#include "world/collision.h"

namespace totality {

namespace {

/// Shrines and barrels in an authored map replace the randomly placed ones.
void place_authored_objects(State& state, const AuthoredMap& authored) {
    if (!authored.shrines.empty()) state.shrines.all.clear();
    for (const Vec2 position : authored.shrines) state.shrines.all.push_back({position});
    if (!authored.barrels.empty()) state.barrels.positions = authored.barrels;
}

} // namespace

void grant_starting_items(Player& player, const RunConfig& config, const Build& meta_upgrades,
                          std::span<const GrantableId> locked, const Content& content) {
    for (const Build* build : {&config.starting_items, &meta_upgrades})
        for (const auto& [grantable, level] : build->held)
            while (player.build.level_of(grantable) < level) grant(player, grantable, content);
    if (config.difficulty) grant(player, config.difficulty, content);
    if (config.assist && content.rules().assist) grant(player, content.rules().assist, content);
    for (const GrantableId locked_id : locked)
        if (!player.build.has(locked_id)) player.pending_offers.banished.push_back(locked_id);
    player.pending_offers.banished.insert(player.pending_offers.banished.end(), config.banned.begin(),
                                          config.banned.end());
}

State new_run(const Content& content, const RunConfig& config) {
    const StageDef& stage = content.stages[config.stage];

    const std::uint64_t seed = config.seed;
    State state{.config = config,
                .random = {random_stream(seed, "spawns"), random_stream(seed, "places"), random_stream(seed, "loot"),
                           random_stream(seed, "offers"), random_stream(seed, "combat"),
                           random_stream(seed, "attacks")}};
    state.mode = init_mode(stage, content, seed, state.terrain);

    const auto party = static_cast<float>(config.characters.size());

    for (const Id<CharacterDef> character : config.characters) {
        const float offset = static_cast<float>(state.players.size()) - (party - 1) / 2;
        state.players.push_back(new_player(content, character,
                                           slide(state.terrain, state.terrain.starts.front(), {offset * 1.2F, 0},
                                                 content.characters[character].radius)));
        grant_starting_items(state.players.back(), config, config.meta_upgrades, config.locked, content);
    }
    state.explored_map = make_explored_map(state.terrain);
    reveal_around_players(state.explored_map, state.players, stage);

    state.shrines = place_shrines(stage.shrines, state.terrain, random_stream(seed, "shrines"));
    state.barrels = place_initial_barrels(stage, state.terrain, state.random.loot);

    if (stage.terrain.authored_map) place_authored_objects(state, *stage.terrain.authored_map);
    state.enemies.horde_scaling = horde_scaling_of(state.players, content.rules().party);
    state.enemies.capacity = enemy_capacity(stage);
    configure_crowd(state.enemies, content, stage);
    reserve_pools(state, content);
    return state;
}

void reserve_pools(State& state, const Content& content) {
    const StageDef& stage = content.stages[state.config.stage];
    const RulesDef& rules = content.rules();
    unshare(state.terrain);
    state.explored_map.explored.unshare();
    for (Player& player : state.players) reserve(player, content);
    state.shrines.all.reserve(max_barrels_or_shrines);
    state.barrels.positions.reserve(max_barrels_or_shrines);
    const std::size_t engaged = max_engaged_enemies(state.enemies.capacity);
    reserve(state.enemies, state.terrain.crowd_map(), stage_roster(stage, content), state.players.size());
    state.ai_states.all.reserve(engaged);
    state.ai_states.telegraphs.reserve(engaged);
    state.projectiles.active.reserve(2 * static_cast<std::size_t>(rules.combat.projectiles));
    state.hazards.reserve(8 * state.players.size() * rules.combat.hazards);
    state.projectiles.hit_cooldowns.reserve(4 * engaged);
    state.blasts.expanding.reserve(Blasts::max_expanding);
    state.blasts.pending_hits.reserve(std::min<std::size_t>(state.enemies.capacity, 8 * engaged));
    state.gems.active.reserve(rules.loot.gem_cap);
    state.pickups.reserve(rules.loot.pickup_cap +
                          max_players); // purchases are collected immediately, so they evict nothing
    for (Offer& offer : state.offers) offer.cards.reserve(8);
    state.director.formations.reserve(stage.director.events.size());
    state.director.orders.reserve(stage.director.events.size() + 1);
}

int enemy_capacity(const StageDef& stage) {
    return stage.director.cap + stage.director.reserve;
}

std::vector<PlayerId> seats_sharing_camera(const State& state, PlayerId seat) {
    std::vector seats{seat};
    if (const CameraId camera = state.players[seat.index].camera)
        for (std::size_t i = 0; i < state.players.size(); ++i)
            if (i != seat.index && state.players[i].camera == camera) seats.push_back(PlayerId::at(i));
    return seats;
}

bool has_won(const State& state) {
    return state.outcome == Outcome::victory || mode_result(state.mode).laps > 0;
}

Score score_of(const State& state, const Content& content) {
    const RewardRules& rules = content.rules().rewards;
    Score score{state.progress.score, std::int64_t{rules.second} * (state.now.count / ticks_per_second),
                std::int64_t{rules.level} * (state.progress.level - 1),
                std::int64_t{rules.shrine} * state.shrines.captures, has_won(state) ? rules.victory : 0};
    if (const Id<DifficultyDef> difficulty = state.config.difficulty)
        score.difficulty =
            std::llround(static_cast<double>(score.total()) * (content.difficulties[difficulty].reward - 1));
    return score;
}

template const Type& type_of<RunConfig>();
template const Type& type_of<State>();
template const Type& type_of<Terrain>();

Hash state_hash(const State& state) {
    return hash_of(state);
}

Hash bodies_hash(const Bodies& bodies) {
    return hash_of(bodies);
}

} // namespace totality
