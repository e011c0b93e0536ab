#include "app/gui/manual_window.h"

#include "core/text/qt_text.h"
#include "widgets/common/named.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QImage>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace ks {
namespace {

/// As the sites that show Markdown make it.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

/// Qt lays Markdown out tightly, knows no anchors for its headings, and shows pictures at their full size.
class ManualBrowser : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override
    {
        const QVariant resource = QTextBrowser::loadResource(type, name);
        return type == QTextDocument::ImageResource
            ? QVariant(QImage::fromData(resource.toByteArray()).scaledToWidth(820, Qt::SmoothTransformation))
            : resource;
    }

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override
    {
        QTextBrowser::doSetSource(name, type);
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderBrush(palette().mid());
                format.setCellPadding(5);
                format.setTopMargin(8);
                format.setBottomMargin(8);
                table->setFormat(format);
            }
        }
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
                format.setTopMargin(18);
                format.setBottomMargin(6);
                QTextCursor(block).setBlockFormat(format);
                if (anchorOf(block.text()) == name.fragment()) {
                    moveCursor(QTextCursor::End);
                    setTextCursor(QTextCursor(block));
                }
            }
        }
    }
};

} // namespace

ManualWindow::ManualWindow(const Path& folder, QWidget* parent)
    : QWidget(parent, Qt::Window)
{
    setObjectName("manual");
    setAttribute(Qt::WA_QuitOnClose, false);
    setWindowTitle(tr("Kernelscope Manual"));
    auto* browser = new ManualBrowser;
    browser->setAccessibleName(windowTitle());
    browser->setOpenExternalLinks(true);
    browser->document()->setDocumentMargin(20);
    QUrl contents = QUrl::fromLocalFile(text::toQString(folder / "README.md"));
    contents.setFragment("manual");
    browser->setSource(contents);
    auto* back = named("back", new QPushButton(tr("Back")));
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);
    auto* home = named("contents", new QPushButton(icon("home"), tr("Contents")));
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Find on this page"));
    search->setAccessibleName(search->placeholderText());
    connect(back, &QPushButton::clicked, browser, &QTextBrowser::backward);
    connect(home, &QPushButton::clicked, browser, &QTextBrowser::home);
    connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(search, &QLineEdit::returnPressed, browser, [browser, search] {
        if (!browser->find(search->text())) {
            browser->moveCursor(QTextCursor::Start);
            browser->find(search->text());
        }
    });
    new QShortcut(QKeySequence::Find, this, search, [search] { search->setFocus(); });
    new QShortcut(QKeySequence::Cancel, this, this, [this] { close(); });

    auto* bar = new QHBoxLayout;
    bar->addWidget(back);
    bar->addWidget(home);
    bar->addStretch();
    bar->addWidget(search);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(bar);
    layout->addWidget(browser);
    resize(920, 700);
    browser->setFocus();
    // The browser knows how much fits only once it has been laid out.
    QMetaObject::invokeMethod(browser, [browser] { browser->reload(); }, Qt::QueuedConnection);
}

} // namespace ks
