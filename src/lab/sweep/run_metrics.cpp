#include "lab/sweep/run_metrics.h"
#include "content/rules/meta_progress.h"
#include "core/quantile.h"
#include "core/timing.h"

#include <map>

namespace totality {
namespace {

std::optional<float> median_if_any(const std::vector<float>& values) {
    return values.empty() ? std::nullopt : std::optional{quantile(values, 0.5F)};
}

} // namespace

struct RunMeasurer::MetricsCollector {
    const Run& run;
    const State& state = run.state();
    const Content& content = run.content();
    Build first_build = state.players.front().build;
    RunResult result;
    std::map<std::string, GrantableRecord> grantables;
    std::vector<float> tick_times, frame_times, elite_fights;
    std::vector<std::pair<EnemyHandle, Tick>> elites; ///< living elites, with the time of the first hit
    std::vector<float> hit_counts = std::vector<float>(content.enemies.size());
    double dealt = 0, living_health = 0;
    float taken = 0;

    void record_choice(std::span<const Command> commands) {
        const Offer& offer = state.offers.front();
        if (!offer.player || (offer.kind != OfferKind::level && offer.kind != OfferKind::pact)) return;
        const OfferChoice choice = commands.front().choice.value_or(OfferChoice{});
        for (int card = 0; card < std::ssize(offer.cards); ++card) {
            if (!offer.cards[card]) continue;
            GrantableRecord& record = grantables[id_path_of(content, offer.cards[card])];
            ++record.offered;
            record.picked += choice.action == OfferAction::take && choice.card == card ? 1 : 0;
        }
    }

    void record_gain(const event::Granted& granted) {
        const auto& [player, card] = granted;
        if (!is_card_kind(card) || (player && player.index != 0) || first_build.has(card)) return;
        std::optional<float>& gained_at = grantables[id_path_of(content, card)].gained_at;
        if (!gained_at) gained_at = std::round(state.now.seconds());
    }

    void record_events(const Events& events) {
        for (const Event& event : events) {
            if (const auto* granted = std::get_if<event::Granted>(&event)) record_gain(*granted);
            const auto* hit = std::get_if<event::EnemyHit>(&event);
            if (hit == nullptr) continue;
            hit_counts[hit->kind.index] += hit->over_time ? 0 : 1;
            if (content.enemies[hit->kind].rank == EnemyRank::elite &&
                std::ranges::count(elites, hit->enemy, &std::pair<EnemyHandle, Tick>::first) == 0)
                elites.emplace_back(hit->enemy, state.now);
        }
        for (const auto& [enemy, since] : elites)
            if (!state.enemies.is_alive(enemy)) elite_fights.push_back((state.now - since).seconds());
        std::erase_if(elites, [&](const auto& elite) { return !state.enemies.is_alive(elite.first); });
        if (!result.pacing.first_kill && state.progress.kills > 0) result.pacing.first_kill = state.now.seconds();
    }

    void close_interval() {
        const double dealt_before = std::exchange(dealt, 0);
        const double living_health_before = std::exchange(living_health, 0);
        for (const Player& player : state.players)
            for (const DamageTotal& total : player.damage_dealt) dealt += total.damage();
        for (const Enemy& enemy : state.enemies.slots) living_health += enemy.health;
        const float taken_before = std::exchange(taken, run.log().damage_taken);
        result.timeline.push_back(
            {state.now, state.enemies.alive_count(),
             static_cast<float>(std::round(std::max(dealt - dealt_before + living_health - living_health_before, 0.0))),
             static_cast<float>(std::round(dealt - dealt_before)), taken - taken_before, state.players.front().health,
             state.gems.collected, state.progress.level, quantile(tick_times, 0.5F), quantile(tick_times, 0.99F),
             quantile(frame_times, 0.5F), quantile(frame_times, 0.99F)});
        tick_times.clear();
        frame_times.clear();
    }

