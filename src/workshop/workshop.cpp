#include "workshop/workshop.h"

#include "game/audio_system.h"
#include "platform/files.h"
#include "platform/frame_loop.h"
#include "platform/stop_signals.h"
#include "workshop/recovery_file.h"
#include "workshop/ui/audit_and_changes.h"
#include "workshop/ui/browser.h"
#include "workshop/ui/debug_overlays.h"
#include "workshop/ui/dialogs.h"
#include "workshop/ui/imgui_input.h"
#include "workshop/ui/inspector.h"
#include "workshop/ui/lab_tab.h"
#include "workshop/ui/sandbox_controls.h"
#include "workshop/ui/toolbar.h"
#include "workshop/ui/trigger_log_tab.h"
#include "workshop/ui/try_definition.h"
#include "workshop/ui/widgets.h"

#include "content/authoring/asset_import.h"
#include "content/loading/zipped_mod.h"
#include <fmt/format.h>
#include <imgui_internal.h>

namespace totality {
namespace {

constexpr float text_size = 16;
constexpr float bar_height = 38;
constexpr float footer_height = 46;
constexpr float controls_height = 232;
/// Frames drawn before a screenshot, so that the panel sizes settle.
constexpr int settling_frames = 4;

/// In pixels from the top left.
struct PanelLayout {
    Box bar, browser, inspector, viewport, controls, footer;
};

PanelLayout layout_panels(Size window, float inspector_fraction) {
    const Vec2 size{static_cast<float>(window.width), static_cast<float>(window.height)};
    const float first = std::floor(std::clamp(0.16F * size.x, 120.0F, 280.0F));
    const float second = first + std::floor(inspector_fraction * size.x);
    const float bottom = size.y - footer_height;
    const float middle = std::max(bottom - controls_height, bar_height + 60);
    return {{{}, {size.x, bar_height}},
            {{0, bar_height}, {first, bottom}},
            {{first, bar_height}, {second, bottom}},
            {{second, bar_height}, {size.x, middle}},
            {{second, middle}, {size.x, bottom}},
            {{0, bottom}, size}};
}

/// A panel must not ask for the focus: Dear ImGui aborts if one does in the frame that opens a dialog.
template <class Draw> void panel(const char* name, Box box, Draw draw, ImGuiWindowFlags flags = 0) {
    ImGui::SetNextWindowPos({box.low.x, box.low.y});
    ImGui::SetNextWindowSize({box.size().x, box.size().y});
    if (ImGui::Begin(name, nullptr,
                     flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                         ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing))
        draw();
    ImGui::End();
}

class Workshop final : public FrameHandler {
public:
    Workshop(std::shared_ptr<ContentDocument> document, const WorkshopOptions& options)
        : document_(std::move(document)), trace_(options.trace),
          display_(options.display, options.screenshot.empty() ? WindowVisibility::shown : WindowVisibility::hidden,
                   text_size),
          input_(display_.window()), sandbox_(document_->last_good(), options.config, options.execution),
          editor_{*document_, sandbox_, options.open}, recovery_(options.home),
          lab_(options.home.empty() ? "" : options.home / "lab") {
        apply_style();
        if (options.screenshot.empty()) audio_.emplace();
        sandbox_.settings = options.settings;
        if (options.bot) sandbox_.set_bot_skill(*options.bot);
        sandbox_.set_bot_enabled(options.bot.has_value());
        display_.window().set_title("Totality workshop");
        editor_.runtimes = options.runtimes;
        editor_.translations = options.translations;
        if (options.maximised) display_.window().maximise();
        editor_.defer([this] { recover_work(); });
    }

    void on_frame(float seconds) override {
        update_and_draw(seconds);
        window().present();
        if (trace_) trace_(trace());
    }
    bool wants_to_quit() const override { return dialogs_.may_quit() || done_; }
    void on_quit() override { recovery_.write({}, editor_.document); }

    void save_screenshot(const Output& output) {
        for (int i = 0; i < settling_frames; ++i) update_and_draw(tick_seconds);
        window().save_png(output);
    }

private:
    Window& window() { return display_.window(); }

