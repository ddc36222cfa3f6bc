/// The content being edited in the workshop: unsaved changes, the undo stack, and the last version without errors. It
/// needs no window.
#pragma once

#include "content/authoring/lineage.h"
#include "content/edits/history.h"
#include "game/folder_watch.h"
#include "workshop/text_merge.h"

#include <set>

namespace totality {

/// An edit was refused. Nothing has changed.
struct Declined : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Whether a change starts a new undo step, or merges into the previous one as during a drag.
enum class Gesture : std::uint8_t { begins, continues };

/// A file that has changed since it was read or saved.
struct Unsaved {
    FileKey file;
    FileText before;
    FileText after;
};

/// Uncommitted text in a text box, for a file of the target pack.
struct Typing {
    DefName def;
    KeyPath field; ///< empty when editing the whole file
    FileText base; ///< the file's text when the box gained focus
    std::string text;

    bool operator==(const Typing&) const = default;
};

class Workbench {
public:
    /// `folders` lists the game's content and then each mod. Changes go into the last. Saves are recorded in `history`
    /// (see EditHistory).
    Workbench(const std::vector<std::filesystem::path>& folders, const std::filesystem::path& history);

    /// Call every frame. Reloads files that were changed externally, and reapplies unsaved changes on top of them.
    void poll();

    const Draft& draft() const { return draft_; }
    std::size_t target() const { return target_; }
    void aim_at(std::size_t layer) {
        target_ = layer;
        ++revision_;
    }
    /// The edited content, even if it has errors.
    const Content& shown() const { return *shown_; }
    const Directory& directory() const { return directory_; }
    /// The last content without errors, or null if there has been none.
    const std::shared_ptr<const Content>& last_good() const { return good_; }
    bool is_sound() const { return good_ == shown_; }
    /// The errors, or if there are none, the audit's warnings.
    const std::vector<Diagnostics::Problem>& problems() const { return problems_; }
    /// Increases with every change to any of the above.
    int revision() const { return revision_; }

    // Each of these is one undo step, and writes to the target pack. They throw `Declined`.
    void set(const DefName& def, const KeyPath& path, const Value& value, Gesture gesture = Gesture::begins);
    /// Restores the inherited value.
    void unset(const DefName& def, const KeyPath& path);
    void copy_row(const DefName& def, const KeyPath& row);
    void lower_row(const DefName& def, const KeyPath& row);
    void remove_row(const DefName& def, const KeyPath& row);
    void rewrite(const DefName& def, const FileText& text);
    /// Commits an edit of a whole file. An external change made meanwhile is merged, or becomes a conflict.
    void finish_typing(const Typing& typing);
    void create(const DefName& def, const std::string& like);
    void rename(const DefName& def, const std::string& new_id);
    /// Applies the changes made to a copy of `edits()`.
    void take(const Draft& changed, const std::string& label);

    /// The label of the step that would be undone or redone; empty if there is none.
    std::string undo_label() const { return done_ > 0 ? steps_[done_ - 1].label : ""; }
    std::string redo_label() const { return done_ < steps_.size() ? steps_[done_].label : ""; }
    /// Each returns the definition that it changed.
    std::optional<DefName> undo();
    std::optional<DefName> redo();

    std::vector<Unsaved> unsaved() const;
    /// The unsaved files as they would be if the text edit were committed now.
    std::vector<Unsaved> unsaved_with(const Typing& typing) const;
    /// Restores edits from a recovery file.
    void restore(std::span<const Unsaved> files);
    /// Files in which an unsaved change conflicts with a change on disk.
    const std::set<FileKey>& conflicts() const { return conflicts_; }
    /// `keep_mine` also keeps the non-conflicting changes on disk. Either choice can be undone.
    void resolve_conflict(const FileKey& file, bool keep_mine);
    /// Saves all files or none. Throws `Declined` while there is a conflict, and BadFile.
    void save();

private:
    using Texts = std::map<FileKey, FileText>;
    struct Change {
        std::string label;
        Texts before;
        Texts after;
    };

    template <class Edit> void edit(const DefName& def, const KeyPath& path, Gesture gesture, Edit change);
    void apply(std::string label, const Texts& texts, Gesture gesture = Gesture::begins);
    Unsaved as_typed(const Typing& typing) const;
    void put(const Texts& texts);
    void reread(FolderWatch::Reading reading);
    void rebase_steps(const FileKey& file, const FileText& base, const FileText& theirs);
    void resolve();

    std::vector<std::filesystem::path> folders_;
    EditHistory history_;
    FolderWatch watch_;
    Draft draft_{{}};
    Diagnostics unread_; ///< from reading the files on disk
    Texts baselines_;    ///< the on-disk text of each edited file
    std::set<FileKey> conflicts_;
    std::vector<Change> steps_;
    std::size_t done_ = 0;
    std::size_t target_ = 0;
    std::shared_ptr<const Content> shown_;
    std::shared_ptr<const Content> good_;
    Directory directory_;
    std::vector<Diagnostics::Problem> problems_;
    int revision_ = 0;
};

} // namespace totality