    void record_pacing(const RunSummary& summary) {
        Pacing& pacing = result.pacing;
        std::vector<float> gaps;
        for (std::size_t i = 1; i < summary.level_up_ticks.size(); ++i)
            gaps.push_back((summary.level_up_ticks[i] - summary.level_up_ticks[i - 1]).seconds());
        if (!summary.level_up_ticks.empty()) pacing.first_level = summary.level_up_ticks.front().seconds();
        if (!gaps.empty()) pacing.longest_level_gap = quantile(gaps, 1);
        pacing.level_gap = median_if_any(gaps);
        if (!summary.evolution_ticks.empty()) pacing.first_evolution = summary.evolution_ticks.front().seconds();
        if (const auto fodder = std::ranges::max_element(summary.kills_by_enemy, {}, &KillRecord::count);
            fodder != summary.kills_by_enemy.end())
            pacing.fodder_hits = hit_counts[fodder->id.index] / static_cast<float>(fodder->count);
        pacing.elite_fight = median_if_any(elite_fights);
        std::vector<float> fights;
        for (const BossRecord& boss : summary.bosses) {
            if (boss.killed_at) fights.push_back((*boss.killed_at - boss.arrived_at).seconds());
            result.boss_alive = !boss.killed_at;
        }
        pacing.boss_fight = median_if_any(fights);
    }

    RunResult finish() {
        if (!tick_times.empty()) close_interval();
        const RunSummary summary = run.summary();
        const Player& player = state.players.front();
        record_pacing(summary);
        result.outcome = summary.outcome;
        result.ticks = summary.ticks;
        result.state_hash = summary.state_hash;
        result.kills = summary.kills;
        result.score = summary.score;
        result.level = summary.level;
        result.peak_enemies = summary.peak_enemies;
        result.captures = summary.captures;
        result.damage_taken = summary.damage_taken;
        if (summary.killed_by)
            result.killed_by = "enemies/" + content.enemies.id_of(summary.killed_by);
        else if (!player.alive() && player.last_cause)
            result.killed_by = id_path_of(content, player.last_cause);
        for (const auto& [grantable, level] : player.build.held)
            if (is_obtainable_kind(grantable)) grantables[id_path_of(content, grantable)].level = level;
        for (const DamageTotal& total : player.damage_dealt)
            if (total.source)
                grantables[id_path_of(content, total.source)].damage = static_cast<float>(std::round(total.damage()));
        for (const auto& [id, record] : grantables) result.grantables.emplace_back(record).id = id;
        return std::move(result);
    }
};

RunMeasurer::RunMeasurer(Run& run, const Arm& arm, Tick until, FrameCallback on_frame)
    : run_(run), until_(until), on_frame_(std::move(on_frame)),
      bots_(new_bot_party_state(arm.skill, arm.config.characters.size(), arm.config.seed), *arm.content,
            arm.bot_config),
      collector_(std::make_unique<MetricsCollector>(MetricsCollector{run})) {
    for (const GrantableId card : arm.forced) collector_->grantables[id_path_of(run.content(), card)].forced = true;
}

RunMeasurer::~RunMeasurer() = default;

void RunMeasurer::step() {
    const std::span<const Command> commands = bots_.decide(run_);
    collector_->record_choice(commands);
    const Events* events = nullptr;
    collector_->tick_times.push_back(milliseconds_for([&] { events = &run_.step(commands); }));
    collector_->record_events(*events);
    if (const std::optional<float> frame = on_frame_ ? on_frame_(run_, commands, *events) : std::nullopt)
        collector_->frame_times.push_back(*frame);
    if (run_.now() < interval_end_) return;
    collector_->close_interval();
    interval_end_ = interval_end_ + ticks(Interval::seconds);
}

RunResult RunMeasurer::finish() {
    return collector_->finish();
}

RunResult measure_run(Run& run, const Arm& arm, Tick until, const FrameCallback& on_frame) {
    RunMeasurer measurer{run, arm, until, on_frame};
    while (!measurer.is_over()) measurer.step();
    return measurer.finish();
}

} // namespace totality
