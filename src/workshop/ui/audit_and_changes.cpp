#include "workshop/ui/audit_and_changes.h"

#include "content/authoring/audit.h"
#include "schema/json.h"
#include "workshop/ui/browser.h"
#include "workshop/ui/widgets.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// Draws wrapped text as one clickable row.
bool finding_row(std::string_view heading, std::string_view text, Color color) {
    const std::string full_text = fmt::format("{}  {}", heading, text);
    const ImVec2 at = ImGui::GetCursorPos();
    const bool clicked =
        ImGui::Selectable("##finding", false, 0,
                          ImGui::CalcTextSize(full_text.c_str(), nullptr, false, ImGui::GetContentRegionAvail().x));
    const ImVec2 corner{ImGui::GetWindowPos().x + at.x, ImGui::GetWindowPos().y + at.y - ImGui::GetScrollY()};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddText(nullptr, 0, corner, to_imgui_color(editor_color::plain), full_text.c_str(), nullptr,
                 ImGui::GetContentRegionAvail().x);
    list.AddText(nullptr, 0, corner, to_imgui_color(color), full_text.data(), full_text.data() + heading.size(),
                 ImGui::GetContentRegionAvail().x);
    return clicked;
}

} // namespace

void draw_audit(EditorState& editor) {
    const std::vector<Diagnostics::Diagnostic>& diagnostics = editor.document.diagnostics();
    const auto copy = [&](const std::string& text) {
        ImGui::SetClipboardText(text.c_str());
        editor.set_status("Copied");
    };
    if (button(editor, "Copy as a report")) {
        std::string report = diagnostics.empty() ? "No problems.\n" : "";
        for (const Diagnostics::Diagnostic& diagnostic : diagnostics) report += diagnostic.text() + "\n";
        copy(report);
    }
    ImGui::SameLine();
    if (button(editor, "Copy as JSON")) copy(to_json(findings_as_value(diagnostics)));
    ImGui::SameLine();
    colored_text(diagnostics.empty()          ? "No problems."
                 : editor.document.is_valid() ? ""
                                              : "The sandbox keeps the last good content.",
                 editor_color::dim);
    ImGui::BeginChild("findings");
    for (std::size_t i = 0; i < diagnostics.size(); ++i) {
        const Diagnostics::Diagnostic& diagnostic = diagnostics[i];
        const std::optional<DefName> def = definition_of_file(diagnostic.file);
        ImGui::PushID(static_cast<int>(i));
        if (finding_row((def ? def->text() : diagnostic.file) +
                            (diagnostic.line > 0 ? fmt::format(":{}", diagnostic.line) : ""),
                        diagnostic.message, diagnostic.is_error ? editor_color::error : editor_color::overriding) &&
            def)
            editor.open_definition(*def, diagnostic.message.substr(0, diagnostic.message.find_first_of(" :")));
        editor.register_control(fmt::format("finding {}", i + 1));
        ImGui::PopID();
    }
    ImGui::EndChild();
}

void ChangeList::draw(EditorState& editor) {
    if (std::exchange(revision_, editor.document.revision()) != editor.document.revision()) {
        lines_.clear();
        const auto shown = [](const Value& value) {
            return value.as<std::monostate>() != nullptr ? "(not set)" : inline_toml(value).substr(0, 120);
        };
        for (const auto& [file, before, after] : editor.document.unsaved()) {
            const std::size_t count = lines_.size();
            if (!before || !after) lines_.push_back({file.def, "", after ? "is a new file" : "is to be removed"});
            for (const Difference& change :
                 after ? differences(parse_or_empty(before), parse_or_empty(after)) : std::vector<Difference>{})
                lines_.push_back(
                    {file.def, path_text(change.path),
                     fmt::format("{}:  {} → {}", path_text(change.path), shown(change.before), shown(change.after))});
            if (lines_.size() == count) lines_.push_back({file.def, "", "has changes to its text alone"});
        }
    }
    if (lines_.empty()) colored_text("Everything is saved.", editor_color::dim);
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (finding_row(lines_[i].def.text(), lines_[i].text, editor_color::own))
            editor.open_definition(lines_[i].def, lines_[i].field);
        ImGui::PopID();
    }
}

} // namespace totality
