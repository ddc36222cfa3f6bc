/// Finds and loads a game's languages. The interface and each content pack keep theirs in a `translations` folder, as
/// one CODE.po for each language.
#pragma once

#include "content/translation/translator.h"
#include "schema/diagnostics.h"

#include <filesystem>
#include <map>

namespace totality {

constexpr std::string_view translations_folder_name = "translations";

/// Gives a code its standard form: "pt_br.UTF-8" is "pt-BR", and "zh_CN" is "zh-Hans". Empty if it is not a code.
std::string language_code(std::string_view typed);

/// The language's name in itself, or its code if that is not known.
std::string language_name(std::string_view code);

/// The .po files of one folder, by language. Reports any that is not named after one.
std::map<std::string, std::filesystem::path> translation_files(const std::filesystem::path& folder,
                                                               Diagnostics& diagnostics);

class ZippedMod;

class Languages {
public:
    Languages() = default;
    /// `packs` are the game's folder and then each mod's folder or zip. The interface's translations are used only for
    /// a language that one of those has.
    Languages(const std::filesystem::path& interface_folder, std::span<const std::filesystem::path> packs);

    /// English, and then the others by code.
    const std::vector<std::string>& codes() const { return codes_; }
    /// The code that best suits the first of `wanted` that any does. None if there is none.
    std::optional<std::string> best_for(std::span<const std::string> wanted) const;

    /// In the order that they are applied.
    std::vector<std::filesystem::path> files_of(const std::string& code) const;
    /// Whatever is reported is left out, and the rest is used.
    Translator load(const std::string& code, Diagnostics& diagnostics) const;

private:
    std::vector<std::string> codes_{std::string{source_language}};
    std::vector<std::map<std::string, std::filesystem::path>> folders_;
    std::vector<std::shared_ptr<const ZippedMod>> unzipped_; ///< keeps their files
};

} // namespace totality
