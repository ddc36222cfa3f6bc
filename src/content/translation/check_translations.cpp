#include "content/translation/check_translations.h"

#include "content/assets/font_coverage.h"
#include "content/translation/content_text.h"
#include "content/translation/languages.h"
#include "content/translation/message_catalog.h"

#include <fmt/format.h>

namespace totality {
namespace {

FontCoverage fonts_of(const Content& content) {
    const ThemeDef& theme = content.rules().theme;
    return FontCoverage{{theme.text_font_file.bytes(), theme.number_font_file.bytes()}};
}

std::string missing_character_text(char32_t character, std::string_view text) {
    return fmt::format("no font has the character U+{:04X} in {}, so it is drawn as a box; use another, or give "
                       "theme.text_font a font that has it",
                       static_cast<std::uint32_t>(character), quote(text));
}

} // namespace

void check_translations(const Content& content, std::span<const ContentPack> packs, Diagnostics& diagnostics) {
    FontCoverage fonts = fonts_of(content);
    for (const ContentPack& pack : packs) {
        for (const auto& [code, file] :
             translation_files(pack.files_folder() / translations_folder_name, diagnostics)) {
            const std::vector<PoEntry> entries = read_po(file, diagnostics);
            MessageCatalog{}.add(entries, diagnostics);
            for (const PoEntry& entry : entries)
                for (const std::string& text : entry.translations)
                    if (const auto missing = entry.is_header() ? std::nullopt : fonts.first_missing(text))
                        diagnostics.warn(entry.location, missing_character_text(*missing, text));
        }
    }
}

void check_characters(const Content& content, std::span<const ContentPack> packs, Diagnostics& diagnostics) {
    FontCoverage fonts = fonts_of(content);
    std::set<std::string> shown; // as opposed to the names of files, for instance
    for (const ContentPack& pack : packs) {
        for (const DefinitionFile& source : pack.sources) {
            each_string(source.table, [&](const Value& value) {
                const std::string& text = *value.as<std::string>();
                const std::optional<char32_t> missing = fonts.first_missing(text);
                if (missing && shown.empty())
                    each_text(content, [&](const ContentText& found) { shown.emplace(found.text); });
                if (missing && (shown.contains(text) || source.kind == RulesDef::kind))
                    diagnostics.warn(value.location, missing_character_text(*missing, text));
            });
        }
    }
}

} // namespace totality
