#include "sim/state.h"

#include "content/rules/coin_payout.h"
#include "content/rules/stage_roster.h"
#include "schema/describe.h"
#include "schema/encode.h"
#include "sim/crowd/crowd_setup.h"
#include "sim/effects/run_scope.h"
#include "sim/modes/fog_of_war.h"
#include "sim/players/player_facts.h"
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

RunConfig with_challenge(RunConfig config, Id<ChallengeDef> challenge, const Content& content) {
    const ChallengeDef& def = content.challenges[challenge];
    RunConfig fixed{.stage = def.stage,
                    .characters = std::vector(config.characters.size(), def.character),
                    .seed = config.seed,
                    .mortality = config.mortality,
                    .starting_items = std::move(config.starting_items),
                    .difficulty = def.difficulty ? def.difficulty : content.rules().difficulty,
                    .assist = config.assist,
                    .sandbox = config.sandbox,
                    .handicaps = def.handicaps,
                    .challenge = challenge};
    for (const CardId card : def.ban) fixed.banned.push_back(convert_id<GrantableId>(card));
    return fixed;
}

bool take_carried_build(Player& player, PlayerId seat, const RunConfig& config, const Content& content) {
    const auto earlier_seats = std::span{config.characters}.first(seat.index);
    auto earlier_duplicates = std::ranges::count(earlier_seats, player.character);
    const CarriedPlayer* carried = nullptr;
    for (const CarriedPlayer& each : config.carried) {
        if (each.character == player.character && earlier_duplicates-- >= 0) carried = &each;
        for (const VariableValue& value : each.variables)
            if (content.variables[value.variable].owner == VariableOwner::run) store_variable(player.facts, value);
    }
    if (carried == nullptr) return false;
    for (const auto& [grantable, level] : carried->build.held) player.build.set(grantable, level);
    carried->build.each<WeaponDef>([&](Id<WeaponDef> weapon, int) {
        Id<WeaponDef>& primary = player.weapons.front().kind;
        if (!carried->build.has(primary) && content.weapons[weapon].targeting == Targeting::aimed &&
            evolves_from(content, weapon, primary))
            primary = weapon;
    });
    std::erase_if(player.build.held, [&](Build::LevelEntry held) {
        return held.id.as<WeaponDef>() && !carried->build.has(held.id) &&
               held.id != GrantableId{player.weapons.front().kind};
    });
    for (const VariableValue& value : carried->variables)
        if (content.variables[value.variable].owner != VariableOwner::profile) store_variable(player.facts, value);
    player.gained.clear();
    player.pending_offers.levels = carried->levels;
    player.pending_offers.chests = carried->chests;
    player.pending_offers.offers = carried->offers;
    return true;
}

