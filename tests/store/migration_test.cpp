#include "content/loading/load_content.h"
#include "schema/column_values.h"
#include "schema/describe.h"
#include "store/archive.h"
#include "support/scenario.h"
#include "support/test_folder.h"

namespace totality {
namespace {

Column through_values(const Column& column) {
    std::size_t budget = std::size_t{400} << 20U;
    return values_to_column(column_to_values(column, 1, budget));
}

TEST(ColumnValues, RoundTripEveryKindOfColumn) {
    for (const Column& column : {pack_content(test_content()), pack(Scenario{}.state)})
        EXPECT_TRUE(through_values(column) == column);
}

TEST(ColumnValues, MalformedColumnsAreRejectedBeforeAllocating) {
    const auto error = [](ColumnType type, std::int64_t cell, const std::vector<Column>& parts) {
        return thrown_message_of(
            [&] { through_values({.type = type, .cells = encode_ints(std::array{cell}), .parts = parts}); });
    };
    EXPECT_THAT(error(ColumnType::lists, 300'000'000, {Column{}}), testing::HasSubstr("memory limit"));
    EXPECT_THAT(error(ColumnType::lists, -1, {Column{}}), testing::HasSubstr("invalid length: -1"));
    EXPECT_THAT(error(ColumnType::lists, 1, {}), testing::HasSubstr("lacks its elements"));
    EXPECT_THAT(error(ColumnType::tagged, 1, {Column{}}), testing::HasSubstr("out of range: 1"));
    EXPECT_THAT(error(ColumnType::strings, 5, {Column{}}), testing::HasSubstr("invalid length: 5"));
}

struct OldBeast {
    Id<EnemyDef> kind;
    float health = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind"), field<&S::health>("health")};
    }
};

struct NewBeast {
    Id<EnemyDef> kind;
    float health_fraction = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::kind>("kind"), field<&S::health_fraction>("health_fraction")};
    }
};

template <class Beast> struct Herd {
    static constexpr std::string_view variant_name = "herd";
    std::vector<Beast> beasts;
    int serial = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::beasts>("beasts"), field<&S::serial>("serial")};
    }
};

template <class Beast> using Herds = std::vector<std::variant<Herd<Beast>>>;

void convert_health_to_fraction(Value::Table& beast, const Content* content) {
    const EnemyDef& def = content->enemies.defs.at(*beast.at(0).value.as<std::int64_t>());
    beast.at(1) = {"health_fraction", {*beast.at(1).value.as<double>() / def.health}};
}

constexpr auto beast_keys = names("kind", "health");
constexpr std::array<MigrationStep, 1> beast_steps{{{"STAT=herd.beasts", beast_keys, convert_health_to_fraction}}};
constexpr std::array<Migration, 1> beast_migrations{Migration{beast_steps}};
constexpr ArchiveFormat first_beast_format{"a replay", "PLAY", {}};
constexpr ArchiveFormat second_beast_format{"a replay", "PLAY", beast_migrations};

TEST(ArchiveMigrations, ConvertEachRecordOfOlderSectionsWithTheContent) {
    const Content content = test_content();
    const Id<EnemyDef> dummy = content.enemies.find("dummy");
    const Column old = pack(Herds<OldBeast>{Herd<OldBeast>{{{dummy, 25}, {dummy, 50}}, 1}, Herd<OldBeast>{{}, 2},
                                            Herd<OldBeast>{{{dummy, 100}}, 3}});
    const Column current = pack(Herds<NewBeast>{Herd<NewBeast>{{{dummy, 0.25F}, {dummy, 0.5F}}, 1},
                                                Herd<NewBeast>{{}, 2}, Herd<NewBeast>{{{dummy, 1}}, 3}});
    const Archive archive{second_beast_format, "herds",
                          archive_header(first_beast_format) + encode_section(first_beast_format, Section::state, old) +
                              encode_section(second_beast_format, Section::state, current) +
                              encode_section(first_beast_format, Section::record, old)};
    const auto read = [&](Section section, std::size_t index) {
        return archive.read(section, index, content, [](Column column) { return column; });
    };
    EXPECT_TRUE(read(Section::state, 0) == current);
    EXPECT_TRUE(read(Section::state, 1) == current) << "a current section is not migrated again";
    EXPECT_TRUE(read(Section::record, 0) == old) << "the step names another section";
}

TEST(ArchiveMigrations, RecordsThatEndUpDifferentAreAnError) {
    Column column = pack(std::vector<OldBeast>{{.health = 1}, {.health = 2}});
    const std::array<MigrationStep, 1> uneven{{{"STAT", beast_keys, [](Value::Table& beast, const Content*) {
                                                    if (*beast.at(1).value.as<double>() > 1) beast.pop_back();
                                                }}}};
    EXPECT_THAT(thrown_message_of([&] { migrate(column, "STAT", uneven, nullptr); }),
                testing::HasSubstr("different keys"));
}

} // namespace
} // namespace totality
