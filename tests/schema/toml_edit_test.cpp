#include "schema/toml_edit.h"

#include <gtest/gtest.h>

namespace totality {
namespace {

std::string with_nine(const std::string& text, const KeyPath& path) {
    return with_value_set(text, path, {std::int64_t{9}});
}

constexpr std::size_t first_row = 0;
constexpr std::size_t third_row = 2;

TEST(TomlEdits, ChangeAValueAndNothingAroundIt) {
    EXPECT_EQ(with_nine("# top\na  =  1.50 # why\nb = 2", {"a"}), "# top\na  =  9 # why\nb = 2");
    EXPECT_EQ(with_nine("t = { s = 'é', a = 1 }\r\n", {"t", "a"}), "t = { s = 'é', a = 9 }\r\n");
    EXPECT_EQ(with_nine("[[r]]\na = 1\n[[r]]\na = 1\n", {"r", first_row, "a"}), "[[r]]\na = 9\n[[r]]\na = 1\n");
    EXPECT_EQ(with_nine("a = [\n1,\n]\nb = 2\n", {"a"}), "a = 9\nb = 2\n");
}

TEST(TomlEdits, AddAKeyInTheFormThatItsTableHas) {
    EXPECT_EQ(with_nine("", {"t", "a"}), "t.a = 9\n");
    EXPECT_EQ(with_nine("t = {}", {"t", "a"}), "t = { a = 9 }");
    EXPECT_EQ(with_nine("t = { b = 1 }", {"t", "a"}), "t = { b = 1, a = 9 }");
    EXPECT_EQ(with_nine("t.b = 1\n\n[u]\n", {"t", "a"}), "t.b = 1\nt.a = 9\n\n[u]\n");
    EXPECT_EQ(with_nine("[t] # why\n[t.u]\nb = 1", {"t", "a"}), "[t] # why\na = 9\n[t.u]\nb = 1\n");
    EXPECT_EQ(with_nine("#:schema x\n[t.u]\nb = 1\n", {"t", "a"}), "#:schema x\nt.a = 9\n[t.u]\nb = 1\n");
    EXPECT_EQ(with_nine("l = [\n  1,\n]\r\n[u]\r\n", {"a"}), "l = [\n  1,\n]\r\na = 9\r\n[u]\r\n");
    EXPECT_EQ(with_nine("motion = 'arc'", {"motion", "height"}), "motion = { kind = \"arc\", height = 9 }");
}

TEST(TomlEdits, LengthenAListWithEmptyRows) {
    EXPECT_EQ(with_nine("", {"r", third_row, "a"}), "r = [{}, {}, { a = 9 }]\n");
    EXPECT_EQ(with_nine("r = [{ a = 1 },]", {"r", third_row, "a"}), "r = [{ a = 1 }, {}, { a = 9 },]");
    EXPECT_EQ(with_nine("[[r]]\na = 1", {"r", third_row, "a"}), "[[r]]\na = 1\n\n[[r]]\n\n[[r]]\na = 9\n");
}

} // namespace
} // namespace totality
