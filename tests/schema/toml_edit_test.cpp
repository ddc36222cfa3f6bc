#include "schema/toml.h"
#include "schema/toml_edit.h"

#include <gtest/gtest.h>

namespace totality {
namespace {

std::string with_nine(const std::string& text, const KeyPath& path) {
    return with_value_set(text, path, {std::int64_t{9}});
}

constexpr std::size_t first_row = 0;
constexpr std::size_t second_row = 1;
constexpr std::size_t third_row = 2;

TEST(TomlEdits, ChangeAValueAndNothingAroundIt) {
    EXPECT_EQ(with_nine("# top\na  =  1.50 # why\nb = 2", {"a"}), "# top\na  =  9 # why\nb = 2");
    EXPECT_EQ(with_nine("t = { s = 'é', a = 1 }\r\n", {"t", "a"}), "t = { s = 'é', a = 9 }\r\n");
    EXPECT_EQ(with_nine("[[r]]\na = 1\n[[r]]\na = 1\n", {"r", first_row, "a"}), "[[r]]\na = 9\n[[r]]\na = 1\n");
    EXPECT_EQ(with_nine("a = [\n1,\n]\nb = 2\n", {"a"}), "a = 9\nb = 2\n");
}

TEST(TomlEdits, AnyStringRoundTrips) {
    std::string text = "é";
    for (int character = 0; character < 128; ++character) text += static_cast<char>(character);
    Diagnostics diagnostics;
    const std::optional<Value> read = parse_toml(with_value_set("", {"a"}, {text}), {}, diagnostics);
    ASSERT_TRUE(read);
    EXPECT_EQ(*read->find("a")->as<std::string>(), text);
}

TEST(TomlEdits, NonFiniteNumbersUseTomlSyntax) {
    using Limits = std::numeric_limits<double>;
    EXPECT_EQ(with_value_set("", {"a"}, {Value::List{{-Limits::infinity()}, {Limits::quiet_NaN()}}}),
              "a = [-inf, nan]\n");
}

TEST(TomlEdits, AddAKeyInTheStyleOfItsTable) {
    EXPECT_EQ(with_nine("", {"t", "a"}), "t.a = 9\n");
    EXPECT_EQ(with_nine("t = {}", {"t", "a"}), "t = { a = 9 }");
    EXPECT_EQ(with_nine("t = { b = 1 }", {"t", "a"}), "t = { b = 1, a = 9 }");
    EXPECT_EQ(with_nine("t.b = 1\n\n[u]\n", {"t", "a"}), "t.b = 1\nt.a = 9\n\n[u]\n");
    EXPECT_EQ(with_nine("[t] # why\n[t.u]\nb = 1", {"t", "a"}), "[t] # why\na = 9\n[t.u]\nb = 1\n");
    EXPECT_EQ(with_nine("#:schema x\n[t.u]\nb = 1\n", {"t", "a"}), "#:schema x\nt.a = 9\n[t.u]\nb = 1\n");
    EXPECT_EQ(with_nine("l = [\n  1,\n]\r\n[u]\r\n", {"a"}), "l = [\n  1,\n]\r\na = 9\r\n[u]\r\n");
    EXPECT_EQ(with_nine("motion = 'arc'", {"motion", "height"}), "motion = { kind = \"arc\", height = 9 }");
}

TEST(TomlEdits, PadAListWithEmptyRows) {
    EXPECT_EQ(with_nine("", {"r", third_row, "a"}), "r = [{}, {}, { a = 9 }]\n");
    EXPECT_EQ(with_nine("r = [{ a = 1 },]", {"r", third_row, "a"}), "r = [{ a = 1 }, {}, { a = 9 },]");
    EXPECT_EQ(with_nine("r = [\n  { a = 1 },\n]", {"r", second_row, "a"}), "r = [\n  { a = 1 },\n  { a = 9 },\n]");
    EXPECT_EQ(with_nine("[[r]]\n[[r.s]]\n[[r]]\n", {"r", first_row, "s", second_row, "a"}),
              "[[r]]\n[[r.s]]\n\n[[r.s]]\na = 9\n[[r]]\n");
    EXPECT_EQ(with_nine("[[r]]\na = 1", {"r", third_row, "a"}), "[[r]]\na = 1\n\n[[r]]\n\n[[r]]\na = 9\n");
}

TEST(TomlEdits, RemoveAValueWithItsCommaOrItsLines) {
    EXPECT_EQ(with_value_removed("# top\na = 1 # why\nb = 2\n", {"a"}), "# top\nb = 2\n");
    EXPECT_EQ(with_value_removed("t = { a = 1, b = 2 }", {"t", "a"}), "t = { b = 2 }");
    EXPECT_EQ(with_value_removed("t = { a = 1, u.b = 2 }", {"t", "u"}), "t = { a = 1 }");
    EXPECT_EQ(with_value_removed("l = [\r\n  1, # one\r\n  2,\r\n]", {"l", first_row}), "l = [\r\n  2,\r\n]");
    EXPECT_EQ(with_value_removed("[[r]]\na = 1\n\n[[r]]\n[r.t]\nb = 2\n\n[u]\n", {"r", second_row}),
              "[[r]]\na = 1\n\n[u]\n");
}

/// Expects `edit` to change the text in the same way as `change` changes the parsed tree.
template <class Edit, class Change>
void expect_alike(const std::string& text, const KeyPath& path, Edit edit, Change change) {
    Diagnostics diagnostics;
    Value tree = *parse_toml(text, {}, diagnostics);
    change(const_cast<Value&>(*value_at(tree, std::span{path}.first(path.size() - 1))));
    const std::optional<Value> edited = parse_toml(edit(text, path), {}, diagnostics);
    EXPECT_TRUE(edited && differences(tree, *edited).empty()) << path_text(path) << " in\n" << edit(text, path);
}

void edit_everything(const std::string& text, const Value& value, const KeyPath& path) {
    if (const auto* table = value.as<Value::Table>()) {
        for (const Entry& entry : *table) {
            expect_alike(text, path / entry.key, with_nine,
                         [&](Value& holder) { const_cast<Value*>(holder.find(entry.key))->data = std::int64_t{9}; });
            expect_alike(text, path / entry.key, with_value_removed, [&](Value& holder) {
                std::erase_if(std::get<Value::Table>(holder.data),
                              [&](const Entry& one) { return one.key == entry.key; });
            });
            edit_everything(text, entry.value, path / entry.key);
        }
    }
    const auto* list = value.as<Value::List>();
    for (std::size_t i = 0; list != nullptr && i < list->size(); ++i) {
        const auto rows = [](Value& holder) -> Value::List& { return std::get<Value::List>(holder.data); };
        const auto offset = static_cast<std::ptrdiff_t>(i);
        expect_alike(text, path / i, with_row_copied,
                     [&](Value& holder) { rows(holder).insert(rows(holder).begin() + offset, (*list)[i]); });
        expect_alike(text, path / i, with_value_removed,
                     [&](Value& holder) { rows(holder).erase(rows(holder).begin() + offset); });
        if (i + 1 < list->size())
            expect_alike(text, path / i, with_row_moved_down,
                         [&](Value& holder) { std::swap(rows(holder)[i], rows(holder)[i + 1]); });
        edit_everything(text, (*list)[i], path / i);
    }
}

TEST(TomlEdits, EveryEditOfEveryPartChangesThatPartAlone) {
    const std::string text = R"(name = "é, {x}" # a, b
t = { a = 1, l = [1, 2], u = { b = "]" } }
d.a = 1
d.b = [
    { a = 1 }, # first
    { a = 2, l = [[1, 2], [3, 4]] }
]

[[r]]
a = 1
[r.t]
b = 1
[[r.s]]
c = 1
[[r.s]]
c = 2

# second
[[r]]
a = 2

[last]
z = 1)";
    Diagnostics diagnostics;
    edit_everything(text, *parse_toml(text, {}, diagnostics), {});
}

} // namespace
} // namespace totality