    /// The art is copied at once. The definition is an edit like any other, to be saved or undone.
    void import_dropped_file(const std::filesystem::path& file) {
        ContentDocument& document = editor_.document;
        const std::filesystem::path& mod = document.edits().packs()[document.target()].folder;
        require_editable(mod);
        const AssetImport plan = plan_asset_import(file, mod, document.registry());
        for (const auto& [path, bytes] : plan.files) {
            make_folder(path.parent_path());
            write_atomic(path, bytes);
        }
        document.rewrite(plan.def, plan.text);
        editor_.open_definition(plan.def);
        editor_.set_status("Imported as " + plan.def.text());
    }

    /// A list shows names from any file, and a message may quote any text.
    void require_glyphs(Canvas& canvas, const Input& input) {
        canvas.require_widget_text(input.text + editor_.status);
        if (std::exchange(glyphs_revision_, editor_.document.revision()) == editor_.document.revision()) return;
        for (const ContentPack& pack : editor_.document.edits().packs()) {
            canvas.require_widget_text(pack.folder.string() + pack.info.name);
            for (const DefinitionFile& source : pack.sources)
                each_string(source.table,
                            [&](const Value& text) { canvas.require_widget_text(*text.as<std::string>()); });
        }
    }

    void update_and_draw(float seconds) {
        const Size size = window().logical_size();
        const PanelLayout layout = layout_panels(size, inspector_fraction_);
        const Viewport scene_viewport{
            {std::max(static_cast<int>(layout.viewport.size().x), 1), static_cast<int>(layout.viewport.size().y)},
            static_cast<int>(layout.viewport.low.x),
            size.height - static_cast<int>(layout.viewport.high.y)};
        const Input input = input_.read(size, sandbox_.settings);
        sandbox_.settings.full_screen = sandbox_.settings.full_screen != input.fullscreen;
        window().set_full_screen(sandbox_.settings.full_screen);
        for (const std::filesystem::path& file : input.files)
            editor_.defer([this, file] { import_dropped_file(file); });
        run_deferred();
        sandbox_.advance(sandbox_input(input, layout.viewport), seconds, scene_viewport.size.aspect(), editor_.cues);
        if (audio_)
            audio_->play(
                editor_.document.last_good(), editor_.cues,
                {editor_.open.kind == MusicDef::kind ? sandbox_.content().music.find(editor_.open.id) : Id<MusicDef>{},
                 sandbox_.session().view().eclipse},
                sandbox_.settings);
        editor_.cues.clear();

        DebugView debug;
        sandbox_.session().run().observe(debug);
        inspector_.prepare(editor_, seconds);
        const RenderScene scene = sandbox_.session().render_scene(sandbox_.settings);
        editor_.model_icons = std::exchange(editor_.wants_model_icons, false)
                                  ? &display_.all_icons(scene, sandbox_.serial(), sandbox_.settings)
                                  : nullptr;
        const UiContext ui = display_.begin(scene, sandbox_.serial(), scene_viewport, sandbox_.settings, profile_view_);
        editor_.canvas = &ui.canvas;
        require_glyphs(ui.canvas, input);
        display_.draw_hud(ui, scene.terrain);
        draw_overlays(ui, editor_, debug);
        editor_.control_positions.clear();
        editor_.help.clear();
        editor_.text_edit.reset();
        draw_panels(layout, debug);
        handle_shortcuts(take_stop_request() || input.quit);
        ui.canvas.end();
    }

    Value trace() const {
        const View& view = sandbox_.session().view();
        const auto count = [](auto number) { return Value{static_cast<std::int64_t>(number)}; };
        Value::List beams;
        for (const BeamView& beam : view.beams)
            if (beam.live) beams.push_back({static_cast<double>(angle_of(beam.ray.direction.xy()))});
        return {
            Value::Table{{"open", {editor_.open.text()}},
                         {"revision", count(editor_.document.revision())},
                         {"unsaved", count(editor_.document.unsaved().size())},
                         {"problems", count(editor_.document.diagnostics().size())},
                         {"ok", {editor_.document.is_valid()}},
                         {"status", {editor_.status}},
                         {"tick", count(view.now.count)},
                         {"enemies", count(view.enemies_alive)},
                         {"hostile_shots", count(std::ranges::count_if(view.projectiles, &ProjectileView::hostile))},
                         {"beams", {beams}},
                         {"places", {editor_.control_positions}}}};
    }

