#include "core/store/records.h"

#include "core/support/digest.h"

#include <llvm/ADT/STLExtras.h>

namespace fatline {

Facts makeFactSet(std::vector<Fact> facts) {
    llvm::sort(facts);
    facts.erase(llvm::unique(facts), facts.end());
    std::string id = digestOf(encode(facts));
    return std::make_shared<const FactSet>(FactSet{std::move(id), std::move(facts)});
}

} // namespace fatline
