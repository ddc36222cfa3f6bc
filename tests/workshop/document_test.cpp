#include "content/authoring/spreadsheet.h"
#include "support/inline_jobs.h"
#include "support/scenario.h"
#include "support/test_folder.h"
#include "workshop/background_sweep.h"
#include "workshop/document.h"
#include "workshop/recovery_file.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <thread>

namespace totality {
namespace {

using testing::HasSubstr;

constexpr const char* imp =
    "# Small.\nextends = \"dummy\"\nhealth = 30 # tuned\n\n[[attacks]]\naction = \"melee\"\nrange = 2\n";
constexpr std::size_t row_one = 0;

struct Documents : testing::Test {
    Documents() {
        write_test_content(folder.path / "game");
        folder.write("one/enemies/imp.toml", imp);
        folder.write("two/mod.toml", "dependencies = ['one']");
        reopen();
    }

    void reopen() {
        document.emplace(std::vector{folder.path / "game", folder.path / "one", folder.path / "two"},
                         folder.path / "undo");
    }
    const EnemyDef& enemy() const { return document->last_good()->enemies[document->last_good()->enemies.find("imp")]; }
    OverrideState override_state(const KeyPath& path) const {
        return FieldOrigin{document->edits().packs(), {document->target(), name}}.look_up(path).state;
    }

