#include "lab/storage.h"

#include "bot/party.h"
#include "core/quantile.h"
#include "core/timing.h"
#include "runner/chronicle.h"
#include "runner/playback.h"

#include <cstdlib>
#include <ctime>
#include <numeric>

namespace totality {
namespace {

struct ScratchFolder {
    std::string path = std::filesystem::temp_directory_path() / "totality-bench-XXXXXX";

    ScratchFolder() {
        if (mkdtemp(path.data()) == nullptr)
            throw Unwritable{path, "cannot be made: " + std::generic_category().message(errno)};
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }
};

/// Processor time that threads other than this one have used.
double other_threads_ms() {
    const auto read = [](clockid_t clock) {
        timespec time{};
        clock_gettime(clock, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    };
    return read(CLOCK_PROCESS_CPUTIME_ID) - read(CLOCK_THREAD_CPUTIME_ID);
}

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

} // namespace

Value bench_store(const Content& content, const Setup& setup, Tick at) {
    constexpr double frame_ms = 1000.0 / ticks_per_second;
    const ScratchFolder folder;
    const std::shared_ptr<const Content> carried{std::shared_ptr<void>{}, &content};
    Run run{content, setup, {.threads = 1}};
    BotParty bots{Skill::skilled, setup.characters.size(), content, setup.seed};
    Steward steward{Profile{folder.path}};
    Chronicle chronicle{run, carried, steward, [&] { return pack_crew(bots.crew()); }};

    std::vector<float> steps{0};
    std::vector<float> notes{0};
    const double others_before = other_threads_ms();
    while (bots.play_on(run) && run.now() < at) {
        const std::span<const Command> commands = bots.decide(run);
        const Events* events = nullptr;
        steps.push_back(milliseconds_for([&] { events = &run.step(commands); }));
        notes.push_back(milliseconds_for([&] { chronicle.note(commands, *events); }));
    }
    steward.finish();
    const double behind = (other_threads_ms() - others_before) / static_cast<double>(notes.size());

    run.step(bots.decide(run)); // gives the save a replay chunk to close
    chronicle.note({}, {});
    const float held_up = milliseconds_for([&] { chronicle.save(); });
    const float written = milliseconds_for([&] { steward.finish(); });
    std::size_t suspended = 0;
    RunRecord record;
    steward.attempt([&](Profile& profile) { suspended = profile.held(profile.suspended().at(0)).snapshot.size(); });
    chronicle.settle(carried);
    if (!steward.attempt([&](Profile& profile) { record = profile.history().at(0); }))
        throw Unwritable{"the benchmark", steward.take_trouble()};
    std::vector<float> seeks = seek_times(record.replay);

    return {Value::Table{{"ticks", {std::int64_t{run.now().count}}},
                         {"enemies", {std::int64_t{run.state().enemies.alive()}}},
                         {"tick_ms", {mean_of(steps)}},
                         {"recording_ms", {mean_of(notes)}},
                         {"background_ms", {behind}},
                         {"share_of_frame", {(mean_of(notes) + behind) / frame_ms}},
                         {"longest_hold_ms", {double{quantile(notes, 1)}}},
                         {"suspend_hold_ms", {double{held_up}}},
                         {"suspend_write_ms", {double{written}}},
                         {"suspended_bytes", {static_cast<std::int64_t>(suspended)}},
                         {"replay_bytes", {static_cast<std::int64_t>(std::filesystem::file_size(record.replay))}},
                         {"median_seek_ms", {double{quantile(seeks, 0.5F)}}},
                         {"longest_seek_ms", {double{quantile(seeks, 1)}}}}};
}

} // namespace totality
