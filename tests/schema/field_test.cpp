#include "schema/decode.h"
#include "schema/describe.h"
#include "schema/encode.h"
#include "schema/json.h"
#include "schema/toml.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace totality {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Leech {
    std::string name;
    float speed = 3;
    int legs = 0;
    std::vector<Vec2> nests;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::name>("name"), field<&S::speed>("speed", {.min = 0, .max = 30, .unit = "m/s"}),
                          field<&S::legs>("legs", {.min = 0, .max = 9}),
                          field<&S::nests>("nests", {.min = -9, .max = 9})};
    }
};

struct MissingField {
    float listed = 0;
    float left_out = 0;

    template <class S> static constexpr auto fields() { return std::array{field<&S::listed>("listed")}; }
};

struct Read {
    explicit Read(const std::string& text) {
        Diagnostics diagnostics;
        FieldLocations locations;
        if (const auto table = parse_toml(text, file_location("leech.toml"), diagnostics))
            decode(*table, type_of<Leech>(), &leech, DecodeTarget::fresh, {}, locations, diagnostics);
        errors = diagnostics.lines();
    }

    Leech leech;
    std::vector<std::string> errors;
};

TEST(FieldTables, MemberMissingFromTheTableIsDetected) {
    EXPECT_TRUE(describe::fully_described<Leech>);
    EXPECT_FALSE(describe::fully_described<MissingField>);
}

TEST(FieldTables, EveryErrorIsReportedWithItsLocation) {
    EXPECT_THAT(Read{"naem = 'x'\nspeed = -2\nlegs = 1.5\nnests = [[1]]"}.errors,
                ElementsAre("leech.toml:1:1: error: unknown key \"naem\"; did you mean \"name\"?",
                            "leech.toml:2:9: error: speed is -2; expected 0 to 30 m/s",
                            "leech.toml:3:8: error: legs is 1.5; expected a whole number",
                            "leech.toml:4:10: error: nests[1] is a list; expected a list of 2"));
}

TEST(FieldTables, AnythingButAFiniteNumberIsRejected) {
    for (const std::string value : {"nan", "inf", "'3'", "true", "[3]", "07:30:00"})
        EXPECT_THAT(Read{"speed = " + value}.errors, ElementsAre(HasSubstr("leech.toml:1:9")));
}

TEST(FieldTables, TheHashCoversEveryField) {
    const Hash plain = hash_of(Leech{});
    EXPECT_EQ(hash_of(Leech{}), plain);
    for (const Leech& changed : {Leech{.name = "x"}, Leech{.speed = 4}, Leech{.legs = 1}, Leech{.nests = {{0, 0}}}})
        EXPECT_NE(hash_of(changed), plain);
}

TEST(FieldTables, EncodingRoundTripsAndEscapesStrings) {
    const Leech leech{"\"a\"\n[b] \\ é", 0.1F, 2, {{1, -2}}};
    EXPECT_EQ(hash_of(Read{to_toml(encode(leech, {}))}.leech), hash_of(leech));
    EXPECT_EQ(to_json(encode(leech, {})), R"({"name":"\"a\"\n[b] \\ é","speed":0.1,"legs":2,"nests":[[1.0,-2.0]]})");
}

TEST(Toml, ByteOrderMarkAndAnyLineEndingsAreAccepted) {
    for (const char* text : {"\xEF\xBB\xBFspeed = 5\nlegs = 2", "speed = 5\r\nlegs = 2\r\n", "speed = 5\rlegs = 2\r"})
        EXPECT_EQ(hash_of(Read{text}.leech), hash_of(Leech{.speed = 5, .legs = 2}));
}

TEST(Toml, OtherEncodingsAreRejectedWithAUtf8Hint) {
    using namespace std::string_literals;
    for (const std::string& text : {"name = 'caf\xE9'"s, "\xFF\xFEn\0a\0"s, "n\0a\0m\0e\0"s})
        EXPECT_THAT(Read{text}.errors, ElementsAre(HasSubstr("save the file as UTF-8")));
}

TEST(Toml, DeepNestingIsRejectedWithoutACrash) {
    std::string dotted = "a";
    for (int i = 0; i < 100000; ++i) dotted += ".a";
    EXPECT_THAT(Read{dotted + " = 1"}.errors, ElementsAre(HasSubstr("32 deep")));
    EXPECT_THAT(Read{"nests = " + std::string(100000, '[')}.errors, ElementsAre(HasSubstr("32")));
}

TEST(Toml, NonAsciiLetterOutsideQuotesIsRejected) {
    for (const std::string letter : {"¡", "é", "Ж", "ᚠ", "€", "あ", "ﬁ"})
        for (const std::string& text :
             {letter + " = 1", "a" + letter + " = 1", "speed = " + letter, "speed = 1" + letter})
            EXPECT_THAT(Read{text}.errors, testing::SizeIs(1)) << text;
}

TEST(Toml, HeaderWithNoKeyIsRejected) {
    for (const char* text : {"[#]", "[\n", "[[.]]"})
        EXPECT_THAT(Read{text}.errors, ElementsAre(HasSubstr("expected"))) << text;
}

} // namespace
} // namespace totality
