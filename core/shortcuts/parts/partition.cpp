#include "core/shortcuts/parts/partition.h"

#include "core/images/kernel_name.h"
#include "core/shortcuts/parts/ir_text.h"
#include "core/support/message.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/Support/xxhash.h>

namespace fatline {
namespace {

using llvm::StringRef;
using Kind = IrEntity::Kind;
using Members = llvm::SetVector<size_t>;

// Work is counted in lines of IR, with what is inlined.
constexpr uint64_t leastWorkOfPart = 1000; // below it, starting the compiler costs more
constexpr uint64_t mostWorkInlined = 600;
constexpr uint64_t unrollingFactor = 16;

bool isKernel(const IrEntity& entity) {
    return entity.kind == Kind::Function && entity.has("amdgpu_kernel");
}

/// These only keep their items from being dropped.
bool isList(const IrEntity& entity) {
    return entity.name == "@llvm.used" || entity.name == "@llvm.compiler.used" ||
           entity.name.starts_with("@__clang_gpu_used_external");
}

std::string shown(const IrEntity& entity) {
    return readableName(entity.name.drop_front().trim('"'));
}

class Partitioner {
public:
    explicit Partitioner(StringRef text)
        : m_module(IrText::read(text)), m_all(m_module.entities), m_work(m_all.size()) {
        for (const auto& [index, entity] : llvm::enumerate(m_all))
            if (isKernel(entity))
                m_kernels.push_back(index);
            else if (isList(entity))
                for (const IrEntity::Mention& item : entity.mentions)
                    m_kept.insert(item.entity);
    }

    std::string obstacle() {
        if (!m_module.strangeLine.empty())
            return msg("it has the line '%1'", m_module.strangeLine.take_front(60));
        if (m_module.find("!llvm.dbg.cu"))
            return msg("it has debug information");
        if (m_module.find("!llvm.printf.fmts") || m_module.find("@printf"))
            return msg("its printf needs one table of formats");
        for (const IrEntity& entity : m_all)
            if (std::string reason = obstacleIn(entity); !reason.empty())
                return reason;
        llvm::for_each(m_kernels, [this](size_t kernel) { workOf(kernel); });
        return m_recursive ? msg("'%1' calls itself", shown(m_all[*m_recursive])) : "";
    }

    /// None if one part is best.
    Strings parts(size_t count) {
        uint64_t whole = 0;
        for (const size_t member : closureOf(m_kernels))
            whole += ownWorkOf(member);
        for (size_t used = std::bit_floor(std::min({count - 1, m_kernels.size(), size_t(whole / leastWorkOfPart)}));
             used > 1; used /= 2) {
            std::vector<std::vector<size_t>> groups(used);
            for (const size_t kernel : m_kernels)
                groups[llvm::xxh3_64bits(m_all[kernel].name) % used].push_back(kernel);
            std::vector<Members> closures;
            uint64_t work = 0;
            for (const std::vector<size_t>& kernels : groups)
                for (const size_t member : closures.emplace_back(closureOf(kernels)))
                    work += ownWorkOf(member);
            if (work > whole + whole / 8)
                continue;
            Strings texts{textOf(closureOf(rootsOfFirstPart()), true)};
            for (const Members& closure : closures)
                texts.push_back(textOf(closure, false));
            return texts;
        }
        return {};
    }

private:
    std::string obstacleIn(const IrEntity& entity) const {
        if (entity.callsIndirectly)
            return msg("'%1' calls a function through a pointer", shown(entity));
        if (entity.kind == Kind::Variable && entity.name.starts_with("@llvm.") && !isList(entity))
            return msg("it has '%1'", shown(entity));
        for (const IrEntity::Mention& mention : entity.mentions) {
            const IrEntity& other = m_all[mention.entity];
            const bool isOwnName = mention.word.data() == entity.name.data();
            if (isOwnName || !other.name.starts_with('@'))
                continue;
            const bool isFunction = other.kind == Kind::Function || other.kind == Kind::Alias;
            if (isList(entity) ? other.kind == Kind::Declaration
                : entity.kind == Kind::Alias
                    ? !isFunction
                    : !entity.name.starts_with('@') || isKernel(other) || (isFunction && !mention.isCall))
                return msg("it needs the address of '%1'", shown(other));
        }
        return {};
    }

    /// No one can tell a copy from the original.
    bool isCopied(size_t index) const {
        const IrEntity& entity = m_all[index];
        if (entity.kind != Kind::Variable)
            return entity.kind == Kind::Alias || (entity.kind == Kind::Function && !isKernel(entity));
        return entity.has("addrspace(3)") ||
               (isConstant(entity) && (entity.has("unnamed_addr") || entity.has("local_unnamed_addr")) &&
                (entity.isLocal() || entity.visibility == "hidden") && !m_kept.contains(index));
    }

