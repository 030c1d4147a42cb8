#include "app/gui/widgets/banner.h"

#include "app/gui/widgets/flat_style.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/theme.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>

namespace fatline::gui {

Banner::Banner(const char* objectName, Kind kind)
    : m_kind(kind), m_headline(makeParagraph({}, Tone::Heading)), m_explanation(makeParagraph()),
      m_details(named(new QPlainTextEdit, "details", tr("Details"))), m_row(new QHBoxLayout) {
    setObjectName(objectName);
    m_headline->setObjectName("headline");
    m_explanation->setObjectName("explanation");
    m_details->setReadOnly(true);
    m_details->setFrameShape(QFrame::NoFrame);
    m_details->setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_details->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_details->viewport()->setAutoFillBackground(false);
    m_details->document()->setDocumentMargin(0);
    // The size of a plain text's layout is in lines.
    connect(m_details->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](const QSizeF& size) {
                m_details->setFixedHeight(
                    std::min<int>(size.height(), 6) * (m_details->fontMetrics().lineSpacing() + 1) + 2);
            });

    auto* words = new QVBoxLayout;
    words->setSpacing(3);
    words->addWidget(m_headline);
    words->addWidget(m_explanation);
    m_row->addLayout(words, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 8, 8);
    column->addLayout(m_row);
    column->addWidget(m_details);
    hide();
}

void Banner::say(const QString& headline, const QString& explanation, const QStringList& details) {
    m_headline->setText(headline);
    showText(m_explanation, explanation);
    if (const QString text = details.join('\n'); text != m_details->toPlainText())
        m_details->setPlainText(text);
    m_details->setHidden(details.isEmpty());
    setHidden(headline.isEmpty());
}

QPushButton* Banner::addButton(const QString& text, const char* objectName, std::function<void()> onClick) {
    QPushButton* button = makeButton(text, objectName, std::move(onClick));
    m_row->addWidget(button, 0, Qt::AlignTop);
    return button;
}

void Banner::paintEvent(QPaintEvent*) {
    QColor outline = m_kind == Kind::Warning ? theme().warning : theme().link;
    QColor fill = outline;
    outline.setAlpha(130);
    fill.setAlpha(22);
    QPainter painter(this);
    drawCard(painter, rect(), theme().surface, Qt::transparent);
    drawCard(painter, rect(), fill, outline);
}

} // namespace fatline::gui
