#include "workshop/ui/trigger_log_tab.h"

#include "content/rules/meta_progress.h"
#include "workshop/ui/widgets.h"

#include <fmt/format.h>
#include <imgui.h>

namespace totality {

void draw_trigger_log(EditorState& editor) {
    const Sandbox& sandbox = editor.sandbox;
    const Content& content = sandbox.content();
    const State& state = sandbox.session().run().state();
    if (button(editor, "Clear the log")) editor.defer([&editor] { editor.sandbox.clear_trigger_log(); });
    ImGui::SameLine();
    colored_text("A trigger is listed once its event has happened. Click one to open its definition.",
                 editor_color::dim);
    for (const TriggerTally& tally : sandbox.trigger_log().tallies) {
        const GrantableLabel label = label_of(content, tally.source);
        const bool has_just_fired = tally.last == TriggerResult::fired && state.now - tally.last_at < ticks(0.5F);
        ImGui::PushID(&tally);
        if (selectable_row(fmt::format("{}, on {}", id_path_of(content, tally.source), name_of(tally.on)), false,
                           tally_text(tally),
                           has_just_fired              ? editor_color::own
                           : tally.counts.front() == 0 ? editor_color::overriding
                                                       : editor_color::plain))
            editor.open_definition({std::string{label.kind}, std::string{label.id}});
        editor.register_control("trigger " + id_path_of(content, tally.source));
        ImGui::PopID();
    }
    for (const VariableValue& stored : state.players.front().facts.variables) {
        const std::string& id = content.variables.id_of(stored.variable);
        if (selectable_row("var." + id + (stored.weapon ? ", of " + content.weapons.id_of(stored.weapon) : ""), false,
                           fmt::format("{:g}", stored.value), editor_color::inherited))
            editor.open_definition({std::string{VariableDef::kind}, id});
    }
}

} // namespace totality
