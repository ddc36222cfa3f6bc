#include "content/translation/languages.h"

#include "content/assets/asset.h"
#include "content/loading/zipped_mod.h"
#include "content/translation/message_catalog.h"
#include "platform/files.h"

#include <algorithm>
#include <cctype>

namespace totality {

std::string language_code(std::string_view typed) {
    std::string code;
    // gettext names a script after an @.
    const std::string_view script = typed.ends_with("@latin") ? "-Latn" : typed.ends_with("@cyrillic") ? "-Cyrl" : "";
    typed = typed.substr(0, typed.find_first_of(".@"));
    for (std::size_t start = 0, end = 0; start <= typed.size(); start = end + 1) {
        end = std::min(typed.find_first_of("-_", start), typed.size());
        const std::string_view subtag = typed.substr(start, end - start);
        if (subtag.size() < 2 || subtag.size() > (start == 0 ? 3 : 8)) return {};
        if (start > 0) code += '-';
        for (std::size_t i = 0; i < subtag.size(); ++i) {
            const auto letter = static_cast<unsigned char>(subtag[i]);
            if (letter >= 0x80 || (start == 0 ? std::isalpha(letter) : std::isalnum(letter)) == 0) return {};
            // A region is in capitals, and a script starts with one.
            const bool is_capital = start > 0 && (subtag.size() == 2 || (subtag.size() == 4 && i == 0));
            code += static_cast<char>(is_capital ? std::toupper(letter) : std::tolower(letter));
        }
    }
    if (!script.empty()) return std::string{primary_subtag(code)}.append(script);
    if (primary_subtag(code) != "zh") return code;
    const bool is_traditional = code.starts_with("zh-Hant") || code == "zh-TW" || code == "zh-HK" || code == "zh-MO";
    return is_traditional ? "zh-Hant" : "zh-Hans";
}

std::string language_name(std::string_view code) {
    constexpr auto own_names = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"ar", "العربية"},      {"bg", "Български"},  {"ca", "Català"},     {"cs", "Čeština"},
         {"cy", "Cymraeg"},      {"da", "Dansk"},      {"de", "Deutsch"},    {"el", "Ελληνικά"},
         {"en", "English"},      {"es", "Español"},    {"fa", "فارسی"},      {"fi", "Suomi"},
         {"fr", "Français"},     {"he", "עברית"},      {"hi", "हिन्दी"},      {"hu", "Magyar"},
         {"id", "Indonesia"},    {"it", "Italiano"},   {"ja", "日本語"},     {"ko", "한국어"},
         {"nb", "Norsk"},        {"nl", "Nederlands"}, {"pl", "Polski"},     {"pt", "Português"},
         {"ro", "Română"},       {"ru", "Русский"},    {"sv", "Svenska"},    {"th", "ไทย"},
         {"tr", "Türkçe"},       {"uk", "Українська"}, {"vi", "Tiếng Việt"}, {"zh-Hans", "简体中文"},
         {"zh-Hant", "繁體中文"}});
    for (const auto& [known, name] : own_names) {
        if (code == known) return std::string{name};
        if (primary_subtag(code) == known)
            return std::string{name}.append(" (").append(code.substr(known.size() + 1)) + ")";
    }
    return std::string{code};
}

std::map<std::string, std::filesystem::path> translation_files(const std::filesystem::path& folder,
                                                               Diagnostics& diagnostics) {
    std::error_code absent;
    std::vector<std::filesystem::path> paths{std::filesystem::directory_iterator{folder, absent}, {}};
    std::ranges::sort(paths);
    std::map<std::string, std::filesystem::path> files;
    for (const std::filesystem::path& path : paths) {
        const std::string name = path.filename().string();
        const bool is_po = lowercase_extension(path) == ".po";
        if (name.starts_with('.') || (!is_po && !name.ends_with(".po.txt"))) continue;
        const SourceLocation location = file_location(path.string());
        const std::string code = is_po && !path.stem().has_extension() ? language_code(path.stem().string()) : "";
        if (code.empty())
            diagnostics.error(location, "name it CODE.po, after its language, such as de.po or pt-BR.po");
        else if (!is_within(path, folder.parent_path()))
            diagnostics.error(location, "is a link that leads out of its mod");
        else if (const auto [first, is_new] = files.try_emplace(code, path); !is_new)
            diagnostics.error(location, "is for the same language as " + first->second.filename().string());
    }
    return files;
}

Languages::Languages(const std::filesystem::path& interface_folder, std::span<const std::filesystem::path> packs) {
    Diagnostics ignored; // `check` reports them
    folders_.push_back(translation_files(interface_folder, ignored));
    std::set<std::string> found;
    for (std::filesystem::path pack : packs) {
        try {
            if (is_zipped_mod(pack))
                pack = unzipped_.emplace_back(std::make_shared<const ZippedMod>(pack, ignored))->folder();
        } catch (const FileError&) {
            continue; // loading the mod reports it
        }
        folders_.push_back(translation_files(pack / translations_folder_name, ignored));
        for (const auto& [code, file] : folders_.back()) found.insert(code);
    }
    found.erase(codes_.front());
    codes_.insert(codes_.end(), found.begin(), found.end());
}

std::optional<std::string> Languages::best_for(std::span<const std::string> wanted) const {
    for (const std::string& typed : wanted) {
        const std::string code = language_code(typed);
        if (std::ranges::count(codes_, code) > 0) return code;
        const auto related = std::ranges::find(codes_, primary_subtag(code), primary_subtag);
        if (related != codes_.end()) return *related;
    }
    return std::nullopt;
}

std::vector<std::filesystem::path> Languages::files_of(const std::string& code) const {
    // A regional language is laid over the general one.
    std::vector<std::string> layers{code};
    if (primary_subtag(code) != code) layers.emplace(layers.begin(), primary_subtag(code));
    std::vector<std::filesystem::path> files;
    for (const auto& folder : folders_)
        for (const std::string& layer : layers)
            if (const auto file = folder.find(layer); file != folder.end()) files.push_back(file->second);
    return files;
}

Translator Languages::load(const std::string& code, Diagnostics& diagnostics) const {
    auto catalog = std::make_shared<MessageCatalog>();
    for (const std::filesystem::path& file : files_of(code)) catalog->add(read_po(file, diagnostics), diagnostics);
    return {code, catalog->empty() ? nullptr : catalog};
}

} // namespace totality
