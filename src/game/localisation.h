/// The language that the game is shown in. It follows `--language`, then the settings, then the system, and is loaded
/// again whenever one of its files changes.
#pragma once

#include "content/content.h"
#include "content/translation/languages.h"
#include "platform/file_info.h"

#include <list>

namespace totality {

struct LanguageOptions {
    std::filesystem::path interface_folder;
    std::vector<std::filesystem::path> packs; ///< the game's folder and its mods, unless `update` is given others
    std::string requested;                    ///< by flag, until the player chooses another
    std::vector<std::string> system;          ///< in order of preference
};

class Localisation {
public:
    explicit Localisation(LanguageOptions options)
        : options_(std::move(options)), languages_(options_.interface_folder, options_.packs) {}

    /// The reference stays valid, and follows changes of language.
    const Translator& tr() const { return tr_; }
    const std::vector<std::string>& languages() const { return languages_.codes(); }
    /// The one that is used if the settings name none.
    std::string system_language() const;
    /// The language that is in use with this setting, or soon will be.
    std::string wanted(const std::string& setting) const;
    void forget_flag() { options_.requested.clear(); }
    /// The first problem in its files since the last call, or empty.
    std::string take_error() { return std::exchange(error_, {}); }

    /// `packs` are the game's folder and the mods in use. Returns whether any text has changed. In a browser, a
    /// language takes effect once it has been downloaded.
    bool update(const std::string& setting, const std::vector<std::filesystem::path>& packs, float seconds);

    /// The content with its text in this language. The reference is valid while `content` lives, but not what it holds.
    const Content& shown(const std::shared_ptr<const Content>& content) const;

private:
    struct Copy {
        std::shared_ptr<const Content> source;
        Content translated;
        int generation = 0;
    };

    std::vector<std::optional<FileStamp>> stamps_of(const std::string& code) const;

    LanguageOptions options_;
    Languages languages_;
    Translator tr_;
    std::vector<std::optional<FileStamp>> stamps_; ///< of the files that `tr_` came from
    std::string error_;
    float seconds_to_next_poll_ = 0; ///< at the files
    int generation_ = 0;             ///< of `tr_`
    mutable std::list<Copy> copies_;
};

} // namespace totality