void grant_starting_items(Player& player, const RunConfig& config, const PlayerSetup& own, const Content& content) {
    const PlayerSetup setup = config.ignores_profiles() ? PlayerSetup{own.character, config.meta_upgrades,
                                                                      config.locked, config.profile_variables}
                                                        : own;
    player.facts.run.stage = config.stage;
    for (const VariableValue& kept : setup.variables)
        if (content.variables[kept.variable].owner == VariableOwner::profile)
            store_variable(player.facts,
                           player.brought_variables.emplace_back(VariableValue{kept.variable, {}, kept.value}));
    if (!content.stages[config.stage].perk.is_empty()) player.build.set(config.stage, 1);
    update_traits(player.build, content, &player.facts);
    apply_build(player, content);
    for (const Build* build : {&config.starting_items, &setup.meta_upgrades})
        for (const auto& [grantable, level] : build->held) {
            if (const auto ability = grantable.as<AbilityDef>();
                ability && content.abilities[ability].character != player.character)
                continue;
            for (int held = player.build.level_of(grantable); held < level; ++held) grant(player, grantable, content);
        }
    if (config.challenge) {
        grant(player, config.challenge, content);
        for (const CardId card : content.challenges[config.challenge].with)
            grant(player, convert_id<GrantableId>(card), content);
    }
    for (std::size_t i = 0; i < content.handicaps.size(); ++i) // the order in which they were chosen must not matter
        if (const auto id = Id<HandicapDef>::at(i); std::ranges::count(config.handicaps, id) > 0)
            grant(player, id, content);
    if (config.difficulty) grant(player, config.difficulty, content);
    if (config.assist && content.rules().assist) grant(player, content.rules().assist, content);
    for (const GrantableId locked_id : setup.locked)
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
        Player& player = state.players.back();
        take_carried_build(player, PlayerId::at(state.players.size() - 1), config, content);
        grant_starting_items(player, config, {character, config.meta_upgrades, config.locked, config.profile_variables},
                             content);
    }
    state.progress.level = config.level;
    state.explored_map = make_explored_map(state.terrain);
    reveal_around_players(state.explored_map, state.players, stage);

    state.shrines = place_shrines(stage.shrines, state.terrain, random_stream(seed, "shrines"));
    state.barrels = place_initial_barrels(stage, state.terrain, state.random.loot);

    if (stage.terrain.authored_map) place_authored_objects(state, *stage.terrain.authored_map);
    state.enemies.horde_scaling = horde_scaling_of(state.players, content.rules().party);
    state.enemies.capacity = enemy_capacity(stage);
    configure_crowd(state.enemies, content, stage);
    sample_run_facts(state, content);
    for (Player& player : state.players) refresh_stats(player, content);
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
    state.hazards.reserve(state.players.size() * (8 * rules.combat.hazards +
                                                  (content.index.has_enemy_script_state ? 4 * max_shared_hazards : 0)));
    state.projectiles.hit_cooldowns.reserve(4 * engaged);
    state.blasts.expanding.reserve(Blasts::max_expanding);
    state.blasts.pending_hits.reserve(std::min<std::size_t>(state.enemies.capacity, 8 * engaged));
    state.gems.active.reserve(rules.loot.gem_cap);
    state.pickups.reserve(rules.loot.pickup_cap +
                          max_players); // purchases are collected immediately, so they evict nothing
    for (Offer& offer : state.offers) {
        offer.cards.reserve(8);
        offer.terms.reserve(8);
    }
    state.allies.all.reserve(content.allies.size() > 0 ? max_allies : 0);
    state.scheduled.reserve(content.index.has_delays ? ScheduledEffects::max_count : 64);
    if (content.index.has_enemy_script_state) {
        state.enemies.memories.all.reserve(engaged);
        state.enemies.memories.by_slot.reserve(state.enemies.capacity + 1 + engaged);
    }
    state.director.formations.reserve(stage.director.events.size());
    state.director.orders.reserve(stage.director.events.size() + 1 + max_effect_spawn_orders);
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

const NextStage* next_stage_of(const State& state, const Content& content) {
    if (state.config.ignores_profiles()) return nullptr;
    for (const NextStage& next : content.stages[state.config.stage].next)
        if (has_won(state) && evaluate_in_run(next.when, state, content, {.source = {PlayerId::at(0)}}) != 0)
            return &next;
    return nullptr;
}

void carry_into_next_stage(const State& state, const Content& content, RunConfig& config) {
    const NextStage* next = next_stage_of(state, content);
    if (next == nullptr) return;
    config.stage = next->stage;
    config.carried.clear();
    config.level = next->keeps_build ? state.progress.level : 1;
    for (std::size_t seat = 0; next->keeps_build && seat < state.players.size(); ++seat) {
        const Player& player = state.players[seat];
        const PendingOffers& pending = player.pending_offers;
        CarriedPlayer& carried = config.carried.emplace_back(CarriedPlayer{
            player.character, player.build, player.facts.variables, pending.levels, pending.chests, pending.offers});
        std::erase_if(carried.build.held, [](Build::LevelEntry held) { return !is_card_kind(held.id); });
    }
}

bool has_won(const State& state) {
    return state.outcome == Outcome::victory || mode_result(state.mode).laps > 0;
}

Score score_of(const State& state, const Content& content) {
    const RewardRules& rules = content.rules().rewards;
    Score score{state.progress.score, std::int64_t{rules.second} * (state.now.count / ticks_per_second),
                std::int64_t{rules.level} * (state.progress.level - 1),
                std::int64_t{rules.shrine} * state.shrines.captures, has_won(state) ? rules.victory : 0};
    score.difficulty = std::llround(static_cast<double>(score.total()) *
                                    (reward_factor(state.config.difficulty, state.config.handicaps, content) - 1));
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
