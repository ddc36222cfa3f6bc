/// Locations and permissions of user folders, and inaccessible folders.
#include "platform/user_folders.h"
#include "store/profile.h"
#include "store/profile_file.h"
#include "support/scenario.h"
#include "support/test_folder.h"

namespace totality {
namespace {

TEST(Folders, AnEmptyOrRelativeXdgVariableIsIgnored) {
    setenv("XDG_STATE_HOME", "/state", 1);
    EXPECT_EQ(state_folder(), "/state/totality");
    unsetenv("XDG_STATE_HOME");
    const std::filesystem::path usual = state_folder();
    for (const char* value : {"", "state"}) {
        setenv("XDG_STATE_HOME", value, 1);
        EXPECT_EQ(state_folder(), usual);
    }
}

TEST(Folders, TheReplayFolderIsOwnerOnly) {
    const TestFolder folder;
    Profile profile{folder.path};
    profile.finalize_run({.run = {1}, .outcome = RunStatus::defeat}, {}, test_content(), test_content(), {"film"});
    profile.run_maintenance();
    EXPECT_EQ(std::filesystem::status(folder.path / "replays").permissions(), std::filesystem::perms::owner_all);
}

/// Symlink loops stand in for a folder without permissions, because root ignores permissions.
TEST(Folders, AnInaccessibleProfileThrowsUnwritableSoTheGameCanContinue) {
    const TestFolder folder;
    for (const char* name : {"profile.db", "profile.backup.db"})
        std::filesystem::create_symlink(name, folder.path / name);
    EXPECT_TRUE(has_profile(folder.path));
    EXPECT_THROW(open_profile(folder.path), WriteError);
}

} // namespace
} // namespace totality
