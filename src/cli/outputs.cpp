#include "cli/outputs.h"

#include "content/edits/file_change.h"
#include "content/loading/load_content.h"
#include "lab/tune/tuner.h"
#include "platform/files.h"

#include <fmt/format.h>

namespace totality {
namespace {

std::vector<Output> outputs_of(const Options& options) {
    std::vector<Output> outputs = screenshot_outputs(options);
    for (const Output& output : {options.record, options.suspend, options.package, options.message_template})
        if (!output.empty()) outputs.push_back(output);
    if (options.out.empty()) return outputs;
    if (options.subcommand == Subcommand::schema) {
        for (const std::string_view kind : content_kinds())
            outputs.push_back(schema_output(options.out, kind, options));
    } else if (options.subcommand == Subcommand::lab_career) {
        outputs.push_back(career_output(options));
    } else {
        for (const std::filesystem::path& folder : sweep_folders(options))
            for (const auto& [name, kind] : sweep_files()) outputs.push_back({folder / name, kind, options.overwrite});
    }
    return outputs;
}

/// A mod's loader would take a sweep's manifest for a definition, unless it lies in a hidden folder.
void require_outside_mods(const std::filesystem::path& out) {
    for (std::filesystem::path folder = real_path(out); folder.has_relative_path(); folder = folder.parent_path()) {
        if (std::error_code unreachable; exists(folder / "mod.toml", unreachable))
            throw WriteError{folder.string(), "is a mod, and the lab's files would break it. Choose another --out"};
        if (folder.filename().string().starts_with('.')) return;
    }
}

} // namespace

std::vector<std::filesystem::path> sweep_folders(const Options& options) {
    if (options.subcommand != Subcommand::lab_tune) return {options.out};
    std::vector<std::filesystem::path> folders;
    for (const std::string& folder : tune_sweep_folders()) folders.push_back(options.out / folder);
    return folders;
}

std::vector<Output> screenshot_outputs(const Options& options) {
    if (options.screenshot.empty()) return {};
    const std::filesystem::path& file = options.screenshot.path;
    std::vector frames(options.frames, options.screenshot);
    if (options.frames == 1 || is_stream(file)) return frames;
    for (int frame = 0; frame < options.frames; ++frame)
        frames[frame].path = file.parent_path() / fmt::format("{}-{:04}.png", file.stem().string(), frame + 1);
    return frames;
}

Output schema_output(const std::filesystem::path& folder, std::string_view kind, const Options& options) {
    return {folder / fmt::format("{}.json", kind), output_kind::schema, options.overwrite};
}

Output career_output(const Options& options) {
    return {options.out / "career.html", output_kind::career_report, options.overwrite};
}

void require_safe_outputs(const Options& options) {
    if (!options.record.empty() && !is_stream(options.record.path))
        for (const std::filesystem::path& other : {options.suspend.path, options.resume})
            if (!other.empty() && !is_stream(other) && real_path(other) == real_path(options.record.path))
                throw BadCommand{"--record needs a file of its own"};
    if (options.subcommand != Subcommand::schema && !options.out.empty()) require_outside_mods(options.out);
    for (const Output& output : outputs_of(options)) require_replaceable(output);
}

} // namespace totality
