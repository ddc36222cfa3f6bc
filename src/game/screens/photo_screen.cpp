#include "game/screens/photo_screen.h"

#include "game/screens/file_actions.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

namespace totality {
namespace {

constexpr int clip_frames = 5 * ClipEncoder::frames_per_second;
/// How far a clip of a frozen moment swings to each side. It ends where it began, so that it loops.
constexpr float clip_swing = radians(32);
constexpr float zoom_step = 0.25F;

std::string file_name(const Content& content, std::string_view extension) {
    return fmt::format("{}-{:%Y-%m-%d-%H%M%S}.{}", file_name_from(content.rules().title.name),
                       fmt::localtime(std::time(nullptr)), extension);
}

} // namespace

PhotoScreen::PhotoScreen(AppServices& app)
    : Screen(app, {.name = "photo", .pauses_game = true, .closes_on_reload = true, .dimming = 0}),
      viewer_(app.run.viewer()) {
    const Frame frame = app.run.render_scene().frame;
    followed_ = frame.position_of(frame.primary_player());
    pose_ = pose_of(frame.projection, with_height(followed_, 1));
    menu_.is_grid = true;
    lay_out();
}

void PhotoScreen::lay_out() {
    const auto toggles = [this](bool& flag) {
        return [this, &flag] {
            flag = !flag;
            lay_out();
        };
    };
    std::vector<Control> buttons{
        {tr.in("photo mode", "Picture"), [this] { saving_ = Saving::picture; }},
        {tr.in("photo mode", "Clip"), [this] { saving_ = Saving::clip; }},
        {tr.in("photo mode", "Closer"), [this] { move_camera({}, {}, -zoom_step); }},
        {tr.in("photo mode", "Further"), [this] { move_camera({}, {}, zoom_step); }},
        {drag_moves_ ? tr.in("photo mode", "Drag: move") : tr.in("photo mode", "Drag: turn"), toggles(drag_moves_)},
        {tr("Back"), closes()}};
    if (viewer_ != nullptr)
        buttons.insert(
            buttons.begin() + 2,
            Control{is_playing_ ? tr.in("playback", "Pause") : tr.in("playback", "Play"), toggles(is_playing_)});
    if (shape().is_compact()) {
        const int columns = shape().is_portrait() ? 4 : static_cast<int>(buttons.size());
        Box area = compact_area(shape()).cut_bottom(shape().is_portrait() ? touch_row + touch_size : touch_size);
        panel_ = area.grown(4);
        return menu_.replace_controls(button_grid(area, columns, std::move(buttons)));
    }
    menu_.replace_controls(button_row(328, 128, std::move(buttons)));
    panel_ = {menu_.controls.front().box.low - Vec2{8, 30}, menu_.controls.back().box.high + Vec2{8, 6}};
}

void PhotoScreen::move_camera(Vec2 pan, Vec2 turn, float zoom) {
    const RenderScene scene = app_.run.render_scene();
    if (scene.content->rules().theme.is_flat()) turn = {};
    pose_.heading = wrap_angle(pose_.heading - turn.x);
    pose_.pitch = std::clamp(pose_.pitch + turn.y, radians(-89), radians(25));
    pose_.distance = std::clamp(pose_.distance * std::exp(zoom), 3.0F, std::max(pose_.distance, 80.0F));
    const Vec2 moved = pose_.target.xy() + rotate({pan.y, -pan.x}, unit_vector(pose_.heading)) * pose_.distance;
    // The `View` holds little beyond the players' sight, so the camera stays within it.
    const Vec2 offset = clamp_length(moved - followed_, 0.7F * scene.stage.sight_at(scene.frame.view.now));
    pose_.target = with_height(followed_ + offset, pose_.target.z);
}

void PhotoScreen::begin_frame(Input& input, float seconds) {
    if (saving_ != Saving::nothing) {
        if (std::exchange(input.menu, {}).back) { // cancels the recording
            saving_ = Saving::nothing;
            clip_.reset();
            taken_.reset();
        }
        return;
    }
    const bool is_over_panel = panel_.contains(to_canvas(input.pointer, shape().extent));
    const Vec2 drag = is_over_panel                                ? Vec2{}
                      : input.fire && input.device == Device::keys ? input.look
                                                                   : Vec2{input.menu.drag.x, -input.menu.drag.y};
    const float wheel = input.device == Device::touch ? 0 : input.menu.scroll / touch_size;
    move_camera(input.move * (0.6F * seconds) - (drag_moves_ ? drag * 0.0012F : Vec2{}),
                input.aim_stick * (2 * seconds) + (drag_moves_ ? Vec2{} : drag * 0.005F), wheel * zoom_step / 2);

    input.menu.move_y = 0;
    input.menu.scroll = 0;
    if (input.switch_camera) menu_.focus = (menu_.focus + 1) % menu_.size();
    input.menu.move_x = 0;
}

std::optional<OrbitPose> PhotoScreen::free_camera() const {
    OrbitPose pose = pose_;
    const bool is_frozen = viewer_ == nullptr || app_.run.render_scene().frame.view.now >= viewer_->bar().end;
    if (clip_ && is_frozen)
        pose.heading += clip_swing * sine(tau * static_cast<float>(clip_->frame_count()) / clip_frames);
    return pose;
}

void PhotoScreen::save(const Picture& picture) {
    const Content& content = *app_.run.render_scene().content;
    if (saving_ == Saving::picture) {
        saving_ = Saving::nothing;
        return export_file(app_, file_name(content, "png"), encode_png(picture));
    }
    saving_ = Saving::nothing; // in case it fails
    ClipEncoder clip = clip_ ? std::move(*std::exchange(clip_, std::nullopt)) : ClipEncoder{picture.size};
    clip.add(picture);
    if (clip.frame_count() == clip_frames) return export_file(app_, file_name(content, "webp"), clip.finish());
    clip_ = std::move(clip);
    saving_ = Saving::clip;
    if (viewer_ != nullptr) viewer_->play_for(1.0F / ClipEncoder::frames_per_second, app_.cues);
}

void PhotoScreen::update(const Input& /*input*/, float seconds) {
    try {
        if (const std::optional<Picture> picture = std::exchange(taken_, std::nullopt)) save(*picture);
    } catch (const WriteError& error) {
        app_.toast = {error.what(), 10, true};
    }
    if (viewer_ != nullptr && is_playing_ && saving_ == Saving::nothing) viewer_->play_for(seconds, app_.cues);
    const Frame frame = app_.run.render_scene().frame;
    const Vec2 player = frame.position_of(frame.primary_player());
    pose_.target += with_height(player - std::exchange(followed_, player), 0);
}

void PhotoScreen::draw_contents(const UiContext& ui) const {
    Canvas& canvas = ui.canvas;
    canvas.fill(panel_, {ui.theme().background, 0.8F}, 8);
    if (saving_ == Saving::clip)
        return draw_bar(canvas, Box::centred_at(panel_.centre(), {panel_.size().x - 60, 10}),
                        clip_ ? static_cast<float>(clip_->frame_count()) / clip_frames : 0, ui.theme().accent);
    draw_buttons(canvas, menu_);
    if (shape().is_compact()) return;
    const Prompts& prompts = ui.prompts;
    const std::string turning = prompts.device == Device::keys
                                    ? tr("Drag to turn") + "  •  " + tr("Wheel to zoom")
                                    : tr("{stick} to turn", {{"stick", prompts.aim_label()}});
    canvas.fitted_text(Font::small, {0, panel_.low.y + 15}, panel_.size().x - 16,
                       fmt::format("{}  •  {}  •  {}", tr("{keys} to move", {{"keys", prompts.move_label()}}), turning,
                                   tr("{key} for the next button", {{"key", prompts(InputAction::camera)}})),
                       ui.theme().faded, Align::centre);
}

} // namespace totality
