#include "content/assets/asset_codec.h"
#include "content/assets/asset_files.h"
#include "content/assets/map_import.h"
#include "content/assets/tile_art.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace totality {
namespace {

/// Cells of 8 by 8. Each holds a block 2 wide and 4 tall, a pixel above its bottom edge, whose red is its number.
std::string numbered_sheet(int columns, int rows) {
    Image image = Image::transparent(8 * columns, 8 * rows);
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x)
            if (x % 8 / 2 == 2 && y % 8 > 2 && y % 8 < 7)
                image.set(x, y, {static_cast<std::uint8_t>(y / 8 * columns + x / 8), 0, 0, 255});
    return encode_png(image);
}

struct SpriteFiles {
    SpriteSheet read(const std::string& name, const SpriteLayout& layout = {}, const ClipNames& clips = {}) {
        return read_sprite_sheet(asset(name), layout, clips);
    }
    Asset asset(const std::string& name) {
        return {mod.path, file_location((mod.path / "models/a.toml").string()), name, budget};
    }

    TestFolder mod;
    std::size_t budget = asset_budget;
};

/// The numbers of the cells that a clip shows.
std::vector<int> cells_in(const SpriteSheet& sheet, Clip clip, SpriteDirection direction = SpriteDirection::any) {
    std::vector<int> cells;
    for (const SpriteClip& one : sheet.clips)
        if (one.clip == clip && one.direction == direction)
            for (const std::uint16_t frame : one.frames)
                cells.push_back(sheet.image.at(sheet.frames[frame].area.x, sheet.frames[frame].area.y)[0]);
    return cells;
}

TEST(Sprites, DirectedTagsKeepTheirNumbersAndMatchInAnyCase) {
    SpriteFiles files;
    files.mod.write("a.png", numbered_sheet(4, 1));
    std::vector<std::string> frames;
    std::vector<std::string> tags;
    for (const char* name : {"Walk", "Walk_Up", "attack1_up", "Attack2Up"}) {
        tags.push_back(fmt::format(R"({{"name": "{0}", "from": {1}, "to": {1}}})", name, frames.size()));
        frames.push_back(fmt::format(R"({{"frame": {{"x": {}, "y": 0, "w": 8, "h": 8}}}})", 8 * frames.size()));
    }
    files.mod.write("a.json", fmt::format(R"({{"frames": [{}], "meta": {{"frameTags": [{}]}}}})",
                                          fmt::join(frames, ","), fmt::join(tags, ",")));
    const SpriteSheet sheet = files.read("a.json", {}, {.walk = "Walk", .attack = "attack2"});
    EXPECT_THAT(cells_in(sheet, Clip::walk), testing::ElementsAre(0));
    EXPECT_THAT(cells_in(sheet, Clip::walk, SpriteDirection::up), testing::ElementsAre(1));
    EXPECT_THAT(cells_in(sheet, Clip::attack, SpriteDirection::up), testing::ElementsAre(3));
}

TEST(Sprites, AGridIsCutIntoClipsThatStandOnTheirFeet) {
    SpriteFiles files;
    files.mod.write("a.png", numbered_sheet(4, 2));
    const SpriteSheet sheet = files.read("a.png", {.frame = {8, 8}, .fps = 4}, {.walk = "1-3, 2", .death = "7-5"});
    EXPECT_THAT(cells_in(sheet, Clip::walk), testing::ElementsAre(1, 2, 3, 2));
    EXPECT_THAT(cells_in(sheet, Clip::death), testing::ElementsAre(7, 6, 5));
    EXPECT_THAT(cells_in(sheet, Clip::idle), testing::ElementsAre(1));
    EXPECT_FLOAT_EQ(sheet.seconds_of(Clip::walk), 1);
    EXPECT_EQ(sheet.standing().corner, (Vec2{0, 4}));
    EXPECT_TRUE(sheet.is_valid());
}

TEST(Sprites, RowsRepeatAClipForEachDirection) {
    SpriteFiles files;
    files.mod.write("a.png", numbered_sheet(3, 2));
    const SpriteLayout layout{.frame = {8, 8}, .rows = {SpriteDirection::down, SpriteDirection::up}};
    EXPECT_THAT(cells_in(files.read("a.png", layout, {.walk = "1-2"}), Clip::walk, SpriteDirection::up),
                testing::ElementsAre(4, 5));
    EXPECT_THAT(thrown_message_of([&] { files.read("a.png", layout, {.walk = "3"}); }),
                testing::HasSubstr("no row for walk facing up"));
}

