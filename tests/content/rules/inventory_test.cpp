#include "content/rules/inventory.h"
#include "content/rules/stat_pipeline.h"
#include "support/scenario.h"

namespace totality {
namespace {

TEST(Inventory, ASlotThatSwapsGivesUpOneCopyAndIsNeverOverfilled) {
    const Content content = test_content(R"(
        [slots.belt]
        name = "Belt"
        count = 2
        swaps = true
        [weapons.dart]
        name = "Dart"
        slot = "belt"
        levels = [{}]
        copies = 4
        [weapons.star]
        name = "Star"
        slot = "belt"
        levels = [{}]
    )");
    const Id<WeaponDef> dart = content.weapons.find("dart");
    const Id<WeaponDef> star = content.weapons.find("star");
    Build build = starting_build(content, Id<CharacterDef>::at(0));
    build.set(dart, 2);
    const auto fits = [&](GrantableId card) {
        const Loadout loadout{content, build};
        const Stats stats = player_stats(loadout);
        return has_room_for({loadout, stats}, card);
    };
    EXPECT_FALSE(fits(dart));
    ASSERT_TRUE(fits(star));

    add_to_build(build, star, content);
    normalize_build(build, star, content, nullptr);
    EXPECT_EQ(build.level_of(dart), 1);
    EXPECT_EQ(build.level_of(star), 1);
    EXPECT_TRUE(fits(dart));
}

} // namespace
} // namespace totality
