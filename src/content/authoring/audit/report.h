/// Reports audit warnings about one definition, at the right location among the files that contribute to it.
#pragma once

#include "content/loading/content_pack.h"
#include "schema/key_path.h"

#include <functional>

namespace totality {

/// One file of a definition or of a definition that it extends.
struct DefFile {
    std::size_t pack = 0; ///< 0 for the base game
    const Value* table = nullptr;
    bool inherited = false;
};

using KeyPaths = std::vector<KeyPath>;

class DefReport {
public:
    /// `files` are in the order in which they apply. Files in packs before `first_editable` are not the author's, so
    /// they get no warnings about redundant fields. `defaults` returns a definition of this kind with nothing set.
    DefReport(std::vector<DefFile> files, std::size_t first_editable, std::function<Value()> defaults,
              Diagnostics& diagnostics);

    /// Warns "PATH message" about a field that cannot work as written. The location is `path`, or whichever of
    /// `related` a later file has set, since that file caused the mistake.
    void warn(const KeyPath& path, std::string_view message, const KeyPaths& related = {}) const;

    /// Like `warn`, but only if the author wrote `path` in this definition and no later file has set any of `related`.
    /// This allows a field to be inherited and then made irrelevant.
    void warn_if_written(const KeyPath& path, std::string_view message, const KeyPaths& related = {}) const;

    /// Warns "PATH has no effect: why" under the conditions of `warn_if_written`, unless the field holds its default.
    /// `why` may end with advice after a semicolon. Otherwise the advice is to remove the field.
    void ignored(const KeyPath& path, std::string_view why, const KeyPaths& related = {}) const;

    /// Warns with `text` alone, at `path` if the definition sets it itself, and otherwise at its last file.
    void note(const KeyPath& path, std::string_view text) const;

    /// Whether any of the definition's files, including inherited ones, sets `path`.
    bool has(const KeyPath& path) const;
    /// Whether one of the definition's own files sets `path`.
    bool has_own(const KeyPath& path) const;
    /// The pack that introduced the definition.
    std::size_t first_pack() const { return first_own().pack; }

private:
    struct PathMatch {
        const DefFile* file = nullptr;
        const Value* value = nullptr; ///< or its nearest existing ancestor
        bool exact = false;
        bool is_decisive = false; ///< the match is exact, or the file replaces the list that contains it
    };

    PathMatch locate(const KeyPath& path) const;
    bool is_written_last(const KeyPath& path, const KeyPaths& related) const;
    const DefFile& first_own() const;

    std::vector<DefFile> files_;
    std::size_t first_editable_;
    std::function<Value()> defaults_;
    Diagnostics& diagnostics_;
};

} // namespace totality
