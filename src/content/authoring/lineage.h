/// Finds which file sets a field, and prepares one pack's file to override it.
#pragma once

#include "content/authoring/draft.h"
#include "schema/directory.h"
#include "schema/type.h"

namespace totality {

/// Where a field's value comes from, as seen from one pack's file.
enum class Standing : std::uint8_t {
    unset,     ///< no file sets it
    inherited, ///< from a parent, or from an earlier pack
    own,
    overriding, ///< set here, replacing an inherited value
    outranked   ///< a later pack sets it
};

/// The inheritance chain of one definition. It is valid until the packs change.
class Lineage {
public:
    struct Link {
        FileKey file;
        const Value* table = nullptr;
    };

    struct Verdict {
        Standing standing = Standing::unset;
        const Link* other = nullptr; ///< the file that it inherits from, overrides or is overridden by
    };

    Lineage(std::span<const Layer> layers, FileKey file);

    /// The files of the definition's ancestors and then its own, in the order in which they apply.
    std::span<const Link> links() const { return links_; }
    /// The id that it extends, if any.
    const std::string& parent() const { return parent_; }
    Verdict judge(const KeyPath& path) const;
    /// Returns the file's text, prepared for a change at `path`. Lists are replaced whole, so if the path goes through
    /// an inherited list, that list is first copied into the file. `resolved` is the resolved definition.
    std::string text_for(const KeyPath& path, std::string text, const Value& shown) const;

private:
    /// The prefix of `path` up to the first list that is replaced whole, or all of `path` if there is none.
    std::span<const PathStep> anchor_of(const KeyPath& path) const;

    FileKey file_;
    std::vector<Link> links_;
    std::string parent_;
};

/// The smallest value that a file can give for this type: only the required fields are set.
Value least_value(const Type& type, const About& about, const Directory& directory);
Value least_verb(const shape::Verb& verb, std::size_t index, const Directory& directory);

} // namespace totality
