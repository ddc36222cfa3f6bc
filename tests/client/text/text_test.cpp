#include "client/text/line_wrap.h"
#include "client/text/text_shaper.h"
#include "content/assets/built_in_fonts.h"
#include "core/utf8.h"

#include <gmock/gmock.h>

namespace totality {
namespace {

struct SerifShaper {
    FontLibrary library;
    TextShaper shaper{{&library.require(serif_font)}, library, "en"};

    std::vector<GlyphId> glyphs_of(std::string_view text) {
        std::vector<GlyphId> ids;
        for (const ShapedGlyph& glyph : shaper.shape(text).glyphs) ids.push_back(glyph.id);
        return ids;
    }
};

TEST(TextShaping, EveryScriptFindsAFontAndHasInk) {
    SerifShaper text;
    for (const char* word : {"魔女のカード", "마녀", "女巫，", "Phù_thủy_đẹp", "Vrăjitoareașț", "Ґанок_їжак", "ไฟหก",
                             "ساحرة", "מכשפה", "चुड़ैल", "ჯადოქარი", "♠★→"})
        for (const ShapedGlyph& glyph : text.shaper.shape(word).glyphs) {
            EXPECT_NE(glyph.id, GlyphId{}) << word;
            EXPECT_THAT(glyph.face->rasterize(glyph.id, 24, 0).coverage, testing::Contains(testing::Gt(60))) << word;
        }
    EXPECT_THAT(text.glyphs_of("\U00013000"), testing::ElementsAre(GlyphId{}));
}

TEST(TextShaping, ArabicJoinsAndAccentsCompose) {
    SerifShaper text;
    const std::vector<GlyphId> joined = text.glyphs_of("ععع");
    EXPECT_EQ(std::set(joined.begin(), joined.end()).size(), 3);
    EXPECT_THAT(joined, testing::Not(testing::Contains(text.glyphs_of("ع").front())));
    EXPECT_EQ(text.glyphs_of("e\u0323\u0302"), text.glyphs_of("ệ"));
}

TEST(TextShaping, RightToLeftTextIsReversedAndItsNumbersAreNot) {
    SerifShaper text;
    std::vector<GlyphId> expected;
    for (const char* letter : {"a", " ", "1", "2", " ", "ב", "א"}) expected.push_back(text.glyphs_of(letter).front());
    EXPECT_EQ(text.glyphs_of("a אב 12"), expected);
}

TEST(TextShaping, ALineThatBeginsInLatinKeepsTheDirectionOfItsParagraphOrLanguage) {
    SerifShaper text;
    const GlyphId hebrew = text.glyphs_of("א").front();
    EXPECT_NE(text.glyphs_of("a א").front(), hebrew);
    EXPECT_EQ(text.glyphs_of(std::string{direction_mark_for("12 ב a א")} + "a א").front(), hebrew);
    text.shaper = {{&text.library.require(serif_font)}, text.library, "he-IL"};
    EXPECT_EQ(text.glyphs_of("a א").front(), text.glyphs_of("א").front());
}

TEST(TextShaping, ADamagedFontOrTextDrawsBoxes) {
    FontLibrary library;
    const FontFace broken{std::string{library.require(sans_font).bytes().substr(0, 300)}};
    TextShaper shaper{{&broken}, library, "en"};
    EXPECT_EQ(shaper.shape("a\xFF").glyphs.size(), 2);
}

std::vector<std::string_view> wrapped_at(std::string_view text, float graphemes) {
    return wrap_text(text, graphemes, [](std::string_view part) {
        float count = 0;
        for (; !part.empty(); part.remove_prefix(grapheme_length(part))) ++count;
        return count;
    });
}

TEST(LineWrapping, KeepsNumbersWithTheirSignsAndUnits) {
    using testing::ElementsAre;
    EXPECT_THAT(wrapped_at("blast within 2.5 m, twice", 17), ElementsAre("blast within", "2.5 m, twice"));
    EXPECT_THAT(wrapped_at("damage –20% always", 8), ElementsAre("damage", "–20%", "always"));
    EXPECT_THAT(wrapped_at("first\nsecond line", 40), ElementsAre("first", "second line"));
}

TEST(LineWrapping, BreaksScriptsWithoutSpaces) {
    using testing::ElementsAre;
    EXPECT_THAT(wrapped_at("女巫施法，敌人倒下。", 4), ElementsAre("女巫施", "法，敌人", "倒下。"));
    EXPECT_THAT(wrapped_at("ที่นี่ที่นั่น", 2), ElementsAre("ที่นี่", "ที่นั่", "น"));
}

} // namespace
} // namespace totality
