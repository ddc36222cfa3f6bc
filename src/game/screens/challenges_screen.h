/// The runs that are the same for everyone: today's, a friend's, and the game's challenges.
#pragma once

#include "game/screens/tile_screen.h"

namespace totality {

/// Says what the run in a friend's code or link is, and starts it if the player agrees.
void offer_rival_run(AppServices& app, const std::string& code);
/// Copies a run's link, and says what to do with it.
void share_run(AppServices& app, const std::string& code);

class ChallengesScreen final : public TileScreen {
public:
    explicit ChallengesScreen(AppServices& app);

private:
    std::vector<Tile> tiles() override;
    std::string caption() const override;
    Tile challenge_tile(Id<ChallengeDef> id);
};

} // namespace totality