    static bool isConstant(const IrEntity& variable) {
        return variable.has("constant") && !variable.has("externally_initialized");
    }

    bool isShared(size_t index) const {
        return m_all[index].kind == Kind::Variable && !isCopied(index) && !isList(m_all[index]);
    }

    /// A function that the code object offers to others. The first part has it as it is.
    bool isOffered(size_t index) const {
        const IrEntity& entity = m_all[index];
        return entity.kind != Kind::Variable && isCopied(index) &&
               (m_kept.contains(index) ||
                !(entity.isLocal() || entity.visibility == "hidden" || entity.linkage == "linkonce_odr" ||
                  entity.linkage == "available_externally"));
    }

    std::vector<size_t> rootsOfFirstPart() const {
        const Members used = closureOf(m_kernels);
        std::vector<size_t> found;
        for (size_t index = 0; index < m_all.size(); ++index)
            if (isOffered(index) ||
                (isShared(index) && (used.contains(index) || m_kept.contains(index) || !m_all[index].isLocal())))
                found.push_back(index);
        return found;
    }

    Members closureOf(const std::vector<size_t>& roots) const {
        Members members(roots.begin(), roots.end());
        for (const auto& [index, entity] : llvm::enumerate(m_all))
            if (entity.kind == Kind::NamedMetadata && !roots.empty())
                members.insert(index);
        for (size_t next = 0; next < members.size(); ++next)
            for (const IrEntity::Mention& mention : m_all[members[next]].mentions)
                members.insert(mention.entity);
        return members;
    }

    bool mentions(const IrEntity& entity, Kind kind, StringRef text, int depth) const {
        return llvm::any_of(entity.mentions, [&](const IrEntity::Mention& mention) {
            const IrEntity& other = m_all[mention.entity];
            return other.kind == kind &&
                   (other.text.contains(text) || (depth > 0 && mentions(other, kind, text, depth - 1)));
        });
    }

    struct Work {
        uint64_t lines = 0;
        bool isInlined = false;
        bool isKnown = false;
        bool isUnderWay = false;
    };

    Work workOf(size_t index) {
        const IrEntity& entity = m_all[index];
        if (m_work[index].isUnderWay)
            m_recursive = index;
        if (m_work[index].isKnown || m_work[index].isUnderWay)
            return m_work[index];
        m_work[index].isUnderWay = true;
        uint64_t lines = entity.text.count('\n');
        for (const IrEntity::Mention& mention : entity.mentions)
            if (const Kind kind = m_all[mention.entity].kind;
                (kind == Kind::Function || kind == Kind::Alias) && mention.word.data() != entity.name.data())
                if (const Work callee = workOf(mention.entity); callee.isInlined)
                    lines = std::min<uint64_t>(lines + callee.lines, UINT32_MAX);
        const auto isUnrolling = [&](const char* how) { return mentions(entity, Kind::Metadata, how, 1); };
        if (isUnrolling("llvm.loop.unroll.enable") || isUnrolling("llvm.loop.unroll.full") ||
            isUnrolling("llvm.loop.unroll.count"))
            lines *= unrollingFactor;
        const bool isInlined =
            !isKernel(entity) && (mentions(entity, Kind::Attributes, " alwaysinline ", 0) ||
                                  (lines <= mostWorkInlined && !mentions(entity, Kind::Attributes, " noinline ", 0)));
        return m_work[index] = {lines, isInlined, true};
    }

    /// What a part pays once for having it.
    uint64_t ownWorkOf(size_t index) const { return m_work[index].isInlined ? 0 : m_work[index].lines; }

    /// Without the numbers that told it from others in the whole module.
    std::map<size_t, std::string> namesFor(const Members& members, bool isFirst) const {
        std::map<size_t, std::string> names;
        std::map<std::string, unsigned> counts;
        for (const size_t index : members) {
            const IrEntity& entity = m_all[index];
            const bool isQuoted = entity.name.ends_with('"');
            StringRef stem = entity.name.drop_back(isQuoted);
            while (stem.contains('.') && stem.rsplit('.').second.find_first_not_of("0123456789") == StringRef::npos)
                stem = stem.rsplit('.').first;
            const bool isNumber = entity.name.size() > 1 && llvm::isDigit(entity.name[1]);
            if (entity.kind == Kind::Attributes || entity.kind == Kind::Metadata)
                names[index] = entity.name.front() + std::to_string(counts[entity.name.take_front().str()]++);
            else if (isNumber && entity.name.starts_with('@'))
                names[index] = isShared(index) ? "@shared." + entity.name.drop_front().str()
                                               : "@unnamed." + std::to_string(counts["@"]++);
            else if (!isNumber && (entity.kind == Kind::Type || (isCopied(index) && !(isFirst && isOffered(index)))))
                names[index] = stem.str() + ".part" + std::to_string(counts[stem.str()]++) + (isQuoted ? "\"" : "");
            else
                names[index] = entity.name;
        }
        return names;
    }

