#include "workshop/lifeboat.h"

#include "schema/describe.h"
#include "schema/file_bytes.h"
#include "schema/pack.h"
#include "schema/vet.h"
#include "store/files.h"

namespace totality {
namespace {

struct Stowed {
    std::string folder;
    std::string kind;
    std::string id;
    FileText before;
    FileText after;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::folder>("folder"), field<&S::kind>("kind"), field<&S::id>("id"),
                          field<&S::before>("before"), field<&S::after>("after")};
    }
};

std::string lasting_name(const Layer& layer) {
    std::error_code gone;
    return std::filesystem::canonical(layer.folder, gone).string();
}

} // namespace

Lifeboat::Lifeboat(const std::filesystem::path& home, const Workbench& bench) {
    Hash name;
    for (const Layer& layer : bench.draft().layers()) {
        Hash one;
        one.add(lasting_name(layer).data(), lasting_name(layer).size());
        name.value += one.value;
    }
    if (!home.empty()) file_ = home / "workshop" / (name.text() + ".unsaved");
}

std::vector<Unsaved> Lifeboat::recover(const Workbench& bench) const {
    Diagnostics absent;
    const std::optional<std::string> bytes = read_bytes(file_, 256 * mebibyte, "", absent);
    if (!bytes) return {};
    try {
        const std::vector<Layer>& layers = bench.draft().layers();
        std::vector<Unsaved> files;
        for (const Stowed& one : unpack<std::vector<Stowed>>(unflatten(*bytes))) {
            const auto layer = std::ranges::find(layers, one.folder, lasting_name);
            insist(layer != layers.end() && (DefName{one.kind, one.id} == DefName::manifest() ||
                                             (is_id(one.id) && std::ranges::count(content_kinds(), one.kind) > 0)),
                   "it names a file of no mod here");
            files.push_back(
                {{static_cast<std::size_t>(layer - layers.begin()), {one.kind, one.id}}, one.before, one.after});
        }
        return files;
    } catch (const Unsound& fault) {
        const std::string aside = file_.string() + ".damaged";
        std::error_code stuck;
        std::filesystem::rename(file_, aside, stuck);
        throw BadFile{aside, std::string{"holds unsaved work that cannot be read: "} + fault.what()};
    }
}

void Lifeboat::keep(const std::vector<Unsaved>& files, const Workbench& bench) {
    if (file_.empty()) return;
    std::vector<Stowed> stowed;
    stowed.reserve(files.size());
    for (const auto& [file, before, after] : files)
        stowed.push_back({lasting_name(bench.draft().layers()[file.layer]), file.def.kind, file.def.id, before, after});
    writer_.post([this, bytes = stowed.empty() ? FileText{} : flatten(pack(stowed))] {
        try {
            if (bytes) make_folder(file_.parent_path(), Readers::owner);
            write_all({{file_, bytes}});
            holed_ = false;
        } catch (const BadFile&) {
            holed_ = true;
        }
    });
}

} // namespace totality
