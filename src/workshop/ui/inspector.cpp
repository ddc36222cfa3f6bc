#include "workshop/ui/inspector.h"

#include "content/authoring/spreadsheet_columns.h"
#include "workshop/ui/browser.h"
#include "workshop/ui/try_definition.h"
#include "workshop/ui/widgets.h"
#include <fmt/format.h>

namespace totality {

void Inspector::refresh(const EditorState& editor) {
    const ContentDocument& document = editor.document;
    if (def_ == editor.open && revision_ == document.revision()) return;
    if (std::exchange(def_, editor.open) != editor.open) form_state_ = {};
    revision_ = document.revision();
    form_state_.formula_names.clear();
    values_ = document.registry().find(def_.kind, def_.id)
                  ? definition_of(document.current(), def_.kind, def_.id, document.registry())
                  : Value{};
    origin_.emplace(document.edits().packs(), FileKey{document.target(), def_});
    text_ = document.edits().text_of({document.target(), def_});
    users_ = references_to(document.edits().packs(), def_);
    is_toml_ = parse_or_empty(text_).as<Value::Table>() != nullptr;
}

void Inspector::prepare(const EditorState& editor, float seconds) {
    refresh(editor);
    previews_.prepare(editor, values_, seconds);
}

void Inspector::draw_heading(EditorState& editor) {
    if (button(editor, "←", "Goes back to what was open before.", !editor.back_stack.empty()))
        editor.defer([&editor] {
            editor.open = editor.back_stack.back();
            editor.back_stack.pop_back();
        });
    ImGui::SameLine();
    colored_text(def_.text(), editor_color::own);
    ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - ems(10.2F));
    const std::function<void()> try_it = try_action_for(editor, def_);
    if (button(editor, "Try it", "Puts this in the sandbox. (Ctrl+T)", bool{try_it})) editor.defer(try_it);
    ImGui::SameLine();
    if (button(editor, "More…")) ImGui::OpenPopup("more");
    if (!ImGui::BeginPopup("more")) return;
    const auto item = [&](const char* label, bool enabled) {
        const bool chosen = ImGui::MenuItem(label, nullptr, false, enabled);
        editor.register_control(label);
        return chosen;
    };
    if (item("Make another like this…", true)) editor.requested_dialog = Dialog::create;
    if (item("Rename…", true)) editor.requested_dialog = Dialog::rename;
    if (item("Remove its file", text_.has_value())) {
        const auto has_file = [&](const ContentPack& pack) {
            return std::ranges::any_of(pack.sources, [&](const DefinitionFile& source) {
                return DefName{source.kind, source.id} == def_;
            });
        };
        // If another pack has a file for it, the definition stays.
        if (users_.empty() || std::ranges::count_if(editor.document.edits().packs(), has_file) > 1)
            editor.defer([&editor] { editor.document.rewrite(editor.open, std::nullopt); });
        else
            editor.requested_dialog = Dialog::remove;
    }
    ImGui::EndPopup();
}

void Inspector::draw_parent(EditorState& editor) {
    const std::string parent = origin_->parent();
    std::vector<std::string> choices{std::string{no_reference}};
    ImGui::AlignTextToFramePadding();
    colored_text("extends", editor_color::dim);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ems(7.5F));
    const auto picked = searchable_combo(editor, "extends", parent.empty() ? no_reference : parent, [&] {
        std::ranges::remove_copy(editor.document.registry().ids(def_.kind), std::back_inserter(choices), def_.id);
        return choices;
    });
    if (picked)
        editor.defer([&editor, id = choices[*picked]] {
            if (id == no_reference)
                editor.document.unset(editor.open, {"extends"});
            else
                editor.document.set(editor.open, {"extends"}, {id});
        });
    if (!parent.empty()) {
        ImGui::SameLine(0, 2);
        if (button(editor, "→", "Opens " + parent)) editor.open_definition({def_.kind, parent});
    }
    for (const auto& [meaning, color] : {std::pair{"● set here", editor_color::own},
                                         {"● overrides", editor_color::overriding},
                                         {"● inherited", editor_color::inherited}}) {
        ImGui::SameLine();
        colored_text(meaning, color);
    }
}

