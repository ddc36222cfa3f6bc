#include "content/loading/load_content.h"
#include "schema/describe.h"
#include "schema/encode.h"
#include "schema/validate.h"
#include "store/archive.h"
#include "store/settings_file.h"
#include "support/scenario.h"
#include "support/test_folder.h"

#include <rapidcheck/gtest.h>

namespace totality {
namespace {

using testing::AllOf;
using testing::HasSubstr;

enum class OldHue : std::uint8_t { red, green };
enum class NewHue : std::uint8_t { blue, green, red };

constexpr auto names_of(OldHue /*tag*/) {
    return names("red", "green");
}
constexpr auto names_of(NewHue /*tag*/) {
    return names("blue", "green", "red");
}

struct OldToy {
    int size = 0;
    OldHue hue = OldHue::red;
    std::vector<float> weights;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::size>("size"), field<&S::hue>("hue"), field<&S::weights>("weights")};
    }
};

struct NewToy {
    std::vector<float> weights;
    int added = 7;
    NewHue hue = NewHue::blue;
    std::int64_t size = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::weights>("weights"), field<&S::added>("added"), field<&S::hue>("hue"),
                          field<&S::size>("size")};
    }
};

RC_GTEST_PROP(Columns, IntsAndFloatsRoundTripBitForBit,
              (const std::vector<std::int64_t>& numbers, const std::vector<std::uint32_t>& bits)) {
    RC_ASSERT(decode_ints(encode_ints(numbers), numbers.size()) == numbers);
    OldToy toy;
    for (const std::uint32_t pattern : bits) toy.weights.push_back(std::bit_cast<float>(pattern));
    RC_ASSERT(hash_of(unpack<OldToy>(deserialize_column(serialize_column(pack(toy))))) == hash_of(toy));
}

TEST(Columns, MatchByKeyAndNameSoStructsCanBeReorderedAndExtended) {
    const auto read = unpack<NewToy>(pack(OldToy{-3, OldHue::red, {1.5F}}));
    EXPECT_THAT(read, testing::FieldsAre(testing::ElementsAre(1.5F), 7, NewHue::red, -3));
}

TEST(Columns, UnknownKeysAndValuesAreRejectedNotDropped) {
    Column column = pack(NewToy{.size = 1LL << 40U});
    const auto error = [&] { return thrown_message_of([&] { unpack<OldToy>(column); }); };
    EXPECT_THAT(error(), HasSubstr("\"added\""));
    column.parts.erase(column.parts.begin() + 1);
    EXPECT_THAT(error(), HasSubstr("hue has \"blue\""));
    column.parts.erase(column.parts.begin() + 1);
    EXPECT_THAT(error(), HasSubstr("size is out of range"));
}

TEST(Columns, LengthIsCheckedBeforeAllocating) {
    Column column = pack(OldToy{.weights = {1}});
    column.find("weights")->cells = encode_ints(std::array<std::int64_t, 1>{300'000'000});
    EXPECT_THAT(thrown_message_of([&] { unpack<OldToy>(column); }), HasSubstr("weights exceeds the memory limit"));
}

TEST(EmbeddedContent, RoundTripsBitForBitAndIsValidatedLikeAMod) {
    const Column column = pack_content(shipped_content());
    EXPECT_TRUE(pack_content(unpack_content(deserialize_column(serialize_column(column)))) == column);

    const auto error = [](auto mutate) {
        Content content = test_content();
        mutate(content);
        return thrown_message_of([&] { unpack_content(pack_content(content)); });
    };
    EXPECT_EQ(error([](Content&) {}), "");
    EXPECT_THAT(error([](Content& content) { content.enemies.defs[0].speed = -1; }),
                HasSubstr("speed is out of range"));
    EXPECT_THAT(error([](Content& content) { content.characters.defs[0].primary = Id<WeaponDef>::at(9); }),
                HasSubstr("none of the weapons"));
    EXPECT_THAT(error([](Content& content) { content.weapons.defs[0].levels.clear(); }), HasSubstr("levels"));
    EXPECT_THAT(error([](Content& content) { content.rule_sets.defs[0].combat.min_invulnerability = 5; }),
                HasSubstr("most_mercy"));
}

std::string toy_file(const ArchiveFormat& format) {
    return archive_header(format) + encode_section(format, Section::state, pack(OldToy{4})) +
           encode_section(format, Section::record, pack(OldToy{5}));
}