    static std::string renamed(const IrEntity& entity, StringRef piece, const std::map<size_t, std::string>& names) {
        std::string text;
        const char* done = piece.begin();
        for (const IrEntity::Mention& mention : entity.mentions)
            if (mention.word.begin() >= done && mention.word.end() <= piece.end())
                text.append(std::exchange(done, mention.word.end()), mention.word.begin())
                    .append(names.at(mention.entity));
        text.append(done, piece.end());
        // Each symbol has one definition in all the parts, so none needs a group.
        const StringRef head = StringRef(text).split('\n').first;
        if (const size_t at = entity.name.starts_with('@') ? head.rfind(" comdat") : StringRef::npos;
            at != StringRef::npos && head.take_front(at).count('"') % 2 == 0) {
            const size_t start = at - (head[at - 1] == ',');
            const size_t end = at + StringRef(" comdat").size();
            text.erase(start, (head.substr(end).starts_with('(') ? head.find(')', end) + 1 : end) - start);
        }
        return text;
    }

    std::string definitionOf(size_t index, bool isFirst, const std::map<size_t, std::string>& names) const {
        const IrEntity& entity = m_all[index];
        const bool changesLinkage = isCopied(index) || (isShared(index) && (!isFirst || entity.isLocal()));
        if (!changesLinkage || (isFirst && isOffered(index)))
            return renamed(entity, entity.text, names);
        const std::string start = entity.kind == Kind::Function ? "define " : names.at(index) + " = ";
        const std::string rest = renamed(entity, entity.rest, names);
        if (isCopied(index))
            return start + (entity.linkage == "private" ? "private " : "internal ") + rest;
        const std::string visibility = entity.isLocal() ? "hidden " : entity.visibility.str() + " ";
        if (isFirst)
            return start + visibility + rest;
        return isConstant(entity) ? start + "available_externally " + visibility + rest
                                  : start + "external " + visibility + IrEntity{.rest = rest}.withoutValue();
    }

    std::string textOf(const Members& members, bool isFirst) const {
        if (members.empty())
            return {};
        const std::map<size_t, std::string> names = namesFor(members, isFirst);
        // A type must be known before it is used, and numbered ones must come in order.
        std::string types, definitions;
        Strings kept;
        for (const IrEntity& entity : m_all)
            if (entity.kind == Kind::Type && llvm::isDigit(entity.name[1]) && !members.contains(&entity - m_all.data()))
                types += entity.name.str() + " = type opaque\n";
            else if (entity.kind == Kind::Type && members.contains(&entity - m_all.data()))
                types += renamed(entity, entity.text, names) + "\n";
        for (const size_t index : members) {
            const IrEntity& entity = m_all[index];
            if (entity.kind == Kind::Type)
                continue;
            definitions += definitionOf(index, isFirst, names) + "\n";
            if ((isKernel(entity) || (isFirst && isOffered(index))) && m_kept.contains(index))
                kept.push_back("ptr " + names.at(index));
            else if (isFirst && isShared(index))
                kept.push_back(asPlainPointer(entity, names.at(index)));
        }
        if (!kept.empty())
            definitions += "@llvm.compiler.used = appending addrspace(1) global [" + std::to_string(kept.size()) +
                           " x ptr] [" + join(kept) + "], section \"llvm.metadata\"\n";
        return m_module.targetLines + types + definitions;
    }

    static std::string asPlainPointer(const IrEntity& variable, const std::string& name) {
        for (const char* space : {"addrspace(1)", "addrspace(4)"})
            if (variable.has(space))
                return "ptr addrspacecast (ptr " + std::string(space) + " " + name + " to ptr)";
        return "ptr " + name;
    }

    IrText m_module;
    const std::vector<IrEntity>& m_all;
    std::vector<Work> m_work;
    std::vector<size_t> m_kernels;
    std::set<size_t> m_kept;
    std::optional<size_t> m_recursive;
};

} // namespace

Partition partition(StringRef text, size_t count) {
    Partitioner partitioner(text);
    Partition result{.whyWhole = partitioner.obstacle()};
    if (result.whyWhole.empty())
        result.parts = partitioner.parts(count);
    if (result.parts.empty())
        result.parts = {"", text.str()};
    result.parts.resize(count);
    return result;
}

} // namespace fatline
