/// Which file says what a field is, and how one layer's file is changed to say otherwise.
#pragma once

#include "content/authoring/draft.h"
#include "schema/directory.h"
#include "schema/type.h"

namespace totality {

/// As one layer sees a field.
enum class Standing : std::uint8_t {
    unset,     ///< no file names it
    inherited, ///< from a parent, or from an earlier layer
    own,
    overriding, ///< its own, in place of one that it would inherit
    outranked   ///< a later layer names it
};

/// It is good until the layers change.
class Lineage {
public:
    struct Link {
        FileKey file;
        const Value* table = nullptr;
    };

    struct Verdict {
        Standing standing = Standing::unset;
        const Link* other = nullptr; ///< what it inherits from, overrides or is outranked by
    };

    Lineage(std::span<const Layer> layers, FileKey file);

    /// The files of its ancestors and then its own, in the order in which they are laid down.
    std::span<const Link> links() const { return links_; }
    /// The id that it extends, if any.
    const std::string& parent() const { return parent_; }
    Verdict judge(const KeyPath& path) const;
    /// The file's text, made ready for a change at `path`. A list is replaced whole, so if the path runs through one
    /// that the file inherits, the file is given a copy. `shown` is the resolved definition.
    std::string text_for(const KeyPath& path, std::string text, const Value& shown) const;

private:
    /// The path as far as the first list that is replaced whole; all of it, with none.
    std::span<const PathStep> anchor_of(const KeyPath& path) const;

    FileKey file_;
    std::vector<Link> links_;
    std::string parent_;
};

/// The least that a file may say for a new value of this type: only what is required.
Value least_value(const Type& type, const About& about, const Directory& directory);
Value least_verb(const shape::Verb& verb, std::size_t index, const Directory& directory);

} // namespace totality
