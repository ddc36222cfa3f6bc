#include "game/localisation.h"

#include "content/assets/built_in_fonts.h"
#include "content/translation/content_text.h"
#include "core/utf8.h"

namespace totality {
namespace {

/// Its translations, and its font if the main ones lack its script. Without that, no menu could be read.
std::vector<std::filesystem::path> files_needed_by(const std::string& code, const Languages& languages) {
    constexpr char32_t last_cyrillic = 0x52F;
    std::vector<std::filesystem::path> files = languages.files_of(code);
    const std::string name = language_name(code);
    std::string_view rest = name;
    if (const char32_t letter = pop_code_point(rest); letter > last_cyrillic)
        files.push_back(built_in_font_file(fallback_fonts_for(letter).back()));
    return files;
}

} // namespace

std::string Localisation::system_language() const {
    return languages_.best_for(options_.system).value_or(std::string{source_language});
}

std::string Localisation::wanted(const std::string& setting) const {
    return languages_.best_for(std::array{options_.requested, setting}).value_or(system_language());
}

std::vector<std::optional<FileStamp>> Localisation::stamps_of(const std::string& code) const {
    std::vector<std::optional<FileStamp>> stamps;
    for (const std::filesystem::path& file : languages_.files_of(code)) stamps.push_back(file_stamp(file));
    return stamps;
}

bool Localisation::update(const std::string& setting, const std::vector<std::filesystem::path>& packs, float seconds) {
    constexpr float poll_interval = 1;
    // The library's first content is not owned by its pointer, whose count is therefore 0.
    copies_.remove_if([](const Copy& copy) { return copy.source.use_count() == 1; });
    seconds_to_next_poll_ -= seconds;
    if (!packs.empty() && packs != options_.packs) {
        options_.packs = packs;
        languages_ = {options_.interface_folder, packs};
        seconds_to_next_poll_ = 0;
    }
    const std::string code = wanted(setting);
    if (code == tr_.language() && seconds_to_next_poll_ > 0) return false;
    const std::vector<std::filesystem::path> files = files_needed_by(code, languages_);
    if (!prefetch_files(files)) return false;
    seconds_to_next_poll_ = poll_interval;
    std::vector<std::optional<FileStamp>> stamps = stamps_of(code);
    if (stamps == stamps_ && code == tr_.language()) return false;
    stamps_ = std::move(stamps);

    Diagnostics diagnostics;
    tr_ = languages_.load(code, diagnostics);
    if (!diagnostics.ok()) error_ = diagnostics.lines().front();
    ++generation_;
    return true;
}

const Content& Localisation::shown(const std::shared_ptr<const Content>& content) const {
    if (!tr_.has_translations()) return *content;
    auto copy = std::ranges::find(copies_, content, &Copy::source);
    if (copy == copies_.end()) copy = copies_.insert(copy, {content});
    if (std::exchange(copy->generation, generation_) != generation_) copy->translated = translated(*content, tr_);
    return copy->translated;
}

} // namespace totality
