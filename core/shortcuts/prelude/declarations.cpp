#include "core/shortcuts/prelude/declarations.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringSet.h>

namespace fatline {
namespace {

using llvm::StringRef;
using TokenKind = SourceToken::Kind;

constexpr int deepestNesting = 500;

/// Their constants, such as threadIdx and thrust::seq, are used by value and never looked up by the host.
constexpr std::array runtimeFolders{"/lib/clang/", "/hip/", "/cuda/", "/thrust/", "/cub/", "/rocprim/", "/hipcub/"};

bool isOneOf(const SourceToken& token, std::initializer_list<StringRef> texts) {
    return llvm::is_contained(texts, token.text);
}

struct Context {
    bool isDeviceOnly = false;
    bool isInFunction = false;
    bool isInClass = false;
};

/// What stands between a pair of brackets.
struct Group {
    bool isParameterList = true; ///< certainly not an initialiser, as in `int x(y);`
    bool isDeclarator = false;   ///< as in `int (*x)(int);`
    std::vector<StringRef> words;
};

/// The part of a declaration or statement that has been read. Where that is unclear, it counts as a variable's.
struct Head {
    bool isTemplate = false;
    bool isTypedef = false;
    bool awaitsTypeName = false;
    bool onDevice = false;
    bool onHost = false;
    bool isShared = false;
    bool isStatic = false;
    bool isConstant = false;
    bool isArrayOrPointer = false;
    bool hasClassKey = false;
    bool hasParentheses = false;
    bool isFunction = false;
    bool isVariable = false;
    bool inInitializer = false;
    int angles = 0;
    std::vector<StringRef> names;
};

class DeclarationReader {
public:
    DeclarationReader(PreprocessedText& text, StringRef ownName) : m_text(text), m_ownName(ownName) {}

    void read() {
        for (advance(); m_token; advance())
            readStatements({});
    }

private:
    void advance() {
        m_previous = std::exchange(m_token, m_text.next());
        if (m_token.kind == TokenKind::Literal && m_token.text.contains(m_ownName))
            m_text.refuse(Hazard::Kind::FileName, "__BASE_FILE__");
    }

    bool atAttribute() const {
        return m_token.isWord() && isOneOf(m_token, {"__attribute__", "__attribute", "__declspec", "alignas"});
    }

    /// Up to the closing brace, which stays the current token.
    void readStatements(const Context& context) {
        while (m_token && !m_token.is("}"))
            readStatement(context);
    }

    void readBlock(const Context& context) {
        const bool wasInFunction = m_text.place().isInFunction;
        m_text.setInFunction(context.isInFunction);
        advance();
        if (++m_depth <= deepestNesting)
            readStatements(context);
        else
            m_text.refuse(Hazard::Kind::Failure, {});
        --m_depth;
        m_text.setInFunction(wasInFunction);
        advance();
    }

    /// A lambda is for the host too, wherever it stands; so is what a local class defines.
    void noteToken(Context& context) {
        if (m_token.isWord() && !context.isDeviceOnly && m_variables.contains(m_token.text))
            m_text.refuse(Hazard::Kind::DeviceVariable, m_token.text);
        if (m_token.is("annotate") && (m_previous.is("(") || m_previous.is("::") || m_previous.is(",")))
            m_text.refuse(Hazard::Kind::FileName, m_token.text);
        const bool followsValue = (m_previous.isWord() && !m_previous.is("return")) || m_previous.is("]");
        if (context.isDeviceOnly &&
            ((m_token.is("[") && !followsValue) || isOneOf(m_token, {"struct", "class", "union"})))
            context.isDeviceOnly = false;
    }

    bool isType(const SourceToken& token) const { return token.isWord() && m_types.contains(token.text); }

    /// Whether the last two tokens can stand in a list of parameters, and in no expression.
    bool showsParameter(bool hasTemplateType) const {
        if (m_token.isWord() && m_previous.isWord())
            return !isOneOf(m_previous, {"sizeof", "new", "not", "typename"});
        return (isType(m_previous) || (m_previous.is(">") && hasTemplateType)) &&
               (m_token.isWord() || isOneOf(m_token, {")", ",", "*", "&", "["}));
    }

    Group readGroup(Context& context) {
        Group group;
        bool isEmpty = true;
        bool hasDeclaration = false;
        bool hasTemplateType = false;
        advance();
        group.isDeclarator = m_token.is("*") || m_token.is("&");
        for (int depth = 1; m_token && !m_token.is("}"); isEmpty = false) {
            if (m_token.is("{")) {
                readBlock({context.isDeviceOnly, true});
                continue;
            }
            noteToken(context);
            if (m_token.isWord() && group.words.size() < 8)
                group.words.push_back(m_token.text);
            hasDeclaration |= depth == 1 && showsParameter(hasTemplateType);
            hasTemplateType |= m_token.is("<") && isType(m_previous);
            depth += isOneOf(m_token, {"(", "["}) ? 1 : isOneOf(m_token, {")", "]"}) ? -1 : 0;
            advance();
            if (depth == 0)
                break;
        }
        group.isParameterList = !group.isDeclarator && (isEmpty || hasDeclaration);
        return group;
    }

    void readAttribute(Head& head, Context& context) {
        advance();
        if (!m_token.is("("))
            return;
        for (const StringRef word : readGroup(context).words) {
            const StringRef name = word.trim('_');
            const bool isVariable = name == "constant" || name == "managed";
            head.onHost |= name == "host";
            head.isShared |= name == "shared";
            if (!isVariable && name != "device" && name != "global")
                continue;
            // What came before was the list of a template's parameters.
            if (head.isTemplate && !head.onDevice)
                head = {.isTemplate = true, .onHost = head.onHost, .isConstant = head.isConstant};
            head.onDevice |= !head.inInitializer;
            head.isVariable |= isVariable;
            head.isFunction |= name == "global";
        }
    }