void Inspector::draw_text(EditorState& editor) {
    wrapped_text(editor.document.edits().path_of({editor.document.target(), def_}).string() +
                     (text_ ? "" : " does not exist yet") + ". Changes are applied when you leave the box.",
                 editor_color::dim);
    if (!is_box_active("text") && typed_so_far(editor, "text") == nullptr) text_edit_base_ = text_;
    if (std::optional<std::string> typed = text_box(editor, "text", text_edit_base_.value_or(""), {-1, -1}))
        editor.defer([&editor, text_edit = TextEdit{def_, {}, text_edit_base_, std::move(*typed)}] {
            editor.document.commit_text_edit(text_edit);
        });
    if (const std::string* so_far = typed_so_far(editor, "text"))
        editor.text_edit = {def_, {}, text_edit_base_, *so_far};
}

void Inspector::draw_users(EditorState& editor) const {
    if (users_.empty()) colored_text("No definition names it.", editor_color::dim);
    ImGui::BeginChild("users");
    for (std::size_t i = 0; i < users_.size(); ++i) {
        const auto& [user, path] = users_[i];
        ImGui::PushID(static_cast<int>(i));
        if (selectable_row(user.text(), false, path_text(path))) editor.open_definition(user, path_text(path));
        editor.register_control("user " + user.text());
        ImGui::PopID();
    }
    ImGui::EndChild();
}

void Inspector::draw(EditorState& editor) {
    draw_heading(editor);
    if (values_.as<std::monostate>() != nullptr)
        return wrapped_text("There is no such definition now. Choose one from the list, or make one with New.",
                            editor_color::dim);
    int shown_diagnostics = 0;
    for (const Diagnostics::Diagnostic& diagnostic : editor.document.diagnostics())
        if (definition_of_file(diagnostic.file) == def_ && ++shown_diagnostics <= 3)
            wrapped_text((diagnostic.line > 0 ? "Line " + std::to_string(diagnostic.line) + ": " : "") +
                             diagnostic.message,
                         diagnostic.is_error ? editor_color::error : editor_color::overriding);
    if (!ImGui::BeginTabBar("views")) return;
    ImGui::PushID(def_.text().c_str());
    const bool in_fields = ImGui::BeginTabItem(
        "Fields", nullptr, !editor.scroll_to_field.empty() && is_toml_ ? ImGuiTabItemFlags_SetSelected : 0);
    editor.register_control("Fields");
    if (in_fields) {
        draw_parent(editor);
        ImGui::BeginChild("fields");
        editor.control_positions.push_back({"fields",
                                            {Value::List{{std::int64_t{std::lround(ImGui::GetWindowPos().x + 2)}},
                                                         {std::int64_t{std::lround(ImGui::GetWindowPos().y + 20)}}}}});
        previews_.draw(editor);
        FieldForm{editor, *origin_, form_state_}.draw_record(type_of_kind(def_.kind), values_, {});
        ImGui::EndChild();
        editor.scroll_to_field.clear();
        ImGui::EndTabItem();
    }
    const bool in_text = ImGui::BeginTabItem("Text", nullptr, is_toml_ ? 0 : ImGuiTabItemFlags_SetSelected);
    editor.register_control("Text");
    if (in_text) {
        draw_text(editor);
        ImGui::EndTabItem();
    }
    const bool in_users = ImGui::BeginTabItem(fmt::format("Used by ({})###users", users_.size()).c_str());
    editor.register_control("Used by");
    if (in_users) {
        draw_users(editor);
        ImGui::EndTabItem();
    }
    ImGui::PopID();
    ImGui::EndTabBar();
}

} // namespace totality
