/// Draws a small scene of each stage for its card: its sky, ground, props and horde, with its boss behind them.
#pragma once

#include "client/render/icon_atlas.h"

namespace totality {

class StagePictures {
public:
    /// Bind a render target afterwards.
    StagePictures(ModelRenderer& models, const Content& content);

    /// The middle of the picture, cropped to this aspect ratio.
    Icon of(Id<StageDef> stage, float aspect) const;

private:
    std::vector<gl::Texture> pictures_;
};

} // namespace totality
