#include "client/text/text_shaper.h"

#include "content/translation/translator.h"
#include "core/utf8.h"

#include <fribidi/fribidi.h>
#include <hb.h>

#include <algorithm>
#include <array>
#include <utility>

namespace totality {

/// Characters that share a font, a script and a direction.
struct TextShaper::Run {
    std::size_t start;
    std::size_t length;
    const FontFace* face; ///< null while it is being downloaded
    hb_script_t script;
    FriBidiLevel level; ///< odd for right to left
};

namespace {

std::vector<FriBidiLevel> embedding_levels(const std::vector<std::uint32_t>& characters, std::string_view language) {
    constexpr std::uint32_t first_right_to_left = 0x590;
    std::vector<FriBidiLevel> levels(characters.size());
    if (std::ranges::all_of(characters, [](std::uint32_t character) { return character < first_right_to_left; }))
        return levels;
    const auto count = static_cast<FriBidiStrIndex>(characters.size());
    std::vector<FriBidiCharType> types(characters.size());
    std::vector<FriBidiBracketType> brackets(characters.size());
    fribidi_get_bidi_types(characters.data(), count, types.data());
    fribidi_get_bracket_types(characters.data(), count, types.data(), brackets.data());
    // In a right-to-left language, a message may well begin with a name in Latin letters. Otherwise that letter
    // decides.
    constexpr std::array right_to_left_languages{"ar", "fa", "he", "ur", "yi"};
    const bool is_right_to_left =
        std::ranges::count(right_to_left_languages, primary_subtag(language)) > 0 &&
        std::ranges::any_of(types, [](FriBidiCharType type) { return FRIBIDI_IS_RTL(type) != 0; });
    FriBidiParType direction = is_right_to_left ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_ON;
    if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), count, &direction, levels.data()) == 0)
        throw std::bad_alloc{};
    return levels;
}

/// Rule L2 of the Unicode bidirectional algorithm.
void put_in_visual_order(auto& runs) {
    int highest = 0;
    for (const auto& run : runs) highest = std::max<int>(highest, run.level);
    for (int level = highest; level > 0; --level) {
        const auto is_inside = [&](const auto& run) { return run.level >= level; };
        for (auto first = runs.begin(); (first = std::find_if(first, runs.end(), is_inside)) != runs.end();) {
            const auto last = std::find_if_not(first, runs.end(), is_inside);
            std::reverse(std::exchange(first, last), last);
        }
    }
}

bool is_combining_mark(std::uint32_t character) {
    const hb_unicode_general_category_t category =
        hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
    return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK;
}

} // namespace

std::string_view direction_mark_for(std::string_view paragraph) {
    while (!paragraph.empty())
        if (const FriBidiCharType type = fribidi_get_bidi_type(pop_code_point(paragraph)); FRIBIDI_IS_LETTER(type) != 0)
            return FRIBIDI_IS_RTL(type) != 0 ? "\u200F" : "";
    return "";
}

std::vector<TextShaper::Run> TextShaper::runs_of(const std::vector<std::uint32_t>& characters,
                                                 bool& is_complete) const {
    const auto face_for = [&](char32_t character) {
        const auto own = std::ranges::find_if(faces_, [&](const FontFace* face) { return face->has(character); });
        if (own != faces_.end()) return *own;
        const auto [face, is_pending] = library_->fallback_for(character);
        is_complete = is_complete && !is_pending;
        return face != nullptr || is_pending ? face : faces_.front(); // which draws a box
    };
    const std::vector<FriBidiLevel> levels = embedding_levels(characters, language_);
    std::vector<Run> runs;
    for (std::size_t i = 0; i < characters.size(); ++i) {
        hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), characters[i]);
        const bool is_accent = script == HB_SCRIPT_INHERITED && is_combining_mark(characters[i]);
        if (script == HB_SCRIPT_INHERITED) script = HB_SCRIPT_COMMON;
        // An accent stays with its letter, which HarfBuzz may compose it with.
        const FontFace* face =
            !runs.empty() && (is_accent || is_invisible(characters[i])) ? runs.back().face : face_for(characters[i]);
        if (runs.empty() || runs.back().face != face || runs.back().level != levels[i] ||
            (script != runs.back().script && script != HB_SCRIPT_COMMON && runs.back().script != HB_SCRIPT_COMMON))
            runs.push_back({i, 0, face, script, levels[i]});
        ++runs.back().length;
        if (script != HB_SCRIPT_COMMON) runs.back().script = script;
    }
    put_in_visual_order(runs);
    return runs;
}

void TextShaper::shape_run(const std::vector<std::uint32_t>& characters, const Run& run, ShapedLine& line) const {
    constexpr float usual_x_height = 0.5F;
    const std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> buffer{hb_buffer_create(), hb_buffer_destroy};
    hb_buffer_add_utf32(buffer.get(), characters.data(), static_cast<int>(characters.size()),
                        static_cast<unsigned>(run.start), static_cast<int>(run.length));
    hb_buffer_set_direction(buffer.get(), run.level % 2 == 0 ? HB_DIRECTION_LTR : HB_DIRECTION_RTL);
    hb_buffer_set_script(buffer.get(), run.script);
    hb_buffer_set_language(buffer.get(), hb_language_from_string(language_.c_str(), -1));
    // A mark with no letter before it, as on a key's label, gets a dotted circle.
    if (run.start == 0) hb_buffer_set_flags(buffer.get(), HB_BUFFER_FLAG_BOT);
    // Lining figures, since an old-style 11 reads as II.
    std::vector<hb_feature_t> features{{HB_TAG('l', 'n', 'u', 'm'), 1, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END}};
    // Inter's contextual forms would turn the x of a code such as "3x4" into a times sign.
    if (run.script == HB_SCRIPT_LATIN || run.script == HB_SCRIPT_COMMON)
        features.push_back({HB_TAG('c', 'a', 'l', 't'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END});
    hb_shape(run.face->handle(), buffer.get(), features.data(), static_cast<unsigned>(features.size()));

    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    const float scale =
        run.face == faces_.front() ? 1 : std::clamp(first_face().x_height() / usual_x_height, 0.8F, 1.1F);
    const auto in_ems = [&](hb_position_t length) { return static_cast<float>(length) * scale / FontFace::units; };
    for (unsigned i = 0; i < count; ++i) {
        line.glyphs.push_back({run.face,
                               GlyphId{glyphs[i].codepoint},
                               {line.width + in_ems(positions[i].x_offset), -in_ems(positions[i].y_offset)},
                               scale});
        line.width += in_ems(positions[i].x_advance);
    }
}

const ShapedLine& TextShaper::shape(std::string_view text) {
    constexpr std::size_t max_cached_lines = 4096;
    if (const auto cached = cache_.find(text); cached != cache_.end() && cached->second.is_complete)
        return cached->second;
    if (cache_.size() >= max_cached_lines) cache_.clear();

    std::vector<std::uint32_t> characters;
    for (std::string_view rest = text; !rest.empty();) characters.push_back(std::max(pop_code_point(rest), U' '));
    ShapedLine& line = cache_[std::string{text}] = {};
    for (const Run& run : runs_of(characters, line.is_complete)) {
        if (run.face != nullptr)
            shape_run(characters, run, line);
        else
            line.width += 0.8F * static_cast<float>(run.length);
    }
    return line;
}

} // namespace totality