    void recover_work() {
        const Recovered recovered = recovery_.recover(editor_.document);
        if (!recovered.files.empty()) {
            editor_.document.restore(recovered.files);
            if (const DefName& def = recovered.files.front().file.def; def != DefName::manifest()) editor_.open = def;
            editor_.set_status(
                recovered.more_remains
                    ? "Unsaved work was restored. Another workshop left more in the same files: it opens next time"
                    : "The workshop was stopped with work unsaved. It has been restored: see Changes, or undo it");
        }
        if (!recovered.error.empty()) editor_.set_status(recovered.error, true);
    }

    void write_recovery_file() {
        const ContentDocument& document = editor_.document;
        if (recovery_revision_ != document.revision() || recovery_text_edit_ != editor_.text_edit)
            recovery_.write(editor_.text_edit ? document.unsaved_with(*editor_.text_edit) : document.unsaved(),
                            document);
        recovery_revision_ = document.revision();
        recovery_text_edit_ = editor_.text_edit;
        if (recovery_.write_failed() && editor_.status.empty())
            editor_.set_status("The crash recovery file cannot be written, so save often", true);
    }

    void run_deferred() {
        ContentDocument& document = editor_.document;
        // A deferred action may queue another.
        while (!editor_.deferred.empty()) {
            for (const std::function<void()>& action : std::exchange(editor_.deferred, {})) {
                try {
                    action();
                } catch (const std::runtime_error& exception) {
                    editor_.set_status(exception.what(), true);
                }
            }
        }
        if (editor_.unfinished_text.empty()) document.poll();
        sandbox_.reload(document.last_good());
        write_recovery_file();
    }

    /// The sandbox gets keyboard and mouse input while it is hovered and no text is being typed.
    Input sandbox_input(Input input, Box viewport) {
        const ImGuiIO& io = ImGui::GetIO();
        if (!viewport_hovered_ || io.WantTextInput || io.KeyCtrl) return {.pointer = aim_};
        const Vec2 within = Vec2{io.MousePos.x, io.MousePos.y} - viewport.centre();
        input.pointer = aim_ = {2 * within.x / viewport.size().x, -2 * within.y / viewport.size().y};
        if (io.MouseDown[1])
            input.ability = false;
        else
            input.look = {};
        return input;
    }

    void draw_tabs(const DebugView& debug) {
        if (!ImGui::BeginTabBar("tabs")) return;
        const auto tab = [&](const std::string& name, std::size_t count, bool urgent, auto draw) {
            ImGui::PushStyleColor(ImGuiCol_Text, to_imgui_color(urgent ? editor_color::error : editor_color::plain));
            const bool is_open = ImGui::BeginTabItem(
                fmt::format("{0}{1}###{0}", name, count > 0 ? fmt::format(" ({})", count) : "").c_str());
            ImGui::PopStyleColor();
            editor_.register_control(name);
            if (!is_open) return;
            ImGui::BeginChild(name.c_str());
            draw();
            ImGui::EndChild();
            ImGui::EndTabItem();
        };
        tab("Sandbox", 0, false, [&] { controls_.draw(editor_); });
        tab("Figures", 0, false, [&] { draw_metrics(editor_, debug); });
        tab("Triggers", 0, false, [&] { draw_trigger_log(editor_); });
        tab("Audit", editor_.document.diagnostics().size(), !editor_.document.is_valid(), [&] { draw_audit(editor_); });
        tab("Changes", editor_.document.unsaved().size(), false, [&] { changes_.draw(editor_); });
        tab("Lab", 0, false, [&] { lab_.draw(editor_); });
        ImGui::EndTabBar();
    }

