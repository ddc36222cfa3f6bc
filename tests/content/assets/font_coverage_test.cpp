#include "content/assets/built_in_fonts.h"
#include "content/assets/font_coverage.h"
#include "core/random.h"
#include "schema/read_file.h"

#include <gtest/gtest.h>

namespace totality {
namespace {

TEST(FontCoverage, AGamesOwnFontAddsItsCharactersAndDamageToItIsHarmless) {
    constexpr const char* private_use = "\uE8BF"; // only the serif has this one
    Diagnostics diagnostics;
    const std::string font = read_bytes(built_in_font_file(serif_font), mebibyte, "", diagnostics).value();
    EXPECT_EQ(FontCoverage{}.first_missing("ș語ก\u200D"), std::nullopt);
    EXPECT_EQ(FontCoverage{}.first_missing("a\u0E00"), U'\u0E00');
    EXPECT_EQ(FontCoverage{{font}}.first_missing("\U00013153"), U'\U00013153');
    EXPECT_NE(FontCoverage{}.first_missing(private_use), std::nullopt);
    EXPECT_EQ(FontCoverage{{font}}.first_missing(private_use), std::nullopt);

    const std::size_t record = font.find("cmap");
    std::size_t cmap = 0;
    for (const unsigned char byte : font.substr(record + 8, 4)) cmap = cmap * 256 + byte;
    Random random = random_stream(1, "font");
    for (int i = 0; i < 200; ++i) {
        std::string damaged = font;
        damaged[i % 2 == 0 ? record + 8 + random.below(4) : cmap + random.below(64)] =
            static_cast<char>(random.below(256));
        EXPECT_NO_THROW(FontCoverage{{damaged}}.first_missing("é\U00013153"));
    }
}

} // namespace
} // namespace totality
