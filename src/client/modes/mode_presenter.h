/// The client's interface to a game mode: its text, HUD, music and light, and whatever else it draws.
#pragma once

#include "client/render/frame.h"
#include "schema/value.h"

namespace totality {

class ModelRenderer;
class ObjectiveText;

struct ShapeLayers;
struct UiContext;

/// For the screen on which a stage is chosen.
struct ModeDescription {
    std::string kind;
    std::string summary;
};

struct MinimapIcon {
    Vec2 position;
    Id<ModelDef> model;
};

/// Every stage and view must be of this mode.
class ModePresenter {
public:
    virtual ~ModePresenter() = default;

    virtual ModeDescription describe(const StageDef& stage, const Content& content) const = 0;
    /// The current floor, wave or lap. Empty if the clock alone shows the progress.
    virtual std::string progress_text(const View& view, const StageDef& stage, const Translator& tr) const = 0;
    /// The heading of the results if the run was lost by the mode's own rule.
    virtual std::optional<std::string> defeat_heading(const View& view, const Content& content) const = 0;
    virtual std::optional<Banner> banner_for(WorldEventKind kind, const View& view) const = 0;

    /// Adds the mode's lines of text, and draws its off-screen indicators.
    virtual void draw_hud(const UiContext& ui, ObjectiveText& text) const = 0;
    virtual std::optional<MinimapIcon> minimap_icon(const View& view, const Content& content) const = 0;
    /// Draws what the mode has in the world besides its interactables and rays.
    virtual void draw_world(const Frame& frame, const Content& content, ModelRenderer& models,
                            ShapeLayers& layers) const = 0;
    /// The cutscene that has yet to interrupt the run, if any.
    virtual Id<CutsceneDef> coming_cutscene(const View& /*view*/, const StageDef& /*stage*/) const { return {}; }
    /// From 0 to 1. It selects which of the music's layers play.
    virtual float music_intensity(const View& view) const = 0;

    /// The mode's keys in the trace that tests of the window read.
    virtual Value::Table trace(const View& view) const = 0;
};

const ModePresenter& mode_presenter(const StageDef& stage);

} // namespace totality
