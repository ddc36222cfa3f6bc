/// The workshop's modal dialogs.
#pragma once

#include "workshop/table_exports.h"
#include "workshop/ui/desk.h"

namespace totality {

class Dialogs {
public:
    /// Draws the requested dialog, or the conflict dialog if there is a conflict.
    void draw(Desk& desk);
    /// Whether the user has confirmed quitting.
    bool may_quit() const { return may_quit_; }
    Dialog shown() const { return shown_; }

private:
    void open(Desk& desk);
    void ask_for_new(Desk& desk);
    void ask_for_name(Desk& desk);
    void ask_for_table(Desk& desk);
    void ask_where_to_export(Desk& desk);
    void ask_before_quitting(Desk& desk);
    void ask_whose_to_keep(Desk& desk);
    void choose_kind(Desk& desk);
    /// Returns whether Enter was pressed in it.
    bool type_into(Desk& desk, const char* caption, std::string& text);
    void check_table(const Desk& desk);
    /// Defers the action and then closes the dialog. If the action throws, the dialog stays open and shows the error.
    void attempt(Desk& desk, std::function<void()> deed);

    Dialog shown_ = Dialog::none;
    std::string kind_;
    std::string like_;
    std::string id_;
    std::string file_;
    bool decimal_comma_ = false;
    bool overwrite_ = false;
    TableExports exports_;
    std::optional<Draft> imported_;
    int imported_at_ = -1; ///< the document revision that the import was checked against
    std::vector<std::string> report_;
    std::string fault_;
    bool may_quit_ = false;
};

} // namespace totality
