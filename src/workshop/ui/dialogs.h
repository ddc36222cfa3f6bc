/// The questions that the workshop asks.
#pragma once

#include "workshop/table_exports.h"
#include "workshop/ui/desk.h"

namespace totality {

class Dialogs {
public:
    /// Opens whichever the desk wants, or the one about a conflict.
    void draw(Desk& desk);
    /// Whether the designer has said to leave.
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
    /// Closes it, unless that throws; then it says why.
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
    int imported_at_ = -1; ///< the revision that it was checked against
    std::vector<std::string> report_;
    std::string fault_;
    bool may_quit_ = false;
};

} // namespace totality
