/// Backups, copies, replays and settings: a file is replaced only by a later state of itself, and the game deletes only
/// files that it created.
#include "runner/profile_writer.h"
#include "schema/describe.h"
#include "store/profile_file.h"
#include "store/profile_folder.h"
#include "store/settings_file.h"
#include "support/scenario.h"
#include "support/test_folder.h"
#include "support/tiny_replay.h"

#include <thread>

namespace totality {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Opens the profile, ends some runs as a game would, and returns what the player was told.
std::string end_runs(const TestFolder& folder, int first, int count) {
    static const Content content = test_content();
    ProfileWriter writer{Profile{folder.path}};
    EXPECT_TRUE(writer.run_now([&](Profile& profile) {
        for (int run = first; run < first + count; ++run) {
            const RunRecord record{.run = {run}, .outcome = RunStatus::defeat};
            profile.finalize_run(record, {}, content, content, {tiny_replay(record)});
        }
        profile.run_maintenance();
    }));
    return writer.take_error();
}

std::string version_1_profile() {
    return TestFolder{}.read(samples_folder() / "1/profile.db");
}

TEST(Backups, AreReplacedOnlyByALaterStateOfTheSameProfile) {
    const TestFolder folder;
    const TestFolder unrelated;
    end_runs(unrelated, 100, 9);
    EXPECT_EQ(end_runs(folder, 1, 1), "");
    const std::string older = folder.read("profile.db");
    EXPECT_EQ(end_runs(folder, 2, 1), "");

    int number = 0;
    for (const std::string& copied_in : {older, unrelated.read("profile.db"), version_1_profile()}) {
        const std::string backup = folder.read("profile.backup.db");
        const std::string aside = "profile.backup.aside." + std::to_string(++number) + ".db";
        folder.write("profile.db", copied_in);
        EXPECT_THAT(end_runs(folder, 10, 5), HasSubstr(aside));
        EXPECT_TRUE(folder.read(aside) == backup);
        EXPECT_TRUE(folder.read("profile.backup.db") == folder.read("profile.db"));
        EXPECT_EQ(end_runs(folder, 20, 1), "");
    }
}

TEST(Backups, AnUnreadableBackupIsPreserved) {
    const TestFolder folder;
    end_runs(folder, 1, 1);
    folder.write("profile.backup.db", "notes");
    EXPECT_THAT(end_runs(folder, 2, 1), HasSubstr("profile.backup.aside.1.db"));
    EXPECT_EQ(folder.read("profile.backup.aside.1.db"), "notes");
}

TEST(Backups, ContinueWithoutNoticeAfterMigrationRestoreAndReset) {
    const TestFolder folder;
    for (const char* name : {"profile.db", "profile.backup.db"}) folder.write(name, version_1_profile());
    EXPECT_EQ(end_runs(folder, 1, 1), "");
    folder.write("profile.db", "scribble");
    recover_profile(folder.path, Recovery::from_backup);
    EXPECT_EQ(end_runs(folder, 2, 1), "");
    const std::string before = folder.read("profile.db");
    Profile profile{folder.path};
    EXPECT_TRUE(folder.read(profile.reset()) == before);
    EXPECT_EQ(profile.take_notice().text(), "");
}

TEST(Backups, AVersionOneBackupOfAnotherProfileIsPreserved) {
    const TestFolder folder;
    open_profile(folder.path, profile_schema().first(1));
    folder.write("profile.backup.db", version_1_profile());
    EXPECT_THAT(end_runs(folder, 1, 1), HasSubstr("profile.backup.aside.1.db"));
}

TEST(Migrations, NeverWriteOverTheCopyOfAnotherProfileNorMakeTheSameCopyTwice) {
    const TestFolder folder;
    open_profile(folder.path, profile_schema().first(1));
    const std::string first = folder.read("profile.db");
    for (const std::string& old : {first, version_1_profile(), version_1_profile()}) {
        folder.write("profile.db", old);
        open_profile(folder.path);
    }
    EXPECT_TRUE(folder.read("profile.v1.db") == first);
    EXPECT_TRUE(folder.read("profile.v1.1.db") == version_1_profile());
    EXPECT_FALSE(exists(folder.path / "profile.v1.2.db"));
}

TEST(Migrations, KeepEveryRowOfVersionOneAndLeaveItsModsUnknown) {
    const TestFolder folder;
    folder.write("profile.db", version_1_profile());
    Database now = open_profile(folder.path);
    Database old{folder.path / "profile.v1.db", Database::Access::read};
    for (const char* query :
         {"SELECT total(number + ticks + coins + kills) FROM runs", "SELECT total(length(bytes)) FROM snapshots",
          "SELECT total(length(bytes) * (place + 1)) FROM reels", "SELECT total(sum + best) FROM counts",
          "SELECT count(*) FROM achievements", "SELECT count(*) FROM unlocks"}) {
        EXPECT_GT(old.query_int(query), 0) << query;
        EXPECT_EQ(now.query_int(query), old.query_int(query)) << query;
    }
    Profile profile{folder.path};
    EXPECT_EQ(profile.history().at(0).mods, std::nullopt);
    EXPECT_EQ(std::ssize(profile.load_save(profile.suspended_runs().at(0)).chunks),
              old.query_int("SELECT count(*) FROM reels"));
}

TEST(OwnFiles, OnlyTheGamesTemporaryFilesAreRemoved) {
    const TestFolder folder;
    const std::array others{
        "replays/film.mp4.part", "replays/mine.replay.123.part", "replays/2026-01-02-1f.replay.part",
        "profile.db.part",       "profile.notes.123.part",       "profile.backup.db.old.part"};
    const std::array own{"replays/2026-01-02-1f.replay.123.part", "profile.backup.db.123.part", "profile.v1.db.4.part"};
    for (const char* name : others) folder.write(name, "x");
    for (const char* name : own) folder.write(name, "x");
    end_runs(folder, 1, 1);
    for (const char* name : others) EXPECT_EQ(folder.read(name), "x") << name;
    for (const char* name : own) EXPECT_FALSE(exists(folder.path / name)) << name;
}

TEST(OwnFiles, AReplayNeitherReplacesNorPrunesAnotherFileOfItsName) {
    const TestFolder folder;
    const auto path = [&](int run, int number = 1) { return replay_path(folder.path, {.run = {run}}, number); };
    folder.write(path(1), "there first");
    end_runs(folder, 1, 4);
    EXPECT_EQ(Profile{folder.path}.history().back().replay, path(1, 2).string());
    folder.write(path(2), "notes");
    folder.write(path(3), folder.read(path(4)));

    end_runs(folder, 5, Profile::max_replays);
    EXPECT_EQ(folder.read(path(1)), "there first");
    EXPECT_EQ(folder.read(path(2)), "notes");
    EXPECT_TRUE(exists(path(3)));
    EXPECT_FALSE(exists(path(1, 2)));
    EXPECT_FALSE(exists(path(4)));
}

struct ListSettings {
    std::vector<std::string> mods;
    std::array<std::string, 2> keys;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::mods>("mods"), field<&S::keys>("keys")};
    }
};

