/// Finds which file sets a field, and prepares one pack's file to override it.
#pragma once

#include "content/authoring/pending_edits.h"
#include "schema/id_registry.h"
#include "schema/type.h"

namespace totality {

/// Where a field's value comes from, as seen from one pack's file.
enum class OverrideState : std::uint8_t {
    unset,     ///< no file sets it
    inherited, ///< from a parent, or from an earlier pack
    own,
    overriding, ///< set here, replacing an inherited value
    overridden  ///< a later pack sets it
};

/// The inheritance chain of one definition. It is valid until the packs change.
class FieldOrigin {
public:
    struct Link {
        FileKey file;
        const Value* table = nullptr;
    };

    struct Lookup {
        OverrideState state = OverrideState::unset;
        const Link* other = nullptr; ///< the file that it inherits from, overrides or is overridden by
    };

    FieldOrigin(std::span<const ContentPack> packs, FileKey file);

    /// The files of the definition's ancestors and then its own, in the order in which they apply.
    std::span<const Link> links() const { return links_; }
    /// The id that it extends, if any.
    const std::string& parent() const { return parent_; }
    Lookup look_up(const KeyPath& path) const;
    /// Returns the file's text, prepared for a change at `path`. Lists are replaced whole, so if the path goes through
    /// an inherited list, that list is first copied into the file. `resolved` is the resolved definition.
    std::string text_for(const KeyPath& path, std::string text, const Value& resolved) const;

private:
    std::string with_list_written_out(const KeyPath& path, std::string text, const Value& resolved) const;
    /// The prefix of `path` up to the first list that is replaced whole, or all of `path` if there is none.
    std::span<const PathStep> anchor_of(const KeyPath& path) const;

    FileKey file_;
    std::vector<Link> links_;
    std::string parent_;
};

/// The smallest value that a file can give for this type: only the required fields are set.
Value minimal_value(const Type& type, const FieldMeta& meta, const IdRegistry& registry);
Value minimal_variant(const shape::Variant& variant, std::size_t index, const IdRegistry& registry);

/// Where a file of this kind has, or would get, the value at `path`: `when.holds` is `when`, unless that is a table.
KeyPath written_path(std::string_view kind, const Value& file, KeyPath path);

} // namespace totality