TEST(Sprites, AsepritesHashKeepsItsOrderTagsAndTiming) {
    SpriteFiles files;
    files.mod.write("a.png", numbered_sheet(11, 1));
    std::string frames;
    for (int i = 0; i < 11; ++i) // "a 10" would sort before "a 2"
        frames += fmt::format(R"({}"a {}": {{"frame": {{"x": {}, "y": 0, "w": 8, "h": 8}}, "duration": 50}})",
                              i > 0 ? "," : "", i, 8 * i);
    files.mod.write("a.json",
                    "\xEF\xBB\xBF{\"frames\": {" + frames + R"(}, "meta": {"image": "C:\\art\\a.png", "frameTags": [
        {"name": "Idle", "from": 0, "to": 3, "direction": "pingpong"}, {"name": "walk_up", "from": 4, "to": 5},
        {"name": "WalkSide", "from": 9, "to": 10, "direction": "reverse"}]}})");
    const SpriteSheet sheet = files.read("a.json");
    EXPECT_THAT(cells_in(sheet, Clip::idle), testing::ElementsAre(0, 1, 2, 3, 2, 1));
    EXPECT_THAT(cells_in(sheet, Clip::walk, SpriteDirection::up), testing::ElementsAre(4, 5));
    EXPECT_THAT(cells_in(sheet, Clip::walk), testing::ElementsAre(10, 9));
    EXPECT_NEAR(sheet.seconds_of(Clip::idle), 0.3, 1e-5);
}

TEST(Sprites, ABadPictureOrSettingIsRefusedWithItsCause) {
    const auto error_for = [](const std::string& bytes, const SpriteLayout& layout = {}, const ClipNames& clips = {}) {
        return error_from(bytes, [&](const Asset& asset) { return read_sprite_sheet(asset, layout, clips); });
    };
    const std::string png = numbered_sheet(2, 1);
    EXPECT_THAT(error_for(png.substr(0, png.size() / 2)), testing::HasSubstr("damaged or cut short"));
    EXPECT_THAT(error_for("GIF89a"), testing::HasSubstr("not a PNG or a JPEG"));
    EXPECT_THAT(error_for(encode_png(Image::transparent(5000, 1))), testing::HasSubstr("is 5000 by 1 pixels"));
    EXPECT_THAT(error_for(png, {.frame = {8, 9}}), testing::HasSubstr("is 16 by 8 pixels"));
    EXPECT_THAT(error_for(png, {.frame = {8, 8}}, {.walk = "0-2"}), testing::HasSubstr("no frame 2"));
    EXPECT_THAT(error_for(png, {}, {.walk = "Walk"}), testing::HasSubstr("has no tags"));
    EXPECT_THAT(error_for(R"({"frames": []})"), testing::HasSubstr("has no frames"));
}

TEST(TileArt, AMapIsDrawnWithItsOwnTilesAndTheyNeedNoClass) {
    SpriteFiles files;
    files.mod.write("tiles.png", numbered_sheet(2, 2));
    files.mod.write("a.tmx", R"(<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><image source="tiles.png"/>
<tile id="0"><animation><frame tileid="0" duration="250"/><frame tileid="1" duration="250"/></animation></tile></tileset>
<layer name="Floor" width="2" height="2" opacity="0.5"><data encoding="csv">1,0,0,2147483652</data></layer></map>)");
    TerrainDef terrain{.draw_tiles = true};
    read_arena(files.asset("a.tmx"), {}, terrain);
    const TileArt art = unpack_asset<TileArt>(terrain.tile_art).value_or(TileArt{});
    ASSERT_EQ(art.tiles.size(), 2);
    EXPECT_EQ(art.tiles[0].origin, (Vec2{-1, 0})); // the north-west cell
    EXPECT_EQ(art.tiles[0].up, (Vec2{0, 1}));
    EXPECT_EQ(art.pictures[art.tiles[0].picture].frames.size(), 2);
    EXPECT_EQ(art.tiles[1].origin, (Vec2{0, -1}));
    EXPECT_EQ(art.tiles[1].flips, 4);
    EXPECT_EQ(art.tiles[1].opacity, 0.5F);
    EXPECT_EQ(art.pictures[art.tiles[1].picture].frames[0].area.y, 8);

    terrain.draw_tiles = false;
    EXPECT_THAT(thrown_message_of([&] { read_arena(files.asset("a.tmx"), {}, terrain); }),
                testing::HasSubstr("has no class"));
}

} // namespace
} // namespace totality
