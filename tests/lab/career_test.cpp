#include "lab/career/career.h"
#include "support/scenario.h"

namespace totality {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Every run ends in a quick defeat.
constexpr const char* short_career = R"(
[stages.arena]
goal = { kind = "eclipse", totality = 10, boss = "dummy" }
[stages.cellar]
extends = "arena"
[enemies.dummy]
health = 1e6
speed = 30
touch_damage = 999
[characters.other]
extends = "hero"
[handicaps.limp]
name = "Limp"
[items.ring]
name = "Ring"
[items.crown]
name = "Crown"
[keepsakes.charm]
name = "Charm"
prices = [400]
[keepsakes.lunch]
name = "Lunch"
prices = [300]
one_run = true
[achievements.first]
name = "First"
description = "Finish a run."
goal = { count = "runs" }
unlocks = ["characters/other"]
coins = 750
[achievements.second]
name = "Second"
description = "And another, as the other, in the cellar."
after = ["first"]
goal = { count = "runs", character = "other", stage = "cellar" }
unlocks = ["handicaps/limp"]
[achievements.third]
name = "Third"
description = "Limp."
goal = { count = "handicaps", of = "handicaps/limp" }
unlocks = ["items/ring"]
[achievements.never]
name = "Never"
description = "Win."
goal = { count = "victories" }
unlocks = ["items/crown"]
)";

TEST(Career, GoesAfterEachUnlockInTurnAndSpendsItsCoins) {
    const Career career = play_career({.runs = 5}, test_content(short_career));
    EXPECT_THAT(career.runs[0].unlocks, ElementsAre("characters/other"));
    EXPECT_THAT(career.runs[1].unlocks, ElementsAre("handicaps/limp"));
    EXPECT_THAT(career.runs[2].unlocks, ElementsAre("items/ring"));
    EXPECT_THAT(career.still_locked, ElementsAre("items/crown"));
    EXPECT_EQ(career.opening_streak(), 3);
    EXPECT_EQ(career.longest_drought(), 2);
    EXPECT_THAT(career.runs[0].bought, ElementsAre("charm", "lunch"));
    EXPECT_EQ(career.runs[0].purse, career.runs[0].earned - 700);
    EXPECT_THAT(career.runs[1].bought, IsEmpty());
}

} // namespace
} // namespace totality
