#include "sim/state.h"

#include "schema/describe.h"
#include "schema/encode.h"
#include "sim/players/build_up.h"
#include "sim/stages/fog.h"
#include "world/collide.h"

namespace totality {

namespace {

/// Shrines and barrels in an authored map replace the randomly placed ones.
void furnish(State& state, const Drawing& drawing) {
    if (!drawing.shrines.empty()) state.shrines.all.clear();
    for (const Vec2 place : drawing.shrines) state.shrines.all.push_back({place});
    if (!drawing.barrels.empty()) state.barrels.standing = drawing.barrels;
}

void outfit(Player& player, const Setup& setup, const Content& content) {
    for (const Build* build : {&setup.gifts, &setup.keepsakes})
        for (const auto& [gift, level] : build->held)
            while (player.build.level_of(gift) < level) grant(player, gift, content);
    if (setup.difficulty) grant(player, setup.difficulty, content);
    if (setup.assist && content.rules().assist) grant(player, content.rules().assist, content);
    for (const Gift locked : setup.withheld)
        if (!player.build.has(locked)) player.dues.banished.push_back(locked);
    player.dues.banished.insert(player.dues.banished.end(), setup.banned.begin(), setup.banned.end());
}

} // namespace

Detail detail_of(const StageDef& stage, const ThinkingRules& rules) {
    if (!stage.director.recalls) return {stage.view_radius, 1e9F};
    return {stage.view_radius,
            stage.view_radius + stage.director.view_padding + stage.director.ring_width + rules.straggler_beyond};
}

State new_run(const Content& content, const Setup& setup) {
    const StageDef& stage = content.stages[setup.stage];

    const std::uint64_t seed = setup.seed;
    State state{.setup = setup,
                .random = {stream(seed, "spawns"), stream(seed, "places"), stream(seed, "loot"), stream(seed, "offers"),
                           stream(seed, "combat"), stream(seed, "attacks")}};
    state.goal = set_stage(stage, content, seed, state.terrain);

    const auto party = static_cast<float>(setup.characters.size());

    for (const Id<CharacterDef> character : setup.characters) {
        const float seat = static_cast<float>(state.players.size()) - (party - 1) / 2;
        state.players.push_back(new_player(content, character,
                                           slide(state.terrain, state.terrain.starts.front(), {seat * 1.2F, 0},
                                                 content.characters[character].radius)));
        outfit(state.players.back(), setup, content);
        for (std::size_t i = 0; i < passages; ++i)
            state.trails.near.push_back({.flow = {.reach = trail_reach(stage), .passage = static_cast<Passage>(i)}});
    }
    std::vector<std::uint32_t> frontier;
    for (Trail& trail : state.trails.near)
        build_flow(trail.flow, state.terrain, state.terrain.starts.front(), frontier);
    state.chart = blank_chart(state.terrain);
    explore(state.chart, state.players, stage);

    state.shrines = raise_shrines(stage.shrines, state.terrain, stream(seed, "shrines"));
    state.barrels = first_barrels(stage, state.terrain, state.random.loot);

    if (stage.terrain.drawing) furnish(state, *stage.terrain.drawing);
    state.enemies.temper = temper_of(state.players, content.rules().party);
    state.enemies.capacity = stage.director.cap + stage.director.reserve;
    reserve_pools(state, content);
    return state;
}

void reserve_pools(State& state, const Content& content) {
    const StageDef& stage = content.stages[state.setup.stage];
    const RulesDef& rules = content.rules();
    for (Player& player : state.players) reserve(player, content);
    state.shrines.all.reserve(most_furnishings);
    state.barrels.standing.reserve(most_furnishings);
    const std::size_t engaged = most_engaged(state.enemies.capacity);
    reserve(state.enemies);
    state.minds.all.reserve(engaged);
    state.minds.warnings.reserve(engaged);
    state.projectiles.flying.reserve(2 * static_cast<std::size_t>(rules.combat.projectiles));
    state.hazards.reserve(8 * state.players.size() * rules.combat.hazards);
    state.projectiles.grazes.reserve(4 * engaged);
    state.blasts.rolling.reserve(Blasts::most_rolling);
    state.blasts.doomed.reserve(state.enemies.capacity);
    state.gems.lying.reserve(rules.loot.gem_cap);
    state.pickups.reserve(rules.loot.pickup_cap +
                          most_players); // purchases are collected immediately, so they evict nothing
    state.offer.cards.reserve(8);
    if (!stage.director.recalls) reserve(state.trails.far, state.terrain);
    state.director.formations.reserve(stage.director.events.size());
    state.director.orders.reserve(stage.director.events.size() + 1);
}

int trail_reach(const StageDef& stage) {
    return static_cast<int>(stage.view_radius + stage.director.ring_width) + 4;
}

bool has_won(const State& state) {
    const auto* eclipse = std::get_if<EclipseGoal>(&state.goal);
    return state.outcome == Outcome::victory || (eclipse != nullptr && eclipse->lap > 0);
}

Score score_of(const State& state, const Content& content) {
    const RewardRules& rules = content.rules().rewards;
    Score score{state.progress.score, std::int64_t{rules.second} * (state.now.count / ticks_per_second),
                std::int64_t{rules.level} * (state.progress.level - 1),
                std::int64_t{rules.shrine} * state.shrines.captures, has_won(state) ? rules.victory : 0};
    if (const Id<DifficultyDef> difficulty = state.setup.difficulty)
        score.difficulty =
            std::llround(static_cast<double>(score.total()) * (content.difficulties[difficulty].reward - 1));
    return score;
}

template const Type& type_of<Setup>();
template const Type& type_of<State>();
template const Type& type_of<Terrain>();

Hash state_hash(const State& state) {
    return hash_of(state);
}

Hash bodies_hash(const Bodies& bodies) {
    return hash_of(bodies);
}

} // namespace totality
