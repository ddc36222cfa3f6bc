/// Fault injection for the profile: killed processes and failing disk writes.
#include "runner/profile_writer.h"
#include "support/scenario.h"
#include "support/test_folder.h"

#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace totality {
namespace {

const std::string& big_chunk() {
    static const std::string chunk(30000, 'x');
    return chunk;
}

const Content& content_with_achievement() {
    static const Content content =
        test_content("[achievements.a]\nname = 'A'\ndescription = 'B'\ncoins = 1000\ngoal = { count = 'runs' }");
    return content;
}

/// Continues one run to its end: three saves, then finalizing for one coin.
void finish_run(Profile& profile, RunId run) {
    const std::vector<RunRecord> suspended = profile.suspended_runs();
    const auto save = std::ranges::find(suspended, run, &RunRecord::run);
    EncodedChunks chunks = save != suspended.end() ? profile.load_save(*save).chunks : EncodedChunks{};
    while (chunks.size() < 3) {
        chunks.push_back(big_chunk());
        profile.suspend({run}, big_chunk() + std::to_string(chunks.size()), chunks, content_with_achievement());
    }
    chunks.emplace_back("end");
    profile.finalize_run({.run = run, .outcome = RunStatus::victory, .coins = 1},
                         std::vector<StatCounter>{{.stat = "runs", .sum = 1}}, content_with_achievement(),
                         content_with_achievement(), chunks);
}

/// Checks that all tables agree, and returns the number of finalized runs.
std::int64_t audited_runs(const TestFolder& folder) {
    Profile profile{folder.path};
    const MetaProgress progress = profile.meta_progress();
    const std::int64_t runs = progress.counters.empty() ? 0 : progress.counters.front().sum;
    EXPECT_EQ(progress.coins, runs + (runs > 0 ? 1000 : 0));
    EXPECT_EQ(std::ssize(profile.history()), std::min<std::int64_t>(runs, Profile::max_history));
    for (const RunRecord& record : profile.suspended_runs()) {
        const SavedRun saved_run = profile.load_save(record);
        EXPECT_TRUE(saved_run.snapshot == big_chunk() + std::to_string(saved_run.chunks.size()))
            << "its snapshot and its replay come from different saves";
    }
    return runs;
}

void expect_complete_replays(const TestFolder& folder) {
    Profile profile{folder.path};
    profile.run_maintenance();
    const std::vector<RunRecord> history = profile.history();
    for (std::size_t i = 0; i < std::min<std::size_t>(history.size(), Profile::max_replays); ++i)
        EXPECT_EQ(folder.read(history[i].replay).size(), 3 * big_chunk().size() + 3);
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path))
        EXPECT_NE(entry.path().extension(), ".part");
}

template <class Work> pid_t in_a_child(Work work) {
    content_with_achievement();
    const pid_t child = fork();
    if (child == 0) _exit(thrown_message_of(work).empty() ? 0 : 1);
    return child;
}

