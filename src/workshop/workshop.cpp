#include "workshop/workshop.h"

#include "game/frame_clock.h"
#include "game/voice.h"
#include "platform/files.h"
#include "platform/stop_request.h"
#include "workshop/recovery_file.h"
#include "workshop/ui/browser.h"
#include "workshop/ui/controls.h"
#include "workshop/ui/dialogs.h"
#include "workshop/ui/feed.h"
#include "workshop/ui/findings.h"
#include "workshop/ui/inspector.h"
#include "workshop/ui/kit.h"
#include "workshop/ui/lab_tab.h"
#include "workshop/ui/overlays.h"
#include "workshop/ui/toolbar.h"
#include "workshop/ui/trials.h"

#include <fmt/format.h>
#include <imgui_internal.h>

namespace totality {
namespace {

constexpr float text_size = 16;
constexpr float bar_height = 38;
constexpr float foot_height = 46;
constexpr float controls_height = 232;
/// Frames drawn before a screenshot, so that the panel sizes settle.
constexpr int settling_frames = 4;

/// In pixels from the top left.
struct Floor {
    Box bar, browser, inspector, picture, controls, foot;
};

Floor floor_plan(Size window, float inspector_share) {
    const Vec2 size{static_cast<float>(window.width), static_cast<float>(window.height)};
    const float first = std::floor(std::clamp(0.16F * size.x, 120.0F, 280.0F));
    const float second = first + std::floor(inspector_share * size.x);
    const float bottom = size.y - foot_height;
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

class Workshop {
public:
    Workshop(Workbench& bench, const WorkshopLaunch& launch)
        : display_(launch.display, launch.screenshot.empty() ? Presence::shown : Presence::hidden, text_size),
          feed_(display_.window()), sandbox_(bench.last_good(), launch.setup, launch.execution),
          desk_{bench, sandbox_, launch.open}, recovery_(launch.home),
          lab_(launch.home.empty() ? "" : launch.home / "lab") {
        apply_style();
        if (launch.screenshot.empty()) voice_.emplace();
        sandbox_.settings = launch.settings;
        if (launch.bot) sandbox_.set_bot_skill(*launch.bot);
        sandbox_.hand_to_bot(launch.bot.has_value());
        display_.window().set_title("Totality workshop");
        if (launch.maximised) display_.window().maximise();
        desk_.later([this] { recover_work(); });
    }

    Window& window() { return display_.window(); }
    bool is_done() const { return dialogs_.may_quit() || done_; }

    void frame(float seconds) {
        const Size size = window().size();
        const Floor floor = floor_plan(size, inspector_share_);
        const Pane pane{
            {std::max(static_cast<int>(floor.picture.size().x), 1), static_cast<int>(floor.picture.size().y)},
            static_cast<int>(floor.picture.low.x),
            size.height - static_cast<int>(floor.picture.high.y)};
        const Input input = feed_.read(size, sandbox_.settings);
        sandbox_.settings.full_screen = sandbox_.settings.full_screen != input.fullscreen;
        window().set_full_screen(sandbox_.settings.full_screen);
        do_chores();
        sandbox_.advance(for_the_sandbox(input, floor.picture), seconds, pane.size.aspect(), desk_.cues);
        if (voice_)
            voice_->play(
                desk_.bench.last_good(), desk_.cues,
                {desk_.open.kind == MusicDef::kind ? sandbox_.content().music.find(desk_.open.id) : Id<MusicDef>{},
                 sandbox_.session().view().eclipse},
                sandbox_.settings);
        desk_.cues.clear();

        DebugView debug;
        sandbox_.session().run().observe(debug);
        inspector_.prepare(desk_, seconds);
        const Spectacle spectacle = sandbox_.session().spectacle(sandbox_.settings);
        const Page page = display_.begin(spectacle, sandbox_.serial(), pane, sandbox_.settings, holdings_);
        display_.draw_hud(page, spectacle.terrain);
        draw_overlays(page, desk_, debug);
        desk_.places.clear();
        desk_.help.clear();
        desk_.typing.reset();
        draw_panels(floor, debug);
        take_shortcuts(take_stop_request() || input.quit);
        page.canvas.end();
    }

    void close() { recovery_.keep({}, desk_.bench); }

    Value trace() const {
        const View& view = sandbox_.session().view();
        const auto count = [](auto number) { return Value{static_cast<std::int64_t>(number)}; };
        Value::List beams;
        for (const BeamView& beam : view.beams)
            if (beam.live) beams.push_back({static_cast<double>(angle_of(beam.ray.direction.xy()))});
        return {
            Value::Table{{"open", {desk_.open.text()}},
                         {"revision", count(desk_.bench.revision())},
                         {"unsaved", count(desk_.bench.unsaved().size())},
                         {"problems", count(desk_.bench.problems().size())},
                         {"ok", {desk_.bench.is_sound()}},
                         {"status", {desk_.status}},
                         {"tick", count(view.now.count)},
                         {"enemies", count(view.enemies_alive)},
                         {"hostile_shots", count(std::ranges::count_if(view.projectiles, &ProjectileView::hostile))},
                         {"beams", {beams}},
                         {"places", {desk_.places}}}};
    }

private:
    void recover_work() {
        const Recovered recovered = recovery_.recover(desk_.bench);
        if (!recovered.files.empty()) {
            desk_.bench.restore(recovered.files);
            if (const DefName& def = recovered.files.front().file.def; def != DefName::manifest()) desk_.open = def;
            desk_.say(
                recovered.more_remains
                    ? "Unsaved work was restored. Another workshop left more in the same files: it opens next time"
                    : "The workshop was stopped with work unsaved. It has been restored: see Changes, or undo it");
        }
        if (!recovered.error.empty()) desk_.say(recovered.error, true);
    }

    void keep_work() {
        const Workbench& bench = desk_.bench;
        if (kept_revision_ != bench.revision() || kept_typing_ != desk_.typing)
            recovery_.keep(desk_.typing ? bench.unsaved_with(*desk_.typing) : bench.unsaved(), bench);
        kept_revision_ = bench.revision();
        kept_typing_ = desk_.typing;
        if (recovery_.write_failed() && desk_.status.empty())
            desk_.say("The crash recovery file cannot be written, so save often", true);
    }

    void do_chores() {
        Workbench& bench = desk_.bench;
        // A deferred action may queue another.
        while (!desk_.chores.empty()) {
            for (const std::function<void()>& chore : std::exchange(desk_.chores, {})) {
                try {
                    chore();
                } catch (const std::runtime_error& problem) {
                    desk_.say(problem.what(), true);
                }
            }
        }
        if (desk_.typed.empty()) bench.poll();
        sandbox_.follow(bench.last_good());
        keep_work();
    }

    /// The sandbox gets keyboard and mouse input while it is hovered and no text is being typed.
    Input for_the_sandbox(Input input, Box picture) {
        const ImGuiIO& io = ImGui::GetIO();
        if (!pointed_at_ || io.WantTextInput || io.KeyCtrl) return {.pointer = aim_};
        const Vec2 within = Vec2{io.MousePos.x, io.MousePos.y} - picture.centre();
        input.pointer = aim_ = {2 * within.x / picture.size().x, -2 * within.y / picture.size().y};
        if (io.MouseDown[1])
            input.ability = false;
        else
            input.look = {};
        return input;
    }

    void draw_tabs(const DebugView& debug) {
        if (!ImGui::BeginTabBar("tabs")) return;
        const auto tab = [&](const std::string& name, std::size_t count, bool urgent, auto draw) {
            ImGui::PushStyleColor(ImGuiCol_Text, packed(urgent ? hue::trouble : hue::plain));
            const bool is_open = ImGui::BeginTabItem(
                fmt::format("{0}{1}###{0}", name, count > 0 ? fmt::format(" ({})", count) : "").c_str());
            ImGui::PopStyleColor();
            desk_.name_item(name);
            if (!is_open) return;
            ImGui::BeginChild(name.c_str());
            draw();
            ImGui::EndChild();
            ImGui::EndTabItem();
        };
        tab("Sandbox", 0, false, [&] { controls_.draw(desk_); });
        tab("Figures", 0, false, [&] { draw_figures(desk_, debug); });
        tab("Audit", desk_.bench.problems().size(), !desk_.bench.is_sound(), [&] { draw_audit(desk_); });
        tab("Changes", desk_.bench.unsaved().size(), false, [&] { changes_.draw(desk_); });
        tab("Lab", 0, false, [&] { lab_.draw(desk_); });
        ImGui::EndTabBar();
    }

    void draw_picture(float window_width) {
        constexpr float grip = 7;
        const ImVec2 corner = ImGui::GetWindowPos();
        const ImVec2 size = ImGui::GetWindowSize();
        ImGui::PushClipRect(corner, {corner.x + size.x, corner.y + size.y}, false);
        ImGui::SetCursorScreenPos(corner);
        ImGui::InvisibleButton("divider", {grip, size.y});
        if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        if (ImGui::IsItemActive())
            inspector_share_ = std::clamp(inspector_share_ + ImGui::GetIO().MouseDelta.x / window_width, 0.2F, 0.6F);
        ImGui::SameLine(0, 0);
        ImGui::InvisibleButton("picture", {std::max(size.x - grip, 1.0F), size.y});
        desk_.name_item("picture");
        pointed_at_ = ImGui::IsItemHovered();
        if (pointed_at_)
            desk_.help = Prompts{sandbox_.settings.bindings}.walking() +
                         " to walk, the left button to attack, and Space for the ability.";
        ImGui::PopClipRect();
    }

    void draw_panels(const Floor& floor, const DebugView& debug) {
        panel(
            "bar", floor.bar, [&] { toolbar_.draw(desk_); }, ImGuiWindowFlags_NoScrollbar);
        panel("browser", floor.browser, [&] { browser_.draw(desk_, feed_.shortcut() == 'f'); });
        panel("inspector", floor.inspector, [&] { inspector_.draw(desk_); });
        panel(
            "picture", floor.picture, [&] { draw_picture(floor.bar.high.x); },
            ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
        panel("controls", floor.controls, [&] { draw_tabs(debug); });
        dialogs_.draw(desk_);
        panel(
            "foot", floor.foot, [&] { wrapped_words(desk_.help, hue::plain); }, ImGuiWindowFlags_NoScrollbar);
    }

    /// Saving and quitting wait one frame, so that any text being typed is committed first.
    void take_shortcuts(bool quit) {
        const char owed = std::exchange(owed_, 0);
        if (owed == 's') desk_.later([this] { save(desk_); });
        if (owed == 'q')
            desk_.later([this] {
                done_ = desk_.bench.unsaved().empty();
                desk_.wanted = done_ ? Dialog::none : Dialog::quit;
            });
        const char key = quit ? 'q' : dialogs_.shown() == Dialog::none ? feed_.shortcut() : '\0';
        if (key == 's' || key == 'q') {
            ImGui::ClearActiveID();
            owed_ = key;
        }
        if (key == 'n') desk_.wanted = Dialog::create;
        if (key == 'p') sandbox_.paused = !sandbox_.paused;
        if (const std::function<void()> trial = key == 't' ? trial_of(desk_, desk_.open) : nullptr) desk_.later(trial);
        if (!desk_.typed.empty()) return; // a text box undoes its own typing
        if (key == 'z' || key == 'y' || key == 'Z') {
            ImGui::ClearActiveID();
            desk_.later([this, key] { step_history(desk_, key == 'z' ? Toward::past : Toward::future); });
        }
    }

    Display display_;
    Feed feed_;
    Sandbox sandbox_;
    Desk desk_;
    RecoveryFile recovery_;
    std::optional<Voice> voice_;
    Holdings holdings_;
    Toolbar toolbar_;
    Browser browser_;
    Inspector inspector_;
    SandboxControls controls_;
    ChangeList changes_;
    LabTab lab_;
    Dialogs dialogs_;
    float inspector_share_ = 0.38F;
    Vec2 aim_{0, 0.5F};
    bool pointed_at_ = false;
    bool done_ = false;
    char owed_ = 0;
    int kept_revision_ = -1;
    std::optional<Typing> kept_typing_;
};

} // namespace

void run_workshop(Workbench& bench, const WorkshopLaunch& launch) {
    if (launch.screenshot.empty()) catch_stop_signals();
    Workshop workshop{bench, launch};
    if (!launch.screenshot.empty()) {
        for (int i = 0; i < settling_frames; ++i) workshop.frame(tick_seconds);
        return workshop.window().save_png(launch.screenshot);
    }
    for (FrameClock clock; !workshop.is_done();) {
        workshop.frame(clock.wait());
        workshop.window().present();
        if (launch.trace) launch.trace(workshop.trace());
    }
    workshop.close();
}

} // namespace totality