    void readBrackets(Head& head, Context& context) {
        const bool isParenthesis = m_token.is("(");
        const bool isOperand =
            isOneOf(m_previous, {"decltype", "sizeof", "alignof", "typeof", "__typeof__", "__typeof"});
        const bool isInDeclarator = head.angles == 0 && !head.inInitializer && !isOperand;
        noteToken(context);
        Context inside = context;
        inside.isDeviceOnly |= isInDeclarator && isForDeviceOnly(head);
        const bool wasDeviceOnly = inside.isDeviceOnly;
        const Group group = readGroup(inside);
        context.isDeviceOnly &= inside.isDeviceOnly || !wasDeviceOnly;
        if (!isInDeclarator)
            return;
        head.isArrayOrPointer |= !isParenthesis || group.isDeclarator;
        if (isParenthesis && !std::exchange(head.hasParentheses, true)) {
            head.isFunction |= group.isParameterList;
            head.isVariable |= group.isDeclarator;
            if (group.isDeclarator)
                llvm::append_range(head.names, group.words);
        }
    }

    bool isForDeviceOnly(const Head& head) const {
        return head.onDevice && !head.onHost && !m_text.pragmas().forcesHostAndDevice();
    }

    /// True if the statement ends with the block.
    bool readBraces(Head& head, const Context& context) {
        const bool isBody =
            !head.isVariable && !head.inInitializer && (head.hasParentheses || head.isFunction || m_previous.is(")"));
        head.isFunction |= isBody;
        head.awaitsTypeName = false;
        readBlock({.isDeviceOnly = !head.onHost && (context.isDeviceOnly || (isBody && isForDeviceOnly(head))),
                   .isInFunction = isBody || (context.isInFunction && !head.hasClassKey),
                   .isInClass = !isBody && head.hasClassKey});
        return isBody || !(head.onDevice || head.isTypedef);
    }

    void readPlainToken(Head& head) {
        if (m_token.isWord()) {
            if (std::exchange(head.awaitsTypeName, isOneOf(m_token, {"struct", "class", "union", "enum", "using"})))
                m_types.insert(m_token.text);
            head.isTypedef |= m_token.is("typedef");
            head.isTemplate |= m_token.is("template");
            head.isStatic |= m_token.is("static");
            head.isConstant |= head.angles == 0 && !head.inInitializer && isOneOf(m_token, {"const", "constexpr"});
            head.hasClassKey |= isOneOf(m_token, {"struct", "class", "union"});
            head.isFunction |= m_token.is("operator") && !head.inInitializer;
        } else if (m_token.is("<")) {
            // References to textures and surfaces are device variables by their type.
            head.onDevice |= head.isStatic && !head.hasParentheses && isOneOf(m_previous, {"texture", "surface"});
            head.angles += !head.inInitializer && !head.isFunction;
        } else if (m_token.is(">")) {
            head.angles -= head.angles > 0;
        } else if (head.angles == 0 && !head.isFunction && (m_token.is("=") || m_token.is(","))) {
            head.inInitializer = m_token.is("=");
        } else {
            head.isArrayOrPointer |= m_token.is("*") && !head.inInitializer;
        }
    }

    void readStatement(Context context) {
        Head head;
        for (bool hasEnded = false; !hasEnded;) {
            const bool endsName = !m_token.isWord() ? isOneOf(m_token, {";", "=", ",", "(", "[", "{"}) : atAttribute();
            if (endsName && m_previous.isWord() && head.angles == 0 && !head.inInitializer && !isSpecifier(m_previous))
                head.names.push_back(m_previous.text);
            if (!m_token || m_token.is("}") || m_token.is(";"))
                break;
            if (atAttribute()) {
                readAttribute(head, context);
            } else if (m_token.is("(") || m_token.is("[")) {
                readBrackets(head, context);
            } else if (m_token.is("{")) {
                hasEnded = readBraces(head, context);
            } else {
                noteToken(context);
                readPlainToken(head);
                advance();
            }
        }
        if (head.isTypedef && !head.names.empty())
            m_types.insert(head.names.back());
        else if (head.onDevice && !head.onHost && !head.isShared && (head.isVariable || !head.isFunction))
            addVariables(head, context);
        if (m_token.is(";"))
            advance();
    }

    static bool isSpecifier(const SourceToken& word) {
        return isOneOf(word, {"static", "extern", "inline", "const", "constexpr", "volatile", "decltype", "unsigned",
                              "int", "float", "double", "long", "short", "char", "bool", "void", "auto", "struct"});
    }

    void addVariables(const Head& head, const Context& context) {
        const TextPlace& place = m_text.place();
        const bool isOfRuntime = place.isSystemHeader && llvm::any_of(runtimeFolders, [&](StringRef part) {
                                     return place.file.contains(part);
                                 });
        if (isOfRuntime && head.isConstant && !head.isArrayOrPointer)
            return;
        // A class's functions can use a member before its declaration.
        if (context.isInClass && head.isStatic)
            m_text.refuse(Hazard::Kind::DeviceVariable, head.names.empty() ? "" : head.names.back());
        else if (!context.isInClass)
            m_variables.insert_range(head.names);
    }

    PreprocessedText& m_text;
    StringRef m_ownName;
    SourceToken m_token;
    SourceToken m_previous;
    llvm::StringSet<> m_variables;
    llvm::StringSet<> m_types{"void",     "bool",  "char",   "short",    "int",  "long",
                              "unsigned", "float", "double", "_Float16", "const"};
    int m_depth = 0;
};

} // namespace

void checkDeclarations(PreprocessedText& text, StringRef ownName) {
    DeclarationReader(text, ownName).read();
}

} // namespace fatline
