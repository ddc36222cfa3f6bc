/// The content being edited in the workshop: unsaved changes, the undo stack, and the last version without errors. It
/// needs no window.
#pragma once

#include "content/authoring/field_origin.h"
#include "content/edits/history.h"
#include "game/folder_watcher.h"
#include "workshop/text_merge.h"

#include <set>

namespace totality {

/// An edit was refused. Nothing has changed.
struct EditError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Whether a change starts a new undo step, or merges into the previous one as during a drag.
enum class UndoMerge : std::uint8_t { new_step, with_previous };

/// A file that has changed since it was read or saved.
struct UnsavedFile {
    FileKey file;
    FileText before;
    FileText after;
};

/// Uncommitted text in a text box, for a file of the target pack.
struct TextEdit {
    DefName def;
    KeyPath field; ///< empty when editing the whole file
    FileText base; ///< the file's text when the box gained focus
    std::string text;

    bool operator==(const TextEdit&) const = default;
};

class ContentDocument {
public:
    /// `folders` lists the game's content and then each mod. Changes go into the last. Saves are recorded in `history`
    /// (see EditHistory).
    ContentDocument(const std::vector<std::filesystem::path>& folders, const std::filesystem::path& history);

    /// Call every frame. Reloads files that were changed externally, and reapplies unsaved changes on top of them.
    void poll();

    const PendingEdits& edits() const { return edits_; }
    std::size_t target() const { return target_; }
    void set_target(std::size_t pack) {
        target_ = pack;
        ++revision_;
    }
    /// The edited content, even if it has errors.
    const Content& current() const { return *current_; }
    const IdRegistry& registry() const { return registry_; }
    /// The last content without errors, or null if there has been none.
    const std::shared_ptr<const Content>& last_good() const { return last_good_; }
    bool is_valid() const { return last_good_ == current_; }
    /// The errors, or if there are none, the audit's warnings.
    const std::vector<Diagnostics::Diagnostic>& diagnostics() const { return diagnostics_; }
    /// Increases with every change to any of the above.
    int revision() const { return revision_; }

    // Each of these is one undo step, and writes to the target pack. They throw `EditError`.
    void set(const DefName& def, const KeyPath& path, const Value& value, UndoMerge merge = UndoMerge::new_step);
    /// Restores the inherited value.
    void unset(const DefName& def, const KeyPath& path);
    void copy_row(const DefName& def, const KeyPath& row);
    void move_row_down(const DefName& def, const KeyPath& row);
    void remove_row(const DefName& def, const KeyPath& row);
    void rewrite(const DefName& def, const FileText& text);
    /// Commits an edit of a whole file. An external change made meanwhile is merged, or becomes a conflict.
    void commit_text_edit(const TextEdit& text_edit);
    void create(const DefName& def, const std::string& parent);
    void rename(const DefName& def, const std::string& new_id);
    /// Applies the changes made to a copy of `edits()`.
    void apply_edits(const PendingEdits& changed, const std::string& label);

    /// The label of the step that would be undone or redone; empty if there is none.
    std::string undo_label() const { return applied_count_ > 0 ? steps_[applied_count_ - 1].label : ""; }
    std::string redo_label() const { return applied_count_ < steps_.size() ? steps_[applied_count_].label : ""; }
    /// Each returns the definition that it changed.
    std::optional<DefName> undo();
    std::optional<DefName> redo();

    std::vector<UnsavedFile> unsaved() const;
    /// The unsaved files as they would be if the text edit were committed now.
    std::vector<UnsavedFile> unsaved_with(const TextEdit& text_edit) const;
    /// Restores edits from a recovery file.
    void restore(std::span<const UnsavedFile> files);
    /// Files in which an unsaved change conflicts with a change on disk.
    const std::set<FileKey>& conflicts() const { return conflicts_; }
    /// `keep_mine` also keeps the non-conflicting changes on disk. Either choice can be undone.
    void resolve_conflict(const FileKey& file, bool keep_mine);
    /// Saves all files or none. Throws `EditError` while there is a conflict, and `FileError`.
    void save();

private:
    using Texts = std::map<FileKey, FileText>;
    struct Change {
        std::string label;
        Texts before;
        Texts after;
    };

    template <class Edit> void edit(const DefName& def, const KeyPath& path, UndoMerge merge, Edit change);
    void apply(std::string label, const Texts& texts, UndoMerge merge = UndoMerge::new_step);
    UnsavedFile with_text_edit(const TextEdit& text_edit) const;
    void write_texts(const Texts& texts);
    void reload_from_disk(FolderWatcher::ScanResult reading);
    void rebase_steps(const FileKey& file, const FileText& base, const FileText& theirs);
    void resolve();

    std::vector<std::filesystem::path> folders_;
    EditHistory history_;
    FolderWatcher watch_;
    PendingEdits edits_{{}};
    Diagnostics read_diagnostics_; ///< from reading the files on disk
    Texts baselines_;              ///< the on-disk text of each edited file
    std::set<FileKey> conflicts_;
    std::vector<Change> steps_;
    std::size_t applied_count_ = 0;
    std::size_t target_ = 0;
    std::shared_ptr<const Content> current_;
    std::shared_ptr<const Content> last_good_;
    IdRegistry registry_;
    std::vector<Diagnostics::Diagnostic> diagnostics_;
    int revision_ = 0;
};

} // namespace totality
