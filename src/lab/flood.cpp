#include "lab/flood.h"
#include "bot/party.h"
#include "core/quantile.h"
#include "core/timing.h"
#include "lab/lookup.h"
#include "sim/observe.h"
#include "sim/players/build_up.h"
#include "world/collide.h"
#include <malloc.h>

namespace totality {
namespace {

/// Long enough for the nearest enemies to reach the player and for the kill rate to stabilise.
constexpr Tick closing_in{900};
constexpr int ticks_between_jolts = 600;

Content scaled_for(Content content, Id<StageDef> id, int enemies) {
    StageDef& stage = content.stages.defs[id.index];
    DirectorDef& director = stage.director;
    const float moment = content.rules().bench.at;
    auto* eclipse = std::get_if<stage_kind::Eclipse>(&stage.goal);
    const SpawnPhase* found = phase_at(director, ticks(moment));
    if (eclipse == nullptr || found == nullptr || found->target <= 0)
        throw BadCommand{"this benchmark needs an Eclipse stage that spawns enemies at the benchmark's start time"};

    // The target is slightly high, because enemies killed in one tick are only replaced in the next.
    SpawnPhase phase = *found;
    const int target = enemies + std::min(enemies / 4 + 100, 2000);
    const float wider = std::max(std::sqrt(static_cast<float>(enemies) / static_cast<float>(phase.target)), 1.0F);
    phase.depth = (stage.view_radius + phase.depth) * wider - stage.view_radius;
    phase.rate = 100000; // refills faster than any bomb kills
    phase.target = director.cap = target;
    director.soft_threshold = director.crowded_rate = 1;
    director.phases = {phase};
    director.tries = 64;
    stage.terrain.size = std::min(static_cast<int>(static_cast<float>(stage.terrain.size) * wider), 2048);
    eclipse->totality = std::max(eclipse->totality, moment + 100);
    for (CameraKey& key : stage.camera) key.span = std::min(key.span, stage.view_radius / 1.45F);
    return content;
}

/// Spawns enemies in a golden-angle spiral around the party, as densely as a moving crowd.
void pour_in(State& state, const Content& content) {
    constexpr float golden_angle = 2.39996F;
    constexpr float clearing = 16;
    const DirectorDef& director = content.stages[state.setup.stage].director;
    const SpawnPhase& phase = director.phases.front();
    std::vector<float> weights(content.enemies.size());
    spawn_weights(director, state.now, weights);
    float covered = pi * square(clearing);
    for (float angle = 0; state.enemies.alive() < phase.target; angle = wrap_angle(angle + golden_angle)) {
        const std::optional<std::size_t> drawn = draw_weighted(state.random.spawns, weights, std::identity{});
        const Vec2 at = direction(angle) * std::sqrt(covered / pi);
        if (!drawn || length(at) >= 1.5F * static_cast<float>(state.terrain.half))
            throw BadCommand{"the stage's map cannot hold that many enemies"};
        const Spawn spawn{Id<EnemyDef>::at(*drawn), at, {phase.health, phase.damage, phase.xp}};
        const EnemyDef& def = content.enemies[spawn.kind];
        covered += square(2 * def.radius + content.rules().crowd.gap);
        if (state.terrain.reachable(tile_at(at)) && fits(state.terrain, at, def.radius))
            wake(state.minds, state.enemies, admit(state.enemies, spawn, def, state.now), def);
    }
}

State flooded_state(const Content& content, Setup setup) {
    const BenchRules& rules = content.rules().bench;
    if (setup.gifts.held.empty()) {
        for (const Gift weapon : rules.weapons) setup.gifts.set(weapon, top_level(content, weapon));
        for (const Gift item : rules.items) setup.gifts.set(item, top_level(content, item));
    }
    setup.mortality = Mortality::invulnerable;
    State state = new_run(content, setup);
    state.now = ticks(rules.at);
    state.allowed.offers = false;
    pour_in(state, content);
    return state;
}

std::size_t heap_in_use() {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/// A run with mutable state, and the interface that its bots need.
struct Flood {
    Flood(const Content& scaled, const Setup& setup, Execution execution)
        : content(scaled), state(flooded_state(content, setup)), scratch(state, content, execution),
          bots(Skill::skilled, state.players.size(), content, setup.seed) {
        for (int i = 0; i < closing_in.count; ++i) tick(state, bots.decide(*this), content, scratch);
    }

    void observe(float radius, View& view) const { totality::observe(state, content, radius, view); }
    const Terrain& terrain() const { return state.terrain; }

    const Content& content;
    State state;
    Scratch scratch;
    BotParty bots;
};

/// Explodes the bomb where the horde is densest, just beyond weapon range.
void set_off(Id<PickupDef> bomb, Flood& flood) {
    const PickupDef& def = flood.content.pickups[bomb];
    const Player& player = flood.state.players.front();
    const Vec2 at = player.position + Vec2{0.7F * flood.content.stages[flood.state.setup.stage].view_radius, 0};
    flood.scratch.queues.impacts.push_back(
        {&def.effects, {PlayerId::at(0), bomb}, {}, at, player.travel, def.damage * player.stats.damage});
}

void switch_decree(Id<DecreeDef> decree, Flood& flood) {
    for (Player& player : flood.state.players) {
        player.build.set(decree, player.build.has(decree) ? 0 : 1);
        rebuild(player, flood.content);
    }
}

} // namespace

Suspended flooded(const Content& content, const Setup& setup, int enemies, Execution execution) {
    const auto scaled = std::make_shared<const Content>(scaled_for(content, setup.stage, enemies));
    Flood flood{*scaled, setup, execution};
    return {scaled, snapshot_of(Run{*scaled, {}, std::move(flood.state), {}}, {})};
}

TickResult bench_tick(const Content& content, const Setup& setup, int enemies, Execution execution, Tick timed) {
    const Content scaled = scaled_for(content, setup.stage, enemies);
    const BenchRules& rules = scaled.rules().bench;
    const std::size_t heap_before = heap_in_use();
    Flood flood{scaled, setup, execution};
    Probe probe;
    flood.scratch.probe = &probe;

    TickResult result{flood.state.enemies.alive(), flood.scratch.workers.threads(),
                      execution.simd == Simd::best ? best_simd_name() : "scalar", timed.count};
    const std::int64_t kills_before = flood.state.progress.kills;
    const auto count = static_cast<float>(timed.count);
    std::vector<float> times;
    for (int i = 1; i <= timed.count; ++i) {
        // The pact is active for only one tick, so that later ticks measure the same scene.
        const bool bombs = rules.bomb && i % ticks_between_jolts == 100;
        const bool decrees = rules.decree && i % ticks_between_jolts >= 400 && i % ticks_between_jolts <= 401;
        std::span<const Command> commands;
        const float thought = milliseconds_for([&] { commands = flood.bots.decide(flood); });
        times.push_back(thought + milliseconds_for([&] {
                            if (bombs) set_off(rules.bomb, flood);
                            if (decrees) switch_decree(rules.decree, flood);
                            tick(flood.state, commands, scaled, flood.scratch);
                        }));
        if (bombs) result.bomb_ms = std::max(result.bomb_ms, times.back());
        if (decrees) result.decree_ms = std::max(result.decree_ms, times.back());
        result.bot_ms += thought / count;
        for (std::size_t system = 0; system < probe.times.size(); ++system)
            result.systems[system] += probe.times[system] / count;
        result.enemies = std::min(result.enemies, flood.state.enemies.alive());
        probe.rejections.clear();
    }
    result.bytes_per_enemy =
        static_cast<float>(heap_in_use() - heap_before) / static_cast<float>(flood.state.enemies.alive());
    result.median_ms = quantile(times, 0.5F);
    result.p99_ms = quantile(times, 0.99F);
    result.longest_ms = quantile(times, 1);
    result.kills_per_second = static_cast<float>(flood.state.progress.kills - kills_before) / timed.seconds();
    result.state_hash = state_hash(flood.state).text();
    return result;
}

Value report(const TickResult& result) {
    const auto rounded = [](float figure) { return Value{std::round(static_cast<double>(figure) * 1000) / 1000}; };
    Value::Table systems{{"bot", rounded(result.bot_ms)}};
    for (std::size_t i = 0; i < result.systems.size(); ++i)
        systems.push_back({std::string{names_of(System{})[i]}, rounded(result.systems[i])});
    return {Value::Table{{"enemies", {std::int64_t{result.enemies}}},
                         {"threads", {std::int64_t{result.threads}}},
                         {"simd", {result.simd}},
                         {"ticks", {std::int64_t{result.ticks}}},
                         {"median_ms", rounded(result.median_ms)},
                         {"p99_ms", rounded(result.p99_ms)},
                         {"longest_ms", rounded(result.longest_ms)},
                         {"bomb_ms", rounded(result.bomb_ms)},
                         {"decree_ms", rounded(result.decree_ms)},
                         {"kills_per_second", rounded(result.kills_per_second)},
                         {"bytes_per_enemy", rounded(result.bytes_per_enemy)},
                         {"state_hash", {result.state_hash}},
                         {"system_ms", {systems}}}};
}

} // namespace totality