    void draw_viewport(float window_width) {
        constexpr float grip = 7;
        const ImVec2 corner = ImGui::GetWindowPos();
        const ImVec2 size = ImGui::GetWindowSize();
        ImGui::PushClipRect(corner, {corner.x + size.x, corner.y + size.y}, false);
        ImGui::SetCursorScreenPos(corner);
        ImGui::InvisibleButton("divider", {grip, size.y});
        if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        if (ImGui::IsItemActive())
            inspector_fraction_ =
                std::clamp(inspector_fraction_ + ImGui::GetIO().MouseDelta.x / window_width, 0.2F, 0.6F);
        ImGui::SameLine(0, 0);
        ImGui::InvisibleButton("picture", {std::max(size.x - grip, 1.0F), size.y});
        editor_.register_control("picture");
        viewport_hovered_ = ImGui::IsItemHovered();
        if (viewport_hovered_)
            editor_.help = Prompts{sandbox_.settings.bindings, Translator{}}.move_label() +
                           " to walk, the left button to attack, and Space for the ability.";
        ImGui::PopClipRect();
    }

    void draw_panels(const PanelLayout& layout, const DebugView& debug) {
        panel(
            "bar", layout.bar, [&] { toolbar_.draw(editor_); }, ImGuiWindowFlags_NoScrollbar);
        panel("browser", layout.browser, [&] { browser_.draw(editor_, input_.shortcut() == 'f'); });
        panel("inspector", layout.inspector, [&] { inspector_.draw(editor_); });
        panel(
            "picture", layout.viewport, [&] { draw_viewport(layout.bar.high.x); },
            ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
        panel("controls", layout.controls, [&] { draw_tabs(debug); });
        dialogs_.draw(editor_);
        panel(
            "foot", layout.footer, [&] { wrapped_text(editor_.help, editor_color::plain); },
            ImGuiWindowFlags_NoScrollbar);
    }

    /// Saving and quitting wait one frame, so that any text being typed is committed first.
    void handle_shortcuts(bool quit) {
        const char pending_key = std::exchange(pending_key_, 0);
        if (pending_key == 's') editor_.defer([this] { save(editor_); });
        if (pending_key == 'q')
            editor_.defer([this] {
                done_ = editor_.document.unsaved().empty();
                editor_.requested_dialog = done_ ? Dialog::none : Dialog::quit;
            });
        const char key = quit ? 'q' : dialogs_.shown() == Dialog::none ? input_.shortcut() : '\0';
        if (key == 's' || key == 'q') {
            ImGui::ClearActiveID();
            pending_key_ = key;
        }
        if (key == 'n') editor_.requested_dialog = Dialog::create;
        if (key == 'p') sandbox_.paused = !sandbox_.paused;
        if (const std::function<void()> try_it = key == 't' ? try_action_for(editor_, editor_.open) : nullptr)
            editor_.defer(try_it);
        if (!editor_.unfinished_text.empty()) return; // a text box undoes its own typing
        if (key == 'z' || key == 'y' || key == 'Z') {
            ImGui::ClearActiveID();
            editor_.defer(
                [this, key] { step_history(editor_, key == 'z' ? UndoDirection::undo : UndoDirection::redo); });
        }
    }

    std::shared_ptr<ContentDocument> document_;
    std::function<void(const Value&)> trace_;
    Display display_;
    ImGuiInput input_;
    Sandbox sandbox_;
    EditorState editor_;
    RecoveryFile recovery_;
    std::optional<AudioSystem> audio_;
    ProfileView profile_view_;
    Toolbar toolbar_;
    Browser browser_;
    Inspector inspector_;
    SandboxControls controls_;
    ChangeList changes_;
    LabTab lab_;
    Dialogs dialogs_;
    float inspector_fraction_ = 0.38F;
    Vec2 aim_{0, 0.5F};
    bool viewport_hovered_ = false;
    bool done_ = false;
    char pending_key_ = 0;
    int glyphs_revision_ = -1;
    int recovery_revision_ = -1;
    std::optional<TextEdit> recovery_text_edit_;
};

} // namespace

void run_workshop(std::shared_ptr<ContentDocument> document, const WorkshopOptions& options) {
    if (!options.screenshot.empty()) return Workshop{std::move(document), options}.save_screenshot(options.screenshot);
    catch_stop_signals();
    run_frame_loop(std::make_unique<Workshop>(std::move(document), options));
}

} // namespace totality
