/// Renders the models that the UI shows into an atlas of icons.
#pragma once

#include "client/render/model_renderer.h"
#include "content/content.h"

namespace totality {

struct Icon {
    unsigned texture = 0;
    Vec2 top_left;
    Vec2 bottom_right;
};

class IconAtlas {
public:
    IconAtlas(ModelRenderer& models, const Content& content);
    /// The first of `shown` stands in for any other model.
    IconAtlas(ModelRenderer& models, std::vector<Id<ModelDef>> shown);

    /// Returns whether this content needs icons for the same list of models.
    bool matches(const Content& content) const;
    Icon of(Id<ModelDef> model) const;

private:
    std::vector<Id<ModelDef>> models_;
    int columns_;
    gl::Texture atlas_;
};

} // namespace totality
