/// The content as a designer is changing it: what is unsaved, what can be undone, and the last of it that had no error.
/// It needs no window.
#pragma once

#include "content/authoring/lineage.h"
#include "content/edits/history.h"
#include "game/folder_watch.h"
#include "workshop/text_merge.h"

#include <set>

namespace totality {

/// Why something was not done. Nothing has changed.
struct Declined : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Whether a change goes on from the one before, as in a drag, and is undone with it.
enum class Gesture : std::uint8_t { begins, continues };

/// A file that differs from what it was when it was read or saved.
struct Unsaved {
    FileKey file;
    FileText before;
    FileText after;
};

/// Text that is being typed into a box, for the target's file.
struct Typing {
    DefName def;
    KeyPath field; ///< empty for the file's whole text
    FileText base; ///< that whole text as it was when the box was entered
    std::string text;

    bool operator==(const Typing&) const = default;
};

class Workbench {
public:
    /// The game's, and then each mod's. Changes go into the last. Saves are recorded in `history` (see EditHistory).
    Workbench(const std::vector<std::filesystem::path>& folders, const std::filesystem::path& history);

    /// For every frame. A file that is saved elsewhere is taken in, with any unsaved changes made again on it.
    void poll();

    const Draft& draft() const { return draft_; }
    std::size_t target() const { return target_; }
    void aim_at(std::size_t layer) {
        target_ = layer;
        ++revision_;
    }
    /// Whatever its errors.
    const Content& shown() const { return *shown_; }
    const Directory& directory() const { return directory_; }
    /// Null if there has been none.
    const std::shared_ptr<const Content>& last_good() const { return good_; }
    bool is_sound() const { return good_ == shown_; }
    /// Errors; or with none, the audit's warnings.
    const std::vector<Diagnostics::Problem>& problems() const { return problems_; }
    /// Counts every change to any of the above.
    int revision() const { return revision_; }

    // Each of these is one step, in the target's files. They throw Declined.
    void set(const DefName& def, const KeyPath& path, const Value& value, Gesture gesture = Gesture::begins);
    /// Back to what it inherits.
    void unset(const DefName& def, const KeyPath& path);
    void copy_row(const DefName& def, const KeyPath& row);
    void lower_row(const DefName& def, const KeyPath& row);
    void remove_row(const DefName& def, const KeyPath& row);
    void rewrite(const DefName& def, const FileText& text);
    /// Of a file's whole text. Whatever was saved elsewhere meanwhile is merged with it, or becomes a conflict.
    void finish_typing(const Typing& typing);
    void create(const DefName& def, const std::string& like);
    void rename(const DefName& def, const std::string& new_id);
    /// Whatever has been written to a copy of `draft`.
    void take(const Draft& changed, const std::string& label);

    /// What would be undone or redone; empty if nothing.
    std::string undo_label() const { return done_ > 0 ? steps_[done_ - 1].label : ""; }
    std::string redo_label() const { return done_ < steps_.size() ? steps_[done_].label : ""; }
    /// Each returns the definition that it changed.
    std::optional<DefName> undo();
    std::optional<DefName> redo();

    std::vector<Unsaved> unsaved() const;
    /// The same, as it would be if the typing ended now.
    std::vector<Unsaved> unsaved_with(const Typing& typing) const;
    /// Takes up what an earlier workshop left unsaved.
    void restore(std::span<const Unsaved> files);
    /// Files in which the same thing was changed both here and on the disk.
    const std::set<FileKey>& conflicts() const { return conflicts_; }
    /// Keeping mine keeps the disk's other changes too. Either way can be undone.
    void resolve_conflict(const FileKey& file, bool keep_mine);
    /// All files or none. Throws Declined while there is a conflict, and BadFile.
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
    Diagnostics unread_; ///< of the files on the disk
    Texts baselines_;    ///< of each file that has been written to: what the disk held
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
