/// Places the warnings about one definition in the files that it is made from.
#pragma once

#include "content/mods.h"
#include "schema/key_path.h"

#include <functional>

namespace totality {

/// One file of a definition or of a definition that it extends.
struct DefFile {
    std::size_t layer = 0; ///< 0 for the game's own
    const Value* table = nullptr;
    bool inherited = false;
};

using KeyPaths = std::vector<KeyPath>;

class DefReport {
public:
    /// `files` are in the order in which they apply. Files of layers before `first_editable` are not the author's to
    /// tidy. `defaults` gives a definition of this kind in which nothing is set.
    DefReport(std::vector<DefFile> files, std::size_t first_editable, std::function<Value()> defaults,
              Diagnostics& diagnostics);

    /// "PATH cause", for something that cannot do what it says. It is placed at `path`, or at whichever of `related` a
    /// later file has set, since that file brought it about.
    void warn(const KeyPath& path, std::string_view cause, const KeyPaths& related = {}) const;

    /// The same, but only if the author wrote `path` in this definition, and no later file has set any of `related`.
    /// So a field may be inherited and then made irrelevant.
    void warn_if_written(const KeyPath& path, std::string_view cause, const KeyPaths& related = {}) const;

    /// "PATH has no effect: why", on the same terms, unless the field holds its default. Advice follows a
    /// semicolon in `why`; with none, it is to remove the field.
    void ignored(const KeyPath& path, std::string_view why, const KeyPaths& related = {}) const;

    /// Just the text, at the definition's own key, or else at its last file.
    void note(const KeyPath& path, std::string_view text) const;

    /// Whether any of its files, or of those that it inherits from, sets this.
    bool has(const KeyPath& path) const;
    /// Whether one of its own does.
    bool has_own(const KeyPath& path) const;
    /// The layer that introduced it.
    std::size_t first_layer() const { return first_own().layer; }

private:
    struct Location {
        const DefFile* file = nullptr;
        const Value* value = nullptr; ///< or the nearest thing that would hold it
        bool exact = false;
        bool decides = false; ///< it is exact, or the file replaces the list that holds it
    };

    Location locate(const KeyPath& path) const;
    bool is_written_last(const KeyPath& path, const KeyPaths& related) const;
    const DefFile& first_own() const;

    std::vector<DefFile> files_;
    std::size_t first_editable_;
    std::function<Value()> defaults_;
    Diagnostics& diagnostics_;
};

} // namespace totality
