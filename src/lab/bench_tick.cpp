#include "lab/bench_tick.h"
#include "bot/party.h"
#include "content/modes/mode_content.h"
#include "content/rules/stat_pipeline.h"
#include "core/quantile.h"
#include "core/timing.h"
#include "lab/content_lookup.h"
#include "platform/process.h"
#include "sim/build_view.h"
#include "sim/players/player_stats.h"
#include "world/collision.h"

namespace totality {
namespace {

/// Long enough for the nearest enemies to reach the player and for the kill rate to stabilise.
constexpr Tick bench_warm_up{900};
constexpr int spike_period_ticks = 600;

Content content_scaled_to(Content content, Id<StageDef> id, int enemies) {
    StageDef& stage = content.stages.defs[id.index];
    DirectorDef& director = stage.director;
    const float start_seconds = content.rules().bench.at;
    const std::optional<TimedBoss> boss = mode_content(stage).timed_boss(stage);
    const SpawnPhase* found = phase_at(director, ticks(start_seconds));
    if (!boss || found == nullptr || found->target <= 0)
        throw BadCommand{"this benchmark needs an Eclipse stage that spawns enemies at the benchmark's start time"};

    // The target is slightly high, because enemies killed in one tick are only replaced in the next.
    SpawnPhase phase = *found;
    const int target = enemies + std::min(enemies / 4 + 100, 2000);
    const float scale = std::max(std::sqrt(static_cast<float>(enemies) / static_cast<float>(phase.target)), 1.0F);
    phase.depth = (stage.view_radius + phase.depth) * scale - stage.view_radius;
    phase.rate = 100000; // refills faster than any bomb kills
    phase.target = director.cap = target;
    director.soft_threshold = director.crowded_rate = 1;
    director.phases = {phase};
    director.tries = 64;
    stage.terrain.size = std::min(static_cast<int>(static_cast<float>(stage.terrain.size) * scale), 2048);
    stage.mode = timed_boss_mode({std::max(boss->at, start_seconds + 100), boss->enemy});
    for (CameraKey& key : stage.camera) key.span = std::min(key.span, stage.view_radius / 1.45F);
    return content;
}

/// Spawns enemies in a golden-angle spiral around the party, as densely as a moving crowd.
void spawn_bench_horde(State& state, const Content& content) {
    constexpr float golden_angle = 2.39996F;
    constexpr float clearing = 16;
    const DirectorDef& director = content.stages[state.config.stage].director;
    const SpawnPhase& phase = director.phases.front();
    std::vector<float> weights(content.enemies.size());
    spawn_weights(director, state.now, weights);
    float covered = pi * square(clearing);
    for (float angle = 0; state.enemies.alive_count() < phase.target; angle = wrap_angle(angle + golden_angle)) {
        const std::optional<std::size_t> drawn = draw_weighted(state.random.spawns, weights, std::identity{});
        const Vec2 at = unit_vector(angle) * std::sqrt(covered / pi);
        if (!drawn || length(at) >= 1.5F * static_cast<float>(state.terrain.half_size))
            throw BadCommand{"the stage's map cannot hold that many enemies"};
        const Spawn spawn{Id<EnemyDef>::at(*drawn), at, {phase.health, phase.damage, phase.xp}};
        const EnemyDef& def = content.enemies[spawn.kind];
        covered += square(2 * def.radius + content.rules().crowd.gap);
        if (state.terrain.reachable(tile_at(at)) && fits(state.terrain, at, def.radius))
            add_ai_state(state.ai_states, state.enemies, spawn_now(state.enemies, spawn, def, state.now), def);
    }
}

State bench_state(const Content& content, RunConfig config) {
    const BenchRules& rules = content.rules().bench;
    if (config.starting_items.held.empty()) {
        for (const GrantableId weapon : rules.weapons) config.starting_items.set(weapon, max_level_of(content, weapon));
        for (const GrantableId item : rules.items) config.starting_items.set(item, max_level_of(content, item));
    }
    config.mortality = Mortality::invulnerable;
    State state = new_run(content, config);
    state.now = ticks(rules.at);
    state.toggles.offers = false;
    spawn_bench_horde(state, content);
    return state;
}

/// A run with mutable state, and the interface that its bots need.
struct BenchRun {
    BenchRun(const Content& scaled, const RunConfig& config, ExecutionOptions execution)
        : content(scaled), state(bench_state(content, config)), scratch(state, content, execution),
          bots(Skill::skilled, state.players.size(), content, config.seed) {
        for (int i = 0; i < bench_warm_up.count; ++i) tick(state, bots.decide(*this), content, scratch);
    }

    void observe(float radius, View& view) const { totality::build_view(state, content, radius, view); }
    const Terrain& terrain() const { return state.terrain; }

