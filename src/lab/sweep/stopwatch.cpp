#include "lab/sweep/stopwatch.h"
#include "bot/party.h"
#include "content/career.h"
#include "core/quantile.h"
#include "core/timing.h"
#include <map>

namespace totality {
namespace {

std::optional<float> middle_of(const std::vector<float>& figures) {
    return figures.empty() ? std::nullopt : std::optional{quantile(figures, 0.5F)};
}

struct Stopwatch {
    const Run& run;
    const State& state = run.state();
    const Content& content = run.content();
    RunResult result;
    std::map<std::string, GiftRecord> gifts;
    std::vector<float> tick_times, frame_times, elite_fights;
    std::vector<std::pair<EnemyHandle, Tick>> elites; ///< living elites, with the time of the first hit
    std::vector<float> blows = std::vector<float>(content.enemies.size());
    double dealt = 0, standing = 0;
    float taken = 0;

    void note_choice(std::span<const Command> commands) {
        const Offer& offer = state.offer;
        if (offer.player != PlayerId::at(0) || (offer.kind != OfferKind::level && offer.kind != OfferKind::decree))
            return;
        const Choice choice = commands.front().choice.value_or(Choice{});
        for (int card = 0; card < std::ssize(offer.cards); ++card) {
            if (!offer.cards[card]) continue;
            GiftRecord& record = gifts[path_of(content, offer.cards[card])];
            ++record.offered;
            record.picked += choice.answer == Answer::take && choice.card == card ? 1 : 0;
        }
    }

    void note_events(const Events& events) {
        for (const Event& event : events) {
            const auto* hit = std::get_if<event::EnemyHit>(&event);
            if (hit == nullptr) continue;
            blows[hit->kind.index] += hit->over_time ? 0 : 1;
            if (content.enemies[hit->kind].rank == Rank::elite &&
                std::ranges::count(elites, hit->enemy, &std::pair<EnemyHandle, Tick>::first) == 0)
                elites.emplace_back(hit->enemy, state.now);
        }
        for (const auto& [enemy, since] : elites)
            if (!state.enemies.lives(enemy)) elite_fights.push_back((state.now - since).seconds());
        std::erase_if(elites, [&](const auto& elite) { return !state.enemies.lives(elite.first); });
        if (!result.pacing.first_kill && state.progress.kills > 0) result.pacing.first_kill = state.now.seconds();
    }

    void close_interval() {
        const double dealt_before = std::exchange(dealt, 0);
        const double stood = std::exchange(standing, 0);
        for (const Player& player : state.players)
            for (const Tab& tab : player.dealt) dealt += tab.damage();
        for (const Enemy& enemy : state.enemies.slots) standing += enemy.health;
        const float taken_before = std::exchange(taken, run.log().damage_taken);
        result.timeline.push_back(
            {state.now, state.enemies.alive(),
             static_cast<float>(std::round(std::max(dealt - dealt_before + standing - stood, 0.0))),
             static_cast<float>(std::round(dealt - dealt_before)), taken - taken_before, state.players.front().health,
             state.gems.collected, state.progress.level, quantile(tick_times, 0.5F), quantile(tick_times, 0.99F),
             quantile(frame_times, 0.5F), quantile(frame_times, 0.99F)});
        tick_times.clear();
        frame_times.clear();
    }

    void note_pacing(const Summary& summary) {
        Pacing& pacing = result.pacing;
        std::vector<float> gaps;
        for (std::size_t i = 1; i < summary.level_up_ticks.size(); ++i)
            gaps.push_back((summary.level_up_ticks[i] - summary.level_up_ticks[i - 1]).seconds());
        if (!summary.level_up_ticks.empty()) pacing.first_level = summary.level_up_ticks.front().seconds();
        if (!gaps.empty()) pacing.longest_level_gap = quantile(gaps, 1);
        pacing.level_gap = middle_of(gaps);
        if (!summary.evolution_ticks.empty()) pacing.first_evolution = summary.evolution_ticks.front().seconds();
        if (const auto fodder = std::ranges::max_element(summary.slain, {}, &SlainRecord::count);
            fodder != summary.slain.end())
            pacing.fodder_hits = blows[fodder->id.index] / static_cast<float>(fodder->count);
        pacing.elite_fight = middle_of(elite_fights);
        std::vector<float> fights;
        for (const BossRecord& boss : summary.bosses) {
            if (boss.fell) fights.push_back((*boss.fell - boss.arrived).seconds());
            result.boss_abroad = !boss.fell;
        }
        pacing.boss_fight = middle_of(fights);
    }

    RunResult finished() {
        if (!tick_times.empty()) close_interval();
        const Summary summary = run.summary();
        const Player& player = state.players.front();
        note_pacing(summary);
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
            result.killed_by = path_of(content, player.last_cause);
        for (const auto& [gift, level] : player.build.held) gifts[path_of(content, gift)].level = level;
        for (const Tab& tab : player.dealt)
            if (tab.source) gifts[path_of(content, tab.source)].damage = static_cast<float>(std::round(tab.damage()));
        for (const auto& [id, record] : gifts) result.gifts.emplace_back(record).id = id;
        return std::move(result);
    }
};

} // namespace

std::optional<RunResult> measure_run(Run& run, const Arm& arm, Tick until, const Onlooker& onlooker,
                                     const std::stop_token& stop) {
    BotParty bots{new_crew(arm.skill, arm.setup.characters.size(), arm.setup.seed), *arm.content, arm.briefing};
    Stopwatch watch{run};
    for (Tick due = ticks(Interval::seconds); bots.play_on(run) && run.now() < until;) {
        if (stop.stop_requested()) return std::nullopt;
        const std::span<const Command> commands = bots.decide(run);
        watch.note_choice(commands);
        const Events* events = nullptr;
        watch.tick_times.push_back(milliseconds_for([&] { events = &run.step(commands); }));
        watch.note_events(*events);
        if (const std::optional<float> frame = onlooker ? onlooker(run, commands, *events) : std::nullopt)
            watch.frame_times.push_back(*frame);
        if (run.now() < due) continue;
        watch.close_interval();
        due = due + ticks(Interval::seconds);
    }
    return watch.finished();
}

} // namespace totality
