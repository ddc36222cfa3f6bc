/// Tests that hand-typed and pasted TOML is read as it was meant, or rejected with the real cause.
#include "schema/json.h"
#include "schema/toml.h"
#include "schema/toml_edit.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace totality {
namespace {

/// Returns the text as JSON if it has no diagnostics, and otherwise the first diagnostic.
std::string outcome_of(const std::string& text) {
    Diagnostics diagnostics;
    const std::optional<Value> table = parse_toml(text, file_location("f"), diagnostics);
    return diagnostics.count() == 0 ? to_json(*table) : diagnostics.lines().front();
}

TEST(TypedToml, UnicodeSpacesAndMinusSignsAreReadOutsideStrings) {
    EXPECT_EQ(outcome_of("name\u00A0=\u00A0\"Cat\"\u00A0"), R"({"name":"Cat"})");
    EXPECT_EQ(outcome_of("\u3000a\u200Bb =\u202F[\u22121,\u2009\u20132]\n\uFEFFc = 1"), R"({"ab":[-1,-2],"c":1})");
    EXPECT_EQ(outcome_of("# Bob's\na =\u00A01 # \"\nb =\u00A02"), R"({"a":1,"b":2})");
}

TEST(TypedToml, TextKeepsEveryCharacter) {
    for (const std::string quotes : {"\"", "'", R"(""")", "'''"})
        EXPECT_EQ(outcome_of(fmt::format("a = {0}#\u00A0\u2212\u200D{0}\u00A0", quotes)),
                  "{\"a\":\"#\u00A0\u2212\u200D\"}");
    EXPECT_EQ(outcome_of("a = \"\\\"\u00A0\\\\\"\u00A0"), "{\"a\":\"\\\"\u00A0\\\\\"}");
}

TEST(TypedToml, AFileWithSuchSpacesCanBeEdited) {
    EXPECT_EQ(with_value_set("a\u00A0=\u00A01 # x\u00A0y\n", {"a"}, {std::int64_t{2}}), "a = 2 # x\u00A0y\n");
}

TEST(TypedToml, DecimalCommaInAListIsReported) {
    EXPECT_THAT(outcome_of("at = [0,5, 2]"), testing::HasSubstr("f:1:7: warning: 0,5 is read as two numbers"));
    for (const std::string list : {"[0,5,2]", "[0, 5, 2]", "[0,5]", "[1,2,3, 4,5,6]", "[0.5,1, 2]"})
        EXPECT_THAT(outcome_of("at = " + list), testing::StartsWith("{"));
}

TEST(TypedToml, SyntaxErrorGivesTheRealCause) {
    const std::vector<std::pair<std::string, std::string>> typos{
        {"a = 2,5 # \u201Cslow\u201D [m]", "a point, not a comma"},
        {"a = 1\u00A0000", "between its thousands"},
        {"a = 5.", "a digit after its point"},
        {"a = 50%", "no % sign"},
        {"a = 5:00", "in seconds"},
        {"a = 1/2", "one number"},
        {"a = 007", "no leading zero"},
        {"a = 1.2.0", "goes in quotes"},
        {"a = 5;", "no comma or semicolon"},
        {"a = \"x\",", "no comma or semicolon"},
        {"a = 5 // five", "begins with #"},
        {"a =\n", "give a value"},
        {"a == 5", "one ="},
        {"a = 1 b = 2", "a line of its own"},
        {"a = #FFD9A0", "a colour"},
        {"a = yes", "true or false"},
        {R"(a = "x", "y")", "a list goes in"},
        {R"(a = "the "big" one")", "its second quote"},
        {"a = \"Cat\u201D\n", "straight quotes"},
        {"a = L\u00E9ech", "text goes in quotes"},
        {"a \uFF1D 5", "the character \"\uFF1D\""},
        {"a = 5\u00B0", "the character \"\u00B0\""},
        {"a = 1\n\x1A", "U+001A"},
        {"a = [1, 2\nb = 3", "closing ]"},
        {R"(a = "C:\Users")", "backslash"},
        {"a = \"x\nb = 1", "close the quotes"},
        {"a = { b = 1, }", "no comma comes before"},
        {"a = [shade, bat]", "text in quotes"},
        {"a = [1.5s]", "no unit"},
        {"<<<<<<< HEAD", "merge conflict"},
        {"```toml", "code fence"},
        {"a = \"caf\xE9\"", "save the file as UTF-8"},
        {std::string{"\xFF\xFE=\0", 4}, "UTF-16"},
    };
    for (const auto& [text, cause] : typos) EXPECT_THAT(outcome_of(text), testing::HasSubstr(cause)) << text;
}

} // namespace
} // namespace totality
