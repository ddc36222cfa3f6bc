#include "client/ui/widgets.h"
#include "support/scenario.h"
#include <SDL2/SDL.h>

namespace totality {
namespace {

int french_key_at(int scancode) {
    switch (scancode) {
        case SDL_SCANCODE_W: return SDLK_z;
        case SDL_SCANCODE_A: return SDLK_q;
        case SDL_SCANCODE_S: return SDLK_s;
        case SDL_SCANCODE_D: return SDLK_d;
        case SDL_SCANCODE_Q: return SDLK_a;
        case SDL_SCANCODE_NONUSBACKSLASH: return SDLK_LESS;
        default: return SDLK_UNKNOWN;
    }
}

TEST(Prompts, LabelKeysByKeyboardLayout) {
    const Bindings bindings{.camera = {key_name(SDL_SCANCODE_NONUSBACKSLASH)}, .skip = {"Key 9999"}};
    const Translator tr;
    const Prompts prompts{bindings, tr, Device::keys, french_key_at};
    EXPECT_EQ(prompts.move_label(), "ZQSD");
    EXPECT_EQ(prompts(InputAction::potion), "A");
    EXPECT_EQ(prompts(InputAction::camera), "<");
    EXPECT_EQ(prompts(InputAction::fire), "Left click");
    EXPECT_EQ(prompts(InputAction::skip), "Key 9999");
}

TEST(Prompts, LabelButtonsByGamepadBrand) {
    const Bindings bindings;
    for (const auto& [device, label] :
         {std::pair{Device::xbox, "A"}, {Device::playstation, "Cross"}, {Device::nintendo, "B"}})
        EXPECT_EQ((Prompts{bindings, Translator{}, device})(InputAction::ability), label);
}

TEST(WholeNumber, GroupsThousandsForEitherSign) {
    const Translator tr;
    EXPECT_EQ(tr.whole_number(1234567), "1,234,567");
    EXPECT_EQ(tr.whole_number(-123), "-123");
    EXPECT_EQ(tr.whole_number(-1234), "-1,234");
}

} // namespace
} // namespace totality
