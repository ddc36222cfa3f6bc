#include "game/test_game.h"

#include <fstream>

namespace totality {
namespace {

struct PhotoGame : TestGame {
    PhotoGame() : TestGame(test_content()) {
        launch({.skip_title = true, .user_paths = {.downloads = folder.path}});
        frame();
        frame({.menu = {.back = true}});
        choose("Photo mode");
    }

    /// Stands in for the display. Returns the number of frames that the screen took.
    int supply_pictures() {
        int count = 0;
        for (; top().wants_picture() && count < 1000; ++count) {
            app->receive_picture({{8, 6}, std::vector<std::uint8_t>(144, static_cast<std::uint8_t>(2 * count))});
            frame();
        }
        return count;
    }

    std::string saved_file(std::string_view extension) const {
        for (const auto& entry : std::filesystem::directory_iterator{folder.path})
            if (std::ifstream file{entry.path(), std::ios::binary}; entry.path().extension() == extension)
                return {std::istreambuf_iterator<char>{file}, {}};
        return "";
    }

    Vec3 eye() const { return app->render_scene().frame.projection.eye; }
};

TEST(PhotoMode, MovesTheCameraButNotTheRunAndGivesTheCameraBack) {
    PhotoGame game;
    const Vec3 before = game.eye();
    const Tick now = game.view().now;
    EXPECT_FALSE(game.top().traits().shows_hud);
    for (int i = 0; i < 5; ++i) game.frame({.move = {1, 0}});
    EXPECT_GT(game.eye().x, before.x + 3);
    game.choose("Closer");
    EXPECT_LT(game.eye().z, 0.9F * before.z);
    EXPECT_EQ(game.view().now, now);
    game.choose("Back");
    EXPECT_LT(distance(game.eye(), before), 0.1F);
}

TEST(PhotoMode, SavesAPictureAndALoopingClip) {
    PhotoGame game;
    game.choose("Picture");
    EXPECT_EQ(game.supply_pictures(), 1);
    EXPECT_THAT(game.saved_file(".png"), testing::StartsWith("\x89PNG"));
    game.choose("Clip");
    EXPECT_EQ(game.supply_pictures(), 100);
    EXPECT_THAT(game.saved_file(".webp"), testing::AllOf(testing::StartsWith("RIFF"), testing::HasSubstr("ANIM")));
}

TEST(PhotoMode, GoingBackGivesUpAClip) {
    PhotoGame game;
    game.choose("Clip");
    game.frame({.menu = {.back = true}});
    EXPECT_EQ(game.screen(), "photo");
    EXPECT_EQ(game.supply_pictures(), 0);
}

} // namespace
} // namespace totality
