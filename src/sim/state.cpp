#include "sim/state.h"

#include "schema/describe.h"
#include "schema/encode.h"
#include "sim/players/build_up.h"
#include "sim/stages/fog.h"
#include "world/collide.h"

namespace totality {

Detail detail_of(const StageDef& stage, const ThinkingRules& rules) {
    return {stage.view_radius,
            stage.view_radius + stage.director.view_padding + stage.director.ring_width + rules.straggler_beyond};
}

State new_run(const Content& content, const Setup& setup) {
    const StageDef& stage = content.stages[setup.stage];
    const RulesDef& rules = content.rules();
    const std::uint64_t seed = setup.seed;
    State state{.setup = setup,
                .random = {stream(seed, "spawns"), stream(seed, "places"), stream(seed, "loot"), stream(seed, "offers"),
                           stream(seed, "combat"), stream(seed, "attacks")}};
    state.goal = set_stage(stage, content, seed, state.terrain);

    const auto party = static_cast<float>(setup.characters.size());
    const int trail_reach = static_cast<int>(stage.view_radius + stage.director.ring_width) + 4;
    for (const Id<CharacterDef> character : setup.characters) {
        const float seat = static_cast<float>(state.players.size()) - (party - 1) / 2;
        state.players.push_back(new_player(content, character,
                                           slide(state.terrain, state.terrain.starts.front(), {seat * 1.2F, 0},
                                                 content.characters[character].radius)));
        for (const auto& [gift, level] : setup.gifts.held)
            while (state.players.back().build.level_of(gift) < level) grant(state.players.back(), gift, content);
        state.trails.afoot.push_back({.flow = {.reach = trail_reach}});
        state.trails.aloft.push_back({.flow = {.reach = trail_reach, .gait = Gait::hovers}});
    }
    std::vector<std::uint32_t> frontier;
    for (Trail& trail : state.trails.aloft)
        build_flow(trail.flow, state.terrain, state.terrain.starts.front(), frontier);
    state.chart = blank_chart(state.terrain);
    explore(state.chart, state.players, stage);

    state.shrines = raise_shrines(stage.shrines, state.terrain, stream(seed, "shrines"));
    state.barrels = first_barrels(stage, state.terrain, state.random.loot);

    state.shrines.all.reserve(most_furnishings);
    state.barrels.standing.reserve(most_furnishings);
    state.enemies.temper = temper_of(state.players);
    state.enemies.capacity = stage.director.cap + stage.director.reserve;
    const auto capacity = static_cast<std::size_t>(state.enemies.capacity) + 1;
    reserve(state.enemies);
    state.minds.all.reserve(capacity);
    state.minds.warnings.reserve(capacity);
    state.projectiles.flying.reserve(2 * static_cast<std::size_t>(rules.combat.projectiles));
    state.hazards.reserve(8 * state.players.size() * rules.combat.hazards);
    state.projectiles.grazes.reserve(4 * capacity);
    state.gems.lying.reserve(rules.loot.gem_cap);
    state.pickups.reserve(rules.loot.pickup_cap +
                          most_players); // what is bought is taken at once, and pushes nothing out
    state.offer.cards.reserve(8);
    state.director.formations.reserve(stage.director.events.size());
    state.director.orders.reserve(stage.director.events.size() + 1);
    return state;
}

Hash state_hash(const State& state) {
    return hash_of(state);
}

Hash bodies_hash(const Bodies& bodies) {
    return hash_of(bodies);
}

} // namespace totality
