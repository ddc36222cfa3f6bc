#include "lab/bench_store.h"

#include "bot/party.h"
#include "core/quantile.h"
#include "core/timing.h"
#include "platform/frame_loop.h"
#include "platform/process.h"
#include "platform/temporary_folder.h"
#include "runner/autosave.h"
#include "runner/replay_playback.h"

#include <numeric>

namespace totality {
namespace {

double mean_of(const std::vector<float>& times) {
    return std::accumulate(times.begin(), times.end(), 0.0) /
           static_cast<double>(std::max<std::size_t>(times.size(), 1));
}

std::vector<float> seek_times(const std::filesystem::path& file) {
    Playback playback{Archive{replay_format, file}};
    Random random;
    std::vector<float> times(50);
    for (float& time : times) time = milliseconds_for([&] { playback.seek({random.below(playback.end().count + 1)}); });
    return times;
}

/// A state and the commands that followed it, so that those steps can be played again.
struct RunSegment {
    static constexpr std::size_t max_steps = 300;

    State start;
    std::vector<std::vector<Command>> steps;
};

/// The median time of a tick of the segment, with nothing else run between ticks.
double median_tick_ms(const RunSegment& segment, const Content& content) {
    Run run{content, {}, segment.start, {}, {.threads = 1}};
    std::vector<float> times;
    times.reserve(segment.steps.size());
    for (const std::vector<Command>& commands : segment.steps)
        times.push_back(milliseconds_for([&] { run.step(commands); }));
    return quantile(times, 0.5F);
}

/// The median time of `work`, done to the state after each tick of the segment.
template <class Work> double median_ms_after_tick(const RunSegment& segment, const Content& content, Work work) {
    Run run{content, {}, segment.start, {}, {.threads = 1}};
    std::vector<float> times;
    times.reserve(segment.steps.size());
    for (const std::vector<Command>& commands : segment.steps) {
        run.step(commands);
        times.push_back(milliseconds_for([&] { work(run.state()); }));
    }
    return quantile(times, 0.5F);
}

Value::Table state_costs(const RunSegment& segment, const Content& content) {
    State copy = segment.start;
    return {{"late_tick_ms", {median_tick_ms(segment, content)}},
            {"state_copy_ms", {median_ms_after_tick(segment, content, [&](const State& now) { copy = State{now}; })}},
            {"state_assign_ms", {median_ms_after_tick(segment, content, [&](const State& now) { copy = now; })}},
            {"state_hash_ms", {median_ms_after_tick(segment, content, state_hash)}}};
}

} // namespace

Value bench_store(const Content& content, const RunConfig& config, Tick at) {
    constexpr double frame_ms = 1000.0 / ticks_per_second;
    const TemporaryFolder folder{"totality-bench-"};
    const std::shared_ptr<const Content> shared_content{std::shared_ptr<void>{}, &content};
    Run run{content, config, {.threads = 1}};
    BotParty bots{Skill::skilled, config.characters.size(), content, config.seed};
    ProfileWriter writer{Profile{folder.path()}};
    RunSaver saver{run, shared_content, writer, [&] { return pack_bot_party(bots.state()); }};

    std::vector<float> step_times{0};
    std::vector<float> record_times{0};
    std::vector<float> slice_times{0};
    RunSegment last_full;
    RunSegment current{run.state()};
    const double others_before = other_threads_cpu_ms();
    while (bots.wants_to_continue(run) && run.now() < at) {
        const std::span<const Command> commands = bots.decide(run);
        const Events* events = nullptr;
        step_times.push_back(milliseconds_for([&] { events = &run.step(commands); }));
        record_times.push_back(milliseconds_for([&] { saver.record_step(commands, *events); }));
        // Where there are no threads, saving takes a slice of each frame. The first ones also store the content.
        const float slice_ms = milliseconds_for([] { pump_jobs(job_slice); });
        if (run.now() > ticks(1)) slice_times.push_back(slice_ms);
        current.steps.emplace_back(commands.begin(), commands.end());
        if (current.steps.size() == RunSegment::max_steps) last_full = std::exchange(current, {run.state()});
    }
    writer.flush();
    const double background_ms = (other_threads_cpu_ms() - others_before) / static_cast<double>(record_times.size());

    run.step(bots.decide(run)); // gives the save a replay chunk to close
    saver.record_step({}, {});
    const float save_block_ms = milliseconds_for([&] { saver.save(); });
    const float save_write_ms = milliseconds_for([&] { writer.flush(); });
    std::size_t suspended = 0;
    RunRecord record;
    writer.run_now(
        [&](Profile& profile) { suspended = profile.load_save(profile.suspended_runs().at(0)).snapshot.size(); });
    saver.finalize(shared_content);
    if (!writer.run_now([&](Profile& profile) { record = profile.history().at(0); }))
        throw WriteError{"the benchmark", writer.take_error()};
    std::vector<float> seeks = seek_times(record.replay);

    Value::Table report{{"ticks", {std::int64_t{run.now().count}}},
                        {"enemies", {std::int64_t{run.state().enemies.alive_count()}}},
                        {"tick_ms", {mean_of(step_times)}},
                        {"recording_ms", {mean_of(record_times)}},
                        {"background_ms", {background_ms}},
                        {"share_of_frame", {(mean_of(record_times) + background_ms) / frame_ms}},
                        {"longest_hold_ms", {double{quantile(record_times, 1)}}},
                        {"longest_slice_ms", {double{quantile(slice_times, 1)}}},
                        {"suspend_hold_ms", {double{save_block_ms}}},
                        {"suspend_write_ms", {double{save_write_ms}}},
                        {"suspended_bytes", {static_cast<std::int64_t>(suspended)}},
                        {"replay_bytes", {static_cast<std::int64_t>(std::filesystem::file_size(record.replay))}},
                        {"median_seek_ms", {double{quantile(seeks, 0.5F)}}},
                        {"longest_seek_ms", {double{quantile(seeks, 1)}}}};
    std::ranges::move(state_costs(last_full.steps.empty() ? current : last_full, content), std::back_inserter(report));
    return {std::move(report)};
}

} // namespace totality
