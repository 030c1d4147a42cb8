#include "app/gui/images/code_pane.h"

#include "app/gui/models/qt_text.h"
#include "app/gui/widgets/code_view.h"
#include "app/gui/widgets/parts.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace fatline::gui {
namespace {

Language languageOf(ImageKind kind) {
    switch (kind) {
    case ImageKind::AmdgpuElf: return Language::AmdgpuAssembly;
    case ImageKind::Bitcode: return Language::LlvmIr;
    case ImageKind::Cubin:
    case ImageKind::Ptx: return Language::Ptx;
    default: return Language::Plain;
    }
}

} // namespace

CodePane::CodePane()
    : m_title(makeLabel({}, Tone::Heading)), m_facts(makeParagraph({}, Tone::Muted)),
      m_code(named(new CodeView, "kernelCode", tr("The kernel's code"))),
      m_source(makeButton(tr("Beside its source"), "toSource", [this] { emit sourceWanted(m_symbol, m_arch); })) {
    m_title->setObjectName("kernelTitle");
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_facts->setObjectName("kernelFacts");
    m_facts->setContentsMargins(6, 0, 6, 4);
    QBoxLayout* row = makeRow({}, 0);
    row->setContentsMargins(6, 2, 2, 0);
    row->addWidget(m_title, 1);
    row->addWidget(m_source);
    row->addWidget(makeIconButton("close", tr("Close the code"), [this] { dismiss(); }));
    QBoxLayout* column = makeColumn(this);
    column->addLayout(row);
    column->addWidget(m_facts);
    column->addWidget(m_code, 1);
}

void CodePane::showKernel(const ShownFile& shown, const KernelCopy& copy) {
    const DeviceImage& image = shown.file->images[copy.image];
    const QString name = toQt(shown.kernels->rows[copy.row].name);
    m_title->setText(dotted({toQt(variantName(image)), name.left(200)}));
    m_title->setToolTip(plainToolTip(name.left(1500)));
    showText(m_facts, dotted(KernelText::facts(copy)));
    m_symbol = copy.kernel.name;
    m_arch = image.arch;
    m_code->showText({});
    m_code->setPlaceholderText(tr("Reading…"));
    show();
    m_listing.start(
        [shown, copy](const std::stop_token& stop) {
            return shown.ask<&session::codeOfKernel>(copy.image, copy.kernel.name, stop);
        },
        [this, language = languageOf(image.kind)](const Result<std::string>& code) {
            if (code)
                m_code->showText(toQt(*code), language);
            else
                m_code->showText(KernelText::problems({code.error()}).replace(" · ", "\n"));
        });
}

void CodePane::setOffersSource(bool offers) {
    m_source->setVisible(offers);
}

void CodePane::dismiss() {
    m_listing.drop();
    hide();
    m_code->showText({});
}

} // namespace fatline::gui
