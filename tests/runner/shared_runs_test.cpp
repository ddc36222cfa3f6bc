#include "runner/run_stats.h"
#include "runner/shared_runs.h"
#include "schema/describe.h"
#include "schema/encode.h"
#include "support/scenario.h"

#include <set>

namespace totality {
namespace {

/// A new player's run, with one of everything that they can choose.
RunConfig run_to_share(const Content& content) {
    MetaProgress progress;
    progress.meta_upgrades = {{"locket", 2}, {"stirrup_cup", 1}};
    RunConfig config = apply_meta_progress({.stage = content.stages.find("marsh"),
                                            .characters = {content.characters.find("may_queen")},
                                            .seed = std::numeric_limits<std::uint64_t>::max(),
                                            .difficulty = content.difficulties.find("twilight"),
                                            .assist = true,
                                            .handicaps = {content.handicaps.find("sea_fret")}},
                                           progress, content);
    config.meta_upgrades.set(content.abilities.find("may_queen_partners"), 1);
    return config;
}

TEST(DailyRun, DependsOnTheDayAndOnNoProfile) {
    const Content& content = shipped_content();
    const int day = parse_day("2027-01-31").value();
    EXPECT_EQ(parse_day("2027-02-01").value(), day + 1);
    MetaProgress veteran;
    veteran.meta_upgrades = {{"locket", 2}};
    const RunConfig today = daily_run(day, content);
    EXPECT_EQ(hash_of(apply_meta_progress(today, veteran, content)), hash_of(today));
    EXPECT_THAT(apply_meta_progress(today, {}, content).locked, testing::IsEmpty());
    std::set<std::uint16_t> characters;
    for (int later = 0; later < 200; ++later) characters.insert(daily_run(day + later, content).characters[0].index);
    EXPECT_EQ(characters.size(), content.characters.size());
    for (const char* text : {"2027-02-29", "31/01/2027", "2027-1-31", ""}) EXPECT_FALSE(parse_day(text)) << text;
}

TEST(RunCodes, GiveAFriendTheSameRunWhateverTheirProfile) {
    const Content& content = shipped_content();
    RunConfig mine = run_to_share(content);
    ASSERT_THAT(mine.locked, testing::SizeIs(testing::Gt(50)));
    const RivalRun theirs = decode_run_code(encode_run_code(mine, 1234, content), content);
    mine.rival_score = 1234;
    EXPECT_TRUE(theirs.is_exact);
    MetaProgress veteran;
    veteran.meta_upgrades = {{"locket", 3}};
    RunConfig played = apply_meta_progress(theirs.config, veteran, content);
    EXPECT_THAT(std::exchange(played.locked, {}), testing::UnorderedElementsAreArray(std::exchange(mine.locked, {})));
    EXPECT_EQ(hash_of(played), hash_of(mine));
}

TEST(RunCodes, SurviveAMessageAndRefuseDamage) {
    const Content& content = shipped_content();
    const std::string code = encode_run_code(run_to_share(content), 1234, content);
    std::string shouted = code;
    std::ranges::transform(code, shouted.begin(), [](unsigned char letter) { return std::toupper(letter); });
    for (const std::string& text : {" " + code + ".\r\n", shouted, code.substr(0, 30) + "\n" + code.substr(30),
                                    "https://example.org/play/?rival=" + code + "&from=chat#top"})
        EXPECT_EQ(hash_of(decode_run_code(text, content).config), hash_of(decode_run_code(code, content).config))
            << text;

    std::string boastful = code;
    boastful.replace(boastful.find(".1234."), 6, ".9234.");
    for (const std::string& text : {std::string{}, code.substr(0, code.size() - 1), code.substr(1), boastful})
        EXPECT_THROW(decode_run_code(text, content), BadRunCode) << text;
}

TEST(RunCodes, FromOtherRulesKeepTheSeedAndSaySo) {
    const RunConfig config = run_to_share(shipped_content());
    const std::string code = encode_run_code(config, 1, shipped_content());
    const RivalRun run = decode_run_code(code, cookbook_content());
    EXPECT_FALSE(run.is_exact);
    EXPECT_EQ(run.config.seed, config.seed);
    EXPECT_THAT([&] { decode_run_code(code, test_content()); },
                testing::ThrowsMessage<BadRunCode>(testing::HasSubstr("marsh")));
}

} // namespace
} // namespace totality
