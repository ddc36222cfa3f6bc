#include "content/authoring/sheets.h"
#include "support/folder.h"
#include "support/scenario.h"
#include "workshop/experiment.h"
#include "workshop/recovery_file.h"
#include "workshop/workbench.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace totality {
namespace {

using testing::HasSubstr;

constexpr const char* imp =
    "# Small.\nextends = \"dummy\"\nhealth = 30 # tuned\n\n[[attacks]]\naction = \"melee\"\nrange = 2\n";
constexpr std::size_t row_one = 0;

struct Workbenches : testing::Test {
    Workbenches() {
        write_test_content(folder.path / "game");
        folder.write("one/enemies/imp.toml", imp);
        folder.write("two/mod.toml", "dependencies = ['one']");
        reopen();
    }

    void reopen() {
        bench.emplace(std::vector{folder.path / "game", folder.path / "one", folder.path / "two"},
                      folder.path / "undo");
    }
    const EnemyDef& enemy() const { return bench->last_good()->enemies[bench->last_good()->enemies.find("imp")]; }
    Standing standing(const KeyPath& path) const {
        return Lineage{bench->draft().layers(), {bench->target(), name}}.judge(path).standing;
    }

    TestFolder folder;
    std::optional<Workbench> bench;
    DefName name{"enemies", "imp"};
};

TEST_F(Workbenches, ABackgroundSweepComparesUnsavedWithSavedContent) {
    folder.write("one/stages/arena.toml",
                 "[director]\nphases = [{ at = 0, rate = 2, target = 9, enemies = [{ enemy = 'imp' }] }]");
    folder.write("one/enemies/imp.toml", "extends = 'dummy'\nspeed = 9\nhealth = 1");
    reopen();
    bench->set(name, {"health"}, {std::int64_t{9000}});
    const Experiment experiment{*bench, {.until = 12, .runs = 12}, folder.path / "lab"};
    while (!experiment.status().is_over) std::this_thread::yield();
    const Experiment::Status status = experiment.status();
    ASSERT_EQ(status.trouble, "");
    const Contrast& kills = *std::ranges::find(status.comparison.contrasts, Yardstick::kills, &Contrast::measure);
    EXPECT_TRUE(kills.is_real);
    EXPECT_EQ(kills.after, 0);
    EXPECT_EQ(bench->unsaved().size(), 1);
}

TEST_F(Workbenches, SavingChangesOnlyWhatWasEditedAndUndoingGoesPastASave) {
    bench->aim_at(1);
    bench->set(name, {"health"}, {std::int64_t{40}});
    bench->set(name, {"health"}, {std::int64_t{45}}, Gesture::continues);
    EXPECT_EQ(enemy().health, 45);
    EXPECT_EQ(folder.read("one/enemies/imp.toml"), imp);
    bench->save();
    EXPECT_EQ(folder.read("one/enemies/imp.toml"), std::string{imp}.replace(std::string{imp}.find("30"), 2, "45"));
    bench->undo();
    bench->save();
    EXPECT_EQ(folder.read("one/enemies/imp.toml"), imp);
    EXPECT_FALSE(bench->undo());
    bench->redo();
    EXPECT_EQ(enemy().health, 45);
}

TEST_F(Workbenches, UndoStepsDoNotMergeAcrossMods) {
    bench->aim_at(1);
    bench->set(name, {"health"}, {4.5}, Gesture::continues);
    bench->aim_at(2);
    bench->set(name, {"health"}, {5.5}, Gesture::continues);
    bench->undo();
    EXPECT_EQ(enemy().health, 4.5F);
    bench->undo();
    EXPECT_TRUE(bench->unsaved().empty());
}

TEST_F(Workbenches, TheRecoveryFolderIsReadableOnlyByItsOwner) {
    bench->set(name, {"health"}, {4.5});
    RecoveryFile{folder.path / "state"}.keep(bench->unsaved(), *bench);
    EXPECT_EQ(RecoveryFile{folder.path / "state"}.recover(*bench).files.size(), 1);
    EXPECT_EQ(std::filesystem::status(folder.path / "state").permissions(), std::filesystem::perms::owner_all);
}

TEST_F(Workbenches, OneWorkshopNeitherTakesNorDiscardsAnothersUnsavedWork) {
    bench->set(name, {"health"}, {4.5});
    RecoveryFile{folder.path / "state"}.keep(bench->unsaved(), *bench);
    {
        RecoveryFile busy{folder.path / "state"};
        ASSERT_EQ(busy.recover(*bench).files.size(), 1);
        RecoveryFile idle{folder.path / "state"};
        EXPECT_TRUE(idle.recover(*bench).files.empty());
        idle.keep({}, *bench);
    }
    EXPECT_EQ(RecoveryFile{folder.path / "state"}.recover(*bench).files.at(0).after, "health = 4.5\n");
}

TEST_F(Workbenches, OverlappingRecoveryFilesAreRestoredOneAtATime) {
    for (const double health : {4.5, 5.5}) {
        bench->set(name, {"health"}, {health});
        RecoveryFile{folder.path / "state"}.keep(bench->unsaved(), *bench);
    }
    std::set<FileText> texts;
    for (const bool is_first : {true, false}) {
        RecoveryFile recovery{folder.path / "state"};
        const Recovered recovered = recovery.recover(*bench);
        EXPECT_EQ(recovered.more_remains, is_first);
        texts.insert(recovered.files.at(0).after);
        recovery.keep({}, *bench);
    }
    EXPECT_EQ(texts, (std::set<FileText>{"health = 4.5\n", "health = 5.5\n"}));
}

TEST_F(Workbenches, TextThatIsStillBeingTypedCountsAsUnsaved) {
    bench->aim_at(1);
    EXPECT_EQ(bench->unsaved_with({name, {}, imp, "# Half a thou"}).at(0).after, "# Half a thou");
    EXPECT_THAT(*bench->unsaved_with({.def = name, .field = {"name"}, .text = "Im"}).at(0).after,
                HasSubstr("name = \"Im\""));
}

TEST_F(Workbenches, ALineAddedElsewhereWhileTypingIsKeptOrIsAConflict) {
    bench->aim_at(1);
    folder.write("one/enemies/imp.toml", std::string{imp} + "cooldown = 3\n");
    bench->finish_typing({name, {}, imp, std::string{"# Typed.\n"} + imp});
    bench->save();
    const std::string both = std::string{"# Typed.\n"} + imp + "cooldown = 3\n";
    EXPECT_EQ(folder.read("one/enemies/imp.toml"), both);

    reopen();
    bench->aim_at(1);
    folder.write("one/enemies/imp.toml", "speed = 1\n" + both);
    bench->finish_typing({name, {}, both, "speed = 2\n" + both});
    EXPECT_THROW(bench->save(), Declined);
    EXPECT_EQ(folder.read("one/enemies/imp.toml"), "speed = 1\n" + both);
}

TEST_F(Workbenches, ASaveCanBeUndoneAfterTheWorkshopHasClosed) {
    bench->aim_at(1);
    bench->rewrite(name, std::nullopt);
    bench->save();
    Diagnostics diagnostics;
    ASSERT_TRUE(EditHistory{folder.path / "undo"}.step(folder.path / "one", HistoryStep::undo, Overwrite::own_kind,
                                                       diagnostics));
    EXPECT_EQ(folder.read("one/enemies/imp.toml"), imp);
}

TEST_F(Workbenches, AnInheritedListIsCopiedAsWrittenBeforeOneOfItsRowsIsChanged) {
    EXPECT_EQ(standing({"attacks", row_one, "range"}), Standing::inherited);
    bench->set(name, {"attacks", row_one, "cooldown"}, {2.5});
    bench->set(name, {"health"}, {1.5});
    EXPECT_EQ(bench->unsaved().front().after,
              "attacks = [{ action = \"melee\", range = 2, cooldown = 2.5 }]\nhealth = 1.5\n");
    EXPECT_EQ(standing({"health"}), Standing::overriding);
    EXPECT_EQ(standing({"mass"}), Standing::unset);
    bench->remove_row(name, {"attacks", row_one});
    EXPECT_TRUE(enemy().attacks.empty());
    bench->unset(name, {"attacks"});
    EXPECT_EQ(enemy().attacks.size(), 1);
    bench->aim_at(1);
    EXPECT_EQ(standing({"health"}), Standing::outranked);
    EXPECT_THROW(bench->set(name, {"health"}, {2.0}), Declined);
}

TEST_F(Workbenches, AnErrorIsShownAndTheLastGoodContentStays) {
    bench->rewrite(name, "health = = 3");
    EXPECT_FALSE(bench->is_sound());
    EXPECT_EQ(bench->problems().front().line, 1);
    EXPECT_EQ(enemy().health, 30);
    EXPECT_THROW(bench->set(name, {"health"}, {2.0}), Declined);
    bench->undo();
    EXPECT_TRUE(bench->is_sound());
    EXPECT_TRUE(bench->unsaved().empty());
}

TEST_F(Workbenches, AFileThatIsBrokenOnTheDiskCanBeFixed) {
    folder.write("two/enemies/imp.toml", "health = ");
    reopen();
    EXPECT_FALSE(bench->is_sound());
    bench->rewrite(name, "health = 7");
    EXPECT_EQ(enemy().health, 7);
}

TEST_F(Workbenches, AChangeOnTheDiskIsMergedWithUnsavedOnesUnlessTheyConflict) {
    bench->aim_at(1);
    bench->set(name, {"health"}, {4.5});
    folder.write("one/enemies/imp.toml", std::string{"speed = 9\n"} + imp);
    bench->save();
    EXPECT_EQ(std::pair(enemy().health, enemy().speed), std::pair(4.5F, 9.0F));

    bench->set(name, {"speed"}, {1.5});
    folder.write("one/enemies/imp.toml", imp);
    EXPECT_THROW(bench->save(), Declined);
    EXPECT_EQ(folder.read("one/enemies/imp.toml"), imp);
    bench->resolve_conflict(*bench->conflicts().begin(), false);
    EXPECT_TRUE(bench->unsaved().empty());
    bench->undo();
    EXPECT_EQ(enemy().speed, 1.5F);
}

TEST_F(Workbenches, UndoStillWorksAfterAChangeOnTheDiskAndKeepsThatChange) {
    bench->set({"enemies", "dummy"}, {"health"}, {2.5});
    bench->aim_at(1);
    bench->set(name, {"health"}, {4.5});
    folder.write("one/enemies/imp.toml", std::string{"speed = 9\n"} + imp);
    bench->save();
    EXPECT_EQ(bench->undo(), name);
    EXPECT_EQ(std::pair(enemy().health, enemy().speed), std::pair(30.0F, 9.0F));
    EXPECT_EQ(bench->undo(), (DefName{"enemies", "dummy"}));
}

TEST_F(Workbenches, KeepingMineKeepsTheDisksOtherChanges) {
    bench->aim_at(1);
    bench->set(name, {"speed"}, {1.5});
    folder.write("one/enemies/imp.toml", std::string{"speed = 9\nmass = 7\n"} + imp);
    EXPECT_THROW(bench->save(), Declined);
    bench->resolve_conflict(*bench->conflicts().begin(), true);
    EXPECT_EQ(std::pair(enemy().speed, enemy().mass), std::pair(1.5F, 7.0F));
    bench->undo();
    EXPECT_EQ(enemy().speed, 9);
}

TEST_F(Workbenches, AnImportOfManyFilesIsOneStep) {
    folder.write("t.csv", "id,health\nimp,5\ndummy,6\n");
    Draft draft = bench->draft();
    Diagnostics diagnostics;
    ASSERT_TRUE(import_sheet("enemies", folder.path / "t.csv", bench->shown(), draft, bench->target(), diagnostics));
    bench->take(draft, "importing");
    EXPECT_EQ(bench->unsaved().size(), 2);
    bench->undo();
    EXPECT_TRUE(bench->unsaved().empty());
    EXPECT_EQ(enemy().health, 30);
}

TEST_F(Workbenches, NothingIsWrittenThroughALinkOutOfTheMod) {
    std::filesystem::create_directory_symlink(folder.path / "one/enemies", folder.path / "two/enemies");
    EXPECT_THAT(refusal_of([&] { bench->rewrite(name, "health = 1"); }), HasSubstr("lies outside its mod"));
}

TEST_F(Workbenches, ARenameMovesTheFileAndItsReferences) {
    bench->create({"enemies", "child"}, "imp");
    bench->rename(name, "sprite");
    bench->save();
    EXPECT_FALSE(exists(folder.path / "one/enemies/imp.toml"));
    EXPECT_EQ(folder.read("one/enemies/sprite.toml"), imp);
    EXPECT_THAT(folder.read("two/enemies/child.toml"), HasSubstr("extends = \"sprite\""));
    EXPECT_THAT(folder.read("one/mod.toml"), HasSubstr(R"({ kind = "enemies", from = "imp", to = "sprite" })"));
    EXPECT_EQ(bench->shown().mods.renames.size(), 1);
    EXPECT_NE(bench->undo(), DefName::manifest());
    EXPECT_THAT(bench->shown().mods.renames, testing::IsEmpty());
}

} // namespace

} // namespace totality
