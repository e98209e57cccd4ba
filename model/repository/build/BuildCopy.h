#pragma once

#include "ChildProcess.h"
#include "Result.h"

#include <QByteArray>
#include <QMap>
#include <QString>

#include <memory>

namespace gatehouse {

/// The files that a tool is to build from. Where it can take them as they are, it gets the originals. Otherwise it gets
/// a copy in a private folder: without what it would download, and with text saved as UTF-8 with LF line ends.
class BuildCopy
{
public:
    /// All paths are absolute. `place` is where the tool expects the file.
    void add(const QString &place, const QString &source);
    /// The same for a file that is text to the tool.
    void addText(const QString &place, const QString &source);
    void replace(const QString &place, const QByteArray &content);

    [[nodiscard]] Result<void> prepare();
    /// After prepare(): where the tool finds a file or folder.
    [[nodiscard]] QString pathOf(const QString &place) const;
    /// A tool's message, with the names of the originals.
    [[nodiscard]] QString restored(QString message) const;
    /// Of all the text.
    [[nodiscard]] QByteArray digest() const;

private:
    QMap<QString, QString> m_sources;
    QMap<QString, QByteArray> m_texts;
    bool m_differs = false;
    std::unique_ptr<ScratchFolder> m_folder;
};

} // namespace gatehouse
