#pragma once

#include <QList>
#include <QString>
#include <QStringList>

namespace gatehouse {

/// Text as one line of Markdown that shows just that: no markup, link, mention or emoji.
QString markdownText(const QString &text);

/// A page that fits into a comment on a pull request. All that it is given is plain text. What has no room is counted.
class MarkdownPage
{
public:
    static constexpr qsizetype longest = 60'000;

    void heading(const QString &text);
    void paragraph(const QString &text);
    void list(const QString &title, const QStringList &items);
    void table(const QStringList &header, const QList<QStringList> &rows);
    /// These two are closed until they are clicked.
    void foldedList(const QString &title, const QStringList &items);
    void foldedDiff(const QString &title, const QString &diff);

    [[nodiscard]] const QString &text() const { return m_text; }

private:
    /// As many as fit, and at most `most`. Returns how many do not.
    qsizetype addLines(const QStringList &lines, qsizetype most);
    void addItems(const QStringList &items, qsizetype most);
    void sayLeftOut(qsizetype count);
    void openFold(const QString &summary);

    QString m_text;
};

} // namespace gatehouse
