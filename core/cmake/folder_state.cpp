#include "core/cmake/folder_state.h"

#include "core/support/files.h"

namespace fatline::cmake {

auto fieldsOf(MaybeConst<FolderState::Replaced> auto& replaced) {
    return std::tie(replaced.name, replaced.wasSet, replaced.value);
}

auto fieldsOf(MaybeConst<FolderState> auto& state) {
    return std::tie(state.wasMadeByFatline, state.hasEverSucceeded, state.compilers, state.definitions, state.script,
                    state.generation, state.habits.buildsKokkos, state.habits.asksForCudaArch, state.replaced,
                    state.warnings);
}

FolderState FolderState::of(const Place& place) {
    const Result<std::string> bytes = readFile(place.ownFile("configured"));
    return decodeFrame<FolderState>(bytes ? std::string_view(*bytes) : "").value_or(FolderState());
}

Status FolderState::keep(const Place& place) const {
    return writeFileAtomically(place.ownFile("configured"), framed(encode(*this)));
}

} // namespace fatline::cmake
