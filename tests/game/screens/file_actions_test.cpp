#include "game/modded_game.h"
#include "game/screens/notice_screen.h"

namespace totality {
namespace {

/// A machine with its own profile, which has played one run for a while.
struct Machine : ModdedGame {
    explicit Machine(int frames) {
        open({}, {}, [&](LaunchOptions& options) {
            options.skip_title = true;
            options.user_paths.downloads = folder.path / "Downloads";
        });
        for (int i = 0; i < frames; ++i) frame();
        frame({.menu = {.back = true}});
        choose("Save, and go to the title");
    }

    void drop(const std::filesystem::path& file) { frame({.files = {file}}); }
    int saved_tick() const { return profile().runs.at(0).ticks.count; }
    std::vector<std::filesystem::path> downloads() const {
        return {std::filesystem::directory_iterator{folder.path / "Downloads"}, {}};
    }
    std::filesystem::path exported() {
        for (const char* label : {"Files", "Export your profile", "Back"}) choose(label);
        return downloads().at(0);
    }
};

TEST(Files, AProfileTravelsAndTheOneThatItReplacesCanBeHadBack) {
    Machine from{10};
    Machine to{3};
    const int own = to.saved_tick();
    to.drop(from.exported());
    to.choose("Import it");
    ASSERT_EQ(to.profile().runs.size(), 1);
    to.choose("Continue");
    EXPECT_EQ(to.view().now.count, from.saved_tick());

    for (const char* label :
         {"Save, and go to the title", "Files", "Earlier profiles", "profile.before-import.1.db", "Import it"})
        to.choose(label);
    ASSERT_EQ(to.profile().runs.size(), 1);
    EXPECT_EQ(to.saved_tick(), own);
    EXPECT_TRUE(exists(to.folder.path / "profile/profile.before-import.2.db"));
}

TEST(Files, AReplayTravelsWithItsProfileOnlyIfItIsKept) {
    Machine from{10};
    for (const char* label : {"Continue", "Abandon the run", "Abandon it", "Title"}) from.choose(label);
    Machine to{3};
    const auto import_at = [&](Machine& machine) {
        std::filesystem::remove_all(from.folder.path / "Downloads");
        machine.drop(from.exported());
        machine.choose("Import it");
        return machine.profile().runs.at(0);
    };
    EXPECT_FALSE(std::filesystem::exists(import_at(to).replay));

    const RunRecord original = from.profile().runs.at(0);
    from.app->services().modify_profile([&](Profile& profile) { profile.keep_replay(original.run, true); });
    const RunRecord imported = import_at(to);
    EXPECT_TRUE(imported.kept);
    EXPECT_THAT(imported.replay, testing::StartsWith(to.folder.path.string()));
    EXPECT_EQ(to.folder.read(imported.replay), from.folder.read(original.replay));
    EXPECT_EQ(import_at(from).replay, original.replay) << "a second copy was written";

    std::filesystem::remove(original.replay);
    for (const char* label : {"Files", "Export your profile"}) from.choose(label);
    EXPECT_THAT(from.top_as<NoticeScreen>().text(), testing::HasSubstr("some kept replays"));
    EXPECT_EQ(from.downloads().size(), 2);
}

TEST(Files, AnExportNeverReplacesAnEarlierOne) {
    Machine game{1};
    game.exported();
    game.exported();
    EXPECT_EQ(game.downloads().size(), 2);
}

TEST(Files, ABadFileIsNamedAndChangesNothing) {
    Machine game{3};
    const std::string whole = game.folder.read(game.exported());
    const std::string before = game.folder.read("profile/profile.db");
    Database{game.folder.path / "other.db"}.execute_script("CREATE TABLE notes (text)");
    game.folder.write("trigger.db", whole);
    Database{game.folder.path / "trigger.db"}.execute_script("CREATE VIEW extra AS SELECT 1");
    game.folder.write("newer.db", whole);
    Database{game.folder.path / "newer.db"}.execute_script("PRAGMA user_version = 99");
    game.folder.write("short.db", whole.substr(0, whole.size() / 2));
    game.folder.write("photo.png", "PNG");
    game.folder.write("short.zip", "PK");
    for (const auto& [name, cause] : {std::pair{"other.db", "is not a profile"},
                                      {"trigger.db", "is not a profile"},
                                      {"newer.db", "is from a newer release"},
                                      {"short.db", "is damaged"},
                                      {"photo.png", "is not a profile, a replay"},
                                      {"short.zip", "is neither a folder nor a zip"}}) {
        game.drop(game.folder.path / name);
        EXPECT_THAT(game.top_as<NoticeScreen>().text(), testing::StartsWith(std::string{name} + " " + cause));
        game.choose("Back");
    }
    EXPECT_EQ(game.folder.read("profile/profile.db"), before);
}

TEST(Files, AProfileFromRelease01IsImportedAndLeftAsItWas) {
    Machine game{1};
    const std::filesystem::path sample = samples_folder() / "1/profile.db";
    const std::string before = game.folder.read(sample);
    game.drop(sample);
    game.choose("Import it");
    EXPECT_GT(game.profile().runs.size(), 1);
    EXPECT_EQ(game.folder.read(sample), before);
}

TEST(Files, ASavedReplayOpensFromThePicker) {
    Machine game{10};
    for (const char* label : {"Continue", "Abandon the run", "Abandon it", "Watch replay", "Save", "Leave", "Title",
                              "Files", "Open a replay"})
        game.choose(label);
    game.choose(game.downloads().at(0).filename().string());
    EXPECT_EQ(game.screen(), "replay");
}

TEST(Files, OneDroppedOverAScreenThatCoversAReplayClosesBoth) {
    Machine game{10};
    for (const char* label : {"Continue", "Abandon the run", "Abandon it", "Title"}) game.choose(label);
    game.drop(game.profile().runs.at(0).replay);
    ASSERT_EQ(game.screen(), "replay");
    game.app->services().screens.open<NoticeScreen>("Heading", "Text");
    game.folder.write("photo.png", "PNG");
    game.drop(game.folder.path / "photo.png");
    game.choose("Back");
    EXPECT_EQ(game.screen(), "title");
}

TEST(Files, OneDroppedDuringARunLeavesTheRunAlone) {
    Machine game{3};
    const std::filesystem::path file = game.exported();
    game.choose("Continue");
    game.drop(file);
    EXPECT_EQ(game.screen(), "pause");
    EXPECT_THAT(game.services().toast.text, testing::HasSubstr("not during a run"));
}

TEST(Files, AModsFolderThatIsDroppedIsSwitchedOnWhereItIs) {
    Machine game{1};
    game.folder.write("elsewhere/bog/mod.toml", "");
    game.folder.write("elsewhere/bog/enemies/mite.toml", "extends = 'dummy'");
    game.drop(game.folder.path / "elsewhere/bog");
    game.frame();
    EXPECT_TRUE(game.services().content().enemies.find("mite"));
    EXPECT_THAT(game.app->settings().mods, testing::ElementsAre(canonical_folder(game.folder.path / "elsewhere/bog")));
}

} // namespace
} // namespace totality
