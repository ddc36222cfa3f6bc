/// Audits media: missing models and sounds, silent music, and fields of model parts that have no effect.
#include "content/authoring/audit/auditor.h"

namespace totality {
namespace {

void audit_missing_media(const Auditor& auditor) {
    auditor.each<EnemyDef>([&](const DefReport& report, const EnemyDef& enemy, Id<EnemyDef> /*id*/) {
        if (!enemy.model) report.note({"model"}, "has no model, and is drawn as a plain one");
    });
    auditor.each<AllyDef>([&](const DefReport& report, const AllyDef& ally, Id<AllyDef> /*id*/) {
        if (!ally.model) report.note({"model"}, "has no model, and is drawn as a plain one");
    });
    each_grantable(auditor.content, [&](GrantableId grantable) {
        const GrantableLabel label = label_of(auditor.content, grantable);
        if (!is_obtainable_kind(grantable) || grantable.as<EvolutionDef>() ||
            (grantable.as<WeaponDef>() && !auditor.obtainable.contains(grantable)))
            return;
        grantable.visit([&](auto id) {
            if (!label.icon) auditor.report_on(id).note({"model"}, "has no model, so its icon is a plain one");
            // A standalone game may leave sounds out on purpose.
            if (!label.sound && !auditor.packs.front().info.standalone &&
                (grantable.as<WeaponDef>() || grantable.as<ItemDef>()))
                auditor.report_on(id).note({"sound"}, "has no sound");
        });
    });
}

void audit_music(const DefReport& report, const MusicDef& music, Id<MusicDef> /*id*/) {
    for (std::size_t i = 0; i < music.layers.size(); ++i) {
        const MusicLayer& music_layer = music.layers[i];
        const KeyPath path = KeyPath{"layers"} / i;
        if (music_layer.volume == 0) report.warn(path / "volume", "is 0, so the layer is silent; raise it");
        if (music_layer.from > music_layer.until)
            report.warn(path / "from", "is above `until`, so the layer never plays; swap them");
        if (std::ranges::all_of(parse_melody(music_layer.notes).steps,
                                [](const std::vector<int>& step) { return step.empty(); }))
            report.warn(path / "notes", "has only rests, so the layer is silent; add a note");
    }
}

/// Only the tones are checked, because a whole sound may be muted on purpose with its own volume.
void audit_sound(const DefReport& report, const SoundDef& sound, Id<SoundDef> /*id*/) {
    for (std::size_t i = 0; i < sound.tones.size(); ++i)
        if (sound.tones[i].volume == 0)
            report.warn(KeyPath{"tones"} / i / "volume", "is 0, so the tone is silent; raise it, or remove the tone");
}

void audit_cutscene(const DefReport& report, const CutsceneDef& cutscene, Id<CutsceneDef> /*id*/) {
    for (std::size_t i = 1; i < cutscene.keys.size(); ++i)
        if (cutscene.keys[i].at < cutscene.keys[i - 1].at)
            report.warn(KeyPath{"keys"} / i / "at", "is before the key above, so it is passed over; put them in order");
    for (std::size_t i = 0; i < cutscene.cues.size(); ++i)
        if (cutscene.cues[i].at > cutscene.length)
            report.warn(KeyPath{"cues"} / i / "at", "is after the cutscene's end; lower it, or raise `length`");
}

void audit_part(const DefReport& report, const ModelPart& part, const KeyPath& path) {
    const ModelPart default_value;
    if (part.shape != PrimitiveShape::cone && part.taper != default_value.taper)
        report.ignored(path / "taper", "only a cone tapers");
    if (part.shape != PrimitiveShape::lathe && !part.profile.empty())
        report.ignored(path / "profile", "only a lathe has one");
    if ((part.shape == PrimitiveShape::box || part.shape == PrimitiveShape::blade) && part.sides != default_value.sides)
        report.ignored(path / "sides", "only a ball, a cone or a lathe has them");
    if (part.motion == PartMotion::still && part.amount != default_value.amount && part.amount != 0)
        report.ignored(path / "amount", "the part has no motion; give it one");
    if (part.motion != PartMotion::still && part.amount == 0)
        report.ignored(path / "motion", "its amount is 0; raise it");
}

void audit_model(const DefReport& report, const ModelDef& model, Id<ModelDef> /*id*/) {
    for (std::size_t i = 0; i < model.parts.size(); ++i) audit_part(report, model.parts[i], KeyPath{"parts"} / i);
    if (model.file.empty())
        for (const char* key : {"height", "motion", "amount", "turn", "tint", "clips", "hide", "adjust", "sprite"})
            report.ignored({key}, "it is for a model from a `file`; use `scale`, or a part's own motion", {{"parts"}});
    if (!model.mesh.bytes().empty()) report.ignored({"sprite"}, "it is for a picture, and the file is a mesh");
    if (!model.sheet.bytes().empty())
        for (const char* key : {"turn", "hide", "adjust"})
            report.ignored({key}, "it is for a mesh, and the file is a picture");
}

} // namespace

void audit_media(const Auditor& auditor) {
    audit_missing_media(auditor);
    auditor.each<MusicDef>(audit_music);
    auditor.each<SoundDef>(audit_sound);
    auditor.each<ModelDef>(audit_model);
    auditor.each<CutsceneDef>(audit_cutscene);
}

} // namespace totality
