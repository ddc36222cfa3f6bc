/// Tests comparisons and findings on sweeps with fake results.
#include "lab/sweep/compare.h"
#include "lab/sweep/findings.h"
#include "lab/sweep/manifest_params.h"
#include "schema/describe.h"
#include "schema/encode.h"
#include "schema/json.h"
#include "support/test_folder.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace totality {
namespace {

using testing::Contains;
using testing::HasSubstr;

/// Sixteen runs for each value on one axis.
Manifest manifest_varying(Axis axis = Axis::bot, const std::vector<std::string>& values = {"skilled"}) {
    Manifest manifest{.runs = 16, .conditions = format_conditions({}), .names = {{"weapons/axe", "Axe"}}};
    for (const std::string_view name : names_of(Axis{})) manifest.axes.emplace_back(name);
    for (const std::string& value : values) {
        ArmRecord arm{{"moor", "witch", "dusk", "skilled", "none", "none", "none", "none"}, " --stage moor", "aa"};
        arm.values[static_cast<std::size_t>(axis)] = value;
        manifest.arms.push_back(arm);
    }
    return manifest;
}

/// Each run's kill count is its arm's entry in `kills` plus its seed.
Aggregate fake_sweep(const Manifest& manifest, const std::vector<int>& kills = {10}, int played = 1000) {
    const TestFolder folder;
    Journal journal{folder.path, manifest, false};
    for (const int run : journal.missing())
        if (journal.size() < played)
            journal.add({.run = run, .kills = kills[manifest.arm_of(run)] + manifest.seed_of(run)});
    return Aggregate{journal};
}

std::vector<std::string> texts_of_differences(const Comparison& comparison) {
    std::vector<std::string> texts(comparison.differences.size());
    std::ranges::transform(comparison.differences, texts.begin(), &SweepDifference::text);
    return texts;
}

bool finds_a_change(const Comparison& comparison) {
    return std::ranges::any_of(comparison.deltas, &MetricDelta::is_significant);
}

/// Changes a member of any type to a different value.
void change_member(const Type& type, void* member) {
    if (std::holds_alternative<shape::Boolean>(type.shape)) *static_cast<bool*>(member) = true;
    if (std::holds_alternative<shape::Float>(type.shape)) *static_cast<float*>(member) = 12.5F;
    if (std::holds_alternative<shape::Text>(type.shape)) *static_cast<std::string*>(member) = "axe:2";
    if (const auto* integer = std::get_if<shape::Integer>(&type.shape)) integer->set(member, integer->get(member) + 1);
    if (const auto* optional = std::get_if<shape::Optional>(&type.shape))
        change_member(optional->element(), optional->get_or_create(member));
    if (const auto* record = std::get_if<shape::Record>(&type.shape))
        change_member(record->fields.back().type(), record->fields.back().in(member));
    if (const auto* list = std::get_if<shape::List>(&type.shape)) {
        if (list->size(member) == 0) list->resize(member, 1);
        change_member(list->element(), list->at(member, list->size(member) - 1));
    }
}

TEST(Comparisons, RunsThatDifferOnAnyAxisButContentAreNotCompared) {
    const Aggregate before = fake_sweep(manifest_varying());
    for (const Axis axis :
         {Axis::stage, Axis::character, Axis::difficulty, Axis::bot, Axis::force_grantable, Axis::ban, Axis::without}) {
        const Aggregate after = fake_sweep(manifest_varying(axis, {"other"}), {99});
        const std::vector<std::string> flag{std::string{name_of(axis)}};
        EXPECT_THAT(thrown_message_of([&] { compare(before, after); }),
                    testing::ContainsRegex(flag[0] + ": .*other .after"));
        const Comparison asked_for = compare(before, after, flag);
        EXPECT_TRUE(finds_a_change(asked_for));
        EXPECT_THAT(asked_for.deltas.front().label, testing::ContainsRegex("against .*other"));
        EXPECT_THROW(compare(before, before, flag), BadCommand);
    }
}

TEST(Comparisons, EveryConditionRoundTripsAndIsReportedAsADifference) {
    const Aggregate before = fake_sweep(manifest_varying());
    for (const Field& row : std::get<shape::Record>(type_of<Conditions>().shape).fields) {
        SCOPED_TRACE(row.key);
        Conditions conditions;
        change_member(row.type(), row.in(&conditions));
        Manifest manifest = manifest_varying();
        manifest.conditions = format_conditions(conditions);
        EXPECT_EQ(to_json(encode(parse_conditions(manifest.conditions), {})), to_json(encode(conditions, {})));
        EXPECT_NE(mismatch_between(manifest, before.manifest), "");
        const Aggregate after = fake_sweep(manifest);
        const std::string named = std::string{row.key} + ": ";
        if (row.key == "draw" || row.key == "quality")
            EXPECT_THAT(texts_of_differences(compare(before, after)), testing::ElementsAre(HasSubstr(named)));
        else
            EXPECT_THAT(thrown_message_of([&] { compare(before, after); }), HasSubstr(named));
    }
}

TEST(Comparisons, EveryFieldOfAManifestIsASweepParameter) {
    for (const Field& row : std::get<shape::Record>(type_of<Manifest>().shape).fields) {
        if (row.key == "version" || row.key == "names" || row.key == "pacing")
            continue; // the file's format, and what the content's hash covers
        Manifest manifest = manifest_varying();
        change_member(row.type(), row.in(&manifest));
        EXPECT_NE(params_of_sweep(manifest), params_of_sweep(manifest_varying())) << row.key;
    }
}

TEST(Comparisons, OnlyTheArmsThatBothHaveAreCompared) {
    const Comparison comparison = compare(fake_sweep(manifest_varying(Axis::bot, {"novice", "skilled"}), {1, 50}),
                                          fake_sweep(manifest_varying(), {50}));
    EXPECT_FALSE(finds_a_change(comparison));
    EXPECT_TRUE(comparison.same_content);
    EXPECT_THAT(comparison.deltas, testing::Each(testing::Field(&MetricDelta::label, "skilled")));
    EXPECT_THAT(texts_of_differences(comparison),
                testing::ElementsAre("bot: novice, skilled (before); skilled (after)",
                                     "combinations left out: novice (before); none (after)",
                                     "runs left out: 16 (before); 0 (after)"));
}

TEST(Comparisons, AContentChangeIsTestedAndOtherDifferencesAreListed) {
    Manifest manifest = manifest_varying();
    manifest.simulation_version = 7;
    manifest.axes.emplace_back("enemies/shade.touch_damage");
    manifest.arms[0].values.emplace_back("x2");
    manifest.arms[0].flags.insert(0, " --mod m");
    manifest.arms[0].content_hash = "bb";
    const Comparison comparison = compare(fake_sweep(manifest_varying()), fake_sweep(manifest, {99}, 12));
    EXPECT_TRUE(finds_a_change(comparison));
    EXPECT_FALSE(comparison.same_content);
    EXPECT_THAT(texts_of_differences(comparison),
                testing::ElementsAre("content: aa (before); bb (after)",
                                     "enemies/shade.touch_damage: not set (before); x2 (after)",
                                     "mod: none (before); --mod m (after)", "simulation version: 0 (before); 7 (after)",
                                     "progress: finished (before); unfinished, with 12 of 16 runs (after)",
                                     "runs left out: 4 (before); 0 (after)"));
}

TEST(Comparisons, FlagSpellingIsNotADifference) {
    Manifest one = manifest_varying(Axis::force_grantable, {"axe"});
    Manifest other = manifest_varying(Axis::force_grantable, {"weapons/axe"});
    one.conditions = format_conditions({.with = {"axe:2", "boot:1"}});
    other.conditions = format_conditions({.with = {"boot:1", "weapons/axe:2"}});
    one.arms[0].values.back() = "m";
    other.arms[0].values.back() = "./m/";
    EXPECT_THAT(compare(fake_sweep(one), fake_sweep(other)).differences, testing::IsEmpty());
    EXPECT_EQ(mismatch_between(one, other), "");
}

TEST(Comparisons, ASweepWithNoRunsIsRefusedWithThatReason) {
    const Aggregate empty = fake_sweep(manifest_varying(), {10}, 0);
    EXPECT_THAT(thrown_message_of([&] { compare(fake_sweep(manifest_varying()), empty); }),
                HasSubstr("with 0 of 16 runs"));
    EXPECT_THROW(false_alarm_rate(empty, 10), BadCommand);
}

TEST(Comparisons, ConditionsWrittenByTheFirstReleaseAreParsed) {
    const Conditions read = parse_conditions(
        "2 players, 40.5 s at most, a seeded plan, assist, no harm, 60 enemies at most, axe:3, books:1");
    const Conditions written{2, 40.5F, true, true, true, 60, {"axe:3", "books:1"}};
    EXPECT_EQ(to_json(encode(read, {})), to_json(encode(written, {})));
}

TEST(Findings, APartialSweepReportsItsCoverageFirst) {
    Manifest manifest = manifest_varying(Axis::bot, {"novice", "expert"});
    EXPECT_EQ(findings_in(fake_sweep(manifest, {1, 2}, 5)).front(),
              "This is a part of the sweep, which has 32 runs: it is unfinished, with 5 of them.");
    manifest.shard = {1, 2};
    EXPECT_EQ(
        findings_in(fake_sweep(manifest, {1, 2})).front(),
        "This is a part of the sweep, which has 32 runs: shard 1/2, with 16 of them. It has no runs for: expert.");
    EXPECT_THAT(findings_in(fake_sweep(manifest, {1, 2}, 0)), testing::ElementsAre(HasSubstr("unfinished, with 0")));
}

TEST(Findings, AValueThatChangedNoRunIsNotCalledNoise) {
    const Manifest manifest = manifest_varying(Axis::ban, {"none", "weapons/axe"});
    EXPECT_THAT(findings_in(fake_sweep(manifest, {5, 5})), testing::AllOf(Contains(HasSubstr("to ban Axe: no effect")),
                                                                          testing::Not(Contains(HasSubstr("noise")))));
    EXPECT_THAT(findings_in(fake_sweep(manifest, {5, 6})), testing::Not(Contains(HasSubstr("no effect"))));
}

} // namespace
} // namespace totality