    TestFolder folder;
    std::optional<ContentDocument> document;
    DefName name{"enemies", "imp"};
};

TEST_F(Documents, ABackgroundSweepComparesUnsavedWithSavedContent) {
    folder.write("one/stages/arena.toml",
                 "[director]\nphases = [{ at = 0, rate = 2, target = 9, enemies = [{ enemy = 'imp' }] }]");
    folder.write("one/enemies/imp.toml", "extends = 'dummy'\nspeed = 9\nhealth = 1");
    reopen();
    document->set(name, {"health"}, {std::int64_t{9000}});
    const BackgroundSweep sweep{*document, {.until = 12, .runs = 12}, folder.path / "lab"};
    while (!sweep.status().is_done) std::this_thread::yield();
    const BackgroundSweep::Status status = sweep.status();
    ASSERT_EQ(status.error, "");
    const MetricDelta& kills = *std::ranges::find(status.comparison.deltas, Metric::kills, &MetricDelta::metric);
    EXPECT_TRUE(kills.is_significant);
    EXPECT_EQ(kills.after, 0);
    EXPECT_EQ(document->unsaved().size(), 1);
}

TEST_F(Documents, AnInlineSweepPlaysATickAStepAndGivesTheSameRunsAsThreads) {
    document->set(name, {"health"}, {std::int64_t{9000}});
    const SweepSpec spec{.until = 2, .runs = 3};
    const BackgroundSweep threaded{*document, spec, folder.path / "threaded"};
    while (!threaded.status().is_done) std::this_thread::yield();

    const InlineJobs inline_jobs;
    const BackgroundSweep sliced{*document, spec, folder.path / "inline"};
    int steps = 0;
    for (; !sliced.status().is_done; ++steps) InlineJobs::pump_one_step();
    ASSERT_EQ(sliced.status().error, "");
    EXPECT_GE(steps, 2 * spec.runs * ticks(spec.until).count);
    EXPECT_FALSE(sliced.status().comparison.deltas.empty());
    const auto hashes_in = [&](const char* sweep) {
        std::vector<std::string> hashes;
        for (const char* side : {"saved", "edited"})
            Journal{folder.path / sweep / side}.each([&](const RunResult& run) { hashes.push_back(run.state_hash); });
        return hashes;
    };
    EXPECT_THAT(hashes_in("inline"), testing::AllOf(testing::SizeIs(6), testing::Eq(hashes_in("threaded"))));
}

TEST_F(Documents, AStoppedSweepKeepsItsFinishedRunsAndFreesItsFolder) {
    const InlineJobs inline_jobs;
    BackgroundSweep stopped{*document, {.until = 1, .runs = 400}, folder.path / "lab"};
    while (stopped.status().done < 2 && !stopped.status().is_done) InlineJobs::pump_one_step();
    stopped.stop();
    EXPECT_FALSE(stopped.status().is_done) << "stopping must not wait";
    InlineJobs::pump_all();
    EXPECT_TRUE(stopped.status().is_done && stopped.status().comparison.deltas.empty());
    EXPECT_EQ(Journal{folder.path / "lab/saved"}.size(), 2);

    const BackgroundSweep next{*document, {.until = 1, .runs = 1}, folder.path / "lab"};
    InlineJobs::pump_all();
    EXPECT_EQ(std::pair(next.status().error, next.status().done), std::pair(std::string{}, 2));

    BackgroundSweep by_mistake{*document, {.until = 1, .runs = 9}, folder.path / "lab"};
    by_mistake.stop();
    InlineJobs::pump_all();
    EXPECT_EQ(Journal{folder.path / "lab/previous/edited"}.size(), 1);
}

TEST_F(Documents, ASweepThatCannotWriteEndsWithTheReason) {
    const InlineJobs inline_jobs;
    folder.write("lab", "a file in the way");
    const BackgroundSweep sweep{*document, {.until = 1, .runs = 1}, folder.path / "lab"};
    InlineJobs::pump_all();
    EXPECT_TRUE(sweep.status().is_done);
    EXPECT_THAT(sweep.status().error, HasSubstr("cannot be made"));
}

TEST_F(Documents, SavingChangesOnlyWhatWasEditedAndUndoingGoesPastASave) {
    document->set_target(1);
    document->set(name, {"health"}, {std::int64_t{40}});
    document->set(name, {"health"}, {std::int64_t{45}}, UndoMerge::with_previous);
    EXPECT_EQ(enemy().health, 45);
    EXPECT_EQ(folder.read("one/enemies/imp.toml"), imp);
    document->save();
    EXPECT_EQ(folder.read("one/enemies/imp.toml"), std::string{imp}.replace(std::string{imp}.find("30"), 2, "45"));
    document->undo();
    document->save();
    EXPECT_EQ(folder.read("one/enemies/imp.toml"), imp);
    EXPECT_FALSE(document->undo());
    document->redo();
    EXPECT_EQ(enemy().health, 45);
}

TEST_F(Documents, UndoStepsDoNotMergeAcrossMods) {
    document->set_target(1);
    document->set(name, {"health"}, {4.5}, UndoMerge::with_previous);
    document->set_target(2);
    document->set(name, {"health"}, {5.5}, UndoMerge::with_previous);
    document->undo();
    EXPECT_EQ(enemy().health, 4.5F);
    document->undo();
    EXPECT_TRUE(document->unsaved().empty());
}

TEST_F(Documents, TheRecoveryFolderIsReadableOnlyByItsOwner) {
    document->set(name, {"health"}, {4.5});
    RecoveryFile{folder.path / "state"}.write(document->unsaved(), *document);
    EXPECT_EQ(RecoveryFile{folder.path / "state"}.recover(*document).files.size(), 1);
    EXPECT_EQ(std::filesystem::status(folder.path / "state").permissions(), std::filesystem::perms::owner_all);
}

TEST_F(Documents, AnInlineRecoveryFileWritesOnlyTheLatestOfManyEditsInOneStep) {
    const InlineJobs inline_jobs;
    RecoveryFile recovery{folder.path / "state"};
    for (std::int64_t health = 1; health <= 40; ++health) { // more than a queue holds
        document->set(name, {"health"}, {health});
        recovery.write(document->unsaved(), *document);
    }
    EXPECT_FALSE(exists(folder.path / "state"));
    InlineJobs::pump_one_step();
    // A copy is not locked, as after a crash.
    copy(folder.path / "state", folder.path / "crashed", std::filesystem::copy_options::recursive);
    EXPECT_EQ(RecoveryFile{folder.path / "crashed"}.recover(*document).files.at(0).after, "health = 40\n");
}

TEST_F(Documents, OneWorkshopNeitherTakesNorDiscardsAnothersUnsavedWork) {
    document->set(name, {"health"}, {4.5});
    RecoveryFile{folder.path / "state"}.write(document->unsaved(), *document);
    {
        RecoveryFile busy{folder.path / "state"};
        ASSERT_EQ(busy.recover(*document).files.size(), 1);
        RecoveryFile idle{folder.path / "state"};
        EXPECT_TRUE(idle.recover(*document).files.empty());
        idle.write({}, *document);
    }
    EXPECT_EQ(RecoveryFile{folder.path / "state"}.recover(*document).files.at(0).after, "health = 4.5\n");
}

TEST_F(Documents, OverlappingRecoveryFilesAreRestoredOneAtATime) {
    for (const double health : {4.5, 5.5}) {
        document->set(name, {"health"}, {health});
        RecoveryFile{folder.path / "state"}.write(document->unsaved(), *document);
    }
    std::set<FileText> texts;
    for (const bool is_first : {true, false}) {
        RecoveryFile recovery{folder.path / "state"};
        const Recovered recovered = recovery.recover(*document);
        EXPECT_EQ(recovered.more_remains, is_first);
        texts.insert(recovered.files.at(0).after);
        recovery.write({}, *document);
    }
    EXPECT_EQ(texts, (std::set<FileText>{"health = 4.5\n", "health = 5.5\n"}));
}

TEST_F(Documents, TextThatIsStillBeingTypedCountsAsUnsaved) {
    document->set_target(1);
    EXPECT_EQ(document->unsaved_with({name, {}, imp, "# Half a thou"}).at(0).after, "# Half a thou");
    EXPECT_THAT(*document->unsaved_with({.def = name, .field = {"name"}, .text = "Im"}).at(0).after,
                HasSubstr("name = \"Im\""));
}

TEST_F(Documents, ALineAddedElsewhereWhileTypingIsKeptOrIsAConflict) {
    document->set_target(1);
    folder.write("one/enemies/imp.toml", std::string{imp} + "cooldown = 3\n");
    document->commit_text_edit({name, {}, imp, std::string{"# Typed.\n"} + imp});
    document->save();
    const std::string both = std::string{"# Typed.\n"} + imp + "cooldown = 3\n";
    EXPECT_EQ(folder.read("one/enemies/imp.toml"), both);

    reopen();
    document->set_target(1);
    folder.write("one/enemies/imp.toml", "speed = 1\n" + both);
    document->commit_text_edit({name, {}, both, "speed = 2\n" + both});
    EXPECT_THROW(document->save(), EditError);
    EXPECT_EQ(folder.read("one/enemies/imp.toml"), "speed = 1\n" + both);
}

TEST_F(Documents, ASaveCanBeUndoneAfterTheWorkshopHasClosed) {
    document->set_target(1);
    document->rewrite(name, std::nullopt);
    document->save();
    Diagnostics diagnostics;
    ASSERT_TRUE(EditHistory{folder.path / "undo"}.step(folder.path / "one", HistoryStep::undo, Overwrite::same_kind,
                                                       diagnostics));
    EXPECT_EQ(folder.read("one/enemies/imp.toml"), imp);
}

TEST_F(Documents, AnInheritedListIsCopiedAsWrittenBeforeOneOfItsRowsIsChanged) {
    EXPECT_EQ(override_state({"attacks", row_one, "range"}), OverrideState::inherited);
    document->set(name, {"attacks", row_one, "cooldown"}, {2.5});
    document->set(name, {"health"}, {1.5});
    EXPECT_EQ(document->unsaved().front().after,
              "attacks = [{ action = \"melee\", range = 2, cooldown = 2.5 }]\nhealth = 1.5\n");
    EXPECT_EQ(override_state({"health"}), OverrideState::overriding);
    EXPECT_EQ(override_state({"mass"}), OverrideState::unset);
    document->remove_row(name, {"attacks", row_one});
    EXPECT_TRUE(enemy().attacks.empty());
    document->unset(name, {"attacks"});
    EXPECT_EQ(enemy().attacks.size(), 1);
    document->set_target(1);
    EXPECT_EQ(override_state({"health"}), OverrideState::overridden);
    EXPECT_THROW(document->set(name, {"health"}, {2.0}), EditError);
}

TEST_F(Documents, AConditionStaysInItsShortFormUntilItNeedsAnotherKey) {
    const KeyPath formula{"triggers", row_one, "when", "holds"};
    const auto trigger = [](const std::string& when) {
        return "triggers = [{ on = 'hit', do = ['damage'], damage = 1, when = " + when + " }]\n";
    };
    document->rewrite(name, trigger("'time > 1'"));
    EXPECT_EQ(override_state(formula), OverrideState::own);
    document->set(name, formula, {std::string{"time > 2"}});
    EXPECT_EQ(document->unsaved().front().after, trigger("\"time > 2\""));
    document->set(name, {"triggers", row_one, "when", "moving"}, {true});
    document->set(name, formula, {std::string{"time > 3"}});
    EXPECT_EQ(document->unsaved().front().after, trigger("{ holds = \"time > 3\", moving = true }"));
    EXPECT_TRUE(enemy().triggers.front().when.moving);
}

TEST_F(Documents, AnErrorIsShownAndTheLastGoodContentStays) {
    document->rewrite(name, "health = = 3");
    EXPECT_FALSE(document->is_valid());
    EXPECT_EQ(document->diagnostics().front().line, 1);
    EXPECT_EQ(enemy().health, 30);
    EXPECT_THROW(document->set(name, {"health"}, {2.0}), EditError);
    document->undo();
    EXPECT_TRUE(document->is_valid());
    EXPECT_TRUE(document->unsaved().empty());
}

TEST_F(Documents, AFileThatIsBrokenOnTheDiskCanBeFixed) {
    folder.write("two/enemies/imp.toml", "health = ");
    reopen();
    EXPECT_FALSE(document->is_valid());
    document->rewrite(name, "health = 7");
    EXPECT_EQ(enemy().health, 7);
}

TEST_F(Documents, AChangeOnTheDiskIsMergedWithUnsavedOnesUnlessTheyConflict) {
    document->set_target(1);
    document->set(name, {"health"}, {4.5});
    folder.write("one/enemies/imp.toml", std::string{"speed = 9\n"} + imp);
    document->save();
    EXPECT_EQ(std::pair(enemy().health, enemy().speed), std::pair(4.5F, 9.0F));

    document->set(name, {"speed"}, {1.5});
    folder.write("one/enemies/imp.toml", imp);
    EXPECT_THROW(document->save(), EditError);
    EXPECT_EQ(folder.read("one/enemies/imp.toml"), imp);
    document->resolve_conflict(*document->conflicts().begin(), false);
    EXPECT_TRUE(document->unsaved().empty());
    document->undo();
    EXPECT_EQ(enemy().speed, 1.5F);
}

TEST_F(Documents, UndoStillWorksAfterAChangeOnTheDiskAndKeepsThatChange) {
    document->set({"enemies", "dummy"}, {"health"}, {2.5});
    document->set_target(1);
    document->set(name, {"health"}, {4.5});
    folder.write("one/enemies/imp.toml", std::string{"speed = 9\n"} + imp);
    document->save();
    EXPECT_EQ(document->undo(), name);
    EXPECT_EQ(std::pair(enemy().health, enemy().speed), std::pair(30.0F, 9.0F));
    EXPECT_EQ(document->undo(), (DefName{"enemies", "dummy"}));
}

TEST_F(Documents, KeepingMineKeepsTheDisksOtherChanges) {
    document->set_target(1);
    document->set(name, {"speed"}, {1.5});
    folder.write("one/enemies/imp.toml", std::string{"speed = 9\nmass = 7\n"} + imp);
    EXPECT_THROW(document->save(), EditError);
    document->resolve_conflict(*document->conflicts().begin(), true);
    EXPECT_EQ(std::pair(enemy().speed, enemy().mass), std::pair(1.5F, 7.0F));
    document->undo();
    EXPECT_EQ(enemy().speed, 9);
}

TEST_F(Documents, NothingIsSavedIntoAModThatHasBeenMoved) {
    document->set(name, {"health"}, {4.5});
    std::filesystem::rename(folder.path / "two", folder.path / "moved");
    EXPECT_THROW(document->save(), EditError);
    EXPECT_FALSE(exists(folder.path / "two"));
}

TEST_F(Documents, AnImportOfManyFilesIsOneStep) {
    folder.write("t.csv", "id,health\nimp,5\ndummy,6\n");
    PendingEdits edits = document->edits();
    Diagnostics diagnostics;
    ASSERT_TRUE(
        import_sheet("enemies", folder.path / "t.csv", document->current(), edits, document->target(), diagnostics));
    document->apply_edits(edits, "importing");
    EXPECT_EQ(document->unsaved().size(), 2);
    document->undo();
    EXPECT_TRUE(document->unsaved().empty());
    EXPECT_EQ(enemy().health, 30);
}

TEST_F(Documents, NothingIsWrittenThroughALinkOutOfTheMod) {
    std::filesystem::create_directory_symlink(folder.path / "one/enemies", folder.path / "two/enemies");
    EXPECT_THAT(thrown_message_of([&] { document->rewrite(name, "health = 1"); }), HasSubstr("lies outside its mod"));
}

TEST_F(Documents, ARenameMovesTheFileAndItsReferences) {
    document->create({"enemies", "child"}, "imp");
    document->rename(name, "sprite");
    document->save();
    EXPECT_FALSE(exists(folder.path / "one/enemies/imp.toml"));
    EXPECT_EQ(folder.read("one/enemies/sprite.toml"), imp);
    EXPECT_THAT(folder.read("two/enemies/child.toml"), HasSubstr("extends = \"sprite\""));
    EXPECT_THAT(folder.read("one/mod.toml"), HasSubstr(R"({ kind = "enemies", from = "imp", to = "sprite" })"));
    EXPECT_EQ(document->current().mods.renames.size(), 1);
    EXPECT_NE(document->undo(), DefName::manifest());
    EXPECT_THAT(document->current().mods.renames, testing::IsEmpty());
}

TEST_F(Documents, ADefinitionCanBeMadeLikeOneThatHasAnError) {
    folder.write("one/weapons/draft.toml", "name = 'Draft'");
    reopen();
    document->create({"weapons", "copy"}, "draft");
    EXPECT_TRUE(document->current().weapons.find("copy"));
}

} // namespace

} // namespace totality