ListSettings list_settings_in(const std::filesystem::path& file) {
    ListSettings read;
    read_settings(file, type_of<ListSettings>(), &read);
    return read;
}

TEST(SettingsFiles, MergeTwoProcessesChangesToOneList) {
    const TestFolder folder;
    const std::filesystem::path file = folder.path / "s.toml";
    const ListSettings base{{"a", "b", "c"}, {"W", "Up"}};
    write_settings(file, ListSettings{}, base);
    write_settings(file, base, ListSettings{{"b", "c", "mine", "both"}, {"Z", "Up"}});
    write_settings(file, base, ListSettings{{"a", "b", "both", "theirs"}, {"W", "I"}});
    EXPECT_THAT(list_settings_in(file).mods, ElementsAre("b", "mine", "both", "theirs"));
    EXPECT_THAT(list_settings_in(file).keys, ElementsAre("Z", "I"));
}

TEST(SettingsFiles, LoseNoChangeWhenManyAreMadeAtOnce) {
    const TestFolder folder;
    const std::filesystem::path file = folder.path / "new/s.toml";
    std::vector<std::thread> games(16);
    for (std::size_t i = 0; i < games.size(); ++i)
        games[i] = std::thread{[&, i] { write_settings(file, ListSettings{}, ListSettings{{std::to_string(i)}}); }};
    for (std::thread& game : games) game.join();
    EXPECT_EQ(list_settings_in(file).mods.size(), games.size());
}

} // namespace
} // namespace totality