int status_of(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

TEST(Faults, KilledWhileSavingOrFinalizingAProfileOpensAndCountsEachRunOnce) {
    const TestFolder folder;
    Random random{5};
    std::int64_t finalized = 0;
    int torn = 0;
    for (int kill_number = 0; kill_number < sample_size("TOTALITY_KILLS", 40); ++kill_number) {
        std::array<int, 2> progress_pipe{};
        ASSERT_EQ(pipe(progress_pipe.data()), 0);
        const pid_t child = in_a_child([&] {
            Profile profile{folder.path};
            for (std::int64_t run = finalized + 1; write(progress_pipe[1], "!", 1) == 1; ++run) {
                finish_run(profile, {run});
                profile.run_maintenance();
            }
        });
        close(progress_pipe[1]);
        // Each mark means that all earlier runs are finalized. All but the first few kills wait for the profile to
        // open.
        char mark = 0;
        std::int64_t marks = kill_number < 5 ? 0 : read(progress_pipe[0], &mark, 1);
        std::this_thread::sleep_for(std::chrono::microseconds{random.below(kill_number < 5 ? 4000 : 60000)});
        kill(child, SIGKILL);
        ASSERT_TRUE(WIFSIGNALED(status_of(child)));
        while (read(progress_pipe[0], &mark, 1) == 1) ++marks;
        close(progress_pipe[0]);

        torn += std::filesystem::exists(folder.path / "profile.db-journal") ? 1 : 0;
        const std::int64_t before = std::exchange(finalized, audited_runs(folder));
        ASSERT_THAT(finalized - before, testing::AnyOf(marks - 1, marks));
    }
    RecordProperty("kills_in_a_transaction", torn);
    EXPECT_GT(torn, 0);
    expect_complete_replays(folder);
}

TEST(Faults, ManyProcessesCreateAndUseOneProfileConcurrently) {
    const TestFolder folder;
    std::vector<pid_t> children(8);
    for (std::size_t i = 0; i < children.size(); ++i) {
        children[i] = in_a_child([&] {
            Profile profile{folder.path};
            for (std::int64_t run = 1; run <= 3; ++run) {
                finish_run(profile, {static_cast<std::int64_t>(10 * i) + run});
                profile.run_maintenance();
            }
        });
    }
    for (const pid_t child : children) EXPECT_EQ(status_of(child), 0);
    EXPECT_EQ(audited_runs(folder), 24);
    expect_complete_replays(folder);
}

/// Makes SQLite's nth write or unlink fail, and optionally every later one until this is destroyed.
class FailingDisk {
public:
    FailingDisk(int nth, bool persistent) {
        plan() = {nth, persistent};
        replace(
            "pwrite64", +[](int file, const void* bytes, std::size_t size, off64_t at) {
                return fails() ? -1 : pwrite64(file, bytes, size, at);
            });
        replace(
            "unlink", +[](const char* name) { return fails() ? -1 : unlink(name); });
    }

    FailingDisk(const FailingDisk&) = delete;
    FailingDisk& operator=(const FailingDisk&) = delete;
    ~FailingDisk() { system()->xSetSystemCall(system(), nullptr, nullptr); }

    static bool has_failed() { return plan().first <= 0; }

private:
    static sqlite3_vfs* system() { return sqlite3_vfs_find(nullptr); }

    template <class Call> static void replace(const char* name, Call call) {
        EXPECT_EQ(system()->xSetSystemCall(system(), name, reinterpret_cast<sqlite3_syscall_ptr>(call)), SQLITE_OK);
    }

    static std::pair<int, bool>& plan() {
        static std::pair<int, bool> countdown;
        return countdown;
    }

    static bool fails() {
        errno = ENOSPC;
        return --plan().first == 0 || (plan().first < 0 && plan().second);
    }
};

TEST(Faults, AWriteThatFailsAtAnyPointLosesNothingAndCountsNothingTwice) {
    const int stride = sample_size("TOTALITY_FAULT_STRIDE", 13);
    int points = 0;
    for (bool failed = true; failed;) {
        for (const bool persistent : {false, true}) {
            const TestFolder folder;
            {
                const FailingDisk disk{1 + points * stride, persistent};
                const std::string error = thrown_message_of([&] {
                    Profile profile{folder.path};
                    finish_run(profile, {1});
                    profile.run_maintenance();
                });
                failed = FailingDisk::has_failed();
                EXPECT_THAT(error, testing::AnyOf("", testing::HasSubstr("profile.db: cannot be written")));
            }
            if (Profile profile{folder.path}; audited_runs(folder) == 0) finish_run(profile, {1});
            ASSERT_EQ(audited_runs(folder), 1) << "at write " << points * stride;
            expect_complete_replays(folder);
        }
        ++points;
    }
    RecordProperty("points", points);
    EXPECT_GT(points * stride, 100);
}

TEST(Faults, AFailedAtomicWriteKeepsTheOldFileAndLeavesNoTemporary) {
    const TestFolder folder;
    folder.write("kept", "old");
    const pid_t child = in_a_child([&] {
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit small{100, 100};
        setrlimit(RLIMIT_FSIZE, &small);
        write_atomic(folder.path / "kept", big_chunk());
    });
    EXPECT_EQ(WEXITSTATUS(status_of(child)), 1);
    EXPECT_EQ(folder.read("kept"), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folder.path}, {}), 1);
}

TEST(Faults, AnOldProfileThatCannotBeMigratedIsStillReadAndRefusesToSave) {
    const TestFolder folder;
    std::filesystem::copy(samples_folder() / "1/profile.db", folder.path);
    const std::string before = folder.read("profile.db");
    const FailingDisk disk{1, true};
    Profile profile{folder.path};
    EXPECT_EQ(profile.history().size(), 1);
    EXPECT_THAT(thrown_message_of([&] { finish_run(profile, {1}); }),
                testing::HasSubstr("profile.db: cannot be written"));
    EXPECT_TRUE(folder.read("profile.db") == before);
}

TEST(Faults, ProfileWriterReportsAFullDiskAndRetriesLater) {
    const TestFolder folder;
    ProfileWriter writer{Profile{folder.path}};
    {
        const FailingDisk disk{1, true};
        writer.post_with_retry([](Profile& profile) { finish_run(profile, {1}); });
        writer.flush();
    }
    EXPECT_THAT(writer.take_error(), testing::HasSubstr("full"));
    EXPECT_EQ(audited_runs(folder), 0);
    EXPECT_TRUE(writer.run_now([](Profile&) {}));
    EXPECT_EQ(audited_runs(folder), 1);
}

} // namespace
} // namespace totality
