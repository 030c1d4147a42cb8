#include "core/shortcuts/prelude/safe_options.h"
#include "core/options/option.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace fatline {
namespace {

using llvm::StringRef;

// An option belongs here if it is used only after parsing, or if all that it does while parsing shows in the syntax
// tree and the macros, which a precompiled header holds. Not here, for example: debug information beyond line tables
// (it would lack the headers' using-declarations), sanitizers,
// coverage, modules, plugins, path maps, and -foffload-implicit-host-device-templates, which keeps a list of its own.

/// With any value.
constexpr StringRef withValue =
    " F isysroot objc-isystem objcxx-isystem include resource-dir triple aux-triple target-cpu tune-cpu aux-target-cpu target-feature"
    " aux-target-feature target-abi mllvm mrelocation-model mlink-builtin-bitcode mlink-bitcode-file mthread-model"
    " mfloat-abi pic-level stack-protector stack-protector-buffer-size source-date-epoch ferror-limit"
    " function-alignment x ";

/// Each also with "no-" behind the "f", and with "=VALUE".
constexpr StringRef features =
    " addrsig aligned-allocation align-loops apply-global-visibility-to-externs approx-func asm"
    " atomic-fine-grained-memory atomic-ignore-denormal-mode atomic-remote-memory autolink bracket-depth builtin"
    " caret-diagnostics cf-protection char8_t color-diagnostics common constexpr-depth constexpr-steps"
    " convergent-functions coroutines coverage-compilation-dir cuda-allow-variadic-functions"
    " cuda-approx-transcendentals cuda-is-device cuda-short-ptr cx-limited-range cxx-exceptions data-sections"
    " debug-compilation-dir declspec delete-null-pointer-checks denormal-fp-math denormal-fp-math-f32 deprecated-macro"
    " diagnostics-hotness-threshold diagnostics-parseable-fixits diagnostics-show-option dwarf-directory-asm"
    " dwarf2-cfi-asm elide-constructors exceptions fast-math finite-loops finite-math-only fp-contract"
    " fp-exception-behavior function-sections gnu-keywords gnuc-version gpu-approx-transcendentals gpu-rdc"
    " half-no-semantic-interposition hip-fp32-correctly-rounded-divide-sqrt hip-kernel-arg-name hip-new-launch-api"
    " implicit-modules inline inline-functions lto lto-unit macro-backtrace-limit math-errno message-length"
    " offload-uniform-block openmp openmp-assume-no-nested-parallelism openmp-assume-no-thread-state"
    " openmp-assume-teams-oversubscription openmp-assume-threads-oversubscription openmp-cuda-mode"
    " openmp-is-target-device openmp-offload-mandatory openmp-simd openmp-targets openmp-version plt"
    " reciprocal-math rounding-math rtti semantic-interposition show-column signed-char signed-zeros"
    " sized-deallocation skip-odr-check-in-gmf spell-checking stack-clash-protection strict-enums"
    " template-backtrace-limit template-depth threadsafe-statics unroll-loops unsafe-math-optimizations"
    " unwind-tables use-init-array veclib visibility visibility-inlines-hidden wrapv wrapv-pointer ";

/// Each also with "=VALUE".
constexpr StringRef others =
    " -cuda-gpu-arch -gpu-max-threads-per-block -no-offloadlib -offload-new-driver -offload-targets cc1"
    " cl-single-precision-constant clear-ast-before-backend complex-range debugger-tuning disable-free dwarf-version"
    " disable-llvm-verifier discard-value-names gpu-max-threads-per-block no-integrated-as nobuiltininc nogpulib"
    " nostdinc++ nostdsysteminc pedantic pedantic-errors pic-is-pie pthread relaxed-aliasing static-define std"
    " sys-header-deps target-sdk-version vectorize-loops vectorize-slp w ";

/// They report on comments, macros or system headers, of which a precompiled header keeps too little.
constexpr std::array unsafeWarnings{"documentation", "everything", "system-headers", "unsafe-buffer-usage",
                                    "unused-macros"};

bool isIn(StringRef list, StringRef name) {
    return list.contains(" " + name.str() + " ");
}

bool isSafe(StringRef option) {
    if (option.consume_front("W")) {
        option.consume_front("error=");
        return llvm::none_of(unsafeWarnings, [&](StringRef name) { return option.starts_with(name); });
    }
    if (option.consume_front("debug-info-kind="))
        return option == "line-tables-only" || option == "line-directives-only";
    StringRef name = option.split('=').first;
    if (name.consume_front("f")) {
        name.consume_front("no-");
        return isIn(features, name) || name.starts_with("builtin-");
    }
    // The last are the machine's options.
    return isIn(others, name) || StringRef("OR").contains(option.front()) ||
           (option.starts_with("m") && !option.starts_with("module"));
}

} // namespace

std::optional<std::string> firstUnsafeOption(const Strings& command) {
    for (const ParsedOption& option :
         readOptions(llvm::ArrayRef(command).drop_front().drop_back(), Dialect::FrontEnd)) {
        const std::string& word = command[option.position + 1];
        if (option.kind == OptionKind::Macro || option.isIncludeFolder())
            continue;
        if (option.name.size() < 2 ||
            !(isIn(withValue, option.name.drop_front()) || isSafe(StringRef(word).drop_front())))
            return word;
    }
    return std::nullopt;
}

} // namespace fatline
