#include "content/authoring/audit_cases.h"

namespace totality {
namespace {

std::string filled_in(std::string text, const std::string& part) {
    return text.replace(text.find('@'), 1, part);
}

/// Traces four seconds of play in which a player with `x` at its top level takes damage and fires at a few dummies.
std::vector<double> trace_of_play(const std::string& toml) {
    Scenario run{toml};
    if (run.content.items.find("x") || run.content.weapons.find("x") || run.content.upgrades.find("x"))
        run.give("x", max_level_of(run.content, run.grantable("x")));
    std::vector<EnemyHandle> enemies{run.spawn("dummy", {3, 0}), run.spawn("dummy", {5, 0}),
                                     run.spawn("dummy", {2, 2})};
    if (run.content.enemies.find("e")) enemies.push_back(run.spawn("e", {-4, 0}));
    run.damage_player(30);
    run.fire_at({3, 0});
    std::vector<double> trace;
    for (int i = 0; i < 240; ++i) {
        run.step();
        const Player& player = run.player();
        trace.insert(trace.end(), {player.health, player.mana, static_cast<double>(player.coins),
                                   static_cast<double>(run.living_enemies().size())});
        for (const EnemyHandle enemy : enemies) trace.push_back(run.health(enemy));
    }
    return trace;
}

} // namespace

std::vector<std::string> findings_in(const std::string& toml) {
    std::vector<std::string> lines = warnings_in(toml);
    std::erase_if(lines, [](const std::string& line) {
        return std::ranges::any_of(std::array{"has no model", "has no sound", "appears on no stage"},
                                   [&](const char* text) { return line.find(text) != std::string::npos; });
    });
    return lines;
}

void expect_audit_warnings(const std::vector<AuditCase>& cases) {
    for (const AuditCase& mistake : cases) {
        const std::string bad = filled_in(mistake.text, mistake.bad);
        const std::string good = filled_in(mistake.text, mistake.good);
        SCOPED_TRACE(bad);
        try {
            EXPECT_THAT(findings_in(bad),
                        testing::ElementsAre(testing::AllOf(testing::ContainsRegex("^test:[0-9]+:[0-9]+: "),
                                                            testing::HasSubstr(": warning: " + mistake.warning))));
            EXPECT_THAT(findings_in(good), testing::IsEmpty());
            if (!mistake.same_as) continue;
            const std::vector<double> without = trace_of_play(filled_in(mistake.text, *mistake.same_as));
            EXPECT_TRUE(trace_of_play(bad) == without) << "the mistake has an effect";
            EXPECT_FALSE(trace_of_play(good) == without) << "the correction has none";
        } catch (const std::runtime_error& error) {
            ADD_FAILURE() << error.what();
        }
    }
}

} // namespace totality
