/// A profile applies a mod's renames, and keeps results from different sets of mods separate.
#include "content/authoring/rename_id.h"
#include "content/loading/load_content.h"
#include "runner/run_stats.h"
#include "runner/snapshot.h"
#include "store/profile.h"
#include "support/scenario.h"
#include "support/test_folder.h"

namespace totality {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

/// The mod has a definition of each of these kinds, and all are called "a".
constexpr std::array kinds_in_profiles{"achievements", "keepsakes", "stages", "characters",
                                       "difficulties", "enemies",   "weapons"};

struct ModdedProfiles : testing::Test {
    ModdedProfiles() {
        write_test_content(folder.path / "game");
        define_a();
    }

    void define_a() const {
        folder.write("m/achievements/a.toml", "name = 'A'\ndescription = 'B'\ncoins = 100\nunlocks = ['weapons/a']\n"
                                              "goal = { count = 'kills', of = 'enemies/a', stage = 'a' }");
        folder.write("m/keepsakes/a.toml", "name = 'A'\nprices = [10, 20]\nmodifiers = [{ stat = 'health', add = 5 }]");
        folder.write("m/stages/a.toml", "extends = 'arena'");
        folder.write("m/characters/a.toml", "extends = 'hero'");
        folder.write("m/difficulties/a.toml", "name = 'A'");
        folder.write("m/enemies/a.toml", "extends = 'dummy'");
        folder.write("m/weapons/a.toml", "extends = 'zap'");
    }

    std::vector<ContentPack> packs() {
        return read_content_packs(std::array{folder.path / "game", folder.path / "m"}, diagnostics);
    }

    Content load() {
        const Content content = resolve_despite_errors(packs(), diagnostics);
        EXPECT_THAT(diagnostics.lines(), IsEmpty());
        return unpack_content(pack_content(content));
    }

    void rename_all(const std::string& from, const std::string& to) {
        PendingEdits edits{packs()};
        for (const char* kind : kinds_in_profiles) add_rename_edits(edits, kind, from, to);
        for (const auto& [file, text] : edits.files()) {
            std::filesystem::remove(file);
            if (text) folder.write(file, *text);
        }
    }

    RunRecord run_with(const std::string& id) {
        return {.run = {++runs},
                .stage = id,
                .character = id,
                .difficulty = id,
                .outcome = RunStatus::victory,
                .killed_by = id};
    }

    /// Wins a run with everything called `id`, and returns the achievements that it earned.
    std::vector<std::string> win(const std::string& id, const Content& run_content, const Content& current_content,
                                 int kills = 1) {
        const ModNames& mods = run_content.mods.names;
        const std::vector<StatCounter> counts{{id, id, id, "runs", "", 1, 1, mods},
                                              {id, id, id, "victories", "", 1, 1, mods},
                                              {id, id, id, "kills", "enemies/" + id, kills, kills, mods}};
        return profile.finalize_run(run_with(id), counts, run_content, current_content).achievements;
    }
    std::vector<std::string> win(const std::string& id) { return win(id, load(), load()); }

    bool buy(const std::string& id, const Content& content) {
        return profile.buy(content.meta_upgrades.find(id), content);
    }

    /// Checks that everything in the profile has this id when read through `content`.
    void expect_all_called(const std::string& id, const Content& content, int wins) {
        const MetaProgress progress = profile.meta_progress(content);
        EXPECT_THAT(progress.achievements, ElementsAre(id));
        EXPECT_THAT(progress.unlocks, ElementsAre("weapons/" + id));
        EXPECT_THAT(progress.meta_upgrades, ElementsAre(Pair(id, 1)));
        EXPECT_EQ(progress.coins, 90);
        EXPECT_EQ(counter_total({.count = TrackedStat::kills,
                                 .of = content.enemies.find(id),
                                 .stage = content.stages.find(id),
                                 .character = content.characters.find(id),
                                 .difficulty = content.difficulties.find(id)},
                                progress.counters, content),
                  wins);
    }

    void earn_everything() {
        EXPECT_THAT(win("a"), ElementsAre("a"));
        EXPECT_TRUE(buy("a", load()));
    }

