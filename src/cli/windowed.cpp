#include "cli/commands.h"
namespace totality {
void run_windowed(const Options&, const Content&) {
    throw BadCommand{"no window"};
}
} // namespace totality