    const Content& content;
    State state;
    TickScratch scratch;
    BotParty bots;
};

/// Explodes the bomb where the horde is densest, just beyond weapon range.
void explode_bench_bomb(Id<PickupDef> bomb, BenchRun& bench_run) {
    const PickupDef& def = bench_run.content.pickups[bomb];
    const Player& player = bench_run.state.players.front();
    const Vec2 at =
        player.position + Vec2{0.7F * bench_run.content.stages[bench_run.state.config.stage].view_radius, 0};
    bench_run.scratch.queues.effects.push_back({&def.effects,
                                                {PlayerId::at(0), bomb},
                                                {},
                                                at,
                                                player.move_direction,
                                                effect_damage(def.damage, {}, player.stats)});
}

void toggle_pact(Id<PactDef> pact, BenchRun& bench_run) {
    for (Player& player : bench_run.state.players) {
        player.build.set(pact, player.build.has(pact) ? 0 : 1);
        apply_build(player, bench_run.content);
    }
}

} // namespace

SuspendedRun make_bench_run(const Content& content, const RunConfig& config, int enemies, ExecutionOptions execution) {
    const auto scaled = std::make_shared<const Content>(content_scaled_to(content, config.stage, enemies));
    BenchRun bench_run{*scaled, config, execution};
    return {scaled, snapshot_of(Run{*scaled, {}, std::move(bench_run.state), {}}, {})};
}

TickBenchResult bench_tick(const Content& content, const RunConfig& config, int enemies, ExecutionOptions execution,
                           Tick timed, const std::function<void(Tick)>& after_tick) {
    const Content scaled = content_scaled_to(content, config.stage, enemies);
    const BenchRules& rules = scaled.rules().bench;
    const std::size_t heap_before = heap_bytes_in_use();
    BenchRun bench_run{scaled, config, execution};
    TickProfile tick_profile;
    bench_run.scratch.profile = &tick_profile;

    TickBenchResult result{bench_run.state.enemies.alive_count(), bench_run.scratch.workers.threads(),
                           simd_name(execution.simd), timed.count};
    const std::int64_t kills_before = bench_run.state.progress.kills;
    const auto count = static_cast<float>(timed.count);
    std::vector<float> times;
    for (int i = 1; i <= timed.count; ++i) {
        // The pact is active for only one tick, so that later ticks measure the same scene.
        const bool bombs = rules.bomb && i % spike_period_ticks == 100;
        const bool toggles_pact = rules.pact && i % spike_period_ticks >= 400 && i % spike_period_ticks <= 401;
        std::span<const Command> commands;
        const float decide_ms = milliseconds_for([&] { commands = bench_run.bots.decide(bench_run); });
        times.push_back(decide_ms + milliseconds_for([&] {
                            if (bombs) explode_bench_bomb(rules.bomb, bench_run);
                            if (toggles_pact) toggle_pact(rules.pact, bench_run);
                            tick(bench_run.state, commands, scaled, bench_run.scratch);
                        }));
        if (bombs) result.bomb_ms = std::max(result.bomb_ms, times.back());
        if (toggles_pact) result.pact_ms = std::max(result.pact_ms, times.back());
        result.bot_ms += decide_ms / count;
        for (std::size_t system = 0; system < tick_profile.times.size(); ++system)
            result.systems[system] += tick_profile.times[system] / count;
        result.enemies = std::min(result.enemies, bench_run.state.enemies.alive_count());
        tick_profile.rejections.clear();
        if (after_tick) after_tick({i});
    }
    result.bytes_per_enemy = static_cast<float>(heap_bytes_in_use() - heap_before) /
                             static_cast<float>(bench_run.state.enemies.alive_count());
    result.median_ms = quantile(times, 0.5F);
    result.p99_ms = quantile(times, 0.99F);
    result.max_ms = quantile(times, 1);
    result.kills_per_second = static_cast<float>(bench_run.state.progress.kills - kills_before) / timed.seconds();
    result.state_hash = state_hash(bench_run.state).text();
    return result;
}

Value report(const TickBenchResult& result) {
    const auto rounded = [](float value) { return Value{std::round(static_cast<double>(value) * 1000) / 1000}; };
    Value::Table systems{{"bot", rounded(result.bot_ms)}};
    for (std::size_t i = 0; i < result.systems.size(); ++i)
        systems.push_back({std::string{names_of(TickPhase{})[i]}, rounded(result.systems[i])});
    return {Value::Table{{"enemies", {std::int64_t{result.enemies}}},
                         {"threads", {std::int64_t{result.threads}}},
                         {"simd", {result.simd}},
                         {"ticks", {std::int64_t{result.ticks}}},
                         {"median_ms", rounded(result.median_ms)},
                         {"p99_ms", rounded(result.p99_ms)},
                         {"longest_ms", rounded(result.max_ms)},
                         {"bomb_ms", rounded(result.bomb_ms)},
                         {"decree_ms", rounded(result.pact_ms)},
                         {"kills_per_second", rounded(result.kills_per_second)},
                         {"bytes_per_enemy", rounded(result.bytes_per_enemy)},
                         {"state_hash", {result.state_hash}},
                         {"system_ms", {systems}}}};
}

} // namespace totality