    TestFolder folder;
    Diagnostics diagnostics;
    Profile profile;
    int runs = 0;
};

TEST_F(ModdedProfiles, ApplyAChainOfRenamesAndARenameBack) {
    earn_everything();
    profile.suspend(run_with("a"), "saved", {"reel"}, load());
    rename_all("a", "b");
    rename_all("b", "c");
    EXPECT_THAT(win("c"), IsEmpty());
    expect_all_called("c", load(), 2);
    for (const RunRecord& record : {profile.history().back(), profile.suspended_runs().at(0)})
        EXPECT_THAT((std::array{record.stage, record.character, record.difficulty, record.killed_by}),
                    testing::Each("c"));

    for (const auto& [from, to] : {std::pair{"c", "a"}, {"a", "b"}}) {
        rename_all(from, to);
        expect_all_called(to, load(), 2);
    }
}

TEST_F(ModdedProfiles, TreatAReusedIdAsNewContent) {
    earn_everything();
    const Content old = load();
    rename_all("a", "b");
    define_a();
    EXPECT_THAT(win("a"), ElementsAre("a"));
    EXPECT_THAT(win("a"), IsEmpty());
    const MetaProgress progress = profile.meta_progress(load());
    EXPECT_THAT(progress.achievements, ElementsAre("a", "b"));
    EXPECT_THAT(progress.meta_upgrades, ElementsAre(Pair("b", 1)));
    EXPECT_EQ(progress.coins, 190);
    EXPECT_EQ(counter_total({.count = TrackedStat::kills, .of = old.enemies.find("a")},
                            profile.meta_progress(old).counters, old),
              1);
}

TEST_F(ModdedProfiles, FinalizeARunFromBeforeARenameUnderTheNewIds) {
    const Content old = load();
    rename_all("a", "b");
    EXPECT_THAT(win("a", old, load()), ElementsAre("b"));
    EXPECT_THAT(win("a", old, old), IsEmpty());
    EXPECT_TRUE(buy("a", old));
    expect_all_called("b", load(), 2);
    expect_all_called("a", old, 2);
    EXPECT_EQ(profile.history().front().stage, "b");
}

TEST_F(ModdedProfiles, ApplyARenameThatWasUndoneAndReplaced) {
    earn_everything();
    const Content old = load();
    rename_all("a", "b");
    expect_all_called("b", load(), 1);
    std::filesystem::remove_all(folder.path / "m");
    define_a();
    rename_all("a", "c");
    expect_all_called("c", load(), 1);
    expect_all_called("a", old, 1);
}

TEST_F(ModdedProfiles, KeepTheCoinBalanceWhenMergingIntoAnExistingId) {
    earn_everything();
    rename_all("a", "b");
    const std::string manifest = folder.read("m/mod.toml");
    folder.write("m/mod.toml", "");
    EXPECT_THAT(win("b"), ElementsAre("b"));
    EXPECT_TRUE(buy("b", load()));
    folder.write("m/mod.toml", manifest);
    const MetaProgress progress = profile.meta_progress(load());
    EXPECT_THAT(progress.achievements, ElementsAre("b"));
    EXPECT_THAT(progress.meta_upgrades, ElementsAre(Pair("b", 2)));
    EXPECT_EQ(progress.coins, 180);
}

TEST_F(ModdedProfiles, IgnoreARenameOfABaseGameIdAndReportAnInvalidOne) {
    folder.write("m/mod.toml", "renamed = [{ kind = 'stages', from = 'arena', to = 'a' }]");
    EXPECT_THAT(load().mods.renames, IsEmpty());
    folder.write("m/mod.toml",
                 "renamed = [\n{ kind = 'stage', from = 'x', to = 'a' },\n{ kind = 'stages', from = 'X', to = 'a' }]");
    packs();
    EXPECT_THAT(diagnostics.lines(), ElementsAre(testing::ContainsRegex("mod.toml:2:.*unknown kind"),
                                                 testing::ContainsRegex("mod.toml:3:.*cannot be an id")));
}

TEST_F(ModdedProfiles, KeepBestsAndClearsApartBySetOfMods) {
    const Content modded = load();
    Content plain = modded;
    plain.mods.names.emplace();
    EXPECT_EQ(hash_of_content(plain), hash_of_content(modded));
    win("a", modded, modded, 900);
    win("a", plain, plain, 3);
    win("a", plain, plain, 7);

    const MetaProgress progress = profile.meta_progress();
    const std::map<ScoreCategory, PersonalBests> bests = personal_bests_of(progress);
    EXPECT_EQ(bests.at({"a", "a", plain.mods.names}).kills, 7);
    EXPECT_EQ(bests.at({"a", "a", modded.mods.names}).kills, 900);
    const AchievementCondition thousand{.count = TrackedStat::kills, .at_least = 1000};
    EXPECT_EQ(achievement_progress(thousand, progress, plain).done, 7);
    EXPECT_EQ(achievement_progress(thousand, progress, modded).done, 900);
    EXPECT_EQ(clears_of(plain.stages.find("a"), plain.difficulties.find("a"), progress, plain), 2);
    EXPECT_EQ(other_clears_of(plain.stages.find("a"), plain.difficulties.find("a"), progress, plain), 1);
}

TEST_F(ModdedProfiles, RecordARunsModsThroughASuspensionAndNeverGuessThoseOfVersionOne) {
    const auto mods_after_resuming = [](const Archive& archive) {
        SuspendedRun suspended = read_suspended(archive);
        return make_run_record(resume_run(*suspended.content, std::move(suspended.snapshot))).mods;
    };
    const Content content = load();
    const totality::Run run{content, {content.stages.find("a"), {content.characters.find("a")}}};
    EXPECT_THAT(mods_after_resuming(
                    {suspended_format, "run", serialize_snapshot(snapshot_of(run, {}), serialize_content(content))}),
                testing::Optional(ElementsAre("m")));
    EXPECT_EQ(mods_after_resuming({suspended_format, samples_folder() / "1/crypt.run"}), std::nullopt);
    profile.suspend(make_run_record(run), "saved", {}, content);
    EXPECT_THAT(profile.suspended_runs().at(0).mods, testing::Optional(ElementsAre("m")));
}

} // namespace
} // namespace totality
