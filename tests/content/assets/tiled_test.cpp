/// Tests class inheritance, object placement and warnings in Tiled maps.
#include "content/assets/asset_files.h"
#include "content/assets/map_import.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace totality {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A map of three cells in a row. The tileset's first tile has the class "pit" and the given `prop`, and its second has
/// the class "water".
std::string row_map(const std::string& layers, const std::string& prop = "pillar", const std::string& more = "") {
    return R"(<map orientation="orthogonal" width="3" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="2" columns="2">)" +
           more + R"(<tile id="0" type="pit"><properties><property name="prop" value=")" + prop +
           R"("/></properties></tile><tile id="1" type="water"/></tileset>)" + layers + "</map>";
}

std::string objects(const std::string& listed) {
    return "<objectgroup>" + listed + "</objectgroup>";
}

std::string tile_row(const std::string& tiles) {
    return R"(<layer width="3" height="1"><data encoding="csv">)" + tiles + "</data></layer>";
}

TEST(Tiled, PropPropertyOverridesClassWhereverEachIsInheritedFrom) {
    const std::string map = row_map(objects(R"(<object gid="1" type="water" y="16"/>
 <object gid="1" x="16" y="16"><properties><property name="prop" value="water"/></properties></object>
 <object gid="2" type="pillar" x="32" y="16"/>)"));
    EXPECT_THAT(read_from(map, read_room), ElementsAre("I~I"));
    EXPECT_EQ(warnings_from(map, read_room), "");
}

TEST(Tiled, UnknownTilePropFallsBackToTheObjectClass) {
    const std::string map = row_map(objects(R"(<object gid="1" type="water" y="16"/>)"), "pilar");
    EXPECT_THAT(read_from(map, read_room), ElementsAre("~.."));
    EXPECT_THAT(warnings_from(map, read_room), HasSubstr(R"(did you mean "pillar"?)"));
}

TEST(Tiled, TilesetOffsetMovesTheTile) {
    const auto row = [](const std::string& layers, const std::string& pixels) {
        return read_from(row_map(layers, "pillar", "<tileoffset x=\"" + pixels + "\"/>"), read_room).at(0);
    };
    EXPECT_EQ(row(objects(R"(<object gid="2" y="16" width="16" height="16"/>)"), "32"), "..~");
    EXPECT_EQ(row(objects(R"(<object gid="2" y="16" width="32" height="16"/>)"), "8"), ".~~");
    EXPECT_EQ(row(tile_row("0,2,1"), "-16"), "~I.");
    EXPECT_EQ(row(tile_row("0,2,1"), "-8"), ".~I");
}

TEST(Tiled, TheOlderJsonFormatKeepsItsClassesAndProperties) {
    const std::string map = R"({"orientation": "orthogonal", "width": 3, "height": 1, "tilewidth": 16, "tileheight": 16,
 "tilesets": [{"firstgid": 1, "tiles": {"0": {"type": "water"}}, "tileproperties": {"1": {"prop": "pillar"}}}],
 "layers": [{"type": "tilelayer", "width": 3, "height": 1, "data": [1, 2, 0]},
            {"type": "objectgroup", "objects": [{"type": "pit", "x": 40, "y": 8, "properties": {"prop": "water"}}]}]})";
    EXPECT_THAT(read_from(map, read_room), ElementsAre("~I~"));
}

TEST(Tiled, AMissingTilesetMattersOnlyIfItIsUsed) {
    const std::string lost = R"(<tileset firstgid="9" source="lost.tsx"/>)";
    EXPECT_THAT(read_from(row_map(lost + tile_row("2,0,0")), read_room), ElementsAre("~.."));
    EXPECT_THAT(error_from(row_map(lost + tile_row("9,0,0")), read_room), HasSubstr(R"(no file "lost.tsx")"));
}

TEST(Tiled, CellsOffTheMapAreReportedAndDropped) {
    const std::string map = row_map(objects(R"(<object id="7" type="water" x="32" width="48" height="16"/>)"));
    EXPECT_THAT(read_from(map, read_room), ElementsAre("..~"));
    EXPECT_THAT(warnings_from(map, read_room), testing::AllOf(HasSubstr("object 7"), HasSubstr("reaches tile 3, 0")));
}

TEST(Tiled, DamageAndTyposAreReported) {
    const auto warnings = [](const std::string& object) { return warnings_from(row_map(objects(object)), read_room); };
    EXPECT_THAT(warnings(R"(<object type="pit" x="nan" y="8"/>)"), HasSubstr(R"(x = "nan", which is not a number)"));
    EXPECT_THAT(warnings(R"(<object type="pit" x="8,5" y="8"/>)"), HasSubstr(R"(x = "8,5", which is not a number)"));
    EXPECT_THAT(warnings(R"(<object type="pit"><properties><property name="Prop"/></properties></object>)"),
                HasSubstr(R"(name it "prop")"));
    EXPECT_THAT(error_from(row_map(tile_row("3,0,0")), read_room), HasSubstr("past that tileset's end"));
    EXPECT_THAT(error_from(row_map("").substr(0, 150), read_room), HasSubstr("is cut short"));
    EXPECT_THAT(error_from("\x89PNG", read_room), HasSubstr("neither XML nor JSON"));
}

TEST(Tiled, PropUnderALargerPropIsReported) {
    Catalog<PropDef> props{{"boulder", "stump"}, {{}, {}}};
    props.defs[0].size = 2;
    props.defs[1].size = 1;
    const std::string map = R"(<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">)" +
                            objects(R"(<object type="boulder" x="8" y="24"/><object type="stump" x="24" y="8"/>)") +
                            "</map>";
    TerrainDef terrain;
    EXPECT_THAT(warnings_from(map, [&](const Asset& asset) { read_arena(asset, props, terrain); }),
                HasSubstr(R"(the "stump" at 1, 0 is left out)"));
}

} // namespace
} // namespace totality
