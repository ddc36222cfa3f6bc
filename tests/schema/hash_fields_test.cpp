#include "schema/describe.h"
#include "schema/encode.h"

#include <gtest/gtest.h>

#include <cstring>

namespace totality {
namespace {

struct PaddedRow {
    bool flag = false;
    std::int64_t wide = 0;
    std::uint16_t narrow = 0;
    std::array<Vec2, 11> points{};
    int stale = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::flag>("flag"), field<&S::wide>("wide"), field<&S::narrow>("narrow"),
                          field<&S::points>("points"), field<&S::stale>("stale", derived_lookup)};
    }
};

/// The same table over another layout.
struct ReorderedRow {
    std::int64_t wide = 0;
    std::array<Vec2, 11> points{};
    std::uint16_t narrow = 0;
    bool flag = false;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::flag>("flag"), field<&S::wide>("wide"), field<&S::narrow>("narrow"),
                          field<&S::points>("points")};
    }
};

/// Several batches of rows, with `filler` in every byte that is not hashed.
template <class Row> std::vector<Row> numbered_rows(int filler = 0) {
    std::vector<Row> rows(200);
    std::memset(static_cast<void*>(rows.data()), filler, rows.size() * sizeof(Row));
    for (std::size_t i = 0; i < rows.size(); ++i) {
        rows[i].flag = i % 2 == 0;
        rows[i].wide = static_cast<std::int64_t>(i) << 40U;
        rows[i].narrow = static_cast<std::uint16_t>(i);
        rows[i].points.fill({static_cast<float>(i), 1});
    }
    return rows;
}

TEST(FieldHash, IsIndependentOfPaddingAndMemberOrder) {
    const Hash expected = hash_of(numbered_rows<PaddedRow>());
    EXPECT_EQ(hash_of(numbered_rows<PaddedRow>(0x5A)), expected);
    EXPECT_EQ(hash_of(numbered_rows<ReorderedRow>(0x33)), expected);
}

TEST(FieldHash, IsTheSameOnEveryPlatform) {
    EXPECT_EQ(hash_of(numbered_rows<PaddedRow>()).text(), "f1d27d840266f5db");
}

TEST(FieldHash, CoversEveryByteOfEveryFieldInEveryBatch) {
    std::vector<PaddedRow> rows = numbered_rows<PaddedRow>();
    const Hash plain = hash_of(rows);
    for (const std::size_t row : {0, 72, 73, 199}) {
        for (const Field& field : std::get<shape::Record>(type_of<PaddedRow>().shape).fields) {
            for (std::byte& byte : std::span{static_cast<std::byte*>(field.in(&rows[row])), field.type().size}) {
                byte ^= std::byte{1};
                EXPECT_EQ(hash_of(rows) != plain, field.meta.hashed) << field.key << " of row " << row;
                byte ^= std::byte{1};
            }
        }
    }
}

TEST(FieldHash, TellsWhereOneListEndsAndTheNextBegins) {
    using Lists = std::vector<std::vector<int>>;
    using Texts = std::vector<std::string>;
    EXPECT_NE(hash_of(Lists{{1}, {2, 3}}), hash_of(Lists{{1, 2}, {3}}));
    EXPECT_NE(hash_of(Texts{"a", "bc"}), hash_of(Texts{"ab", "c"}));
}

TEST(FieldHash, OfASharedArrayIsCachedUntilItChanges) {
    CowArray<int> array;
    array.assign(10, 1);
    const Hash ones = hash_of(array);
    const CowArray<int> copy = array;
    EXPECT_NE(copy.buffer().cached_hash(), 0);
    EXPECT_EQ(hash_of(copy), ones);
    EXPECT_EQ(copy.data(), array.data());
    array.edit()[9] = 2;
    EXPECT_NE(hash_of(array), ones);
    array.edit()[9] = 1;
    EXPECT_EQ(hash_of(array), ones);
}

} // namespace
} // namespace totality