TEST(Archives, EveryTruncationAndCorruptByteIsRejectedWithTheFileName) {
    const std::string intact = toy_file(replay_format);
    for (std::size_t i = 0; i < intact.size(); ++i) {
        EXPECT_THAT(thrown_message_of([&] { Archive(replay_format, "toy", intact.substr(0, i)); }),
                    HasSubstr("toy: is cut short"))
            << i;
        std::string changed = intact;
        changed[i] ^= 0x10;
        EXPECT_THAT(thrown_message_of([&] { Archive(replay_format, "toy", changed); }), testing::StartsWith("toy: is "))
            << i;
    }
    EXPECT_THAT(thrown_message_of([&] { Archive(suspended_format, "toy", intact); }),
                HasSubstr("is a replay, and not a suspended run"));
}

TEST(Archives, EachSectionIsMigratedFromItsOwnVersionAndANewerOneIsRefused) {
    constexpr auto keys = names("size");
    const std::array<MigrationStep, 1> steps{{{"STAT", keys, [](Value::Table& toy, const Content*) {
                                                   std::get<std::int64_t>(toy.front().value.data) *= 2;
                                               }}}};
    const std::array doubling{Migration{steps}};
    const ArchiveFormat first{"a replay", "PLAY", {}};
    const ArchiveFormat later{"a replay", "PLAY", doubling};
    const std::string mixed = toy_file(first) + encode_section(later, Section::state, pack(OldToy{9}));
    const Archive archive{later, "toy", mixed};
    EXPECT_EQ(archive.read(Section::state, 0, unpack<OldToy>).size, 8);
    EXPECT_EQ(archive.read(Section::state, 1, unpack<OldToy>).size, 9);
    for (const std::string& newer : {mixed, toy_file(later)})
        EXPECT_THAT(thrown_message_of([&] { Archive(first, "toy", newer); }), HasSubstr("newer release"));
}

TEST(SettingsFiles, KeepCommentsUnknownKeysAndWhatAnotherProcessChanged) {
    const TestFolder folder;
    folder.write("s.toml", "\xEF\xBB\xBF"
                           "size = 1 # é\r\n'é' = 2\r\nhue = 'green'\r\n\r\n[future]\r\nsize = 3");
    const OldToy before{1};
    const OldToy after{25, OldHue::red, {0.5F}};
    write_settings(folder.path / "s.toml", before, after);
    EXPECT_EQ(
        folder.read("s.toml"),
        "\xEF\xBB\xBF"
        "size = 25 # é\r\n'é' = 2\r\nhue = 'green'\r\nversion = 1\r\nweights = [0.5]\r\n\r\n[future]\r\nsize = 3\r\n");
    OldToy read;
    read_settings(folder.path / "s.toml", type_of<OldToy>(), &read);
    EXPECT_THAT(read, testing::FieldsAre(25, OldHue::green, testing::ElementsAre(0.5F)));
}

TEST(SettingsFiles, OldFilesAreMigratedAndInvalidOrNewerOnesAreRejectedUnchanged) {
    const TestFolder folder;
    const std::filesystem::path file = folder.path / "s.toml";
    OldToy toy;
    const OldToy green{.hue = OldHue::green};
    for (const auto& [text, cause] : {std::pair{"version = 2", "newer release"},
                                      {"\nsize = 'big'", "s.toml:2:8: error: size is"},
                                      {"size =", "s.toml:1"}}) {
        folder.write("s.toml", text);
        EXPECT_THAT(thrown_message_of([&] { read_settings(file, type_of<OldToy>(), &toy); }), HasSubstr(cause));
        EXPECT_THAT(thrown_message_of([&] { write_settings(file, OldToy{}, green); }), HasSubstr(cause));
        EXPECT_EQ(folder.read("s.toml"), text);
    }

    constexpr std::array<SettingsMigration, 1> renaming{[](Value::Table& table) { table.front().key = "size"; }};
    folder.write("s.toml", "bulk = 6\nversion = 1\n");
    read_settings(file, type_of<OldToy>(), &toy, renaming);
    EXPECT_EQ(toy.size, 6);
    const OldToy plain;
    write_settings(file, plain, green, renaming);
    EXPECT_THAT(folder.read("s.toml"), AllOf(HasSubstr("version = 2"), HasSubstr("size = 6")));
}

} // namespace
} // namespace totality
